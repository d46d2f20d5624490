// Writes the engine's answer: one list of integers, laid out as protocol.ts says.

import { List } from './base/list'
import { addressOf, endOf, Span } from './base/span'
import { CutOrPaste, Hunk, SkippedMatches, Operation } from './model'
import { Form, MarkerField, OperationField, OperationFlag, RecordField, Tag } from './protocol'

let report = changetype<List<i32>>(0)

export function startReport(): void {
  report = new List<i32>()
  report.reserve(64)
  report.push(0)
}

/** The address of the list, whose first entry is its length. */
export function finishReport(): usize {
  report.set(0, report.length)
  return report.data
}

export function setField(index: i32, value: i32): void {
  report.set(index, value)
}

/** A text takes two fields: where it starts and where it ends. */
export function setTextField(index: i32, text: Span): void {
  setField(index, i32(addressOf(text)))
  setField(index + 1, i32(endOf(text)))
}

/** Appends `count` fields, and gives the index of the first. */
function addFields(count: i32): i32 {
  if (!report.hasRoomFor(count)) report.reserve(2 * report.length + count)
  report.length += count
  return report.length - count
}

/** `start` and `end` are offsets in the file. */
export function reportRecord(
  tag: Tag,
  line: i32,
  value: i32 = 0,
  start: u32 = 0,
  end: u32 = 0,
): void {
  const record = addFields(RecordField.Count)
  setField(record + RecordField.Tag, tag)
  setField(record + RecordField.Line, line)
  setField(record + RecordField.Value, value)
  setField(record + RecordField.Start, start)
  setField(record + RecordField.End, end)
}

/** A record for a text in the engine's memory. */
export function reportText(tag: Tag, line: i32, value: i32, text: Span): void {
  reportRecord(tag, line, value, u32(addressOf(text)), u32(endOf(text)))
}

/** Appends a table of this many fields, and gives the index of its first. */
export function startTable(fields: i32): i32 {
  reportRecord(Tag.Table, 0, fields)
  return addFields(fields)
}

export function reportOperations(operations: List<Operation>): void {
  let row = startTable(operations.length * OperationField.Count)
  for (let index = 0; index < operations.length; index++, row += OperationField.Count) {
    const operation = operations.at(index)
    const found =
      (operation.startsFromNothing ? OperationFlag.StartsFromNothing : 0) |
      (operation.changesLines ? OperationFlag.ChangesLines : 0)
    setField(row + OperationField.Kind, operation.kind)
    setField(
      row + OperationField.Flags,
      operation.flags | found | (operation.hasRange ? OperationFlag.HasRange : 0),
    )
    setField(row + OperationField.PatchLine, operation.patchLine)
    setField(row + OperationField.Hunks, operation.hunks.length)
    setField(row + OperationField.FirstBareLine, operation.firstBareLine)
    setField(row + OperationField.Commit, operation.commit)
    setField(row + OperationField.OldMode, operation.oldMode)
    setField(row + OperationField.NewMode, operation.newMode)
    setField(row + OperationField.BodyLines, operation.contentLines)
    setTextField(row + OperationField.Body, operation.content)
    setTextField(row + OperationField.NewName, operation.path)
    setTextField(row + OperationField.OldName, operation.oldPath)
    setTextField(row + OperationField.GitNames, operation.gitPaths)
    setTextField(row + OperationField.From, operation.moveFrom)
    setTextField(row + OperationField.To, operation.moveTo)
  }
  for (let index = 0; index < operations.length; index++) {
    const hunks = operations.at(index).hunks
    for (let hunk = 0; hunk < hunks.length; hunk++)
      reportCutsAndPastes(index, hunks.at(hunk).cutsAndPastes)
  }
}

/** Reports each Cut and Paste in a table of its own. */
function reportCutsAndPastes(operation: i32, markers: List<CutOrPaste> | null): void {
  for (let index = 0; markers != null && index < markers.length; index++) {
    const marker = markers.at(index)
    const row = startTable(MarkerField.Count)
    setField(row + MarkerField.Operation, operation)
    setField(row + MarkerField.PatchLine, marker.patchLine)
    setField(row + MarkerField.Kind, marker.kind)
    setField(row + MarkerField.Shift, marker.shift)
    setTextField(row + MarkerField.Name, marker.name)
  }
}

export function reportHunk(hunk: Hunk): void {
  reportRecord(Tag.Hunk, hunk.patchLine, hunk.oldStart)
  for (let index = 0; index < hunk.anchors.length; index++)
    reportText(Tag.Anchor, 0, 0, hunk.anchors.at(index).text)
  if (hunk.form != Form.Lines) reportRecord(Tag.Form, 0, hunk.form)
  const markers = hunk.cutsAndPastes != null ? hunk.cutsAndPastes! : new List<CutOrPaste>()
  let next = 0
  for (let index = 0; index < hunk.lines.length; index++) {
    const line = hunk.lines.at(index)
    while (next < markers.length && markers.at(next).patchLine <= line.patchLine)
      reportMarker(markers.at(next++))
    const standsInForPaste = next > 0 && markers.at(next - 1).patchLine == line.patchLine
    if (!standsInForPaste) reportText(Tag.Line, 0, line.kind, line.text)
  }
  while (next < markers.length) reportMarker(markers.at(next++))
  if (hunk.isAtEnd) reportRecord(Tag.EndMarker, 0)
}

function reportMarker(marker: CutOrPaste): void {
  reportText(Tag.Line, marker.shift, marker.kind, marker.name)
}

export function reportSkippedMatches(all: List<SkippedMatches>): void {
  for (let index = 0; index < all.length; index++) {
    const skipped = all.at(index)
    if (skipped.count > 0) reportRecord(Tag.Skipped, 0, skipped.reason, skipped.count)
    for (let line = 0; line < skipped.lines.length; line++)
      reportRecord(Tag.SkippedLine, skipped.lines.at(line))
  }
}
