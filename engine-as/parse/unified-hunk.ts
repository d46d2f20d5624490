// One hunk of a unified diff. Counts that fit say where it ends. Where they do not, the next header
// says so.

import { CR, MINUS, PLUS } from '../base/ascii'
import { EMPTY, firstByte, lastByte, lengthOf, Span } from '../base/span'
import { Ending, Hunk, Line, NOWHERE, Operation } from '../model'
import { Code, LineKind, OperationFlag, OperationKind } from '../protocol'
import { doubtAboutShortHunk } from './cut-off'
import {
  dropSpacersAfterAdditions,
  hasPrefix,
  isHunkHeader,
  isNoNewlineMarker,
  readHunkHeader,
  readHunkLine,
  readNoNewlineMarker,
} from './hunk'
import { PatchLines, withoutCr } from './lines'
import { isClosingBoundary, isSignatureAt } from './mail'
import { END_OF_FILE, isMarker } from './markers'
import { arePrefixedNamesAt, opensFileAt } from './unified-header'

/**
 * Reads one hunk. Gives true if its counts were met, so that what follows is surely no part of it.
 */
export function readUnifiedHunk(lines: PatchLines, operation: Operation, isMail: bool): bool {
  const hunk = lines.newHunk()
  // A header that ends in CR shows that the whole diff was saved with CRLF: then that CR is not the
  // file's.
  const isConverted =
    lastByte(lines.raw(lines.position)) == CR && lastByte(lines.raw(operation.patchLine)) == CR
  readHeaders(lines, hunk)
  const countedEnd = endByCounts(lines, hunk, operation)
  const end = countedEnd != NOWHERE ? countedEnd : endByHeaders(lines, isMail)
  // Empty lines that no count asks for may be mere spacers, so they do not make up for missing
  // lines.
  const endOfText = countedEnd != NOWHERE ? end : beforeEmptyLines(lines, end)
  hunk.reserve(end - lines.position)
  const isNewFile = operation.kind == OperationKind.Add
  let missingOld = hunk.oldCount
  let missingNew = hunk.newCount
  for (; lines.position < endOfText; lines.position++) {
    if (!readLine(lines, hunk, isConverted, isNewFile)) continue
    if (hunk.lines.last().kind != LineKind.Added) missingOld--
    if (hunk.lines.last().kind != LineKind.Removed) missingNew--
  }
  const lacksLines = min(missingOld, missingNew) >= 0 && max(missingOld, missingNew) > 0
  if (lacksLines && lines.nextNonBlank(end) >= lines.count) {
    if ((lines.endsMidLine && endOfText == lines.count) || !hunk.changesLines)
      return refuseAsCutOff(lines, hunk)
    hunk.cutOffDoubt = doubtAboutShortHunk(
      hunk,
      missingOld,
      missingNew,
      operation.is(OperationFlag.Indexed),
    )
  }
  for (; lines.position < end; lines.position++) readLine(lines, hunk, isConverted, false)
  const lacksLastNewline = countedEnd == lines.count && lines.endsMidLine
  if (lacksLastNewline && hunk.lines.length > 0 && !isNoNewlineMarker(lines.raw(end - 1))) {
    hunk.endsMidLine = hunk.lines.last().kind != LineKind.Added
    // Git ends every line, but a shell trims an argument and a model its answer.
    if (!hunk.endsMidLine && lines.isUntrimmed && operation.is(OperationFlag.Indexed))
      return refuseAsCutOff(lines, hunk)
  }
  if (countedEnd != NOWHERE && operation.is(OperationFlag.Indexed)) claimEdges(hunk)
  if (countedEnd == NOWHERE) dropSpacersAfterAdditions(hunk)
  hunk.isAtEnd = isMarker(lines.current, END_OF_FILE)
  if (hunk.isAtEnd) lines.position++
  if (hunk.lines.length > 0) operation.hunks.push(hunk)
  else if (lines.isDone) lines.refuse(Code.CutOff, hunk.patchLine)
  else if (hunk.oldStart != NOWHERE || hunk.anchors.length > 0)
    lines.refuse(Code.EmptyHunk, hunk.patchLine)
  return countedEnd != NOWHERE
}

function beforeEmptyLines(lines: PatchLines, end: i32): i32 {
  let index = end
  while (index > lines.position && lengthOf(lines.text(index - 1)) == 0) index--
  return index
}

function claimEdges(hunk: Hunk): void {
  let hasContext = false
  for (let index = 0; index < hunk.lines.length && !hasContext; index++)
    hasContext = hunk.lines.at(index).kind == LineKind.Context
  hunk.claimsStart = hasContext && hunk.oldStart == 1 && hunk.lines.at(0).kind != LineKind.Context
  hunk.claimsEnd = hasContext && hunk.lines.last().kind != LineKind.Context
}

function refuseAsCutOff(lines: PatchLines, hunk: Hunk): bool {
  lines.refuse(Code.CutOff, hunk.patchLine)
  return false
}

function readHeaders(lines: PatchLines, hunk: Hunk): void {
  for (; isHunkHeader(lines.current); lines.position++) {
    const anchors = hunk.anchors.length
    const oldStart = hunk.oldStart
    readHunkHeader(hunk, lines.current, lines.position)
    // After numbers, git prints its guess at the enclosing function. That is no anchor.
    if (hunk.oldStart != oldStart) hunk.anchors.length = anchors
  }
}

/** Reads the current line. Gives false for a no-newline marker, which the counts do not include. */
function readLine(lines: PatchLines, hunk: Hunk, isConverted: bool, isNewFile: bool): bool {
  const raw = isConverted ? withoutCr(lines.raw(lines.position)) : lines.raw(lines.position)
  const line = withoutCr(raw)
  const endingWithoutCr = isConverted ? Ending.None : Ending.Lf
  const ending = line != raw ? Ending.CrLf : endingWithoutCr
  if (isNoNewlineMarker(line)) {
    if (hunk.lines.length > 0) readNoNewlineMarker(hunk)
    return false
  }
  if (isNewFile && lengthOf(line) == 0)
    hunk.add(new Line(EMPTY, LineKind.Added, lines.position, ending))
  else readHunkLine(hunk, lines, line, ending)
  return true
}

/** The patch line after the hunk if its counts are right, else NOWHERE. */
function endByCounts(lines: PatchLines, hunk: Hunk, operation: Operation): i32 {
  let oldLeft = hunk.oldCount
  let newLeft = hunk.newCount
  let index = lines.position
  for (; oldLeft > 0 || newLeft > 0 || isNoNewlineMarker(lines.raw(index)); index++) {
    const line = lines.text(index)
    if (isNoNewlineMarker(line)) continue
    if (index >= lines.count || !isBodyLine(line)) return NOWHERE
    // Counts that are one too high would swallow the next file's names.
    if (
      !operation.is(OperationFlag.Git) &&
      arePrefixedNamesAt(lines, index, operation) &&
      isHunkHeader(lines.raw(index + 2))
    )
      return NOWHERE
    if (firstByte(line) != PLUS) oldLeft--
    if (firstByte(line) != MINUS) newLeft--
  }
  const next = lines.nextNonBlank(index)
  // Git counts right and writes no empty line, so what follows one is no part of its hunk.
  const isSetOff = operation.is(OperationFlag.Indexed) && lengthOf(lines.text(index)) == 0
  const isFollowedByOther =
    isSetOff || endsHunk(lines, next, true) || isClosingBoundary(lines.text(next))
  return oldLeft == 0 && newLeft == 0 && isFollowedByOther ? index : NOWHERE
}

function endByHeaders(lines: PatchLines, isMail: bool): i32 {
  let index = lines.position
  while (!endsHunk(lines, index, isMail)) index++
  return index
}

function endsHunk(lines: PatchLines, index: i32, isMail: bool): bool {
  if (index >= lines.count || opensFileAt(lines, index) || (isMail && isSignatureAt(lines, index)))
    return true
  return !isBodyLine(lines.text(index)) && !isNoNewlineMarker(lines.text(index))
}

function isBodyLine(line: Span): bool {
  return hasPrefix(line) || lengthOf(line) == 0
}
