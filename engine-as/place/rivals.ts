// Places that the order of search passes over, though they are as good a reading. Codex would not notice them.
// These are the cases under "Rivals" in docs/patch-format.md.

import { lineCount } from '../file'
import { Layout } from '../file/layout'
import { NOWHERE } from '../model'
import { Tier } from '../protocol'
import { Claims } from './claims'
import { Placement } from './placement'
import { Search } from './search'

/** NOWHERE, or the reading's own line, if there is none. */
export function rivalOf(placement: Placement, search: Search, claims: Claims, layout: Layout): i32 {
  let rival = looserInAnchorsBlock(placement, search, layout)
  if (placement.reading!.tier == Tier.Exact) return rival
  if (rival == NOWHERE) rival = stricterBehind(placement, search, claims)
  if (rival == NOWHERE) rival = stricterUnderLooserAnchor(placement, search)
  return rival != NOWHERE ? rival : search.withoutSpacers(placement.reading!, placement.cursor)
}

function looserInAnchorsBlock(placement: Placement, search: Search, layout: Layout): i32 {
  const reading = placement.reading!
  if (placement.anchorLine == NOWHERE || reading.length == 0) return NOWHERE
  const looser = search.loosestFrom(max(placement.anchorLine, placement.cursor))
  if (looser == NOWHERE || looser >= reading.line) return NOWHERE
  const blockEnd = layout.endOfBlock(placement.anchorLine)
  return looser < blockEnd && reading.line >= blockEnd ? looser : NOWHERE
}

function stricterBehind(placement: Placement, search: Search, claims: Claims): i32 {
  const behind = search.from(0)!
  const isOnlyOne = behind.candidates!.lastUpTo(lineCount) == behind.line
  return behind.tier < placement.reading!.tier && isOnlyOne && claims.areFreeFor(placement.hunk, behind.line)
    ? behind.line
    : NOWHERE
}

/** Models write a method's anchor without its indentation, and then it equals a top-level function of the same name. */
function stricterUnderLooserAnchor(placement: Placement, search: Search): i32 {
  if (search.anchors.length == 0) return NOWHERE
  const other = search.withLoosestAnchors().from(placement.cursor)
  return other != null && other.tier < placement.reading!.tier ? other.line : NOWHERE
}
