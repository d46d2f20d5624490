// Reports each refused hunk with the facts that a retry needs.

import { List } from '../base/list'
import { depthOf } from '../base/space'
import { EMPTY } from '../base/span'
import { isWorded } from '../base/words'
import { file, lineStart, lineText, lineTextEnd } from '../file'
import { encoding } from '../file/encoding'
import { enclosingLine, previousText, textEnd } from '../file/outline'
import { LOOSEST } from '../match/keys'
import { Line, MAX_LISTED, NOWHERE, Problem, Stretch } from '../model'
import { NO_NEAR_MISS } from '../place/near-miss'
import { Scope } from '../place/scope'
import { Search } from '../place/search'
import { Clipped, Code, Fact, Tag, Tier } from '../protocol'
import { reportSkippedMatches, reportRecord, reportText } from '../report'
import { Alignment } from './alignment'
import {
  reportComparison,
  reportExpectedLines,
  reportFileLine,
  reportFileLines,
  reportPartOfLine,
} from './comparison'
import { problemOfMiss, quoteGuide, SearchArea, searchAreaOf } from './misses'
import { SimilarPlaces, SimilarPlaceSearch } from './nearest'

/**
 * Only this many problems get their enclosing lines. No refusal has room for more, and each takes a
 * search.
 */
const PROBLEMS_WITH_LANDMARKS = 100
/** The lines shown where a refusal points at one spot of the file. */
const NEARBY_LINES = 3
/** This much of a block, or a file this short, is shown even if nothing in it is like the hunk. */
const UNLIKE_LINES = 20
/** How many lines a hunk may have left out or made up in one spot. */
const REACH = 60
const REACH_WITHOUT_LANDMARKS = 4
const BLOCK_END_LINES = 6
/** The units shown on each side of a replacement's match. */
const STRETCH_MARGIN: u32 = 60
const MAX_MISPLACED_LINES = 5
/** Each candidate is shown with this many lines on each side, and up to MAX_ENCLOSING headers. */
const NEIGHBOURS = 2
const MAX_ENCLOSING = 3

/** A hunk or an anchor that was not found, and the search for the place that is most like it. */
@unmanaged
class Miss {
  private inScope: SimilarPlaceSearch
  private pastScope: SimilarPlaceSearch | null = null

  constructor(
    lines: List<Line>,
    private area: SearchArea,
    search: SimilarPlaces,
  ) {
    this.inScope = search.add(lines, area, area.scope)
    if (area.mayLiePast) this.pastScope = search.add(lines, area, null)
  }

  /**
   * Reports the place at `guess` beside the hunk. Gives the file's line at their first difference.
   */
  private reportPlace(
    similar: SimilarPlaceSearch,
    guess: i32,
    scope: Scope | null,
    hasLandmarks: bool,
  ): i32 {
    const lines = similar.lines
    const last = guess + lines.length - 1
    const floor = scope != null ? max(min(scope.placeAbove(last), guess), 0) : 0
    const ceiling = min(
      scope != null ? max(scope.reachFrom(last), last + 1) : i32.MAX_VALUE,
      file.lineCount,
    )
    const alignment = new Alignment(
      lines,
      guess,
      hasLandmarks ? REACH : REACH_WITHOUT_LANDMARKS,
      floor,
      ceiling,
    )
    const start = max(alignment.start, 0)
    const differingLine = reportComparison(lines, start, LOOSEST, alignment.end)
    for (
      let index = 0, misplaced = 0;
      index < lines.length && misplaced < MAX_MISPLACED_LINES;
      index++
    ) {
      const partner = alignment.partners.at(index)
      if (partner != NOWHERE && (start + index != differingLine || partner == differingLine))
        continue
      similar.reportMisplacedLine(index, partner != NOWHERE ? partner : start + index)
      misplaced++
    }
    return differingLine
  }

  report(hasLandmarks: bool): void {
    // A model retries where the excerpt came from. So an excerpt from past the locator's block must
    // be far more like the hunk than any within it.
    const past = this.pastScope
    const similar = past != null && past.score > 2 * this.inScope.score ? past : this.inScope
    const scope = similar != past ? this.area.scope : null
    let line = NOWHERE
    const nearMiss = this.area.nearMiss
    if (nearMiss != NO_NEAR_MISS) line = this.reportPlace(similar, nearMiss, scope, hasLandmarks)
    else if (similar.containingLine != NOWHERE)
      reportPartOfLine(similar.lines, similar.probeIndex, (line = similar.containingLine))
    else if (similar.hasPlace) line = this.reportPlace(similar, similar.start, scope, hasLandmarks)
    else {
      reportExpectedLines(similar.lines, 0)
      if (scope != null) {
        line = max(scope.placeAbove(this.area.line), scope.lines.at(0))
        reportFileLines(line, min(line + UNLIKE_LINES, scope.reachFrom(line)))
      } else if (file.lineCount <= UNLIKE_LINES) reportFileLines(0, file.lineCount)
    }
    if (line == NOWHERE || !hasLandmarks) return
    const enclosing =
      scope != null && scope.isInBlock(line) ? scope.placeAbove(line) : enclosingLine(line)
    if (enclosing != NOWHERE) reportFileLine(Tag.Enclosing, enclosing)
  }
}

/**
 * Sets the `problem` of each refused hunk's search, and reports it. False if no hunk is refused.
 */
export function reportProblems(searches: List<Search>): bool {
  const problems = new List<Problem>()
  const similarPlaces = new SimilarPlaces()
  const misses = new List<Miss | null>()
  for (let index = 0; index < searches.length; index++) {
    const search = searches.at(index)
    if (search.problem == null)
      search.problem = search.place == null ? problemOfMiss(search) : search.place!.overlap
    const problem = search.problem
    if (problem == null) continue
    quoteGuide(search, problem)
    const area = searchAreaOf(search, problem)
    const lines = linesSoughtBy(problem)
    problems.push(problem)
    // An ambiguity may be no fault of the hunk's own, if the locator before it was not found.
    const before = index > 0 ? searches.at(index - 1) : null
    if (problem.code == Code.Ambiguous)
      problem.isConsequence =
        before != null && before.reading == null && !before.query.hunk.changesLines
    misses.push(area != null && lines.length > 0 ? new Miss(lines, area, similarPlaces) : null)
  }
  similarPlaces.run()
  for (let index = 0; index < problems.length; index++) {
    reportFacts(problems.at(index), misses.at(index) != null)
    reportLines(problems.at(index), misses.at(index), index < PROBLEMS_WITH_LANDMARKS)
    reportCandidates(problems.at(index), index < PROBLEMS_WITH_LANDMARKS)
  }
  return problems.length > 0
}

function linesSoughtBy(problem: Problem): List<Line> {
  if (problem.code != Code.AnchorNotFound) return problem.hunk.oldLines
  const anchor = new List<Line>()
  anchor.push(problem.quote!)
  return anchor
}

function reportFact(fact: Fact, value: i32): void {
  reportRecord(Tag.Fact, value, fact)
}

function reportFacts(problem: Problem, isMiss: bool): void {
  const quote = problem.quote
  reportText(Tag.Problem, problem.hunk.patchLine, problem.code, quote != null ? quote.text : EMPTY)
  if (problem.isConsequence) reportFact(Fact.IsConsequence, 1)
  if (saysApplied(problem.code)) reportFact(Fact.AppliedAt, problem.line)
  if (problem.otherPatchLine != NOWHERE) reportFact(Fact.OtherPatchLine, problem.otherPatchLine)
  if (problem.code == Code.NoPosition) reportFact(Fact.LineCount, file.lineCount)
  if (!encoding.isUtf8 && isMiss) reportFact(Fact.IsOtherEncoding, 1)
  if (problem.candidates.length > 0)
    reportFact(Fact.HasMoreCandidates, i32(problem.hasMoreCandidates))
  if (problem.stretches != null && problem.stretches!.length > MAX_LISTED)
    reportFact(Fact.HasMoreCandidates, 1)
  if (problem.skipped != null) reportSkippedMatches(problem.skipped!)
}

function reportLines(problem: Problem, miss: Miss | null, hasLandmarks: bool): void {
  const code = problem.code
  const oldLines = problem.hunk.oldLines
  if (code == Code.NotAtEnd && problem.candidates.length > 0)
    reportComparison(oldLines, max(textEnd() - oldLines.length, 0), LOOSEST)
  else if (miss != null) miss.report(hasLandmarks)
  else if (problem.nearestStretch != null) reportStretch(problem.nearestStretch!)
  else if (code == Code.Indentation) reportComparison(oldLines, problem.line, Tier.TrailingSpace)
  else if (code == Code.Typography) reportComparison(oldLines, problem.line, Tier.Space)
  else if (code == Code.Ambiguous || code == Code.MayBeApplied) reportExpectedLines(oldLines, 0)
  else if (showsEndOfBlock(code)) reportFileLines(problem.line - BLOCK_END_LINES, problem.line + 1)
  else if (code == Code.Overlap) reportFileLines(problem.line, problem.line + 1)
  else if (code == Code.SplitsBlock || code == Code.SkipsBlankLine)
    reportFileLines(problem.line - NEARBY_LINES, problem.line + NEARBY_LINES)
  else if (code == Code.AlreadyApplied) {
    reportExpectedLines(oldLines, 0)
    reportFileLines(problem.line, problem.line + min(problem.hunk.lines.length, UNLIKE_LINES))
  }
}

function saysApplied(code: Code): bool {
  return code == Code.AlreadyApplied || code == Code.MayBeApplied || code == Code.TextMayBeRenamed
}

function showsEndOfBlock(code: Code): bool {
  return (
    code == Code.EndNotFound ||
    code == Code.EndPastNamedBlock ||
    code == Code.EndInDoubt ||
    code == Code.ScopeInDoubt
  )
}

function reportStretch(stretch: Stretch): void {
  const start = stretch.start - min(stretch.start - lineStart(stretch.line), STRETCH_MARGIN)
  const end = min(stretch.end + STRETCH_MARGIN, lineTextEnd(stretch.line))
  const clipped =
    (start > lineStart(stretch.line) ? Clipped.Start : 0) |
    (end < lineTextEnd(stretch.line) ? Clipped.End : 0)
  reportRecord(Tag.Actual, stretch.line, clipped, start, end)
}

function reportStretches(stretches: List<Stretch>): void {
  for (let index = 0; index < min(stretches.length, MAX_LISTED); index++) {
    const stretch = stretches.at(index)
    reportRecord(Tag.Candidate, stretch.line)
    reportStretch(stretch)
  }
}

function reportCandidates(problem: Problem, hasLandmarks: bool): void {
  if (problem.stretches != null) reportStretches(problem.stretches!)
  for (let index = 0; index < problem.candidates.length; index++) {
    const line = problem.candidates.at(index)
    let landmark = NOWHERE
    if (hasLandmarks) landmark = problem.code == Code.AnchorAmbiguous ? line : landmarkAbove(line)
    reportRecord(Tag.Candidate, line)
    if (landmark != NOWHERE) reportFileLine(Tag.Enclosing, landmark)
    if (hasLandmarks && problem.code == Code.Ambiguous)
      reportSurroundings(line, line + problem.hunk.oldLines.length)
    if (hasLandmarks && problem.code == Code.EndAmbiguous) reportSurroundings(line, line + 1)
    if (hasLandmarks && showsEndOfBlock(problem.code)) reportFileLines(line, line + BLOCK_END_LINES)
  }
}

/**
 * Reports what tells one candidate from another: the headers above it, and its neighbouring lines.
 */
function reportSurroundings(start: i32, end: i32): void {
  const first = max(start - NEIGHBOURS, 0)
  const headers = new List<i32>()
  let header = enclosingLine(start)
  for (; header != NOWHERE && headers.length < MAX_ENCLOSING; header = enclosingLine(header))
    headers.push(header)
  for (let index = headers.length - 1; index >= 0 && headers.at(index) < first; index--)
    reportFileLine(Tag.Actual, headers.at(index))
  reportFileLines(first, start + 1)
  reportFileLines(max(end, start + 1), end + NEIGHBOURS)
}

/**
 * A line by which a reader knows the place: the header of its block, or else the nearest text
 * above, if that is worded and not indented.
 */
function landmarkAbove(line: i32): i32 {
  const enclosing = enclosingLine(line)
  if (enclosing != NOWHERE) return enclosing
  const above = previousText(line - 1)
  return above != NOWHERE && depthOf(lineText(above)) == 0 && isWorded(lineText(above))
    ? above
    : NOWHERE
}
