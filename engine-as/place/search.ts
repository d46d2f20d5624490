// The order in which one hunk is looked for: with its closing empty lines before without them, and within that,
// tier by tier. The first reading that has a candidate wins.

import { List } from '../base/list'
import { lineCount } from '../file'
import { Layout } from '../file/layout'
import { Finder } from '../match/finder'
import { LOOSEST } from '../match/keys'
import { Matches } from '../match/matches'
import { NOWHERE } from '../model'
import { Tier } from '../protocol'
import { Candidates } from './candidates'
import { Placement, Reading } from './placement'

const TIERS = LOOSEST + 1

@unmanaged
export class Search {
  constructor(
    private finder: Finder,
    private placement: Placement,
    public anchors: List<Matches>,
  ) {}

  private get attempts(): i32 {
    return max(this.placement.bodies.length * TIERS, 1)
  }

  /** The reading for one attempt, not yet at any line. */
  private attempt(index: i32): Reading {
    if (this.placement.bodies.length == 0) return new Reading(NOWHERE, 0, Tier.Exact, new Candidates(this.anchors, null))
    const body = this.placement.bodies.at(index / TIERS)
    return new Reading(
      NOWHERE,
      body.length,
      index % TIERS,
      new Candidates(this.anchors, this.finder.matches(body, index % TIERS)),
    )
  }

  from(line: i32): Reading | null {
    for (let index = 0; index < this.attempts; index++) {
      const reading = this.attempt(index)
      reading.line = reading.candidates!.firstFrom(line)
      if (reading.line != NOWHERE) return reading
    }
    return null
  }

  /** Codex's own search, in which an anchor too must lie ahead. */
  asCodexFrom(line: i32): Reading | null {
    for (let index = 0; index < this.attempts; index++) {
      const reading = this.attempt(index)
      reading.line = reading.candidates!.firstInSequenceFrom(line)
      if (reading.line != NOWHERE) return reading
    }
    return null
  }

  /** The last lines of the file, blank lines at the very end aside. */
  atEnd(layout: Layout): Reading | null {
    for (let index = 0; index < this.attempts; index++) {
      const reading = this.attempt(index)
      const line = reading.candidates!.body!.lastUpTo(lineCount)
      if (line != NOWHERE && line + reading.length >= layout.textEnd && this.isUnderAnchors(line + reading.length))
        return reading.pinnedAt(line)
    }
    return null
  }

  /** The match at `line`, unless a stricter one lies ahead of `cursor`. */
  at(line: i32, cursor: i32): Reading | null {
    const ahead = this.from(cursor)
    for (let index = 0; index < this.attempts; index++) {
      if (ahead != null && index % TIERS > ahead.tier) continue
      const reading = this.attempt(index)
      if (reading.candidates!.body!.has(line) && this.isUnderAnchors(line + reading.length)) return reading.pinnedAt(line)
      if (ahead == null && reading.candidates!.firstFrom(0) != NOWHERE) break
    }
    return null
  }

  /** Where the innermost anchor stands for this reading. */
  anchorOf(reading: Reading): i32 {
    return this.anchors.last().lastUpTo(reading.end - 1)
  }

  /** Where the innermost anchor next stands, or else where it last did. */
  anchorFrom(cursor: i32): i32 {
    const under = new Candidates(this.anchors, null)
    const next = under.firstFrom(cursor)
    return (next != NOWHERE ? next : under.lastUpTo(lineCount)) - 1
  }

  private isUnderAnchors(end: i32): bool {
    return this.anchors.length == 0 || new Candidates(this.anchors, null).firstFrom(0) <= end
  }

  withLoosestAnchors(): Search {
    const anchors = new List<Matches>()
    for (let index = 0; index < this.anchors.length; index++)
      anchors.push(this.finder.matches(this.placement.anchors.at(index), LOOSEST))
    return new Search(this.finder, this.placement, anchors)
  }

  withoutAnchors(): Search {
    return new Search(this.finder, this.placement, new List<Matches>())
  }

  /** The first place, stricter than `chosen`, that the hunk has without the empty lines that may be mere spacers. */
  withoutSpacers(chosen: Reading, from: i32): i32 {
    const bodies = this.placement.bodies
    if (bodies.length < 2 || !this.placement.hunk.lines.last().isUnprefixed) return NOWHERE
    for (let tier = 0; tier < chosen.tier; tier++) {
      const line = this.attempt((bodies.length - 1) * TIERS + tier).candidates!.firstFrom(from)
      if (line != NOWHERE) return line
    }
    return NOWHERE
  }

  /** The first match at any tier. */
  loosestFrom(line: i32): i32 {
    return this.finder.matches(this.placement.bodies.last(), LOOSEST).firstFrom(line)
  }
}
