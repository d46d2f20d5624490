// Takes the snapshot for a patch: inspects its paths, checks that they may be changed, and only then reads them.

import type { ParsedOperation } from '../engine/index.ts'
import { PatchError } from './error.ts'
import { FILE_TOO_LARGE, MAX_FILE_BYTES } from './limits.ts'
import { type Facts, factsOf } from './problem.ts'
import { folderOf } from './keys.ts'
import { type Entry, pathChooser, type Snapshot } from './snapshot.ts'
import { mapConcurrently, type Workspace } from './workspace.ts'

/** A file that is only moved or deleted is read up to this size, to show what went. */
const MAX_OPTIONAL_BYTES = 1024 * 1024

/** One path of one operation. */
interface Use {
  path: string
  patchLine: number
  entry: Entry
  unlinks: boolean
  needsText: boolean
}

async function inspectAll(operations: ParsedOperation[], workspace: Workspace): Promise<Map<string, Entry>> {
  const entries = new Map<string, Entry>()
  const asked = new Set<string>()
  const problems: Facts[] = []
  const inspect = async (path: string): Promise<void> => {
    if (asked.has(path)) return
    asked.add(path)
    const entry = await workspace.inspect(path)
    entries.set(path, entry)
    const folder = entry.kind === 'directory' ? undefined : folderOf(entry.key)
    if (folder === undefined) return
    if (entry.kind === 'absent') await inspect(folder)
    else if (!entries.has(folder)) entries.set(folder, { key: folder, kind: 'directory' })
  }
  await mapConcurrently(operations, async ({ path, otherPaths, moveTo, patchLine }) => {
    for (const one of [path, ...otherPaths, ...(moveTo === undefined ? [] : [moveTo])]) {
      await inspect(one).catch((error: unknown) => problems.push({ ...factsOf(error), path: one, patchLine }))
    }
  })
  if (problems.length > 0) throw new PatchError(problems)
  return entries
}

function usesOf(operation: ParsedOperation, path: string, entryOf: (path: string) => Entry): Use[] {
  const { kind, moveTo, patchLine, hunkCount } = operation
  const entry = entryOf(path)
  const written: Use = { path, patchLine, entry: entry.target ?? entry, unlinks: false, needsText: true }
  if (kind === 'delete') return [{ path, patchLine, entry, unlinks: true, needsText: operation.listsContent }]
  if (moveTo === undefined) return [written]
  const destination = entryOf(moveTo)
  // A move may replace a file that has the same text.
  const needsText = destination.kind !== 'absent'
  return [
    ...(hunkCount > 0 ? [written] : []),
    { path, patchLine, entry, unlinks: true, needsText },
    { path: moveTo, patchLine, entry: destination, unlinks: true, needsText },
  ]
}

async function readAll(uses: Use[], workspace: Workspace): Promise<Map<string, string | Facts>> {
  const files = new Map<string, { entry: Entry; isNeeded: boolean }>()
  const seen = new Set<string>()
  let isAnyPathReused = false
  for (const { entry, needsText } of uses) {
    // A later operation may edit what an earlier one moved to a path that was free.
    isAnyPathReused ||= entry.kind === 'absent' && seen.has(entry.key)
    if (entry.kind === 'file') files.set(entry.key, { entry, isNeeded: needsText || seen.has(entry.key) })
    seen.add(entry.key)
  }
  const texts = new Map<string, string | Facts>()
  await mapConcurrently([...files.values()], async ({ entry, isNeeded }) => {
    const size = entry.size ?? 0
    if (size > MAX_FILE_BYTES) texts.set(entry.key, FILE_TOO_LARGE)
    else if (isNeeded || isAnyPathReused || size <= MAX_OPTIONAL_BYTES)
      texts.set(entry.key, await workspace.read(entry).catch(factsOf))
  })
  return texts
}

export async function loadSnapshot(operations: ParsedOperation[], workspace: Workspace): Promise<Snapshot> {
  const entries = await inspectAll(operations, workspace)
  const entry = (path: string): Entry => entries.get(path)!
  const pathOf = pathChooser(operations, entry)
  const uses = operations.flatMap((operation) => usesOf(operation, pathOf(operation), entry))
  const objections = new Map<string, Facts>()
  await mapConcurrently(uses, async ({ path, patchLine, entry: { key }, unlinks }) => {
    const objection = await workspace.objection(key, unlinks)
    if (objection && !objections.has(path)) objections.set(path, { ...objection, path, patchLine })
  })
  if (objections.size > 0) throw new PatchError([...objections.values()])
  const texts = await readAll(uses, workspace)
  return {
    entry,
    text: (key) => texts.get(key),
    mayOverwrite: (one) => workspace.mayOverwrite(one),
    overwriteHint: workspace.overwriteHint,
  }
}
