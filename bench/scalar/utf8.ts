// engine-as/base/utf8.ts without SIMD. It is compiled in that file's place, only to measure what
// SIMD buys.

import { characterAt, INVALID_BYTE, widthOf } from '../../engine-as/base/characters'
import { byteAt, lengthOf, Span } from '../../engine-as/base/span'
import { isAscii } from './vector'

export function isUtf8(text: Span): bool {
  for (let index = isAscii(text) ? lengthOf(text) : 0; index < lengthOf(text);) {
    const character = characterAt(text, index)
    if (character == INVALID_BYTE || u32(character - 0xd800) < 0x800) return false
    index += widthOf(character)
  }
  return true
}

export function holdsControls(text: Span): bool {
  for (let index = 0; index < lengthOf(text); index++) {
    const byte = byteAt(text, index)
    if (byte < 0x20 && u32(byte - 8) >= 6 && byte != 0x1b) return true
  }
  return false
}
