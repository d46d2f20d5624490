// The one pass that touches every line. It runs all the patch's sequences over the hashes of the lines' sketches,
// which yields the few regions where something can match at any tier. Hashes may collide: the finder checks.

import { List } from '../base/list'
import { trim } from '../base/space'
import { hashOf, Span } from '../base/span'
import { Table } from '../base/table'
import { Pass } from '../file'
import { windowFirstLine, windowIsAscii, windowIsSkipped, windowLine, windowLineCount } from '../file/window'
import { Line } from '../model'
import { Automaton, State } from './automaton'
import { sketchOf } from './keys'

/** Regions this close become one, which bounds their number. */
const MERGE_GAP_LINES = 8

/** Numbers the patch's distinct sketches from 1, and counts the file's lines that have each. */
@unmanaged
export class Alphabet {
  counts: List<i32> = new List<i32>()
  /** Symbols from this one on were added after the count. */
  countedSymbols: i32 = 0
  private symbols: Table

  constructor(expected: i32) {
    // Most lines of a file are in no hunk, and a sparse table says so at the first probe.
    this.symbols = new Table(expected * 4)
    this.counts.push(0)
  }

  add(line: Span): i32 {
    const hash = hashOf(sketchOf(line))
    let symbol = this.symbols.get(hash)
    if (symbol == 0) {
      symbol = this.counts.length
      this.symbols.set(hash, symbol)
      this.counts.push(0)
    }
    return symbol
  }

  /** 0 for a line that is not in the patch. */
  @inline ofWindowLine(index: i32): i32 {
    const line = windowLine(index)
    return this.symbols.get(hashOf(windowIsAscii ? trim(line) : sketchOf(line)))
  }
}

@unmanaged
export class Sieve {
  regionStarts: List<i32> = new List<i32>()
  regionEnds: List<i32> = new List<i32>()
  private automaton: Automaton = new Automaton()

  constructor(public alphabet: Alphabet) {}

  add(lines: List<Line>, length: i32): void {
    let state = this.automaton.root
    for (let index = 0; index < length; index++) state = this.automaton.extend(state, this.alphabet.add(lines.at(index).text))
    state.ending = state
  }

  run(): void {
    this.automaton.link()
    this.alphabet.countedSymbols = this.alphabet.counts.length
    let state = this.automaton.root
    for (const pass = new Pass(false); pass.next();) state = windowIsSkipped ? this.automaton.root : this.scanWindow(state)
  }

  private scanWindow(from: State): State {
    const alphabet = this.alphabet
    const automaton = this.automaton
    const counts = alphabet.counts
    let state = from
    for (let index = 0; index < windowLineCount; index++) {
      const symbol = alphabet.ofWindowLine(index)
      if (symbol == 0) {
        state = automaton.root
        continue
      }
      counts.set(symbol, counts.at(symbol) + 1)
      state = automaton.step(state, symbol)
      const ending = state.ending
      if (ending != null) this.addRegion(windowFirstLine + index + 1 - ending.depth, windowFirstLine + index + 1)
    }
    return state
  }

  private addRegion(from: i32, end: i32): void {
    let start = from
    while (this.regionEnds.length > 0 && this.regionEnds.last() + MERGE_GAP_LINES >= start) {
      start = min(start, this.regionStarts.last())
      this.regionStarts.length--
      this.regionEnds.length--
    }
    this.regionStarts.push(start)
    this.regionEnds.push(end)
  }
}
