import { characterAt, lastCharacter, widthOf } from './characters'
import { firstByte, lastByte, lengthOf, Span } from './span'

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

/** Also a Latin letter beyond ASCII, or an accent for the one before. Other scripts stand next to a Latin word with no space. */
function isInLatinWord(character: i32): bool {
  if (character < 0xc0) return isInAsciiWord(character)
  return character < 0x370 ? character != TIMES && character != DIVIDED_BY : u32(character - 0x1e00) < 0x100
}

export function isAsciiLetterOrDigit(byte: i32): bool {
  return u32(byte) < 0x80 && isLetterOrDigit(byte)
}

export function startsInWord(text: Span, before: Span): bool {
  return isAsciiLetterOrDigit(firstByte(text)) && lengthOf(before) > 0 && isInLatinWord(lastCharacter(before))
}

export function endsInWord(text: Span, after: Span): bool {
  return isAsciiLetterOrDigit(lastByte(text)) && lengthOf(after) > 0 && isInLatinWord(characterAt(after, 0))
}
