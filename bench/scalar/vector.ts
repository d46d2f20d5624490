// engine-as/base/vector.ts without SIMD, a byte or a 64-bit word at a time. It is compiled in that
// file's place, only to measure what SIMD buys.

import { SPACE } from '../../engine-as/base/ascii'
import { addressOf, byteAt, lengthOf, span, Span } from '../../engine-as/base/span'

export const LANES = 16

const WORD = 8
const BEYOND_ASCII: u64 = 0x8080808080808080

/** With zeros past the span's end. */
function wordAt(text: Span, index: i32): u64 {
  return (
    load<u64>(addressOf(text) + index) &
    (u64.MAX_VALUE >>> (max(WORD - (lengthOf(text) - index), 0) * 8))
  )
}

export function commonPrefix(left: Span, right: Span): i32 {
  const limit = min(lengthOf(left), lengthOf(right))
  for (let index = 0; index < limit; index += WORD) {
    const differing = load<u64>(addressOf(left) + index) ^ load<u64>(addressOf(right) + index)
    if (differing != 0) return min(index + (i32(ctz(differing)) >> 3), limit)
  }
  return limit
}

export function indexOf(text: Span, byte: i32): i32 {
  let index = 0
  while (index < lengthOf(text) && byteAt(text, index) != byte) index++
  return index
}

export function indexOfFirstAndLast(text: Span, part: Span, from: i32): i32 {
  const distance = lengthOf(part) - 1
  for (let index = from; index + distance < lengthOf(text); index++)
    if (
      byteAt(text, index) == byteAt(part, 0) &&
      byteAt(text, index + distance) == byteAt(part, distance)
    )
      return index
  return lengthOf(text)
}

export function spacesAt(text: Span, from: i32): i32 {
  let index = from
  while (index < lengthOf(text) && byteAt(text, index) == SPACE) index++
  return index - from
}

export function isAscii(text: Span): bool {
  for (let index = 0; index < lengthOf(text); index += WORD)
    if (wordAt(text, index) & BEYOND_ASCII) return false
  return true
}

function longHashOf(text: Span): u64 {
  let hash: u64 = 0
  for (let index = 0; index < lengthOf(text); index += WORD)
    hash = (rotl(hash, 23) ^ wordAt(text, index)) * 0x2545f4914f6cdd1d
  return hash
}

export function hashOf(text: Span): u32 {
  return u32(longHashOf(text) >>> 32) + lengthOf(text)
}

export function hashOfLongTail(end: usize, count: i32): u64 {
  return longHashOf(span(end - min(count, 2 * LANES), min(count, 2 * LANES)))
}

export function hashOfTail(end: usize, length: i32): u64 {
  const count = min<u32>(length, LANES)
  const tail = span(end - count, count)
  let start = 0
  while (start < lengthOf(tail) && byteAt(tail, start) <= SPACE) start++
  return isAscii(tail)
    ? longHashOf(span(addressOf(tail) + start, count - start)) ^ 0x9e3779b97f4a7c15
    : 0
}
