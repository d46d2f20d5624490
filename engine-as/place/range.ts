// Resolves a range to the lines that it means. Its start has been found like any hunk. Here its end
// is found, and both become one place, which is checked and written like any other. These are the
// rules under "Ranges" in docs/rules.md.

import { List } from '../base/list'
import { isBlank } from '../base/space'
import { spendSteps } from '../base/steps'
import { Block } from '../block'
import { Indents, indentsAt, Translation } from '../check/translation'
import { file } from '../file'
import { nextText, previousText, textEnd } from '../file/outline'
import { ACROSS_BLANKS } from '../match/finder'
import { LOOSEST } from '../match/keys'
import { Matches } from '../match/matches'
import { strictestTierAt } from '../match/sequence'
import { Hunk, MAX_LISTED, NOWHERE, Place, Problem } from '../model'
import { Code, LineKind, Tier } from '../protocol'
import { placeAcrossBlanks } from './blank-lines'
import { Bounds } from './bounds'
import { Frame } from './frame'
import { Query, Variant } from './query'
import { Reading } from './readings'

/** Gives the reading its whole place, or else a `rangeProblem`. */
export function resolveRange(reading: Reading, query: Query, bounds: Bounds): void {
  const start = reading.place
  const frame = new Frame(start, reading.variant.end!, bounds)
  const ends = findEnds(reading, query, frame)
  const line = ends.choose()
  if (line == NOWHERE) reading.rangeProblem = ends.problem()
  else {
    reading.variant =
      ends.looseness == ACROSS_BLANKS ? ends.variant : variantAt(line, ends.variant, query)
    reading.place = joined(start, reading.variant, ends.placeAt(line, reading.variant.end!))
  }
}

/**
 * The matches of the end, at the strictest looseness that has one in reach. If none has, at the
 * strictest that has one anywhere below, for the refusal.
 */
function findEnds(reading: Reading, query: Query, frame: Frame): EndMatches {
  let fallback: EndMatches | null = null
  let looseness = max<i32>(reading.place.tier, Tier.TrailingSpace)
  for (; looseness <= ACROSS_BLANKS; looseness = max(looseness + 1, LOOSEST)) {
    // The last variant takes the fewest empty lines for context. An empty line that lost its `+`
    // must not choose the end.
    for (let index = query.variants.length - 1; index >= 0; index--) {
      const variant = query.variants.at(index)
      if (variant.oldLines!.length != reading.variant.oldLines!.length) continue
      const ends = new EndMatches(query, variant, looseness, reading.place, frame)
      if (ends.inReach.length > 0) return ends
      if (fallback == null || (fallback.beyond.length == 0 && ends.beyond.length > 0))
        fallback = ends
    }
  }
  return fallback!
}

/**
 * The variant for an end at `line`. As in any hunk, an empty line amid added ones is context if the
 * file has it there.
 */
function variantAt(line: i32, found: Variant, query: Query): Variant {
  const written = query.variants.at(0)
  const lines = written.end!.oldLines
  const stands =
    written.oldLines!.length == found.oldLines!.length &&
    strictestTierAt(lines, lines.length, line) <= LOOSEST
  return stands ? written : found
}

function joined(start: Place, variant: Variant, end: Place): Place {
  const hunk = variant.hunk.withoutLines()
  for (let index = 0; index < start.hunk.lines.length; index++) hunk.add(start.hunk.lines.at(index))
  hunk.add(variant.hunk.lines.at(variant.sought.lines.length))
  for (let index = 0; index < end.hunk.lines.length; index++) hunk.add(end.hunk.lines.at(index))
  const place = new Place(hunk, start.line, end.end - start.line, max(start.tier, end.tier))
  place.quotedAbove = start.length
  place.unquoted = end.line - start.end
  place.forgivesBlankLines = start.forgivesBlankLines || end.forgivesBlankLines
  place.unclearGap = max(start.unclearGap, end.unclearGap)
  return place
}

/**
 * The lines at which a range's end matches, for one variant and looseness. Only as many are kept as
 * a refusal lists, and one more.
 */
@unmanaged
class EndMatches {
  /** The matches that the frame allows. */
  inReach: List<i32> = new List<i32>()
  /** The matches past the frame, which are sought only if it has none. */
  beyond: List<i32> = new List<i32>()
  private matches: Matches = changetype<Matches>(0)
  private hunk: Hunk = changetype<Hunk>(0)

  constructor(
    private query: Query,
    public variant: Variant,
    public looseness: i32,
    private start: Place,
    private frame: Frame,
  ) {
    this.hunk = variant.end!
    this.matches = this.findMatches()
    const from = this.hunk.isAtEnd ? this.firstAtEndOfFile() : start.end
    const limit = this.searchLimitOf(frame.block)
    this.inReach = this.between(from, limit)
    if (this.inReach.length == 0 && this.mayLeaveFrame)
      this.inReach = this.between(max(from, limit), this.searchLimitOf(frame.named))
    if (this.inReach.length == 0) this.beyond = this.between(max(from, limit), file.lineCount + 1)
  }

  private findMatches(): Matches {
    const lines = this.variant.endLines
    if (lines != null) return this.query.finder.matches(lines, this.looseness)
    const endOfFile = new Matches(1)
    if (this.hunk.isAtEnd) endOfFile.recordStartingAt(file.lineCount)
    return endOfFile
  }

  private firstAtEndOfFile(): i32 {
    let line = textEnd()
    for (let count = 0; count < this.matches.length; count++)
      line = this.looseness == ACROSS_BLANKS ? previousText(line - 1) : line - 1
    return max(line, this.start.end)
  }

  /**
   * The line before which an end must start to lie in `block`. An end that opens with context or a
   * blank line may also start right after the block.
   */
  private limitOf(block: Block): i32 {
    const first = this.hunk.oldLines.length > 0 ? this.hunk.oldLines.at(0) : null
    const startsWithRemovedText =
      first != null && first.kind == LineKind.Removed && !isBlank(first.text)
    return startsWithRemovedText ? block.endWithCloser : nextText(block.end) + 1
  }

  /** Like `limitOf`, but no limit for a block whose own end is in doubt. */
  private searchLimitOf(block: Block | null): i32 {
    return block == null || block.isInDoubt ? file.lineCount + 1 : this.limitOf(block)
  }

  private get mayLeaveFrame(): bool {
    return (
      this.frame.block != this.frame.named &&
      (this.hunk.hasWords(LineKind.Context) || this.hunk.isAtEnd)
    )
  }

  private between(from: i32, to: i32): List<i32> {
    const lines = new List<i32>()
    for (
      let line = this.matches.firstFrom(from);
      line != NOWHERE && line < to;
      line = this.matches.firstFrom(line + 1)
    ) {
      spendSteps()
      if (this.fitsAt(line)) lines.push(line)
      if (lines.length > MAX_LISTED) break
    }
    return lines
  }

  private fitsAt(line: i32): bool {
    if (this.looseness < Tier.Space) return true
    if (this.looseness == ACROSS_BLANKS && this.placeAt(line, this.hunk).line < this.start.end)
      return false
    return isShiftedAlike(this.start, this.hunk, line)
  }

  placeAt(line: i32, hunk: Hunk): Place {
    if (this.looseness == ACROSS_BLANKS) return placeAcrossBlanks(hunk, line)
    const length = hunk.oldLines.length
    return new Place(hunk, line, length, strictestTierAt(hunk.oldLines, length, line))
  }

  /** The one end that is meant, or NOWHERE. */
  choose(): i32 {
    if (this.inReach.length > 1) return this.endOfOwnBlock()
    if (this.inReach.length == 0) return NOWHERE
    const line = this.inReach.at(0)
    const bound = this.mayLeaveFrame ? this.frame.named : this.frame.block
    return bound != null && line >= this.limitOf(bound) ? NOWHERE : line
  }

  /**
   * Of several ends, the one that ends the range's own block, since any other would leave half a
   * block. A hunk that adds lines may mean to leave half, so it gets that end only if it is a
   * closer.
   */
  private endOfOwnBlock(): i32 {
    const own = this.frame.own
    if (own == null || own.isInDoubt) return NOWHERE
    // The range could also be meant for one branch, unless removing that alone would leave an
    // `else` without its `if`.
    const mayMeanOneBranch = own.isClause || this.variant.hunk.adds
    for (let index = 0; mayMeanOneBranch && index < own.clauseEnds.length; index++)
      if (this.endWithLastText(own.clauseEnds.at(index)) != NOWHERE) return NOWHERE
    const atCloser = this.endWithLastText(own.closer)
    return atCloser != NOWHERE || this.variant.hunk.adds
      ? atCloser
      : this.endWithLastText(own.lastCode)
  }

  /** The match whose last removed text is at `line`, or NOWHERE. */
  private endWithLastText(line: i32): i32 {
    const lines = this.hunk.oldLines
    let last = NOWHERE
    for (let index = 0; index < lines.length && lines.at(index).kind == LineKind.Removed; index++)
      if (!isBlank(lines.at(index).text)) last = index
    const first = line - last
    if (last == NOWHERE || first < this.start.end) return NOWHERE
    return this.matches.has(first) && this.fitsAt(first) ? first : NOWHERE
  }

  problem(): Problem {
    const block = this.frame.block
    const hunk = this.query.sought
    if (this.inReach.length > 1)
      return new Problem(Code.EndAmbiguous, hunk, NOWHERE).listingAll(this.inReach)
    if (this.inReach.length == 1)
      return new Problem(Code.EndInDoubt, hunk, block.end).listingAll(this.inReach)
    const code =
      block == this.frame.named || this.mayLeaveFrame ? Code.EndPastNamedBlock : Code.EndNotFound
    const problem = new Problem(code, hunk, block.endWithCloser)
    problem.quoting(this.hunk.oldLines.length > 0 ? this.hunk.oldLines.at(0) : null)
    return problem.listingAll(this.beyond)
  }
}

/**
 * Whether the end's first text, at `line` or below, is off by the same indentation as the start's
 * last text.
 */
function isShiftedAlike(start: Place, end: Hunk, line: i32): bool {
  let above = start.length - 1
  while (above >= 0 && isBlank(start.hunk.oldLines.at(above).text)) above--
  let below = 0
  while (below < end.oldLines.length && isBlank(end.oldLines.at(below).text)) below++
  if (above < 0 || below == end.oldLines.length) return true
  const both = new List<Indents>()
  both.push(indentsAt(start.line + above, start.hunk.oldLines.at(above).text))
  both.push(indentsAt(nextText(line), end.oldLines.at(below).text))
  if (both.at(0).agree) return both.at(1).agree
  return Translation.shiftOf(both) != null || Translation.scaleOf(both) != null
}
