// What a line is compared by. Two lines are equal at a tier when their keys at that tier are.

import { APOSTROPHE, MINUS, QUOTE, SPACE } from '../base/ascii'
import { characterAt, widthOf, withCharacter } from '../base/characters'
import { equal } from '../base/compare'
import { decompose } from '../base/host'
import { Scratch, scratches } from '../base/scratch'
import { trim, trimEnd } from '../base/space'
import { addressOf, copyOf, lengthOf, span, Span, withoutBom } from '../base/span'
import { isAscii, LANES } from '../base/vector'
import { encoding } from '../file/encoding'
import { Tier } from '../protocol'

export const LOOSEST = Tier.Accents

/**
 * Decomposing makes text at most this many times longer, and folding at most this many times
 * shorter.
 */
const MAX_EXPANSION = 3

/** The most bytes that a trimmed line can have, if it equals one of `length` bytes at some tier. */
export function longestEqual(length: i32): i32 {
  return length * MAX_EXPANSION * MAX_EXPANSION
}

/** Codex's table: dashes, quotes and odd spaces become their ASCII forms. */
export function fold(character: i32): i32 {
  if (character < 0x2002) return character == 0xa0 ? SPACE : character
  if (character <= 0x200a || character == 0x202f || character == 0x205f || character == 0x3000)
    return SPACE
  if (u32(character - 0x2010) <= 5 || character == 0x2212) return MINUS
  if (u32(character - 0x2018) <= 3) return APOSTROPHE
  return u32(character - 0x201c) <= 3 ? QUOTE : character
}

/** A BOM that a diff quotes in its first line is no part of any key. */
function keyIn(scratch: Scratch, line: Span, tier: Tier): Span {
  const text = withoutBom(line)
  if (tier == Tier.Exact) return text
  if (tier == Tier.TrailingSpace) return trimEnd(text)
  let trimmed = trim(text)
  if (tier == Tier.Space || isAscii(trimmed) || !encoding.isUtf8) return trimmed
  let key = scratch.roomFor(lengthOf(trimmed) * (tier == Tier.Accents ? MAX_EXPANSION : 1) + LANES)
  if (tier == Tier.Accents)
    trimmed = span(addressOf(key), decompose(addressOf(trimmed), lengthOf(trimmed), addressOf(key)))
  for (let index = 0; index < lengthOf(trimmed);) {
    const character = inline.always(characterAt(trimmed, index))
    key = withCharacter(key, fold(character))
    index += widthOf(character)
  }
  return key
}

/** A line's key at a tier. The span is valid until the next key is taken. */
export function keyOf(line: Span, tier: Tier): Span {
  return keyIn(scratches.fileKey, line, tier)
}

/** A key that outlives the next one. */
export function lastingKeyOf(line: Span, tier: Tier): Span {
  const key = keyOf(line, tier)
  return addressOf(key) == scratches.fileKey.address ? copyOf(key) : key
}

export function areEqualAt(patchLine: Span, fileLine: Span, tier: Tier): bool {
  return equal(keyIn(scratches.patchKey, patchLine, tier), keyIn(scratches.fileKey, fileLine, tier))
}
