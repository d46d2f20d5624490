// What is known about one hunk while its place is sought.

import { List } from '../base/list'
import { Finder } from '../match/finder'
import { Sequence } from '../match/sequence'
import { Hunk, Line, NOWHERE } from '../model'
import { Fault, Tier } from '../protocol'
import { Candidates } from './candidates'
import { emptyLinesAtEnd, withEmptyLinesAdded } from './empty-lines'

/** A hunk that ends in more empty lines than this is tried with all of them, and then with at most this many. */
const MAX_PARTIAL_SPACERS = 3
const MAX_LISTED = 10

/** One way to read a hunk, and the first place that it gives. */
@unmanaged
export class Reading {
  constructor(
    public line: i32,
    /** How many old lines it covers. */
    public length: i32,
    public tier: Tier,
    /** Null where a rule allows only this one place. */
    public candidates: Candidates | null,
  ) {}

  get end(): i32 {
    return this.line + this.length
  }

  pinnedAt(line: i32): Reading {
    return new Reading(line, this.length, this.tier, null)
  }
}

/** Above 0, that many units of the file at `fileOffset` go before each added line. Below 0, each loses that many. */
@unmanaged
export class Shift {
  constructor(
    public units: i32,
    public fileOffset: i32,
  ) {}
}

@unmanaged
export class Refusal {
  /** The anchor, or the line of the hunk, that is at fault. */
  culprit: Line | null = null
  /** The lines of the file that it is about: candidates, a collision, or a match that a rule excludes. */
  lines: List<i32> = new List<i32>()

  constructor(
    public fault: Fault,
    /** The one number that the fault needs: see `relatedFacts` in src/engine/findings.ts, and explain/index.ts. */
    public related: i32,
  ) {}
}

@unmanaged
export class Placement {
  anchors: List<Sequence> = new List<Sequence>()
  /** The old lines with all the empty lines that end them, then with fewer. None for a hunk of only `+` lines. */
  bodies: List<Sequence> = new List<Sequence>()
  reading: Reading | null = null
  refusal: Refusal | null = null
  shift: Shift | null = null
  /** Where the hunk before it ended. */
  cursor: i32 = 0
  /** Where its anchor stands. */
  anchorLine: i32 = NOWHERE
  /** It goes to the end of the file, whatever the order of the hunks. */
  isAppended: bool = false
  /** Its added lines take the endings that a unified diff gives them. */
  statesEndings: bool = false
  /** Another way to read the hunk, for when this one matches nowhere. */
  fallback: Placement | null = null

  constructor(
    public hunk: Hunk,
    public index: i32,
    finder: Finder,
  ) {
    for (let anchor = 0; anchor < hunk.anchors.length; anchor++) this.anchors.push(finder.addAnchor(hunk.anchors.at(anchor)))
    const all = hunk.oldLines.length
    if (all > 0) this.bodies.push(finder.add(hunk.oldLines, all))
    const solid = all - emptyLinesAtEnd(hunk)
    for (let length = min(all - 1, solid + MAX_PARTIAL_SPACERS); length >= max(solid, 1); length--)
      this.bodies.push(finder.add(hunk.oldLines, length))
    const other = withEmptyLinesAdded(hunk)
    if (other != null) this.fallback = new Placement(other, index, finder)
  }

  startAt(cursor: i32): void {
    this.cursor = cursor
    this.reading = null
    this.refusal = null
    this.anchorLine = NOWHERE
    this.isAppended = false
  }

  become(other: Placement): void {
    memory.copy(changetype<usize>(this), changetype<usize>(other), offsetof<Placement>())
  }

  /** Its old lines are nowhere that they may be. */
  get isMissed(): bool {
    const refusal = this.refusal
    return refusal != null && (refusal.fault == Fault.NotFound || refusal.fault == Fault.NotAtEnd)
  }

  refuse(fault: Fault, related: i32 = NOWHERE): Refusal {
    this.reading = null
    return (this.refusal = new Refusal(fault, related))
  }

  refuseAsAmbiguous(first: i32, second: i32): void {
    const lines = this.refuse(Fault.Ambiguous, 2).lines
    lines.push(min(first, second))
    lines.push(max(first, second))
  }

  /** Lists the first few candidates from `first`, and always `last`. */
  refuseAmong(fault: Fault, candidates: Candidates, first: i32, last: i32): Refusal {
    const refusal = this.refuse(fault)
    let line = first
    for (; line < last && refusal.lines.length < MAX_LISTED - 1; line = candidates.firstFrom(line + 1)) refusal.lines.push(line)
    refusal.lines.push(last)
    refusal.related = line == last ? refusal.lines.length : NOWHERE
    return refusal
  }
}
