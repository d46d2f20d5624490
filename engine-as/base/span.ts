// A span is a run of bytes in memory: its address and length in one integer, so slicing allocates
// nothing.

import { allocate } from './arena'

export type Span = u64

/** No bytes, at an address that leaves room for a vector load before it. */
export const EMPTY: Span = 64
export const BOM_BYTES = 3

export function span(address: usize, length: i32): Span {
  assert(length >= 0)
  return (u64(length) << 32) | u64(address)
}

export function addressOf(text: Span): usize {
  return usize(text)
}

export function endOf(text: Span): usize {
  return usize(text) + lengthOf(text)
}

export function lengthOf(text: Span): i32 {
  return i32(text >> 32)
}

export function byteAt(text: Span, index: i32): i32 {
  assert(u32(index) < u32(lengthOf(text)))
  return load<u8>(usize(text) + index)
}

/** -1 for an empty span. */
export function firstByte(text: Span): i32 {
  return lengthOf(text) > 0 ? byteAt(text, 0) : -1
}

/** -1 for an empty span. */
export function lastByte(text: Span): i32 {
  return lengthOf(text) > 0 ? byteAt(text, lengthOf(text) - 1) : -1
}

export function take(text: Span, count: i32): Span {
  assert(count <= lengthOf(text))
  return span(usize(text), count)
}

export function drop(text: Span, count: i32): Span {
  assert(count >= 0)
  return span(usize(text) + count, lengthOf(text) - count)
}

export function dropLast(text: Span, count: i32): Span {
  return take(text, lengthOf(text) - count)
}

/** Copies `more` to the end of `text`, where there must be room. */
export function appended(text: Span, more: Span): Span {
  memory.copy(endOf(text), addressOf(more), lengthOf(more))
  return span(addressOf(text), lengthOf(text) + lengthOf(more))
}

export function withByte(text: Span, byte: i32): Span {
  store<u8>(endOf(text), byte)
  return span(addressOf(text), lengthOf(text) + 1)
}

/** An empty span with room after it. */
export function roomFor(bytes: usize): Span {
  return span(allocate(bytes), 0)
}

export function joined(left: Span, right: Span): Span {
  return appended(appended(roomFor(lengthOf(left) + lengthOf(right)), left), right)
}

/** A copy in the arena, for text in a window or a scratch buffer that must outlive it. */
export function copyOf(text: Span): Span {
  return joined(text, EMPTY)
}

export function repeated(text: Span, count: i32): Span {
  let all = roomFor(lengthOf(text) * count)
  for (let index = 0; index < count; index++) all = appended(all, text)
  return all
}

export function startsWithBom(text: Span): bool {
  return lengthOf(text) >= BOM_BYTES && (load<u32>(addressOf(text)) & 0xffffff) == 0xbfbbef
}

export function withoutBom(text: Span): Span {
  return startsWithBom(text) ? drop(text, BOM_BYTES) : text
}
