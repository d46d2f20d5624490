// Writes the engine's answer. src/engine reads each record's fields in the same order.
// Text is reported as offsets, and JavaScript slices its own strings.

import { List } from './base/list'
import { addressOf, EMPTY, endOf, lengthOf, Span } from './base/span'
import { Hunk, Operation } from './model'
import { Fact, Fault, PIECE_FIELDS, Side, Source, Tag, Tier } from './protocol'

let table = changetype<List<i32>>(0)
let patchText: Span = EMPTY

export function startReport(patch: Span): void {
  table = new List<i32>()
  table.reserve(256)
  put(0)
  patchText = patch
}

/** The address of the table, whose first entry is its length. */
export function finishReport(): usize {
  table.set(0, table.length)
  return table.data
}

export function offsetInPatch(text: Span): i32 {
  return i32((addressOf(text) - addressOf(patchText)) >> 1)
}

export function isInPatch(text: Span): bool {
  return addressOf(text) >= addressOf(patchText) && endOf(text) <= endOf(patchText)
}

export function offsetInEngine(text: Span): i32 {
  return i32(addressOf(text) >> 1)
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
  put(operation.firstBareLine)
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

/** `quote` is patch text. */
export function reportProblem(fault: Fault, patchLine: i32, quote: Span): void {
  put(Tag.Problem)
  put(fault)
  put(patchLine)
  putText(quote)
}

export function reportFact(fact: Fact, value: i32): void {
  put(Tag.Fact)
  put(fact)
  put(value)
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

/** The line of the file whose block holds the last problem's excerpt. */
export function reportEnclosing(line: i32, start: i32, end: i32): void {
  put(Tag.Enclosing)
  put(line)
  reportRange(start, end)
}

/** A place that the last problem's hunk fits, and a line above it that tells it from the others. */
export function reportCandidate(line: i32, landmarkStart: i32, landmarkEnd: i32): void {
  put(Tag.Candidate)
  put(line)
  put(landmarkStart)
  put(landmarkEnd)
}

/** What follows the problems is three tables without tags, which JavaScript reads faster: places, pieces, edits. */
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

export function reportPlace(hunk: Hunk, line: i32, length: i32, tier: Tier, flags: i32): void {
  put(hunk.patchLine)
  put(line)
  put(length)
  put(tier)
  put(flags)
}

/** The rest of a place's row. `line` is in the engine's memory. */
export function reportReindented(line: Span, shift: i32): void {
  put(shift)
  reportRange(offsetInEngine(line), offsetInEngine(line) + lengthOf(line))
}

export function reportPiece(source: Source, start: i32, end: i32): void {
  put(source)
  put(start)
  put(end)
}

/** Makes the last piece, which is from the patch, take in the added lines up to `end`. */
export function extendPiece(end: i32): void {
  table.set(table.length - PIECE_FIELDS, Source.PatchLines)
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
