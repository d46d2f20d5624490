// One hunk's readings, strictest first: each wording at each tier, and last its lines across blank lines.

import { lineCount } from '../file'
import { textEnd } from '../file/outline'
import { ACROSS_BLANKS } from '../match/finder'
import { LOOSEST } from '../match/keys'
import { Matches } from '../match/matches'
import { NOWHERE } from '../model'
import { LineKind, Tier } from '../protocol'
import { placeAcrossBlanks } from './blank-lines'
import { countTexts, overhangOf, Query, Wording } from './query'
import { Candidates, Scope } from './scope'
import { Place, Refusal } from './verdict'

const TIERS = LOOSEST + 1

/** One way to read a hunk, and the first place that it gives. */
@unmanaged
export class Reading {
  /** A number or the file's end names this place, so no other is a candidate. */
  isPinned: bool = false
  place: Place

  constructor(
    public wording: Wording,
    /** A tier, or ACROSS_BLANKS. */
    public looseness: i32,
    public candidates: Candidates,
    public line: i32,
  ) {
    const oldLines = wording.oldLines
    this.place =
      looseness == ACROSS_BLANKS
        ? placeAcrossBlanks(wording.hunk, line)
        : new Place(wording.hunk, line, oldLines != null ? oldLines.length : 0, looseness)
  }

  pinned(): Reading {
    this.isPinned = true
    return this
  }
}

@unmanaged
export class Search {
  scope: Scope | null = null
  /** The earliest reading, unless there is a refusal. */
  reading: Reading | null = null
  refusal: Refusal | null = null
  /** The last candidate that the hunks after it leave. */
  latest: i32 = NOWHERE
  /** No other candidate is left. */
  isSettled: bool = false
  /** The line that its number names. */
  statedLine: i32 = NOWHERE
  /** In a unified diff, the one that its second number names. */
  statedNewLine: i32 = NOWHERE

  /** Where the hunk before it ends. */
  cursor: i32

  constructor(
    public query: Query,
    /** The hunk before it that has a place. */
    public previous: Search | null,
  ) {
    this.cursor = previous != null ? previous.reading!.place.end : 0
  }

  get locator(): Reading | null {
    const previous = this.previous
    return previous != null && !previous.query.hunk.changesLines ? previous.reading : null
  }

  /** Nothing before this line counts. */
  get floor(): i32 {
    const locator = this.locator
    const scope = this.scope
    return max(locator != null ? locator.place.line : 0, scope != null && scope.lines.length > 0 ? scope.lines.at(0) : 0)
  }

  candidatesAmong(matches: Matches): Candidates {
    return new Candidates(matches, this.scope, this.floor, overhangOf(this.query.hunk))
  }

  private get attempts(): i32 {
    return this.query.wordings.length * TIERS + i32(this.query.solid != null)
  }

  private wordingOf(attempt: i32): Wording {
    return attempt < this.query.wordings.length * TIERS ? this.query.wordings.at(attempt / TIERS) : this.query.solid!
  }

  private loosenessOf(attempt: i32): i32 {
    return attempt < this.query.wordings.length * TIERS ? attempt % TIERS : ACROSS_BLANKS
  }

  private matchesOf(attempt: i32): Matches {
    const looseness = this.loosenessOf(attempt)
    if (looseness == ACROSS_BLANKS && !this.mayForgiveBlanks) return new Matches(1)
    return this.query.finder.matches(this.wordingOf(attempt).oldLines!, looseness)
  }

  /** A hunk that changes only blank lines must have them right. */
  private get mayForgiveBlanks(): bool {
    const hunk = this.query.hunk
    const changesText = countTexts(hunk, LineKind.Added) + countTexts(hunk, LineKind.Removed) > 0
    return this.query.addition == null && (changesText || !hunk.changesLines)
  }

  private readingAt(attempt: i32, candidates: Candidates, line: i32): Reading {
    return new Reading(this.wordingOf(attempt), this.loosenessOf(attempt), candidates, line)
  }

  private firstReading(from: i32, scope: Scope | null, floor: i32): Reading | null {
    for (let attempt = 0; attempt < this.attempts; attempt++) {
      const candidates = new Candidates(this.matchesOf(attempt), scope, floor, overhangOf(this.query.hunk))
      const line = candidates.firstFrom(from)
      if (line != NOWHERE) return this.readingAt(attempt, candidates, line)
    }
    return null
  }

  from(line: i32): Reading | null {
    return this.firstReading(line, this.scope, this.floor)
  }

  /** Whatever the anchors and the locator say. */
  anywhereFrom(line: i32): Reading | null {
    return this.firstReading(line, null, 0)
  }

  at(line: i32): Reading | null {
    for (let attempt = 0; attempt < this.attempts; attempt++) {
      const matches = this.matchesOf(attempt)
      if (matches.has(line)) return this.readingAt(attempt, new Candidates(matches), line).pinned()
    }
    return null
  }

  /** The last lines of the file, blank lines at the very end aside. */
  atEnd(): Reading | null {
    for (let attempt = 0; attempt < this.attempts; attempt++) {
      const candidates = this.candidatesAmong(this.matchesOf(attempt)).countingAll()
      const line = candidates.lastUpTo(lineCount)
      const reading = line != NOWHERE ? this.readingAt(attempt, candidates, line) : null
      if (reading != null && reading.place.end >= textEnd()) return reading.pinned()
    }
    return null
  }

  /** Codex's own search: each anchor, and then the hunk, takes its first match at the strictest tier that has one ahead. */
  asCodex(): Reading | null {
    let from = this.cursor
    for (let index = 0; index < this.query.anchors.length; index++) {
      let line = NOWHERE
      for (let tier: i32 = Tier.Exact; tier <= LOOSEST && line == NOWHERE; tier++)
        line = this.query.finder.matches(this.query.anchors.at(index).whole, tier).firstFrom(from)
      if (line == NOWHERE) return null
      from = line + 1
    }
    return this.anywhereFrom(from)
  }
}
