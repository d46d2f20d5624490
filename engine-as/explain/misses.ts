// Works out why a hunk has no place, and in which part of the file to look for a similar one.

import { file } from '../file'
import { Hunk, NOWHERE, Problem } from '../model'
import { NO_NEAR_MISS } from '../place/near-miss'
import { Scope } from '../place/scope'
import { Search } from '../place/search'
import { appliedInsteadOfMiss } from '../place/sent-again'
import { Code } from '../protocol'

/** A hunk of only `+` lines can miss only by its anchor. */
function codeOfPlainMiss(hunk: Hunk): Code {
  return hunk.oldLines.length > 0 ? Code.NotFound : Code.AboveAnchor
}

/** The codes that say that some lines are not where the patch has them. */
const MISSES: StaticArray<Code> = [
  Code.NotFound,
  Code.TextNotFound,
  Code.NotAtEnd,
  Code.NotAtEdge,
  Code.NotAtLine,
  Code.AboveAnchor,
  Code.OutsideBlock,
  Code.AnchorNotFound,
]

/** Where to seek the most similar place for a hunk that was not found. */
@unmanaged
export class SearchArea {
  /** Of equally similar places, the first from this line on is preferred. */
  line: i32 = 0
  /** `line` comes from a number or an end marker, so the place may lie on either side of it. */
  isStated: bool = false
  floor: i32 = 0
  scope: Scope | null = null
  /** The scope is a locator's block, and the hunk may lie past it. */
  mayLiePast: bool = false
  nearMiss: i32 = NO_NEAR_MISS
}

/** For a hunk whose old lines stand only where the patch rules them out. */
function codeOfWrongPlace(hunk: Hunk, isBelowGuide: bool): Code {
  if (hunk.isPick) return Code.NotAtLine
  if (hunk.claimsStart || hunk.claimsEnd) return Code.NotAtEdge
  if (hunk.isAtEnd) return Code.NotAtEnd
  return isBelowGuide ? Code.OutsideBlock : Code.AboveAnchor
}

export function problemOfMiss(search: Search): Problem {
  const hunk = search.query.sought
  const bounds = search.bounds
  if (bounds.lacksAnchor) return problemOfAnchor(search, bounds.scope!)
  // A hunk of only `+` lines lacks a position, unless it has an anchor. Then its fault is that the
  // anchor is not below its locator.
  if (search.query.addition != null && (bounds.scope == null || bounds.statedGap != NOWHERE))
    return search.refusal(Code.NoPosition)
  const below = search.readings.first(bounds.floor)
  const elsewhere = below != null ? below : search.readings.first(0)
  const appliedAt = appliedInsteadOfMiss(search, elsewhere != null)
  if (appliedAt != NOWHERE) {
    const applied = search.refusal(Code.AlreadyApplied, appliedAt)
    return elsewhere != null ? applied.listing(elsewhere.line) : applied
  }
  if (elsewhere == null) return search.refusal(hunk.isAtEnd ? Code.NotAtEnd : codeOfPlainMiss(hunk))
  const code = codeOfWrongPlace(hunk, below != null)
  return elsewhere.candidates.listedIn(
    search.refusal(code),
    elsewhere.line,
    elsewhere.candidates.lastUpTo(file.lineCount),
  )
}

function problemOfAnchor(search: Search, scope: Scope): Problem {
  let depth = 0
  for (let inner = scope; inner.outer != null; inner = inner.outer!) depth++
  const containingLines = scope.containingLines!
  const first = containingLines.firstFrom(0)
  const problem = search.refusal(first == NOWHERE ? Code.AnchorNotFound : Code.AnchorAmbiguous)
  problem.quoting(search.query.hunk.anchors.at(depth))
  return first == NOWHERE
    ? problem
    : containingLines.listedIn(problem, first, containingLines.lastUpTo(file.lineCount))
}

/** Makes the problem quote the anchor or the locator that rules the hunk's match out. */
export function quoteGuide(search: Search, problem: Problem): void {
  if (problem.code != Code.OutsideBlock && problem.code != Code.AboveAnchor) return
  const bounds = search.bounds
  const locator = bounds.locator
  const isAnchor =
    problem.code == Code.AboveAnchor
      ? locator == null || locator.place.line != bounds.floor
      : problem.nearMissBlock == NOWHERE || bounds.locatedBlockBefore() != problem.nearMissBlock
  const isLocator = locator != null && (bounds.scope == null || !isAnchor)
  problem.quoting(isLocator ? locator!.variant.hunk.firstText : search.query.hunk.anchors.last())
}

/**
 * Where to seek a similar place. Null for a problem that is not about lines that were not found.
 */
export function searchAreaOf(search: Search, problem: Problem): SearchArea | null {
  if (!MISSES.includes(problem.code)) return null
  if (problem.stretches != null && problem.stretches!.length > 0) return null
  if (problem.nearestStretch != null) return null
  const hunk = search.query.sought
  const bounds = search.bounds
  const area = new SearchArea()
  area.scope = bounds.lacksAnchor ? bounds.scope!.outer : bounds.scope
  if (bounds.lacksAnchor) return area
  if (problem.nearMissBlock != NOWHERE) {
    area.scope = new Scope(null).add(problem.nearMissBlock)
    area.nearMiss = problem.line
    return area
  }
  area.isStated = hunk.isAtEnd || bounds.statedLine != NOWHERE
  area.line = area.isStated ? bounds.statedLine : bounds.cursor
  if (hunk.isAtEnd) area.line = file.lineCount
  area.floor = bounds.floor
  const header = bounds.scope == null ? bounds.locatedBlockBefore() : NOWHERE
  if (header != NOWHERE) {
    area.scope = new Scope(null).add(header)
    area.mayLiePast = bounds.mayLeaveLocatedBlock || !search.previous!.isSettled
  }
  return area
}
