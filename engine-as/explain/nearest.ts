// Finds, for every hunk that matched nowhere, the most similar place, in one more pass over the file.
//
// Each line of the file that equals a line of a hunk votes for the place where that hunk would then start.
// A hunk's longest line that is nowhere in the file is compared with every line, since it is probably mistyped.
// Both kinds of work are rationed, so the pass stays linear however many hunks failed.

import { filled, List, sortedBy } from '../base/list'
import { trim } from '../base/space'
import { EMPTY, lengthOf, Span } from '../base/span'
import { lineCount, lineText, Pass } from '../file'
import { windowFirstLine, windowIsSkipped, windowLine, windowLineCount } from '../file/window'
import { Alphabet } from '../match/sieve'
import { Line, NOWHERE } from '../model'
import { resemblance, resemblanceAtEnds, weightOf } from './resemblance'

const VOTES_PER_FILE_LINE = 2
const MIN_VOTES_PER_HUNK = 256
/** Comparisons with mistyped lines: this many for each line of the file, and this many more in all. */
const PROBES_PER_FILE_LINE = 2
const SPARE_PROBES = 2_000_000
/** While there are no more comparisons than this, they are the thorough kind. */
const THOROUGH_PROBES = 100_000
/** Lines that are less alike are unrelated. */
const MIN_RESEMBLANCE: f32 = 0.3

/** The search for one run of lines. */
@unmanaged
export class Seeker {
  votesLeft: i32 = 0
  probe: Span = EMPTY
  probeIndex: i32 = NOWHERE
  private probeLine: i32 = NOWHERE
  private probeScore: f32 = MIN_RESEMBLANCE
  /** Starts are counted from `lines.length` before the file, and share slots: only that many are open at once. */
  private starts: List<i32>
  private tallies: List<i32>
  private bestStart: i32 = NOWHERE
  private bestTally: i32 = 0

  constructor(
    public lines: List<Line>,
    /** Of equally good places, the first from this line on is taken. */
    private expected: i32,
    public seeksMistyped: bool,
  ) {
    this.starts = filled(lines.length, NOWHERE)
    this.tallies = filled(lines.length, 0)
  }

  vote(fileLine: i32, index: i32, weight: i32): void {
    const length = this.lines.length
    const start = fileLine - index + length
    const slot = start % length
    const tally = weight + (this.starts.at(slot) == start ? this.tallies.at(slot) : 0)
    this.starts.set(slot, start)
    this.tallies.set(slot, tally)
    if (
      tally < this.bestTally ||
      (tally == this.bestTally && (this.bestStart - length >= this.expected || start < this.bestStart))
    )
      return
    this.bestStart = start
    this.bestTally = tally
  }

  compare(text: Span, fileLine: i32, isThorough: bool): void {
    const score = isThorough ? resemblance(this.probe, text) : resemblanceAtEnds(this.probe, text)
    if (score < this.probeScore || (score == this.probeScore && this.probeLine - this.probeIndex >= this.expected)) return
    this.probeLine = fileLine
    this.probeScore = score
  }

  get hasPlace(): bool {
    return this.bestTally > 0 || this.probeLine != NOWHERE
  }

  /** Where the first line would stand, which may be before the file starts. */
  get start(): i32 {
    const voted = this.bestStart - this.lines.length
    if (this.probeLine == NOWHERE) return voted
    const probed = this.probeLine - this.probeIndex
    return this.bestTally > 0 && this.scoreAt(voted) >= this.scoreAt(probed) ? voted : probed
  }

  private scoreAt(start: i32): f32 {
    let score: f32 = 0
    for (let index = max(0, -start); index < this.lines.length && start + index < lineCount; index++) {
      const text = this.lines.at(index).text
      score += f32(weightOf(text)) * resemblance(text, lineText(start + index))
    }
    return score
  }
}

/** One line of one seeker, linked to the others that wait for the same symbol. */
@unmanaged
class Voter {
  next: Voter | null = null

  constructor(
    public seeker: Seeker,
    public index: i32,
    public weight: i32,
    public symbol: i32,
    public occurrences: i32,
  ) {}
}

@unmanaged
export class NearestSearch {
  private seekers: List<Seeker> = new List<Seeker>()
  private probing: List<Seeker> = new List<Seeker>()
  private voters: List<Voter | null> = new List<Voter | null>()

  constructor(private alphabet: Alphabet) {}

  add(lines: List<Line>, expected: i32, seeksMistyped: bool): Seeker {
    this.seekers.push(new Seeker(lines, expected, seeksMistyped))
    return this.seekers.last()
  }

  run(): void {
    if (this.seekers.length == 0) return
    for (let index = 0; index < this.seekers.length; index++) this.enlist(this.seekers.at(index))
    const isThorough = i64(this.probing.length) * lineCount <= THOROUGH_PROBES
    for (const pass = new Pass(false); pass.next();) {
      if (windowIsSkipped) continue
      this.collectVotes()
      if (this.probing.length > 0) this.compareProbes(isThorough)
    }
  }

  /** A seeker's rarest lines vote, for as many votes as its share allows. */
  private enlist(seeker: Seeker): void {
    const countedSymbols = this.alphabet.countedSymbols
    let voters = new List<Voter>()
    for (let index = 0; index < seeker.lines.length; index++) {
      const text = seeker.lines.at(index).text
      const symbol = this.alphabet.add(text)
      // The sieve counted no added lines. They are taken to be rare.
      const occurrences = symbol < countedSymbols ? this.alphabet.counts.at(symbol) : 1
      if (occurrences > 0) voters.push(new Voter(seeker, index, weightOf(text), symbol, occurrences))
      if ((occurrences == 0 || symbol >= countedSymbols) && lengthOf(trim(text)) > lengthOf(seeker.probe)) {
        seeker.probe = trim(text)
        seeker.probeIndex = index
      }
    }
    voters = sortedBy<Voter>(voters, (voter: Voter): i64 => voter.occurrences)
    seeker.votesLeft = max((lineCount / this.seekers.length) * VOTES_PER_FILE_LINE, MIN_VOTES_PER_HUNK) + seeker.lines.length
    while (this.voters.length < this.alphabet.counts.length) this.voters.push(null)
    for (let index = 0, votes = 0; index < voters.length; index++) {
      const voter = voters.at(index)
      votes += voter.occurrences
      if (index > 0 && votes > seeker.votesLeft) break
      voter.next = this.voters.at(voter.symbol)
      this.voters.set(voter.symbol, voter)
    }
    const hasRoom = this.probing.length < PROBES_PER_FILE_LINE + SPARE_PROBES / max(lineCount, 1)
    if (seeker.seeksMistyped && seeker.probeIndex != NOWHERE && hasRoom) this.probing.push(seeker)
  }

  private collectVotes(): void {
    for (let index = 0; index < windowLineCount; index++) {
      const symbol = this.alphabet.ofWindowLine(index)
      let previous: Voter | null = null
      let voter = this.voters.at(symbol)
      while (voter != null) {
        if (voter.seeker.votesLeft-- > 0) {
          voter.seeker.vote(windowFirstLine + index, voter.index, voter.weight)
          previous = voter
        } else if (previous == null) this.voters.set(symbol, voter.next)
        else previous.next = voter.next
        voter = voter.next
      }
    }
  }

  private compareProbes(isThorough: bool): void {
    for (let index = 0; index < windowLineCount; index++) {
      const text = trim(windowLine(index))
      for (let probe = 0; probe < this.probing.length; probe++)
        this.probing.at(probe).compare(text, windowFirstLine + index, isThorough)
    }
  }
}
