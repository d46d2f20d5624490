// Cuts git's hunks from a file's changed regions. To git, only an LF ends a line, and a BOM is part of the first.

import { bytesOf, type Content } from '../../engine/index.ts'
import { MAX_DIFF_BYTES, MIB } from '../limits.ts'
import type { Region } from './regions.ts'

const LF = 0x0a
const CONTEXT_LINES = 3
const [FIRST_REACH, MAX_REACH] = [512, 1 << 20]

export interface GitHunk {
  /** The number of the line at which its old side starts, or would. */
  line: number
  /** Each holds whole lines. */
  runs: { sign: ' ' | '-' | '+'; bytes: Uint8Array }[]
}

/** No `PatchError`, since the patch may have been applied all the same. */
export class DiffTooLarge extends RangeError {
  constructor() {
    super(`the limit for a diff is ${MAX_DIFF_BYTES / MIB} MiB`)
  }
}

export function countFeeds(bytes: Uint8Array): number {
  let count = 0
  for (let index = bytes.indexOf(LF); index >= 0; index = bytes.indexOf(LF, index + 1)) count++
  return count
}

/** Reads the parts of files that a diff shows, up to the limit. */
export class Cutter {
  #bytesLeft = MAX_DIFF_BYTES

  #spend(bytes: number): void {
    if ((this.#bytesLeft -= bytes) < 0) throw new DiffTooLarge()
  }

  /** The first LF from `from` on or, `backwards`, the last before it. -1 if there is none. */
  #feedNear(content: Content, from: number, backwards: boolean): number {
    for (let done = 0, reach = FIRST_REACH; backwards ? done < from : from + done < content.length; done += reach, reach *= 2) {
      if (done > this.#bytesLeft) throw new DiffTooLarge()
      const start = backwards ? Math.max(from - done - reach, 0) : from + done
      const part = content.slice(start, backwards ? from - done : start + reach)
      const method = backwards ? 'lastIndexOf' : 'indexOf'
      const index = typeof part === 'string' ? part[method]('\n') : part.toArray()[method](LF)
      if (index >= 0) return start + index
    }
    return -1
  }

  #startOfLine(content: Content, offset: number): number {
    return this.#feedNear(content, offset, true) + 1
  }

  #endOfLine(content: Content, offset: number): number {
    return this.#feedNear(content, offset, false) + 1 || content.length
  }

  /** Widens each region to whole lines on both sides. */
  #wholeLines(before: Content, after: Content, regions: Region[]): Region[] {
    const endsLine = (content: Content, start: number, end: number): boolean =>
      start === end || bytesOf(content.slice(end - 1, end)).toArray()[0] === LF
    const blocks: Region[] = []
    for (const region of regions) {
      const start = region.start < (blocks.at(-1)?.end ?? 0) ? 0 : this.#startOfLine(before, region.start)
      if (start > (blocks.at(-1)?.end ?? -1))
        blocks.push({ ...region, start, newStart: region.newStart - (region.start - start) })
      const block = blocks.at(-1)!
      const isWhole = endsLine(before, block.start, region.end) && endsLine(after, block.newStart, region.newEnd)
      block.end = isWhole ? region.end : region.end < block.end ? block.end : this.#endOfLine(before, region.end)
      block.newEnd = region.newEnd + block.end - region.end
    }
    return blocks
  }

  hunksOf(before: Content, after: Content, regions: Region[]): GitHunk[] {
    const hunks: GitHunk[] = []
    const show = (sign: GitHunk['runs'][number]['sign'], content: Content, start: number, end: number): void => {
      this.#spend(end - start)
      if (end > start) hunks.at(-1)!.runs.push({ sign, bytes: bytesOf(content.slice(start, end)).toArray() })
    }
    let [shownUpTo, countedUpTo, countedLine] = [0, 0, 1]
    const lineAt = (offset: number): number => {
      for (; countedUpTo < offset; countedUpTo = Math.min(countedUpTo + MAX_REACH, offset))
        countedLine += countFeeds(bytesOf(before.slice(countedUpTo, Math.min(countedUpTo + MAX_REACH, offset))).toArray())
      return countedLine
    }
    const blocks = this.#wholeLines(before, after, regions)
    for (const [index, { start, end, newStart, newEnd, line }] of blocks.entries()) {
      let [from, above, to] = [start, 0, end]
      for (; above < CONTEXT_LINES && from > shownUpTo; above++) from = this.#startOfLine(before, from - 1)
      if (index === 0 || from > shownUpTo) hunks.push({ line: (line ?? lineAt(start)) - above, runs: [] })
      const next = blocks[index + 1]?.start ?? before.length
      for (let below = 0; below < CONTEXT_LINES && to < next; below++) to = this.#endOfLine(before, to)
      show(' ', before, from, start)
      show('-', before, start, end)
      show('+', after, newStart, newEnd)
      show(' ', before, end, (shownUpTo = to))
    }
    return hunks.filter(({ runs }) => runs.length > 0)
  }
}
