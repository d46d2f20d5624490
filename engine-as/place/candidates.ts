// A hunk's candidates: its matches or, with anchors, the first match after each place where the anchor stands.
// Stacked anchors repeat that step. The set can be huge, so it is never listed; it is asked for neighbours.

import { List } from '../base/list'
import { Matches } from '../match/matches'
import { NOWHERE } from '../model'

@unmanaged
export class Candidates {
  constructor(
    /** Outermost first. */
    public anchors: List<Matches>,
    /** Null for a hunk of only `+` lines, whose candidates are the lines under its anchor. */
    public body: Matches | null,
  ) {}

  private get stages(): i32 {
    return this.anchors.length + i32(this.body != null)
  }

  private stage(index: i32): Matches {
    return index < this.anchors.length ? this.anchors.at(index) : this.body!
  }

  /** How far after the stage before it a stage may start. A body may quote its anchor, so it need only reach it. */
  private gap(index: i32): i32 {
    return index < this.anchors.length ? 1 : 1 - this.body!.length
  }

  private get offset(): i32 {
    return i32(this.body == null)
  }

  /** The candidate that a place of the outermost stage leads to. */
  private follow(outermost: i32): i32 {
    let line = outermost
    for (let index = 1; index < this.stages && line != NOWHERE; index++)
      line = this.stage(index).firstFrom(max(line + this.gap(index), 0))
    return line == NOWHERE ? NOWHERE : line + this.offset
  }

  firstFrom(from: i32): i32 {
    // A stage lands at or after `line` only if the stage before it lies beyond the last place short of `line`.
    let line = from - this.offset
    for (let index = this.stages - 1; index > 0; index--) {
      const before = this.stage(index).lastUpTo(line - 1)
      line = before == NOWHERE ? 0 : before + 1 - this.gap(index)
    }
    return this.follow(this.stage(0).firstFrom(max(line, 0)))
  }

  lastUpTo(upTo: i32): i32 {
    let line = this.stage(this.stages - 1).lastUpTo(upTo - this.offset)
    for (let index = this.stages - 1; index > 0 && line != NOWHERE; index--)
      line = this.stage(index - 1).lastUpTo(line - this.gap(index))
    return this.follow(line)
  }

  /** As Codex goes: each stage takes its first place strictly after the one before. */
  firstInSequenceFrom(from: i32): i32 {
    let line = this.stage(0).firstFrom(from)
    for (let index = 1; index < this.stages && line != NOWHERE; index++) line = this.stage(index).firstFrom(line + 1)
    return line == NOWHERE ? NOWHERE : line + this.offset
  }
}
