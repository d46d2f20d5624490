// Finds where the patch's sequences of lines stand in the file. The plain way would be to compare each of them, at
// each tier, at each line. Instead the sieve finds the places of one telling line of each, and only those are compared.
// Sequences for which even that would cost more than a pass over the file go to an automaton.

import { equal } from '../base/compare'
import { List, sortedBy } from '../base/list'
import { Span } from '../base/span'
import { lineCount, lineText, prefetch } from '../file'
import { Line } from '../model'
import { Tier } from '../protocol'
import { findCrowded } from './crowded'
import { findFragments } from './fragments'
import { areEqualAt, LOOSEST } from './keys'
import { Matches } from './matches'
import { choosePivots, Sequence } from './sequence'
import { Sieve } from './sieve'

/** Fetching a place of the file costs about as much as comparing this many lines. */
const FETCH_COST = 16

/** Each sequence may be compared at this many places, besides what the file's size allows all of them. */
const FREE_PLACES = 4

function costPerPlace(sequence: Sequence): i64 {
  return i64(sequence.length) + FETCH_COST
}

function extraCost(sequence: Sequence): i64 {
  return (sequence.occurrences!.count - FREE_PLACES) * costPerPlace(sequence)
}

@unmanaged
export class Finder {
  private sequences: List<Sequence> = new List<Sequence>()
  private anchors: List<Sequence> = new List<Sequence>()
  private crowded: List<Sequence> = new List<Sequence>()
  private totalLines: i32 = 0
  private nowhere: Matches = new Matches(1)

  add(lines: List<Line>, length: i32): Sequence {
    const sequence = new Sequence(lines, length)
    sequence.matchesByTier.reserve(LOOSEST + 1)
    for (let tier = 0; tier <= LOOSEST; tier++) sequence.matchesByTier.push(null)
    this.sequences.push(sequence)
    this.totalLines += length
    return sequence
  }

  addAnchor(anchor: Line): Sequence {
    const lines = new List<Line>()
    lines.push(anchor)
    this.anchors.push(this.add(lines, 1))
    return this.anchors.last()
  }

  /** The first pass over the file. Call it once all sequences are added. */
  scanFile(): void {
    const sequences = this.sequences
    choosePivots(sequences, this.totalLines)
    const sieve = new Sieve(sequences.length)
    for (let index = 0; index < sequences.length; index++) {
      const sequence = sequences.at(index)
      sequence.occurrences = sieve.watch(sequence.lines.at(sequence.pivot).text)
    }
    sieve.run()
    this.setCrowdedAside()
  }

  private setCrowdedAside(): void {
    let costly = new List<Sequence>()
    for (let index = 0; index < this.sequences.length; index++)
      if (extraCost(this.sequences.at(index)) > 0) costly.push(this.sequences.at(index))
    costly = sortedBy<Sequence>(costly, extraCost)
    let budget = i64(lineCount)
    for (let index = 0; index < costly.length; index++) {
      const sequence = costly.at(index)
      budget -= extraCost(sequence)
      sequence.isCrowded = budget < 0 || !sequence.occurrences!.areAllListed
      if (sequence.isCrowded) this.crowded.push(sequence)
    }
  }

  matches(sequence: Sequence, tier: Tier): Matches {
    if (sequence.matchesByTier.at(tier) == null) {
      if (sequence.isCrowded) findCrowded(this.crowded, tier)
      else this.compareAtPivots(sequence)
    }
    return sequence.matchesByTier.at(tier)!
  }

  /** Fills in all tiers at once. A tier that adds no match shares the matches of the one before it. */
  private compareAtPivots(sequence: Sequence): void {
    const pivots = sequence.occurrences!.lines
    const tiers = new List<i32>()
    let tiersFound = 0
    for (let index = 0; index < pivots.length; index++) {
      tiers.push(strictestTierAt(sequence, pivots.at(index) - sequence.pivot))
      tiersFound |= 1 << tiers.last()
    }
    let matches = this.nowhere
    for (let tier = 0; tier <= LOOSEST; tier++) {
      if ((tiersFound >> tier) & 1) {
        matches = new Matches(sequence.length)
        for (let index = 0; index < pivots.length; index++)
          if (tiers.at(index) <= tier) matches.recordEndingAt(pivots.at(index) - sequence.pivot + sequence.length - 1)
      }
      sequence.matchesByTier.set(tier, matches)
    }
  }

  /** The lines that hold an anchor as a part. The first call finds them for all anchors. */
  linesHolding(anchor: Sequence): Matches {
    if (anchor.holders == null) {
      const fragments = new List<Span>()
      for (let index = 0; index < this.anchors.length; index++) fragments.push(this.anchors.at(index).lines.at(0).text)
      const holders = findFragments(fragments)
      for (let index = 0; index < holders.length; index++) this.anchors.at(index).holders = holders.at(index)
    }
    return anchor.holders!
  }
}

/** Beyond the loosest tier if the sequence does not stand at `start`. */
function strictestTierAt(sequence: Sequence, start: i32): i32 {
  if (start < 0 || start + sequence.length > lineCount) return LOOSEST + 1
  let tier: i32 = Tier.Exact
  prefetch(start, start + sequence.length)
  for (let index = 0; index < sequence.length && tier <= LOOSEST; index++) {
    const fileLine = lineText(start + index)
    const patchLine = sequence.lines.at(index).text
    if (equal(patchLine, fileLine)) continue
    while (tier <= LOOSEST && !areEqualAt(patchLine, fileLine, tier)) tier++
  }
  return tier
}
