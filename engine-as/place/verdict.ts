// What is decided about each hunk: a place or a refusal.

import { List } from '../base/list'
import { EMPTY, Span } from '../base/span'
import { Hunk, Line, NOWHERE } from '../model'
import { Fault, Tier } from '../protocol'
import { Candidates, Scope } from './scope'

const MAX_LISTED = 10

@unmanaged
export class Place {
  forgivesBlankLines: bool = false
  /** A blank line that it skips just where it adds lines, or NOWHERE. */
  unclearGap: i32 = NOWHERE
  /** It has only `+` lines, and an anchor put them here. */
  isUnderAnchor: bool = false
  /** Its old lines fit another place too, which order or nearness ruled out. */
  hasTwin: bool = false
  /** The first added line whose indent was translated, and how many characters that gained it. */
  reindented: Span = EMPTY
  indentShift: i32 = 0

  constructor(
    /** As it is read here, which may differ from the patch in blank lines and in the indent of added lines. */
    public hunk: Hunk,
    public line: i32,
    /** How many old lines it covers. Any others are spacers. */
    public length: i32,
    public tier: Tier,
  ) {}

  /** The same place, for the hunk with other added lines. */
  withHunk(hunk: Hunk): Place {
    const copy = new Place(hunk, this.line, this.length, this.tier)
    copy.forgivesBlankLines = this.forgivesBlankLines
    copy.hasTwin = this.hasTwin
    return copy
  }

  get end(): i32 {
    return this.line + this.length
  }
}

/** Where the patch says that some lines should have been, for seeking the most similar place. */
@unmanaged
export class Whereabouts {
  /** Of equally similar places, the next one from here is preferred. */
  line: i32 = 0
  /** `line` comes from a number or an end marker, so the place may lie on either side of it. */
  isStated: bool = false
  floor: i32 = 0
  scope: Scope | null = null
  /** The scope is a locator's block, and the hunk may lie past it. */
  mayLiePast: bool = false
}

@unmanaged
export class Refusal {
  /** The anchor, the locator's line or the hunk's line that the refusal names. */
  quote: Line | null = null
  /** Where the old lines do stand or, for an anchor's fault, the anchor. */
  candidates: List<i32> = new List<i32>()
  hasMoreCandidates: bool = false
  otherPatchLine: i32 = NOWHERE
  /** The line of the file to show. */
  line: i32 = NOWHERE
  /** Set where the lines were not found. */
  whereabouts: Whereabouts | null = null

  constructor(
    public fault: Fault,
    public hunk: Hunk,
  ) {}

  /** Lists the first few candidates from `first`, and always `last`. */
  listing(candidates: Candidates, first: i32, last: i32): Refusal {
    let line = first
    for (; line < last && this.candidates.length < MAX_LISTED - 1; line = candidates.firstFrom(line + 1))
      this.candidates.push(line)
    this.candidates.push(last)
    this.hasMoreCandidates = line != last
    return this
  }
}

@unmanaged
export class Verdicts {
  places: List<Place> = new List<Place>()
  refusals: List<Refusal> = new List<Refusal>()
}
