// The characters of UTF-8 text. Half a surrogate pair, which a JavaScript string may hold, takes
// three bytes as any other character of its size does.

import { byteAt, lengthOf, Span, take, withByte } from './span'

/** The code point given to a byte that is not valid UTF-8. It lies just past Unicode. */
export const INVALID_BYTE = 0x110000

export function isContinuation(byte: i32): bool {
  return (byte & 0xc0) == 0x80
}

export function widthOf(character: i32): i32 {
  if (character < 0x800) return character < 0x80 ? 1 : 2
  if (character < 0x10000) return 3
  return character < INVALID_BYTE ? 4 : 1
}

export function characterAt(text: Span, index: i32): i32 {
  const lead = byteAt(text, index)
  return lead < 0x80 ? lead : wideCharacterAt(text, index, lead)
}

function wideCharacterAt(text: Span, index: i32, lead: i32): i32 {
  const width = clz(~lead << 24)
  if (width < 2 || width > 4 || index + width > lengthOf(text)) return INVALID_BYTE
  let character = lead & (0x7f >> width)
  for (let next = index + 1; next < index + width; next++) {
    if (!isContinuation(byteAt(text, next))) return INVALID_BYTE
    character = (character << 6) | (byteAt(text, next) & 0x3f)
  }
  return widthOf(character) == width ? character : INVALID_BYTE
}

function startOfLast(text: Span): i32 {
  let start = lengthOf(text) - 1
  while (start > max(lengthOf(text) - 4, 0) && isContinuation(byteAt(text, start))) start--
  return start
}

export function lastCharacter(text: Span): i32 {
  const start = startOfLast(text)
  const character = characterAt(text, start)
  return start + widthOf(character) == lengthOf(text) ? character : INVALID_BYTE
}

/** Drops the last character, which may be incomplete in text that was cut at any byte. */
export function withoutLastCharacter(text: Span): Span {
  return take(text, startOfLast(text))
}

/** Appends a character in place. The caller must have left room after `text`. */
export function withCharacter(text: Span, character: i32): Span {
  const width = widthOf(character)
  if (width == 1) return withByte(text, character)
  let longer = withByte(text, (0xff00 >> width) | (character >> (6 * (width - 1))))
  for (let shift = 6 * (width - 2); shift >= 0; shift -= 6)
    longer = withByte(longer, 0x80 | ((character >> shift) & 0x3f))
  return longer
}
