// Places the replacements. They come after the hunks, whose lines they leave alone, and take the
// same steps:
//
//   Limit    An anchor, a locator or a number says which lines are searched.     limit.ts
//   Resolve  The matches there that it would change.                             replacement.ts
//   Object   It is still refused if anything speaks against it.                  objections.ts

import { List } from '../base/list'
import { Edit } from '../edits'
import { isLimited, TextFinder } from '../match/text-finder'
import { Place } from '../model'
import { Search } from '../place/search'
import { Form, Tier } from '../protocol'
import { doubtAboutLimit, Limit, limitOf, limitOfHunk } from './limit'
import { objectionTo } from './objections'
import { RemovedLines, Replacement } from './replacement'

/** `edits` are those of the hunks, in the file's order. */
export function placeReplacements(
  searches: List<Search>,
  textFinder: TextFinder,
  edits: List<Edit>,
): void {
  const removed = new RemovedLines(edits)
  let limitBefore: Limit | null = null
  for (let index = 0, unlimited = 0; index < searches.length; index++) {
    const search = searches.at(index)
    const hunk = search.query.hunk
    if (hunk.form == Form.Lines) continue
    const before = index > 0 ? searches.at(index - 1) : null
    const replacement = new Replacement(search, textFinder, removed)
    if (isLimited(hunk, before != null ? before.query.hunk : null)) {
      limitBefore = null
      if (search.bounds.lacksAnchor) continue
      search.problem = doubtAboutLimit(search, locatorBefore(searches, index))
      if (search.problem != null) continue
      limitBefore = limitOf(search, locatorBefore(searches, index))
      replacement.resolveIn(limitBefore!)
    } else {
      if (hunk.hasHeader) limitBefore = null
      else if (before != null && before.query.hunk.form == Form.Lines)
        limitBefore = limitOfHunk(before, locatorBefore(searches, index - 1))
      replacement.limitBefore = limitBefore
      replacement.resolveInFile(textFinder.inWholeFile.at(unlimited++))
    }
    place(replacement)
  }
}

function locatorBefore(searches: List<Search>, index: i32): Search | null {
  return index > 0 && !searches.at(index - 1).query.hunk.changesLines
    ? searches.at(index - 1)
    : null
}

function place(replacement: Replacement): void {
  const search = replacement.search
  search.problem = objectionTo(replacement)
  if (search.problem != null) return
  search.place = new Place(replacement.hunk, replacement.result.stretches.at(0).line, 0, Tier.Exact)
  search.place!.replaced = replacement.result
}
