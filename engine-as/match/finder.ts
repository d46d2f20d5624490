// Finds where the patch's sequences of lines stand in the file. The plain way would be to compare
// each of them, at each tier, at each line. Instead the sieve finds the places of one telling line
// of each, and only those are compared.

import { isOneOf } from '../base/ascii'
import { List } from '../base/list'
import { trimEnd } from '../base/space'
import { dropLast, lastByte, Span } from '../base/span'
import { file } from '../file'
import { Line } from '../model'
import { Tier } from '../protocol'
import { findAcrossBlanks } from './across-blanks'
import { Comparer, extraCost } from './comparer'
import { SymbolTable } from './symbol-table'
import { Fragments } from './fragments'
import { LOOSEST } from './keys'
import { Matches } from './matches'
import { choosePivots, Sequence } from './sequence'
import { Sieve } from './sieve'
import { TextFinder } from './text-finder'

/**
 * A match's looseness is its tier, or this value: the lines match at some tier, once blank lines
 * are ignored.
 */
export const ACROSS_BLANKS = LOOSEST + 1

/**
 * Searches across blank lines may compare this many lines in all, and one more for each line of the
 * file.
 */
const SPARE_COMPARISONS = 10_000_000

@unmanaged
export class Anchor {
  /** The lines that contain the anchor's text, once `findContainingLines` has run. */
  containingLines: Matches | null = null
  /** The lines that contain that text less its final `:`, `{` or `(`, up to the end of a word. */
  linesContainingName: Matches | null = null

  constructor(public whole: Sequence) {}
}

@unmanaged
export class Finder {
  totalLines: i32 = 0
  private sequences: List<Sequence> = new List<Sequence>()
  private anchors: List<Anchor> = new List<Anchor>()
  private anchorTexts: SymbolTable = new SymbolTable(0)
  private comparer: Comparer = new Comparer(this.sequences)
  private comparisonsAcrossBlanks: i64 = 0

  add(lines: List<Line>, length: i32): Sequence {
    const sequence = new Sequence(lines, length)
    sequence.matchesByLooseness.reserve(ACROSS_BLANKS + 1)
    for (let looseness = 0; looseness <= ACROSS_BLANKS; looseness++)
      sequence.matchesByLooseness.push(null)
    this.sequences.push(sequence)
    this.totalLines += length
    return sequence
  }

  /** Anchors with the same text share one object, and so one search. */
  addAnchor(line: Line): Anchor {
    const index = this.anchorTexts.add(line.text) - 1
    if (index == this.anchors.length) {
      const lines = new List<Line>()
      lines.push(line)
      this.anchors.push(new Anchor(this.add(lines, 1)))
    }
    return this.anchors.at(index)
  }

  /** The first pass over the file. Call it once all sequences are added. */
  scanFile(textFinder: TextFinder): void {
    choosePivots(this.sequences, this.totalLines)
    this.runSieve(textFinder)
  }

  /**
   * Runs the sieve. The first run has `textFinder` and is the quick kind. A second is needed only
   * for tiers that the first left out.
   */
  private runSieve(textFinder: TextFinder | null): void {
    const sequences = this.sequences
    const sieve = new Sieve(sequences.length, textFinder != null)
    for (let index = 0; index < sequences.length; index++) {
      const sequence = sequences.at(index)
      sequence.occurrences = sieve.watch(sequence.lines.at(sequence.pivot).text)
    }
    sieve.run(textFinder)
    this.comparer.loosestKnown = sieve.knowsAllTiers ? ACROSS_BLANKS : Tier.Space
  }

  matches(sequence: Sequence, looseness: i32): Matches {
    const known = sequence.matchesByLooseness.at(looseness)
    if (known != null) return known
    if (looseness > this.comparer.loosestKnown) this.runSieve(null)
    if (looseness < ACROSS_BLANKS) return this.comparer.matches(sequence, looseness)
    sequence.matchesByLooseness.set(looseness, this.compareAcrossBlanks(sequence))
    return sequence.matchesByLooseness.at(looseness)!
  }

  /**
   * In a large file, a sequence without a rare line gets no such matches, since they would cost too
   * much.
   */
  private compareAcrossBlanks(sequence: Sequence): Matches {
    const spent = this.comparisonsAcrossBlanks + extraCost(sequence)
    if (!sequence.occurrences!.areAllListed || spent > SPARE_COMPARISONS + file.lineCount)
      return this.comparer.nowhere
    this.comparisonsAcrossBlanks = spent
    return findAcrossBlanks(sequence)
  }

  /** Finds the lines that contain an anchor as a part. The first call does so for all anchors. */
  findContainingLines(): void {
    if (this.anchors.at(0).containingLines != null) return
    const fragments = new Fragments()
    for (let index = 0; index < this.anchors.length; index++) {
      const anchor = this.anchors.at(index)
      const text = anchor.whole.lines.at(0).text
      anchor.containingLines = fragments.add(text, false)
      anchor.linesContainingName = fragments.add(withoutOpeners(text), true)
    }
    fragments.find()
  }
}

/** Drops a final `:`, `{` or `(`, so that `class Cart:` also names `class Cart(Base):`. */
function withoutOpeners(anchor: Span): Span {
  let rest = trimEnd(anchor)
  while (isOneOf(lastByte(rest), ':{(')) rest = trimEnd(dropLast(rest, 1))
  return rest
}
