// The SIMD loops that compare and hash spans. A load may run past a span's end; what it finds there
// is masked off or ignored.

import { SPACE } from './ascii'
import { addressOf, lengthOf, Span } from './span'

export const LANES = 16

/**
 * Sixteen bytes of zeros, of ones, and of zeros. A load from the right offset selects a vector's
 * first or last lanes.
 */
const MASKS = memory.data<u64>([0, 0, u64.MAX_VALUE, u64.MAX_VALUE, 0, 0])

function vectorAt(text: Span, index: i32): v128 {
  return v128.load(addressOf(text) + index)
}

/** The vector at `index`, with zeros in the lanes past the span's end. */
export function maskedVectorAt(text: Span, index: i32): v128 {
  return v128.and(
    vectorAt(text, index),
    v128.load(MASKS + 2 * LANES - min(lengthOf(text) - index, LANES)),
  )
}

/** The last `count` bytes before the address `end`, with zeros in the lanes before them. */
function tailBefore(end: usize, count: i32): v128 {
  return v128.and(v128.load(end - LANES), v128.load(MASKS + count))
}

/** One bit for each lane of two comparisons. */
function bitsOf(first: v128, second: v128): i32 {
  return i8x16.bitmask(first) | (i8x16.bitmask(second) << LANES)
}

export function commonPrefix(left: Span, right: Span): i32 {
  const limit = min(lengthOf(left), lengthOf(right))
  for (let index = 0; index < limit; index += 2 * LANES) {
    const first = i8x16.eq(vectorAt(left, index), vectorAt(right, index))
    const differing = ~bitsOf(
      first,
      i8x16.eq(vectorAt(left, index + LANES), vectorAt(right, index + LANES)),
    )
    if (differing != 0) return min(index + ctz(differing), limit)
  }
  return limit
}

/** The index of the first `byte` in `text`, or the length of `text` if there is none. */
export function indexOf(text: Span, byte: i32): i32 {
  const length = lengthOf(text)
  const wanted = i8x16.splat(i8(byte))
  for (let index = 0; index < length; index += 4 * LANES) {
    const address = addressOf(text) + index
    const a = i8x16.eq(v128.load(address), wanted)
    const b = i8x16.eq(v128.load(address, 16), wanted)
    const c = i8x16.eq(v128.load(address, 32), wanted)
    const d = i8x16.eq(v128.load(address, 48), wanted)
    if (v128.any_true(v128.or(v128.or(a, b), v128.or(c, d))))
      return min(index + i32(ctz((u64(bitsOf(c, d)) << 32) | u32(bitsOf(a, b)))), length)
  }
  return length
}

/**
 * The first index from `from` on at which the first and the last byte of `part` both fit. If there
 * is none, an index too near the end for `part` to start at.
 */
export function indexOfFirstAndLast(text: Span, part: Span, from: i32): i32 {
  const distance = lengthOf(part) - 1
  const first = v128.load8_splat(addressOf(part))
  const last = v128.load8_splat(addressOf(part) + distance)
  for (let index = from, end = lengthOf(text) - distance; index < end; index += 2 * LANES) {
    const address = addressOf(text) + index
    const a = v128.and(
      i8x16.eq(v128.load(address), first),
      i8x16.eq(v128.load(address + distance), last),
    )
    const b = v128.and(
      i8x16.eq(v128.load(address, 16), first),
      i8x16.eq(v128.load(address + distance, 16), last),
    )
    if (v128.any_true(v128.or(a, b))) return index + ctz(inline.always(bitsOf(a, b)))
  }
  return lengthOf(text)
}

/** How many spaces start at `index`, up to 32, which covers nearly every indent without a loop. */
export function spacesAt(text: Span, index: i32): i32 {
  const space = i8x16.splat(i8(SPACE))
  return ctz(
    ~inline.always(
      bitsOf(
        i8x16.eq(vectorAt(text, index), space),
        i8x16.eq(vectorAt(text, index + LANES), space),
      ),
    ),
  )
}

export function isAscii(text: Span): bool {
  const length = lengthOf(text)
  for (let index = 0; index < length; index += 2 * LANES) {
    const wide = bitsOf(vectorAt(text, index), vectorAt(text, index + LANES))
    if (wide != 0) return index + ctz(wide) >= length
  }
  return true
}

function mix(state: v128, bytes: v128): v128 {
  const product = i32x4.mul(v128.xor(state, bytes), i32x4.splat(0x2c1b3c6d))
  return v128.xor(product, i32x4.shr_u(product, 15))
}

function folded(bytes: v128): u64 {
  return (
    i64x2.extract_lane(bytes, 0) * 0x2545f4914f6cdd1d +
    i64x2.extract_lane(bytes, 1) * 0x5851f42d4c957f2d
  )
}

export function hashOf(text: Span): u32 {
  const length = lengthOf(text)
  let state = i32x4.splat(length * 0x297a2d39)
  let index = 0
  for (; index + LANES < length; index += LANES) state = mix(state, vectorAt(text, index))
  return u32(folded(mix(state, maskedVectorAt(text, index))) >>> 32)
}

/** A hash of the last 32 bytes, at most, of the `count` bytes before the address `end`. */
export function hashOfLongTail(end: usize, count: i32): u64 {
  const front = inline.always(tailBefore(end - LANES, min(max(count - LANES, 0), LANES)))
  return inline.always(
    folded(
      v128.xor(
        i32x4.mul(front, i32x4.splat(0x2c1b3c6d)),
        inline.always(tailBefore(end, min(count, LANES))),
      ),
    ),
  )
}

/**
 * A hash of the last 16 bytes of a text, or 0 if one of them is beyond ASCII. Spaces hash as zeros,
 * so a short line's indent does not change it.
 */
export function hashOfTail(end: usize, length: i32): u64 {
  const tail = inline.always(tailBefore(end, min<u32>(length, LANES)))
  return i8x16.bitmask(tail) != 0
    ? 0
    : inline.always(folded(i8x16.sub_sat_u(tail, i8x16.splat(i8(SPACE))))) ^ 0x9e3779b97f4a7c15
}
