// The SIMD loops that tell whether bytes are text.

import { lengthOf, Span } from './span'
import { isAscii, LANES, maskedVectorAt } from './vector'

function each(byte: u8): v128 {
  return i8x16.splat(byte)
}

/** Non-zero in the lanes that are at least `byte`. */
function from(bytes: v128, byte: u8): v128 {
  return i8x16.sub_sat_u(bytes, each(byte - 1))
}

/** Non-zero where a byte cannot follow the three before it. */
function faultsIn(before: v128, bytes: v128): v128 {
  const back1 = i8x16.shuffle(before, bytes, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30)
  const back2 = i8x16.shuffle(before, bytes, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29)
  const back3 = i8x16.shuffle(before, bytes, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28)
  const mustContinue = i8x16.gt_s(v128.or(v128.or(from(back1, 0xc0), from(back2, 0xe0)), from(back3, 0xf0)), each(0))
  const misplaced = v128.xor(mustContinue, i8x16.lt_s(bytes, each(0xc0)))
  const noLead = v128.or(i8x16.eq(v128.or(bytes, each(1)), each(0xc1)), from(bytes, 0xf5))
  // Four leads allow only some second bytes: the others would spell a short character, a surrogate or none at all.
  const barredOfThree = v128.bitselect(each(0xe0), each(0xed), i8x16.lt_s(bytes, each(0xa0)))
  const barredOfFour = v128.bitselect(each(0xf0), each(0xf4), i8x16.lt_s(bytes, each(0x90)))
  return v128.or(v128.or(misplaced, noLead), v128.or(i8x16.eq(back1, barredOfThree), i8x16.eq(back1, barredOfFour)))
}

export function isUtf8(text: Span): bool {
  if (isAscii(text)) return true
  let before = each(0)
  let faults = each(0)
  // The zeros past the end show a last character that is incomplete.
  for (let index = 0; index <= lengthOf(text); index += LANES) {
    const bytes = inline.always(maskedVectorAt(text, index))
    faults = v128.or(faults, inline.always(faultsIn(before, bytes)))
    before = bytes
  }
  return !v128.any_true(faults)
}

/** Whether it has a control code that text has no use for: any but backspace, the white ones and escape. */
export function holdsControls(text: Span): bool {
  for (let index = 0; index < lengthOf(text); index += LANES) {
    const bytes = maskedVectorAt(text, index)
    const isUsual = v128.or(i8x16.lt_u(i8x16.sub(bytes, each(8)), each(6)), i8x16.eq(bytes, each(0x1b)))
    const controls = i8x16.bitmask(v128.andnot(i8x16.lt_u(bytes, each(0x20)), isUsual))
    if (controls != 0) return index + ctz(controls) < lengthOf(text)
  }
  return false
}
