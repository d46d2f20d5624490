// What a line is compared by. Two lines are equal at a tier when their keys at that tier are.

import { allocate } from '../base/arena'
import { baseLetter, decompose } from '../base/host'
import { trim, trimEnd } from '../base/space'
import { addressOf, copyOf, equal, isAscii, lengthOf, SPACE, span, Span, unitAt, withoutBom } from '../base/span'
import { Tier } from '../protocol'

export const LOOSEST = Tier.Accents

/** The most units that one unit decomposes to. */
export const MAX_EXPANSION = 4

let scratch: usize = 0
let scratchUnits = 0

export function resetKeys(): void {
  scratchUnits = 0
}

function scratchFor(units: i32): usize {
  if (units > scratchUnits) {
    scratchUnits = max(units * 2, 256)
    scratch = allocate(usize(scratchUnits) << 1)
  }
  return scratch
}

/** Codex's table: dashes, quotes and odd spaces become their ASCII forms. */
function fold(unit: i32): i32 {
  if (unit < 0x2002) return unit == 0xa0 ? SPACE : unit
  if (unit <= 0x200a || unit == 0x202f || unit == 0x205f || unit == 0x3000) return SPACE
  if (u32(unit - 0x2010) <= 5 || unit == 0x2212) return 0x2d
  if (u32(unit - 0x2018) <= 3) return 0x27
  return u32(unit - 0x201c) <= 3 ? 0x22 : unit
}

/** Valid until the next key is taken. A BOM that a diff quotes in its first line is no part of any key. */
export function keyOf(line: Span, tier: Tier): Span {
  const text = withoutBom(line)
  if (tier == Tier.Exact) return text
  if (tier == Tier.TrailingSpace) return trimEnd(text)
  let trimmed = trim(text)
  if (tier == Tier.Space || isAscii(trimmed)) return trimmed
  const key = scratchFor(lengthOf(trimmed) * (tier == Tier.Accents ? MAX_EXPANSION : 1))
  if (tier == Tier.Accents) trimmed = span(key, decompose(addressOf(trimmed), lengthOf(trimmed), key))
  for (let index = 0; index < lengthOf(trimmed); index++) store<u16>(key + (usize(index) << 1), fold(unitAt(trimmed, index)))
  return span(key, lengthOf(trimmed))
}

/** A key that outlives the next one. */
export function lastingKeyOf(line: Span, tier: Tier): Span {
  const key = keyOf(line, tier)
  return addressOf(key) == scratch ? copyOf(key) : key
}

export function areEqualAt(patchLine: Span, fileLine: Span, tier: Tier): bool {
  return equal(patchLine, fileLine) || equal(lastingKeyOf(patchLine, tier), keyOf(fileLine, tier))
}

/** For each UTF-16 unit, what stands for it in a sketch, or 0 until it is first met. */
const sketchUnits = memory.data(0x10000 * 2, 16)
const LEFT_OUT = 0xffff

function learnSketchUnit(unit: i32): i32 {
  const base = baseLetter(unit)
  const known = base <= 0 ? LEFT_OUT : fold(base)
  store<u16>(sketchUnits + (usize(unit) << 1), known)
  return known
}

/**
 * The trimmed line with punctuation folded and accents left out. Lines that are equal at any tier have the same
 * sketch, and taking one never calls the Unicode normaliser, so every line of a large file can afford it.
 */
export function sketchOf(line: Span): Span {
  const text = trim(line)
  if (isAscii(text)) return text
  const sketch = scratchFor(lengthOf(text))
  let length = 0
  for (let index = 0; index < lengthOf(text); index++) {
    const unit = unitAt(text, index)
    let known = i32(load<u16>(sketchUnits + (usize(unit) << 1)))
    if (known == 0 && unit != 0) known = learnSketchUnit(unit)
    store<u16>(sketch + (usize(length) << 1), known)
    length += i32(known != LEFT_OUT)
  }
  return trim(span(sketch, length))
}
