// The empty lines of a hunk that can be read in more than one way.

import { List } from '../base/list'
import { EMPTY, lengthOf } from '../base/span'
import { Hunk, Line } from '../model'
import { LineKind } from '../protocol'

/** These are context if the file has them, and else spacers. */
export function emptyLinesAtEnd(hunk: Hunk): i32 {
  let count = 0
  for (let index = hunk.lines.length - 1; index >= 0; index--, count++) {
    const line = hunk.lines.at(index)
    if (line.kind != LineKind.Context || lengthOf(line.text) > 0) break
  }
  return count
}

/** Models forget the `+` on an empty line amid added ones. Gives the hunk read that way, or null if it has no such line. */
export function withEmptyLinesAdded(hunk: Hunk): Hunk | null {
  const lines = hunk.lines
  let other: Hunk | null = null
  for (let end = 1; end < lines.length; end++) {
    const start = end
    while (end < lines.length && lines.at(end).isUnprefixed) end++
    if (end == start || end == lines.length || lines.at(start - 1).kind != LineKind.Added || lines.at(end).kind != LineKind.Added)
      continue
    if (other == null) other = withoutLines(hunk)
    copyUpTo(other, lines, start)
    for (let index = start; index < end; index++)
      other.add(new Line(EMPTY, LineKind.Added, lines.at(index).patchLine, lines.at(index).ending))
  }
  if (other != null) copyUpTo(other, lines, lines.length)
  return other
}

function copyUpTo(hunk: Hunk, lines: List<Line>, end: i32): void {
  while (hunk.lines.length < end) hunk.add(lines.at(hunk.lines.length))
}

function withoutLines(hunk: Hunk): Hunk {
  const copy = new Hunk(hunk.patchLine)
  memory.copy(changetype<usize>(copy), changetype<usize>(hunk), offsetof<Hunk>())
  copy.lines = new List<Line>()
  copy.oldLines = new List<Line>()
  return copy
}
