// One pass over the file that finds where some lines of the patch may stand, at any tier. The plain
// loop would normalise each line to its sketch (sketch.ts), hash that and look it up. Here a filter
// on the line's last 16 bytes rules out nearly every line first, without a loop. Hashes may
// collide, so whoever uses the places compares the text.
//
// If those bytes are not all ASCII, the end of the line's sketch must be worked out, which is slow.
// In a file full of such lines, a quick sieve soon hashes their raw bytes instead, and then finds
// only the lines that need no tier beyond `Space`.

import { allocateZeroed } from '../base/arena'
import { SPACE } from '../base/ascii'
import { List } from '../base/list'
import { trim, trimEnd, trimStart } from '../base/space'
import { addressOf, endOf, lengthOf, Span, withoutBom } from '../base/span'
import { HashTable } from '../base/hash-table'
import { hashOf, hashOfLongTail, hashOfTail } from '../base/vector'
import { Pass } from '../file'
import { beforeEnding, startAt, window, windowLine } from '../file/window'
import { longestEqual } from './keys'
import { hashOfSketchEnd, sketchOf } from './sketch'
import { TextFinder } from './text-finder'

/** How many lines a quick sieve sketches before it gives that up: about 0.1 ms of work. */
const SKETCHED_LINES = 500

/**
 * Each line that is sought lists up to OWN_PLACES places, and then draws on a common pool of
 * SHARED_PLACES. Further ones are only counted.
 */
const OWN_PLACES = 16384
const SHARED_PLACES = 1 << 20

/**
 * The filter has this many bits for each wanted line, which sets up to four. So it lets at most one
 * other line in 64 through.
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

function isInFilter(filter: usize, bit: u32): bool {
  return ((load<u32>(filter + ((bit >>> 5) << 2)) >>> bit) & 1) != 0
}

/**
 * The hash of a line's last 16 bytes. 0 if any of them is beyond ASCII, or the line is empty or
 * ends in white space.
 */
function hashOfAsciiTail(start: usize, end: usize): u64 {
  return i32(load<u8>(end - 1)) > SPACE ? inline.always(hashOfTail(end, i32(end - start))) : 0
}

function hashOfRawTail(trimmedAtEnd: Span): u64 {
  const text = trimStart(inline.always(withoutBom(trimmedAtEnd)))
  return inline.always(hashOfLongTail(endOf(text), lengthOf(text)))
}

function hashOfRawLine(line: Span): u64 {
  return u64(hashOf(trim(withoutBom(line)))) << 32
}

@unmanaged
export class Sieve {
  private watched: List<Span> = new List<Span>()
  private bySketch: HashTable
  private longest: i32 = 0
  private filter: usize = 0
  private filterShift: i32 = 0
  private hasNonAsciiTails: bool = false
  private sketchesLeft: i32
  private sharedPlacesLeft: i32 = SHARED_PLACES

  constructor(expectedLines: i32, isQuick: bool) {
    this.bySketch = new HashTable(expectedLines)
    this.sketchesLeft = isQuick ? SKETCHED_LINES : i32.MAX_VALUE
  }

  get knowsAllTiers(): bool {
    return this.sketchesLeft >= 0
  }

  /** Adds a line to search for. `run` fills in its occurrences. */
  watch(line: Span): Occurrences {
    const hash = hashOf(sketchOf(line))
    if (this.bySketch.get(hash) == 0) this.bySketch.set(hash, changetype<i32>(new Occurrences()))
    this.watched.push(line)
    this.longest = max(this.longest, lengthOf(line))
    return changetype<Occurrences>(this.bySketch.get(hash))
  }

  run(textFinder: TextFinder | null = null): void {
    this.buildFilter()
    for (const pass = new Pass(longestEqual(this.longest)); pass.next();) {
      if (!window.isSkipped && this.watched.length > 0) this.scanWindow()
      if (textFinder != null) textFinder.scanWindow()
    }
  }

  private buildFilter(): void {
    const lines = min(max(this.watched.length, 4), MAX_FILTER_BITS / FILTER_BITS_PER_LINE)
    const bitsLog = 32 - clz(lines * FILTER_BITS_PER_LINE - 1)
    this.filter = allocateZeroed(1 << (bitsLog - 3))
    this.filterShift = 64 - bitsLog
    for (let index = 0; index < this.watched.length; index++) {
      const sketch = sketchOf(this.watched.at(index))
      this.addToFilter(hashOfTail(endOf(sketch), lengthOf(sketch)))
    }
  }

  /**
   * Adds the hashes for lines that end beyond ASCII. Most files have no such line, so this waits
   * for the first.
   */
  private addNonAsciiTails(): void {
    this.hasNonAsciiTails = true
    for (let index = 0; index < this.watched.length; index++) {
      this.addToFilter(hashOfSketchEnd(this.watched.at(index)))
      this.addToFilter(hashOfRawTail(trimEnd(this.watched.at(index))))
      this.addToFilter(hashOfRawLine(this.watched.at(index)))
    }
  }

  private addToFilter(hash: u64): void {
    const bit = u32(hash >>> this.filterShift)
    const word = this.filter + ((bit >>> 5) << 2)
    store<u32>(word, load<u32>(word) | (1 << bit))
  }

  private scanWindow(): void {
    let index = this.nextPossibleLine(0)
    for (; index < window.lineCount; index = this.nextPossibleLine(index + 1)) {
      const line = inline.always(windowLine(index))
      // The hot loop also stops at each line whose end it cannot hash.
      const hasPassed = inline.always(hashOfAsciiTail(addressOf(line), endOf(line))) != 0
      if (hasPassed || this.passes(this.hashOfAnyTail(line))) this.record(line, index)
    }
  }

  /**
   * The next line that the filter does not rule out. This is the hot loop: it calls nothing, so
   * that all it needs stays in registers.
   */
  private nextPossibleLine(from: i32): i32 {
    const filter = this.filter
    const filterShift = this.filterShift
    const text = addressOf(window.text)
    let index = from
    for (let start = text + startAt(from), count = window.lineCount; index < count; index++) {
      const next = text + inline.always(startAt(index + 1))
      const hash = inline.always(hashOfAsciiTail(start, inline.always(beforeEnding(next))))
      if (hash == 0 || inline.always(isInFilter(filter, u32(hash >>> filterShift)))) break
      start = next
    }
    return index
  }

  private hashOfAnyTail(line: Span): u64 {
    const text = inline.always(trimEnd(line))
    const hash = inline.always(hashOfTail(endOf(text), lengthOf(text)))
    if (hash != 0) return hash
    if (!this.hasNonAsciiTails) this.addNonAsciiTails()
    return this.sketchesLeft-- > 0 ? hashOfSketchEnd(text) : inline.always(hashOfRawTail(text))
  }

  private passes(hash: u64): bool {
    return isInFilter(this.filter, u32(hash >>> this.filterShift))
  }

  private record(line: Span, index: i32): void {
    if (!this.knowsAllTiers && !this.passes(hashOfRawLine(line))) return
    const occurrences = changetype<Occurrences | null>(this.bySketch.get(hashOf(sketchOf(line))))
    if (occurrences != null && (occurrences.count++ < OWN_PLACES || this.sharedPlacesLeft-- > 0))
      occurrences.lines.push(window.firstLine + index)
  }
}
