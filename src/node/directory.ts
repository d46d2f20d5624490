// Applies a patch to a folder: what the command does, less its arguments and its printing.

import { relative, sep } from 'node:path'
import { type DiskOptions, DiskWorkspace } from '../disk/workspace.ts'
import { expectKnownOptions } from '../patch/options.ts'
import type { Change } from '../patch/plan/revision.ts'
import { PatchError } from '../patch/refusal/error.ts'
import {
  cutDiff,
  diffAsText,
  DiffTooLarge,
  formatDiff,
  type GitFile,
} from '../patch/report/git-diff.ts'
import { factsOf } from '../patch/refusal/problem.ts'
import { formatSummary } from '../patch/report/summary.ts'
import { runPatch, type RunOptions } from '../patch/run.ts'

export interface DirectoryOptions {
  /** Report what would happen, and change nothing. */
  check?: boolean
  /** Take the patch back. */
  reverse?: boolean
  /** Take a hunk's first match, as Codex does, instead of refusing one that fits several places. */
  firstMatch?: boolean
  /** Let an add or a move replace a file with other content. */
  overwrite?: boolean
  /** Allow paths that lead outside the folder, or into `.git`. */
  unsafePaths?: boolean
  /** Cancels, and undoes what was done. */
  signal?: AbortSignal
}

export const EDITOR_OPTIONS = [
  'check',
  'firstMatch',
  'overwrite',
  'unsafePaths',
  'signal',
] satisfies (keyof DirectoryOptions)[]

export interface DirectoryResult {
  /** One for each operation, in the order of the patch. */
  changes: Change[]
  /** What the command prints. */
  summary: string
  /** Temporary files that could not be removed. */
  leftoverFiles: string[]
  /** Notes on an earlier patch in the folder that was interrupted. The summary has them too. */
  notes: string[]
  /** A git diff of what was done, or with `check` would be. Throws past its limit. */
  diff(): string
}

/** What only our own front ends set. */
export interface FrontEnd
  extends Pick<RunOptions, 'strip' | 'isUntrimmed' | 'bodyOf'>, Pick<DiskOptions, 'hints'> {
  /**
   * Whether to prepare a diff. If it is `needed` and cannot be had, the patch is refused. If it is
   * `kept`, only the call for it fails.
   */
  diff?: 'needed' | 'kept'
}

function workspaceAt(root: string | URL, options: DiskOptions): DiskWorkspace {
  try {
    return new DiskWorkspace(root, options)
  } catch (error) {
    throw new PatchError([factsOf(error)])
  }
}

export async function patchDirectory(
  patch: string | Uint8Array,
  root: string | URL,
  { check = false, reverse, firstMatch, overwrite, unsafePaths, signal }: DirectoryOptions,
  { diff, hints, ...reading }: FrontEnd,
): Promise<Omit<DirectoryResult, 'diff'> & { diff(): Uint8Array }> {
  const workspace = workspaceAt(root, { overwrite, unsafePaths, signal, hints })
  let cut: GitFile[] | Error = []
  const review: RunOptions['review'] = ({ plan }) => {
    try {
      cut = cutDiff(plan.tree, (key) => relative(workspace.root, key).replaceAll(sep, '/'))
    } catch (error) {
      if (diff === 'needed')
        throw new PatchError([
          error instanceof DiffTooLarge
            ? { code: 'too-large', detail: error.message }
            : factsOf(error),
        ])
      cut = error as Error
    }
  }
  const { notes } = workspace
  const { revisions, leftoverFiles } = await runPatch(patch, workspace, {
    ...reading,
    dryRun: check,
    reverse,
    firstMatch,
    signal,
    review: diff && review,
  }).catch((error: unknown) => {
    throw error instanceof PatchError && notes.length > 0
      ? new PatchError(error.problems, { ...error, notes })
      : error
  })
  const warnings = diff === 'needed' ? (cut as GitFile[]).flatMap(({ loss }) => loss ?? []) : []
  const changes = revisions.map(({ change }) => change)
  return {
    changes,
    summary: formatSummary(changes, {
      leftoverFiles,
      isDryRun: check,
      warnings,
      onEarlierPatch: notes,
    }),
    leftoverFiles,
    notes,
    diff() {
      if (cut instanceof Error) throw cut
      return formatDiff(cut)
    },
  }
}

/**
 * Applies all of a patch to the files under `root`, or throws a `PatchError` and leaves them as
 * they were.
 */
export async function applyPatchToDirectory(
  patch: string | Uint8Array,
  root: string | URL,
  options: DirectoryOptions = {},
): Promise<DirectoryResult> {
  expectKnownOptions(options, [...EDITOR_OPTIONS, 'reverse'])
  const result = await patchDirectory(patch, root, options, { diff: 'kept' })
  return { ...result, diff: () => diffAsText(result.diff()) }
}
