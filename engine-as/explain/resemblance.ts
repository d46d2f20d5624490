// How alike two lines are, from 0 to 1.

import { characterAt, widthOf } from '../base/characters'
import { commonSuffix } from '../base/compare'
import { trim } from '../base/space'
import { lengthOf, Span } from '../base/span'
import { commonPrefix } from '../base/vector'

const PAIR_SLOTS = 1024
const pairCounts = memory.data(PAIR_SLOTS)

/** Keeps the comparison of very long lines cheap. */
const MAX_PAIRS = 250

/**
 * Measures the text that two trimmed lines share at both ends. That is quick, and right where a
 * line was edited in one spot.
 */
export function resemblanceAtEnds(left: Span, right: Span): f32 {
  const shared = min(
    commonPrefix(left, right) + commonSuffix(left, right),
    min(lengthOf(left), lengthOf(right)),
  )
  const total = lengthOf(left) + lengthOf(right)
  return total == 0 ? 1 : f32(shared * 2) / f32(total)
}

/**
 * Adds `change` to the count of each pair of neighbouring characters. Gives the bytes in the pairs
 * that already had a count.
 */
function countPairs(text: Span, change: i32): i32 {
  let hits = 0
  let before = lengthOf(text) > 0 ? characterAt(text, 0) : 0
  for (
    let index = widthOf(before), pairs = 0;
    index < lengthOf(text) && pairs < MAX_PAIRS;
    index += widthOf(before), pairs++
  ) {
    const character = inline.always(characterAt(text, index))
    const slot = pairCounts + ((before * 37 + character) & (PAIR_SLOTS - 1))
    const count = i32(load<u8>(slot))
    if (count > 0) hits += widthOf(character)
    store<u8>(slot, max(count + change, 0))
    before = character
  }
  return hits
}

/**
 * The thorough measure. It also counts shared pairs of neighbouring characters, and so finds lines
 * that differ at both ends.
 */
export function resemblance(leftLine: Span, rightLine: Span): f32 {
  const left = trim(leftLine)
  const right = trim(rightLine)
  const atEnds = resemblanceAtEnds(left, right)
  if (atEnds == 1) return atEnds
  countPairs(left, 1)
  const shared = countPairs(right, -1)
  countPairs(left, -MAX_PAIRS)
  return max(atEnds, f32(shared * 2) / f32(lengthOf(left) + lengthOf(right)))
}

/**
 * How much a line says about where a hunk belongs: its length, up to 40. A lone `}` says little.
 */
export function weightOf(line: Span): i32 {
  return 1 + min(lengthOf(trim(line)), 40)
}
