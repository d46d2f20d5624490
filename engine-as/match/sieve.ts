// One pass over the file that finds where some lines of the patch may stand, at any tier. The plain loop would hash
// each line's sketch and look it up. Here a filter on the line's last few bytes rules out nearly every line first,
// and needs neither the line's start nor a loop. Hashes may collide, so whoever uses the places compares the text.
//
// A line that ends beyond ASCII has the end of its sketch worked out, which is slow. In a file full of such lines, a
// quick sieve soon takes them as they are, and then finds only those that need no tier beyond `Space`.

import { allocateZeroed } from '../base/arena'
import { List } from '../base/list'
import { trim, trimEnd } from '../base/space'
import { endOf, lengthOf, SPACE, Span, withoutBom } from '../base/span'
import { Table } from '../base/table'
import { hashOf, hashOfLongTail, hashOfTail, LANES } from '../base/vector'
import { Pass } from '../file'
import { window, windowLine, windowLineEnd } from '../file/window'
import { longestEqual } from './keys'
import { hashOfSketchEnd, sketchOf } from './sketch'
import { Texts } from './texts'

/** A dozen Chinese characters. Fewer let too many lines through on the benchmark's CJK text. */
const MAX_SKETCH_END = 36

/** For a quick sieve: about a tenth of a millisecond's worth. */
const SKETCHED_LINES = 500

/** A line that stands more often than this tells little, so its further places are only counted. */
const MAX_OCCURRENCES = 16384

/** The filter has this many bits for each wanted line, and so lets about one other line in a hundred through. */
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

function hashAsItIs(line: Span): u64 {
  return u64(hashOf(trim(withoutBom(line)))) << 32
}

@unmanaged
export class Sieve {
  private watched: List<Span> = new List<Span>()
  private bySketch: Table
  /** The filter looks at no more bytes than the shortest watched sketch has, which is no longer than its line. */
  private shortest: i32 = MAX_SKETCH_END
  private longest: i32 = 0
  private filter: usize = 0
  private filterShift: i32 = 0
  private hasOtherEnds: bool = false
  private sketchesLeft: i32

  constructor(expectedLines: i32, isQuick: bool) {
    this.bySketch = new Table(expectedLines)
    this.sketchesLeft = isQuick ? SKETCHED_LINES : i32.MAX_VALUE
  }

  get knowsAllTiers(): bool {
    return this.sketchesLeft >= 0
  }

  /** The occurrences are filled in by `run`. */
  watch(line: Span): Occurrences {
    const sketch = sketchOf(line)
    const hash = hashOf(sketch)
    if (this.bySketch.get(hash) == 0) this.bySketch.set(hash, changetype<i32>(new Occurrences()))
    this.watched.push(line)
    this.shortest = min(this.shortest, lengthOf(sketch))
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
    const bitsLog = 32 - clz(min(max(this.watched.length, 4), MAX_FILTER_BITS / FILTER_BITS_PER_LINE) * FILTER_BITS_PER_LINE - 1)
    this.filter = allocateZeroed(1 << (bitsLog - 3))
    this.filterShift = 64 - bitsLog
    for (let index = 0; index < this.watched.length; index++)
      this.enter(hashOfTail(endOf(sketchOf(this.watched.at(index))), min(this.shortest, LANES)))
  }

  /** Most files have no line that needs these, so they are entered when the first one comes. */
  private enterOtherEnds(): void {
    this.hasOtherEnds = true
    for (let index = 0; index < this.watched.length; index++) {
      this.enter(hashOfSketchEnd(this.watched.at(index), this.shortest))
      this.enter(hashOfLongTail(endOf(trimEnd(this.watched.at(index))), this.shortest))
      this.enter(hashAsItIs(this.watched.at(index)))
    }
  }

  private enter(hash: u64): void {
    const bit = u32(hash >>> this.filterShift)
    const word = this.filter + ((bit >>> 5) << 2)
    store<u32>(word, load<u32>(word) | (1 << bit))
  }

  private scanWindow(): void {
    const filter = this.filter
    const filterShift = this.filterShift
    const tail = min(this.shortest, LANES)
    for (let index = 0, count = window.lineCount; index < count; index++) {
      const end = inline.always(windowLineEnd(index))
      let hash: u64 = i32(load<u8>(end - 1)) > SPACE ? inline.always(hashOfTail(end, tail)) : 0
      if (hash == 0) hash = this.hashOfOtherEnd(windowLine(index), tail)
      const bit = u32(hash >>> filterShift)
      if ((load<u32>(filter + ((bit >>> 5) << 2)) >>> bit) & 1) this.record(index)
    }
  }

  /** For a line that is empty, or ends in white space or beyond ASCII. */
  private hashOfOtherEnd(line: Span, tail: i32): u64 {
    const text = inline.always(trimEnd(line))
    // A watched blank line leaves the filter nothing to look at. Text that is too short may get any hash.
    if (tail == 0 || lengthOf(text) < tail) return u64(tail) << 58
    const hash = inline.always(hashOfTail(endOf(text), tail))
    if (hash != 0) return hash
    if (!this.hasOtherEnds) this.enterOtherEnds()
    const shortest = this.shortest
    if (this.sketchesLeft-- > 0) return hashOfSketchEnd(text, shortest)
    return inline.always(hashOfLongTail(endOf(text), shortest))
  }

  private passes(hash: u64): bool {
    const bit = u32(hash >>> this.filterShift)
    return ((load<u32>(this.filter + ((bit >>> 5) << 2)) >>> bit) & 1) != 0
  }

  private record(index: i32): void {
    if (!this.knowsAllTiers && !this.passes(hashAsItIs(windowLine(index)))) return
    const occurrences = changetype<Occurrences | null>(this.bySketch.get(hashOf(sketchOf(windowLine(index)))))
    if (occurrences != null && occurrences.count++ < MAX_OCCURRENCES) occurrences.lines.push(window.firstLine + index)
  }
}
