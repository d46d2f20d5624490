// engine-as/base/vector.ts without SIMD, a unit or a 64-bit word at a time. It is compiled in that file's place, only to
// measure what SIMD buys.

import { addressOf, lengthOf, SPACE, Span, TAB, unitAt } from './span'

export const MAX_TAIL = 16

const UNITS_PER_WORD = 4
const BEYOND_ASCII: u64 = 0xff80ff80ff80ff80

function wordAt(text: Span, index: i32): u64 {
  return load<u64>(addressOf(text) + (usize(index) << 1))
}

export function commonPrefix(left: Span, right: Span): i32 {
  const limit = min(lengthOf(left), lengthOf(right))
  for (let index = 0; index < limit; index += UNITS_PER_WORD) {
    const differing = wordAt(left, index) ^ wordAt(right, index)
    if (differing != 0) return min(index + (i32(ctz(differing)) >> 4), limit)
  }
  return limit
}

export function indexOf(text: Span, unit: i32): i32 {
  let index = 0
  while (index < lengthOf(text) && unitAt(text, index) != unit) index++
  return index
}

export function blanksAt(text: Span, from: i32): i32 {
  let index = from
  while (index < lengthOf(text) && (unitAt(text, index) == SPACE || unitAt(text, index) == TAB)) index++
  return index - from
}

export function isAscii(text: Span): bool {
  for (let index = 0; index < lengthOf(text); index += UNITS_PER_WORD) {
    const wide = wordAt(text, index) & BEYOND_ASCII
    if (wide != 0) return index + (i32(ctz(wide)) >> 4) >= lengthOf(text)
  }
  return true
}

function mix(hash: u64, word: u64): u64 {
  return (rotl(hash, 23) ^ word) * 0x2545f4914f6cdd1d
}

export function hashOf(text: Span): u32 {
  let hash = u64(lengthOf(text))
  let index = 0
  for (; index + UNITS_PER_WORD <= lengthOf(text); index += UNITS_PER_WORD) hash = mix(hash, wordAt(text, index))
  for (; index < lengthOf(text); index++) hash = mix(hash, unitAt(text, index))
  return u32(hash >>> 32)
}

export function hashOfTail(end: usize, count: i32): u64 {
  let hash: u64 = 0
  let all: u64 = 0
  for (let left = count, address = end - 8; left > 0; left -= UNITS_PER_WORD, address -= 8) {
    const word = load<u64>(address) >>> (max(UNITS_PER_WORD - left, 0) * 16)
    hash = mix(hash, word)
    all |= word
  }
  return (all & BEYOND_ASCII) == 0 ? hash : 0
}

export function extraUtf8Bytes(text: Span): i32 {
  let extra = 0
  for (let index = 0; index < lengthOf(text); index++) {
    const unit = unitAt(text, index)
    extra += i32(unit > 0x7f) + i32(unit > 0x7ff && unit >> 11 != 0xd800 >> 11)
  }
  return extra
}
