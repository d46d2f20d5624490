// Finds where the patch's sequences of lines stand in the file. The plain way would be to compare
// each of them, at each tier, at each line. Instead the sieve finds the places of one telling line
// of each, and only those are compared.

import { List } from '../base/list'
import { trimEnd } from '../base/space'
import { dropLast, lastByte, Span } from '../base/span'
import { isOneOf } from '../base/words'
import { file } from '../file'
import { Line } from '../model'
import { Tier } from '../protocol'
import { findAcrossBlanks } from './across-blanks'
import { Comparer, extraCost } from './comparer'
import { Dictionary } from './dictionary'
import { Fragments } from './fragments'
import { LOOSEST } from './keys'
import { Matches } from './matches'
import { choosePivots, Sequence } from './sequence'
import { Sieve } from './sieve'
import { Texts } from './texts'

/** A match's looseness is its tier, or this: at any tier, and whatever blank lines there are. */
export const ACROSS_BLANKS = LOOSEST + 1

/**
 * Searches across blank lines may compare this many lines in all, and one more for each line of the
 * file.
 */
const SPARE_COMPARISONS = 10_000_000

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
    this.comparer.loosestKnown = sieve.knowsAllTiers ? ACROSS_BLANKS : Tier.Space
  }

  matches(sequence: Sequence, looseness: i32): Matches {
    const known = sequence.matchesByLooseness.at(looseness)
    if (known != null) return known
    if (looseness > this.comparer.loosestKnown) this.sift(null)
    if (looseness < ACROSS_BLANKS) return this.comparer.matches(sequence, looseness)
    sequence.matchesByLooseness.set(looseness, this.compareAcrossBlanks(sequence))
    return sequence.matchesByLooseness.at(looseness)!
  }

  /** In a large file, a sequence that has no rare line is forgiven nothing. */
  private compareAcrossBlanks(sequence: Sequence): Matches {
    const spent = this.comparisonsAcrossBlanks + extraCost(sequence)
    if (!sequence.occurrences!.areAllListed || spent > SPARE_COMPARISONS + file.lineCount)
      return this.comparer.nowhere
    this.comparisonsAcrossBlanks = spent
    return findAcrossBlanks(sequence)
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
