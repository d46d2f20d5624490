// Recognises a hunk that was applied before, by where its new lines stand. Each `applied…` function
// tests one sign of that, and most give the line of the new lines, or NOWHERE.

import { List } from '../base/list'
import { isBlank } from '../base/space'
import { startsWithBom } from '../base/span'
import { file, lineEnding, lineText } from '../file'
import { blockEnd } from '../file/outline'
import { source } from '../file/source'
import { ACROSS_BLANKS } from '../match/finder'
import { LOOSEST } from '../match/keys'
import { Matches } from '../match/matches'
import { strictestTierAt } from '../match/sequence'
import { Ending, Hunk, Line, NOWHERE, Place } from '../model'
import { LineKind, Tier } from '../protocol'
import { emptyLinesAtEnd } from './blank-lines'
import { newLinesOf, Variant } from './query'
import { Reading } from './readings'
import { Search } from './search'

function newMatches(search: Search, variant: Variant, looseness: i32): Matches {
  const newLines = variant.newLines
  return newLines != null ? search.query.finder.matches(newLines, looseness) : Matches.none()
}

function firstBetween(matches: Matches, first: i32, last: i32): i32 {
  const line = matches.firstFrom(max(first, 0))
  return line <= last ? line : NOWHERE
}

/**
 * Whether the new lines could prove that the hunk was applied. Context on just one side of a
 * removal proves nothing, since the file has it both before and after.
 */
function leavesTrace(hunk: Hunk): bool {
  const last = hunk.lines.at(hunk.lines.length - 1 - emptyLinesAtEnd(hunk))
  return (
    hunk.hasWords(LineKind.Added) ||
    (hunk.lines.at(0).kind == LineKind.Context && last.kind == LineKind.Context)
  )
}

/** Finds a unified diff's new lines at the line that its header names. */
export function appliedAtNumber(search: Search, reading: Reading): i32 {
  if (search.bounds.statedNewLine == NOWHERE) return NOWHERE
  const hunk = search.query.hunk
  const stated = hunk.oldLines.length > 0 ? search.bounds.statedLine : reading.line
  const lines = newLinesOf(hunk, 0)
  const loosest = min(reading.looseness, LOOSEST)
  // Where the old lines match too, the new ones must do so more strictly.
  const oldLinesMatchToo = hunk.removes && reading.line == stated
  const loosestAtStated = oldLinesMatchToo ? min(reading.looseness - 1, loosest) : loosest
  if (standAt(hunk, lines, stated, loosestAtStated)) return stated
  // Earlier hunks move the new lines to the header's second number. But if the old lines match at
  // the first, the new ones stand there only by chance.
  return !reading.isPinned && standAt(hunk, lines, search.bounds.statedNewLine, loosest)
    ? search.bounds.statedNewLine
    : NOWHERE
}

function standAt(hunk: Hunk, lines: List<Line>, start: i32, loosest: i32): bool {
  if (lines.length == 0 || loosest < Tier.Exact) return false
  return (
    strictestTierAt(lines, lines.length, start) <= loosest && !differsForGit(hunk, lines, start)
  )
}

/**
 * The looseness of a whole place. A range's end may match more loosely than its reading's start.
 */
function loosenessOf(place: Place): i32 {
  return place.forgivesBlankLines ? ACROSS_BLANKS : place.tier
}

function countNonBlankUnquoted(place: Place): i32 {
  let count = 0
  for (let index = 0; index < place.unquoted; index++)
    if (!isBlank(lineText(place.line + place.quotedAbove + index))) count++
  return count
}

/**
 * Finds the new lines at the picked line, when the match of the old lines includes that line but
 * starts above it.
 */
export function appliedAtPick(search: Search, reading: Reading): i32 {
  const variant = reading.variant
  const picked = search.bounds.statedLine
  if (!variant.hunk.isPick || picked == reading.line) return NOWHERE
  if (variant.newLines == null || reading.place.length == 0) return NOWHERE
  const liesWithinMatch = picked + variant.newLines!.length <= reading.place.end
  if (liesWithinMatch || !leavesTrace(variant.hunk)) return NOWHERE
  return newMatches(search, variant, LOOSEST).has(picked) ? picked : NOWHERE
}

/**
 * Whether a range's end is missing because the range was applied: its new lines stand where it
 * starts, and are more than its start.
 */
export function appliedInsteadOfRange(search: Search, reading: Reading): bool {
  const newLines = reading.variant.newLines
  if (newLines == null || newLines.length <= reading.place.length) return false
  return newMatches(search, reading.variant, LOOSEST).has(reading.line)
}

/**
 * Finds the new lines at the hunk's own place. The old lines then match only as a part of them, or
 * more loosely.
 */
export function appliedInPlace(search: Search, reading: Reading): i32 {
  const variant = reading.variant
  const hunk = variant.hunk
  const line = reading.line
  const newLines = variant.newLines
  if (newLines == null) return NOWHERE
  const growth =
    newLines.length - (hunk.oldLines.length + reading.place.unquoted - emptyLinesAtEnd(hunk))
  const addsText =
    growth > 0 &&
    hunk.countTexts(LineKind.Added) >
      hunk.countTexts(LineKind.Removed) + countNonBlankUnquoted(reading.place)
  // Unless the hunk adds text, its new lines may loosely equal its old ones, so only a stricter
  // match counts.
  const looseness = loosenessOf(reading.place) - (addsText ? 0 : 1)
  if (growth < 0 || looseness < Tier.Exact || !hunk.hasWords(LineKind.Added)) return NOWHERE
  const matches = newMatches(search, variant, looseness)
  // Among equal lines, only its number says which of them a hunk means.
  if (reading.isPinned && hunk.hasBothNumbers)
    return matches.has(line) && !differsForGit(hunk, newLines.lines, line) ? line : NOWHERE
  const mayStartAbove = hunk.oldLines.length > 0 || line == file.lineCount
  const linesAbove = looseness == ACROSS_BLANKS ? newLines.length : growth
  return firstBetween(matches, mayStartAbove ? line - linesAbove : line, line)
}

/**
 * Whether git would see a difference that the tiers ignore: a missing final newline or, in a hunk
 * that shows any, a CR or a BOM.
 */
function differsForGit(hunk: Hunk, lines: List<Line>, start: i32): bool {
  const showsCr = hunk.showsCr
  for (let index = 0; index < lines.length && start + index < file.lineCount; index++) {
    const line = lines.at(index)
    const ending = lineEnding(start + index)
    if (line.isUnterminated != (ending == Ending.None) || (showsCr && line.ending != ending))
      return true
  }
  const hasBom = startsWithBom(lines.at(0).text)
  const showsBom = hasBom || startsWithBom(hunk.lines.at(0).text)
  const fileHasBom = source.textStart > 0
  return start == 0 && showsBom && hasBom != fileHasBom
}

/**
 * Finds the new lines where the patch points, above the match at `line`: at its number, in its
 * locator's block, or below its anchor.
 */
export function appliedWhereNamed(
  search: Search,
  variant: Variant,
  line: i32 = i32.MAX_VALUE,
): i32 {
  const bounds = search.bounds
  if (variant.newLines == null || variant.oldLines == null) return NOWHERE
  const header = bounds.locatedBlockBefore(line)
  const scope = bounds.scope
  const endsPastAnchorBlock =
    scope != null &&
    line < file.lineCount &&
    !scope.isInBlock(line + variant.oldLines!.length - 1) &&
    leavesTrace(variant.hunk)
  if (bounds.statedLine == NOWHERE && header == NOWHERE && !endsPastAnchorBlock) return NOWHERE
  const matches = newMatches(search, variant, LOOSEST)
  const stated = bounds.statedLine
  const numbered =
    stated == NOWHERE || stated == line
      ? NOWHERE
      : firstBetween(matches, stated - (variant.hunk.isPick ? matches.length - 1 : 0), stated)
  if (numbered != NOWHERE) return numbered
  if (header != NOWHERE) return firstBetween(matches, header, blockEnd(header) - 1)
  return endsPastAnchorBlock
    ? firstBetween(matches, scope!.placeAbove(line + variant.oldLines!.length - 1), line - 1)
    : NOWHERE
}

/**
 * Finds the new lines elsewhere, at a stricter tier than the old lines match, which are then only a
 * lookalike. The same tier is enough if the old lines lie out of order, or lack the empty line at
 * their end.
 */
export function appliedMoreStrictly(search: Search, reading: Reading): i32 {
  const variant = reading.variant
  const lacksTrailingEmptyLine =
    reading.looseness != ACROSS_BLANKS && reading.place.length < variant.hunk.oldLines.length
  const mustBeStricter = reading.line >= search.bounds.cursor && !lacksTrailingEmptyLine
  const looseness = loosenessOf(reading.place) - (mustBeStricter ? 1 : 0)
  if (reading.isPinned || reading.place.length == 0 || looseness < Tier.Exact) return NOWHERE
  if (variant.newLines == null || !leavesTrace(variant.hunk)) return NOWHERE
  const candidates = search.bounds.among(newMatches(search, variant, looseness))
  const line = candidates.firstFrom(0)
  // If the new lines are a part of the old ones, they stand within the match itself, which proves
  // nothing.
  const lastWithin = reading.place.end - variant.newLines!.length
  return line >= reading.place.line && line <= lastWithin
    ? candidates.firstFrom(lastWithin + 1)
    : line
}

/**
 * Whether it is safe to say "already applied", on hearing which a model drops the edit. Without
 * context or a named block, the new lines may stand there by chance.
 */
export function isSurelyApplied(search: Search, line: i32): bool {
  return search.query.hunk.hasWords(LineKind.Context) || isInNamedBlock(search, line)
}

function isInNamedBlock(search: Search, line: i32): bool {
  const scope = search.bounds.scope
  return scope != null && scope.isInBlock(line + search.query.withoutSpacers!.newLines!.length - 1)
}

/**
 * For a hunk that was not found, finds its new lines where the patch says that the old ones are.
 */
export function appliedInsteadOfMiss(search: Search, standsElsewhere: bool): i32 {
  const variant = search.query.withoutSpacers
  if (variant == null || variant.newLines == null || !leavesTrace(variant.hunk)) return NOWHERE
  const named = appliedWhereNamed(search, variant)
  if (named != NOWHERE) return named
  const candidates = search.bounds.among(newMatches(search, variant, LOOSEST))
  const line = candidates.firstFrom(0)
  if (line == NOWHERE || isInNamedBlock(search, line)) return line
  const isOnlyPlace = !standsElsewhere && line == candidates.lastUpTo(file.lineCount)
  return isOnlyPlace && isSurelyApplied(search, line) ? line : NOWHERE
}
