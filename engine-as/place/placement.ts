// What is known about one hunk while its place is sought.

import { List } from '../base/list'
import { lengthOf } from '../base/span'
import { Finder } from '../match/finder'
import { Sequence } from '../match/sequence'
import { Hunk, Line, NOWHERE } from '../model'
import { Fault, LineKind, Tier } from '../protocol'
import { Candidates } from './candidates'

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
  /** The lines to choose from, for an ambiguity. */
  lines: List<i32> = new List<i32>()

  constructor(
    public fault: Fault,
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

/** These are context if the file has them, and else spacers. */
function emptyLinesAtEnd(hunk: Hunk): i32 {
  let count = 0
  for (let index = hunk.lines.length - 1; index >= 0; index--, count++) {
    const line = hunk.lines.at(index)
    if (line.kind != LineKind.Context || lengthOf(line.text) > 0) break
  }
  return count
}
