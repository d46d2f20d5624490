// Reports a hunk's lines beside the file's lines at some place, and the first pair that differs.

import { List } from '../base/list'
import { file, lineStart, lineText, lineTextEnd } from '../file'
import { areEqualAt } from '../match/keys'
import { Line } from '../model'
import { Tag, Tier } from '../protocol'
import { reportRecord, reportText } from '../report'

/** Of a longer hunk, this many lines around the difference are shown. */
const MAX_LINES = 200
/** Shown on each side of the place, for lines that the hunk left out. */
const MARGIN_LINES = 2

/** How many of `lines` stand in the file from `start` on. */
function agreeingLines(lines: List<Line>, start: i32, tier: Tier): i32 {
  let count = 0
  while (
    start >= 0 &&
    count < lines.length &&
    start + count < file.lineCount &&
    areEqualAt(lines.at(count).text, lineText(start + count), tier)
  )
    count++
  return count
}

export function reportFileLine(tag: Tag, line: i32, value: i32 = 0): void {
  reportRecord(tag, line, value, lineStart(line), lineTextEnd(line))
}

export function reportFileLines(from: i32, to: i32): void {
  for (let line = max(from, 0); line < min(to, file.lineCount); line++)
    reportFileLine(Tag.Actual, line)
}

export function reportExpectedLines(lines: List<Line>, from: i32): void {
  for (let index = from; index < min(lines.length, from + MAX_LINES); index++)
    reportText(Tag.Expected, lines.at(index).patchLine, 0, lines.at(index).text)
}

/**
 * Reports both sides, and gives the file's line at the first difference. A difference that `tier`
 * forgives is passed over, unless there is no other.
 */
export function reportComparison(
  lines: List<Line>,
  start: i32,
  tier: Tier,
  end: i32 = start + lines.length,
): i32 {
  let agreeing = agreeingLines(lines, start, tier)
  if (agreeing == lines.length) agreeing = agreeingLines(lines, start, Tier.Exact)
  const first = max(0, min(agreeing - MAX_LINES / 2, lines.length - MAX_LINES))
  reportExpectedLines(lines, first)
  reportFileLines(start + first - MARGIN_LINES, min(end, start + first + MAX_LINES) + MARGIN_LINES)
  if (agreeing < lines.length) reportRecord(Tag.Difference, start + agreeing, agreeing - first)
  return start + min(agreeing, lines.length - 1)
}

export function reportPartOfLine(lines: List<Line>, index: i32, containingLine: i32): void {
  const first = max(0, index - MAX_LINES / 2)
  reportExpectedLines(lines, first)
  reportFileLines(containingLine - MARGIN_LINES, containingLine + 1 + MARGIN_LINES)
  reportRecord(Tag.Difference, containingLine, index - first)
}
