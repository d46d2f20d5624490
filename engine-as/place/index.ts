// Placing is one decision, in four steps. Each rule is an entry in one of their lists.
//
//   Bound   Anchors, a locator, a number and the hunk before say where a hunk may be.       bounds.ts
//   Find    Its earliest reading there, by the first way that gives one.                    find.ts, readings.ts
//   Choose  The hunks after it, its number and nearness strike out its other candidates.    choose.ts
//   Object  The reading is still refused if anything speaks against it.                     objections.ts

import { List } from '../base/list'
import { withIndentation } from '../check/indentation'
import { endOfSplitBlock } from '../check/surroundings'
import { file } from '../file'
import { Finder } from '../match/finder'
import { Texts } from '../match/texts'
import { NOWHERE, Operation } from '../model'
import { OperationFlag } from '../protocol'
import { Anchors } from './anchors'
import { Bounds } from './bounds'
import { choose } from './choose'
import { findReading } from './find'
import { objectionTo } from './objections'
import { Query } from './query'
import { Readings } from './readings'
import { Rivals } from './rivals'
import { resetSteps } from './scope'
import { Search } from './search'

/** Each search ends with a place, with a problem, or as a miss. With `takesFirstMatch`, a hunk takes Codex's place. */
export function placeHunks(operation: Operation, takesFirstMatch: bool, texts: Texts): List<Search> {
  const searches = findAll(operation, takesFirstMatch, texts)
  choose(searches, takesFirstMatch)
  const rivals = new Rivals(searches)
  for (let index = 0; index < searches.length; index++) {
    const search = searches.at(index)
    if (search.reading == null) continue
    const place = (search.place = withIndentation(search.reading!.place))
    search.rival = rivals.stricterThan(search, search.reading!)
    search.problem = objectionTo(search, takesFirstMatch)
    place.hasTwin = search.problem == null && rivals.hasTwin(search, search.reading!)
    // Lines that cannot go right under their anchor follow its block, if that ends the file.
    if (place.isUnderAnchor && endOfSplitBlock(place) == file.lineCount) place.line = file.lineCount
    if (search.problem == null && search.query.rangeEnd != null) search.place = search.ends!.after(place)
  }
  return searches
}

function findAll(operation: Operation, takesFirstMatch: bool, texts: Texts): List<Search> {
  const finder = new Finder()
  const queries = new List<Query>()
  for (let index = 0; index < operation.hunks.length; index++)
    queries.push(new Query(operation.hunks.at(index), operation.is(OperationFlag.Unified), finder))
  finder.scanFile(texts)
  resetSteps(finder.totalLines)
  const anchors = new Anchors(finder)
  const searches = new List<Search>()
  let previous: Search | null = null
  for (let index = 0, drift = 0; index < queries.length; index++) {
    const query = queries.at(index)
    const bounds = new Bounds(query, anchors.scopeOf(query), previous != null ? previous.reading : null, drift)
    if (previous != null && previous.query.rangeEnd != null) bounds.cursor = previous.ends!.end
    const search = new Search(query, new Readings(query), bounds, previous)
    const reading = (search.reading = findReading(search, takesFirstMatch))
    searches.push(search)
    // What is appended takes no part in the order.
    if (reading == null || (reading.place.length == 0 && reading.line == file.lineCount && reading.isPinned)) continue
    previous = search
    if (bounds.statedNewLine != NOWHERE && reading.place.length > 0) drift = reading.place.line - bounds.statedLine
  }
  return searches
}
