// Which line the numbers of a header name.

import { pickedLine } from '../base/host'
import { lastAtMost, List } from '../base/list'
import { hasStrayCrs, lineCount, lineEnding } from '../file'
import { Ending, Hunk, NOWHERE } from '../model'
import { Place } from './verdict'

/** A lone `@@ -LINE` or `@@ -LINE,0` is what a refusal advises, so it holds one of our own line numbers. */
export function isPick(hunk: Hunk): bool {
  return hunk.oldStart != NOWHERE && hunk.newCount == NOWHERE
}

@unmanaged
export class Numbers {
  /** How far the last hunk of a unified diff lay from where its header said. */
  drift: i32 = 0
  private feedsBeforeCrs: List<i32> | null = null

  constructor(private isUnified: bool) {}

  /** Where the hunk says that it starts, without the drift. */
  statedLine(hunk: Hunk): i32 {
    return isPick(hunk) ? pickedLine(hunk.oldStart - 1) : this.lineAfter(hunk.oldStart - 1)
  }

  /** Where it would start in a file that has the whole diff applied. */
  statedNewLine(hunk: Hunk): i32 {
    return this.lineAfter(hunk.newStart - 1)
  }

  /** Where `@@ -5,0 +6,2 @@` inserts. The top of the file does not drift. */
  statedGap(hunk: Hunk): i32 {
    if (hunk.oldStart == 0) return 0
    return isPick(hunk) ? this.statedLine(hunk) + 1 : this.lineAfter(hunk.oldStart) + this.drift
  }

  note(place: Place): void {
    const hunk = place.hunk
    if (this.isUnified && place.length > 0 && hunk.newCount != NOWHERE) this.drift = place.line - this.statedLine(hunk)
  }

  /** A diff counts lines as git does, which ends none at a lone CR. */
  private lineAfter(lines: i32): i32 {
    if (!this.isUnified || !hasStrayCrs()) return lines
    let crs = this.feedsBeforeCrs
    if (crs == null) {
      this.feedsBeforeCrs = crs = new List<i32>()
      for (let line = 0; line < lineCount; line++) if (lineEnding(line) == Ending.Cr) crs.push(line - crs.length)
    }
    return lines + lastAtMost(crs, lines - 1) + 1
  }
}
