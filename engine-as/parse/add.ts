// The lines of an Add in Codex's format. They are packed where they stand, so a large Add takes no
// memory of its own.

import { LF, PLUS } from '../base/ascii'
import { isBlank } from '../base/space'
import { appended, drop, dropLast, EMPTY, firstByte, span, Span, withByte } from '../base/span'
import { Ending, Hunk, Line, NOWHERE, Operation } from '../model'
import { Code, LineKind, OperationFlag } from '../protocol'
import { isPaste, readPaste } from './cut-and-paste'
import { isHunkHeader, isNoNewlineMarker } from './hunk'
import { PatchLines } from './lines'
import { END_OF_FILE, endsOperation, isHeader, isMarker } from './markers'

function isSigned(line: Span): bool {
  return firstByte(line) == PLUS || isPaste(line)
}

/**
 * Finds an Add's lines. In a long Add, models stop writing the `+`, and that is forgiven. But if
 * the signs come back, the line without one may be a slip of another kind, and is refused.
 */
export function readAddedLines(lines: PatchLines, operation: Operation): void {
  const start = lines.position
  // Blank lines belong to the file only if more of it follows.
  let end = start
  let badLine = NOWHERE
  for (let index = start; index < lines.count; index++) {
    const line = lines.text(index)
    if (isPaste(line)) operation.flags |= OperationFlag.AddsByPaste
    if (isSigned(line)) {
      if (badLine == NOWHERE || operation.firstBareLine < badLine) badLine = operation.firstBareLine
    } else if (endsOperation(line)) break
    else if (isBlank(line) || isMarker(line, END_OF_FILE)) continue
    else if (operation.firstBareLine == NOWHERE && !(isNoNewlineMarker(line) && index > start))
      operation.firstBareLine = index
    end = index + 1
  }
  for (let index = start; index < end && (badLine == NOWHERE || index < badLine); index++) {
    const line = lines.text(index)
    if (!isSigned(line) && (isHeader(line, '***') || isHunkHeader(line))) badLine = index
  }
  if (badLine != NOWHERE) lines.refuse(Code.UnexpectedLine, badLine)
  operation.bodyStart = start
  operation.bodyEnd = badLine == NOWHERE ? end : start
  lines.position = end
  for (lines.skipBlanks(); isMarker(lines.current, END_OF_FILE); lines.skipBlanks())
    lines.position++
}

function isBareAt(operation: Operation, index: i32): bool {
  return operation.firstBareLine != NOWHERE && index >= operation.firstBareLine
}

function isNoNewlineMarkerAt(lines: PatchLines, operation: Operation, index: i32): bool {
  if (!isNoNewlineMarker(lines.text(index)) || index == operation.bodyStart) return false
  return !isBareAt(operation, index) || index == operation.bodyEnd - 1
}

function contentOf(line: Span, isBare: bool): Span {
  if (isBare) return line
  return firstByte(line) == PLUS ? drop(line, 1) : EMPTY
}

/**
 * Turns an Add's lines into the file's content. That overwrites them in the patch, so it must come
 * after all parsing.
 */
export function packAddedLines(lines: PatchLines, operation: Operation): void {
  if (operation.is(OperationFlag.AddsByPaste)) return readAsHunk(lines, operation)
  let content = span(lines.addressOfLine(operation.bodyStart), 0)
  let isUnterminated = false
  operation.contentLines = 0
  for (let index = operation.bodyStart; index < operation.bodyEnd; index++) {
    isUnterminated = isNoNewlineMarkerAt(lines, operation, index)
    if (isUnterminated) continue
    content = withByte(
      appended(content, contentOf(lines.text(index), isBareAt(operation, index))),
      LF,
    )
    operation.contentLines++
  }
  operation.content = isUnterminated ? dropLast(content, 1) : content
}

/** An Add with a Paste is read as one hunk for an empty file, like an Add in a unified diff. */
function readAsHunk(lines: PatchLines, operation: Operation): void {
  const hunk = new Hunk(operation.patchLine)
  hunk.isAtEnd = true
  for (let index = operation.bodyStart; index < operation.bodyEnd; index++) {
    const line = lines.text(index)
    if (isPaste(line)) readPaste(hunk, lines, index)
    else if (isNoNewlineMarkerAt(lines, operation, index)) hunk.lines.last().isUnterminated = true
    else
      hunk.add(
        new Line(contentOf(line, isBareAt(operation, index)), LineKind.Added, index, Ending.None),
      )
  }
  if (hunk.lines.length > 0) operation.hunks.push(hunk)
}
