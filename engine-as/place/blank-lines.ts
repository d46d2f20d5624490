// Blank lines, which models drop, add and leave without a prefix. Each function gives the hunk as
// it was meant.

import { isBlank } from '../base/space'
import { EMPTY, lengthOf } from '../base/span'
import { nextText, previousText } from '../file/outline'
import { strictestTierAt } from '../match/sequence'
import { Hunk, Line, NOWHERE, Place } from '../model'
import { LineKind } from '../protocol'

export function emptyLinesAtEnd(hunk: Hunk): i32 {
  let count = 0
  for (let index = hunk.lines.length - 1; index >= 0; index--, count++) {
    const line = hunk.lines.at(index)
    if (line.kind != LineKind.Context || lengthOf(line.text) > 0) break
  }
  return count
}

function emptyLine(kind: LineKind, beside: Line): Line {
  return new Line(EMPTY, kind, beside.patchLine, beside.ending)
}

/**
 * Models forget the `+` on an empty line amid added ones. Gives the hunk with those lines added, or
 * null if it has none.
 */
export function withEmptyLinesAdded(hunk: Hunk): Hunk | null {
  const lines = hunk.lines
  let other: Hunk | null = null
  for (let end = 1; end < lines.length; end++) {
    const start = end
    while (end < lines.length && lines.at(end).isUnprefixed) end++
    if (end == start || end == lines.length) continue
    if (lines.at(start - 1).kind != LineKind.Added || lines.at(end).kind != LineKind.Added) continue
    if (other == null) other = hunk.withoutLines()
    while (other.lines.length < start) other.add(lines.at(other.lines.length))
    while (other.lines.length < end)
      other.add(emptyLine(LineKind.Added, lines.at(other.lines.length)))
  }
  while (other != null && other.lines.length < lines.length) other.add(lines.at(other.lines.length))
  return other
}

/** The hunk's added lines and blank old lines between two old lines with text. */
@unmanaged
class Gap {
  end: i32
  quotedBlanks: i32 = 0
  private keepsBlanks: bool = false
  private adds: bool = false

  constructor(
    private hunk: Hunk,
    private start: i32,
    limit: i32,
  ) {
    for (this.end = start; this.end < limit; this.end++) {
      const line = hunk.lines.at(this.end)
      if (line.kind == LineKind.Added) this.adds = true
      else if (isBlank(line.text)) this.quotedBlanks++
      else break
      if (line.kind == LineKind.Context) this.keepsBlanks = true
    }
  }

  private isRemoved(index: i32): bool {
    return (
      index >= 0 &&
      index < this.hunk.lines.length &&
      this.hunk.lines.at(index).kind == LineKind.Removed
    )
  }

  /**
   * Whether the hunk adds lines just where it skips blank lines of the file, so that they could go
   * above those or below.
   */
  isSideUnclear(fileBlanks: i32): bool {
    if (!this.adds || this.quotedBlanks > 0 || fileBlanks == 0) return false
    // Lines that replace others go where those were.
    if (this.isRemoved(this.start - 1) || this.isRemoved(this.end)) return false
    return (
      !isBlank(this.hunk.lines.at(this.start).text) &&
      !isBlank(this.hunk.lines.at(this.end - 1).text)
    )
  }

  /** Adds the gap's lines to `fitted`, with as many blank old lines as the file has there. */
  fitInto(fitted: Hunk, fileBlanks: i32): void {
    const lines = this.hunk.lines
    const isRemovedAbove = this.isRemoved(this.start - 1)
    const isRemovedBelow = this.isRemoved(this.end)
    // Blank lines that the hunk skipped go beside one that it quotes. If it quotes none, they go
    // where they do not come between added lines and the lines that those replace.
    let skippedAt = isRemovedBelow && !isRemovedAbove ? this.start : this.end
    for (let index = this.start; index < this.end; index++)
      if (lines.at(index).kind == LineKind.Context) skippedAt = index
    const skippedKind =
      isRemovedAbove && isRemovedBelow && !this.keepsBlanks ? LineKind.Removed : LineKind.Context
    for (let index = this.start, left = fileBlanks; index <= this.end; index++) {
      for (let count = this.quotedBlanks; index == skippedAt && count < fileBlanks; count++)
        fitted.add(emptyLine(skippedKind, lines.at(index)))
      if (index == this.end) break
      const line = lines.at(index)
      if (line.kind == LineKind.Added || left-- > 0) fitted.add(line)
      else if (line.kind == LineKind.Context && this.adds)
        fitted.add(emptyLine(LineKind.Added, line))
    }
  }
}

/**
 * Places a hunk whose non-blank old lines stand from `firstText` on, and gives it the blank lines
 * that the file has between them.
 */
export function placeAcrossBlanks(hunk: Hunk, firstText: i32): Place {
  const fitted = hunk.withoutLines()
  const limit = hunk.lines.length - emptyLinesAtEnd(hunk)
  let gap = new Gap(hunk, 0, limit)
  const start = max(firstText - gap.quotedBlanks, previousText(firstText - 1) + 1)
  gap.fitInto(fitted, firstText - start)
  let unclearGap = NOWHERE
  while (gap.end < limit) {
    fitted.add(hunk.lines.at(gap.end))
    gap = new Gap(hunk, gap.end + 1, limit)
    const line = start + fitted.oldLines.length
    const blanks =
      gap.end < limit ? nextText(line) - line : min(nextText(line) - line, gap.quotedBlanks)
    if (gap.isSideUnclear(blanks)) unclearGap = line
    gap.fitInto(fitted, blanks)
  }
  const length = fitted.oldLines.length
  const place = new Place(fitted, start, length, strictestTierAt(fitted.oldLines, length, start))
  place.forgivesBlankLines = true
  place.unclearGap = unclearGap
  return place
}
