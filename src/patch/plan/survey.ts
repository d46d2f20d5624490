// What a patch's paths are, and whether they may be changed. No file is read for it.

import { mapConcurrently } from '../concurrently.ts'
import { hasOtherForms, keyIn, nameOf } from '../keys.ts'
import { pathsOf, type Task, vacatedBy } from '../parse.ts'
import { PatchError } from '../refusal/error.ts'
import { type Facts, factsOf } from '../refusal/problem.ts'
import type { Entry, Workspace } from '../workspace.ts'
import { Identities } from './identity.ts'
import { withPathsChosen } from '../paths.ts'
import { searchGap, type Snapshot } from './snapshot.ts'

/** One path of one operation. */
export interface Use {
  path: string
  patchLine: number
  entry: Entry
  unlinks: boolean
  needsText: boolean
  isCopied?: true
}

export interface Survey extends Pick<Snapshot, 'entry' | 'gapAbove' | 'lookalikesOf'> {
  /** With their paths chosen. */
  tasks: Task[]
  uses: Use[]
  /** The uses that the workspace does not allow, and why. */
  objections: Map<Use, Facts>
}

/** Nothing unless every file in it is vacated, and no folder in it is empty. */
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

async function inspectAll(
  tasks: Task[],
  workspace: Workspace,
): Promise<Pick<Snapshot, 'entry' | 'gapAbove' | 'lookalikesOf'>> {
  const disk = new Identities(workspace)
  const entries = new Map<string, Entry>()
  const gaps = new Map<string, Entry | undefined>()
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

  async function renewAll(find: (path: string, known: Entry) => Promise<Entry>): Promise<void> {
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

  async function withGap(path: string, entry: Entry): Promise<Entry> {
    if (entry.kind !== 'absent') return entry
    const search = searchGap(entry.key)
    let step = search.next()
    // Under Node's `--permission`, the folders above the workspace cannot be looked at.
    const look = (key: string): Promise<Entry> =>
      disk.inspect(key).catch(() => ({ key, kind: 'directory' }))
    while (!step.done) step = search.next(await look(step.value))
    for (const key of [entry.key, entry.spelling ?? entry.key]) gaps.set(key, step.value)
    const missing = (step.value ?? entry).key
    if (sources.has(path) || hasOtherForms(nameOf(missing)))
      lookalikes.set(entry.key, await disk.lookalikesOf(missing))
    return entry
  }

  await renewAll((path) => disk.inspect(path))
  for (const path of paths) disk.add(entries.get(path)!)
  await renewAll(async (path, entry) => withGap(path, await disk.identify(path, entry)))
  if (paths.some((path) => entries.get(path)!.kind === 'directory')) {
    const departing = vacatedBy(tasks).map((path) => entries.get(path)!)
    const vacated = new Set(departing.flatMap(({ key, kind }) => (kind === 'directory' ? [] : key)))
    await renewAll(async (_path, entry) => {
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
    gapAbove: (key) => gaps.get(key),
    lookalikesOf: (key) => lookalikes.get(key) ?? [],
  }
}

function usesOf(task: Task, entryOf: (path: string) => Entry): Use[] {
  const { kind, path, moveTo, copyFrom, patchLine } = task
  const entry = entryOf(path)
  const written: Use = {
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
    // It is only read, but would be a way to read what may not be changed.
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
