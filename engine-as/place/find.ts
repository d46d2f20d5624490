// Finds each hunk's earliest reading. The first way in its list that gives one wins.

import { file } from '../file'
import { textEnd } from '../file/outline'
import { LOOSEST } from '../match/keys'
import { Hunk, NOWHERE } from '../model'
import { Tier } from '../protocol'
import { Reading } from './readings'
import { Candidates } from './scope'
import { Search } from './search'

type Way = (search: Search) => Reading | null

const USUAL: StaticArray<Way> = [atNumber, fromCursor, fromTop, asAddition]
const FOR_A_PICK: StaticArray<Way> = [atPick, asAddition]
const FOR_AN_END_MARKER: StaticArray<Way> = [atEnd, asAddition]
const FOR_GITS_EDGES: StaticArray<Way> = [atEdge]

function waysFor(hunk: Hunk): StaticArray<Way> {
  if (hunk.isPick) return FOR_A_PICK
  if (hunk.isAtEnd) return FOR_AN_END_MARKER
  return hunk.claimsStart || hunk.claimsEnd ? FOR_GITS_EDGES : USUAL
}

export function findReading(search: Search, takesFirstMatch: bool): Reading | null {
  const ways = waysFor(search.query.sought)
  let reading = takesFirstMatch && ways == USUAL && !search.query.isUnified ? asCodex(search) : null
  for (let index = 0; reading == null && index < ways.length; index++) reading = ways[index](search)
  return reading
}

function pinned(reading: Reading | null): Reading | null {
  return reading != null ? reading.pinned() : null
}

function at(search: Search, line: i32): Reading | null {
  return pinned(search.readings.first(line, line))
}

/** Models take the number from `grep -n`, so it may be any line of the match. */
function atPick(search: Search): Reading | null {
  const line = search.bounds.statedLine
  const starting = at(search, line)
  return starting != null ? starting : pinned(search.readings.last(line, line + 1))
}

/** The last lines of the file, blank lines at the very end aside. */
function atEnd(search: Search): Reading | null {
  return pinned(
    search.readings.last(file.lineCount, textEnd(), search.bounds.scope, search.bounds.floor),
  )
}

function atEdge(search: Search): Reading | null {
  if (!search.query.hunk.claimsStart) return atEnd(search)
  const reading = at(search, 0)
  return reading != null && search.query.hunk.claimsEnd && reading.place.end < textEnd()
    ? null
    : reading
}

/**
 * Models invent their numbers. But git's headers name a function, and then mean any match below it.
 */
function atNumber(search: Search): Reading | null {
  const bounds = search.bounds
  if (
    search.query.hunk.oldStart == NOWHERE ||
    bounds.lacksAnchor ||
    !(search.query.isUnified || bounds.scope != null)
  )
    return null
  let reading = at(search, bounds.statedLine + bounds.drift)
  if (reading == null) reading = at(search, bounds.statedLine)
  return reading != null && reading.place.end > bounds.floor ? reading : null
}

function fromCursor(search: Search): Reading | null {
  const ahead = search.readings.first(
    search.bounds.cursor,
    file.lineCount,
    search.bounds.scope,
    search.bounds.floor,
  )
  // Among equally strict matches, a no-newline marker picks the one that ends the file.
  const last = ahead != null && search.query.sought.suggestsEnd ? atEnd(search) : null
  return last != null && last.looseness <= ahead!.looseness ? last : ahead
}

function fromTop(search: Search): Reading | null {
  return search.readings.first(0, file.lineCount, search.bounds.scope, search.bounds.floor)
}

/**
 * Each anchor, and then the hunk, takes its first match at the strictest tier that has one ahead.
 */
function asCodex(search: Search): Reading | null {
  const query = search.query
  let from = search.bounds.cursor
  for (let index = 0; index < query.anchors.length; index++) {
    let line = NOWHERE
    for (let tier: i32 = Tier.Exact; tier <= LOOSEST && line == NOWHERE; tier++)
      line = query.finder.matches(query.anchors.at(index).whole, tier).firstFrom(from)
    if (line == NOWHERE) return null
    from = line + 1
  }
  return search.readings.first(from)
}

/** A hunk of only `+` lines. Codex appends it, whatever its header says. */
function asAddition(search: Search): Reading | null {
  const query = search.query
  const gap = search.bounds.statedGap
  if (query.addition == null || search.bounds.lacksAnchor) return null
  if (query.hunk.isAtEnd) return search.readings.addition(file.lineCount).pinned()
  if (gap != NOWHERE)
    return gap >= 0 && gap <= file.lineCount ? search.readings.addition(gap).pinned() : null
  if (search.bounds.scope != null) return underAnchor(search)
  const isBare = !query.isUnified && query.hunk.oldStart == NOWHERE
  return isBare || file.lineCount == 0 ? search.readings.addition(file.lineCount).pinned() : null
}

/**
 * The anchor that a number names, as its own line or the one under it. Else the next, else one
 * behind the cursor.
 */
function underAnchor(search: Search): Reading | null {
  const bounds = search.bounds
  const candidates = new Candidates(bounds.scope!.linesUnder, null, bounds.floor + 1)
  const named =
    bounds.statedLine == NOWHERE ? NOWHERE : candidates.matches.firstFrom(bounds.statedLine)
  const isNamed = named != NOWHERE && named <= bounds.statedLine + 1
  const ahead = isNamed ? named : candidates.firstFrom(bounds.cursor)
  const line = ahead != NOWHERE ? ahead : candidates.firstFrom(0)
  if (line == NOWHERE) return null
  const reading = search.readings.addition(line, candidates)
  reading.isPinned = isNamed
  reading.place.isUnderAnchor = true
  return reading
}
