// Finds sequences that have no rare line, as in a file of equal lines. Checking each possible place
// would be quadratic there, so one automaton finds them all in a pass over the file, for one tier.

import { List } from '../base/list'
import { lengthOf } from '../base/span'
import { Pass } from '../file'
import { window, windowLine } from '../file/window'
import { Tier } from '../protocol'
import { Automaton, State } from './automaton'
import { SymbolTable } from './symbol-table'
import { keyOf, lastingKeyOf, longestEqual } from './keys'
import { Sequence } from './sequence'

export function findByAutomaton(sequences: List<Sequence>, tier: Tier): void {
  const symbols = new SymbolTable(sequences.length)
  const automaton = new Automaton()
  let longest = 0
  for (let index = 0; index < sequences.length; index++) {
    const sequence = sequences.at(index)
    let state = automaton.root
    for (let line = 0; line < sequence.length; line++) {
      const text = sequence.lines.at(line).text
      longest = max(longest, lengthOf(text))
      state = automaton.extend(state, symbols.add(lastingKeyOf(text, tier)))
    }
    sequence.matchesByLooseness.set(tier, automaton.accept(state, sequence.length))
  }
  automaton.link()
  let state = automaton.root
  for (const pass = new Pass(longestEqual(longest)); pass.next();)
    state = window.isSkipped ? automaton.root : scanWindow(automaton, state, symbols, tier)
  automaton.shareMatches()
}

function scanWindow(automaton: Automaton, from: State, symbols: SymbolTable, tier: Tier): State {
  let state = from
  for (let index = 0; index < window.lineCount; index++) {
    const symbol = symbols.get(keyOf(windowLine(index), tier))
    state = symbol == 0 ? automaton.root : automaton.step(state, symbol)
    const ending = state.ending
    if (ending != null) ending.matches!.recordEndingAt(window.firstLine + index)
  }
  return state
}
