// Of two hunks that change one place, the later is refused.

import { equal } from '../base/compare'
import { List } from '../base/list'
import { Edit } from '../edits'
import { Problem } from '../model'
import { Code } from '../protocol'

/** Takes the edits in the file's order, and marks the places that it refuses. */
export function markOverlaps(edits: List<Edit>): void {
  for (let index = 1, kept = 0; index < edits.length; index++) {
    const edit = edits.at(index)
    const before = edits.at(kept)
    const areInLines = edit.stretch != null && before.stretch != null
    const collides = areInLines
      ? edit.stretch!.start < before.stretch!.end
      : edit.line < before.end || repeats(edit, before)
    const isLater = edit.place.hunk.patchLine > before.place.hunk.patchLine
    if (!collides || !isLater) kept = index
    const later = (isLater ? edit : before).place
    if (!collides || later.overlap != null) continue
    later.overlap = new Problem(Code.Overlap, later.hunk, edit.line)
    later.overlap!.otherPatchLine = (isLater ? before : edit).place.hunk.patchLine
  }
}

/** Whether two insertions are the same hunk sent twice, which would add its lines twice. */
function repeats(edit: Edit, before: Edit): bool {
  const hunk = edit.place.hunk
  const other = before.place.hunk.lines
  const insertsAtSameLine = edit.isFirstOfHunk && edit.line == before.line && edit.removed == 0
  if (!insertsAtSameLine || hunk.oldLines.length == 0 || hunk.lines.length != other.length)
    return false
  for (let index = 0; index < other.length; index++) {
    const line = hunk.lines.at(index)
    if (line.kind != other.at(index).kind || !equal(line.text, other.at(index).text)) return false
  }
  return true
}
