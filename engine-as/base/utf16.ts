// The SIMD loops for text that comes from a JavaScript string. `TextEncoder` would lose half a
// surrogate pair, and on Chinese text it alone takes longer than the other libraries need for the
// whole patch.

import { withCharacter } from './characters'
import { addressOf, endOf, lengthOf, span, Span } from './span'
import { LANES, maskedVectorAt } from './vector'

const UNITS = 8

/**
 * How much text can be summed in 8-bit lanes without overflow. Each vector adds at most 1 to a
 * lane.
 */
const SUMMED_BYTES = 127 * LANES

/**
 * For each byte, its UTF-16 units less one: +1 for the lead of a four-byte character, which takes a
 * surrogate pair, and -1 for a continuation byte.
 */
function surplusOf(bytes: v128): v128 {
  return i8x16.sub(
    i8x16.lt_s(bytes, i8x16.splat(i8(0xc0))),
    i8x16.ge_u(bytes, i8x16.splat(i8(0xf0))),
  )
}

function widened(sums: v128): v128 {
  return i32x4.extadd_pairwise_i16x8_s(i16x8.extadd_pairwise_i8x16_s(sums))
}

/** How many UTF-16 units the text has. */
export function utf16Length(text: Span): i32 {
  const whole = lengthOf(text) & -LANES
  let total = widened(surplusOf(maskedVectorAt(text, whole)))
  for (let index = 0; index < whole;) {
    let sums = i8x16.splat(0)
    for (const end = min(index + SUMMED_BYTES, whole); index < end; index += LANES)
      sums = i8x16.add(sums, inline.always(surplusOf(v128.load(addressOf(text) + index))))
    total = i32x4.add(total, widened(sums))
  }
  const halves = i32x4.add(total, i32x4.shuffle(total, total, 2, 3, 0, 1))
  return lengthOf(text) + i32x4.extract_lane(halves, 0) + i32x4.extract_lane(halves, 1)
}

/**
 * A table of shuffles that pack four units' UTF-8 bytes together. Its index has two bits for each
 * unit, which say whether the unit needs a second byte and a third.
 */
const PACKINGS = memory.data(256 * LANES, 16)
let hasPackings = false

function listPackings(): void {
  for (let widths = 0; widths < 256; widths++) {
    let slot = PACKINGS + widths * LANES
    for (let unit = 0; unit < 4; unit++)
      for (let lane = 2 - popcnt((widths >> (2 * unit)) & 3); lane < 3; lane++)
        store<u8>(slot++, 4 * unit + lane)
  }
  hasPackings = true
}

function splat(unit: u16): v128 {
  return i16x8.splat(unit)
}

function putPacked(end: usize, bytes: v128, widths: i32): usize {
  v128.store(end, i8x16.swizzle(bytes, v128.load(PACKINGS + widths * LANES)))
  return end + 4 + popcnt(widths)
}

/** Encodes eight units. Each is first spelled in three bytes, and then loses the unneeded ones. */
function putUnits(end: usize, units: v128, top: v128): usize {
  const isAscii = i16x8.eq(i16x8.shr_u(units, 7), splat(0))
  const isShort = i16x8.eq(top, splat(0))
  const second = v128.or(
    v128.and(i16x8.shl(units, 2), splat(0x3f00)),
    v128.and(isShort, splat(0x4000)),
  )
  const front = v128.or(v128.or(i16x8.shr_u(units, 12), second), splat(0x80e0))
  const last = v128.bitselect(units, v128.or(v128.and(units, splat(0x3f)), splat(0x80)), isAscii)
  const widths = ~i8x16.bitmask(v128.bitselect(isAscii, isShort, splat(0xff)))
  const middle = putPacked(end, i16x8.shuffle(front, last, 0, 8, 1, 9, 2, 10, 3, 11), widths & 0xff)
  return putPacked(
    middle,
    i16x8.shuffle(front, last, 4, 12, 5, 13, 6, 14, 7, 15),
    (widths >> 8) & 0xff,
  )
}

/** ASCII is copied in runs of this many units, since most source files are nearly all ASCII. */
const RUN_UNITS = 4 * UNITS

/** Copies RUN_UNITS units if all are ASCII. Otherwise writes nothing and gives false. */
function putAsciiRun(end: usize, source: usize): bool {
  const a = v128.load(source)
  const b = v128.load(source, LANES)
  const c = v128.load(source, 2 * LANES)
  const d = v128.load(source, 3 * LANES)
  if (v128.any_true(i16x8.shr_u(v128.or(v128.or(a, b), v128.or(c, d)), 7))) return false
  v128.store(end, i8x16.narrow_i16x8_u(a, b))
  v128.store(end, i8x16.narrow_i16x8_u(c, d), LANES)
  return true
}

/**
 * Writes `count` units as UTF-8, and gives the number of bytes. Up to one vector past them may be
 * overwritten.
 */
export function fromUtf16(source: usize, count: i32, destination: usize): i32 {
  if (!hasPackings) listPackings()
  const sourceEnd = source + 2 * count
  let end = destination
  for (let next = source; next < sourceEnd;) {
    while (next + 2 * RUN_UNITS < sourceEnd && inline.always(putAsciiRun(end, next))) {
      next += 2 * RUN_UNITS
      end += RUN_UNITS
    }
    const units = v128.load(next)
    const top = i16x8.shr_u(units, 11)
    if (next + 2 * UNITS <= sourceEnd && !v128.any_true(i16x8.eq(top, splat(0xd800 >> 11)))) {
      end = inline.always(putUnits(end, units, top))
      next += 2 * UNITS
    } else {
      const unit = i32(load<u16>(next))
      const low = i32(load<u16>(next, 2)) - 0xdc00
      const isPair = u32(unit - 0xd800) < 0x400 && u32(low) < 0x400 && next + 2 < sourceEnd
      end = endOf(
        withCharacter(span(end, 0), isPair ? 0x10000 + ((unit - 0xd800) << 10) + low : unit),
      )
      next += isPair ? 4 : 2
    }
  }
  return i32(end - destination)
}
