// A file's second Update works on text that is on no disk. So its line numbers are given, and
// picked, as the file has them before the patch, which is where a reader can find them.

import { countLeading, type Edit, type NumberedLine, type PlacedHunk } from '../../engine/index.ts'
import type { Facts } from '../refusal/problem.ts'

/**
 * A run of lines that both texts have, and where it starts in each. A replaced line counts as kept.
 */
interface KeptLines {
  current: number
  original: number
  length: number
}

export class Numbering {
  readonly #runs: KeptLines[]

  constructor(runs: KeptLines[] = [{ current: 1, original: 1, length: Infinity }]) {
    this.#runs = runs
  }

  /** The numbering once these edits are applied too. */
  after(edits: Edit[]): Numbering {
    const runs: KeptLines[] = []
    let from = 1
    let shift = 0
    let index = 0
    const keepUpTo = (end: number): void => {
      for (; index < this.#runs.length && this.#runs[index]!.current < end; index++) {
        const { current, original, length } = this.#runs[index]!
        const start = Math.max(current, from)
        const stop = Math.min(current + length, end)
        if (start < stop)
          runs.push({
            current: start + shift,
            original: original + start - current,
            length: stop - start,
          })
        if (current + length > end) break
      }
    }
    for (const { line, removed, added } of edits) {
      if (removed === added) continue
      keepUpTo(line + Math.min(removed, added))
      from = line + removed
      shift += added - removed
    }
    keepUpTo(Infinity)
    return new Numbering(runs)
  }

  #lastRunUpTo(side: 'current' | 'original', line: number): KeptLines | undefined {
    return this.#runs[countLeading(this.#runs, (run) => run[side] <= line) - 1]
  }

  /**
   * The number on disk of a line of the present text. One that the patch added gets the number of
   * the line above it.
   */
  original(line: number): Pick<NumberedLine, 'line' | 'isAdded'> {
    const run = this.#lastRunUpTo('current', line)
    if (run && line < run.current + run.length) return { line: run.original + line - run.current }
    return { line: run ? run.original + run.length - 1 : 0, isAdded: true }
  }

  /** The present number of a line on disk. `undefined` if the patch removed it. */
  current(line: number): number | undefined {
    const run = this.#lastRunUpTo('original', line)
    return run && line < run.original + run.length ? run.current + line - run.original : undefined
  }

  renumberPlace(hunk: PlacedHunk): void {
    const lineOf = (line: number): number => this.original(line).line
    const { range, replaced } = hunk
    hunk.line = lineOf(hunk.line)
    for (const lines of [range, replaced?.searched])
      if (lines) Object.assign(lines, { first: lineOf(lines.first), last: lineOf(lines.last) })
    for (const matches of replaced ? [replaced, ...replaced.left] : [])
      matches.lines = matches.lines.map(lineOf)
  }

  renumber(facts: Facts): Facts {
    const { nearest, candidates, difference, enclosing, strays, appliedAt, left } = facts
    const renumbered = <T extends { line: number }>(one: T): T => ({
      ...one,
      ...this.original(one.line),
    })
    return {
      ...facts,
      followsUpdate: true,
      ...(nearest && { nearest: nearest.map(renumbered) }),
      ...(candidates && {
        candidates: candidates.map((one) => ({
          ...renumbered(one),
          ...(one.surroundings && { surroundings: one.surroundings.map(renumbered) }),
        })),
      }),
      ...(strays && {
        strays: strays.map((one) => (one.line ? { ...one, ...this.original(one.line) } : one)),
      }),
      ...(left && {
        left: left.map((one) => ({
          ...one,
          lines: one.lines.map((line) => this.original(line).line),
        })),
      }),
      ...(difference && { difference: renumbered(difference) }),
      ...(enclosing && { enclosing: renumbered(enclosing) }),
      ...(appliedAt && { appliedAt: this.original(appliedAt).line }),
    }
  }
}
