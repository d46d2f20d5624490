// Finds the lines that hold given fragments, for anchors and old lines that quote only part of a line. An automaton
// over units finds all fragments in one pass. It is slow per unit, so it sees only the lines that pass a sampling test.

import { allocateZeroed } from '../base/arena'
import { addressOf, lengthOf, Span, unitAt } from '../base/span'
import { isLetterOrDigit } from '../base/words'
import { Pass } from '../file'
import { windowFirstLine, windowLine, windowLineCount } from '../file/window'
import { Tier } from '../protocol'
import { Automaton, State } from './automaton'
import { keyOf } from './keys'
import { Matches } from './matches'

/** Units in one 64-bit load. */
const GRAM = 4
const GRAM_BITS = 14
/** A symbol beyond all units. */
const WORD_END = 0x10001
const UNDERSCORE = 0x5f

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

@unmanaged
export class Fragments {
  private automaton: Automaton = new Automaton()
  private grams: Grams = new Grams()

  /** The matches are filled in by `find`. With `endsWord`, the line must not go on with the fragment's last word. */
  add(text: Span, endsWord: bool): Matches {
    const fragment = keyOf(text, Tier.Punctuation)
    if (lengthOf(fragment) == 0) return new Matches(1)
    let state = this.automaton.root
    for (let index = 0; index < lengthOf(fragment); index++) {
      state = this.automaton.extend(state, unitAt(fragment, index) + 1)
      if (endsWordAt(fragment, index) && (endsWord || index + 1 < lengthOf(fragment)))
        state = this.automaton.extend(state, WORD_END)
    }
    this.grams.add(fragment)
    return this.automaton.accept(state, 1)
  }

  find(): void {
    this.automaton.link()
    for (const pass = new Pass(true); pass.next();) {
      for (let index = 0; index < windowLineCount; index++) {
        const line = keyOf(windowLine(index), Tier.Punctuation)
        if (this.grams.mayBeIn(line)) this.scanLine(line, windowFirstLine + index)
      }
    }
    this.automaton.shareMatches()
  }

  private scanLine(text: Span, line: i32): void {
    let state = this.automaton.root
    for (let index = 0; index < lengthOf(text); index++) {
      state = this.stepIn(line, state, unitAt(text, index) + 1)
      if (endsWordAt(text, index)) state = this.stepIn(line, state, WORD_END)
    }
  }

  private stepIn(line: i32, from: State, symbol: i32): State {
    const state = this.automaton.step(from, symbol)
    const ending = state.ending
    if (ending != null) ending.matches!.recordEndingAt(line)
    return state
  }
}

function isInWord(unit: i32): bool {
  return unit == UNDERSCORE || isLetterOrDigit(unit)
}

function endsWordAt(text: Span, index: i32): bool {
  return isInWord(unitAt(text, index)) && (index + 1 == lengthOf(text) || !isInWord(unitAt(text, index + 1)))
}
