// Cuts git's hunks from a file's changed regions. To git, only an LF ends a line, and a BOM is part of the first.

import { bytesOf, type Content, textOf } from '../../engine/index.ts'
import { MAX_DIFF_BYTES, MIB } from '../limits.ts'
import { Lines } from './context.ts'
import type { Region } from './regions.ts'

const LF = 0x0a
const COUNTED_AT_ONCE = 1 << 20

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
  #bytesLeft: number

  constructor(maxBytes = MAX_DIFF_BYTES) {
    this.#bytesLeft = maxBytes
  }

  #spend(bytes: number): void {
    if ((this.#bytesLeft -= bytes) < 0) throw new DiffTooLarge()
  }

  #linesOf(content: Content): Lines {
    return new Lines(content, ['\n'], (units) => {
      if (units > this.#bytesLeft) throw new DiffTooLarge()
      return true
    })
  }

  /** Widens each region to whole lines on both sides. */
  #wholeLines(before: Content, after: Content, regions: Region[]): Region[] {
    const endsLine = (content: Content, start: number, end: number): boolean =>
      start === end || textOf(content.slice(end - 1, end)) === '\n'
    const lines = this.#linesOf(before)
    const blocks: Region[] = []
    for (const region of regions) {
      const start = region.start < (blocks.at(-1)?.end ?? 0) ? 0 : lines.startOf(region.start)!
      if (start > (blocks.at(-1)?.end ?? -1))
        blocks.push({ ...region, start, newStart: region.newStart - (region.start - start) })
      const block = blocks.at(-1)!
      const isWhole = endsLine(before, block.start, region.end) && endsLine(after, block.newStart, region.newEnd)
      block.end = isWhole ? region.end : region.end < block.end ? block.end : lines.endOf(region.end)!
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
      for (; countedUpTo < offset; countedUpTo = Math.min(countedUpTo + COUNTED_AT_ONCE, offset))
        countedLine += countFeeds(bytesOf(before.slice(countedUpTo, Math.min(countedUpTo + COUNTED_AT_ONCE, offset))).toArray())
      return countedLine
    }
    const lines = this.#linesOf(before)
    const blocks = this.#wholeLines(before, after, regions)
    for (const [index, { start, end, newStart, newEnd, line }] of blocks.entries()) {
      const { from, above, to } = lines.around(start, end, shownUpTo, blocks[index + 1]?.start ?? before.length)
      if (index === 0 || from > shownUpTo) hunks.push({ line: (line ?? lineAt(start)) - above, runs: [] })
      show(' ', before, from, start)
      show('-', before, start, end)
      show('+', after, newStart, newEnd)
      show(' ', before, end, (shownUpTo = to))
    }
    return hunks.filter(({ runs }) => runs.length > 0)
  }
}
