// The SIMD loops that tell whether bytes are text.

import { addressOf, lengthOf, Span } from './span'
import { isAscii, LANES, maskedVectorAt } from './vector'

function splat(byte: u8): v128 {
  return i8x16.splat(byte)
}

/**
 * The tables of Keiser and Lemire's UTF-8 check. For two neighbouring bytes, three of their nibbles
 * are each looked up in a table, which gives one bit for each fault that the nibble allows. A fault
 * is real if all three tables set its bit. The bits, from the lowest:
 *
 *   a lead and no continuation   a continuation after ASCII   e0 8_, e0 9_
 *   f4 to ff, then 9_ to b_      ed a_, ed b_: a surrogate    c0, c1
 *   f0, f5 to ff, then 8_        two continuations
 */
const BY_FIRST_HIGH = memory.data<u8>([2, 2, 2, 2, 2, 2, 2, 2, 128, 128, 128, 128, 33, 1, 21, 73])
const BY_FIRST_LOW = memory.data<u8>([
  231, 163, 131, 131, 139, 203, 203, 203, 203, 203, 203, 203, 203, 219, 203, 203,
])
const BY_SECOND_HIGH = memory.data<u8>([1, 1, 1, 1, 1, 1, 1, 1, 230, 174, 186, 186, 1, 1, 1, 1])

function lookUp(table: usize, nibbles: v128): v128 {
  return i8x16.swizzle(v128.load(table), v128.and(nibbles, splat(0xf)))
}

/** Non-zero where a byte cannot follow the three before it. */
function faultsIn(before: v128, bytes: v128): v128 {
  // prettier-ignore
  const back1 = i8x16.shuffle(before, bytes,
    15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30)
  // prettier-ignore
  const back2 = i8x16.shuffle(before, bytes,
    14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29)
  // prettier-ignore
  const back3 = i8x16.shuffle(before, bytes,
    13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28)
  const ofFirst = v128.and(
    lookUp(BY_FIRST_HIGH, i16x8.shr_u(back1, 4)),
    lookUp(BY_FIRST_LOW, back1),
  )
  const ofPair = v128.and(ofFirst, lookUp(BY_SECOND_HIGH, i16x8.shr_u(bytes, 4)))
  // Two continuations are right exactly where a lead of three or four bytes asks for them.
  const isAsked = v128.or(
    i8x16.sub_sat_u(back2, splat(0xe0 - 0x80)),
    i8x16.sub_sat_u(back3, splat(0xf0 - 0x80)),
  )
  return v128.xor(ofPair, v128.and(isAsked, splat(0x80)))
}

export function isUtf8(text: Span): bool {
  if (isAscii(text)) return true
  const whole = lengthOf(text) & -LANES
  let before = splat(0)
  let faults = splat(0)
  for (let index = 0; index < whole; index += LANES) {
    const bytes = v128.load(addressOf(text) + index)
    faults = v128.or(faults, inline.always(faultsIn(before, bytes)))
    before = bytes
  }
  // The zeros past the end show a last character that is incomplete.
  return !v128.any_true(v128.or(faults, faultsIn(before, maskedVectorAt(text, whole))))
}

/**
 * Whether there is a control code that text has no use for: any but backspace, white space and
 * escape.
 */
export function holdsControls(text: Span): bool {
  for (let index = 0; index < lengthOf(text); index += LANES) {
    const bytes = maskedVectorAt(text, index)
    const isUsual = v128.or(
      i8x16.lt_u(i8x16.sub(bytes, splat(8)), splat(6)),
      i8x16.eq(bytes, splat(0x1b)),
    )
    const controls = i8x16.bitmask(v128.andnot(i8x16.lt_u(bytes, splat(0x20)), isUsual))
    if (controls != 0) return index + ctz(controls) < lengthOf(text)
  }
  return false
}
