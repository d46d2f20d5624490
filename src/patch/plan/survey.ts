// Finds out what each path of a patch is, and whether it may be changed. No file is read yet.

import { mapConcurrently } from '../concurrently.ts'
import { hasOtherForms, keyIn, nameOf } from '../keys.ts'
import { pathsOf, type Task, vacatedBy } from '../parse.ts'
import { PatchError } from '../refusal/error.ts'
import { type Facts, factsOf } from '../refusal/problem.ts'
import type { Entry, Workspace } from '../workspace.ts'
import { Identities } from './identity.ts'
import { withPathsChosen } from '../paths.ts'
import { searchMissingFolder, type Snapshot } from './snapshot.ts'

type Inspected = Pick<Snapshot, 'entry' | 'missingFolderAbove' | 'lookalikesOf'>

/** One path of one operation. */
export interface PathUse {
  path: string
  patchLine: number
  entry: Entry
  unlinks: boolean
  needsText: boolean
  isCopied?: true
}

export interface Survey extends Inspected {
  /** The tasks, with their paths chosen. */
  tasks: Task[]
  uses: PathUse[]
  /** The uses that the workspace does not allow, and why. */
  objections: Map<PathUse, Facts>
}

/**
 * A folder and those inside it, if the patch empties them all. `undefined` if any file stays, or a
 * folder is empty already.
 */
async function foldersEmptied(
  folder: string,
  vacated: Set<string>,
  disk: Identities,
): Promise<string[] | undefined> {
  const names = await disk.namesIn(folder)
  const folders: string[] = []
  for (const key of names.map((name) => keyIn(folder, name)).filter((one) => !vacated.has(one))) {
    const inner =
      (await disk.inspect(key)).kind === 'directory' && (await foldersEmptied(key, vacated, disk))
    if (!inner) return undefined
    folders.push(...inner)
  }
  return names.length > 0 ? [...folders, folder] : undefined
}

async function inspectAll(tasks: Task[], workspace: Workspace): Promise<Inspected> {
  const disk = new Identities(workspace)
  const entries = new Map<string, Entry>()
  const missingFolders = new Map<string, Entry | undefined>()
  const lookalikes = new Map<string, string[]>()
  const sources = new Set(
    tasks.flatMap(({ kind, paths, copyFrom }) => copyFrom ?? (kind === 'add' ? [] : paths)),
  )
  const patchLines = new Map(
    tasks
      .flatMap((task) => pathsOf(task).map((path) => [path, task.patchLine] as const))
      .toReversed(),
  )
  const paths = [...new Set(tasks.flatMap(pathsOf))]

  async function updateEntries(
    find: (path: string, known: Entry) => Promise<Entry>,
  ): Promise<void> {
    const problems: Facts[] = []
    await mapConcurrently(paths, (path) =>
      find(path, entries.get(path)!).then(
        (entry) => void entries.set(path, entry),
        (error: unknown) =>
          void problems.push({ ...factsOf(error), path, patchLine: patchLines.get(path) }),
      ),
    )
    if (problems.length > 0) throw new PatchError(problems)
  }

  async function noteMissingFolder(path: string, entry: Entry): Promise<Entry> {
    if (entry.kind !== 'absent') return entry
    const search = searchMissingFolder(entry.key)
    let step = search.next()
    // Under Node's `--permission`, the folders above the workspace cannot be looked at.
    const look = (key: string): Promise<Entry> =>
      disk.inspect(key).catch(() => ({ key, kind: 'directory' }))
    while (!step.done) step = search.next(await look(step.value))
    for (const key of [entry.key, entry.spelling ?? entry.key]) missingFolders.set(key, step.value)
    const missing = (step.value ?? entry).key
    if (sources.has(path) || hasOtherForms(nameOf(missing)))
      lookalikes.set(entry.key, await disk.lookalikesOf(missing))
    return entry
  }

  await updateEntries((path) => disk.inspect(path))
  for (const path of paths) disk.add(entries.get(path)!)
  await updateEntries(async (path, entry) =>
    noteMissingFolder(path, await disk.identify(path, entry)),
  )
  if (paths.some((path) => entries.get(path)!.kind === 'directory')) {
    const departing = vacatedBy(tasks).map((path) => entries.get(path)!)
    const vacated = new Set(departing.flatMap(({ key, kind }) => (kind === 'directory' ? [] : key)))
    await updateEntries(async (_path, entry) => {
      const emptiedFolders =
        entry.kind === 'directory' &&
        vacated.size > 0 &&
        (await foldersEmptied(entry.key, vacated, disk))
      return emptiedFolders
        ? { key: entry.spelling ?? entry.key, kind: 'absent', emptiedFolders }
        : entry
    })
  }
  return {
    entry: (path) => entries.get(path)!,
    missingFolderAbove: (key) => missingFolders.get(key),
    lookalikesOf: (key) => lookalikes.get(key) ?? [],
  }
}

function usesOf(task: Task, entryOf: (path: string) => Entry): PathUse[] {
  const { kind, path, moveTo, copyFrom, patchLine } = task
  const entry = entryOf(path)
  const written: PathUse = {
    path,
    patchLine,
    entry: entry.target ?? entry,
    unlinks: false,
    needsText: true,
  }
  if (kind === 'delete')
    return [{ path, patchLine, entry, unlinks: true, needsText: task.listsContent }]
  if (copyFrom !== undefined) {
    const source = entryOf(copyFrom)
    // A copy's source is only read, but is checked like a write. A copy would otherwise be a way to
    // read a file outside the workspace.
    return [{ ...written, isCopied: true, path: copyFrom, entry: source.target ?? source }, written]
  }
  if (moveTo === undefined) return [written]
  const destination = entryOf(moveTo)
  // A move may replace a file that has the same text.
  const needsText = destination.kind !== 'absent'
  return [
    ...(task.parsed.hunkCount > 0 || task.mode ? [written] : []),
    { path, patchLine, entry, unlinks: true, needsText },
    { path: moveTo, patchLine, entry: destination, unlinks: true, needsText },
  ]
}

export async function survey(named: Task[], workspace: Workspace): Promise<Survey> {
  const found = await inspectAll(named, workspace)
  const { entry } = found
  const tasks = withPathsChosen(named, (path) => entry(path).kind !== 'absent')
  const uses = tasks.flatMap((task) => usesOf(task, entry))
  const answers = await mapConcurrently(uses, (use) =>
    workspace.objection(use.entry.key, use.unlinks),
  )
  return {
    ...found,
    tasks,
    uses,
    objections: new Map(
      uses.flatMap((use, index) => (answers[index] ? [[use, answers[index]]] : [])),
    ),
  }
}
