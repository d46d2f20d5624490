// Tells from where a hunk's new lines stand that it was applied before. Each function gives that line, or NOWHERE.

import { List } from '../base/list'
import { startsWithBom } from '../base/span'
import { file, lineEnding } from '../file'
import { blockEnd, nextText } from '../file/outline'
import { source } from '../file/source'
import { ACROSS_BLANKS } from '../match/finder'
import { LOOSEST } from '../match/keys'
import { Matches } from '../match/matches'
import { strictestTierAt } from '../match/sequence'
import { Ending, Hunk, Line, NOWHERE } from '../model'
import { LineKind, Tier } from '../protocol'
import { emptyLinesAtEnd } from './blank-lines'
import { newLinesOf, Wording } from './query'
import { Reading } from './readings'
import { Search } from './search'

function newMatches(search: Search, wording: Wording, looseness: i32): Matches {
  const newLines = wording.newLines
  return newLines != null ? search.query.finder.matches(newLines, looseness) : new Matches(1)
}

function firstBetween(matches: Matches, first: i32, last: i32): i32 {
  const line = matches.firstFrom(max(first, 0))
  return line <= last ? line : NOWHERE
}

/** Context on one side only stands in the file whether or not the hunk has removed its lines. */
function leavesTrace(hunk: Hunk): bool {
  const last = hunk.lines.at(hunk.lines.length - 1 - emptyLinesAtEnd(hunk))
  return hunk.hasWords(LineKind.Added) || (hunk.lines.at(0).kind == LineKind.Context && last.kind == LineKind.Context)
}

/** A diff's new lines stand where its numbers say, and the lines that it removes do not. */
export function appliedAtNumber(search: Search, reading: Reading): i32 {
  if (search.bounds.statedNewLine == NOWHERE) return NOWHERE
  const hunk = search.query.hunk
  const stated = hunk.oldLines.length > 0 ? search.bounds.statedLine : reading.line
  const lines = newLinesOf(hunk, 0)
  const loosest = min(reading.looseness, LOOSEST)
  // Where the old lines match too, the new ones must do so more strictly.
  if (standAt(hunk, lines, stated, hunk.removes && reading.line == stated ? min(reading.looseness - 1, loosest) : loosest))
    return stated
  // The hunks before it move its lines, but those of a hunk that fits where it says may stand there by chance.
  return !reading.isPinned && standAt(hunk, lines, search.bounds.statedNewLine, loosest) ? search.bounds.statedNewLine : NOWHERE
}

function standAt(hunk: Hunk, lines: List<Line>, start: i32, loosest: i32): bool {
  if (lines.length == 0 || loosest < Tier.Exact) return false
  return strictestTierAt(lines, lines.length, start) <= loosest && !differsForGit(hunk, lines, start)
}

/** The old lines still match, as a part of the new ones or more loosely than they. */
export function appliedInPlace(search: Search, reading: Reading): i32 {
  const wording = reading.wording
  const hunk = wording.hunk
  const line = reading.line
  const newLines = wording.newLines
  if (newLines == null) return NOWHERE
  const growth = newLines.length - (hunk.oldLines.length - emptyLinesAtEnd(hunk))
  const addsText = growth > 0 && hunk.countTexts(LineKind.Added) > hunk.countTexts(LineKind.Removed)
  const looseness = reading.looseness - i32(!addsText)
  if (growth < 0 || looseness < Tier.Exact || !hunk.hasWords(LineKind.Added)) return NOWHERE
  const matches = newMatches(search, wording, looseness)
  // Among equal lines, only its number says which of them a hunk means.
  if (reading.isPinned && hunk.newCount != NOWHERE)
    return matches.has(line) && !differsForGit(hunk, newLines.lines, line) ? line : NOWHERE
  const mayStartAbove = hunk.oldLines.length > 0 || line == file.lineCount
  return firstBetween(matches, mayStartAbove ? line - (looseness == ACROSS_BLANKS ? newLines.length : growth) : line, line)
}

/** To git, a line without a final newline is another line. So is one with a CR or a BOM, in a hunk that shows any. */
function differsForGit(hunk: Hunk, lines: List<Line>, start: i32): bool {
  const showsCr = hunk.showsCr
  for (let index = 0; index < lines.length && start + index < file.lineCount; index++) {
    const line = lines.at(index)
    const ending = lineEnding(start + index)
    if (line.isUnterminated != (ending == Ending.None) || (showsCr && line.ending != ending)) return true
  }
  const hasBom = startsWithBom(lines.at(0).text)
  return start == 0 && (hasBom || startsWithBom(hunk.lines.at(0).text)) && hasBom != source.textStart > 0
}

/** The old lines match a twin, and the new ones stand where the patch points first, or more strictly. */
export function appliedElsewhere(search: Search, reading: Reading): i32 {
  const wording = reading.wording
  if (wording.newLines == null || reading.isPinned || reading.place.length == 0) return NOWHERE
  const stated = search.bounds.statedLine
  if (stated != NOWHERE && stated != reading.line && newMatches(search, wording, reading.looseness).has(stated)) return stated
  const header = search.bounds.locatedBlockBefore(reading.line)
  let line = header == NOWHERE ? NOWHERE : firstBetween(newMatches(search, wording, LOOSEST), header, blockEnd(header) - 1)
  if (line != NOWHERE || !leavesTrace(wording.hunk)) return line
  const scope = search.bounds.scope
  if (scope != null && !scope.isInBlock(reading.place.end - 1))
    line = firstBetween(newMatches(search, wording, LOOSEST), scope.placeAbove(reading.place.end - 1), reading.line - 1)
  // For a hunk that is out of order, new lines that are as strict are enough.
  const looseness = reading.looseness - i32(reading.line >= search.bounds.cursor)
  if (line == NOWHERE && looseness >= Tier.Exact) line = firstApart(search, reading, looseness)
  if (line != NOWHERE || reading.looseness == ACROSS_BLANKS || reading.place.length == wording.hunk.oldLines.length) return line
  // This match takes the hunk's last empty line for a spacer, so one that has that line is stricter too.
  line = firstApart(search, reading, reading.looseness)
  const after = line + wording.newLines!.length
  return line != NOWHERE && after < nextText(after) ? line : NOWHERE
}

/** New lines that are only a part of the old ones stand within the match itself, which shows nothing. */
function firstApart(search: Search, reading: Reading, looseness: i32): i32 {
  const candidates = search.bounds.among(newMatches(search, reading.wording, looseness))
  const line = candidates.firstFrom(0)
  const lastWithin = reading.place.end - reading.wording.newLines!.length
  return line >= reading.place.line && line <= lastWithin ? candidates.firstFrom(lastWithin + 1) : line
}

/** The old lines are gone. A model that hears "already applied" drops the edit, so only this hunk may explain the new ones. */
export function appliedInsteadOfMiss(search: Search, standsElsewhere: bool): i32 {
  const wording = search.query.solid
  if (wording == null || wording.newLines == null || !leavesTrace(wording.hunk)) return NOWHERE
  const matches = newMatches(search, wording, LOOSEST)
  if (matches.has(search.bounds.statedLine)) return search.bounds.statedLine
  const header = search.bounds.locatedBlockBefore()
  const located = header != NOWHERE ? firstBetween(matches, header, blockEnd(header) - 1) : NOWHERE
  if (located != NOWHERE) return located
  const candidates = search.bounds.among(matches)
  const line = candidates.firstFrom(0)
  const scope = search.bounds.scope
  if (line == NOWHERE || (scope != null && scope.isInBlock(line + matches.length - 1))) return line
  return !standsElsewhere && line == candidates.lastUpTo(file.lineCount) ? line : NOWHERE
}
