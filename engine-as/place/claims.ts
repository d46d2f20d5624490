// The lines that earlier hunks have taken, which another hunk therefore cannot mean.

import { Table } from '../base/table'
import { Hunk } from '../model'
import { LineKind } from '../protocol'

@unmanaged
export class Claims {
  private lines: Table = new Table(0)

  /** A hunk takes the lines that it removes or, if it removes none, its first line. */
  take(hunk: Hunk, line: i32): void {
    if (!hunk.has(LineKind.Removed)) return this.lines.set(line, 1)
    for (let index = 0; index < hunk.oldLines.length; index++)
      if (hunk.oldLines.at(index).kind == LineKind.Removed) this.lines.set(line + index, 1)
  }

  areFreeFor(hunk: Hunk, line: i32): bool {
    if (!hunk.has(LineKind.Removed)) return this.lines.get(line) == 0
    for (let index = 0; index < hunk.oldLines.length; index++) {
      if (hunk.oldLines.at(index).kind == LineKind.Removed && this.lines.get(line + index) != 0) return false
    }
    return true
  }
}
