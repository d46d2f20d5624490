// The SIMD loops over a span. With file/split.ts, this is all the vector code there is.
// A load may run past the span's end; what it finds there is masked off or ignored.

import { addressOf, lengthOf, SPACE, Span, TAB } from './span'

/** UTF-16 units in one vector. */
const LANES = 8

function vectorAt(text: Span, index: i32): v128 {
  return v128.load(addressOf(text) + (usize(index) << 1))
}

/** With zeros in the lanes past the span's end. */
function maskedVectorAt(text: Span, index: i32): v128 {
  const inside = i16x8.lt_s(i16x8(0, 1, 2, 3, 4, 5, 6, 7), i16x8.splat(i16(min(lengthOf(text) - index, LANES))))
  return v128.and(vectorAt(text, index), inside)
}

export function commonPrefix(left: Span, right: Span): i32 {
  const limit = min(lengthOf(left), lengthOf(right))
  for (let index = 0; index < limit; index += LANES) {
    const differing = i16x8.bitmask(i16x8.ne(vectorAt(left, index), vectorAt(right, index)))
    if (differing != 0) return min(index + ctz(differing), limit)
  }
  return limit
}

/** Two vectors' units as sixteen bytes. A unit beyond ASCII becomes 0x7f or negative. */
function bytesAt(text: Span, index: i32): v128 {
  return i8x16.narrow_i16x8_s(vectorAt(text, index), vectorAt(text, index + LANES))
}

/** The span's length if the unit, which must be ASCII, is not in it. */
export function indexOf(text: Span, unit: i32): i32 {
  const length = lengthOf(text)
  const wanted = i8x16.splat(i8(unit))
  for (let index = 0; index < length; index += 4 * LANES) {
    const first = i8x16.bitmask(i8x16.eq(bytesAt(text, index), wanted))
    const hits = first | (i8x16.bitmask(i8x16.eq(bytesAt(text, index + 2 * LANES), wanted)) << 16)
    if (hits != 0) return min(index + ctz(hits), length)
  }
  return length
}

function blankLanes(bytes: v128): i32 {
  return i8x16.bitmask(v128.or(i8x16.eq(bytes, i8x16.splat(i8(SPACE))), i8x16.eq(bytes, i8x16.splat(i8(TAB)))))
}

/** How many spaces and tabs start at `index`, up to 32, which covers nearly every indent without a loop. */
export function blanksAt(text: Span, index: i32): i32 {
  return ctz(~(blankLanes(bytesAt(text, index)) | (blankLanes(bytesAt(text, index + 2 * LANES)) << 16)))
}

export function isAscii(text: Span): bool {
  const length = lengthOf(text)
  for (let index = 0; index < length; index += LANES) {
    const wide = i16x8.bitmask(i16x8.gt_u(vectorAt(text, index), i16x8.splat(0x7f)))
    if (wide != 0) return index + ctz(wide) >= length
  }
  return true
}

function mix(state: v128, units: v128): v128 {
  const product = i32x4.mul(v128.xor(state, units), i32x4.splat(0x2c1b3c6d))
  return v128.xor(product, i32x4.shr_u(product, 15))
}

export function hashOf(text: Span): u32 {
  const length = lengthOf(text)
  let state = i32x4.splat(length * 0x297a2d39)
  let index = 0
  for (; index + LANES < length; index += LANES) state = mix(state, vectorAt(text, index))
  state = mix(state, maskedVectorAt(text, index))
  return u32((i64x2.extract_lane(state, 0) * 0x2545f4914f6cdd1d + i64x2.extract_lane(state, 1) * 0x5851f42d4c957f2d) >>> 32)
}

/** The most units that `hashOfTail` takes in. */
export const MAX_TAIL = 16

/** Read from offset `count`, this selects the last `count` of sixteen bytes. */
const TAIL_MASKS = memory.data<u64>([0, 0, u64.MAX_VALUE, u64.MAX_VALUE])

/** A hash of the `count` units before the address `end`, with no loop. 0 if one of them is beyond ASCII. */
export function hashOfTail(end: usize, count: i32): u64 {
  const tail = v128.and(i8x16.narrow_i16x8_s(v128.load(end - 32), v128.load(end - 16)), v128.load(TAIL_MASKS + count))
  if (i8x16.bitmask(i8x16.add_sat_u(tail, i8x16.splat(1))) != 0) return 0
  return i64x2.extract_lane(tail, 0) * 0x2545f4914f6cdd1d + i64x2.extract_lane(tail, 1) * 0x5851f42d4c957f2d
}

/** How many more bytes than units the text takes in UTF-8. A surrogate is half of four bytes. */
export function extraUtf8Bytes(text: Span): i32 {
  let extra = 0
  for (let index = 0; index < lengthOf(text); index += LANES) {
    const units = maskedVectorAt(text, index)
    const isSurrogate = i16x8.eq(i16x8.shr_u(units, 11), i16x8.splat(i16(0xd800 >> 11)))
    const takesThree = v128.andnot(i16x8.gt_u(units, i16x8.splat(0x7ff)), isSurrogate)
    extra += popcnt(i8x16.bitmask(i8x16.narrow_i16x8_s(i16x8.gt_u(units, i16x8.splat(0x7f)), takesThree)))
  }
  return extra
}
