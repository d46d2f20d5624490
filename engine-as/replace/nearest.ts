// For a replacement's text that has no match, finds the part of a long line that is most like it.
// Short lines are compared whole, in ../explain.

import { isContinuation } from '../base/characters'
import { byteAt, drop, lengthOf, Span, take } from '../base/span'
import { lineStart, lineTextEnd } from '../file'
import { unitsOf } from '../file/source'
import { TextMatches, TextFinder } from '../match/text-finder'
import { Replaced, Stretch } from '../model'

const LONG_LINE_UNITS: u32 = 200
const MIN_PART_BYTES = 3

/**
 * Looks for the text itself, ignoring word borders, and then for ever shorter starts and ends of
 * it. A single slip leaves the start or the end intact.
 */
export function nearestStretch(
  text: Span,
  lines: Replaced,
  textFinder: TextFinder,
): Stretch | null {
  const whole = around(text, 0, lengthOf(text), lines, textFinder)
  if (whole != null) return whole
  for (let eighths = 7; eighths >= 3; eighths -= 2) {
    const length = i32((i64(lengthOf(text)) * eighths) >> 3)
    if (length < MIN_PART_BYTES) break
    let stretch = around(text, 0, borderAt(text, length), lines, textFinder)
    if (stretch == null)
      stretch = around(
        text,
        borderAt(text, lengthOf(text) - length),
        lengthOf(text),
        lines,
        textFinder,
      )
    if (stretch != null)
      return lineTextEnd(stretch.line) - lineStart(stretch.line) > LONG_LINE_UNITS ? stretch : null
  }
  return null
}

function borderAt(text: Span, offset: i32): i32 {
  let border = offset
  while (border > 0 && isContinuation(byteAt(text, border))) border--
  return border
}

/**
 * Where the whole text would stand, going by the first match of its bytes from `start` up to `end`.
 */
function around(
  text: Span,
  start: i32,
  end: i32,
  lines: Replaced,
  textFinder: TextFinder,
): Stretch | null {
  if (start == end) return null
  const matches = new TextMatches(drop(take(text, end), start), 1)
  matches.ignoresBorders = true
  if (textFinder.search(matches, lines.start, lines.end).alone.length == 0) return null
  const stretch = matches.alone.at(0)
  stretch.start -= min(unitsOf(take(text, start)), stretch.start - lineStart(stretch.line))
  stretch.end += unitsOf(drop(text, end))
  return stretch
}
