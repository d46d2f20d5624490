// A span is a run of UTF-16 units in memory: its address and length in one integer, so slicing allocates nothing.

import { allocate } from './arena'

export type Span = u64

/** No units, at an address that leaves room for a vector load before it. */
export const EMPTY: Span = 64
export const TAB = 0x09
export const LF = 0x0a
export const CR = 0x0d
export const SPACE = 0x20
export const BOM = 0xfeff

export function span(address: usize, length: i32): Span {
  assert(length >= 0)
  return (u64(length) << 32) | u64(address)
}

export function literal(text: string): Span {
  return span(changetype<usize>(text), text.length)
}

export function addressOf(text: Span): usize {
  return usize(text)
}

/** `count` times the one text. */
export function repeated(text: Span, count: i32): Span {
  const bytes = usize(lengthOf(text)) << 1
  const address = allocate(bytes * count)
  for (let index = 0; index < count; index++) memory.copy(address + bytes * index, addressOf(text), bytes)
  return span(address, lengthOf(text) * count)
}

export function endOf(text: Span): usize {
  return usize(text) + (usize(lengthOf(text)) << 1)
}

export function lengthOf(text: Span): i32 {
  return i32(text >> 32)
}

export function unitAt(text: Span, index: i32): i32 {
  assert(u32(index) < u32(lengthOf(text)))
  return load<u16>(usize(text) + (usize(index) << 1))
}

/** -1 for an empty span. */
export function firstUnit(text: Span): i32 {
  return lengthOf(text) > 0 ? unitAt(text, 0) : -1
}

/** -1 for an empty span. */
export function lastUnit(text: Span): i32 {
  return lengthOf(text) > 0 ? unitAt(text, lengthOf(text) - 1) : -1
}

/** The unit that follows the span in memory. */
export function unitAfter(text: Span): i32 {
  return load<u16>(endOf(text))
}

export function take(text: Span, count: i32): Span {
  assert(count <= lengthOf(text))
  return span(usize(text), count)
}

export function drop(text: Span, count: i32): Span {
  assert(count >= 0)
  return span(usize(text) + (usize(count) << 1), lengthOf(text) - count)
}

export function dropLast(text: Span, count: i32): Span {
  return take(text, lengthOf(text) - count)
}

/** A copy in the arena, for text in a window or a scratch buffer that must outlive it. */
export function copyOf(text: Span): Span {
  return joined(text, EMPTY)
}

export function joined(left: Span, right: Span): Span {
  const leftBytes = usize(lengthOf(left)) << 1
  const rightBytes = usize(lengthOf(right)) << 1
  const address = allocate(leftBytes + rightBytes)
  memory.copy(address, addressOf(left), leftBytes)
  memory.copy(address + leftBytes, addressOf(right), rightBytes)
  return span(address, lengthOf(left) + lengthOf(right))
}

export function withoutBom(text: Span): Span {
  return firstUnit(text) == BOM ? drop(text, 1) : text
}
