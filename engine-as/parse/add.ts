// The lines of an Add in Codex's format. They are packed where they stand, so a large Add takes no memory of its own.

import { isBlank } from '../base/space'
import { appended, drop, dropLast, EMPTY, firstByte, LF, span, withByte } from '../base/span'
import { NOWHERE, Operation } from '../model'
import { Code } from '../protocol'
import { isHunkHeader, isNoNewlineMarker, PLUS } from './hunk'
import { PatchLines } from './lines'
import { END_OF_FILE, endsOperation, isHeader, isMarker } from './markers'

/** In a long Add, models stop writing the `+`. Where it comes back, a line without one may be a slip of another kind. */
export function readAddedLines(lines: PatchLines, operation: Operation): void {
  const start = lines.position
  // Blank lines belong to the file only if more of it follows.
  let end = start
  let stray = NOWHERE
  for (let index = start; index < lines.count; index++) {
    const line = lines.text(index)
    if (firstByte(line) == PLUS) {
      if (stray == NOWHERE || operation.firstBareLine < stray) stray = operation.firstBareLine
    } else if (endsOperation(line)) break
    else if (isBlank(line) || isMarker(line, END_OF_FILE)) continue
    else if (operation.firstBareLine == NOWHERE && !(isNoNewlineMarker(line) && index > start)) operation.firstBareLine = index
    end = index + 1
  }
  for (let index = start; index < end && (stray == NOWHERE || index < stray); index++) {
    const line = lines.text(index)
    if (firstByte(line) != PLUS && (isHeader(line, '***') || isHunkHeader(line))) stray = index
  }
  if (stray != NOWHERE) lines.refuse(Code.UnexpectedLine, stray)
  operation.bodyStart = start
  operation.bodyEnd = stray == NOWHERE ? end : start
  lines.position = end
  for (lines.skipBlanks(); isMarker(lines.current, END_OF_FILE); lines.skipBlanks()) lines.position++
}

/** This overwrites the lines, so it comes after all parsing. */
export function packAddedLines(lines: PatchLines, operation: Operation): void {
  let content = span(lines.addressOfLine(operation.bodyStart), 0)
  let isUnterminated = false
  operation.contentLines = 0
  for (let index = operation.bodyStart; index < operation.bodyEnd; index++) {
    const line = lines.text(index)
    const isBare = operation.firstBareLine != NOWHERE && index >= operation.firstBareLine
    isUnterminated = isNoNewlineMarker(line) && index > operation.bodyStart && (!isBare || index == operation.bodyEnd - 1)
    if (isUnterminated) continue
    content = withByte(appended(content, isBare ? line : firstByte(line) == PLUS ? drop(line, 1) : EMPTY), LF)
    operation.contentLines++
  }
  operation.content = dropLast(content, i32(isUnterminated))
}
