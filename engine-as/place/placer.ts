// Places the hunks of one file, by the rules under "Placing a hunk" in docs/patch-format.md.
//
// Going forward, each hunk takes its earliest candidate after the hunk before it. Going backward, each takes its
// latest candidate before the hunk after it. There is one way to place them all exactly when the two agree.

import { List } from '../base/list'
import { lineCount } from '../file'
import { Layout } from '../file/layout'
import { Finder } from '../match/finder'
import { Hunk, NOWHERE } from '../model'
import { isCutOff } from '../parse/cut-off'
import { Fault, Tier } from '../protocol'
import { append, insertAt, keepBlockWhole, statesGap } from './additions'
import { findAnchors } from './anchors'
import { Claims } from './claims'
import { Placement, Reading } from './placement'
import { Search } from './search'

/** In Codex's format, order comes first and line numbers only settle what it leaves open. */
export function placeHunks(
  placements: List<Placement>,
  finder: Finder,
  layout: Layout,
  isUnified: bool,
  takesFirstMatch: bool,
): void {
  new Placer(finder, layout, isUnified, takesFirstMatch, isUnified).placeAll(placements)
  let isRefused = false
  let hasNumbers = false
  for (let index = 0; index < placements.length; index++) {
    if (placements.at(index).refusal != null) isRefused = true
    if (placements.at(index).hunk.oldStart != NOWHERE) hasNumbers = true
  }
  if (isRefused && hasNumbers && !isUnified) new Placer(finder, layout, isUnified, takesFirstMatch, true).placeAll(placements)
}

@unmanaged
class Placer {
  private cursor: i32 = 0
  /** How far the last hunk of a unified diff lay from where its header said. */
  private drift: i32 = 0
  private lastAnchorLine: i32 = NOWHERE
  private claims: Claims = new Claims()

  constructor(
    private finder: Finder,
    private layout: Layout,
    private isUnified: bool,
    private takesFirstMatch: bool,
    private goesByNumbers: bool,
  ) {}

  placeAll(placements: List<Placement>): void {
    for (let index = 0; index < placements.length; index++) {
      const placement = placements.at(index)
      placement.reading = null
      placement.refusal = null
      placement.cursor = this.cursor
      placement.anchorLine = NOWHERE
      placement.isAppended = false
      this.place(placement)
      if (placement.reading != null && !placement.isAppended) this.advancePast(placement)
    }
    if (!this.takesFirstMatch) refuseWhatOrderLeavesOpen(placements)
    for (let index = 0; index < placements.length; index++) this.checkPlace(placements.at(index))
  }

  private advancePast(placement: Placement): void {
    const reading = placement.reading!
    this.cursor = reading.end
    this.lastAnchorLine = placement.anchorLine
    this.claims.take(placement.hunk, reading.line)
    if (this.isUnified && reading.length > 0 && placement.hunk.newCount != NOWHERE)
      this.drift = reading.line - this.statedLine(placement.hunk)
  }

  private checkPlace(placement: Placement): void {
    const reading = placement.reading
    if (reading == null) return
    if (isCutOff(placement.hunk, reading.line, lineCount)) placement.refuse(Fault.CutOff)
    else if (reading.length == 0 && placement.anchorLine != NOWHERE) keepBlockWhole(placement, this.layout)
  }

  private place(placement: Placement): void {
    const hunk = placement.hunk
    const anchors = findAnchors(this.finder, placement, this.cursor)
    if (anchors == null) return
    const search = new Search(this.finder, placement, anchors)
    if (hunk.oldLines.length > 0) {
      if (hunk.isAtEnd || hunk.suggestsEnd) placement.reading = search.atEnd(this.layout)
      if (placement.reading != null) return
      if (hunk.isAtEnd) placement.refuse(Fault.NotAtEnd)
      else this.choose(placement, search)
    } else if (hunk.isAtEnd) append(placement)
    else if (statesGap(hunk)) insertAt(placement, this.toOurLine(hunk.oldStart) + this.drift)
    else if (anchors.length > 0) this.choose(placement, search)
    else if (lineCount == 0 || (!this.isUnified && hunk.oldStart == NOWHERE)) append(placement)
    else placement.refuse(Fault.NoPosition, lineCount)
  }

  private choose(placement: Placement, search: Search): void {
    let reading = this.takesFirstMatch && !this.isUnified ? search.asCodexFrom(this.cursor) : null
    if (reading == null) reading = this.namedByNumber(placement, search)
    if (reading == null) reading = search.from(this.cursor)
    if (reading == null) reading = this.behindCursor(placement, search)
    if (reading == null) return
    placement.reading = reading
    const candidates = reading.candidates
    if (search.anchors.length > 0) placement.anchorLine = search.anchorOf(reading)
    if (candidates == null || this.takesFirstMatch || !placement.hunk.changesLines) return
    const rival = this.rivalOf(reading, placement, search)
    if (rival != NOWHERE && rival != reading.line) placement.refuseAsAmbiguous(rival, reading.line)
  }

  private toOurLine(linesBefore: i32): i32 {
    return this.isUnified ? this.layout.lineAfterFeeds(linesBefore) : linesBefore
  }

  /** A lone `@@ -LINE` answers a refusal, so it is one of our own line numbers. */
  private statedLine(hunk: Hunk): i32 {
    return hunk.newCount == NOWHERE ? hunk.oldStart - 1 : this.toOurLine(hunk.oldStart - 1)
  }

  /**
   * A range header that names a match exactly. Under an anchor it always counts, since git's headers name a function
   * and then mean any match in it, not the first.
   */
  private namedByNumber(placement: Placement, search: Search): Reading | null {
    const hunk = placement.hunk
    if (hunk.oldStart == NOWHERE || !(this.goesByNumbers || search.anchors.length > 0)) return null
    const stated = this.statedLine(hunk)
    if (hunk.oldLines.length == 0) {
      const under = search.from(stated)
      return under != null && under.line <= stated + 1 ? under.pinnedAt(under.line) : null
    }
    const drifted = hunk.newCount == NOWHERE ? stated : stated + this.drift
    const reading = search.at(drifted, this.cursor)
    return reading != null ? reading : search.at(stated, this.cursor)
  }

  /** Hunks out of order, or sharing context: one match in the whole file is still one reading. */
  private behindCursor(placement: Placement, search: Search): Reading | null {
    const reading = search.from(0)
    if (reading == null) {
      placement.refuse(Fault.NotFound)
      if (search.anchors.length > 0) placement.anchorLine = search.anchorFrom(this.cursor)
      return null
    }
    const onward = this.underReusedAnchor(placement, search, reading)
    if (onward != null) return onward
    const last = reading.candidates!.lastUpTo(lineCount)
    if (last == reading.line || !placement.hunk.changesLines) return reading.pinnedAt(last)
    placement.refuseAmong(Fault.Ambiguous, reading.candidates!, reading.line, last)
    return null
  }

  /** A hunk that names the anchor that the cursor is still under goes on from the cursor. */
  private underReusedAnchor(placement: Placement, search: Search, behind: Reading): Reading | null {
    if (search.anchors.length == 0 || behind.length == 0) return null
    const onward = search.withoutAnchors().from(this.cursor)
    if (onward == null || (onward.tier > behind.tier && this.claims.areFreeFor(placement.hunk, behind.line))) return null
    const anchor = search.anchorOf(behind.pinnedAt(behind.candidates!.lastUpTo(lineCount)))
    // Without indentation nothing shows where the anchor's reach ends, so go on only from a match that is taken.
    const isUnder = this.layout.opensBlock(anchor)
      ? onward.line < this.layout.endOfBlock(anchor)
      : anchor == this.lastAnchorLine && !this.claims.areFreeFor(placement.hunk, behind.line)
    return isUnder ? onward.pinnedAt(onward.line) : null
  }

  /** Another place that the search order passed over, though it is as good a reading. Codex would not notice it. */
  private rivalOf(reading: Reading, placement: Placement, search: Search): i32 {
    const anchor = placement.anchorLine
    if (anchor != NOWHERE && reading.length > 0) {
      // A looser match in the anchor's block, against a stricter one in some later block.
      const looser = search.loosestFrom(max(anchor, this.cursor))
      if (
        looser != NOWHERE &&
        looser < reading.line &&
        looser < this.layout.endOfBlock(anchor) &&
        reading.line >= this.layout.endOfBlock(anchor)
      )
        return looser
    }
    if (reading.tier == Tier.Exact) return NOWHERE
    // A stricter match behind the cursor, against a looser one ahead.
    const behind = search.from(0)!
    const isOnlyOne = behind.candidates!.lastUpTo(lineCount) == behind.line
    if (behind.tier < reading.tier && isOnlyOne && this.claims.areFreeFor(placement.hunk, behind.line)) return behind.line
    return search.withoutSpacers(reading, this.cursor)
  }
}

function refuseWhatOrderLeavesOpen(placements: List<Placement>): void {
  let limit = lineCount
  for (let index = placements.length - 1; index >= 0; index--) {
    const placement = placements.at(index)
    const reading = placement.reading
    if (reading == null || placement.isAppended) continue
    const candidates = reading.candidates
    const latest = candidates == null ? reading.line : max(candidates.lastUpTo(limit - reading.length), reading.line)
    if (latest != reading.line && placement.hunk.changesLines)
      placement.refuseAmong(Fault.Ambiguous, candidates!, reading.line, latest)
    // A hunk that went back bounds none of those before it.
    limit = reading.line < placement.cursor ? lineCount : latest
  }
}
