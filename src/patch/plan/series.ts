// Git's renames and copies read the tree as it was before their git commit, so that chains and
// swaps lose nothing.

import { normalize } from '../keys.ts'
import type { Task } from '../parse.ts'
import type { Item, Slot, Tree } from './tree.ts'

export interface TakenFile {
  slot: Slot
  item: Item
}

export function byGitCommit(tasks: Task[]): Task[][] {
  const commits: Task[][] = []
  for (const [index, task] of tasks.entries()) {
    if (task.parsed.gitCommit !== tasks[index - 1]?.parsed.gitCommit) commits.push([])
    commits.at(-1)!.push(task)
  }
  return commits
}

/**
 * The tasks that move or delete a path which an earlier rename or copy of the same git commit
 * fills. They mean the original file: in a→b, b→a, the second task is one.
 */
export function displacedAmong(
  tasks: Task[],
  keyOf: (path: string) => string = normalize,
): Set<Task> {
  const filled = new Set<string>()
  const displaced = new Set<Task>()
  for (const task of tasks) {
    const { kind, path, moveTo, copyFrom, parsed } = task
    if (
      (kind === 'delete' || moveTo !== undefined) &&
      filled.has(`${parsed.gitCommit} ${keyOf(path)}`)
    )
      displaced.add(task)
    if (parsed.isUnified && (moveTo ?? copyFrom) !== undefined)
      filled.add(`${parsed.gitCommit} ${keyOf(moveTo ?? path)}`)
  }
  return displaced
}

/**
 * Takes each renamed file out of the tree and notes each copied one, before any task of the git
 * commit runs. A diff that was written by hand may rename a file that it has just edited or made,
 * which git never does. Such a file is left for its own task.
 */
export function takeSources(
  tasks: Task[],
  tree: Tree,
): { sources: Map<Task, TakenFile>; order: Task[] } {
  const sources = new Map<Task, TakenFile>()
  if (!tasks[0]!.parsed.isUnified) return { sources, order: tasks }
  const keyOf = (path: string): string => tree.spellingOf(path)
  function fileAt(path: string, { patchLine }: Task): TakenFile | undefined {
    const slot =
      ['file', 'absent'].includes(tree.snapshot.entry(path).kind) &&
      !path.endsWith('/') &&
      tree.slot(path, patchLine)
    return slot && slot.item && slot.item.origin?.entry.kind !== 'symlink'
      ? { slot, item: slot.item }
      : undefined
  }

  for (const task of tasks) {
    const source = task.copyFrom === undefined ? undefined : fileAt(task.copyFrom, task)
    if (source) sources.set(task, { ...source, item: { ...source.item } })
  }
  const displaced = displacedAmong(tasks, keyOf)
  const edited = new Set<string>()
  const clearing = new Set<Task>()
  for (const task of tasks) {
    const { kind, path, moveTo } = task
    const source = edited.has(keyOf(path)) ? undefined : fileAt(path, task)
    if (moveTo !== undefined && source && keyOf(moveTo) !== keyOf(path)) {
      sources.set(task, source)
      source.slot.item = undefined
    } else if (kind === 'delete' && source && displaced.has(task)) clearing.add(task)
    else if (kind !== 'add') edited.add(keyOf(path))
  }
  return { sources, order: [...clearing, ...tasks.filter((task) => !clearing.has(task))] }
}
