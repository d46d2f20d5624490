// What the tool leaves in DSH's log for the chat row. It is bounded, however large the patch or the files.

import { clip } from '../../engine/index.ts'
import { type DiffBudget, diffOf, type FileDiff } from './diff.ts'
import type { Revision } from '../plan/plan.ts'

const MAX_FILES = 100
const MAX_LINES = 600
const MAX_CHARACTERS = 40_000
const PATH_WIDTH = 300

export type LoggedPatch = {
  format: 1
  /** These three count all files, also those that `files` leaves out. */
  fileCount: number
  added: number
  removed: number
  files: FileDiff[]
}

export function loggedPatchOf(revisions: Revision[]): LoggedPatch {
  const left: DiffBudget = { lines: MAX_LINES, characters: MAX_CHARACTERS }
  const shown = Math.min(revisions.length, MAX_FILES)
  const diffs = revisions.map((revision, index) => {
    // No file takes more than twice an even share of what is left, so one huge diff does not hide the others.
    const share = index < shown ? Math.min(1, 2 / (shown - index + 1)) : 0
    const budget = { lines: Math.floor(left.lines * share), characters: Math.floor(left.characters * share) }
    const diff = diffOf(revision, budget)
    for (const line of diff.blocks.flatMap(({ lines }) => lines)) {
      left.lines--
      left.characters -= line.length
    }
    return diff
  })
  const total = (count: 'added' | 'removed'): number => diffs.reduce((sum, diff) => sum + diff[count], 0)
  const files = diffs.slice(0, shown).map((diff) => ({
    ...diff,
    path: clip(diff.path, PATH_WIDTH),
    ...(diff.moveTo !== undefined && { moveTo: clip(diff.moveTo, PATH_WIDTH) }),
  }))
  return { format: 1, fileCount: diffs.length, added: total('added'), removed: total('removed'), files }
}

/** A call of another plugin's `apply_patch`, or of DSH's own, has other metadata. */
export function isLoggedPatch(meta: unknown): meta is LoggedPatch {
  const { format, files } = (meta ?? {}) as Partial<LoggedPatch>
  return format === 1 && Array.isArray(files)
}
