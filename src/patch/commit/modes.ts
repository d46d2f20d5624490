// Keeps a result from claiming a mode on a disk that has none. Some such disks accept a `chmod` and
// ignore it, so the files are checked.

import { folderOf } from '../keys.ts'
import type { Plan } from '../plan/plan.ts'
import type { Slot } from '../plan/tree.ts'
import type { Workspace } from '../workspace.ts'

/** In a dry run a file may not exist yet, so its folder is checked in its place. */
export async function dropUnsupportedModes(
  { revisions, tree }: Plan,
  workspace: Workspace,
  isDryRun: boolean,
): Promise<void> {
  const claims = revisions.filter(({ change }) => change.mode !== undefined && !change.isUnchanged)
  if (claims.length === 0) return
  const slots = new Map(tree.slots.map((slot) => [slot.item, slot]))
  const standing = claims.filter(({ item }) => slots.has(item))
  const keyOf = ({ entry: { key } }: Slot): string =>
    isDryRun ? folderOf(tree.snapshot.missingFolderAbove(key)?.key ?? key)! : key
  // The patch stands, so a failure to look is no failure of it.
  const modes = await workspace
    .modesOf(standing.map(({ item }) => keyOf(slots.get(item)!)))
    .catch(() => undefined)
  for (const [index, { change, item }] of modes ? standing.entries() : []) {
    const mode = modes![index]
    if (mode !== undefined && (isDryRun || ((mode & 0o100) !== 0) === item!.isExecutable)) continue
    delete change.mode
    change.hasNoMode = true
  }
}
