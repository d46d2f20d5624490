// Reports the outcome: where the hunks went, the pieces of the new text, and the edits.

import { List } from '../base/list'
import { Operation } from '../model'
import { Placement } from '../place/placement'
import { RowSize } from '../protocol'
import { expectFields, finishTable, reportEdit, reportPlacement, reportRange, startTable } from '../report'
import { Edit } from './edits'
import { Writer } from './writer'

export function reportOutcome(operation: Operation, placements: List<Placement>, edits: List<Edit>): void {
  const usualPieces = 2 * edits.length + 4
  expectFields(placements.length * RowSize.Placement + usualPieces * RowSize.Piece + edits.length * RowSize.Edit)

  let table = startTable()
  for (let index = 0; index < placements.length; index++) {
    const placement = placements.at(index)
    const reading = placement.reading
    const shift = placement.shift
    if (reading != null)
      reportPlacement(placement.hunk, reading.line, reading.length, reading.tier, shift != null ? shift.units : 0)
  }
  finishTable(table)

  table = startTable()
  new Writer(operation).write(edits)
  finishTable(table)

  table = startTable()
  for (let index = 0; index < edits.length; index++) {
    const edit = edits.at(index)
    reportEdit(edit.placement.hunk, edit.line, edit.removed, edit.added)
    reportRange(edit.start, edit.stop)
    reportRange(edit.newStart, edit.newStop)
  }
  finishTable(table)
}
