// Of two hunks that change one place, the later is refused.

import { equal } from '../base/compare'
import { List } from '../base/list'
import { Table } from '../base/table'
import { Place, Refusal } from '../place/verdict'
import { Fault } from '../protocol'
import { Edit } from './edits'

export function withoutOverlaps(places: List<Place>, edits: List<Edit>, refusals: List<Refusal>): List<Place> {
  const refused = new Table(0)
  for (let index = 1, kept = 0; index < edits.length; index++) {
    const edit = edits.at(index)
    const before = edits.at(kept)
    if (edit.line >= before.end && !repeats(edit, before)) {
      kept = index
      continue
    }
    const isLater = edit.place.hunk.patchLine > before.place.hunk.patchLine
    const later = (isLater ? edit : before).place.hunk
    if (!isLater) kept = index
    if (refused.get(later.patchLine) != 0) continue
    refused.set(later.patchLine, 1)
    const refusal = new Refusal(Fault.Overlap, later)
    refusal.otherPatchLine = (isLater ? before : edit).place.hunk.patchLine
    refusal.line = edit.line
    refusals.push(refusal)
  }
  const apart = new List<Place>()
  for (let index = 0; index < places.length; index++)
    if (refused.get(places.at(index).hunk.patchLine) == 0) apart.push(places.at(index))
  return apart
}

/** The same hunk sent twice would insert its lines twice. */
function repeats(edit: Edit, before: Edit): bool {
  if (!edit.isFirstOfHunk) return false
  const hunk = edit.place.hunk
  const other = before.place.hunk
  if (edit.line != before.line || edit.removed > 0 || hunk.oldLines.length == 0 || hunk.lines.length != other.lines.length)
    return false
  for (let index = 0; index < hunk.lines.length; index++) {
    if (hunk.lines.at(index).kind != other.lines.at(index).kind || !equal(hunk.lines.at(index).text, other.lines.at(index).text))
      return false
  }
  return true
}
