// What it takes to undo a patch: for each file its hunks as git prints them, its places and its
// mode.

import { type Content, textOf } from '../../engine/index.ts'
import { mapConcurrently } from '../../patch/concurrently.ts'
import { MIB } from '../../patch/limits.ts'
import type { Slot, Tree } from '../../patch/plan/tree.ts'
import { cutDiff, DiffTooLarge, type GitFile, lostSlotsOf } from '../../patch/report/git-diff.ts'
import { gitTextOf } from '../../patch/report/git-text.ts'
import type { NoUndo } from '../../patch/report/logged.ts'
import type { Workspace } from '../../patch/workspace.ts'

export const MAX_RECORD_BYTES = 32 * MIB

export interface RecordedFile {
  /** The file's key before the patch, unless it is new, and after it, unless it is deleted. */
  from?: string
  to?: string
  hunks: string
  /** The mode before the patch. Present only if the patch changes it or deletes the file. */
  mode?: number
  /**
   * The file's version before the patch, and its temporary name on the way. Both show how far a
   * killed patch has come.
   */
  version?: string
  aside?: string
}

export interface UndoRecord {
  format: 1
  /** The call's id, which is all that its row knows if the call was killed. */
  callId?: string
  directory: string | undefined
  files: RecordedFile[]
}

/** Reads the large files that the patch only deletes, which planning did not need. */
async function readLost(tree: Tree, workspace: Workspace): Promise<Map<string, Content>> {
  const unread = lostSlotsOf(tree).filter(
    (origin) => origin.entry.kind === 'file' && tree.knownContent({ origin }) === undefined,
  )
  if (unread.reduce((sum, { entry }) => sum + (entry.size ?? 0), 0) > MAX_RECORD_BYTES)
    throw new DiffTooLarge()
  return new Map(
    await mapConcurrently(
      unread,
      async ({ entry }) => [entry.key, await workspace.read(entry)] as const,
    ),
  )
}

async function modesBefore(
  files: GitFile[],
  workspace: Workspace,
): Promise<Map<Slot, number | undefined>> {
  const slots = files.flatMap(({ from, to }) =>
    from && (!to || to.item!.isExecutable !== undefined) ? from : [],
  )
  // After 0.2.1 a file can be deleted without a shell, and then its mode is not known.
  const modes = await workspace.modesOf(slots.map(({ entry }) => entry.key)).catch(() => [])
  return new Map(slots.map((slot, index) => [slot, modes[index]]))
}

/**
 * The record for a plan, or why it can have none. Call it before the first change. `asides` has the
 * files' temporary names, by key.
 */
export async function recordOf(
  tree: Tree,
  workspace: Workspace,
  asides: ReadonlyMap<string, string>,
): Promise<UndoRecord | NoUndo> {
  let files: GitFile[]
  try {
    if (lostSlotsOf(tree).some(({ entry }) => entry.kind === 'symlink')) return 'not-text'
    files = cutDiff(tree, (key) => key, await readLost(tree, workspace))
  } catch (error) {
    return error instanceof DiffTooLarge ? 'too-large' : 'not-text'
  }
  if (files.some(({ isOnlyNamed }) => isOnlyNamed)) return 'not-text'
  const modes = await modesBefore(files, workspace)
  return {
    format: 1,
    directory: workspace.root,
    files: files.map(({ from, to, hunks }) => ({
      from: from?.entry.key,
      to: to?.entry.key,
      hunks: textOf(gitTextOf(hunks)),
      mode: from && modes.get(from),
      version: from?.entry.version,
      aside: from && asides.get(from.entry.key),
    })),
  }
}
