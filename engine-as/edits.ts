// Cuts placed hunks into edits.

import { List, sortedBy } from './base/list'
import { Place, Stretch } from './model'
import { LineKind } from './protocol'

/** One run of removed and added lines. Context is never part of an edit, so it keeps its bytes. */
@unmanaged
export class Edit {
  removed: i32 = 0
  added: i32 = 0
  /** The index in the hunk's lines after the edit's last. */
  afterLast: i32 = 0
  isFirstOfHunk: bool = false
  /** For a replacement, the part of the line that changes. */
  stretch: Stretch | null = null

  constructor(
    public place: Place,
    public line: i32,
    /** The index in the hunk's lines of the edit's first. */
    public first: i32,
  ) {}

  get end(): i32 {
    return this.line + this.removed
  }
}

export function addEdits(edits: List<Edit>, place: Place): List<Edit> {
  if (place.replaced != null) return addStretches(edits, place)
  const lines = place.hunk.lines
  let fileLine = place.line
  let edit: Edit | null = null
  const first = edits.length
  for (let index = 0; index < lines.length; index++) {
    const line = lines.at(index)
    if (line.kind == LineKind.Context) {
      edit = null
      fileLine++
      continue
    }
    if (edit == null) edits.push((edit = new Edit(place, fileLine, index)))
    if (line.kind == LineKind.Added) edit.added++
    else edit.removed += line.kind == LineKind.Through ? place.unquoted : 1
    edit.afterLast = index + 1
    fileLine = edit.end
  }
  if (edits.length > first) edits.at(first).isFirstOfHunk = true
  return edits
}

function addStretches(edits: List<Edit>, place: Place): List<Edit> {
  const stretches = place.replaced!.stretches
  for (let index = 0; index < stretches.length; index++) {
    const edit = new Edit(place, stretches.at(index).line, 0)
    edit.stretch = stretches.at(index)
    edit.removed = 1
    edit.added = max(place.hunk.lines.length - 1, 1)
    edits.push(edit)
  }
  return edits
}

function rankOf(edit: Edit): i64 {
  const slot = i64(edit.line) * 2 + (edit.removed > 0 ? 1 : 0)
  return (slot << 32) + (edit.stretch != null ? edit.stretch!.start : 0)
}

/**
 * The edits of all places, in the file's order. An insertion comes before a removal that starts at
 * the same line; otherwise the patch's order holds.
 */
export function editsOf(places: List<Place>): List<Edit> {
  const edits = new List<Edit>()
  for (let index = 0; index < places.length; index++) addEdits(edits, places.at(index))
  return sortedBy<Edit>(edits, rankOf)
}
