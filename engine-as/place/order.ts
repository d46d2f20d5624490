// What the order of the hunks, and their nearness to each other, leave of their candidates.

import { List } from '../base/list'
import { lineCount } from '../file'
import { blockEnd, enclosingLine, previousText } from '../file/outline'
import { NOWHERE } from '../model'
import { LineKind } from '../protocol'
import { hasWords, overhangOf } from './query'
import { Search } from './search'
import { Place } from './verdict'

/** Each hunk has its earliest candidate. There is one way to place them all exactly when that is also its latest. */
export function settleByOrder(searches: List<Search>): void {
  let limit = lineCount
  for (let index = searches.length - 1; index >= 0; index--) {
    const search = searches.at(index)
    const reading = search.reading
    if (reading == null) continue
    // A hunk that went back must be the only one of its kind, and bounds none of those before it.
    const wentBack = reading.line < search.cursor
    const room = wentBack ? lineCount : limit - min(reading.place.length, reading.candidates.matches.length)
    search.latest = reading.isPinned ? reading.line : max(reading.candidates.lastUpTo(room), reading.line)
    search.isSettled = search.latest == reading.line
    if (wentBack) limit = lineCount
    else if (search.latest < lineCount) limit = search.latest
  }
}

/**
 * A closer, such as `});`, means the innermost block around the hunk before it that holds a candidate. So does any hunk
 * in a block that its locator opens. That block holds the earliest candidate, so it must hold no other.
 */
export function isSettledByNearness(search: Search): bool {
  const previous = search.previous
  const reading = search.reading!
  if (previous == null || !previous.isSettled || reading.line < search.cursor || reading.place.length == 0) return false
  const hunk = reading.wording.hunk
  const isCloser = !hasWords(hunk, LineKind.Context) && !hasWords(hunk, LineKind.Removed)
  if (!isCloser && search.locator == null) return false
  const overhang = overhangOf(hunk)
  const line = reading.line - overhang
  const header = isCloser ? innermostBlockAround(search.cursor - 1, line) : locatedBlockAround(previous.reading!.place, line)
  return header != NOWHERE && blockEnd(header) + overhang <= reading.candidates.firstFrom(reading.line + 1)
}

function innermostBlockAround(above: i32, line: i32): i32 {
  let header = previousText(above)
  while (header != NOWHERE && blockEnd(header) <= line) header = enclosingLine(header)
  return header
}

/** The outermost, since a locator of several lines may be no more than the start of that. */
function locatedBlockAround(locator: Place, line: i32): i32 {
  for (let header = locator.line; header < locator.end; header++) if (blockEnd(header) > max(line, locator.end - 1)) return header
  return NOWHERE
}
