// White space as Codex has it: Unicode's White_Space, which unlike JavaScript's holds U+0085 and not U+FEFF.

import { drop, lengthOf, SPACE, Span, TAB, take, unitAt } from './span'
import { blanksAt } from './vector'

export function isSpace(unit: i32): bool {
  if (unit < 0x80) return unit == SPACE || u32(unit - TAB) < 5
  return isWideSpace(unit)
}

function isWideSpace(unit: i32): bool {
  if (unit < 0x2000) return unit == 0x85 || unit == 0xa0 || unit == 0x1680
  return unit <= 0x200a || unit == 0x2028 || unit == 0x2029 || unit == 0x202f || unit == 0x205f || unit == 0x3000
}

export function indentLength(text: Span): i32 {
  const length = lengthOf(text)
  let index = min(blanksAt(text, 0), length)
  while (index < length && isSpace(unitAt(text, index))) index = min(index + 1 + blanksAt(text, index + 1), length)
  return index
}

const TAB_WIDTH = 8

/** How wide the indent is. */
export function depthOf(text: Span): i32 {
  let depth = 0
  for (let index = indentLength(text) - 1; index >= 0; index--) depth += unitAt(text, index) == TAB ? TAB_WIDTH : 1
  return depth
}

export function indentOf(text: Span): Span {
  return take(text, indentLength(text))
}

export function trimStart(text: Span): Span {
  return drop(text, indentLength(text))
}

export function trimEnd(text: Span): Span {
  let length = lengthOf(text)
  while (length > 0 && isSpace(unitAt(text, length - 1))) length--
  return take(text, length)
}

export function trim(text: Span): Span {
  return trimEnd(trimStart(text))
}

export function isBlank(text: Span): bool {
  return indentLength(text) == lengthOf(text)
}
