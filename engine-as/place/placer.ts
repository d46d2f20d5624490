// Places the hunks of one file, by the rules under "Placing a hunk" in docs/patch-format.md.
//
// Going forward, each hunk takes its earliest candidate after the hunk before it. Going backward, each takes its
// latest candidate before the hunk after it. There is one way to place them all exactly when the two agree.

import { List } from '../base/list'
import { lineCount } from '../file'
import { Layout } from '../file/layout'
import { Finder } from '../match/finder'
import { NOWHERE } from '../model'
import { isCutOff } from '../parse/cut-off'
import { Fault } from '../protocol'
import { append, insertAt, keepBlockWhole, statesGap } from './additions'
import { findAnchors } from './anchors'
import { Claims } from './claims'
import { Numbers } from './numbers'
import { Placement, Reading } from './placement'
import { rivalOf } from './rivals'
import { Search } from './search'

@unmanaged
export class Placer {
  private cursor: i32 = 0
  private lastAnchorLine: i32 = NOWHERE
  private claims: Claims = new Claims()
  private numbers: Numbers

  constructor(
    private finder: Finder,
    private layout: Layout,
    private isUnified: bool,
    private takesFirstMatch: bool,
  ) {
    this.numbers = new Numbers(layout, isUnified, isUnified)
  }

  /** In Codex's format order comes first. Only if that leaves a hunk refused are all placed again, by their numbers. */
  placeAll(placements: List<Placement>): void {
    this.placeInOrder(placements)
    if (this.isUnified || !mayGainByNumbers(placements)) return
    const again = new Placer(this.finder, this.layout, false, this.takesFirstMatch)
    again.numbers = new Numbers(this.layout, false, true)
    again.placeInOrder(placements)
  }

  private placeInOrder(placements: List<Placement>): void {
    for (let index = 0; index < placements.length; index++) {
      const placement = placements.at(index)
      placement.startAt(this.cursor)
      this.place(placement)
      this.tryFallback(placement)
      if (placement.reading != null && !placement.isAppended) this.advancePast(placement)
    }
    if (!this.takesFirstMatch) refuseWhatOrderLeavesOpen(placements)
    for (let index = 0; index < placements.length; index++) this.checkPlace(placements.at(index))
  }

  private tryFallback(placement: Placement): void {
    const fallback = placement.fallback
    if (fallback == null || !placement.isMissed) return
    fallback.startAt(this.cursor)
    this.place(fallback)
    if (!fallback.isMissed) placement.become(fallback)
  }

  private advancePast(placement: Placement): void {
    const reading = placement.reading!
    this.cursor = reading.end
    this.lastAnchorLine = placement.anchorLine
    this.claims.take(placement.hunk, reading.line)
    this.numbers.note(placement.hunk, reading)
  }

  private checkPlace(placement: Placement): void {
    const reading = placement.reading
    if (reading == null) return
    if (isCutOff(placement.hunk, reading.line, lineCount)) placement.refuse(Fault.CutOff)
    else if (reading.length == 0 && placement.anchorLine != NOWHERE) keepBlockWhole(placement, this.layout)
  }

  private place(placement: Placement): void {
    const hunk = placement.hunk
    const anchors = findAnchors(this.finder, this.layout, placement)
    if (anchors == null) return
    const search = new Search(this.finder, placement, anchors)
    if (hunk.oldLines.length > 0) {
      if (!hunk.isAtEnd) return this.choose(placement, search)
      placement.reading = search.atEnd(this.layout)
      if (placement.reading == null) this.miss(placement, search, Fault.NotAtEnd)
    } else if (hunk.isAtEnd) append(placement)
    else if (statesGap(hunk)) insertAt(placement, this.numbers.statedGap(hunk))
    else if (anchors.length > 0) this.choose(placement, search)
    else if (lineCount == 0 || (!this.isUnified && hunk.oldStart == NOWHERE)) append(placement)
    else placement.refuse(Fault.NoPosition, lineCount)
  }

  private choose(placement: Placement, search: Search): void {
    let reading = this.takesFirstMatch && !this.isUnified ? search.asCodexFrom(this.cursor) : null
    if (reading == null) reading = this.numbers.named(placement.hunk, search, this.cursor)
    if (reading == null) reading = this.aheadOfCursor(placement, search)
    if (reading == null) reading = this.behindCursor(placement, search)
    if (reading == null) return
    placement.reading = reading
    if (search.anchors.length > 0) placement.anchorLine = search.anchorOf(reading)
    if (reading.candidates == null || this.takesFirstMatch || !placement.hunk.changesLines) return
    const rival = rivalOf(placement, search, this.claims, this.layout)
    if (rival != NOWHERE && rival != reading.line) placement.refuseAsAmbiguous(rival, reading.line)
  }

  /** Among equally strict matches, a no-newline marker picks the one that ends the file. */
  private aheadOfCursor(placement: Placement, search: Search): Reading | null {
    const first = search.from(this.cursor)
    if (first == null || first.length == 0 || !placement.hunk.suggestsEnd) return first
    const last = search.atEnd(this.layout)
    return last != null && last.tier <= first.tier ? last : first
  }

  /** Hunks out of order, or sharing context: one match in the whole file is still one reading. */
  private behindCursor(placement: Placement, search: Search): Reading | null {
    const reading = search.from(0)
    if (reading == null) {
      this.miss(placement, search, Fault.NotFound)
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

  /** Notes where the old lines do stand, if only the anchor or the end marker rules them out. */
  private miss(placement: Placement, search: Search, fault: Fault): void {
    const elsewhere = search.withoutAnchors().from(0)
    const refusal = placement.refuse(fault)
    if (elsewhere != null) refusal.lines.push(elsewhere.line)
    if (search.anchors.length > 0) placement.anchorLine = search.anchorFrom(this.cursor)
  }
}

function mayGainByNumbers(placements: List<Placement>): bool {
  let isRefused = false
  let hasNumbers = false
  for (let index = 0; index < placements.length; index++) {
    if (placements.at(index).refusal != null) isRefused = true
    if (placements.at(index).hunk.oldStart != NOWHERE) hasNumbers = true
  }
  return isRefused && hasNumbers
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
