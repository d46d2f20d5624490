// All that is known of one hunk while it is placed, and the verdict.

import { NOWHERE, Place, Problem } from '../model'
import { Code } from '../protocol'
import { Bounds } from './bounds'
import { Query } from './query'
import { resolveRange } from './range'
import { Reading, Readings } from './readings'

@unmanaged
export class Search {
  /** Null if the hunk was not found. */
  reading: Reading | null = null
  /**
   * The line of the last remaining candidate. The hunk is unambiguous if that is the line of its
   * reading.
   */
  lastCandidate: i32 = NOWHERE
  /** A stricter match that no hunk has taken. */
  rival: i32 = NOWHERE
  /** The reading's place, with the added lines as they will be written. */
  place: Place | null = null
  problem: Problem | null = null

  constructor(
    public query: Query,
    public readings: Readings,
    public bounds: Bounds,
    /** The search of the last earlier hunk that has a place. */
    public previous: Search | null,
  ) {}

  get isSettled(): bool {
    return this.lastCandidate == this.reading!.line
  }

  /** Sets the reading. A range is resolved at once, so that all later steps see its whole place. */
  take(reading: Reading | null): void {
    this.reading = reading
    if (reading != null && this.query.hunk.isRange) resolveRange(reading, this.query, this.bounds)
  }

  refusal(code: Code, line: i32 = NOWHERE): Problem {
    return new Problem(
      code,
      code == Code.AlreadyApplied ? this.query.hunk : this.query.sought,
      line,
    )
  }
}
