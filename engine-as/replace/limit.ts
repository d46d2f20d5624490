// The lines that an anchor, a locator or a number limits a replacement to.

import { blockAt } from '../block'
import { file } from '../file'
import { Line, NOWHERE, Problem } from '../model'
import { Scope } from '../place/scope'
import { Search } from '../place/search'
import { Code } from '../protocol'

@unmanaged
export class Limit {
  /** The anchor or locator opens no block, so it may also be meant to point at what follows. */
  opensNoBlock: bool = false
  /** The block may go on past `end`. */
  isInDoubt: bool = false

  constructor(
    public start: i32,
    public end: i32,
    /** The anchor, or the locator's first line. Null if a number sets the limit. */
    public guide: Line | null,
  ) {}

  /** Widens the limit to the end of the blocks that its lines open. */
  withBlocks(): Limit {
    this.opensNoBlock = true
    for (
      let line = this.start, end = this.end;
      line < end;
      line = max(blockAt(line).end - 1, line + 1)
    ) {
      const block = blockAt(line)
      if (block.exists) this.opensNoBlock = false
      if (block.isInDoubt) this.isInDoubt = true
      this.end = max(this.end, block.end)
    }
    return this
  }
}

function anchorOf(search: Search): Scope | null {
  const scope = search.bounds.scope
  return scope != null && scope.strictest != null ? scope.strictest : scope
}

/**
 * Refuses a replacement whose anchor or locator stands several times. It has no old lines that
 * could tell those places apart.
 */
export function doubtAboutLimit(search: Search, locator: Search | null): Problem | null {
  if (search.bounds.statedLine != NOWHERE) return null
  const anchor = anchorOf(search)
  const problem = search.refusal(Code.AnchorAmbiguous)
  if (anchor != null) {
    if (anchor.lines.length <= 1) return null
    return problem.listingAll(anchor.lines).quoting(search.query.hunk.anchors.last())
  }
  if (locator == null || (locator.reading != null && locator.isSettled)) return null
  const reading = locator.reading
  problem.isConsequence = reading == null
  if (reading == null) return problem
  return reading.candidates.listedIn(
    problem.quoting(reading.variant.hunk.firstText),
    reading.line,
    locator.lastCandidate,
  )
}

/** A replacement's limit, or null if it has none. Call `doubtAboutLimit` first. */
export function limitOf(search: Search, locator: Search | null): Limit | null {
  const hunk = search.query.hunk
  if (hunk.oldStart != NOWHERE) {
    const start = min(max(search.bounds.statedLine, 0), file.lineCount)
    return new Limit(start, min(search.bounds.statedLine + hunk.oldCount, file.lineCount), null)
  }
  const anchor = anchorOf(search)
  return limitOfGuide(search, anchor != null ? anchor.lines.at(0) : NOWHERE, locator)
}

/** The limit that an ordinary hunk's anchor or locator would set for a replacement. */
export function limitOfHunk(search: Search, locator: Search | null): Limit | null {
  const scope = search.bounds.scope
  if (search.reading == null) return null
  return limitOfGuide(
    search,
    scope != null ? scope.placeAbove(search.reading!.place.end - 1) : NOWHERE,
    locator,
  )
}

function limitOfGuide(search: Search, anchorLine: i32, locator: Search | null): Limit | null {
  if (anchorLine != NOWHERE)
    return new Limit(anchorLine, anchorLine + 1, search.query.hunk.anchors.last()).withBlocks()
  const place = locator != null ? locator.place : null
  return place != null ? new Limit(place.line, place.end, place.hunk.firstText).withBlocks() : null
}
