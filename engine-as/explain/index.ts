// Reports each refused hunk with the facts that a retry needs.

import { List, sortedBy } from '../base/list'
import { depthOf } from '../base/space'
import { EMPTY } from '../base/span'
import { isWorded } from '../base/words'
import { lineCount, lineStart, lineText, lineTextEnd } from '../file'
import { isFileUtf8 } from '../file/encoding'
import { enclosingLine, previousText, textEnd } from '../file/outline'
import { LOOSEST } from '../match/keys'
import { Line, NOWHERE } from '../model'
import { Refusal, Whereabouts } from '../place/verdict'
import { Fact, Fault, Tier } from '../protocol'
import { reportCandidate, reportEnclosing, reportFact, reportProblem } from '../report'
import { alignFirstLines, reportComparison, reportExpectedLines, reportFileLines, reportPartOfLine } from './comparison'
import { NearestSearch, Seeker } from './nearest'

/** No refusal has room for more, and each takes a search. */
const PROBLEMS_WITH_LANDMARKS = 100
/** The lines shown where a refusal points at one spot of the file. */
const NEARBY_LINES = 3
/** This much of a block, or a file this short, is shown even if nothing in it is like the hunk. */
const UNLIKE_LINES = 20

/** The search for what a refusal's lines are most like. */
@unmanaged
class Miss {
  private inScope: Seeker
  private pastScope: Seeker | null = null

  constructor(
    lines: List<Line>,
    private whereabouts: Whereabouts,
    search: NearestSearch,
  ) {
    this.inScope = search.add(lines, whereabouts, whereabouts.scope)
    if (whereabouts.mayLiePast) this.pastScope = search.add(lines, whereabouts, null)
  }

  report(hasLandmarks: bool): void {
    // A retry goes where the excerpt came from, so one from past the locator's block must be far more alike.
    const past = this.pastScope
    const seeker = past != null && past.score > 2 * this.inScope.score ? past : this.inScope
    const scope = seeker != past ? this.whereabouts.scope : null
    let line = NOWHERE
    if (seeker.holder != NOWHERE) reportPartOfLine(seeker.lines, seeker.probeIndex, (line = seeker.holder))
    else if (seeker.hasPlace) line = reportComparison(seeker.lines, alignFirstLines(seeker.lines, seeker.start, LOOSEST), LOOSEST)
    else {
      reportExpectedLines(seeker.lines, 0)
      if (scope != null) {
        line = max(scope.placeAbove(this.whereabouts.line), scope.lines.at(0))
        reportFileLines(line, min(line + UNLIKE_LINES, scope.reachFrom(line)))
      } else if (lineCount <= UNLIKE_LINES) reportFileLines(0, lineCount)
    }
    if (line == NOWHERE || !hasLandmarks) return
    const enclosing = scope != null && scope.isInBlock(line) ? scope.placeAbove(line) : enclosingLine(line)
    if (enclosing != NOWHERE) reportEnclosing(enclosing, lineStart(enclosing), lineTextEnd(enclosing))
  }
}

export function reportRefusals(unsorted: List<Refusal>): void {
  const refusals = sortedBy<Refusal>(unsorted, (refusal: Refusal): i64 => refusal.hunk.patchLine)
  const search = new NearestSearch()
  const misses = new List<Miss | null>()
  for (let index = 0; index < refusals.length; index++) {
    const refusal = refusals.at(index)
    const whereabouts = refusal.whereabouts
    const lines = linesSoughtBy(refusal)
    misses.push(whereabouts != null && lines.length > 0 ? new Miss(lines, whereabouts, search) : null)
  }
  search.run()
  for (let index = 0; index < refusals.length; index++) {
    reportFacts(refusals.at(index))
    reportLines(refusals.at(index), misses.at(index), index < PROBLEMS_WITH_LANDMARKS)
    reportCandidates(refusals.at(index), index < PROBLEMS_WITH_LANDMARKS)
  }
}

function linesSoughtBy(refusal: Refusal): List<Line> {
  if (refusal.fault != Fault.AnchorNotFound) return refusal.hunk.oldLines
  const anchor = new List<Line>()
  anchor.push(refusal.quote!)
  return anchor
}

function reportFacts(refusal: Refusal): void {
  const quote = refusal.quote
  reportProblem(refusal.fault, refusal.hunk.patchLine, quote != null ? quote.text : EMPTY)
  if (refusal.fault == Fault.AlreadyApplied) reportFact(Fact.AppliedAt, refusal.line)
  if (refusal.otherPatchLine != NOWHERE) reportFact(Fact.OtherPatchLine, refusal.otherPatchLine)
  if (refusal.fault == Fault.NoPosition) reportFact(Fact.LineCount, lineCount)
  if (!isFileUtf8 && refusal.whereabouts != null) reportFact(Fact.IsOtherEncoding, 1)
  if (refusal.candidates.length > 0) reportFact(Fact.HasMoreCandidates, i32(refusal.hasMoreCandidates))
}

function reportLines(refusal: Refusal, miss: Miss | null, hasLandmarks: bool): void {
  const fault = refusal.fault
  const oldLines = refusal.hunk.oldLines
  if (fault == Fault.NotAtEnd && refusal.candidates.length > 0)
    reportComparison(oldLines, max(textEnd() - oldLines.length, 0), LOOSEST)
  else if (miss != null) miss.report(hasLandmarks)
  else if (fault == Fault.Indentation) reportComparison(oldLines, refusal.line, Tier.TrailingSpace)
  else if (fault == Fault.Ambiguous) reportExpectedLines(oldLines, 0)
  else if (fault == Fault.Overlap) reportFileLines(refusal.line, refusal.line + 1)
  else if (fault == Fault.SplitsBlock || fault == Fault.SkipsBlankLine)
    reportFileLines(refusal.line - NEARBY_LINES, refusal.line + NEARBY_LINES)
  else if (fault == Fault.AlreadyApplied) {
    reportExpectedLines(oldLines, 0)
    reportFileLines(refusal.line, refusal.line + min(refusal.hunk.lines.length, UNLIKE_LINES))
  }
}

function reportCandidates(refusal: Refusal, hasLandmarks: bool): void {
  for (let index = 0; index < refusal.candidates.length; index++) {
    const line = refusal.candidates.at(index)
    const landmark = !hasLandmarks ? NOWHERE : refusal.fault == Fault.AnchorAmbiguous ? line : landmarkAbove(line)
    if (landmark == NOWHERE) reportCandidate(line, 0, 0)
    else reportCandidate(line, lineStart(landmark), lineTextEnd(landmark))
  }
}

/** The line that encloses `line`, else the nearest one above it that has text, unless that is in a block of its own. */
function landmarkAbove(line: i32): i32 {
  const enclosing = enclosingLine(line)
  if (enclosing != NOWHERE) return enclosing
  const above = previousText(line - 1)
  return above != NOWHERE && depthOf(lineText(above)) == 0 && isWorded(lineText(above)) ? above : NOWHERE
}
