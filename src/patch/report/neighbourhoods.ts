// A replacement is shown with its whole line or, in a long one, with the text around it.

import type { Content, Edit } from '../../engine/index.ts'
import { Lines } from './context.ts'

/** In the file's units, on each side. */
const MARGIN = 100

export interface ShownEdit extends Omit<Edit, 'hunk'>, Partial<Pick<Edit, 'hunk'>> {
  isStartCut?: boolean
  isEndCut?: boolean
}

/** Gives those of a replacement their neighbourhoods, and joins the ones that then touch. It stops after `most`. */
export function withNeighbourhoods(edits: ShownEdit[], before: Content, after: Content, most: number): ShownEdit[] {
  const [old, now] = [before, after].map((content) => new Lines(content, ['\n', '\r'], (units) => units < MARGIN)) as [
    Lines,
    Lines,
  ]
  const shown: ShownEdit[] = []
  for (let index = 0; index < edits.length && shown.length < most; index++) {
    const [edit, last] = [edits[index]!, shown.at(-1)]
    if (!edit.hunk?.replaced) {
      shown.push(edit)
      continue
    }
    const [start, end] = [old.startOf(edit.start), old.endOf(edit.end)]
    const ends = {
      end: end ?? edit.end + MARGIN,
      newEnd: (end && now.endOf(edit.newEnd)) ?? edit.newEnd + MARGIN,
      isEndCut: end === undefined,
    }
    const starts = {
      start: start ?? edit.start - MARGIN,
      newStart: (start === undefined ? start : now.startOf(edit.newStart)) ?? Math.max(edit.newStart - MARGIN, 0),
      isStartCut: start === undefined,
    }
    const isFull = last?.isEndCut && last.end - last.start > 4 * MARGIN
    if (last && starts.start < last.end && !isFull) Object.assign(last, ends, { added: last.added + edit.added - 1 })
    else shown.push({ ...edit, ...starts, ...ends })
  }
  return shown
}
