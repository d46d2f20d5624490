// Reports the outcome: where the hunks went, the text that they add, and the edits.

import { List } from '../base/list'
import { drop, lengthOf, Span, take } from '../base/span'
import { addEdits, Edit } from '../edits'
import { file, hasLoneCrs } from '../file'
import { unitsOf } from '../file/source'
import { Operation, Place } from '../model'
import { reportCuts } from '../paste'
import { EditField, PlaceField, PlaceFlag, Tag } from '../protocol'
import {
  reportSkippedMatches,
  reportRecord,
  reportText,
  setField,
  setTextField,
  startTable,
} from '../report'
import { Splice, Writer } from './writer'

export function reportOutcome(operation: Operation, places: List<Place>, edits: List<Edit>): void {
  const writer = new Writer(operation)
  const splices = writer.write(edits)
  reportPlaces(places)
  reportEdits(edits, splices, writer.added)
  for (let index = 0; index < places.length; index++) reportReplaced(places.at(index))
  reportText(Tag.Added, 0, i32(hasLoneCrs()), writer.added)
  for (let index = 0; index < places.length; index++)
    if (places.at(index).hunk.cutsAndPastes != null) reportCuts(places.at(index))
}

function reportPlaces(places: List<Place>): void {
  let row = startTable(places.length * PlaceField.Count)
  for (let index = 0; index < places.length; index++, row += PlaceField.Count) {
    const place = places.at(index)
    const flags =
      (place.hasTwin ? PlaceFlag.HasTwin : 0) |
      (place.forgivesBlankLines ? PlaceFlag.ForgivesBlankLines : 0)
    setField(row + PlaceField.PatchLine, place.hunk.patchLine)
    setField(row + PlaceField.Line, place.line)
    setField(row + PlaceField.OldLines, place.length)
    setField(row + PlaceField.Tier, place.tier)
    setField(row + PlaceField.Flags, flags)
    setField(row + PlaceField.IndentShift, place.indentShift)
    const range = place.hunk.isRange ? rangeOf(place) : null
    setField(row + PlaceField.RangeStart, range != null ? range.line : 0)
    setField(row + PlaceField.RangeLength, range != null ? range.removed : 0)
    setTextField(row + PlaceField.Reindented, place.reindented)
  }
}

function reportEdits(edits: List<Edit>, splices: List<Splice>, allAdded: Span): void {
  let row = startTable(edits.length * EditField.Count)
  for (let index = 0; index < edits.length; index++, row += EditField.Count) {
    const edit = edits.at(index)
    const splice = splices.at(index)
    const to = index + 1 < edits.length ? splices.at(index + 1).from : lengthOf(allAdded)
    const added = drop(take(allAdded, to), splice.from)
    setField(row + EditField.PatchLine, edit.place.hunk.patchLine)
    setField(row + EditField.Line, edit.line)
    setField(row + EditField.Removed, edit.removed)
    setField(row + EditField.Added, edit.added)
    setField(row + EditField.Start, splice.start)
    setField(row + EditField.End, splice.end)
    setField(row + EditField.Length, unitsOf(added))
    setField(row + EditField.AddedEnding, splice.linesFrom - splice.from)
  }
}

function reportReplaced(place: Place): void {
  const replaced = place.replaced
  if (replaced == null) return
  const isWholeFile = replaced.start == 0 && replaced.end == file.lineCount
  reportRecord(Tag.Replaced, place.hunk.patchLine, i32(isWholeFile), replaced.start, replaced.end)
  reportSkippedMatches(replaced.skipped)
}

function rangeOf(place: Place): Edit {
  const edits = addEdits(new List<Edit>(), place)
  const through = place.hunk.throughIndex
  while (edits.last().first > through) edits.length--
  return edits.last()
}
