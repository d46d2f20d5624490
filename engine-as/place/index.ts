// Placing a hunk is one decision: gather its readings, strike out those that the patch excludes, and apply it only if
// one is left. docs/patch-format.md gives the reasons.
//
//   Pick        A lone `@@ -LINE` takes the match at that line, and no other.                        gather.ts
//   Anchor      Only matches in its block count or, if it opens none, the first after it.            anchors.ts, scope.ts
//   Locator     Nothing before it counts.                                                            search.ts
//   Tier        The strictest reading from the cursor on; failing that, from the top of the file.    search.ts
//   Order       Hunks follow each other. Where that leaves a doubt, range headers may settle it.     order.ts
//   Nearness    A closer, or a hunk in its locator's block, takes the only place in that block.      order.ts
//
// The one reading that is left is still refused if the patch speaks against it:
//
//   Sent again  Its new lines already stand there, or where the patch points first.                  sent-again.ts
//   Too far     It has left its locator's block, and nothing says that it should.                    locators.ts
//   Rival       A stricter match that no hunk has taken lies elsewhere.                              rivals.ts

import { List } from '../base/list'
import { lineCount } from '../file'
import { Finder } from '../match/finder'
import { NOWHERE, Operation } from '../model'
import { Fault, OperationFlag } from '../protocol'
import { endOfSplitBlock } from './additions'
import { Anchors } from './anchors'
import { Gatherer } from './gather'
import { hasStrayed } from './locators'
import { refusalAround, refusalAsApplied } from './misses'
import { isPick } from './numbers'
import { isSettledByNearness, settleByOrder } from './order'
import { Query } from './query'
import { Rivals } from './rivals'
import { resetSteps } from './scope'
import { Reading, Search } from './search'
import { appliedAtNumber, appliedElsewhere, appliedInPlace } from './sent-again'
import { Place, Refusal, Verdicts } from './verdict'

/** With `takesFirstMatch`, each hunk takes its earliest reading, as in Codex, and nothing speaks against it. */
export function placeHunks(operation: Operation, takesFirstMatch: bool): Verdicts {
  const finder = new Finder()
  const queries = new List<Query>()
  let hasRanges = false
  for (let index = 0; index < operation.hunks.length; index++) {
    queries.push(new Query(operation.hunks.at(index), finder))
    if (operation.hunks.at(index).newCount != NOWHERE) hasRanges = true
  }
  finder.scanFile()
  resetSteps(finder.totalLines)
  const anchors = new Anchors(finder)
  const isUnified = operation.is(OperationFlag.Unified)
  // Models invent their numbers, so in Codex's format those count only where order is not enough.
  const verdicts = decide(queries, new Gatherer(anchors, isUnified, takesFirstMatch, isUnified), takesFirstMatch)
  if (isUnified || !hasRanges || verdicts.refusals.length == 0) return verdicts
  return decide(queries, new Gatherer(anchors, isUnified, takesFirstMatch, true), takesFirstMatch)
}

function decide(queries: List<Query>, gatherer: Gatherer, takesFirstMatch: bool): Verdicts {
  const searches = new List<Search>()
  for (let index = 0; index < queries.length; index++) searches.push(gatherer.next(queries.at(index)))
  settleByOrder(searches)
  const rivals = new Rivals(searches)
  const verdicts = new Verdicts()
  for (let index = 0; index < searches.length; index++) {
    const search = searches.at(index)
    const reading = search.reading
    const refusal = reading == null || takesFirstMatch ? search.refusal : objectionTo(search, reading, rivals)
    if (refusal != null) verdicts.refusals.push(refusal)
    else verdicts.places.push(placeOf(search, reading!, rivals))
  }
  return verdicts
}

function objectionTo(search: Search, reading: Reading, rivals: Rivals): Refusal | null {
  const hunk = search.query.hunk
  if (!search.isSettled) search.isSettled = isSettledByNearness(search)
  // A locator may stand several times, so long as the hunk after it has one place.
  if (!hunk.changesLines) return null
  if (!search.isSettled) return new Refusal(Fault.Ambiguous, hunk).listing(reading.candidates, reading.line, search.latest)

  const atNumber = appliedAtNumber(search, reading)
  if (atNumber != NOWHERE) return refusalAsApplied(hunk, atNumber, atNumber != reading.line ? reading : null)
  const inPlace = appliedInPlace(search, reading)
  if (inPlace != NOWHERE) return refusalAsApplied(hunk, inPlace, null)
  const elsewhere = appliedElsewhere(search, reading)
  if (elsewhere != NOWHERE) return refusalAsApplied(hunk, elsewhere, reading)
  if (isPick(hunk)) return null
  if (hasStrayed(search, reading)) return refusalAround(search, Fault.OutsideBlock, reading)

  const rival = rivals.stricterThan(search)
  if (rival == NOWHERE) return null
  const refusal = new Refusal(Fault.Ambiguous, hunk)
  refusal.candidates.push(min(rival, reading.line))
  refusal.candidates.push(max(rival, reading.line))
  return refusal
}

function placeOf(search: Search, reading: Reading, rivals: Rivals): Place {
  const place = reading.place
  place.hasTwin = rivals.hasTwin(search)
  // Lines that cannot go right under their anchor follow its block, if that ends the file.
  if (place.isUnderAnchor && endOfSplitBlock(place) == lineCount) place.line = lineCount
  return place
}
