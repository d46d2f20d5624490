// Narrows down each hunk's candidates, by the order of the hunks, their numbers and their nearness.

import { List } from '../base/list'
import { file } from '../file'
import { blockEnd, enclosingLine, previousText } from '../file/outline'
import { NOWHERE, Place } from '../model'
import { Reading } from './readings'
import { Search } from './search'

/**
 * Each hunk comes with its earliest candidate. Going backwards, this finds its latest candidate
 * that leaves room for the hunks after it. The hunk is unambiguous if the two are the same.
 */
export function choose(searches: List<Search>, takesFirstMatch: bool): void {
  for (let index = searches.length - 1, limit = file.lineCount; index >= 0; index--) {
    const search = searches.at(index)
    const reading = search.reading
    if (reading == null) continue
    // A hunk that lies above the one before it must have one candidate in the whole file, and sets
    // no limit for the hunks before it.
    const wentBack = reading.line < search.bounds.cursor
    const room = wentBack
      ? file.lineCount
      : limit - min(reading.place.length, reading.candidates.matches.length)
    search.lastCandidate = reading.isPinned
      ? reading.line
      : max(reading.candidates.lastUpTo(room), reading.line)
    if (!takesFirstMatch) breakTieByNumber(search, reading)
    if (search.lastCandidate < search.bounds.cursor || wentBack) limit = file.lineCount
    else if (search.lastCandidate < file.lineCount) limit = search.lastCandidate
  }
  for (let index = 0; index < searches.length; index++) {
    const search = searches.at(index)
    if (search.reading == null || search.isSettled) continue
    followPrevious(search, search.reading!)
    if (isNearest(search, search.reading!)) search.lastCandidate = search.reading!.line
  }
}

function breakTieByNumber(search: Search, reading: Reading): void {
  const stated = search.bounds.statedLine
  if (search.isSettled || stated == NOWHERE) return
  if (stated > search.lastCandidate || reading.candidates.firstFrom(stated) != stated) return
  search.lastCandidate = stated
  search.take(new Reading(reading, reading.candidates, stated).pinned())
}

/** If a number has moved the previous hunk down, moves this hunk's reading below it. */
function followPrevious(search: Search, reading: Reading): void {
  const previous = search.previous
  const bounds = search.bounds
  const hasMoved = previous != null && previous.reading!.place.end > bounds.cursor
  if (!hasMoved || reading.line < bounds.cursor) return
  bounds.cursor = previous!.reading!.place.end
  const line = reading.candidates.firstFrom(bounds.cursor)
  if (bounds.locator != null) bounds.locator = previous!.reading
  if (line != NOWHERE && line <= search.lastCandidate)
    search.take(new Reading(reading, reading.candidates, line))
}

/**
 * Whether nearness settles a hunk on its earliest candidate. A closer, such as `});`, belongs to
 * the innermost block around the previous hunk that holds a candidate. Any other hunk belongs to
 * the block that its locator opens. That block must hold no second candidate.
 */
function isNearest(search: Search, reading: Reading): bool {
  const previous = search.previous
  const cursor = search.bounds.cursor
  if (previous == null || !previous.isSettled || reading.line < cursor || reading.place.length == 0)
    return false
  const isCloser = reading.variant.hunk.isCloser
  if (!isCloser && search.bounds.locator == null) return false
  const overhang = search.query.overhang
  const line = reading.line - overhang
  const header = isCloser
    ? innermostBlockAround(cursor - 1, line)
    : locatedBlockAround(previous.reading!.place, line)
  return (
    header != NOWHERE &&
    blockEnd(header) + overhang <= reading.candidates.firstFrom(reading.line + 1)
  )
}

function innermostBlockAround(above: i32, line: i32): i32 {
  let header = previousText(above)
  while (header != NOWHERE && blockEnd(header) <= line) header = enclosingLine(header)
  return header
}

/**
 * The outermost block that the locator opens around `line`, since a locator of several lines may
 * only quote the start of that block.
 */
function locatedBlockAround(locator: Place, line: i32): i32 {
  for (let header = locator.line; header < locator.end; header++)
    if (blockEnd(header) > max(line, locator.end - 1)) return header
  return NOWHERE
}
