// Goes through the hunks in order, and finds for each its earliest reading.

import { lineCount } from '../file'
import { NOWHERE } from '../model'
import { Fault } from '../protocol'
import { additionAt, additionUnderAnchor, doubtAboutAppending } from './additions'
import { Anchors } from './anchors'
import { missOf } from './misses'
import { isPick, Numbers } from './numbers'
import { Query } from './query'
import { Reading, Search } from './search'
import { Refusal } from './verdict'

@unmanaged
export class Gatherer {
  private previous: Search | null = null
  private numbers: Numbers

  constructor(
    private anchors: Anchors,
    private isUnified: bool,
    private takesFirstMatch: bool,
    private putsNumbersFirst: bool,
  ) {
    this.numbers = new Numbers(isUnified)
  }

  next(query: Query): Search {
    const search = new Search(query, this.previous)
    search.scope = this.anchors.scopeOf(query)
    if (query.hunk.oldStart != NOWHERE) search.statedLine = this.numbers.statedLine(query.hunk)
    if (this.isUnified && query.hunk.newCount != NOWHERE) search.statedNewLine = this.numbers.statedNewLine(query.hunk)
    const reading = (search.reading = this.read(search))
    if (reading == null && search.refusal == null) search.refusal = missOf(search)
    // What is appended takes no part in the order.
    if (reading != null && (reading.place.length > 0 || reading.line < lineCount || !reading.isPinned)) {
      this.previous = search
      this.numbers.note(reading.place)
    }
    return search
  }

  private read(search: Search): Reading | null {
    const query = search.query
    const scope = search.scope
    let reading: Reading | null = null
    if (isPick(query.hunk)) reading = search.at(search.statedLine)
    else if (this.takesFirstMatch && !this.isUnified && !query.hunk.isAtEnd) reading = search.asCodex()
    if (reading != null) return reading
    if (scope != null && scope.lines.length == 0) return refuse(search, this.anchors.refusalOf(query))
    if (!isPick(query.hunk)) reading = query.hunk.isAtEnd ? search.atEnd() : this.readOldLines(search)
    return reading == null && query.addition != null ? this.readAddition(search) : reading
  }

  private readOldLines(search: Search): Reading | null {
    const claimed = search.query.hunk.claimsEnd ? search.atEnd() : null
    const numbered = this.readAtNumber(search)
    if (claimed != null && (numbered == null || claimed.looseness <= numbered.looseness)) return claimed
    if (numbered != null) return numbered
    const ahead = search.from(search.cursor)
    if (ahead == null) return search.from(0)
    // Among equally strict matches, a no-newline marker picks the one that ends the file.
    const last = search.query.hunk.suggestsEnd ? search.atEnd() : null
    return last != null && last.looseness <= ahead.looseness ? last : ahead
  }

  /** Under an anchor a number always counts, since git's headers name a function and then mean any match below it. */
  private readAtNumber(search: Search): Reading | null {
    if (search.query.hunk.oldStart == NOWHERE || !(this.putsNumbersFirst || search.scope != null)) return null
    let reading = search.at(search.statedLine + this.numbers.drift)
    if (reading == null) reading = search.at(search.statedLine)
    return reading != null && reading.place.end > search.floor ? reading : null
  }

  private readAddition(search: Search): Reading | null {
    const hunk = search.query.hunk
    if (hunk.isAtEnd) return additionAt(search, lineCount)
    // `@@ -5,0 +6,2 @@` says: after line 5. With any other count it is unclear whether before or after is meant.
    const gap = hunk.oldCount == 0 || hunk.oldStart == 0 ? this.numbers.statedGap(hunk) : NOWHERE
    if (gap >= 0 && gap <= lineCount) return additionAt(search, gap)
    if (gap == NOWHERE && search.scope != null) return additionUnderAnchor(search)
    const isBare = !this.isUnified && hunk.oldStart == NOWHERE
    if (!isBare && (lineCount > 0 || gap != NOWHERE)) return refuse(search, new Refusal(Fault.NoPosition, hunk))
    const doubt = !this.takesFirstMatch ? doubtAboutAppending(search) : null
    return doubt != null ? refuse(search, doubt) : additionAt(search, lineCount)
  }
}

function refuse(search: Search, refusal: Refusal): Reading | null {
  search.refusal = refusal
  return null
}
