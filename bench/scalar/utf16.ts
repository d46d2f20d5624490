// engine-as/base/utf16.ts without SIMD. It is compiled in that file's place, only to measure what
// SIMD buys.

import { isContinuation, withCharacter } from '../../engine-as/base/characters'
import { byteAt, lengthOf, span, Span } from '../../engine-as/base/span'

export function utf16Length(text: Span): i32 {
  let length = 0
  for (let index = 0; index < lengthOf(text); index++)
    length += i32(!isContinuation(byteAt(text, index))) + i32(byteAt(text, index) >= 0xf0)
  return length
}

export function fromUtf16(source: usize, count: i32, destination: usize): i32 {
  let text = span(destination, 0)
  for (let index = 0; index < count; index++) {
    const high = i32(load<u16>(source + 2 * index)) - 0xd800
    const low = i32(load<u16>(source + 2 * index, 2)) - 0xdc00
    const isPair = u32(high) < 0x400 && u32(low) < 0x400 && ++index < count
    text = withCharacter(text, isPair ? 0x10000 + (high << 10) + low : high + 0xd800)
  }
  return lengthOf(text)
}
