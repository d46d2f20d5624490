// The refusal of a hunk whose old lines are not where the patch allows.

import { lineCount } from '../file'
import { Hunk, Line, NOWHERE } from '../model'
import { Fault } from '../protocol'
import { firstTextOf } from './additions'
import { locatedBlockBefore, mayLeaveLocatedBlock } from './locators'
import { isPick } from './numbers'
import { Scope } from './scope'
import { Reading, Search } from './search'
import { appliedInsteadOfMiss } from './sent-again'
import { Refusal, Whereabouts } from './verdict'

export function missOf(search: Search): Refusal {
  const hunk = search.query.hunk
  const below = search.anywhereFrom(search.floor)
  const elsewhere = below != null ? below : search.anywhereFrom(0)
  let fault = hunk.isAtEnd ? Fault.NotAtEnd : Fault.NotFound
  if (elsewhere != null && isPick(hunk)) fault = Fault.NotAtLine
  else if (elsewhere != null && !hunk.isAtEnd) fault = below != null ? Fault.OutsideBlock : Fault.AboveAnchor
  // Only `+` lines miss nothing but an anchor that is not below their locator.
  else if (hunk.oldLines.length == 0) fault = Fault.AboveAnchor
  const appliedAt = appliedInsteadOfMiss(search, elsewhere != null)
  return appliedAt != NOWHERE ? refusalAsApplied(hunk, appliedAt, elsewhere) : refusalAround(search, fault, elsewhere)
}

/** `twin` is where the old lines still stand, if elsewhere. */
export function refusalAsApplied(hunk: Hunk, appliedAt: i32, twin: Reading | null): Refusal {
  const refusal = new Refusal(Fault.AlreadyApplied, hunk)
  refusal.line = appliedAt
  if (twin != null) refusal.candidates.push(twin.line)
  return refusal
}

/** A refusal that shows the lines where the patch points, and names the places where the old lines stand instead. */
export function refusalAround(search: Search, fault: Fault, elsewhere: Reading | null): Refusal {
  const refusal = new Refusal(fault, search.query.hunk)
  if (elsewhere != null) refusal.listing(elsewhere.candidates, elsewhere.line, elsewhere.candidates.lastUpTo(lineCount))
  if (fault == Fault.OutsideBlock || fault == Fault.AboveAnchor) refusal.quote = guideOf(search, fault)
  refusal.whereabouts = whereaboutsOf(search)
  return refusal
}

/** The anchor or the locator that rules the place out. */
function guideOf(search: Search, fault: Fault): Line | null {
  const locator = search.locator
  const isLocator =
    locator != null && (search.scope == null || (fault == Fault.AboveAnchor && locator.place.line == search.floor))
  return isLocator ? firstTextOf(locator!.wording.hunk) : search.query.hunk.anchors.last()
}

function whereaboutsOf(search: Search): Whereabouts {
  const hunk = search.query.hunk
  const whereabouts = new Whereabouts()
  whereabouts.isStated = hunk.isAtEnd || search.statedLine != NOWHERE
  whereabouts.line = hunk.isAtEnd ? lineCount : whereabouts.isStated ? search.statedLine : search.cursor
  whereabouts.floor = search.floor
  whereabouts.scope = search.scope
  const header = search.scope == null ? locatedBlockBefore(search, i32.MAX_VALUE) : NOWHERE
  if (header != NOWHERE) {
    whereabouts.scope = new Scope()
    whereabouts.scope!.add(header, lineCount)
    whereabouts.mayLiePast = mayLeaveLocatedBlock(search, search.locator!) || !search.previous!.isSettled
  }
  return whereabouts
}
