// The ways to read a hunk, strictest first: each variant at each tier, and last its lines across
// blank lines.

import { List } from '../base/list'
import { ACROSS_BLANKS } from '../match/finder'
import { LOOSEST } from '../match/keys'
import { Matches } from '../match/matches'
import { NOWHERE, Place, Problem } from '../model'
import { LineKind, Tier } from '../protocol'
import { placeAcrossBlanks } from './blank-lines'
import { Query, Variant } from './query'
import { Candidates, Scope } from './scope'

@unmanaged
class Attempt {
  constructor(
    public variant: Variant,
    /** A tier, or ACROSS_BLANKS. */
    public looseness: i32,
  ) {}

  /** For a match across blank lines, the hunk gets the blank lines that the file has. */
  placeAt(line: i32): Place {
    const hunk = this.variant.sought
    const oldLines = this.variant.oldLines
    if (this.looseness == ACROSS_BLANKS) return placeAcrossBlanks(hunk, line)
    return new Place(hunk, line, oldLines != null ? oldLines.length : 0, this.looseness)
  }
}

/** An attempt that matches, with its candidates. `line` is the candidate that is taken. */
@unmanaged
export class Reading extends Attempt {
  /** A number or an end of the file names this place, so no other is a candidate. */
  isPinned: bool = false
  place: Place = changetype<Place>(0)
  /** Set if a range has no end from this start. `place` is then only that of the start. */
  rangeProblem: Problem | null = null

  constructor(
    attempt: Attempt,
    public candidates: Candidates,
    public line: i32,
  ) {
    super(attempt.variant, attempt.looseness)
    this.place = attempt.placeAt(line)
  }

  pinned(): Reading {
    this.isPinned = true
    return this
  }
}

@unmanaged
export class Readings {
  private attempts: List<Attempt> = new List<Attempt>()

  constructor(private query: Query) {
    this.attempts.reserve(query.variants.length * (LOOSEST + 1) + 1)
    for (let index = 0; index < query.variants.length; index++)
      for (let tier: i32 = Tier.Exact; tier <= LOOSEST; tier++)
        this.attempts.push(new Attempt(query.variants.at(index), tier))
    // A hunk that changes only blank lines must have them right.
    const hunk = query.hunk
    const mayForgiveBlanks =
      !hunk.changesLines || hunk.hasText(LineKind.Added) || hunk.hasText(LineKind.Removed)
    if (query.addition == null && query.withoutSpacers != null && mayForgiveBlanks)
      this.attempts.push(new Attempt(query.withoutSpacers!, ACROSS_BLANKS))
  }

  private candidatesOf(attempt: Attempt, scope: Scope | null, floor: i32): Candidates {
    const matches = this.query.finder.matches(attempt.variant.oldLines!, attempt.looseness)
    return new Candidates(matches, scope, floor, this.query.overhang)
  }

  /** The first match that starts from `from` up to `to`. */
  first(
    from: i32,
    to: i32 = i32.MAX_VALUE,
    scope: Scope | null = null,
    floor: i32 = 0,
  ): Reading | null {
    for (let index = 0; index < this.attempts.length; index++) {
      const candidates = this.candidatesOf(this.attempts.at(index), scope, floor)
      const line = candidates.firstFrom(from)
      if (line != NOWHERE && line <= to)
        return new Reading(this.attempts.at(index), candidates, line)
    }
    return null
  }

  /**
   * The last match that starts at or before `to`, provided that it reaches the line before `end`.
   */
  last(to: i32, end: i32, scope: Scope | null = null, floor: i32 = 0): Reading | null {
    for (let index = 0; index < this.attempts.length; index++) {
      const candidates = this.candidatesOf(this.attempts.at(index), scope, floor).countingAll()
      const line = candidates.lastUpTo(to)
      const reading =
        line != NOWHERE ? new Reading(this.attempts.at(index), candidates, line) : null
      if (reading != null && reading.place.end >= end) return reading
    }
    return null
  }

  /** The reading that puts a hunk of only `+` lines before `line`. */
  addition(line: i32, candidates: Candidates = new Candidates(Matches.none())): Reading {
    return new Reading(new Attempt(this.query.addition!, Tier.Exact), candidates, line)
  }
}
