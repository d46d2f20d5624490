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

/** Finds the entry of each path that some tasks name. */
class Inspector {
  readonly #tasks: Task[]
  readonly #paths: string[]
  readonly #disk: Identities
  readonly #entries = new Map<string, Entry>()
  readonly #missingFolders = new Map<string, Entry | undefined>()
  readonly #lookalikes = new Map<string, string[]>()

  constructor(tasks: Task[], workspace: Workspace) {
    this.#tasks = tasks
    this.#paths = [...new Set(tasks.flatMap(pathsOf))]
    this.#disk = new Identities(workspace)
  }

  async inspect(): Promise<Inspected> {
    const disk = this.#disk
    const mustExist = new Set(
      this.#tasks.flatMap(({ kind, paths, copyFrom }) => copyFrom ?? (kind === 'add' ? [] : paths)),
    )
    await this.#updateEntries((path) => disk.inspect(path))
    for (const path of this.#paths) disk.add(this.#entries.get(path)!)
    await this.#updateEntries(async (path, found) => {
      const entry = await disk.identify(path, found)
      if (entry.kind === 'absent') await this.#explainAbsence(entry, mustExist.has(path))
      return entry
    })
    if ([...this.#entries.values()].some(({ kind }) => kind === 'directory'))
      await this.#markEmptiedFolders()
    return {
      entry: (path) => this.#entries.get(path)!,
      missingFolderAbove: (key) => this.#missingFolders.get(key),
      lookalikesOf: (key) => this.#lookalikes.get(key) ?? [],
    }
  }

  /** Gives every path a new entry, or refuses the patch with each path for which that fails. */
  async #updateEntries(find: (path: string, known: Entry) => Promise<Entry>): Promise<void> {
    const failures = new Map<string, Facts>()
    await mapConcurrently(this.#paths, (path) =>
      find(path, this.#entries.get(path)!).then(
        (entry) => void this.#entries.set(path, entry),
        (error: unknown) => void failures.set(path, factsOf(error)),
      ),
    )
    if (failures.size === 0) return
    const problems: Facts[] = []
    for (const task of this.#tasks) {
      for (const path of pathsOf(task)) {
        const facts = failures.get(path)
        if (facts) problems.push({ ...facts, path, patchLine: task.patchLine })
        failures.delete(path)
      }
    }
    throw new PatchError(problems)
  }

  /** Notes the folder that an absent file lacks, and any neighbour whose name looks the same. */
  async #explainAbsence({ key, spelling = key }: Entry, mustExist: boolean): Promise<void> {
    // Under Node's `--permission`, the folders above the workspace cannot be looked at.
    const inspect = (folder: string): Promise<Entry> =>
      this.#disk.inspect(folder).catch(() => ({ key: folder, kind: 'directory' }))
    const search = searchMissingFolder(key)
    let step = search.next()
    while (!step.done) step = search.next(await inspect(step.value))
    this.#missingFolders.set(key, step.value).set(spelling, step.value)
    const missing = step.value?.key ?? key
    if (mustExist || hasOtherForms(nameOf(missing)))
      this.#lookalikes.set(key, await this.#disk.lookalikesOf(missing))
  }

  /** A folder that the patch empties counts as absent, so that a file can take its place. */
  async #markEmptiedFolders(): Promise<void> {
    const departing = vacatedBy(this.#tasks).map((path) => this.#entries.get(path)!)
    const vacated = new Set(departing.flatMap(({ key, kind }) => (kind === 'directory' ? [] : key)))
    if (vacated.size === 0) return
    await this.#updateEntries(async (_path, entry) => {
      const emptiedFolders =
        entry.kind === 'directory' && (await foldersEmptied(entry.key, vacated, this.#disk))
      return emptiedFolders
        ? { key: entry.spelling ?? entry.key, kind: 'absent', emptiedFolders }
        : entry
    })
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
  const found = await new Inspector(named, workspace).inspect()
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
