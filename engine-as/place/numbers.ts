// What the numbers of a range header say about a hunk's place.

import { Layout } from '../file/layout'
import { Hunk, NOWHERE } from '../model'
import { Reading } from './placement'
import { Search } from './search'

/** A lone `@@ -LINE` is how a refusal says to pick a candidate, so it holds one of our own line numbers. */
function isPick(hunk: Hunk): bool {
  return hunk.newCount == NOWHERE
}

@unmanaged
export class Numbers {
  /** How far the last hunk of a unified diff lay from where its header said. */
  private drift: i32 = 0

  constructor(
    private layout: Layout,
    private isUnified: bool,
    private comeBeforeOrder: bool,
  ) {}

  private lineAfter(lines: i32): i32 {
    return this.isUnified ? this.layout.lineAfterFeeds(lines) : lines
  }

  private statedLine(hunk: Hunk): i32 {
    return isPick(hunk) ? hunk.oldStart - 1 : this.lineAfter(hunk.oldStart - 1)
  }

  note(hunk: Hunk, reading: Reading): void {
    if (this.isUnified && reading.length > 0 && !isPick(hunk)) this.drift = reading.line - this.statedLine(hunk)
  }

  /** Where `@@ -5,0 +6,2 @@` inserts. The top of the file does not drift. */
  statedGap(hunk: Hunk): i32 {
    return hunk.oldStart == 0 ? 0 : this.lineAfter(hunk.oldStart) + this.drift
  }

  /**
   * The match that the header names exactly. Under an anchor it always counts, since git's headers name a function and
   * then mean any match in it, not the first.
   */
  named(hunk: Hunk, search: Search, cursor: i32): Reading | null {
    if (hunk.oldStart == NOWHERE || !(this.comeBeforeOrder || isPick(hunk) || search.anchors.length > 0)) return null
    const stated = this.statedLine(hunk)
    if (hunk.oldLines.length == 0) {
      const under = search.from(stated)
      return under != null && under.line <= stated + 1 ? under.pinnedAt(under.line) : null
    }
    const drifted = search.at(isPick(hunk) ? stated : stated + this.drift, cursor)
    return drifted != null ? drifted : search.at(stated, cursor)
  }
}
