// What the order of the hunks, their numbers and their nearness leave of their candidates.

import { List } from '../base/list'
import { file } from '../file'
import { blockEnd, enclosingLine, previousText } from '../file/outline'
import { NOWHERE, Place } from '../model'
import { Reading } from './readings'
import { Search } from './search'

/**
 * Each hunk has its earliest candidate. There is one way to place them all exactly when that is
 * also its latest.
 */
export function choose(searches: List<Search>, takesFirstMatch: bool): void {
  for (let index = searches.length - 1, limit = file.lineCount; index >= 0; index--) {
    const search = searches.at(index)
    const reading = search.reading
    if (reading == null) continue
    // A hunk that went back must be the only one of its kind, and bounds none of those before it.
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
  if (
    search.isSettled ||
    stated == NOWHERE ||
    stated > search.lastCandidate ||
    reading.candidates.firstFrom(stated) != stated
  )
    return
  search.lastCandidate = stated
  search.take(new Reading(reading, reading.candidates, stated).pinned())
}

/** A number may have moved the hunk before it down. */
function followPrevious(search: Search, reading: Reading): void {
  const previous = search.previous
  if (
    previous == null ||
    previous.reading!.place.end <= search.bounds.cursor ||
    reading.line < search.bounds.cursor
  )
    return
  const line = reading.candidates.firstFrom((search.bounds.cursor = previous.reading!.place.end))
  if (search.bounds.locator != null) search.bounds.locator = previous.reading
  if (line != NOWHERE && line <= search.lastCandidate)
    search.take(new Reading(reading, reading.candidates, line))
}

/**
 * A closer, such as `});`, means the innermost block around the hunk before it that holds a
 * candidate. So does any hunk in a block that its locator opens. That block holds the earliest
 * candidate, so it must hold no other.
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

/** The outermost, since a locator of several lines may be no more than the start of that. */
function locatedBlockAround(locator: Place, line: i32): i32 {
  for (let header = locator.line; header < locator.end; header++)
    if (blockEnd(header) > max(line, locator.end - 1)) return header
  return NOWHERE
}
