// Where a hunk of only `+` lines goes. Codex appends it, whatever its header says.

import { depthOf, isBlank } from '../base/space'
import { lineCount, lineText } from '../file'
import { endOfDeeperLines, nextText, textEnd } from '../file/outline'
import { areEqualAt, LOOSEST } from '../match/keys'
import { Matches } from '../match/matches'
import { Hunk, Line, NOWHERE } from '../model'
import { Fault, Tier } from '../protocol'
import { Candidates } from './scope'
import { Reading, Search } from './search'
import { Place, Refusal } from './verdict'

export function additionAt(search: Search, line: i32): Reading {
  return new Reading(search.query.addition!, Tier.Exact, new Candidates(new Matches(1)), line).pinned()
}

/** Right under the anchor: the one that a number names, else the next, else one behind the cursor. */
export function additionUnderAnchor(search: Search): Reading | null {
  const candidates = new Candidates(search.scope!.linesUnder, null, search.floor + 1)
  // The number may be the anchor's, or that of the line under it.
  const stated = search.statedLine
  const named = stated == NOWHERE ? NOWHERE : search.scope!.linesUnder.firstFrom(stated)
  const isNamed = named != NOWHERE && named <= stated + 1
  const ahead = isNamed ? named : candidates.firstFrom(search.cursor)
  const line = ahead != NOWHERE ? ahead : candidates.firstFrom(0)
  if (line == NOWHERE) return null
  const reading = new Reading(search.query.addition!, Tier.Exact, candidates, line)
  reading.isPinned = isNamed
  reading.place.isUnderAnchor = true
  return reading
}

export function firstTextOf(hunk: Hunk): Line | null {
  for (let index = 0; index < hunk.lines.length; index++) if (!isBlank(hunk.lines.at(index).text)) return hunk.lines.at(index)
  return null
}

/** Models also mean `+` lines under a bare `@@` for somewhere near the hunk before, or as the whole new file. */
export function doubtAboutAppending(search: Search): Refusal | null {
  const hunk = search.query.addition!.hunk
  if (search.previous != null && search.cursor < textEnd()) return new Refusal(Fault.AppendsAfterHunk, hunk)
  const first = firstTextOf(hunk)
  const repeatsTop = first != null && textEnd() > 0 && areEqualAt(first.text, lineText(nextText(0)), LOOSEST)
  return repeatsTop ? new Refusal(Fault.AppendsWholeFile, hunk) : null
}

/** The end of the block that lines added at this place would cut off from their anchor. Else NOWHERE. */
export function endOfSplitBlock(place: Place): i32 {
  const first = firstTextOf(place.hunk)
  const next = nextText(place.line)
  if (first == null || next == lineCount || depthOf(lineText(next)) <= depthOf(first.text)) return NOWHERE
  return endOfDeeperLines(place.line - 1, depthOf(first.text))
}
