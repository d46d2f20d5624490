// Finds sequences that have no rare line, as in a file of equal lines. Checking each possible place would be
// quadratic there, so one automaton finds them all in a pass over the file, for one tier.

import { equal } from '../base/compare'
import { List } from '../base/list'
import { Span } from '../base/span'
import { pair, Table } from '../base/table'
import { hashOf } from '../base/vector'
import { Pass } from '../file'
import { windowFirstLine, windowIsSkipped, windowLine, windowLineCount } from '../file/window'
import { Tier } from '../protocol'
import { Automaton, State } from './automaton'
import { keyOf, lastingKeyOf } from './keys'
import { Sequence } from './sequence'

/** Numbers distinct keys from 1. */
@unmanaged
class Dictionary {
  private keys: List<Span> = new List<Span>()
  private symbols: Table

  constructor(expected: i32) {
    this.symbols = new Table(expected)
  }

  /** 0 for an unknown key, unless `adds`. */
  symbolOf(key: Span, adds: bool): i32 {
    // Keys whose hashes collide are filed under the same hash with a rising high half.
    let slot = pair(0, hashOf(key))
    let symbol = this.symbols.get(slot)
    while (symbol != 0 && !equal(this.keys.at(symbol - 1), key)) symbol = this.symbols.get((slot += pair(1, 0)))
    if (symbol != 0 || !adds) return symbol
    this.keys.push(key)
    this.symbols.set(slot, this.keys.length)
    return this.keys.length
  }
}

export function findCrowded(sequences: List<Sequence>, tier: Tier): void {
  const dictionary = new Dictionary(sequences.length)
  const automaton = new Automaton()
  for (let index = 0; index < sequences.length; index++) {
    const sequence = sequences.at(index)
    let state = automaton.root
    for (let line = 0; line < sequence.length; line++)
      state = automaton.extend(state, dictionary.symbolOf(lastingKeyOf(sequence.lines.at(line).text, tier), true))
    sequence.matchesByTier.set(tier, automaton.accept(state, sequence.length))
  }
  automaton.link()
  let state = automaton.root
  for (const pass = new Pass(false); pass.next();)
    state = windowIsSkipped ? automaton.root : scanWindow(automaton, state, dictionary, tier)
  automaton.shareMatches()
}

function scanWindow(automaton: Automaton, from: State, dictionary: Dictionary, tier: Tier): State {
  let state = from
  for (let index = 0; index < windowLineCount; index++) {
    const symbol = dictionary.symbolOf(keyOf(windowLine(index), tier), false)
    state = symbol == 0 ? automaton.root : automaton.step(state, symbol)
    const ending = state.ending
    if (ending != null) ending.matches!.recordEndingAt(windowFirstLine + index)
  }
  return state
}
