// Finds the places where a hunk's anchors stand.

import { List } from '../base/list'
import { lineCount } from '../file'
import { Layout } from '../file/layout'
import { Finder } from '../match/finder'
import { LOOSEST } from '../match/keys'
import { Matches } from '../match/matches'
import { Sequence } from '../match/sequence'
import { NOWHERE } from '../model'
import { Fault } from '../protocol'
import { Candidates } from './candidates'
import { Placement } from './placement'

/** Gives each anchor's places, outermost first, or refuses the hunk. The tiers are chosen from the cursor on if they can be. */
export function findAnchors(finder: Finder, layout: Layout, placement: Placement): List<Matches> | null {
  const ahead = anchorsFrom(placement.cursor, finder, layout, placement, false)
  return ahead != null ? ahead : anchorsFrom(0, finder, layout, placement, true)
}

function anchorsFrom(start: i32, finder: Finder, layout: Layout, placement: Placement, isLastTry: bool): List<Matches> | null {
  const places = new List<Matches>()
  for (let index = 0, from = start; index < placement.anchors.length; index++) {
    const anchor = placement.anchors.at(index)
    // A stacked anchor is looked for in the block of the one before it first.
    const blockEnd = index > 0 ? layout.endOfBlock(from - 1) : lineCount
    let matches = wholeLines(finder, anchor, from, blockEnd)
    if (matches == null) matches = wholeLines(finder, anchor, from, lineCount)
    if (matches == null && isLastTry) matches = onlyLineHolding(finder, placement, anchor, from, blockEnd)
    if (matches == null) return null
    places.push(matches)
    from = matches.firstFrom(from) + 1
  }
  return places
}

/** Its whole-line places, at the strictest tier that has one from `from` up to `end`. */
function wholeLines(finder: Finder, anchor: Sequence, from: i32, end: i32): Matches | null {
  for (let tier = 0; tier <= LOOSEST; tier++) {
    const matches = finder.matches(anchor, tier)
    if (matches.lastUpTo(end - 1) >= from) return matches
  }
  return null
}

/** Part of a line serves as an anchor if just one line holds it. */
function onlyLineHolding(finder: Finder, placement: Placement, anchor: Sequence, from: i32, blockEnd: i32): Matches | null {
  const matches = finder.linesHolding(anchor)
  const first = matches.firstFrom(from)
  const last = matches.lastUpTo(first < blockEnd ? blockEnd - 1 : lineCount)
  if (first != NOWHERE && first == last) return matches
  const refusal =
    first == NOWHERE
      ? placement.refuse(Fault.AnchorNotFound, from)
      : placement.refuseAmong(Fault.AnchorAmbiguous, new Candidates(new List<Matches>(), matches), first, last)
  refusal.culprit = anchor.lines.at(0)
  return null
}
