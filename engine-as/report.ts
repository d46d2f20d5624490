// Writes the engine's answer. src/engine reads each record's fields in the same order.
// Text is reported as offsets, and JavaScript slices its own strings.

import { List } from './base/list'
import { addressOf, lengthOf, Span } from './base/span'
import { Hunk, Operation } from './model'
import { Fault, RowSize, Side, Source, Tag, Tier } from './protocol'

let table = changetype<List<i32>>(0)
let patchAddress: usize = 0

export function startReport(patch: Span): void {
  table = new List<i32>()
  table.reserve(256)
  put(0)
  patchAddress = addressOf(patch)
}

/** The address of the table, whose first entry is its length. */
export function finishReport(): usize {
  table.set(0, table.length)
  return table.data
}

export function offsetInPatch(text: Span): i32 {
  return i32((addressOf(text) - patchAddress) >> 1)
}

function put(value: i32): void {
  table.push(value)
}

function putText(text: Span): void {
  const start = lengthOf(text) > 0 ? offsetInPatch(text) : 0
  put(start)
  put(start + lengthOf(text))
}

export function reportOperation(operation: Operation): void {
  put(Tag.Operation)
  put(operation.kind)
  put(operation.flags)
  put(operation.patchLine)
  put(operation.hunks.length)
  putText(operation.path)
  putText(operation.oldPath)
  putText(operation.gitPaths)
  putText(operation.moveFrom)
  putText(operation.moveTo)
}

export function reportHunk(hunk: Hunk): void {
  put(Tag.Hunk)
  put(hunk.patchLine)
  put(hunk.oldStart)
  put(i32(hunk.isAtEnd))
  for (let index = 0; index < hunk.anchors.length; index++) {
    put(Tag.Anchor)
    putText(hunk.anchors.at(index).text)
  }
  for (let index = 0; index < hunk.lines.length; index++) {
    const line = hunk.lines.at(index)
    put(Tag.Line)
    put(line.kind)
    putText(line.text)
  }
}

/** `quote` is patch text. `related` is a line or a count that src/engine/findings.ts names for each fault. */
export function reportProblem(fault: Fault, patchLine: i32, quote: Span, related: i32): void {
  put(Tag.Problem)
  put(fault)
  put(patchLine)
  putText(quote)
  put(related)
}

/** One line of the last problem's comparison: from the patch if expected, from the file if actual. */
export function reportExcerpt(side: Side, line: i32, start: i32, end: i32): void {
  put(Tag.Excerpt)
  put(side)
  put(line)
  put(start)
  put(end)
}

/** `expectedIndex` counts among the expected lines that were reported. */
export function reportDifference(expectedIndex: i32, fileLine: i32): void {
  put(Tag.Difference)
  put(expectedIndex)
  put(fileLine)
}

/** A place that the last problem's hunk fits, and a line above it that tells it from the others. */
export function reportCandidate(line: i32, landmarkStart: i32, landmarkEnd: i32): void {
  put(Tag.Candidate)
  put(line)
  put(landmarkStart)
  put(landmarkEnd)
}

/** What follows the problems is three tables without tags, which JavaScript reads faster: placements, pieces, edits. */
export function startTable(): i32 {
  put(Tag.Table)
  put(0)
  return table.length
}

export function finishTable(start: i32): void {
  table.set(start - 1, table.length - start)
}

/** Growing the report would leave its old copies behind. */
export function expectFields(count: i32): void {
  table.reserve(table.length + count)
}

export function reportPlacement(hunk: Hunk, line: i32, length: i32, tier: Tier, shift: i32): void {
  put(hunk.patchLine)
  put(line)
  put(length)
  put(tier)
  put(shift)
}

export function reportPiece(source: Source, start: i32, end: i32): void {
  put(source)
  put(start)
  put(end)
}

/** Makes the last piece, which is from the patch, take in the added lines up to `end`. */
export function extendPiece(end: i32): void {
  table.set(table.length - RowSize.Piece, Source.PatchLines)
  table.set(table.length - 1, end)
}

export function reportEdit(hunk: Hunk, line: i32, removed: i32, added: i32): void {
  put(hunk.patchLine)
  put(line)
  put(removed)
  put(added)
}

/** The rest of an edit's row: twice, for the old text and for the new. */
export function reportRange(start: i32, end: i32): void {
  put(start)
  put(end)
}
