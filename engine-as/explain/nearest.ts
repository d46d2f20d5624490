// Finds, for every hunk that matched nowhere, the most similar place.
//
// One more sieve finds where each line of those hunks stands, and each such place votes for where
// its hunk would then start. Where that settles nothing, the hunk's longest line that is nowhere in
// the file is compared with every line, since it is probably mistyped. If no line is much like it,
// it may be part of a longer one. The votes and comparisons are rationed, so they stay linear
// however many hunks failed.

import { mark, releaseTo } from '../base/arena'
import { lastAtMost, List, sortedBy } from '../base/list'
import { trim } from '../base/space'
import { EMPTY, lengthOf, Span } from '../base/span'
import { HashTable } from '../base/hash-table'
import { isWorded } from '../base/words'
import { file, lineText, Pass } from '../file'
import { window, windowLine } from '../file/window'
import { Fragments } from '../match/fragments'
import { areEqualAt, longestEqual, LOOSEST } from '../match/keys'
import { Matches } from '../match/matches'
import { Occurrences, Sieve } from '../match/sieve'
import { Line, NOWHERE } from '../model'
import { Candidates, Scope } from '../place/scope'
import { Tag } from '../protocol'
import { reportRecord } from '../report'
import { SearchArea } from './misses'
import { resemblance, resemblanceAtEnds, weightOf } from './resemblance'

/**
 * The failed hunks share one vote for each line of the file. Each gets from MIN_VOTES to MAX_VOTES.
 */
const MIN_VOTES = 256
const MAX_VOTES = 16384
const LARGE_FILE_LINES = 20_000
const SHORT_LINE = 8
/**
 * The budget for comparing probes with the file: so many for each of its lines, plus SPARE_PROBES.
 */
const PROBES_PER_FILE_LINE = 2
const SPARE_PROBES = 4_000_000
/** Up to this many comparisons use the slower, thorough measure of resemblance. */
const THOROUGH_PROBES = 100_000
/** Lines that are less alike are unrelated. */
const MIN_RESEMBLANCE: f32 = 0.3
/** Lines that are more alike differ by a slip. */
const CLOSE_RESEMBLANCE: f32 = 0.7

/** One line of a failed hunk. Each place where it stands is a vote for where the hunk starts. */
@unmanaged
class Voter {
  /** The occurrences that lie in the search area: the index of the first, and how many. */
  first: i32 = 0
  count: i32 = 0

  constructor(
    public index: i32,
    public occurrences: Occurrences,
  ) {}

  keepTo(floor: i32, ceiling: i32): void {
    const lines = this.occurrences.lines
    this.first = lastAtMost(lines, floor - 1) + 1
    this.count = this.occurrences.areAllListed
      ? lastAtMost(lines, ceiling - 1) + 1 - this.first
      : this.occurrences.count
  }
}

/** The search for the place that is most like one hunk's lines. */
@unmanaged
export class SimilarPlaceSearch {
  private voters: List<Voter> = new List<Voter>()
  /** Where each of `lines` stands. Null for a line that is too short to vote. */
  private occurrences: List<Occurrences | null> = new List<Occurrences | null>()
  private votedStart: i32 = 0
  private bestTally: i32 = 0
  private isTied: bool = false
  /** The longest of `lines` that is nowhere in the search area, and so is probably mistyped. */
  probe: Span = EMPTY
  probeIndex: i32 = NOWHERE
  private containingLines: Matches | null = null
  private probeLine: i32 = NOWHERE
  private probeScore: f32 = MIN_RESEMBLANCE

  constructor(
    public lines: List<Line>,
    private area: SearchArea,
    private scope: Scope | null,
  ) {}

  private admits(line: i32): bool {
    const scope = this.scope
    return line >= this.area.floor && (scope == null || line < scope.reachFrom(line))
  }

  /**
   * Asks the sieve for the places of the lines. In a large file short lines stand everywhere and
   * would slow it, so they vote only if there are no others.
   */
  watchLines(sieve: Sieve): void {
    let shortest = 0
    for (let index = 0; index < this.lines.length && file.lineCount > LARGE_FILE_LINES; index++) {
      shortest = max(shortest, min(lengthOf(trim(this.lines.at(index).text)), SHORT_LINE))
    }
    for (let index = 0; index < this.lines.length; index++) {
      const text = this.lines.at(index).text
      this.occurrences.push(lengthOf(trim(text)) >= shortest ? sieve.watch(text) : null)
      if (this.occurrences.last() != null)
        this.voters.push(new Voter(index, this.occurrences.last()!))
    }
  }

  /** The rarest lines vote first, until the votes are spent. */
  vote(votes: i32): void {
    const before = mark()
    const ceiling = this.scope != null ? this.scope!.reachFrom(file.lineCount) : file.lineCount
    for (let index = 0; index < this.voters.length; index++)
      this.voters.at(index).keepTo(this.area.floor, ceiling)
    const voters = sortedBy<Voter>(this.voters, (voter: Voter): i64 => voter.count)
    const tallies = new HashTable(0)
    for (let index = 0, left = votes + voters.length; index < voters.length; index++) {
      const voter = voters.at(index)
      const places = voter.occurrences.lines
      const text = this.lines.at(voter.index).text
      if (voter.count <= 0 && lengthOf(trim(text)) > lengthOf(this.probe)) {
        this.probe = trim(text)
        this.probeIndex = voter.index
      }
      if (this.bestTally > 0 && voter.count > left) break
      const weight = weightOf(text)
      const end = min(voter.first + voter.count, places.length)
      for (let place = voter.first; place < end && left > 0; place++, left--)
        if (this.admits(places.at(place)))
          this.count(tallies, places.at(place) - voter.index, weight)
    }
    releaseTo(before)
  }

  private count(tallies: HashTable, start: i32, weight: i32): void {
    const tally = tallies.get(u32(start)) + weight
    tallies.set(u32(start), tally)
    if (tally < this.bestTally) return
    this.isTied = tally == this.bestTally
    if (!this.isTied || this.isPreferred(start, this.votedStart)) this.votedStart = start
    this.bestTally = tally
  }

  private isPreferred(start: i32, other: i32): bool {
    return this.distanceTo(start) < this.distanceTo(other)
  }

  private distanceTo(start: i32): i64 {
    const line = this.area.line
    return start >= line ? start - line : i64(line - start) << (this.area.isStated ? 0 : 32)
  }

  get needsProbe(): bool {
    return this.probeIndex != NOWHERE && (this.isTied || this.bestTally < weightOf(this.probe))
  }

  compare(text: Span, fileLine: i32, isThorough: bool): void {
    if (!this.admits(fileLine)) return
    const score = isThorough ? resemblance(this.probe, text) : resemblanceAtEnds(this.probe, text)
    if (score < this.probeScore) return
    const isNearer = this.isPreferred(fileLine - this.probeIndex, this.probeLine - this.probeIndex)
    if (score == this.probeScore && !isNearer) return
    this.probeLine = fileLine
    this.probeScore = score
  }

  get mayBePartOfLine(): bool {
    return (
      this.needsProbe &&
      this.probeScore < CLOSE_RESEMBLANCE &&
      (!this.hasPlace || lengthOf(this.probe) >= SHORT_LINE)
    )
  }

  seekContainingLines(fragments: Fragments): void {
    this.containingLines = fragments.add(this.probe, false)
  }

  /** The longer line that holds the probe, or NOWHERE. */
  get containingLine(): i32 {
    const containingLines = this.containingLines
    return containingLines == null
      ? NOWHERE
      : new Candidates(containingLines, this.scope, this.area.floor).countingAll().firstFrom(0)
  }

  /**
   * Reports where the line at `index` stands nearest to `near`, or that it is nowhere, if that is
   * known.
   */
  reportMisplacedLine(index: i32, near: i32): void {
    const occurrences = this.occurrences.at(index)
    if (occurrences == null || !isWorded(this.lines.at(index).text)) return
    const places = occurrences.lines
    let place = max(lastAtMost(places, near), 0)
    if (place + 1 < places.length && places.at(place + 1) - near < near - places.at(place)) place++
    const line = places.length > 0 ? places.at(place) : NOWHERE
    if (line == NOWHERE || areEqualAt(this.lines.at(index).text, lineText(line), LOOSEST))
      reportRecord(Tag.Misplaced, this.lines.at(index).patchLine, line)
  }

  /** How much the place that was found is like the lines. */
  get score(): f32 {
    return this.hasPlace ? this.scoreAt(this.start) : 0
  }

  get hasPlace(): bool {
    return this.bestTally > 0 || this.probeLine != NOWHERE
  }

  /** Where the first line would stand, which may be before the file starts. */
  get start(): i32 {
    if (this.probeLine == NOWHERE) return this.votedStart
    const probed = this.probeLine - this.probeIndex
    return this.bestTally > 0 && this.scoreAt(this.votedStart) >= this.scoreAt(probed)
      ? this.votedStart
      : probed
  }

  private scoreAt(start: i32): f32 {
    let score: f32 = 0
    for (
      let index = max(0, -start);
      index < this.lines.length && start + index < file.lineCount;
      index++
    ) {
      const text = this.lines.at(index).text
      score += f32(weightOf(text)) * resemblance(text, lineText(start + index))
    }
    return score
  }
}

@unmanaged
export class SimilarPlaces {
  private searches: List<SimilarPlaceSearch> = new List<SimilarPlaceSearch>()
  private totalLines: i32 = 0

  add(lines: List<Line>, area: SearchArea, scope: Scope | null): SimilarPlaceSearch {
    this.searches.push(new SimilarPlaceSearch(lines, area, scope))
    this.totalLines += lines.length
    return this.searches.last()
  }

  run(): void {
    const searches = this.searches
    if (searches.length == 0) return
    const sieve = new Sieve(this.totalLines, false)
    for (let index = 0; index < searches.length; index++) searches.at(index).watchLines(sieve)
    sieve.run()
    const maxProbes = PROBES_PER_FILE_LINE + SPARE_PROBES / max(file.lineCount, 1)
    const probing = new List<SimilarPlaceSearch>()
    for (let index = 0; index < searches.length; index++) {
      const search = searches.at(index)
      search.vote(min(max(file.lineCount / searches.length, MIN_VOTES), MAX_VOTES))
      if (search.needsProbe && probing.length < maxProbes) probing.push(search)
    }
    if (probing.length == 0) return
    const isThorough = i64(probing.length) * file.lineCount <= THOROUGH_PROBES
    let longest = 0
    for (let index = 0; index < probing.length; index++)
      longest = max(longest, lengthOf(probing.at(index).probe))
    for (const pass = new Pass(longestEqual(longest)); pass.next();)
      if (!window.isSkipped) probeWindow(probing, isThorough)
    findContainingLines(probing)
  }
}

function findContainingLines(probing: List<SimilarPlaceSearch>): void {
  let fragments: Fragments | null = null
  for (let index = 0; index < probing.length; index++) {
    if (!probing.at(index).mayBePartOfLine) continue
    if (fragments == null) fragments = new Fragments()
    probing.at(index).seekContainingLines(fragments)
  }
  if (fragments != null) fragments.find()
}

function probeWindow(probing: List<SimilarPlaceSearch>, isThorough: bool): void {
  for (let index = 0; index < window.lineCount; index++) {
    const text = trim(windowLine(index))
    for (let probe = 0; probe < probing.length; probe++)
      probing.at(probe).compare(text, window.firstLine + index, isThorough)
  }
}
