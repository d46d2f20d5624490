// Turns placed hunks into edits in file order, and refuses hunks whose edits collide.

import { List, sortedBy } from '../base/list'
import { equal } from '../base/compare'
import { Layout } from '../file/layout'
import { Placement } from '../place/placement'
import { Fault, LineKind } from '../protocol'
import { shiftFor } from './indentation'

/** One run of removed and added lines. Context is never part of an edit, so it keeps its bytes. */
@unmanaged
export class Edit {
  removed: i32 = 0
  added: i32 = 0
  isFirstOfHunk: bool = false
  /** Its offsets in the old text and in the new, once it is written. */
  start: i32 = 0
  stop: i32 = 0
  newStart: i32 = 0
  newStop: i32 = 0

  constructor(
    public placement: Placement,
    public line: i32,
    /** The index of its first line among the hunk's. */
    public first: i32,
  ) {}

  get end(): i32 {
    return this.line + this.removed
  }
}

export function editsOf(placements: List<Placement>, layout: Layout): List<Edit> {
  const edits = new List<Edit>()
  for (let index = 0; index < placements.length; index++) {
    const placement = placements.at(index)
    if (placement.reading != null) placement.shift = shiftFor(placement, layout)
    if (placement.reading != null) addEdits(edits, placement)
  }
  // An insertion comes before a removal that starts at the same line; otherwise the patch's order holds.
  return withoutCollisions(sortedBy<Edit>(edits, (edit: Edit): i64 => i64(edit.line) * 2 + i64(edit.removed > 0)))
}

function addEdits(edits: List<Edit>, placement: Placement): void {
  const lines = placement.hunk.lines
  let fileLine = placement.reading!.line
  let edit: Edit | null = null
  const first = edits.length
  for (let index = 0; index < lines.length; index++) {
    const line = lines.at(index)
    if (line.kind == LineKind.Context) edit = null
    else {
      if (edit == null) edits.push((edit = new Edit(placement, fileLine, index)))
      if (line.kind == LineKind.Added) edit.added++
      else edit.removed++
    }
    if (line.kind != LineKind.Added) fileLine++
  }
  if (edits.length > first) edits.at(first).isFirstOfHunk = true
}

function withoutCollisions(edits: List<Edit>): List<Edit> {
  const kept = new List<Edit>()
  kept.reserve(edits.length)
  for (let index = 0; index < edits.length; index++) {
    const edit = edits.at(index)
    if (kept.length == 0 || (edit.line >= kept.last().end && !repeats(edit, kept.last()))) kept.push(edit)
    else refuseLater(edit.placement, kept.last().placement, edit.line)
  }
  let count = 0
  for (let index = 0; index < kept.length; index++)
    if (kept.at(index).placement.reading != null) kept.set(count++, kept.at(index))
  kept.length = count
  return kept
}

/** The same hunk sent twice would insert its lines twice. */
function repeats(edit: Edit, before: Edit): bool {
  if (!edit.isFirstOfHunk) return false
  const hunk = edit.placement.hunk
  const other = before.placement.hunk
  if (edit.line != before.line || edit.removed > 0 || hunk.oldLines.length == 0 || hunk.lines.length != other.lines.length)
    return false
  for (let index = 0; index < hunk.lines.length; index++) {
    if (hunk.lines.at(index).kind != other.lines.at(index).kind || !equal(hunk.lines.at(index).text, other.lines.at(index).text))
      return false
  }
  return true
}

function refuseLater(one: Placement, other: Placement, line: i32): void {
  const later = one.index > other.index ? one : other
  const earlier = later == one ? other : one
  later.refuse(Fault.Overlap, earlier.hunk.patchLine).lines.push(line)
}
