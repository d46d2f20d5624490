import { characterAt, widthOf } from './characters'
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

/** Takes a byte, or -1. */
export function isInAsciiWord(byte: i32): bool {
  return byte == UNDERSCORE || (u32(byte) < 0x80 && isLetterOrDigit(byte))
}
