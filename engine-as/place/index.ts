// Placing a hunk takes four steps. Each rule is an entry in one of their lists.
//
//   Bound    bounds.ts      Anchors, a locator, a number and the hunk before limit where it may be.
//   Find     find.ts        The earliest match within those limits becomes its reading. range.ts
//                           resolves a range here, which is an ordinary hunk from then on.
//   Choose   choose.ts      Later hunks, its number and nearness strike out its other candidates.
//   Object   objections.ts  The reading is still refused if anything speaks against it.

import { List } from '../base/list'
import { resetSteps } from '../base/steps'
import { withIndentation } from '../check/indentation'
import { endOfSplitBlock } from '../check/surroundings'
import { withTypography } from '../check/typography'
import { file } from '../file'
import { source } from '../file/source'
import { Finder } from '../match/finder'
import { TextFinder } from '../match/text-finder'
import { NOWHERE, Operation, Place } from '../model'
import { withPastedLines } from '../paste'
import { Form, OperationFlag } from '../protocol'
import { Anchors } from './anchors'
import { Bounds } from './bounds'
import { choose } from './choose'
import { findReading } from './find'
import { objectionTo } from './objections'
import { Query } from './query'
import { Reading, Readings } from './readings'
import { Rivals } from './rivals'
import { Search } from './search'

/**
 * Gives one search for each hunk, which ends with a place, with a problem, or with neither for a
 * miss. With `takesFirstMatch`, a hunk takes Codex's place.
 */
export function placeHunks(
  operation: Operation,
  takesFirstMatch: bool,
  textFinder: TextFinder,
): List<Search> {
  const searches = findAll(operation, takesFirstMatch, textFinder)
  choose(searches, takesFirstMatch)
  const rivals = new Rivals(searches)
  for (let index = 0; index < searches.length; index++) {
    const search = searches.at(index)
    if (search.reading == null) continue
    const place = (search.place = withAddedLinesFitted(search.reading!.place))
    search.rival = rivals.stricterThan(search, search.reading!)
    search.problem = objectionTo(search, takesFirstMatch)
    place.hasTwin = search.problem == null && rivals.hasTwin(search, search.reading!)
  }
  return searches
}

function withAddedLinesFitted(found: Place): Place {
  const typed = withTypography(found)
  const place = typed.hunk.cutsAndPastes != null ? withPastedLines(typed) : withIndentation(typed)
  // Lines that cannot go right under their anchor follow its block, if that ends the file.
  if (!place.isUnderAnchor || endOfSplitBlock(place) != file.lineCount) return place
  const appended = place.withHunk(place.hunk)
  appended.line = file.lineCount
  return appended
}

function searchFor(
  query: Query,
  anchors: Anchors,
  previous: Search | null,
  drift: i32,
  takesFirstMatch: bool,
): Search {
  const bounds = new Bounds(
    query,
    anchors.scopeOf(query),
    previous != null ? previous.reading : null,
    drift,
  )
  const search = new Search(query, new Readings(query), bounds, previous)
  search.take(findReading(search, takesFirstMatch))
  return search
}

function isAppend(reading: Reading): bool {
  return reading.place.length == 0 && reading.line == file.lineCount && reading.isPinned
}

function findAll(
  operation: Operation,
  takesFirstMatch: bool,
  textFinder: TextFinder,
): List<Search> {
  const finder = new Finder()
  const queries = new List<Query>()
  for (let index = 0; index < operation.hunks.length; index++)
    queries.push(new Query(operation.hunks.at(index), operation.is(OperationFlag.Unified), finder))
  finder.scanFile(textFinder)
  resetSteps(i64(file.lineCount) + finder.totalLines, source.length)
  const byIndentation = new Anchors(finder, false)
  const byCode = new Anchors(finder, true)
  const searches = new List<Search>()
  let previous: Search | null = null
  for (let index = 0, drift = 0; index < queries.length; index++) {
    const query = queries.at(index)
    const isShortForm = query.hunk.isRange || query.hunk.form != Form.Lines
    let search = searchFor(
      query,
      isShortForm ? byCode : byIndentation,
      previous,
      drift,
      takesFirstMatch,
    )
    // A flush-left string or an `else` may have ended the anchor's block too soon.
    if (search.reading == null && query.anchors.length > 0 && !isShortForm) {
      const again = searchFor(query, byCode, previous, drift, takesFirstMatch)
      if (again.reading != null) search = again
    }
    const reading = search.reading
    const bounds = search.bounds
    searches.push(search)
    // A hunk that appends to the file sets no bound for the hunks after it.
    if (reading == null || isAppend(reading)) continue
    previous = search
    if (bounds.statedNewLine != NOWHERE && reading.place.length > 0)
      drift = reading.place.line - bounds.statedLine
  }
  return searches
}
