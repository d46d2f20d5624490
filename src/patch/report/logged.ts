// What the tool leaves in DSH's log for the chat row. It is bounded, however large the patch or the files.

import { clipMiddle } from '../../engine/index.ts'
import type { Revision } from '../plan/revision.ts'
import { type DiffBudget, diffOf, type FileDiff, isLoss, withLosses } from './diff.ts'
import type { PatchError } from '../refusal/error.ts'
import type { ProblemCode } from '../refusal/sentences.ts'

const MAX_FILES = 100
const MAX_LINES = 600
const MAX_CHARACTERS = 40_000
const PATH_WIDTH = 300

/** Where relative paths start, if the session had left its first directory. */
export type LoggedPlace = { directory?: string }

/** Format 1. The optional fields, here and in a `FileDiff`, are absent from the logs of earlier releases. */
export type LoggedPatch = LoggedPlace & {
  format: 1
  /** These three count all operations, also those that `files` leaves out. */
  fileCount: number
  added: number
  removed: number
  files: FileDiff[]
  /** The paths that `files` leaves out altogether, and the files that were deleted or overwritten. */
  omittedCount?: number
  lostCount?: number
}

/** Why a call failed. */
export type LoggedRefusal = LoggedPlace & {
  refusalFormat: 1
  /** Of its first problem. */
  code: ProblemCode | 'not-approved'
  path?: string
  problemCount: number
  /** The files that could not be put back. */
  leftoverCount: number
}

/** Of the whole budget. */
function shareOf({ blocks }: FileDiff): number {
  const lines = blocks.flatMap((block) => block.lines)
  return Math.max(lines.length / MAX_LINES, lines.reduce((sum, { length }) => sum + length, 0) / MAX_CHARACTERS)
}

const budgetOf = (share: number): DiffBudget => ({
  lines: Math.floor(MAX_LINES * share),
  characters: Math.floor(MAX_CHARACTERS * share),
})

export function loggedPatchOf(planned: Revision[]): LoggedPatch {
  const revisions = withLosses(planned)
  const shown = new Set(
    revisions.toSorted((one, other) => Number(isLoss(other.change)) - Number(isLoss(one.change))).slice(0, MAX_FILES),
  )
  const diffs = new Map(revisions.map((revision) => [revision, diffOf(revision, budgetOf(Number(shown.has(revision))))]))
  // The small ones are shown whole, and the others share evenly what they leave.
  const needs = [...shown]
    .map((revision) => ({ revision, share: shareOf(diffs.get(revision)!) }))
    .toSorted((one, other) => one.share - other.share)
  let left = 1
  for (const [index, { revision, share }] of needs.entries()) {
    const even = left / (needs.length - index)
    if (share > even) diffs.set(revision, diffOf(revision, budgetOf(even)))
    left -= Math.min(share, even)
  }
  const all = [...diffs.values()]
  const files = revisions.flatMap((revision) => (shown.has(revision) ? diffs.get(revision)! : []))
  const countPaths = (some: FileDiff[]): number => new Set(some.map(({ path, moveTo }) => moveTo ?? path)).size
  return {
    format: 1,
    fileCount: all.length,
    added: all.reduce((sum, { added }) => sum + added, 0),
    removed: all.reduce((sum, { removed }) => sum + removed, 0),
    files: files.map(({ path, moveTo, copyFrom, ...rest }) => ({
      ...rest,
      path: clipMiddle(path, PATH_WIDTH),
      ...(moveTo !== undefined && { moveTo: clipMiddle(moveTo, PATH_WIDTH) }),
      ...(copyFrom !== undefined && { copyFrom: clipMiddle(copyFrom, PATH_WIDTH) }),
    })),
    omittedCount: countPaths(all) - countPaths(files),
    lostCount: countPaths(all.filter(isLoss)),
  }
}

export function loggedRefusalOf({ problems, leftovers }: PatchError): LoggedRefusal {
  const { code, path } = problems[0]!
  return {
    refusalFormat: 1,
    code,
    ...(path !== undefined && { path: clipMiddle(path, PATH_WIDTH) }),
    problemCount: problems.length,
    leftoverCount: leftovers.length,
  }
}

export const NOT_APPROVED: LoggedRefusal = { refusalFormat: 1, code: 'not-approved', problemCount: 1, leftoverCount: 0 }
