// How alike two lines are, from 0 to 1.

import { trim } from '../base/space'
import { commonSuffix } from '../base/compare'
import { lengthOf, Span, unitAt } from '../base/span'
import { commonPrefix } from '../base/vector'

const PAIR_SLOTS = 1024
const pairCounts = memory.data(PAIR_SLOTS)

/** Keeps the comparison of very long lines cheap. */
const MAX_PAIRS = 250

/** By the text that they share at both ends, which is all but the edit where one spot was edited. Both are trimmed. */
export function resemblanceAtEnds(left: Span, right: Span): f32 {
  const shared = min(commonPrefix(left, right) + commonSuffix(left, right), min(lengthOf(left), lengthOf(right)))
  const total = lengthOf(left) + lengthOf(right)
  return total == 0 ? 1 : f32(shared * 2) / f32(total)
}

function pairSlot(text: Span, index: i32): usize {
  return pairCounts + ((unitAt(text, index) * 37 + unitAt(text, index + 1)) & (PAIR_SLOTS - 1))
}

/** Also by their pairs of neighbouring units, which is slower and finds lines that differ at both ends. */
export function resemblance(leftLine: Span, rightLine: Span): f32 {
  const left = trim(leftLine)
  const right = trim(rightLine)
  const atEnds = resemblanceAtEnds(left, right)
  if (atEnds == 1) return atEnds
  const leftPairs = min(lengthOf(left) - 1, MAX_PAIRS)
  for (let index = 0; index < leftPairs; index++) store<u8>(pairSlot(left, index), load<u8>(pairSlot(left, index)) + 1)
  let shared = 0
  for (let index = min(lengthOf(right) - 1, MAX_PAIRS) - 1; index >= 0; index--) {
    const slot = pairSlot(right, index)
    if (load<u8>(slot) == 0) continue
    store<u8>(slot, load<u8>(slot) - 1)
    shared++
  }
  for (let index = 0; index < leftPairs; index++) store<u8>(pairSlot(left, index), 0)
  return max(atEnds, f32(shared * 2) / f32(lengthOf(left) + lengthOf(right)))
}

/** A closing brace says little about where a hunk belongs, and a long line no more than a fair one. */
export function weightOf(line: Span): i32 {
  return 1 + min(lengthOf(trim(line)), 40)
}
