// A replacement is shown with its whole line or, in a long one, with the text around it.

import type { Content, Edit } from '../../engine/index.ts'
import { Lines } from './context.ts'

/** In the file's units, on each side. */
const MARGIN = 100

export interface ShownEdit extends Omit<Edit, 'hunk'>, Partial<Pick<Edit, 'hunk'>> {
  isStartCut?: boolean
  isEndCut?: boolean
  /** Offsets in the lines above and below it that a replacement changes, and that so are no context. */
  changedAbove?: number
  changedBelow?: number
}

interface Shown {
  shown: ShownEdit[]
  /** For each, how many lines the file has gained above it. */
  growths: number[]
  isAll: boolean
}

/** Gives those of a replacement their neighbourhoods, and joins the ones that then touch. Past `most`, only each hunk's first is kept. */
export function withNeighbourhoods(edits: ShownEdit[], before: Content, after: Content, most: number): Shown {
  const [old, now] = [before, after].map((content) => new Lines(content, ['\n', '\r'], (units) => units < MARGIN)) as [
    Lines,
    Lines,
  ]
  const shown: ShownEdit[] = []
  const growths: number[] = []
  const seen = new Set<unknown>()
  let [growth, left, isAll] = [0, most, true]
  for (const [index, edit] of edits.entries()) {
    const [previous, next] = [edits[index - 1], edits[index + 1]]
    const changedAbove = previous?.hunk?.replaced && previous.end
    const changedBelow = next?.hunk?.replaced && next.start
    const last = shown.at(-1)
    const above = growth
    growth += edit.added - edit.removed
    if (!edit.hunk?.replaced) {
      shown.push({ ...edit, changedAbove, changedBelow })
      growths.push(above)
      continue
    }
    if (left-- <= 0 && seen.has(edit.hunk)) {
      isAll = false
      continue
    }
    seen.add(edit.hunk)
    const [start, end] = [old.startOf(edit.start), old.endOf(edit.end)]
    const ends = {
      end: end ?? edit.end + MARGIN,
      newEnd: (end && now.endOf(edit.newEnd)) ?? edit.newEnd + MARGIN,
      isEndCut: end === undefined,
      changedBelow,
    }
    const starts = {
      start: start ?? edit.start - MARGIN,
      newStart: (start === undefined ? start : now.startOf(edit.newStart)) ?? Math.max(edit.newStart - MARGIN, 0),
      isStartCut: start === undefined,
    }
    const touches = last !== undefined && starts.start < last.end
    if (touches && !(last.isEndCut && last.end - last.start > 4 * MARGIN)) {
      Object.assign(last, ends, { added: last.added + edit.added - 1 })
      continue
    }
    // The one before is full, and ends where this one starts.
    if (touches) Object.assign(last, { end: edit.start, newEnd: edit.newStart })
    shown.push({ ...edit, ...(touches ? { isStartCut: true } : starts), ...ends, changedAbove })
    growths.push(above)
  }
  return { shown, growths, isAll }
}
