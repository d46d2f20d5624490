// Reports the outcome: where the hunks went, the pieces of the new text, and the edits.

import { List } from '../base/list'
import { Edit } from '../check/edits'
import { Operation } from '../model'
import { Place } from '../place/verdict'
import { PlaceFlag, EDIT_FIELDS, PIECE_FIELDS, PLACE_FIELDS } from '../protocol'
import { expectFields, finishTable, reportEdit, reportPlace, reportRange, reportReindented, startTable } from '../report'
import { Writer } from './writer'

export function reportOutcome(operation: Operation, places: List<Place>, edits: List<Edit>): void {
  const usualPieces = 2 * edits.length + 4
  expectFields(places.length * PLACE_FIELDS + usualPieces * PIECE_FIELDS + edits.length * EDIT_FIELDS)

  let table = startTable()
  for (let index = 0; index < places.length; index++) {
    const place = places.at(index)
    const flags = (place.hasTwin ? PlaceFlag.HasTwin : 0) | (place.forgivesBlankLines ? PlaceFlag.ForgivesBlankLines : 0)
    reportPlace(place.hunk, place.line, place.length, place.tier, flags)
    reportReindented(place.reindented, place.indentShift)
  }
  finishTable(table)

  table = startTable()
  const offsets = new Writer(operation).write(edits)
  finishTable(table)

  table = startTable()
  for (let index = 0; index < edits.length; index++) {
    const edit = edits.at(index)
    reportEdit(edit.place.hunk, edit.line, edit.removed, edit.added)
    reportRange(offsets.at(4 * index), offsets.at(4 * index + 1))
    reportRange(offsets.at(4 * index + 2), offsets.at(4 * index + 3))
  }
  finishTable(table)
}
