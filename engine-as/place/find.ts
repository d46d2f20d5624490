// Finds each hunk's earliest reading. The hunk's header selects a list of strategies, and the first
// that gives a reading wins.

import { file } from '../file'
import { textEnd } from '../file/outline'
import { LOOSEST } from '../match/keys'
import { Hunk, NOWHERE } from '../model'
import { Tier } from '../protocol'
import { Reading } from './readings'
import { Candidates } from './scope'
import { Search } from './search'

type Strategy = (search: Search) => Reading | null

const USUAL: StaticArray<Strategy> = [atNumber, fromCursor, fromTop, asAddition]
const FOR_A_PICK: StaticArray<Strategy> = [atPick, asAddition]
const FOR_AN_END_MARKER: StaticArray<Strategy> = [atEnd, asAddition]
const FOR_GITS_EDGES: StaticArray<Strategy> = [atEdge]

function strategiesFor(hunk: Hunk): StaticArray<Strategy> {
  if (hunk.isPick) return FOR_A_PICK
  if (hunk.isAtEnd) return FOR_AN_END_MARKER
  return hunk.claimsStart || hunk.claimsEnd ? FOR_GITS_EDGES : USUAL
}

export function findReading(search: Search, takesFirstMatch: bool): Reading | null {
  const strategies = strategiesFor(search.query.sought)
  let reading =
    takesFirstMatch && strategies == USUAL && !search.query.isUnified ? asCodex(search) : null
  for (let index = 0; reading == null && index < strategies.length; index++)
    reading = strategies[index](search)
  return reading
}

function pinned(reading: Reading | null): Reading | null {
  return reading != null ? reading.pinned() : null
}

function at(search: Search, line: i32): Reading | null {
  return pinned(search.readings.first(line, line))
}

/**
 * The match that starts at the picked line, or else covers it: models take the number from
 * `grep -n`, so it may be any line of the match.
 */
function atPick(search: Search): Reading | null {
  const line = search.bounds.statedLine
  const starting = at(search, line)
  return starting != null ? starting : pinned(search.readings.last(line, line + 1))
}

/** The match at the last lines of the file, blank lines at the very end aside. */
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
 * The match at the header's number. Models invent numbers, so one is trusted only in a unified diff
 * or beside an anchor, as git writes it.
 */
function atNumber(search: Search): Reading | null {
  const bounds = search.bounds
  const isTrusted = search.query.isUnified || bounds.scope != null
  if (search.query.hunk.oldStart == NOWHERE || !isTrusted || bounds.lacksAnchor) return null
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
 * Codex's choice: each anchor, and then the hunk, takes its first match at the strictest tier that
 * has one further down.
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

/**
 * Places a hunk of only `+` lines by its header. Codex differs: it appends such a hunk whatever the
 * header says.
 */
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
 * Places added lines under their anchor. If that stands several times, the header's number may name
 * one, by its own line or the next. Otherwise the first after the previous hunk is taken, or else
 * the first in the file.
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
