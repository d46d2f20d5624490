// Writes the engine's answer. src/engine reads each record's fields in the same order.
// Text in the engine's memory is reported by its address and length, and text of the file by its offsets there.

import { List } from './base/list'
import { addressOf, lengthOf, Span } from './base/span'
import { Hunk, Line, Operation } from './model'
import { Fact, Fault, Tag } from './protocol'

let table = changetype<List<i32>>(0)

export function startReport(): void {
  table = new List<i32>()
  table.reserve(64)
  put(0)
}

/** The address of the table, whose first entry is its length. */
export function finishReport(): usize {
  table.set(0, table.length)
  return table.data
}

function put(value: i32): void {
  table.push(value)
}

export function reportFlag(flag: bool): void {
  put(i32(flag))
}

export function reportText(text: Span): void {
  put(i32(addressOf(text)))
  put(lengthOf(text))
}

export function reportOperation(operation: Operation): void {
  put(Tag.Operation)
  put(operation.kind)
  put(operation.flags)
  put(operation.patchLine)
  put(operation.hunks.length)
  put(operation.firstBareLine)
  put(operation.commit)
  put(operation.oldMode)
  put(operation.newMode)
  reportFlag(operation.startsFromNothing)
  reportFlag(operation.changesLines)
  reportText(operation.path)
  reportText(operation.oldPath)
  reportText(operation.gitPaths)
  reportText(operation.moveFrom)
  reportText(operation.moveTo)
  reportText(operation.content)
  put(operation.contentLines)
}

export function reportHunk(hunk: Hunk): void {
  put(Tag.Hunk)
  put(hunk.patchLine)
  put(hunk.oldStart)
  put(i32(hunk.isAtEnd))
  for (let index = 0; index < hunk.anchors.length; index++) {
    put(Tag.Anchor)
    reportText(hunk.anchors.at(index).text)
  }
  for (let index = 0; index < hunk.lines.length; index++) {
    const line = hunk.lines.at(index)
    put(Tag.Line)
    put(line.kind)
    reportText(line.text)
  }
}

/** `quote` is patch text. */
export function reportProblem(fault: Fault, patchLine: i32, quote: Span): void {
  put(Tag.Problem)
  put(fault)
  put(patchLine)
  reportText(quote)
}

export function reportFact(fact: Fact, value: i32): void {
  put(Tag.Fact)
  put(fact)
  put(value)
}

/** The lines of the last problem's comparison: from the patch, and from the file. */
export function reportExpected(line: Line): void {
  put(Tag.Expected)
  put(line.patchLine)
  reportText(line.text)
}

export function reportActual(line: i32, start: u32, end: u32): void {
  put(Tag.Actual)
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
export function reportEnclosing(line: i32, start: u32, end: u32): void {
  put(Tag.Enclosing)
  put(line)
  put(start)
  put(end)
}

/** A place that the last problem's hunk fits, and a line above it that tells it from the others. */
export function reportCandidate(line: i32, landmarkStart: u32, landmarkEnd: u32): void {
  put(Tag.Candidate)
  put(line)
  put(landmarkStart)
  put(landmarkEnd)
}

/** After the problems come two tables without tags, which JavaScript reads faster. Gives the index of the first field. */
export function startTable(fields: i32): i32 {
  table.reserve(table.length + fields + 4)
  put(Tag.Table)
  put(fields)
  table.length += fields
  return table.length - fields
}

export function setField(index: i32, value: i32): void {
  table.set(index, value)
}

export function setTextField(index: i32, text: Span): void {
  table.set(index, i32(addressOf(text)))
  table.set(index + 1, lengthOf(text))
}
