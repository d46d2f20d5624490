// Where a file differs from what it was, from the edits of all its Updates. Nothing is compared.

import type { Content, Edit, PlacedHunk } from '../../engine/index.ts'
import type { Item } from '../plan/tree.ts'

/** The old content from `start` up to `end` is the new content from `newStart` up to `newEnd`. */
export interface Region {
  start: number
  end: number
  newStart: number
  newEnd: number
  /**
   * The numbers of the lines that `start` and `newStart` lie in, and how many lines each side has,
   * where those are known.
   */
  line?: number
  newLine?: number
  removed?: number
  added?: number
  /** The patch's hunk that made the change. */
  hunk?: PlacedHunk
}

export function allOf(before: Content, after: Content): Region {
  return { start: 0, end: before.length, newStart: 0, newEnd: after.length, line: 1, newLine: 1 }
}

type Update = NonNullable<Item['updates']>[number]

export function regionsOfEdits(edits: Edit[]): Region[] {
  let growth = 0
  let addedLines = 0
  return edits.map(({ hunk, start, end, newStart, newEnd, line: editLine, removed, added }) => {
    // Lines added after a last line without an ending first give it one, which changes that line.
    const line = newStart > start + growth ? editLine - 1 : editLine
    const region = {
      start,
      end,
      newStart: start + growth,
      newEnd,
      line,
      newLine: line + addedLines,
      removed,
      added,
      hunk,
    }
    growth = newEnd - end
    addedLines += added - removed
    return region
  })
}

/**
 * The regions of one Update. Git counts no lone CR, so in a file with one the line numbers are
 * dropped, and counted later.
 */
function regionsOfOne({ edits, hasLoneCrs }: Update): Region[] {
  const regions = regionsOfEdits(edits())
  return hasLoneCrs ? regions.map((region) => ({ ...region, line: undefined })) : regions
}

/**
 * The regions of two Updates in a row, as if they were one. Both are laid over the content between
 * the Updates, where those that touch are merged.
 */
function composed(first: Region[], second: Region[]): Region[] {
  const spans = [
    ...first.map(({ end, newStart, newEnd }) => ({
      from: newStart,
      to: newEnd,
      side: 0,
      growth: newEnd - end,
    })),
    ...second.map(({ start, end, newEnd }) => ({
      from: start,
      to: end,
      side: 1,
      growth: newEnd - end,
    })),
  ].toSorted((one, other) => one.from - other.from)
  const regions: Region[] = []
  const growths: [number, number] = [0, 0]
  let reach = -1
  for (const { from, to, side, growth } of spans) {
    if (from > reach)
      regions.push({ start: from - growths[0], end: 0, newStart: from + growths[1], newEnd: 0 })
    reach = Math.max(reach, to)
    growths[side] = growth
    Object.assign(regions.at(-1)!, { end: reach - growths[0], newEnd: reach + growths[1] })
  }
  return regions
}

export function regionsOf(updates: Update[]): Region[] {
  if (updates.length <= 1) return updates.flatMap(regionsOfOne)
  return composed(
    regionsOf(updates.slice(0, updates.length >> 1)),
    regionsOf(updates.slice(updates.length >> 1)),
  )
}
