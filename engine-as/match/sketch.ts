// A line's sketch is its trimmed text with punctuation folded and accents left out. Lines that are
// equal at any tier have the same sketch, and taking one never calls the Unicode normaliser.

import { characterAt, lastCharacter, widthOf, withCharacter } from '../base/characters'
import { baseLetter } from '../base/host'
import { scratches } from '../base/scratch'
import { isSpace, trim } from '../base/space'
import { dropLast, lastByte, lengthOf, Span } from '../base/span'
import { isAscii } from '../base/vector'
import { fold } from './keys'

/** For each character beyond ASCII, what stands for it in a sketch, or 0 until it is first met. */
const standIns = memory.data(0x10000 * 2, 16)
const LEFT_OUT = 0xffff

function standInFor(character: i32): i32 {
  if (character < 0x80 || character > LEFT_OUT) return min(character, LEFT_OUT)
  const slot = standIns + (usize(character) << 1)
  if (load<u16>(slot) == 0) {
    const base = baseLetter(character)
    store<u16>(slot, base < 0 ? LEFT_OUT : fold(base))
  }
  return load<u16>(slot)
}

/** The span is valid until the next sketch is taken. */
export function sketchOf(line: Span): Span {
  const text = trim(line)
  if (isAscii(text)) return text
  let sketch = scratches.sketch.roomFor(lengthOf(text))
  for (let index = 0; index < lengthOf(text);) {
    const character = inline.always(characterAt(text, index))
    const standIn = inline.always(standInFor(character))
    if (standIn != LEFT_OUT) sketch = withCharacter(sketch, standIn)
    index += widthOf(character)
  }
  return trim(sketch)
}

/** A dozen Chinese characters. Fewer let too many lines through on the benchmark's CJK text. */
const END_BYTES = 36

/** A hash of the end of the line's sketch, less its spaces, without taking the rest. */
export function hashOfSketchEnd(line: Span): u64 {
  let hash: u64 = 0
  for (let rest = line, taken = 0; lengthOf(rest) > 0 && taken < END_BYTES;) {
    const character = lastByte(rest) < 0x80 ? lastByte(rest) : lastCharacter(rest)
    const standIn = inline.always(standInFor(character))
    rest = dropLast(rest, widthOf(character))
    if (standIn == LEFT_OUT || isSpace(standIn)) continue
    hash = rotl(hash, 7) + standIn
    taken += widthOf(standIn)
  }
  return hash * 0x9e3779b97f4a7c15
}
