// Reads the files of a surveyed patch into a snapshot, or refuses if any of its paths may not be
// changed.

import { Bytes, type Content } from '../../engine/index.ts'
import { mapConcurrently } from '../concurrently.ts'
import { fileTooLarge, MIB, pastLimit } from '../limits.ts'
import type { Patch } from '../parse.ts'
import { PatchError } from '../refusal/error.ts'
import { type Facts, factsOf } from '../refusal/problem.ts'
import type { Entry, Workspace } from '../workspace.ts'
import type { Snapshot } from './snapshot.ts'
import type { Survey, PathUse } from './survey.ts'

/**
 * Where reading costs memory, a file that is only moved or deleted is read up to this size, to show
 * what went.
 */
const MAX_OPTIONAL_BYTES = MIB
const MAX_OPTIONAL_TOTAL_BYTES = 64 * MAX_OPTIONAL_BYTES

async function readAll(
  uses: PathUse[],
  workspace: Workspace,
): Promise<Map<string, Content | Facts>> {
  const files = new Map<string, { entry: Entry; isNeeded: boolean }>()
  const seen = new Set<string>()
  let isAnyPathReused = false
  for (const { entry, needsText } of uses) {
    // A later operation may edit what an earlier one moved to a path that was free.
    isAnyPathReused ||= entry.kind === 'absent' && seen.has(entry.key)
    if (entry.kind === 'file')
      files.set(entry.key, { entry, isNeeded: needsText || seen.has(entry.key) })
    seen.add(entry.key)
  }
  const contents = new Map<string, Content | Facts>()
  const wanted: Entry[] = []
  const { capacity } = workspace
  let needed = 0
  let optional = 0
  for (const { entry, isNeeded } of files.values()) {
    const size = entry.size ?? 0
    if (size > capacity.file) contents.set(entry.key, fileTooLarge(capacity))
    else if (isNeeded || isAnyPathReused || capacity.total === Infinity) {
      needed += size
      wanted.push(entry)
    } else if (size <= MAX_OPTIONAL_BYTES && (optional += size) <= MAX_OPTIONAL_TOTAL_BYTES)
      wanted.push(entry)
  }
  if (needed > capacity.total) throw pastLimit('total')
  await mapConcurrently(wanted, async (entry) =>
    contents.set(entry.key, await workspace.read(entry).catch(factsOf)),
  )
  return contents
}

/** A copy takes its source's mode, which not every workspace gives with the entry. */
export async function learnModes(uses: PathUse[], workspace: Workspace): Promise<void> {
  const sources = uses.flatMap(({ isCopied, entry }) =>
    isCopied && entry.kind === 'file' && entry.mode === undefined ? entry : [],
  )
  const modes = await workspace.modesOf(sources.map(({ key }) => key))
  for (const [index, entry] of sources.entries()) entry.mode = modes[index]
}

export async function loadSnapshot(
  { problems }: Patch,
  { entry, missingFolderAbove, lookalikesOf, uses, objections }: Survey,
  workspace: Workspace,
): Promise<Snapshot> {
  const byPath = new Map(
    [...objections]
      .toReversed()
      .map(([{ path, patchLine }, facts]) => [path, { ...facts, path, patchLine }]),
  )
  // A wider sandbox would not help a patch that cannot be read.
  if (byPath.size > 0)
    throw new PatchError(problems.length > 0 ? problems : [...byPath.values()].toReversed())
  const contents = await readAll(uses, workspace)
  return {
    entry,
    missingFolderAbove,
    lookalikesOf,
    content: (key) => contents.get(key),
    empty: Bytes.joined([]),
    mayOverwrite: (one) => workspace.mayOverwrite(one),
    isStale: (one) => workspace.isStale(one),
    overwriteHint: workspace.overwriteHint,
  }
}
