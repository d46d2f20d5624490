// Where a rewritten file differs from what it was. Only for a rewrite are two texts compared: an
// Update says what it changes.

import { diffArrays } from 'diff'
import type { Content } from '../../engine/index.ts'
import { MIB } from '../limits.ts'
import { allOf, type Region } from './regions.ts'

/**
 * The most lines that may have moved. The time grows with the square of this, and past it all lines
 * count as changed.
 */
const MAX_MOVED_LINES = 1000
/**
 * The old text is compared only if it is not far longer than the new one, so that the time grows
 * with the patch.
 */
const MAX_SHRINKAGE = 8

interface Split {
  lines: string[]
  /** The offset of each line, and then of the end. */
  starts: number[]
}

/**
 * Bytes are decoded one to a character, so that offsets stay the same and different lines stay
 * different.
 */
function split(content: Content): Split {
  const text =
    typeof content === 'string' ? content : new TextDecoder('latin1').decode(content.toArray())
  const lines = text.match(/[^\n]*\n|[^\n]+/g) ?? []
  const starts = [0]
  for (const line of lines) starts.push(starts.at(-1)! + line.length)
  return { lines, starts }
}

/** The indices of the lines that stay, on the old side and on the new. */
function keptLines(before: string[], after: string[]): [number, number][] {
  // A line that the other side lacks is surely changed, and leaving those out makes most rewrites
  // quick to compare.
  const sharedWith = (lines: string[], other: Set<string>): number[] =>
    lines.flatMap((line, index) => (other.has(line) ? index : []))
  const old = sharedWith(before, new Set(after))
  const now = sharedWith(after, new Set(before))
  const runs = diffArrays(
    old.map((index) => before[index]),
    now.map((index) => after[index]),
    { maxEditLength: MAX_MOVED_LINES },
  )
  const kept: [number, number][] = []
  let oldAt = 0
  let newAt = 0
  for (const { count, added, removed } of runs ?? []) {
    for (let index = 0; index < count && !added && !removed; index++)
      kept.push([old[oldAt + index]!, now[newAt + index]!])
    if (!added) oldAt += count
    if (!removed) newAt += count
  }
  return kept
}

export function compared(before: Content, after: Content): Region[] {
  const isComparable =
    typeof before === typeof after && before.length <= MAX_SHRINKAGE * after.length + MIB
  if (!isComparable || before.length === 0 || after.length === 0) return [allOf(before, after)]
  const old = split(before)
  const now = split(after)
  const regions: Region[] = []
  let from = 0
  let newFrom = 0
  for (const [to, newTo] of [
    ...keptLines(old.lines, now.lines),
    [old.lines.length, now.lines.length] as const,
  ]) {
    if (to > from || newTo > newFrom) {
      const offsets = {
        start: old.starts[from]!,
        end: old.starts[to]!,
        newStart: now.starts[newFrom]!,
        newEnd: now.starts[newTo]!,
      }
      regions.push({
        ...offsets,
        line: from + 1,
        newLine: newFrom + 1,
        removed: to - from,
        added: newTo - newFrom,
      })
    }
    from = to + 1
    newFrom = newTo + 1
  }
  return regions
}
