// An Aho-Corasick automaton: it finds every occurrence of many sequences in one pass, in time
// linear in the input however repetitive that is. Its symbols are positive integers, here for lines
// or for the characters of a line.

import { List } from '../base/list'
import { pair, HashTable } from '../base/hash-table'
import { Matches } from './matches'

@unmanaged
export class State {
  /** Most states have one child, which is found without the table. */
  firstSymbol: i32 = 0
  firstChild: State | null = null
  nextSibling: State | null = null
  /** The state of the longest proper suffix that also starts a sequence. */
  fallback: State | null = null
  /** The state of the longest sequence that ends here, if any does. */
  ending: State | null = null
  matches: Matches | null = null
  hasManyChildren: bool = false

  constructor(
    public symbol: i32,
    public depth: i32,
  ) {}
}

@unmanaged
export class Automaton {
  root: State = new State(0, 0)
  private branches: HashTable = new HashTable(0)
  private endings: List<State> = new List<State>()

  @inline private child(state: State, symbol: i32): State | null {
    if (state.firstSymbol == symbol) return state.firstChild
    return state.hasManyChildren
      ? changetype<State | null>(this.branches.get(pair(changetype<u32>(state), symbol)))
      : null
  }

  /** Adds one symbol to the sequence that led to `state`. */
  extend(state: State, symbol: i32): State {
    const known = this.child(state, symbol)
    if (known != null) return known
    const child = new State(symbol, state.depth + 1)
    const first = state.firstChild
    if (first == null) {
      state.firstSymbol = symbol
      state.firstChild = child
    } else {
      child.nextSibling = first.nextSibling
      first.nextSibling = child
      state.hasManyChildren = true
      this.branches.set(pair(changetype<u32>(state), symbol), changetype<i32>(child))
    }
    return child
  }

  /** Ends a sequence that spans `lines` lines. Equal sequences share their matches. */
  accept(state: State, lines: i32): Matches {
    if (state.ending == null) {
      state.ending = state
      state.matches = new Matches(lines)
      this.endings.push(state)
    }
    return state.matches!
  }

  /** Call once, between the last `accept` and the first `step`. */
  link(): void {
    const queue = new List<State>()
    queue.push(this.root)
    for (let index = 0; index < queue.length; index++) {
      const parent = queue.at(index)
      let child = parent.firstChild
      while (child != null) {
        const fallback = parent == this.root ? parent : this.step(parent.fallback!, child.symbol)
        child.fallback = fallback
        if (child.ending == null) child.ending = fallback.ending
        queue.push(child)
        child = child.nextSibling
      }
    }
  }

  step(from: State, symbol: i32): State {
    let state = from
    let next = this.child(state, symbol)
    while (next == null && state != this.root) {
      state = state.fallback!
      next = this.child(state, symbol)
    }
    return next == null ? state : next
  }

  /**
   * A scan records only the longest sequence that ends at each line. Shorter sequences that end
   * there too are suffixes of it, so this gives each suffix the longer one's matches, once the scan
   * is over.
   */
  shareMatches(): void {
    for (let index = 0; index < this.endings.length; index++) {
      const longer = this.endings.at(index)
      let state = longer.fallback!.ending
      while (state != null) {
        state.matches!.include(longer.matches!)
        state = state.fallback!.ending
      }
    }
  }
}
