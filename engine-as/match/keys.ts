// What a line is compared by. Two lines are equal at a tier when their keys at that tier are.

import { equal } from '../base/compare'
import { decompose } from '../base/host'
import { Scratch } from '../base/scratch'
import { trim, trimEnd } from '../base/space'
import { addressOf, copyOf, lengthOf, SPACE, span, Span, unitAt, withoutBom } from '../base/span'
import { isAscii } from '../base/vector'
import { Tier } from '../protocol'

export const LOOSEST = Tier.Accents

/** The most units that one unit decomposes to. */
export const MAX_EXPANSION = 4

let fileScratch = changetype<Scratch>(0)
let patchScratch = changetype<Scratch>(0)

export function resetKeys(): void {
  fileScratch = new Scratch()
  patchScratch = new Scratch()
}

/** Codex's table: dashes, quotes and odd spaces become their ASCII forms. */
export function fold(unit: i32): i32 {
  if (unit < 0x2002) return unit == 0xa0 ? SPACE : unit
  if (unit <= 0x200a || unit == 0x202f || unit == 0x205f || unit == 0x3000) return SPACE
  if (u32(unit - 0x2010) <= 5 || unit == 0x2212) return 0x2d
  if (u32(unit - 0x2018) <= 3) return 0x27
  return u32(unit - 0x201c) <= 3 ? 0x22 : unit
}

/** A BOM that a diff quotes in its first line is no part of any key. */
function keyIn(scratch: Scratch, line: Span, tier: Tier): Span {
  const text = withoutBom(line)
  if (tier == Tier.Exact) return text
  if (tier == Tier.TrailingSpace) return trimEnd(text)
  let trimmed = trim(text)
  if (tier == Tier.Space || isAscii(trimmed)) return trimmed
  const key = scratch.reserve(lengthOf(trimmed) * (tier == Tier.Accents ? MAX_EXPANSION : 1))
  if (tier == Tier.Accents) trimmed = span(key, decompose(addressOf(trimmed), lengthOf(trimmed), key))
  for (let index = 0; index < lengthOf(trimmed); index++) store<u16>(key + (usize(index) << 1), fold(unitAt(trimmed, index)))
  return span(key, lengthOf(trimmed))
}

/** Valid until the next key is taken. */
export function keyOf(line: Span, tier: Tier): Span {
  return keyIn(fileScratch, line, tier)
}

/** A key that outlives the next one. */
export function lastingKeyOf(line: Span, tier: Tier): Span {
  const key = keyOf(line, tier)
  return addressOf(key) == fileScratch.address ? copyOf(key) : key
}

export function areEqualAt(patchLine: Span, fileLine: Span, tier: Tier): bool {
  return equal(keyIn(patchScratch, patchLine, tier), keyIn(fileScratch, fileLine, tier))
}
