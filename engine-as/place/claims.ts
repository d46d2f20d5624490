// The lines that earlier hunks have taken, which another hunk therefore cannot mean.

import { List } from '../base/list'
import { Table } from '../base/table'
import { Hunk } from '../model'
import { LineKind } from '../protocol'

/** A hunk takes the lines that it removes or, if it removes none, its first line. */
function takes(hunk: Hunk, index: i32): bool {
  return hunk.removes ? hunk.oldLines.at(index).kind == LineKind.Removed : index == 0
}

@unmanaged
export class Claims {
  private lines: Table = new Table(0)
  /** Most patches never ask, so the table is filled only when one does. */
  private waitingHunks: List<Hunk> = new List<Hunk>()
  private waitingLines: List<i32> = new List<i32>()

  take(hunk: Hunk, line: i32): void {
    this.waitingHunks.push(hunk)
    this.waitingLines.push(line)
  }

  areFreeFor(hunk: Hunk, line: i32): bool {
    while (this.waitingHunks.length > 0)
      this.enter(this.waitingHunks.at(--this.waitingHunks.length), this.waitingLines.at(--this.waitingLines.length))
    for (let index = 0; index < hunk.oldLines.length; index++)
      if (takes(hunk, index) && this.lines.get(line + index) != 0) return false
    return true
  }

  private enter(hunk: Hunk, line: i32): void {
    for (let index = 0; index < hunk.oldLines.length; index++) if (takes(hunk, index)) this.lines.set(line + index, 1)
  }
}
