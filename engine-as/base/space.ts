// White space as Codex has it: Unicode's White_Space, which unlike JavaScript's holds U+0085 and
// not U+FEFF.

import { SPACE, TAB } from './ascii'
import { characterAt, isContinuation, widthOf } from './characters'
import { byteAt, drop, dropLast, endOf, lengthOf, Span, take } from './span'
import { spacesAt } from './vector'

export function isSpace(character: i32): bool {
  if (character < 0x80) return character == SPACE || u32(character - TAB) < 5
  return character <= 0x3000 && isWideSpace(character)
}

function isWideSpace(character: i32): bool {
  if (character < 0x2000) return character == 0x85 || character == 0xa0 || character == 0x1680
  return (
    character <= 0x200a ||
    (character | 1) == 0x2029 ||
    character == 0x202f ||
    character == 0x205f ||
    character == 0x3000
  )
}

function isPlainText(byte: i32): bool {
  return u32(byte - SPACE - 1) < 0x7f - SPACE
}

export function indentLength(text: Span): i32 {
  const length = lengthOf(text)
  let index = inline.always(spacesAt(text, 0))
  while (index < length) {
    if (inline.always(isPlainText(byteAt(text, index)))) return index
    const character = inline.always(characterAt(text, index))
    if (!inline.always(isSpace(character))) return index
    index += widthOf(character)
  }
  return length
}

const TAB_WIDTH = 8

export function depthOfIndent(indent: Span): i32 {
  const spaces = min(inline.always(spacesAt(indent, 0)), lengthOf(indent))
  let depth = spaces
  for (let index = spaces; index < lengthOf(indent); index++) {
    const byte = byteAt(indent, index)
    if (!isContinuation(byte)) depth += byte == TAB ? TAB_WIDTH : 1
  }
  return depth
}

/** The width of a line's indent, in columns. */
export function depthOf(text: Span): i32 {
  return depthOfIndent(indentOf(text))
}

export function indentOf(text: Span): Span {
  return take(text, indentLength(text))
}

export function trimStart(text: Span): Span {
  return drop(text, indentLength(text))
}

/**
 * The length in bytes of the white space character that ends `text`, or 0. Beyond ASCII, such
 * characters start with 0xc2, or with 0xe1 to 0xe3.
 */
function spaceAtEnd(text: Span): i32 {
  const last = i32(load<u8>(endOf(text) - 1))
  if (last < 0x80) return isSpace(last) ? 1 : 0
  const second = i32(load<u8>(endOf(text) - 2))
  const third = i32(load<u8>(endOf(text) - 3))
  if (second == 0xc2) return lengthOf(text) >= 2 && isSpace(last) ? 2 : 0
  const mayBeSpace = u32(third - 0xe1) <= 2 && isContinuation(second) && isContinuation(last)
  if (!mayBeSpace || lengthOf(text) < 3) return 0
  return isSpace(((third & 0xf) << 12) | ((second & 0x3f) << 6) | (last & 0x3f)) ? 3 : 0
}

export function trimEnd(text: Span): Span {
  if (inline.always(isPlainText(load<u8>(endOf(text) - 1)))) return text
  let rest = text
  for (let width = 1; width > 0 && lengthOf(rest) > 0; rest = dropLast(rest, width))
    width = inline.always(spaceAtEnd(rest))
  return rest
}

export function trim(text: Span): Span {
  return trimEnd(trimStart(text))
}

export function isBlank(text: Span): bool {
  return indentLength(text) == lengthOf(text)
}
