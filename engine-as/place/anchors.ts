// Finds the places where a hunk's anchors stand.

import { List } from '../base/list'
import { lineCount } from '../file'
import { Finder } from '../match/finder'
import { Sequence } from '../match/sequence'
import { LOOSEST } from '../match/keys'
import { Matches } from '../match/matches'
import { NOWHERE } from '../model'
import { Fault } from '../protocol'
import { Candidates } from './candidates'
import { Placement } from './placement'

/** Its whole-line places at the strictest tier that has one from `from` on. */
function wholeLines(finder: Finder, anchor: Sequence, from: i32): Matches | null {
  for (let tier = 0; tier <= LOOSEST; tier++) {
    const matches = finder.matches(anchor, tier)
    if (matches.firstFrom(from) != NOWHERE) return matches
  }
  return null
}

function wholeLinesInTurn(finder: Finder, placement: Placement, from: i32): List<Matches> | null {
  const places = new List<Matches>()
  for (let index = 0, line = from; index < placement.anchors.length; index++) {
    const matches = wholeLines(finder, placement.anchors.at(index), line)
    if (matches == null) return null
    places.push(matches)
    line = matches.firstFrom(line) + 1
  }
  return places
}

/** Gives each anchor's places, outermost first, or refuses the hunk. The tier is chosen from `cursor` on if it can be. */
export function findAnchors(finder: Finder, placement: Placement, cursor: i32): List<Matches> | null {
  const ahead = wholeLinesInTurn(finder, placement, cursor)
  if (ahead != null) return ahead
  const places = new List<Matches>()
  for (let index = 0, from = 0; index < placement.anchors.length; index++) {
    const anchor = placement.anchors.at(index)
    let matches = wholeLines(finder, anchor, from)
    if (matches == null) matches = onlyLineHolding(finder, placement, anchor, from)
    if (matches == null) return null
    places.push(matches)
    from = matches.firstFrom(from) + 1
  }
  return places
}

/** Part of a line serves as an anchor if just one line holds it. */
function onlyLineHolding(finder: Finder, placement: Placement, anchor: Sequence, from: i32): Matches | null {
  const matches = finder.linesHolding(anchor)
  const first = matches.firstFrom(from)
  const last = matches.lastUpTo(lineCount)
  if (first != NOWHERE && first == last) return matches
  const refusal =
    first == NOWHERE
      ? placement.refuse(Fault.AnchorNotFound, from)
      : placement.refuseAmong(Fault.AnchorAmbiguous, new Candidates(new List<Matches>(), matches), first, last)
  refusal.culprit = anchor.lines.at(0)
  return null
}
