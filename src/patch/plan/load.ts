// Takes the snapshot for a patch: inspects its paths, checks that they may be changed, and only then reads them.

import type { ParsedOperation, ParsedPatch } from '../../engine/index.ts'
import { PatchError } from '../report/error.ts'
import { FILE_TOO_LARGE, MAX_FILE_BYTES, MAX_TOTAL_BYTES, pastLimit } from '../limits.ts'
import { type Facts, factsOf } from '../report/problem.ts'
import { folderOf } from '../keys.ts'
import { type Entry, pathChooser, type Snapshot } from './snapshot.ts'
import { mapConcurrently, type Workspace } from '../commit/workspace.ts'

/** A file that is only moved or deleted is read up to this size, to show what went. */
const MAX_OPTIONAL_BYTES = 1024 * 1024
const MAX_OPTIONAL_TOTAL_BYTES = 64 * MAX_OPTIONAL_BYTES

export type Effect = 'add' | 'overwrite' | 'change' | 'move' | 'delete'

/** One path of one operation. */
export interface Use {
  effect: Effect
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
  const arrival = ({ kind: found }: Entry): Effect => (found === 'absent' ? 'add' : 'overwrite')
  const effect = kind === 'add' ? arrival(entry) : 'change'
  const written: Use = { effect, path, patchLine, entry: entry.target ?? entry, unlinks: false, needsText: true }
  if (kind === 'delete') return [{ effect: kind, path, patchLine, entry, unlinks: true, needsText: operation.listsContent }]
  if (moveTo === undefined) return [written]
  const destination = entryOf(moveTo)
  // A move may replace a file that has the same text.
  const needsText = destination.kind !== 'absent'
  return [
    ...(hunkCount > 0 ? [written] : []),
    { effect: 'move', path, patchLine, entry, unlinks: true, needsText },
    { effect: arrival(destination), path: moveTo, patchLine, entry: destination, unlinks: true, needsText },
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
  const wanted: Entry[] = []
  let [needed, optional] = [0, 0]
  for (const { entry, isNeeded } of files.values()) {
    const size = entry.size ?? 0
    if (size > MAX_FILE_BYTES) texts.set(entry.key, FILE_TOO_LARGE)
    else if (isNeeded || isAnyPathReused) {
      needed += size
      wanted.push(entry)
    } else if (size <= MAX_OPTIONAL_BYTES && (optional += size) <= MAX_OPTIONAL_TOTAL_BYTES) wanted.push(entry)
  }
  if (needed > MAX_TOTAL_BYTES) throw pastLimit('total')
  await mapConcurrently(wanted, async (entry) => texts.set(entry.key, await workspace.read(entry).catch(factsOf)))
  return texts
}

export interface Survey {
  entry(path: string): Entry
  uses: Use[]
  /** The uses that the workspace does not allow, and why. */
  objections: Map<Use, Facts>
}

/** Reads no file. */
export async function survey(operations: ParsedOperation[], workspace: Workspace): Promise<Survey> {
  const entries = await inspectAll(operations, workspace)
  const entry = (path: string): Entry => entries.get(path)!
  const pathOf = pathChooser(operations, entry)
  const uses = operations.flatMap((operation) => usesOf(operation, pathOf(operation), entry))
  const answers = await mapConcurrently(uses, (use) => workspace.objection(use.entry.key, use.unlinks))
  return { entry, uses, objections: new Map(uses.flatMap((use, index) => (answers[index] ? [[use, answers[index]]] : []))) }
}

export async function loadSnapshot({ operations, findings }: ParsedPatch, workspace: Workspace): Promise<Snapshot> {
  const { entry, uses, objections } = await survey(operations, workspace)
  const byPath = new Map(
    [...objections].toReversed().map(([{ path, patchLine }, facts]) => [path, { ...facts, path, patchLine }]),
  )
  // A wider sandbox would not help a patch that cannot be read.
  if (byPath.size > 0) throw new PatchError(findings.length > 0 ? findings : [...byPath.values()].toReversed())
  const texts = await readAll(uses, workspace)
  return {
    entry,
    text: (key) => texts.get(key),
    mayOverwrite: (one) => workspace.mayOverwrite(one),
    overwriteHint: workspace.overwriteHint,
  }
}
