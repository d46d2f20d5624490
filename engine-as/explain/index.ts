// Reports each refused hunk with the facts that a retry needs.

import { List } from '../base/list'
import { isBlank } from '../base/space'
import { EMPTY } from '../base/span'
import { lineCount, lineStart, lineText, lineTextEnd } from '../file'
import { depthOf, Layout } from '../file/layout'
import { LOOSEST } from '../match/keys'
import { Hunk, Line, NOWHERE } from '../model'
import { Placement, Refusal } from '../place/placement'
import { Fault, LineKind, Tier } from '../protocol'
import { reportCandidate, reportProblem } from '../report'
import { agreeingLines, alignFirstLines, reportComparison, reportExpectedLines, reportFileLines } from './comparison'
import { NearestSearch, Seeker, Whereabouts } from './nearest'

/** How far above a candidate its enclosing line is looked for. */
const LANDMARK_REACH = 200
/** No refusal has room for more, and each takes a search. */
const PROBLEMS_WITH_LANDMARKS = 100
/** The lines shown where a refusal points at one spot of the file. */
const NEARBY_LINES = 3
/** A file this short is shown even if nothing in it is like the hunk. */
const SHORT_FILE_LINES = 20

@unmanaged
class Miss {
  oldText: Seeker | null = null
  newText: Seeker | null = null

  constructor(public placement: Placement) {}
}

export function reportRefusals(placements: List<Placement>, layout: Layout): void {
  const search = new NearestSearch()
  const misses = new List<Miss>()
  for (let index = 0; index < placements.length; index++)
    if (placements.at(index).refusal != null) misses.push(seek(placements.at(index), search))
  search.run()
  for (let index = 0; index < misses.length; index++) report(misses.at(index), layout, index < PROBLEMS_WITH_LANDMARKS)
}

function seek(placement: Placement, search: NearestSearch): Miss {
  const miss = new Miss(placement)
  const hunk = placement.hunk
  const refusal = placement.refusal!
  if (refusal.fault == Fault.AnchorNotFound) {
    const anchor = new List<Line>()
    anchor.push(refusal.culprit!)
    miss.oldText = search.add(anchor, new Whereabouts(refusal.related), true)
  } else if (placement.isMissed) {
    const whereabouts = whereaboutsOf(placement)
    miss.oldText = search.add(hunk.oldLines, whereabouts, true)
    const newLines = newLinesOf(hunk)
    if (newLines.length > 0) miss.newText = search.add(newLines, whereabouts, false)
  }
  return miss
}

function whereaboutsOf(placement: Placement): Whereabouts {
  const hunk = placement.hunk
  const whereabouts = new Whereabouts(placement.anchorLine != NOWHERE ? placement.anchorLine : placement.cursor)
  whereabouts.floor = max(placement.anchorLine, 0)
  whereabouts.isStated = hunk.isAtEnd || hunk.oldStart != NOWHERE
  if (whereabouts.isStated) whereabouts.line = hunk.isAtEnd ? lineCount : hunk.oldStart - 1
  return whereabouts
}

/** The hunk as it would read once applied, less its spacers. None if finding that would prove nothing. */
function newLinesOf(hunk: Hunk): List<Line> {
  const lines = new List<Line>()
  let addsText = false
  for (let index = 0; index < hunk.lines.length; index++) {
    const line = hunk.lines.at(index)
    if (line.kind != LineKind.Removed) lines.push(line)
    if (line.kind == LineKind.Added && !isBlank(line.text)) addsText = true
  }
  while (lines.length > 0 && lines.last().isUnprefixed) lines.length--
  const closesGap = hunk.lines.at(0).kind == LineKind.Context && hunk.lines.last().kind == LineKind.Context && lines.length > 1
  if (!addsText && !closesGap) lines.length = 0
  return lines
}

/** A model that hears "already applied" drops the edit, so the new lines must stand where only this hunk can have put them. */
function appliedAt(miss: Miss, layout: Layout): i32 {
  const newText = miss.newText
  const anchor = miss.placement.anchorLine
  if (newText == null || !newText.hasPlace || miss.placement.refusal!.lines.length > 0) return NOWHERE
  const start = newText.start
  const hasBlock = anchor != NOWHERE && layout.opensBlock(anchor)
  if (hasBlock ? start >= layout.endOfBlock(anchor) : newText.isTied) return NOWHERE
  return agreeingLines(newText.lines, start, LOOSEST) == newText.lines.length ? start : NOWHERE
}

function report(miss: Miss, layout: Layout, hasLandmarks: bool): void {
  const placement = miss.placement
  const refusal = placement.refusal!
  const culprit = refusal.culprit
  const oldText = miss.oldText
  const related = oldText != null ? appliedAt(miss, layout) : refusal.related
  reportProblem(refusal.fault, placement.hunk.patchLine, culprit != null ? culprit.text : EMPTY, related)
  if (oldText == null) return reportPlaces(placement, refusal, hasLandmarks)
  const standsElsewhere = refusal.lines.length > 0
  if (standsElsewhere && refusal.fault == Fault.NotAtEnd)
    reportComparison(oldText.lines, max(layout.textEnd - oldText.lines.length, 0), LOOSEST)
  else reportNearest(oldText)
  if (standsElsewhere) reportCandidate(refusal.lines.at(0), 0, 0)
}

function reportNearest(seeker: Seeker): void {
  if (seeker.hasPlace) return reportComparison(seeker.lines, alignFirstLines(seeker.lines, seeker.start, LOOSEST), LOOSEST)
  reportExpectedLines(seeker.lines, 0)
  if (lineCount <= SHORT_FILE_LINES) reportFileLines(0, lineCount)
}

function reportPlaces(placement: Placement, refusal: Refusal, hasLandmarks: bool): void {
  const fault = refusal.fault
  if (fault == Fault.Indentation) reportComparison(placement.hunk.oldLines, refusal.related, Tier.TrailingSpace)
  else if (fault == Fault.SplitsBlock) reportFileLines(refusal.related - NEARBY_LINES, refusal.related + NEARBY_LINES)
  else if (fault == Fault.Overlap) reportFileLines(refusal.lines.at(0), refusal.lines.at(0) + 1)
  else {
    if (fault == Fault.Ambiguous) reportExpectedLines(placement.hunk.oldLines, 0)
    for (let index = 0; index < refusal.lines.length; index++) {
      const line = refusal.lines.at(index)
      const landmark = !hasLandmarks ? NOWHERE : fault == Fault.AnchorAmbiguous ? line : landmarkAbove(line)
      if (landmark == NOWHERE) reportCandidate(line, 0, 0)
      else reportCandidate(line, lineStart(landmark), lineTextEnd(landmark))
    }
  }
}

/** The line that encloses `line` by indentation, else the nearest one above it that has text. */
function landmarkAbove(line: i32): i32 {
  const depth = line < lineCount ? depthOf(lineText(line)) : 0
  let nearest = NOWHERE
  for (let above = line - 1; above >= max(0, line - LANDMARK_REACH); above--) {
    const text = lineText(above)
    if (isBlank(text)) continue
    if (depth == 0 || depthOf(text) < depth) return above
    if (nearest == NOWHERE) nearest = above
  }
  return nearest
}
