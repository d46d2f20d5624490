// Turns an operation's hunks round, so that they take its change back. src/patch turns its names
// and modes.

import { List } from '../base/list'
import { Hunk, Operation } from '../model'
import { Code, Form, LineKind, OperationFlag, OperationKind } from '../protocol'
import { addLine } from './hunk'
import { PatchLines } from './lines'

export function reverseHunks(lines: PatchLines, operation: Operation): void {
  const hunks = operation.hunks
  operation.hunks = new List<Hunk>()
  for (let index = 0; index < hunks.length; index++) {
    const hunk = hunks.at(index)
    if (hunk.form != Form.Lines || hunk.isRange || hunk.cutsAndPastes != null) {
      lines.refuse(Code.ShortForm, hunk.patchLine)
      continue
    }
    const reversed = reversedHunk(hunk)
    operation.hunks.push(reversed)
    const hasRange = hunk.hasBothNumbers && operation.is(OperationFlag.Unified)
    const isPlaced =
      reversed.oldLines.length > 0 ||
      hasRange ||
      hunk.isAtEnd ||
      operation.kind != OperationKind.Update
    // A pick's number counts the file before the patch, and the hunks above it have since moved the
    // lines.
    const isStale = index > 0 && hunk.isPick
    if (!isPlaced || isStale) lines.refuse(Code.Irreversible, hunk.patchLine)
  }
}

function reversedHunk(hunk: Hunk): Hunk {
  const reversed = hunk.withoutLines()
  if (hunk.hasBothNumbers) {
    reversed.oldStart = hunk.newStart
    reversed.oldCount = hunk.newCount
    reversed.newStart = hunk.oldStart
    reversed.newCount = hunk.oldCount
  }
  for (let start = 0, end = 0; end <= hunk.lines.length; end++) {
    if (end < hunk.lines.length && hunk.lines.at(end).kind != LineKind.Context) continue
    addAs(reversed, hunk, start, end, LineKind.Added, LineKind.Removed)
    addAs(reversed, hunk, start, end, LineKind.Removed, LineKind.Added)
    if (end < hunk.lines.length) reversed.add(hunk.lines.at(end))
    start = end + 1
  }
  return reversed
}

function addAs(
  reversed: Hunk,
  hunk: Hunk,
  start: i32,
  end: i32,
  kind: LineKind,
  opposite: LineKind,
): void {
  for (let index = start; index < end; index++) {
    const line = hunk.lines.at(index)
    if (line.kind != kind) continue
    addLine(reversed, line.text, opposite, line.patchLine, line.ending, true)
    reversed.lines.last().isUnterminated = line.isUnterminated
  }
}
