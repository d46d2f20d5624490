// A line's sketch is its trimmed text with punctuation folded and accents left out. Lines that are equal at any tier
// have the same sketch, and taking one never calls the Unicode normaliser.

import { baseLetter } from '../base/host'
import { Scratch } from '../base/scratch'
import { isSpace, trim } from '../base/space'
import { lengthOf, span, Span, unitAt } from '../base/span'
import { isAscii } from '../base/vector'
import { fold } from './keys'

/** For each UTF-16 unit, what stands for it in a sketch, or 0 until it is first met. */
const sketchUnits = memory.data(0x10000 * 2, 16)
const LEFT_OUT = 0xffff

/** Each unit costs a look-up. Fewer than this let too many lines through on the benchmark's CJK text. */
const MAX_END_UNITS = 12

let scratch = changetype<Scratch>(0)

export function resetSketches(): void {
  scratch = new Scratch()
}

function learn(unit: i32): i32 {
  const base = unit < 0x80 ? unit : baseLetter(unit)
  const known = base <= 0 ? LEFT_OUT : fold(base)
  store<u16>(sketchUnits + (usize(unit) << 1), known)
  return known
}

function sketchUnit(unit: i32): i32 {
  const known = i32(load<u16>(sketchUnits + (usize(unit) << 1)))
  return known != 0 || unit == 0 ? known : learn(unit)
}

/** Valid until the next sketch is taken. */
export function sketchOf(line: Span): Span {
  const text = trim(line)
  if (isAscii(text)) return text
  const sketch = scratch.reserve(lengthOf(text))
  let length = 0
  for (let index = 0; index < lengthOf(text); index++) {
    const raw = unitAt(text, index)
    const unit = inline.always(sketchUnit(raw))
    store<u16>(sketch + (usize(length) << 1), unit)
    length += i32(unit != LEFT_OUT)
  }
  return trim(span(sketch, length))
}

/** A hash of the end of the line's sketch, without taking the rest: `tail` units, if it has so many, or MAX_END_UNITS. */
export function hashOfSketchEnd(line: Span, tail: i32): u64 {
  const count = min(tail, MAX_END_UNITS)
  let hash: u64 = 0
  for (let index = lengthOf(line) - 1, taken = 0; index >= 0 && taken < count; index--) {
    const raw = unitAt(line, index)
    const unit = inline.always(sketchUnit(raw))
    if (unit == LEFT_OUT || (taken == 0 && isSpace(unit))) continue
    hash = rotl(hash, 7) + unit
    taken++
  }
  return hash * 0x9e3779b97f4a7c15
}
