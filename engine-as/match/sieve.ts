// One pass over the file that finds where some lines of the patch may stand, at any tier. The plain loop would hash
// each line's sketch and look it up. Here a filter on the line's last few units rules out nearly every line first,
// and needs neither the line's start nor a loop. Hashes may collide, so whoever uses the places compares the text.

import { allocateZeroed } from '../base/arena'
import { List } from '../base/list'
import { endOf, lengthOf, SPACE, Span } from '../base/span'
import { Table } from '../base/table'
import { hashOf, hashOfTail, MAX_TAIL } from '../base/vector'
import { Pass } from '../file'
import { windowFirstLine, windowIsSkipped, windowLine, windowLineCount, windowLineEnd } from '../file/window'
import { hashOfSketchEnd, sketchOf } from './sketch'

/** A line that stands more often than this tells little, so its further places are only counted. */
const MAX_LISTED = 16384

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

@unmanaged
export class Sieve {
  private watched: List<Span> = new List<Span>()
  private bySketch: Table
  /** How many units the filter looks at: no more than the shortest watched sketch has. */
  private tail: i32 = MAX_TAIL
  private filter: usize = 0
  private filterShift: i32 = 0

  constructor(expectedLines: i32) {
    this.bySketch = new Table(expectedLines)
  }

  /** The occurrences are filled in by `run`. */
  watch(line: Span): Occurrences {
    const sketch = sketchOf(line)
    const hash = hashOf(sketch)
    if (this.bySketch.get(hash) == 0) {
      this.bySketch.set(hash, changetype<i32>(new Occurrences()))
      this.watched.push(line)
      this.tail = min(this.tail, lengthOf(sketch))
    }
    return changetype<Occurrences>(this.bySketch.get(hash))
  }

  run(): void {
    this.buildFilter()
    for (const pass = new Pass(false); pass.next();) if (!windowIsSkipped && this.watched.length > 0) this.scanWindow()
  }

  /** Each watched line is entered twice: as it would be hashed in a plain ASCII line, and in any other. */
  private buildFilter(): void {
    const bitsLog = 32 - clz(min(max(this.watched.length, 4), MAX_FILTER_BITS / FILTER_BITS_PER_LINE) * FILTER_BITS_PER_LINE - 1)
    this.filter = allocateZeroed(1 << (bitsLog - 3))
    this.filterShift = 64 - bitsLog
    for (let index = 0; index < this.watched.length; index++) {
      const line = this.watched.at(index)
      this.enter(hashOfTail(endOf(sketchOf(line)), this.tail))
      this.enter(hashOfSketchEnd(line, this.tail))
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
    const tail = this.tail
    for (let index = 0, count = windowLineCount; index < count; index++) {
      const end = inline.always(windowLineEnd(index))
      let hash: u64 = i32(load<u16>(end - 2)) > SPACE ? inline.always(hashOfTail(end, tail)) : 0
      if (hash == 0) hash = hashOfSketchEnd(windowLine(index), tail)
      const bit = u32(hash >>> filterShift)
      if ((load<u32>(filter + ((bit >>> 5) << 2)) >>> bit) & 1) this.record(index)
    }
  }

  private record(index: i32): void {
    const occurrences = changetype<Occurrences | null>(this.bySketch.get(hashOf(sketchOf(windowLine(index)))))
    if (occurrences != null && occurrences.count++ < MAX_LISTED) occurrences.lines.push(windowFirstLine + index)
  }
}
