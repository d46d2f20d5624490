// One pass over the file that finds where some lines of the patch may stand, at any tier. The plain
// loop would hash each line's sketch and look it up. Here a filter on the line's last 16 bytes
// rules out nearly every line first, without a loop. Hashes may collide, so whoever uses the places
// compares the text.
//
// A line that ends beyond ASCII has the end of its sketch worked out, which is slow. In a file full
// of such lines, a quick sieve soon hashes their raw bytes instead, and then finds only those that
// need no tier beyond `Space`.

import { allocateZeroed } from '../base/arena'
import { List } from '../base/list'
import { trim, trimEnd, trimStart } from '../base/space'
import { addressOf, endOf, lengthOf, SPACE, Span, withoutBom } from '../base/span'
import { HashTable } from '../base/table'
import { hashOf, hashOfLongTail, hashOfTail } from '../base/vector'
import { Pass } from '../file'
import { beforeEnding, startAt, window, windowLine } from '../file/window'
import { longestEqual } from './keys'
import { hashOfSketchEnd, sketchOf } from './sketch'
import { Texts } from './texts'

/** For a quick sieve: about a tenth of a millisecond's worth. */
const SKETCHED_LINES = 500

/**
 * Each line that is sought lists up to OWN_PLACES places, and then draws on a common pool of
 * SHARED_PLACES. Further ones are only counted.
 */
const OWN_PLACES = 16384
const SHARED_PLACES = 1 << 20

/**
 * The filter has this many bits for each wanted line, and so lets about one other line in a hundred
 * through.
 */
const FILTER_BITS_PER_LINE = 256
const MAX_FILTER_BITS = 1 << 24

@unmanaged
export class Occurrences {
  count: i32 = 0
  lines: List<i32> = new List<i32>()

  get areAllListed(): bool {
    return this.count == this.lines.length
  }
}

function isEntered(filter: usize, bit: u32): bool {
  return ((load<u32>(filter + ((bit >>> 5) << 2)) >>> bit) & 1) != 0
}

/** 0 for a line that is empty, or ends in white space or beyond ASCII. */
function hashOfUsualEnd(start: usize, end: usize): u64 {
  return i32(load<u8>(end - 1)) > SPACE ? inline.always(hashOfTail(end, i32(end - start))) : 0
}

function hashOfEndAsItIs(trimmedAtEnd: Span): u64 {
  const text = trimStart(inline.always(withoutBom(trimmedAtEnd)))
  return inline.always(hashOfLongTail(endOf(text), lengthOf(text)))
}

function hashAsItIs(line: Span): u64 {
  return u64(hashOf(trim(withoutBom(line)))) << 32
}

@unmanaged
export class Sieve {
  private watched: List<Span> = new List<Span>()
  private bySketch: HashTable
  private longest: i32 = 0
  private filter: usize = 0
  private filterShift: i32 = 0
  private hasOtherEnds: bool = false
  private sketchesLeft: i32
  private sharedPlacesLeft: i32 = SHARED_PLACES

  constructor(expectedLines: i32, isQuick: bool) {
    this.bySketch = new HashTable(expectedLines)
    this.sketchesLeft = isQuick ? SKETCHED_LINES : i32.MAX_VALUE
  }

  get knowsAllTiers(): bool {
    return this.sketchesLeft >= 0
  }

  /** The occurrences are filled in by `run`. */
  watch(line: Span): Occurrences {
    const hash = hashOf(sketchOf(line))
    if (this.bySketch.get(hash) == 0) this.bySketch.set(hash, changetype<i32>(new Occurrences()))
    this.watched.push(line)
    this.longest = max(this.longest, lengthOf(line))
    return changetype<Occurrences>(this.bySketch.get(hash))
  }

  run(texts: Texts | null = null): void {
    this.buildFilter()
    for (const pass = new Pass(longestEqual(this.longest)); pass.next();) {
      if (!window.isSkipped && this.watched.length > 0) this.scanWindow()
      if (texts != null) texts.scanWindow()
    }
  }

  private buildFilter(): void {
    const bitsLog =
      32 -
      clz(
        min(max(this.watched.length, 4), MAX_FILTER_BITS / FILTER_BITS_PER_LINE) *
          FILTER_BITS_PER_LINE -
          1,
      )
    this.filter = allocateZeroed(1 << (bitsLog - 3))
    this.filterShift = 64 - bitsLog
    for (let index = 0; index < this.watched.length; index++) {
      const sketch = sketchOf(this.watched.at(index))
      this.enter(hashOfTail(endOf(sketch), lengthOf(sketch)))
    }
  }

  /** Most files have no line that needs these, so they are entered when the first one comes. */
  private enterOtherEnds(): void {
    this.hasOtherEnds = true
    for (let index = 0; index < this.watched.length; index++) {
      this.enter(hashOfSketchEnd(this.watched.at(index)))
      this.enter(hashOfEndAsItIs(trimEnd(this.watched.at(index))))
      this.enter(hashAsItIs(this.watched.at(index)))
    }
  }

  private enter(hash: u64): void {
    const bit = u32(hash >>> this.filterShift)
    const word = this.filter + ((bit >>> 5) << 2)
    store<u32>(word, load<u32>(word) | (1 << bit))
  }

  private scanWindow(): void {
    for (
      let index = this.nextSuspect(0);
      index < window.lineCount;
      index = this.nextSuspect(index + 1)
    ) {
      const line = inline.always(windowLine(index))
      if (
        inline.always(hashOfUsualEnd(addressOf(line), endOf(line))) != 0 ||
        this.passes(this.hashOfOtherEnd(line))
      )
        this.record(line, index)
    }
  }

  /** The hot loop. It calls nothing, so that all it needs stays in registers. */
  private nextSuspect(from: i32): i32 {
    const filter = this.filter
    const filterShift = this.filterShift
    const text = addressOf(window.text)
    let index = from
    for (let start = text + startAt(from), count = window.lineCount; index < count; index++) {
      const next = text + inline.always(startAt(index + 1))
      const hash = inline.always(hashOfUsualEnd(start, inline.always(beforeEnding(next))))
      if (hash == 0 || inline.always(isEntered(filter, u32(hash >>> filterShift)))) break
      start = next
    }
    return index
  }

  private hashOfOtherEnd(line: Span): u64 {
    const text = inline.always(trimEnd(line))
    const hash = inline.always(hashOfTail(endOf(text), lengthOf(text)))
    if (hash != 0) return hash
    if (!this.hasOtherEnds) this.enterOtherEnds()
    return this.sketchesLeft-- > 0 ? hashOfSketchEnd(text) : inline.always(hashOfEndAsItIs(text))
  }

  private passes(hash: u64): bool {
    return isEntered(this.filter, u32(hash >>> this.filterShift))
  }

  private record(line: Span, index: i32): void {
    if (!this.knowsAllTiers && !this.passes(hashAsItIs(line))) return
    const occurrences = changetype<Occurrences | null>(this.bySketch.get(hashOf(sketchOf(line))))
    if (occurrences != null && (occurrences.count++ < OWN_PLACES || this.sharedPlacesLeft-- > 0))
      occurrences.lines.push(window.firstLine + index)
  }
}
