// What a locator, a hunk of only context, says about the hunk after it.

import { lineCount } from '../file'
import { blockEnd } from '../file/outline'
import { NOWHERE } from '../model'
import { LineKind } from '../protocol'
import { countTexts, hasWords, overhangOf } from './query'
import { Reading, Search } from './search'

/** The line of the hunk's locator that opens the outermost block which is still open after it and ends before `line`. */
export function locatedBlockBefore(search: Search, line: i32): i32 {
  const locator = search.locator
  if (locator == null) return NOWHERE
  // Of a locator that stands several times, the nearest is meant.
  const start = locator.isPinned || line == i32.MAX_VALUE ? locator.line : max(locator.candidates.lastUpTo(line), locator.line)
  const end = min(start + locator.place.end - locator.line, lineCount)
  for (let header = start; header < end; header++) {
    const headersEnd = blockEnd(header)
    if (headersEnd >= end && headersEnd <= line - overhangOf(search.query.hunk)) return header
  }
  return NOWHERE
}

/** Models also use a locator as a mere waypoint. Then it has several lines, or the hunk has context of its own. */
export function mayLeaveLocatedBlock(search: Search, locator: Reading): bool {
  return countTexts(locator.wording.hunk, LineKind.Context) > 1 || hasWords(search.query.hunk, LineKind.Context)
}

/** Nothing but the locator says where the hunk goes, and it lies past the locator's block. */
export function hasStrayed(search: Search, reading: Reading): bool {
  if (reading.isPinned || search.scope != null || locatedBlockBefore(search, reading.line) == NOWHERE) return false
  return !mayLeaveLocatedBlock(search, search.locator!)
}
