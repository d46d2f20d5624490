// A span is a run of UTF-16 units in memory: its address and length in one integer, so slicing allocates nothing.

import { allocate } from './arena'

export type Span = u64

export const EMPTY: Span = 0
export const TAB = 0x09
export const LF = 0x0a
export const CR = 0x0d
export const SPACE = 0x20
export const BOM = 0xfeff

/** UTF-16 units in one vector. */
export const LANES = 8

export function span(address: usize, length: i32): Span {
  return (u64(length) << 32) | u64(address)
}

export function literal(text: string): Span {
  return span(changetype<usize>(text), text.length)
}

export function addressOf(text: Span): usize {
  return usize(text)
}

export function lengthOf(text: Span): i32 {
  return i32(text >> 32)
}

export function unitAt(text: Span, index: i32): i32 {
  return load<u16>(usize(text) + (usize(index) << 1))
}

export function vectorAt(text: Span, index: i32): v128 {
  return v128.load(usize(text) + (usize(index) << 1))
}

/** -1 for an empty span. */
export function firstUnit(text: Span): i32 {
  return lengthOf(text) > 0 ? unitAt(text, 0) : -1
}

/** -1 for an empty span. */
export function lastUnit(text: Span): i32 {
  return lengthOf(text) > 0 ? unitAt(text, lengthOf(text) - 1) : -1
}

export function take(text: Span, count: i32): Span {
  return span(usize(text), count)
}

export function drop(text: Span, count: i32): Span {
  return span(usize(text) + (usize(count) << 1), lengthOf(text) - count)
}

export function dropLast(text: Span, count: i32): Span {
  return take(text, lengthOf(text) - count)
}

/** A copy in the arena, for text in a window or a scratch buffer that must outlive it. */
export function copyOf(text: Span): Span {
  const bytes = usize(lengthOf(text)) << 1
  const copy = allocate(bytes)
  memory.copy(copy, addressOf(text), bytes)
  return span(copy, lengthOf(text))
}

export function withoutBom(text: Span): Span {
  return firstUnit(text) == BOM ? drop(text, 1) : text
}

export function commonPrefix(left: Span, right: Span): i32 {
  const limit = min(lengthOf(left), lengthOf(right))
  for (let index = 0; index < limit; index += LANES) {
    const differing = i16x8.bitmask(i16x8.ne(vectorAt(left, index), vectorAt(right, index)))
    if (differing != 0) return min(index + ctz(differing), limit)
  }
  return limit
}

export function commonSuffix(left: Span, right: Span): i32 {
  const limit = min(lengthOf(left), lengthOf(right))
  let count = 0
  while (count < limit && unitAt(left, lengthOf(left) - 1 - count) == unitAt(right, lengthOf(right) - 1 - count)) count++
  return count
}

export function equal(left: Span, right: Span): bool {
  return lengthOf(left) == lengthOf(right) && commonPrefix(left, right) == lengthOf(left)
}

export function startsWith(text: Span, prefix: string): bool {
  return commonPrefix(text, literal(prefix)) == prefix.length
}

export function endsWith(text: Span, suffix: string): bool {
  return commonSuffix(text, literal(suffix)) == suffix.length
}

export function isText(text: Span, expected: string): bool {
  return equal(text, literal(expected))
}

/** The span's length if the unit is not in it. */
export function indexOf(text: Span, unit: i32): i32 {
  const length = lengthOf(text)
  const wanted = i16x8.splat(i16(unit))
  for (let index = 0; index < length; index += LANES) {
    const hits = i16x8.bitmask(i16x8.eq(vectorAt(text, index), wanted))
    if (hits != 0) return min(index + ctz(hits), length)
  }
  return length
}

export function isAscii(text: Span): bool {
  const length = lengthOf(text)
  for (let index = 0; index < length; index += LANES) {
    const wide = i16x8.bitmask(i16x8.gt_u(vectorAt(text, index), i16x8.splat(0x7f)))
    if (wide != 0) return index + ctz(wide) >= length
  }
  return true
}

/** Reads the last one to eight units of a span, with zeros in the lanes after them. */
function tailVector(text: Span, index: i32): v128 {
  const inside = i16x8.lt_s(i16x8(0, 1, 2, 3, 4, 5, 6, 7), i16x8.splat(i16(lengthOf(text) - index)))
  return v128.and(vectorAt(text, index), inside)
}

function mix(state: v128, units: v128): v128 {
  const product = i32x4.mul(v128.xor(state, units), i32x4.splat(0x2c1b3c6d))
  return v128.xor(product, i32x4.shr_u(product, 15))
}

export function hashOf(text: Span): u32 {
  const length = lengthOf(text)
  let state = i32x4.splat(length * 0x297a2d39)
  let index = 0
  for (; index + LANES < length; index += LANES) state = mix(state, vectorAt(text, index))
  state = mix(state, tailVector(text, index))
  const folded = i64x2.extract_lane(state, 0) * 0x2545f4914f6cdd1d + i64x2.extract_lane(state, 1) * 0x5851f42d4c957f2d
  return u32(folded >>> 32)
}
