// Where the patch says that a hunk is: by its anchors, its locator, its number and the hunk before
// it.

import { pickedLine } from '../base/host'
import { List } from '../base/list'
import { file, lineAfterFeeds } from '../file'
import { blockEnd } from '../file/outline'
import { Matches } from '../match/matches'
import { Hunk, NOWHERE } from '../model'
import { LineKind } from '../protocol'
import { Query } from './query'
import { Reading } from './readings'
import { Candidates, Scope } from './scope'

@unmanaged
export class Bounds {
  /** The line after the previous hunk. */
  cursor: i32 = 0
  locator: Reading | null = null
  /** Nothing before this line counts. */
  floor: i32 = 0
  /** The line that the header's first number names. */
  statedLine: i32 = NOWHERE
  /** In a unified diff, the line that the header's second number names. */
  statedNewLine: i32 = NOWHERE
  /** In a unified diff, how far the previous hunk lay from its stated line. */
  drift: i32 = 0
  /**
   * The line before which a header such as `@@ -5,0 +6,2 @@` inserts. With any other count than 0
   * it is unclear whether before or after line 5 is meant.
   */
  statedGap: i32 = NOWHERE

  constructor(
    private query: Query,
    /** Where the hunk's anchors stand. The scope has no lines if one of them stands nowhere. */
    public scope: Scope | null,
    previous: Reading | null,
    drift: i32,
  ) {
    if (previous != null) this.cursor = previous.place.end
    if (previous != null && !previous.variant.hunk.changesLines) this.locator = previous
    if (this.locator != null) this.floor = previous!.place.line
    if (scope != null && scope.lines.length > 0) this.floor = max(this.floor, scope.lines.at(0))
    this.drift = drift
    if (query.hunk.oldStart != NOWHERE) this.readNumbers(query.hunk)
  }

  private readNumbers(hunk: Hunk): void {
    this.statedLine = hunk.isPick
      ? pickedLine(hunk.oldStart - 1)
      : this.lineAfter(hunk.oldStart - 1)
    if (this.query.isUnified && !hunk.isPick) this.statedNewLine = this.lineAfter(hunk.newStart - 1)
    // The top of the file does not drift.
    if (hunk.oldStart == 0) this.statedGap = 0
    else if (hunk.oldCount == 0)
      this.statedGap = hunk.isPick
        ? this.statedLine + 1
        : this.lineAfter(hunk.oldStart) + this.drift
  }

  private lineAfter(count: i32): i32 {
    return this.query.isUnified ? lineAfterFeeds(count) : count
  }

  get lacksAnchor(): bool {
    return this.scope != null && this.scope!.lines.length == 0
  }

  among(matches: Matches): Candidates {
    return new Candidates(matches, this.scope, this.floor, this.query.overhang)
  }

  /** The locator's first line. If it stands several times, the nearest above `line` is meant. */
  locatorAbove(line: i32): i32 {
    const locator = this.locator!
    return locator.isPinned || line == i32.MAX_VALUE
      ? locator.line
      : max(locator.candidates.lastUpTo(line), locator.line)
  }

  get locatorLength(): i32 {
    return this.locator!.place.end - this.locator!.line
  }

  /**
   * The header of the locator's block, if that block ends before `line`. Else NOWHERE. The
   * locator's block is the outermost that one of its lines opens and that is still open after its
   * last.
   */
  locatedBlockBefore(line: i32 = i32.MAX_VALUE): i32 {
    if (this.locator == null) return NOWHERE
    const start = this.locatorAbove(line)
    const end = min(start + this.locatorLength, file.lineCount)
    for (let header = start; header < end; header++) {
      const headersEnd = blockEnd(header)
      if (headersEnd >= end && headersEnd <= line - this.query.overhang) return header
    }
    return NOWHERE
  }

  /**
   * The headers of the blocks that the patch names for this hunk. Null if the reading lies in one
   * of them, or there are none.
   */
  namedBlocksMissedBy(reading: Reading): List<i32> | null {
    if (reading.isPinned) return null
    let scope = this.scope
    while (scope != null) {
      const strictest = scope.strictest
      scope = scope.outer
      if (
        strictest != null &&
        strictest.reachFrom(reading.place.end - 1) <= reading.line - this.query.overhang
      )
        return strictest.lines
    }
    const header =
      this.scope != null && this.scope!.isInBlock(reading.line)
        ? NOWHERE
        : this.locatedBlockBefore(reading.line)
    if (header == NOWHERE) return null
    const headers = new List<i32>()
    headers.push(header)
    return headers
  }

  /**
   * Whether the hunk may lie past its locator's block. Models also use a locator to mean "somewhere
   * below here". That is believed if the locator has several lines, or if the hunk has worded
   * context and a second worded old line.
   */
  get mayLeaveLocatedBlock(): bool {
    const hunk = this.query.hunk
    const context = hunk.countWorded(LineKind.Context, 2)
    const neededContext = hunk.hasWords(LineKind.Removed) ? 1 : 2
    return this.locator!.variant.hunk.countTexts(LineKind.Context) > 1 || context >= neededContext
  }
}
