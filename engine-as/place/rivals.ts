// Finds a hunk's rivals and twins: its other matches, where no hunk has taken the lines.

import { List } from '../base/list'
import { spendSteps } from '../base/steps'
import { pair, HashTable } from '../base/hash-table'
import { file } from '../file'
import { nextText } from '../file/outline'
import { ACROSS_BLANKS } from '../match/finder'
import { Matches } from '../match/matches'
import { Hunk, NOWHERE, Place } from '../model'
import { LineKind, Tier } from '../protocol'
import { placeAcrossBlanks } from './blank-lines'
import { Reading } from './readings'
import { Search } from './search'

/** A hunk takes the lines that it removes or, if it only adds, its first line. */
function takes(hunk: Hunk, index: i32): bool {
  return hunk.removes ? hunk.oldLines.at(index).kind == LineKind.Removed : index == 0 && hunk.adds
}

function firstTaken(hunk: Hunk): i32 {
  let index = 0
  while (index < hunk.oldLines.length && !takes(hunk, index)) index++
  return index
}

function markTaken(taken: HashTable, place: Place): void {
  for (let line = place.line; line < place.end; line++) {
    spendSteps()
    const index = place.indexOf(line)
    if (index == NOWHERE || takes(place.hunk, index)) taken.set(line, 1)
  }
}

@unmanaged
export class Rivals {
  private taken: HashTable | null = null
  /** A cache for `lastFree`. Many hunks may share their matches, and have taken most of them. */
  private lastFreeOf: HashTable = new HashTable(0)

  constructor(private searches: List<Search>) {}

  /**
   * A stricter match that is not above the anchor or locator, or NOWHERE. One past the end of their
   * block counts too, since that end can be misjudged.
   */
  stricterThan(search: Search, reading: Reading): i32 {
    if (reading.looseness == Tier.Exact) return NOWHERE
    const hunk = reading.variant.hunk
    const matches = search.query.finder.matches(reading.variant.oldLines!, reading.looseness - 1)
    const rival = this.lastFree(matches, hunk)
    const counts =
      rival != NOWHERE &&
      rival != reading.place.line &&
      rival + matches.length > search.bounds.floor
    return counts ? rival : this.stricterAcrossBlanks(search, reading)
  }

  /**
   * A match that has the indentation right and only the blank lines wrong. That slip is as likely
   * as one in indentation.
   */
  private stricterAcrossBlanks(search: Search, reading: Reading): i32 {
    if (reading.looseness < Tier.Space || reading.looseness == ACROSS_BLANKS) return NOWHERE
    const variant = search.query.withoutSpacers!
    const matches = search.query.finder.matches(variant.oldLines!, ACROSS_BLANKS)
    for (
      let line = matches.firstFrom(search.bounds.floor);
      line != NOWHERE;
      line = matches.firstFrom(line + 1)
    ) {
      if (line == nextText(reading.place.line)) continue
      const place = placeAcrossBlanks(variant.sought, line)
      if (place.tier < reading.looseness && !this.isTaken(place.line + firstTaken(place.hunk)))
        return line
    }
    return NOWHERE
  }

  /**
   * Whether an equally strict match is left over. Matches outside the anchor's block do not count.
   */
  hasTwin(search: Search, reading: Reading): bool {
    if (reading.isPinned || reading.place.length == 0 || !reading.place.hunk.changesLines)
      return false
    const scope = search.bounds.scope
    const candidates = reading.candidates
    const matches = candidates.matches
    if (matches.firstFrom(0) == matches.lastUpTo(file.lineCount)) return false
    if (
      scope != null &&
      scope.isInBlock(reading.place.end - 1) &&
      candidates.firstFrom(0) == candidates.lastUpTo(file.lineCount)
    )
      return false
    // The matches are asked for again: if they have since been found all at once, hunks share them,
    // and so share the cache.
    return (
      this.lastFree(
        search.query.finder.matches(reading.variant.oldLines!, reading.looseness),
        reading.variant.hunk,
      ) != NOWHERE
    )
  }

  private lastFree(matches: Matches, hunk: Hunk): i32 {
    const offset = firstTaken(hunk)
    const key = pair(changetype<u32>(matches), offset)
    if (this.lastFreeOf.get(key) == 0) {
      let line = matches.lastUpTo(file.lineCount)
      while (line != NOWHERE && this.isTaken(line + offset)) line = matches.lastUpTo(line - 1)
      this.lastFreeOf.set(key, line + 2)
    }
    return this.lastFreeOf.get(key) - 2
  }

  /** Most patches never ask, so the table is filled only when one does. */
  private isTaken(line: i32): bool {
    let taken = this.taken
    if (taken == null) {
      this.taken = taken = new HashTable(this.searches.length)
      for (let index = 0; index < this.searches.length; index++) {
        const reading = this.searches.at(index).reading
        if (reading != null) markTaken(taken, reading.place)
      }
    }
    return taken.get(line) != 0
  }
}
