// Operations and a snapshot of the files give a plan or a refusal. Pure and synchronous.
// These are the rules under "Files" in docs/patch-format.md.

import { areEqual, type Content } from '../../engine/index.ts'
import { folded, foldersAbove, nameOf, normalize } from '../keys.ts'
import { type Patch, type Task, vacatedBy } from '../parse.ts'
import { PatchError } from '../refusal/error.ts'
import { Declined, type Facts } from '../refusal/problem.ts'
import { Updater, holdsText } from './updater.ts'
import type { Change, Revision } from './revision.ts'
import { commitsOf, type Departed, takeSources } from './series.ts'
import type { Snapshot } from './snapshot.ts'
import { isExecutable, type Item, type Slot, Tree } from './tree.ts'

export interface Plan {
  revisions: Revision[]
  tree: Tree
}

class Planner {
  readonly deletions: [Change, Slot][] = []
  readonly problems: Facts[]
  readonly tree: Tree
  readonly #updater: Updater
  readonly #vacatedLinks = new Set<string>()

  constructor(patch: Patch, snapshot: Snapshot, takesFirstMatch: boolean) {
    this.tree = new Tree(snapshot, vacatedBy(patch.tasks))
    this.problems = [...patch.problems]
    this.#updater = new Updater(patch.engine, this.tree, this.problems, takesFirstMatch)
  }

  /** `source` is the file that a rename or a copy starts from, if that was taken when its commit began. */
  run(task: Task, source: Departed | undefined): Revision | undefined {
    try {
      if (source && task.kind === 'update') return this.#update(task, source.slot, source.item, true)
      const slot = this.#slot(task.path, task)
      if (task.kind === 'add' || (task.needsEmptyFile && !slot.item)) return this.#add(task, source?.item)
      const item = itemIn(slot, task.path)
      return task.kind === 'delete' ? this.#delete(task, slot, item) : this.#update(task, slot, item, false)
    } catch (error) {
      if (!(error instanceof Declined)) throw error
      this.problems.push({ path: task.path, patchLine: task.patchLine, ...error.facts })
      return undefined
    }
  }

  #slot(path: string, { patchLine }: Task): Slot {
    // The snapshot followed such a link, so its keys would lead into the folder that the link used to name.
    if (this.#vacatedLinks.size > 0 && foldersAbove(path).some((folder) => this.#vacatedLinks.has(normalize(folder))))
      throw new Declined({ code: 'through-changed-link', path })
    return this.tree.slot(path, patchLine)
  }

  #vacate(slot: Slot, path: string): void {
    if (slot.item?.origin?.entry.kind === 'symlink') this.#vacatedLinks.add(normalize(path))
    slot.item = undefined
  }

  /** Whether a file with other content is lost. As with a failed hunk, planning goes on as if that were allowed. */
  #overwrites({ patchLine }: Task, slot: Slot, content: Content | undefined, path: string): boolean {
    const { snapshot } = this.tree
    if (!slot.item || areEqual(this.tree.knownContent(slot.item), content)) return false
    // What this very patch wrote is never discarded in silence.
    const isUntouched = slot.item.origin === slot && slot.item.content === undefined
    if (isUntouched && snapshot.mayOverwrite(slot.entry)) return true
    const isNamesake = this.tree.spellingOf(path) !== slot.entry.key && folded(nameOf(path)) === folded(nameOf(slot.entry.key))
    this.problems.push({
      code: 'already-exists',
      path,
      patchLine,
      ...(isUntouched && { detail: snapshot.overwriteHint }),
      ...(isNamesake && { quote: nameOf(slot.entry.key) }),
    })
    return true
  }

  /** True if that is a change, or may be one. */
  #setMode({ mode, oldMode }: Task, item: Item): boolean {
    if (mode === undefined) return false
    const was = isExecutableNow(item)
    if (item.origin && oldMode) item.origin.statedExecutable ??= oldMode === '100755'
    item.isExecutable = mode === '100755'
    return was !== item.isExecutable
  }

  #add(task: Task, taken: Item | undefined): Revision {
    const { path, copyFrom, parsed } = task
    const slot = this.tree.followed(this.tree.arrival(path, task.patchLine))
    const before = slot.item && this.tree.knownContent(slot.item)
    const source =
      copyFrom === undefined ? undefined : (taken ?? itemIn(this.tree.followed(this.#slot(copyFrom, task)), copyFrom))
    const start = source ? this.tree.content(source) : (before?.slice(0, 0) ?? this.tree.snapshot.empty)
    const { content, hunks } = source && parsed.hunkCount === 0 ? { content: start, hunks: [] } : this.#updater.apply(task, start)
    const overwrites = this.#overwrites(task, slot, content, path)
    const isSame = areEqual(before, content)
    if (!isSame) slot.item = { content, privateAs: source?.privateAs ?? source?.origin?.entry.mode }
    const item = slot.item!
    const inherits = source && isExecutableNow(source)
    const mode = task.mode ?? (inherits === undefined ? undefined : inherits ? '100755' : '100644')
    // Every new file of git's has a mode, and the usual one is no reason to change a file that is there.
    const changesMode =
      (mode === '100755' || !slot.entry.version || isExecutable(slot.entry)) && this.#setMode({ ...task, mode }, item)
    const change: Change = {
      kind: 'add',
      path,
      isUnchanged: isSame && !changesMode,
      hunks: source ? hunks : [],
      ...(source && { copyFrom }),
      ...(mode === '100755' && { mode }),
      ...(overwrites && { overwrites }),
      ...(parsed.firstBareLine && { firstBareLine: parsed.firstBareLine }),
    }
    return { change, item, before, after: content }
  }

  #delete(task: Task, slot: Slot, item: Item): Revision {
    if (task.listsContent) {
      if (item.origin?.entry.kind === 'symlink') throw new Declined({ code: 'not-a-file', detail: 'a symlink' })
      if (!this.#updater.listsAll(task, this.tree.content(item))) throw new Declined({ code: 'content-differs' })
    }
    if (item.origin && task.oldMode) item.origin.statedExecutable ??= task.oldMode === '100755'
    this.#vacate(slot, task.path)
    slot.deletedAs = this.tree.spellingOf(task.path)
    const change: Change = { kind: 'delete', path: task.path, isUnchanged: false, hunks: [] }
    this.deletions.push([change, slot])
    return { change, before: this.tree.knownContent(item) }
  }

  #update(task: Task, slot: Slot, item: Item, hasLeft: boolean): Revision {
    const { path, moveTo, mode, parsed } = task
    const change: Change = { kind: 'update', path, isUnchanged: true, hunks: [] }
    let revision: Revision = { change }
    const file = (): Item => (hasLeft ? item : this.tree.followed(slot).item!)
    if (parsed.hunkCount > 0) {
      if (task.needsEmptyFile && holdsText(this.tree.content(file()))) throw new Declined({ code: 'not-empty' })
      revision = this.#updater.update(task, file(), change)
    }
    if (mode !== undefined) {
      if (this.#setMode(task, file())) change.isUnchanged = false
      change.mode = mode
    }
    const destination = moveTo !== undefined && this.#slot(moveTo, task) && this.tree.arrival(moveTo, task.patchLine, slot)
    if (destination && (hasLeft || !this.tree.areOneFile(slot, destination))) {
      if (this.#overwrites(task, destination, this.tree.knownContent(item), moveTo)) {
        change.overwrites = true
        revision.lost = this.tree.knownContent(destination.item!)
      }
      if (!hasLeft) this.#vacate(slot, path)
      destination.item = item
      Object.assign(change, { kind: 'move', moveTo, isUnchanged: false })
    }
    return { ...revision, item }
  }
}

function isExecutableNow(item: Item): boolean | undefined {
  return item.isExecutable ?? (item.origin && isExecutable(item.origin.entry))
}

function itemIn({ item, entry }: Slot, path: string): Item {
  if (item) return item
  throw new Declined({
    code: 'missing-file',
    path,
    ...(entry.kind !== 'absent' && { detail: 'this patch moves or deletes it earlier' }),
  })
}

/** The tasks have their paths chosen. */
export function planPatch(patch: Patch, snapshot: Snapshot, takesFirstMatch: boolean): Plan {
  const planner = new Planner(patch, snapshot, takesFirstMatch)
  const { tree, problems } = planner
  const revisions = new Map<Task, Revision | undefined>()
  for (const tasks of commitsOf(patch.tasks)) {
    const { sources, order } = takeSources(tasks, tree)
    for (const task of order) revisions.set(task, planner.run(task, sources.get(task)))
  }
  for (const [{ path, patchLine }, detail] of tree.blocked()) problems.push({ code: 'not-a-folder', path, patchLine, detail })
  for (const [{ path, patchLine }, { entry }] of tree.clashes())
    problems.push({ code: 'already-exists', path, patchLine, quote: nameOf(entry.key) })
  if (problems.length > 0) throw new PatchError(problems)
  for (const [change, slot] of planner.deletions) if (slot.item) change.isReplaced = true
  return { revisions: patch.tasks.map((task) => revisions.get(task)!), tree }
}
