// Takes the snapshot for a patch: inspects its paths, checks that they may be changed, and only then reads them.

import { Bytes, type Content } from '../../engine/index.ts'
import { type Patch, pathsOf, type Task } from '../parse.ts'
import { withPathsChosen } from './paths.ts'
import { PatchError } from '../report/error.ts'
import { fileTooLarge, MIB, pastLimit } from '../limits.ts'
import { type Facts, factsOf } from '../report/problem.ts'
import { type Entry, searchGap, type Snapshot } from './snapshot.ts'
import { mapConcurrently, type Workspace } from '../commit/workspace.ts'

/** Where reading costs memory, a file that is only moved or deleted is read up to this size, to show what went. */
const MAX_OPTIONAL_BYTES = MIB
const MAX_OPTIONAL_TOTAL_BYTES = 64 * MAX_OPTIONAL_BYTES

export type Effect = 'add' | 'overwrite' | 'change' | 'copy' | 'move' | 'delete'

/** One path of one operation. */
export interface Use {
  effect: Effect
  path: string
  patchLine: number
  entry: Entry
  unlinks: boolean
  needsText: boolean
}

async function inspectAll(tasks: Task[], workspace: Workspace): Promise<Pick<Snapshot, 'entry' | 'gapAbove'>> {
  const asked = new Map<string, Promise<Entry>>()
  const inspect = (path: string): Promise<Entry> => asked.get(path) ?? asked.set(path, workspace.inspect(path)).get(path)!
  const entries = new Map<string, Entry>()
  const gaps = new Map<string, Entry | undefined>()
  const problems = new Map<string, Facts>()
  async function learn(path: string): Promise<void> {
    const entry = await inspect(path)
    entries.set(path, entry)
    if (entry.kind !== 'absent') return
    const search = searchGap(entry.key)
    let step = search.next()
    while (!step.done) step = search.next(await inspect(step.value))
    gaps.set(entry.key, step.value)
  }
  await mapConcurrently(tasks, async (task) => {
    const { patchLine } = task
    for (const path of pathsOf(task))
      await learn(path).catch(
        (error: unknown) => problems.has(path) || problems.set(path, { ...factsOf(error), path, patchLine }),
      )
  })
  if (problems.size > 0) throw new PatchError([...problems.values()])
  return { entry: (path) => entries.get(path)!, gapAbove: (key) => gaps.get(key) }
}

function usesOf(task: Task, entryOf: (path: string) => Entry): Use[] {
  const { kind, path, moveTo, copyFrom, patchLine } = task
  const entry = entryOf(path)
  const arrival = ({ kind: found }: Entry): Effect => (found === 'absent' ? 'add' : 'overwrite')
  const effect = kind === 'add' ? arrival(entry) : 'change'
  const written: Use = { effect, path, patchLine, entry: entry.target ?? entry, unlinks: false, needsText: true }
  if (kind === 'delete') return [{ effect: kind, path, patchLine, entry, unlinks: true, needsText: task.listsContent }]
  if (copyFrom !== undefined) {
    const source = entryOf(copyFrom)
    // It is only read, but would be a way to read what may not be changed.
    return [{ ...written, effect: 'copy', path: copyFrom, entry: source.target ?? source }, written]
  }
  if (moveTo === undefined) return [written]
  const destination = entryOf(moveTo)
  // A move may replace a file that has the same text.
  const needsText = destination.kind !== 'absent'
  return [
    ...(task.parsed.hunkCount > 0 || task.mode ? [written] : []),
    { effect: 'move', path, patchLine, entry, unlinks: true, needsText },
    { effect: arrival(destination), path: moveTo, patchLine, entry: destination, unlinks: true, needsText },
  ]
}

async function readAll(uses: Use[], workspace: Workspace): Promise<Map<string, Content | Facts>> {
  const files = new Map<string, { entry: Entry; isNeeded: boolean }>()
  const seen = new Set<string>()
  let isAnyPathReused = false
  for (const { entry, needsText } of uses) {
    // A later operation may edit what an earlier one moved to a path that was free.
    isAnyPathReused ||= entry.kind === 'absent' && seen.has(entry.key)
    if (entry.kind === 'file') files.set(entry.key, { entry, isNeeded: needsText || seen.has(entry.key) })
    seen.add(entry.key)
  }
  const contents = new Map<string, Content | Facts>()
  const wanted: Entry[] = []
  const { capacity } = workspace
  let [needed, optional] = [0, 0]
  for (const { entry, isNeeded } of files.values()) {
    const size = entry.size ?? 0
    if (size > capacity.file) contents.set(entry.key, fileTooLarge(capacity))
    else if (isNeeded || isAnyPathReused || capacity.total === Infinity) {
      needed += size
      wanted.push(entry)
    } else if (size <= MAX_OPTIONAL_BYTES && (optional += size) <= MAX_OPTIONAL_TOTAL_BYTES) wanted.push(entry)
  }
  if (needed > capacity.total) throw pastLimit('total')
  await mapConcurrently(wanted, async (entry) => contents.set(entry.key, await workspace.read(entry).catch(factsOf)))
  return contents
}

/** A copy takes its source's mode, which not every workspace gives with the entry. */
async function learnModes(uses: Use[], workspace: Workspace): Promise<void> {
  const sources = uses.flatMap(({ effect, entry }) =>
    effect === 'copy' && entry.kind === 'file' && entry.mode === undefined ? entry : [],
  )
  const modes = await workspace.modesOf(sources.map(({ key }) => key))
  for (const [index, entry] of sources.entries()) entry.mode = modes[index]
}

export interface Survey extends Pick<Snapshot, 'entry' | 'gapAbove'> {
  /** With their paths chosen. */
  tasks: Task[]
  uses: Use[]
  /** The uses that the workspace does not allow, and why. */
  objections: Map<Use, Facts>
}

/** Reads no file. */
export async function survey(named: Task[], workspace: Workspace): Promise<Survey> {
  const { entry, gapAbove } = await inspectAll(named, workspace)
  const tasks = withPathsChosen(named, (path) => entry(path).kind !== 'absent')
  const uses = tasks.flatMap((task) => usesOf(task, entry))
  const answers = await mapConcurrently(uses, (use) => workspace.objection(use.entry.key, use.unlinks))
  return {
    entry,
    gapAbove,
    tasks,
    uses,
    objections: new Map(uses.flatMap((use, index) => (answers[index] ? [[use, answers[index]]] : []))),
  }
}

export async function loadSnapshot(
  { problems }: Patch,
  { entry, gapAbove, uses, objections }: Survey,
  workspace: Workspace,
): Promise<Snapshot> {
  const byPath = new Map(
    [...objections].toReversed().map(([{ path, patchLine }, facts]) => [path, { ...facts, path, patchLine }]),
  )
  // A wider sandbox would not help a patch that cannot be read.
  if (byPath.size > 0) throw new PatchError(problems.length > 0 ? problems : [...byPath.values()].toReversed())
  const contents = await readAll(uses, workspace)
  await learnModes(uses, workspace)
  return {
    entry,
    gapAbove,
    content: (key) => contents.get(key),
    empty: Bytes.joined([]),
    mayOverwrite: (one) => workspace.mayOverwrite(one),
    overwriteHint: workspace.overwriteHint,
  }
}
