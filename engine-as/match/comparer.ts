// Compares sequences with the file, at the places of their pivots, in the cheapest of three ways:
//
//   At once        A rare pivot has few places, and all are compared.
//   On demand      A pivot such as `}` has thousands, so only those that placing asks for are.
//   By automaton   Once comparing has cost as much as a pass over the file, one pass finds the rest.

import { lastAtMost, List } from '../base/list'
import { file } from '../file'
import { NOWHERE } from '../model'
import { Tier } from '../protocol'
import { findByAutomaton } from './repetitive'
import { LOOSEST } from './keys'
import { Matches } from './matches'
import { Sequence, strictestTierAt } from './sequence'

/** Fetching a place of the file costs about as much as comparing this many lines. */
const FETCH_COST = 16

/** A line of the automaton's pass costs about as much as comparing this many. */
const AUTOMATON_COST = 4

/**
 * Each sequence may be compared at this many places, besides what the file's size allows all of
 * them.
 */
const FREE_PLACES = 4

/**
 * A pivot with fewer places is compared at once, since placing would ask for about this many
 * anyway.
 */
const MIN_PLACES_ON_DEMAND = 16

function costPerPlace(sequence: Sequence): i64 {
  return i64(sequence.length) + FETCH_COST
}

export function extraCost(sequence: Sequence): i64 {
  return max(sequence.occurrences!.count - FREE_PLACES, 0) * costPerPlace(sequence)
}

function tierAtPivot(sequence: Sequence, index: i32): i32 {
  return strictestTierAt(
    sequence.lines,
    sequence.length,
    sequence.occurrences!.lines.at(index) - sequence.pivot,
  )
}

@unmanaged
class MatchesOnDemand extends Matches {
  constructor(
    public comparer: Comparer,
    public sequence: Sequence,
    public tier: i32,
  ) {
    super(sequence.length)
    this.seek = (matches: Matches, line: i32, direction: i32): i32 =>
      changetype<MatchesOnDemand>(matches).nearest(line, direction)
  }

  nearest(line: i32, direction: i32): i32 {
    const sequence = this.sequence
    const pivots = sequence.occurrences!.lines
    const pivot = min(line, file.lineCount) + sequence.pivot
    let index = direction > 0 ? lastAtMost(pivots, pivot - 1) + 1 : lastAtMost(pivots, pivot)
    for (; this.comparer.mayProbe(sequence, this.tier); index += direction) {
      if (index < 0 || index == pivots.length) return NOWHERE
      if (tierAtPivot(sequence, index) <= this.tier) return pivots.at(index) - sequence.pivot
    }
    const all = this.comparer.allMatches(sequence, this.tier)
    return direction > 0 ? all.firstFrom(line) : all.lastUpTo(line)
  }
}

@unmanaged
export class Comparer {
  /** The sieve's places hold the matches of every tier up to this one. */
  loosestKnown: i32 = Tier.Exact
  nowhere: Matches = Matches.none()
  private spent: i64 = 0

  constructor(private sequences: List<Sequence>) {}

  matches(sequence: Sequence, tier: i32): Matches {
    return this.mayProbe(sequence, tier)
      ? new MatchesOnDemand(this, sequence, tier)
      : this.allMatches(sequence, tier)
  }

  /**
   * Whether one more place may be compared on demand, which is then charged for. That ends once it
   * has cost half as much as comparing all places would.
   */
  mayProbe(sequence: Sequence, tier: i32): bool {
    const occurrences = sequence.occurrences!
    if (occurrences.count < MIN_PLACES_ON_DEMAND || sequence.matchesByLooseness.at(tier) != null)
      return false
    return (
      sequence.probes++ < occurrences.count >> 1 && this.affords(sequence, costPerPlace(sequence))
    )
  }

  private affords(sequence: Sequence, cost: i64): bool {
    const isOverBudget = this.spent + cost > i64(file.lineCount) * AUTOMATON_COST
    if (cost > 0 && (isOverBudget || !sequence.occurrences!.areAllListed)) return false
    this.spent += cost
    return true
  }

  allMatches(sequence: Sequence, tier: i32): Matches {
    if (sequence.matchesByLooseness.at(tier) == null) {
      if (this.affords(sequence, extraCost(sequence))) this.compareAtPivots(sequence)
      else findByAutomaton(this.costlyAt(tier), tier)
    }
    return sequence.matchesByLooseness.at(tier)!
  }

  private costlyAt(tier: i32): List<Sequence> {
    const costly = new List<Sequence>()
    for (let index = 0; index < this.sequences.length; index++) {
      const sequence = this.sequences.at(index)
      if (extraCost(sequence) > 0 && sequence.matchesByLooseness.at(tier) == null)
        costly.push(sequence)
    }
    return costly
  }

  /**
   * Compares every place, and fills in the matches of all known tiers. A tier that adds no match
   * shares the matches of the tier before it.
   */
  private compareAtPivots(sequence: Sequence): void {
    const pivots = sequence.occurrences!.lines
    const tiers = new List<i32>()
    let tiersFound = 0
    for (let index = 0; index < pivots.length; index++) {
      tiers.push(tierAtPivot(sequence, index))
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
}
