// Finds where the patch's sequences of lines stand in the file. The plain way would be to compare each of them, at
// each tier, at each line. Instead one automaton per tier finds them all at once, only in the regions that the sieve
// let through, and only when that tier is first asked for.

import { List } from '../base/list'
import { equal, hashOf, Span } from '../base/span'
import { pair, Table } from '../base/table'
import { seek } from '../file'
import { windowFirstLine, windowIsSkipped, windowLine, windowLineCount } from '../file/window'
import { Line } from '../model'
import { Tier } from '../protocol'
import { Automaton } from './automaton'
import { findFragments } from './fragments'
import { keyOf, lastingKeyOf, LOOSEST } from './keys'
import { Matches } from './matches'
import { Alphabet, Sieve } from './sieve'

/** A hunk's first `length` old lines, or one anchor. */
@unmanaged
export class Sequence {
  constructor(
    public lines: List<Line>,
    public length: i32,
    public index: i32,
  ) {}
}

/** Numbers distinct keys from 1. Unlike the sieve's alphabet it compares the text. */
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

@unmanaged
export class Finder {
  sieve: Sieve
  private sequences: List<Sequence> = new List<Sequence>()
  private anchors: List<Sequence> = new List<Sequence>()
  private matchesByTier: List<List<Matches> | null> = new List<List<Matches> | null>()
  private fragmentMatches: Table | null = null

  constructor(private expectedLines: i32) {
    this.sieve = new Sieve(new Alphabet(expectedLines))
    for (let tier = 0; tier <= LOOSEST; tier++) this.matchesByTier.push(null)
  }

  /** Add every sequence before the sieve runs. */
  add(lines: List<Line>, length: i32): Sequence {
    this.sequences.push(new Sequence(lines, length, this.sequences.length))
    this.sieve.add(lines, length)
    return this.sequences.last()
  }

  addAnchor(anchor: Line): Sequence {
    const lines = new List<Line>()
    lines.push(anchor)
    this.anchors.push(this.add(lines, 1))
    return this.anchors.last()
  }

  matches(sequence: Sequence, tier: Tier): Matches {
    if (this.matchesByTier.at(tier) == null) this.matchesByTier.set(tier, this.scan(tier))
    return this.matchesByTier.at(tier)!.at(sequence.index)
  }

  /** The lines that hold an anchor as a part. The first call finds them for all anchors. */
  linesHolding(anchor: Sequence): Matches {
    if (this.fragmentMatches == null) {
      const fragments = new List<Span>()
      for (let index = 0; index < this.anchors.length; index++) fragments.push(this.anchors.at(index).lines.at(0).text)
      const matches = findFragments(fragments)
      this.fragmentMatches = new Table(matches.length)
      for (let index = 0; index < matches.length; index++)
        this.fragmentMatches!.set(this.anchors.at(index).index, changetype<i32>(matches.at(index)))
    }
    return changetype<Matches>(this.fragmentMatches!.get(anchor.index))
  }

  private scan(tier: Tier): List<Matches> {
    const dictionary = new Dictionary(this.expectedLines)
    const automaton = new Automaton()
    const matches = new List<Matches>()
    for (let index = 0; index < this.sequences.length; index++) {
      const sequence = this.sequences.at(index)
      let state = automaton.root
      for (let line = 0; line < sequence.length; line++)
        state = automaton.extend(state, dictionary.symbolOf(lastingKeyOf(sequence.lines.at(line).text, tier), true))
      matches.push(automaton.accept(state, sequence.length))
    }
    automaton.link()
    for (let region = 0; region < this.sieve.regionStarts.length; region++) {
      scanRegion(automaton, dictionary, tier, this.sieve.regionStarts.at(region), this.sieve.regionEnds.at(region))
    }
    automaton.shareMatches()
    return matches
  }
}

function scanRegion(automaton: Automaton, dictionary: Dictionary, tier: Tier, start: i32, end: i32): void {
  let state = automaton.root
  for (let line = start; line < end;) {
    seek(line, end)
    for (const stop = min(end, windowFirstLine + windowLineCount); line < stop; line++) {
      const symbol = windowIsSkipped ? 0 : dictionary.symbolOf(keyOf(windowLine(line - windowFirstLine), tier), false)
      state = symbol == 0 ? automaton.root : automaton.step(state, symbol)
      const ending = state.ending
      if (ending != null) ending.matches!.recordEndingAt(line)
    }
  }
}
