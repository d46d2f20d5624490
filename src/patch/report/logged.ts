// What the tool leaves in DSH's log for the chat row. It grows with the patch, and not with the
// files.

import { clipMiddle } from '../../engine/index.ts'
import type { Revision } from '../plan/revision.ts'
import type { FileDiff } from './blocks.ts'
import { changedFilesOf, isLoss } from './changed-files.ts'
import { type DiffBudget, diffsOf } from './diff.ts'
import type { PatchError } from '../refusal/error.ts'
import type { ProblemCode } from '../refusal/sentences.ts'

/** The budget for all that a patch removes or replaces without quoting it. */
const UNQUOTED: DiffBudget = { lines: 600, characters: 40_000 }
const PATH_WIDTH = 300

/** Where relative paths start, if the session had left its first directory. */
export type LoggedPlace = { directory?: string }

export type NoUndo = 'not-text' | 'too-large' | 'not-stored'

/** For a call that changed files: the id of its record for Undo, or why it has none. */
export type LoggedUndo = { undoId?: string; noUndo?: NoUndo }

/**
 * Format 1. The optional fields, here and in a `FileDiff`, are absent from the logs of earlier
 * releases.
 */
export type LoggedPatch = LoggedPlace &
  LoggedUndo & {
    format: 1
    /**
     * `fileCount`, `added` and `removed` count all operations. Up to release 0.2.0, `files` had
     * only a hundred of them.
     */
    fileCount: number
    added: number
    removed: number
    files: FileDiff[]
    /** For a long diff: each file's `blocks`, as JSON, in place of those in `files`. */
    packedBlocks?: string
    /** How many paths `files` leaves out. Only earlier releases left any out. */
    omittedCount?: number
    /** How many files were deleted or overwritten. */
    lostCount?: number
  }

/** Why a call failed. */
export type LoggedRefusal = LoggedPlace &
  LoggedUndo & {
    refusalFormat: 1
    /** The code and the path of the first problem. */
    code: ProblemCode
    path?: string
    problemCount: number
    /** How many files could not be put back. */
    leftoverCount: number
  }

export function loggedPatchOf(revisions: Revision[]): LoggedPatch {
  const files = diffsOf(changedFilesOf(revisions), UNQUOTED)
  return {
    format: 1,
    fileCount: files.length,
    added: files.reduce((sum, { added }) => sum + added, 0),
    removed: files.reduce((sum, { removed }) => sum + removed, 0),
    files,
    lostCount: new Set(files.filter(isLoss).map(({ path }) => path)).size,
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
