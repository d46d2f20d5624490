// The places where one sequence of lines stands in the file.

import { lastAtMost, List } from '../base/list'
import { NOWHERE } from '../model'

/**
 * Ascending line numbers, kept as evenly spaced runs, so that a million equal lines take one entry.
 */
@unmanaged
class LineSet {
  private firsts: List<i32> = new List<i32>()
  private lasts: List<i32> = new List<i32>()
  private strides: List<i32> = new List<i32>()

  add(line: i32): void {
    const run = this.firsts.length - 1
    const stride = run < 0 ? NOWHERE : line - this.lasts.at(run)
    if (stride == 0) return
    if (run >= 0 && (stride == this.strides.at(run) || this.firsts.at(run) == this.lasts.at(run))) {
      this.strides.set(run, stride)
      this.lasts.set(run, line)
    } else {
      this.firsts.push(line)
      this.lasts.push(line)
      this.strides.push(1)
    }
  }

  atMost(line: i32): i32 {
    const run = lastAtMost(this.firsts, line)
    if (run < 0) return NOWHERE
    return min(this.lasts.at(run), line - ((line - this.firsts.at(run)) % this.strides.at(run)))
  }

  atLeast(line: i32): i32 {
    const run = lastAtMost(this.lasts, line - 1) + 1
    if (run == this.firsts.length) return NOWHERE
    return max(this.firsts.at(run), line + ((this.lasts.at(run) - line) % this.strides.at(run)))
  }
}

/** Gives the nearest match from `line` on, or NOWHERE. `direction` is 1 for down and -1 for up. */
type Seek = (matches: Matches, line: i32, direction: i32) => i32

/** Every line given or returned is a match's first line; NOWHERE stands for no match. */
@unmanaged
export class Matches {
  /** Set if the matches are not recorded beforehand, but sought on demand. */
  seek: Seek | null = null
  private ownEnds: LineSet | null = null
  private allEnds: List<LineSet> = new List<LineSet>()

  constructor(public length: i32) {}

  static none(): Matches {
    return new Matches(1)
  }

  recordEndingAt(line: i32): void {
    if (this.ownEnds == null) this.allEnds.push((this.ownEnds = new LineSet()))
    this.ownEnds!.add(line)
  }

  recordStartingAt(line: i32): void {
    this.recordEndingAt(line + this.length - 1)
  }

  include(longer: Matches): void {
    if (longer.ownEnds != null) this.allEnds.push(longer.ownEnds!)
  }

  firstFrom(line: i32): i32 {
    const seek = this.seek
    if (seek != null) return seek(this, line, 1)
    let first: u32 = u32(NOWHERE)
    for (let index = 0; index < this.allEnds.length; index++)
      first = min(first, u32(this.allEnds.at(index).atLeast(line + this.length - 1)))
    return i32(first) == NOWHERE ? NOWHERE : first - this.length + 1
  }

  lastUpTo(line: i32): i32 {
    const seek = this.seek
    if (seek != null) return seek(this, line, -1)
    let last = NOWHERE
    for (let index = 0; index < this.allEnds.length; index++)
      last = max(last, this.allEnds.at(index).atMost(line + this.length - 1))
    return last == NOWHERE ? NOWHERE : last - this.length + 1
  }

  has(line: i32): bool {
    return line >= 0 && this.firstFrom(line) == line
  }
}
