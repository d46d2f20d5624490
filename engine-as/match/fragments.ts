// Finds the lines that hold given fragments, for anchors that quote only part of a line. An automaton over units
// finds all fragments in one pass. It is slow per unit, so it sees only the lines that pass a sampling test.

import { allocateZeroed } from '../base/arena'
import { List } from '../base/list'
import { addressOf, lengthOf, Span, unitAt } from '../base/span'
import { Pass } from '../file'
import { windowFirstLine, windowLine, windowLineCount } from '../file/window'
import { Tier } from '../protocol'
import { Automaton } from './automaton'
import { keyOf } from './keys'
import { Matches } from './matches'

/** Units in one 64-bit load. */
const GRAM = 4
const GRAM_BITS = 14

/** Knows every four-unit gram of the fragments. A line that holds a fragment has one of them at some sampled offset. */
@unmanaged
class Grams {
  private seen: usize = allocateZeroed(1 << GRAM_BITS)
  private stride: i32 = i32.MAX_VALUE >> 1

  add(fragment: Span): void {
    const grams = lengthOf(fragment) - GRAM + 1
    this.stride = min(this.stride, grams)
    for (let index = 0; index < grams; index++) store<bool>(this.slot(fragment, index), true)
  }

  mayBeIn(line: Span): bool {
    if (this.stride <= 0) return true
    for (let index = this.stride - 1; index + GRAM <= lengthOf(line); index += this.stride)
      if (load<bool>(this.slot(line, index))) return true
    return false
  }

  @inline private slot(text: Span, index: i32): usize {
    return this.seen + usize((load<u64>(addressOf(text) + (usize(index) << 1)) * 0x9e3779b97f4a7c15) >> (64 - GRAM_BITS))
  }
}

export function findFragments(fragments: List<Span>): List<Matches> {
  const automaton = new Automaton()
  const grams = new Grams()
  const matches = new List<Matches>()
  for (let index = 0; index < fragments.length; index++) {
    const fragment = keyOf(fragments.at(index), Tier.Punctuation)
    let state = automaton.root
    for (let unit = 0; unit < lengthOf(fragment); unit++) state = automaton.extend(state, unitAt(fragment, unit) + 1)
    // A fragment of nothing but a BOM is in no line.
    matches.push(lengthOf(fragment) > 0 ? automaton.accept(state, 1) : new Matches(1))
    grams.add(fragment)
  }
  automaton.link()
  for (const pass = new Pass(true); pass.next();) {
    for (let index = 0; index < windowLineCount; index++) {
      const line = keyOf(windowLine(index), Tier.Punctuation)
      if (grams.mayBeIn(line)) scanLine(automaton, line, windowFirstLine + index)
    }
  }
  automaton.shareMatches()
  return matches
}

function scanLine(automaton: Automaton, text: Span, line: i32): void {
  let state = automaton.root
  for (let index = 0; index < lengthOf(text); index++) {
    state = automaton.step(state, unitAt(text, index) + 1)
    const ending = state.ending
    if (ending != null) ending.matches!.recordEndingAt(line)
  }
}
