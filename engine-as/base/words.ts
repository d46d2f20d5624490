import { characterAt, lastCharacter, widthOf } from './characters'
import { lengthOf, Span } from './span'

/** Beyond ASCII, all but the blocks of punctuation and symbols count as letters. */
export function isLetterOrDigit(character: i32): bool {
  if (character < 0x80) return u32((character | 0x20) - 0x61) < 26 || u32(character - 0x30) < 10
  return character >= 0xc0 && (character < 0x2000 || character >= 0x3040)
}

export function isWorded(text: Span): bool {
  for (let index = 0; index < lengthOf(text); index += widthOf(characterAt(text, index)))
    if (isLetterOrDigit(characterAt(text, index))) return true
  return false
}

export function isOneOf(byte: i32, choices: string): bool {
  for (let index = 0; index < choices.length; index++) if (choices.charCodeAt(index) == byte) return true
  return false
}

const UNDERSCORE = 0x5f
const TIMES = 0xd7
const DIVIDED_BY = 0xf7

/** Takes a byte, or -1. */
export function isInAsciiWord(byte: i32): bool {
  return byte == UNDERSCORE || isAsciiLetterOrDigit(byte)
}

export function isAsciiLetterOrDigit(byte: i32): bool {
  return u32(byte) < 0x80 && isLetterOrDigit(byte)
}

/** A digit, an accent, or a letter of Latin, Greek or Cyrillic. In scripts such as Chinese, nothing shows where a word ends. */
function isAlphabetic(character: i32): bool {
  if (character >= 0x530) return u32(character - 0x1e00) < 0x200
  return isLetterOrDigit(character) && character != TIMES && character != DIVIDED_BY
}

/** A lone letter beyond ASCII is sought as a letter, as to turn `ü` into `ue`. */
function runsInto(text: Span, end: i32, neighbour: i32): bool {
  const isLoneLetter = end >= 0x80 && widthOf(end) == lengthOf(text)
  return isAlphabetic(end) && !isLoneLetter && (neighbour == UNDERSCORE || isAlphabetic(neighbour))
}

export function startsInWord(text: Span, before: Span): bool {
  return lengthOf(before) > 0 && runsInto(text, characterAt(text, 0), lastCharacter(before))
}

export function endsInWord(text: Span, after: Span): bool {
  return lengthOf(after) > 0 && runsInto(text, lastCharacter(text), characterAt(after, 0))
}
