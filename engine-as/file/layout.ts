// What the rules ask about the shape of the file. Each answer takes a scan, so it is worked out once.

import { lastAtMost, List } from '../base/list'
import { indentLength, isBlank } from '../base/space'
import { Span, TAB, unitAt } from '../base/span'
import { pair, Table } from '../base/table'
import { Ending, NOWHERE } from '../model'
import { hasStrayCrs, lineCount, lineEnding, lineText } from './index'

const TAB_WIDTH = 8
/** A shorter run of lines is quicker to scan again than to remember. */
const LONG_RUN = 16

export function depthOf(text: Span): i32 {
  let depth = 0
  for (let index = indentLength(text) - 1; index >= 0; index--) depth += unitAt(text, index) == TAB ? TAB_WIDTH : 1
  return depth
}

@unmanaged
export class Layout {
  private runs: Table = new Table(0)
  private blankRunEnds: Table = new Table(0)
  private knownTextEnd: i32 = NOWHERE
  private knownIndentUnit: i32 = NOWHERE
  private feedsBeforeCrs: List<i32> | null = null

  nextNonBlank(from: i32): i32 {
    let line = this.blankRunEnds.get(from)
    if (line != 0) return line
    for (line = from; line < lineCount && isBlank(lineText(line));) line++
    if (line - from > LONG_RUN) this.blankRunEnds.set(from, line)
    return line
  }

  /** The first non-blank line after `line` that is indented no deeper than `depth`, or the end of the file. */
  endOfDeeperLines(line: i32, depth: i32): i32 {
    // The run of deeper lines last found for this depth often holds this line too, or lies just below it.
    const knownStart = this.runs.get(pair(depth, 0)) - 1
    const knownEnd = this.runs.get(pair(depth, 1))
    let end = this.nextNonBlank(line + 1)
    while (end < lineCount && !(end > knownStart && end < knownEnd) && depthOf(lineText(end)) > depth)
      end = this.nextNonBlank(end + 1)
    const joinsKnown = end > knownStart && end <= knownEnd
    if (joinsKnown) end = knownEnd
    if (end - line <= LONG_RUN) return end
    this.runs.set(pair(depth, 0), (joinsKnown ? min(line, knownStart) : line) + 1)
    this.runs.set(pair(depth, 1), end)
    return end
  }

  /** The end of the indented block that `line` opens. */
  endOfBlock(line: i32): i32 {
    return this.endOfDeeperLines(line, depthOf(lineText(line)))
  }

  opensBlock(line: i32): bool {
    return this.endOfBlock(line) > this.nextNonBlank(line + 1)
  }

  /** The line after the last one that is not blank. */
  get textEnd(): i32 {
    if (this.knownTextEnd == NOWHERE) {
      this.knownTextEnd = lineCount
      while (this.knownTextEnd > 0 && isBlank(lineText(this.knownTextEnd - 1))) this.knownTextEnd--
    }
    return this.knownTextEnd
  }

  /** What the first indented line is indented with, or 0. */
  get indentUnit(): i32 {
    for (let line = 0; this.knownIndentUnit == NOWHERE; line++) {
      line = this.nextNonBlank(line)
      if (line == lineCount) this.knownIndentUnit = 0
      else if (indentLength(lineText(line)) > 0) this.knownIndentUnit = unitAt(lineText(line), 0)
    }
    return this.knownIndentUnit
  }

  /** Our number for the line that git has after `feeds` lines. */
  lineAfterFeeds(feeds: i32): i32 {
    if (!hasStrayCrs()) return feeds
    let crs = this.feedsBeforeCrs
    if (crs == null) {
      this.feedsBeforeCrs = crs = new List<i32>()
      for (let line = 0; line < lineCount; line++) if (lineEnding(line) == Ending.Cr) crs.push(line - crs.length)
    }
    return feeds + lastAtMost(crs, feeds - 1) + 1
  }
}
