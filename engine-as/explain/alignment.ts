// Pairs a hunk's old lines with the lines of a similar place, of which either may have more.

import { List } from '../base/list'
import { isWorded } from '../base/words'
import { file, lineText } from '../file'
import { areEqualAt, LOOSEST } from '../match/keys'
import { Line, NOWHERE } from '../model'
import { weightOf } from './resemblance'

@unmanaged
export class Alignment {
  /** For each of `lines`, the line of the file that it is paired with, or NOWHERE. */
  partners: List<i32> = new List<i32>()
  /** Where the hunk would start and end, which may be outside the file. */
  start: i32
  end: i32

  /**
   * Supposes that the hunk starts at `guess`, and takes the longest line that then agrees. From
   * there it pairs lines upwards and downwards, skipping up to `reach` lines at a time.
   */
  constructor(
    public lines: List<Line>,
    guess: i32,
    private reach: i32,
    private floor: i32 = 0,
    private ceiling: i32 = file.lineCount,
  ) {
    this.start = guess
    this.end = guess + lines.length
    let pivot = NOWHERE
    for (let index = 0; index < lines.length; index++) {
      this.partners.push(NOWHERE)
      const isBetter =
        pivot == NOWHERE || weightOf(lines.at(index).text) > weightOf(lines.at(pivot).text)
      if (isBetter && this.agree(index, guess + index)) pivot = index
    }
    if (pivot != NOWHERE) this.start = this.walk(pivot, guess + pivot, -1)
    if (pivot != NOWHERE) this.end = this.walk(pivot, guess + pivot, 1) + lines.length
  }

  private agree(index: i32, line: i32): bool {
    if (u32(index) >= u32(this.lines.length) || line < this.floor || line >= this.ceiling)
      return false
    return areEqualAt(this.lines.at(index).text, lineText(line), LOOSEST)
  }

  /**
   * Pairs lines in one direction. Gives the line where the hunk would start, going by the last
   * pair.
   */
  private walk(from: i32, fromLine: i32, direction: i32): i32 {
    let start = fromLine - from
    for (
      let index = from;
      index != NOWHERE;
      index = this.pairAfter(index, start + index, direction)
    ) {
      if (index == from) this.partners.set(from, fromLine)
      start = this.partners.at(index) - index
    }
    return start
  }

  /**
   * Makes the next pair, the one that skips the fewest lines, and gives its index or NOWHERE. After
   * a skip, only a worded line is trusted.
   */
  private pairAfter(index: i32, line: i32, direction: i32): i32 {
    const left = direction > 0 ? this.lines.length - 1 - index : index
    for (let skips = 0; skips <= this.reach; skips++) {
      for (let own = min(skips, left - 1); own >= 0; own--) {
        const next = index + (own + 1) * direction
        const partner = line + (skips - own + 1) * direction
        if ((skips > 0 && !isWorded(this.lines.at(next).text)) || !this.agree(next, partner))
          continue
        this.partners.set(next, partner)
        return next
      }
    }
    return NOWHERE
  }
}
