// Filters a hunk's matches by its anchors and its locator. There may be millions of matches, so
// they are never listed, only asked for the next one or the one before.

import { lastAtMost, List } from '../base/list'
import { spendSteps } from '../base/steps'
import { blockAt } from '../block'
import { file } from '../file'
import { blockEnd } from '../file/outline'
import { Matches } from '../match/matches'
import { MAX_LISTED, NOWHERE, Problem } from '../model'

/**
 * The line after the block of `header`, found by reading its code. NOWHERE if it opens no block.
 */
function trueBlockEnd(header: i32): i32 {
  const block = blockAt(header)
  if (block.isInDoubt) return max(block.end, blockEnd(header))
  return block.exists ? block.end : NOWHERE
}

/** The lines at which an anchor stands, and how far below each a hunk may lie. */
@unmanaged
export class Scope {
  lines: List<i32> = new List<i32>()
  /**
   * For each of `lines`, the furthest end of a block that it or an earlier one opens, or NOWHERE.
   */
  blockEnds: List<i32> = new List<i32>()
  /**
   * For each of `lines` that opens no block, the limit that outer anchors set. NOWHERE for the
   * others.
   */
  limits: List<i32> = new List<i32>()
  /** For an anchor that is no whole line, the lines that contain it. */
  containingLines: Candidates | null = null
  /**
   * The lines at which the anchor matches most strictly, unless it matches alike at all of them.
   */
  strictest: Scope | null = null
  private under: Matches | null = null

  constructor(
    /** For a stacked anchor, the scope of the anchor before it. */
    public outer: Scope | null,
    /** Blocks reach to their true ends, and not only as far as their indentation shows. */
    private readsCode: bool = false,
  ) {}

  at(places: Candidates): Scope {
    for (let line = places.firstFrom(0); line != NOWHERE; line = places.firstFrom(line + 1))
      this.add(line)
    return this
  }

  add(line: i32): Scope {
    spendSteps()
    const limit = this.outer != null ? this.outer!.reachFrom(line - 1) : file.lineCount
    const end = this.readsCode ? trueBlockEnd(line) : blockEnd(line)
    this.blockEnds.push(max(end, this.lines.length > 0 ? this.blockEnds.last() : NOWHERE))
    this.limits.push(end == NOWHERE ? limit : NOWHERE)
    this.lines.push(line)
    return this
  }

  /** The nearest place at or above `line`, or NOWHERE. */
  placeAbove(line: i32): i32 {
    const index = lastAtMost(this.lines, line)
    return index < 0 ? NOWHERE : this.lines.at(index)
  }

  /** The first line that is out of reach for the anchor's places at or above `line`. */
  reachFrom(line: i32): i32 {
    const index = lastAtMost(this.lines, line)
    return index < 0 ? NOWHERE : max(this.blockEnds.at(index), this.limits.at(index))
  }

  isInBlock(line: i32): bool {
    const index = lastAtMost(this.lines, line)
    return index >= 0 && line <= this.blockEnds.at(index)
  }

  /** The line under each of the anchor's places, as the matches of a hunk of only `+` lines. */
  get linesUnder(): Matches {
    if (this.under == null) {
      this.under = new Matches(1)
      for (let index = 0; index < this.lines.length; index++)
        this.under!.recordStartingAt(this.lines.at(index) + 1)
    }
    return this.under!
  }
}

/**
 * The matches that count: all in the block of an anchor that opens one, and the first after one
 * that opens none.
 */
@unmanaged
export class Candidates {
  /**
   * How many lines above its anchor or locator a match may start, since a hunk may quote either
   * again.
   */
  private maxLinesAbove: i32
  private countsOnlyFirst: bool = true

  constructor(
    public matches: Matches,
    private scope: Scope | null = null,
    /** No match counts that ends above this line. */
    private floor: i32 = 0,
    /** 1 if a match may start on the line that ends a block. */
    private overhang: i32 = 0,
  ) {
    this.maxLinesAbove = matches.length - 1
  }

  /** Treats the matches as those of a stacked anchor, which must lie below the anchor before it. */
  asAnchors(): Candidates {
    this.maxLinesAbove = -i32(this.scope != null)
    return this
  }

  /** Counts every match after an anchor that opens no block, and not only the first. */
  countingAll(): Candidates {
    this.countsOnlyFirst = false
    return this
  }

  /**
   * Lists in `problem` the candidates from `first` to `last`. If they are too many, the first few
   * and `last`.
   */
  listedIn(problem: Problem, first: i32, last: i32): Problem {
    let line = first
    for (
      ;
      line < last && problem.candidates.length < MAX_LISTED - 1;
      line = this.firstFrom(line + 1)
    )
      problem.listing(line)
    problem.hasMoreCandidates = line != last
    return problem.listing(last)
  }

  /** The last line on which a match that counts for this place of the anchor may start. */
  private lastStartFor(scope: Scope, index: i32): i32 {
    let limit = scope.limits.at(index) + this.overhang - 1
    if (this.countsOnlyFirst)
      limit = min(limit, this.matches.firstFrom(max(scope.lines.at(index) - this.maxLinesAbove, 0)))
    return max(scope.blockEnds.at(index) + this.overhang - 1, limit)
  }

  firstFrom(from: i32): i32 {
    const scope = this.scope
    let line = this.matches.firstFrom(max(max(from, this.floor - max(this.maxLinesAbove, 0)), 0))
    while (scope != null && line != NOWHERE) {
      const index = lastAtMost(scope.lines, line + this.maxLinesAbove)
      if (index >= 0 && line <= this.lastStartFor(scope, index)) break
      spendSteps()
      line =
        index + 1 < scope.lines.length
          ? this.matches.firstFrom(scope.lines.at(index + 1) - this.maxLinesAbove)
          : NOWHERE
    }
    return line
  }

  lastUpTo(upTo: i32): i32 {
    const scope = this.scope
    let line = this.matches.lastUpTo(upTo)
    while (scope != null && line != NOWHERE) {
      const index = lastAtMost(scope.lines, line + this.maxLinesAbove)
      if (index < 0) return NOWHERE
      const lastStart = this.lastStartFor(scope, index)
      if (line <= lastStart) break
      spendSteps()
      line = this.matches.lastUpTo(max(lastStart, scope.lines.at(index) - this.maxLinesAbove - 1))
    }
    return line < this.floor - max(this.maxLinesAbove, 0) ? NOWHERE : line
  }
}
