// Finds where the patch's sequences of lines stand in the file. The plain way would be to compare each of them, at
// each tier, at each line. Instead the sieve finds the places of one telling line of each, and only those are compared.
// Sequences for which even that would cost more than a pass over the file go to an automaton.

import { List, sortedBy } from '../base/list'
import { trimEnd } from '../base/space'
import { dropLast, lastByte, Span } from '../base/span'
import { isOneOf } from '../base/words'
import { file } from '../file'
import { Line } from '../model'
import { Tier } from '../protocol'
import { findAcrossBlanks } from './across-blanks'
import { findCrowded } from './crowded'
import { Dictionary } from './dictionary'
import { Fragments } from './fragments'
import { LOOSEST } from './keys'
import { Matches } from './matches'
import { choosePivots, Sequence, strictestTierAt } from './sequence'
import { Sieve } from './sieve'
import { Texts } from './texts'

/** A match's looseness is its tier, or this: at any tier, and whatever blank lines there are. */
export const ACROSS_BLANKS = LOOSEST + 1

/** Fetching a place of the file costs about as much as comparing this many lines. */
const FETCH_COST = 16

/** Each sequence may be compared at this many places, besides what the file's size allows all of them. */
const FREE_PLACES = 4

/** Searches across blank lines may compare this many lines in all, and one more for each line of the file. */
const SPARE_COMPARISONS = 10_000_000

function costPerPlace(sequence: Sequence): i64 {
  return i64(sequence.length) + FETCH_COST
}

function extraCost(sequence: Sequence): i64 {
  return (sequence.occurrences!.count - FREE_PLACES) * costPerPlace(sequence)
}

@unmanaged
export class Anchor {
  /** The lines that hold it as a part, once `findHolders` has run. */
  holders: Matches | null = null
  /** Those that hold it without its closing `:`, `{` or `(`, up to the end of a word. */
  nameHolders: Matches | null = null

  constructor(public whole: Sequence) {}
}

@unmanaged
export class Finder {
  totalLines: i32 = 0
  private sequences: List<Sequence> = new List<Sequence>()
  private anchors: List<Anchor> = new List<Anchor>()
  private anchorTexts: Dictionary = new Dictionary(0)
  private crowded: List<Sequence> = new List<Sequence>()
  private comparisonsAcrossBlanks: i64 = 0
  private loosestKnown: i32 = Tier.Exact
  private nowhere: Matches = new Matches(1)

  add(lines: List<Line>, length: i32): Sequence {
    const sequence = new Sequence(lines, length)
    sequence.matchesByLooseness.reserve(ACROSS_BLANKS + 1)
    for (let looseness = 0; looseness <= ACROSS_BLANKS; looseness++) sequence.matchesByLooseness.push(null)
    this.sequences.push(sequence)
    this.totalLines += length
    return sequence
  }

  /** Equal anchors are one. */
  addAnchor(line: Line): Anchor {
    const index = this.anchorTexts.symbolOf(line.text, true) - 1
    if (index == this.anchors.length) {
      const lines = new List<Line>()
      lines.push(line)
      this.anchors.push(new Anchor(this.add(lines, 1)))
    }
    return this.anchors.at(index)
  }

  /** The first pass over the file. Call it once all sequences are added. */
  scanFile(texts: Texts): void {
    choosePivots(this.sequences, this.totalLines)
    this.sift(texts)
  }

  /** Only the first pass is quick, and seeks the texts too. */
  private sift(texts: Texts | null): void {
    const sequences = this.sequences
    const sieve = new Sieve(sequences.length, texts != null)
    for (let index = 0; index < sequences.length; index++) {
      const sequence = sequences.at(index)
      sequence.occurrences = sieve.watch(sequence.lines.at(sequence.pivot).text)
    }
    sieve.run(texts)
    this.loosestKnown = sieve.knowsAllTiers ? ACROSS_BLANKS : Tier.Space
    this.setCrowdedAside()
  }

  private setCrowdedAside(): void {
    this.crowded.length = 0
    let costly = new List<Sequence>()
    for (let index = 0; index < this.sequences.length; index++)
      if (extraCost(this.sequences.at(index)) > 0) costly.push(this.sequences.at(index))
    costly = sortedBy<Sequence>(costly, extraCost)
    let budget = i64(file.lineCount)
    for (let index = 0; index < costly.length; index++) {
      const sequence = costly.at(index)
      budget -= extraCost(sequence)
      sequence.isCrowded = budget < 0 || !sequence.occurrences!.areAllListed
      if (sequence.isCrowded) this.crowded.push(sequence)
    }
  }

  matches(sequence: Sequence, looseness: i32): Matches {
    if (sequence.matchesByLooseness.at(looseness) == null) {
      if (looseness > this.loosestKnown) this.sift(null)
      if (looseness == ACROSS_BLANKS) sequence.matchesByLooseness.set(looseness, this.compareAcrossBlanks(sequence))
      else if (sequence.isCrowded) findCrowded(this.crowded, looseness)
      else this.compareAtPivots(sequence)
    }
    return sequence.matchesByLooseness.at(looseness)!
  }

  /** In a large file, a sequence that has no rare line is forgiven nothing. */
  private compareAcrossBlanks(sequence: Sequence): Matches {
    const spent = this.comparisonsAcrossBlanks + max(extraCost(sequence), 0)
    if (!sequence.occurrences!.areAllListed || spent > SPARE_COMPARISONS + file.lineCount) return this.nowhere
    this.comparisonsAcrossBlanks = spent
    return findAcrossBlanks(sequence)
  }

  /** Fills in all known tiers at once. A tier that adds no match shares the matches of the one before it. */
  private compareAtPivots(sequence: Sequence): void {
    const pivots = sequence.occurrences!.lines
    const tiers = new List<i32>()
    let tiersFound = 0
    for (let index = 0; index < pivots.length; index++) {
      tiers.push(strictestTierAt(sequence.lines, sequence.length, pivots.at(index) - sequence.pivot))
      tiersFound |= 1 << tiers.last()
    }
    let matches = this.nowhere
    for (let tier = 0; tier <= min(this.loosestKnown, LOOSEST); tier++) {
      if ((tiersFound >> tier) & 1) {
        matches = new Matches(sequence.length)
        for (let index = 0; index < pivots.length; index++)
          if (tiers.at(index) <= tier) matches.recordStartingAt(pivots.at(index) - sequence.pivot)
      }
      sequence.matchesByLooseness.set(tier, matches)
    }
  }

  /** The first call finds them for all anchors. */
  findHolders(): void {
    if (this.anchors.at(0).holders != null) return
    const fragments = new Fragments()
    for (let index = 0; index < this.anchors.length; index++) {
      const anchor = this.anchors.at(index)
      const text = anchor.whole.lines.at(0).text
      anchor.holders = fragments.add(text, false)
      anchor.nameHolders = fragments.add(withoutOpeners(text), true)
    }
    fragments.find()
  }
}

/** `class Cart:` names `class Cart(Base):` too. */
function withoutOpeners(anchor: Span): Span {
  let rest = trimEnd(anchor)
  while (isOneOf(lastByte(rest), ':{(')) rest = trimEnd(dropLast(rest, 1))
  return rest
}
