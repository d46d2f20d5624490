// Operations and a snapshot of the files give a plan or a refusal. Pure and synchronous.
// These are the rules under "Files" in docs/rules.md.

import { areEqual, type Content, type Outcome } from '../../engine/index.ts'
import { folded, foldersAbove, nameOf, normalize } from '../keys.ts'
import { type GitMode, type Patch, pathsOf, type Task, vacatedBy } from '../parse.ts'
import { Declined } from '../refusal/problem.ts'
import { Updater, holdsText } from './updater.ts'
import type { Change, OldFile, Revision } from './revision.ts'
import { Problems } from './problems.ts'
import { rewritten } from './rewrite.ts'
import { byGitCommit, type TakenFile, takeSources } from './series.ts'
import type { Snapshot } from './snapshot.ts'
import { isExecutable, type Item, type Slot, Tree } from './tree.ts'

export interface Plan {
  revisions: Revision[]
  tree: Tree
}

const OTHER_UNICODE_FORM =
  'its folder has that name with the accents stored in another Unicode form. To mean that one, copy it from a listing'

class Planner implements Plan {
  revisions: Revision[] = []
  readonly deletions: [Change, Slot][] = []
  readonly problems: Problems
  readonly tree: Tree
  readonly #updater: Updater
  readonly #lastDeletions = new Map<Slot, Revision>()
  readonly #vacatedLinks = new Set<string>()
  /**
   * The paths of operations that failed. What stands there is not what later operations were
   * written for, so their problems are not reported.
   */
  readonly #inDoubt = new Set<string>()

  constructor(patch: Patch, snapshot: Snapshot, takesFirstMatch: boolean) {
    this.tree = new Tree(snapshot, vacatedBy(patch.tasks))
    this.problems = new Problems(patch.problems)
    this.#updater = new Updater(patch, this.tree, this.problems, takesFirstMatch)
  }

  /**
   * Plans one task, or notes its problem. `source` is the file that a rename or a copy starts from,
   * if `takeSources` took that beforehand.
   */
  run(task: Task, source: TakenFile | undefined): Revision | undefined {
    const spellings = (): string[] => pathsOf(task).map((path) => this.tree.spellingOf(path))
    const problemsBefore = this.problems.count
    try {
      const revision = this.#revise(task, source)
      this.problems.someFit ||= this.problems.count === problemsBefore
      return revision
    } catch (error) {
      if (!(error instanceof Declined)) throw error
      const isConsequence = spellings().some((spelling) => this.#inDoubt.has(spelling))
      this.problems.add(
        { path: task.path, patchLine: task.patchLine, ...error.facts },
        isConsequence,
      )
      for (const spelling of spellings()) this.#inDoubt.add(spelling)
      return undefined
    }
  }

  #revise(task: Task, source: TakenFile | undefined): Revision {
    if (source && task.kind === 'update') return this.#update(task, source.slot, source.item, true)
    const slot = this.#slot(task.path, task)
    if (task.kind === 'add' || (task.needsEmptyFile && !slot.item))
      return this.#add(task, source?.item)
    const item = this.#itemIn(slot, task.path)
    return task.kind === 'delete'
      ? this.#delete(task, slot, item)
      : this.#update(task, slot, item, false)
  }

  #itemIn({ item, entry: { key, kind } }: Slot, path: string): Item {
    if (item) return item
    if (kind !== 'absent')
      throw new Declined({
        code: 'missing-file',
        path,
        detail: 'this patch moves or deletes it earlier',
      })
    const [other] = this.tree.snapshot.lookalikesOf(key)
    if (other === undefined) throw new Declined({ code: 'missing-file', path })
    const detail = key.normalize().startsWith(other.normalize())
      ? 'whose accents are stored in another Unicode form'
      : 'in another letter case'
    throw new Declined({ code: 'missing-file', path, quote: nameOf(other), detail })
  }

  /**
   * Declines if the file has changed since the patch's author saw it. Call it before lines are
   * discarded that the patch does not quote.
   */
  #expectUnchanged({ origin }: Item, path: string): void {
    if (origin?.entry.kind === 'file' && this.tree.snapshot.isStale(origin.entry))
      throw new Declined({ code: 'changed-since-read', path })
  }

  #slot(path: string, { patchLine }: Task): Slot {
    this.#expectNoVacatedLink(path)
    return this.tree.slot(path, patchLine)
  }

  /**
   * The snapshot followed each link as it was before the patch. So a path through a link that has
   * since gone would lead into the link's old target.
   */
  #expectNoVacatedLink(path: string): void {
    if (this.#vacatedLinks.size === 0) return
    if (foldersAbove(path).some((folder) => this.#vacatedLinks.has(normalize(folder))))
      throw new Declined({ code: 'through-changed-link', path })
  }

  #vacate(slot: Slot, path: string): void {
    if (slot.item?.origin?.entry.kind === 'symlink') this.#vacatedLinks.add(normalize(path))
    slot.item = undefined
  }

  /**
   * Whether a file with other content is lost at `slot`. If that is not allowed a problem is noted,
   * but as with a failed hunk, planning goes on.
   */
  #overwrites(
    { patchLine }: Task,
    slot: Slot,
    content: Content | undefined,
    path: string,
  ): boolean {
    const { snapshot } = this.tree
    if (!slot.item || areEqual(this.tree.knownContent(slot.item), content)) return false
    this.#expectUnchanged(slot.item, path)
    // What this very patch wrote is never discarded in silence.
    const isUntouched = slot.item.origin === slot && slot.item.content === undefined
    if (isUntouched && snapshot.mayOverwrite(slot.entry)) return true
    const isNamesake =
      this.tree.spellingOf(path) !== slot.entry.key &&
      folded(nameOf(path)) === folded(nameOf(slot.entry.key))
    this.problems.add(
      {
        code: 'already-exists',
        path,
        patchLine,
        ...(isUntouched && { detail: snapshot.overwriteHint }),
        ...(isNamesake && { quote: nameOf(slot.entry.key) }),
      },
      this.#inDoubt.has(this.tree.spellingOf(path)),
    )
    return true
  }

  /**
   * Gives the file the task's mode, if it has one. True if the file had another, or if its mode is
   * not known.
   */
  #setMode({ mode, oldMode }: Task, item: Item): boolean {
    if (mode === undefined) return false
    const was = isExecutableNow(item)
    if (item.origin && oldMode) item.origin.statedExecutable ??= oldMode === '100755'
    item.isExecutable = mode === '100755'
    return was !== item.isExecutable
  }

  /**
   * Adds a new file or a copy, or rewrites the file that stands or stood there. `taken` is a copy's
   * source, if `takeSources` took that beforehand.
   */
  #add(task: Task, taken: Item | undefined): Revision {
    const { path, copyFrom, parsed } = task
    const slot = this.tree.followed(this.tree.arrival(path, task.patchLine))
    const oldFile = this.#oldFileOf(slot.item)
    const source = taken ?? this.#sourceOfCopy(task)
    const { content: written, hunks } = source
      ? this.#copied(task, source)
      : this.#newText(task, oldFile)
    const { content, rewrite } = this.#fittedToOldFile(task, slot, written)
    const overwrites = this.#overwrites(task, slot, content, path)
    const isSame = areEqual(oldFile.before, content)
    if (!isSame) slot.item = { content, privateAs: source?.privateAs ?? source?.origin?.entry.mode }
    const mode = task.mode ?? gitModeOf(source)
    const changesMode = this.#setModeOfAdded({ ...task, mode }, slot)
    const change: Change = {
      kind: 'add',
      path,
      isUnchanged: isSame && !changesMode,
      hunks,
      ...(source && { copyFrom }),
      ...(mode === '100755' && { mode }),
      ...(overwrites && { overwrites }),
      ...(rewrite && { rewrite }),
      ...(parsed.firstBareLine && { firstBareLine: parsed.firstBareLine }),
    }
    this.#updater.notePastes(task, change)
    return {
      change,
      item: slot.item,
      ...oldFile,
      after: content,
      replaces: this.#takeDeletion(slot),
    }
  }

  #sourceOfCopy(task: Task): Item | undefined {
    const { copyFrom } = task
    return copyFrom === undefined
      ? undefined
      : this.#itemIn(this.tree.followed(this.#slot(copyFrom, task)), copyFrom)
  }

  /** The source's text, with the copy's hunks applied. */
  #copied(task: Task, source: Item): Pick<Outcome, 'content' | 'hunks'> {
    const content = this.tree.content(source)
    return task.parsed.hunkCount === 0 ? { content, hunks: [] } : this.#updater.apply(task, content)
  }

  /** An Add's text, as a string or as bytes to suit the file that it replaces. */
  #newText(task: Task, { before }: OldFile): Pick<Outcome, 'content' | 'hunks'> {
    const empty = before?.slice(0, 0) ?? this.tree.snapshot.empty
    return { content: this.#updater.apply(task, empty).content, hunks: [] }
  }

  /**
   * An Add in Codex's format takes the line endings and the BOM of a file that it replaces. A diff
   * states its own.
   */
  #fittedToOldFile(
    { parsed }: Task,
    slot: Slot,
    written: Content,
  ): { content: Content } & Pick<Change, 'rewrite'> {
    const old = parsed.isUnified ? undefined : (slot.item ?? slot.deleted?.item)
    if (old?.origin?.entry.kind === 'symlink') throw new Declined({ code: 'rewrites-link' })
    const oldContent = old && this.tree.knownContent(old)
    if (oldContent === undefined) return { content: written }
    const { content, ...rewrite } = rewritten(oldContent, written)
    return { content, rewrite }
  }

  /**
   * Git gives every new file a mode, and the usual 100644 is no reason to change a file that is
   * already there.
   */
  #setModeOfAdded(task: Task, { entry, item }: Slot): boolean {
    const matters = task.mode === '100755' || !entry.version || isExecutable(entry) === true
    return matters && this.#setMode(task, item!)
  }

  #delete(task: Task, slot: Slot, item: Item): Revision {
    if (task.listsContent) {
      if (item.origin?.entry.kind === 'symlink')
        throw new Declined({ code: 'not-a-file', detail: 'a symlink' })
      if (!this.#updater.listsAll(task, this.tree.content(item)))
        throw new Declined({ code: 'content-differs' })
    } else this.#expectUnchanged(item, task.path)
    if (item.origin && task.oldMode) item.origin.statedExecutable ??= task.oldMode === '100755'
    this.#vacate(slot, task.path)
    slot.prunesFolders = task.prunesFolders
    slot.deleted = { item, spelling: this.tree.spellingOf(task.path) }
    const change: Change = { kind: 'delete', path: task.path, isUnchanged: false, hunks: [] }
    this.deletions.push([change, slot])
    const revision = { change, ...this.#oldFileOf(item), isListed: task.listsContent }
    if (item.origin?.entry.kind !== 'symlink') this.#lastDeletions.set(slot, revision)
    return revision
  }

  #oldFileOf(item: Item | undefined): OldFile {
    const before = item && this.tree.knownContent(item)
    const entry = item?.origin?.entry
    const isOnDisk = entry?.kind === 'file' && item!.content === undefined
    return {
      before,
      size: isOnDisk ? (entry.size ?? before?.length) : before?.length,
      unread: isOnDisk && before === undefined ? entry : undefined,
    }
  }

  /** Gives the delete that last emptied this slot, once, for the file that now takes its place. */
  #takeDeletion(slot: Slot): Revision | undefined {
    const deletion = this.#lastDeletions.get(slot)
    this.#lastDeletions.delete(slot)
    return deletion
  }

  /** `hasLeft` says that `takeSources` has already taken the file out of its slot. */
  #update(task: Task, slot: Slot, item: Item, hasLeft: boolean): Revision {
    const { path, moveTo, mode, parsed } = task
    const change: Change = { kind: 'update', path, isUnchanged: true, hunks: [] }
    let revision: Revision = { change }
    const file = (): Item => (hasLeft ? item : this.tree.followed(slot).item!)
    if (parsed.hunkCount > 0) {
      if (task.needsEmptyFile && holdsText(this.tree.content(file())))
        throw new Declined({ code: 'not-empty' })
      if (parsed.hasRange) this.#expectUnchanged(file(), path)
      revision = this.#updater.update(task, file(), change)
    }
    if (mode !== undefined) {
      if (this.#setMode(task, file())) change.isUnchanged = false
      change.mode = mode
    }
    if (moveTo !== undefined) this.#move(task, { slot, item }, revision, hasLeft)
    return { ...revision, item }
  }

  /**
   * Moves a file to the task's `moveTo`, unless it is there already, and notes that in `revision`.
   */
  #move(task: Task, { slot, item }: TakenFile, revision: Revision, hasLeft: boolean): void {
    const moveTo = task.moveTo!
    this.#expectNoVacatedLink(moveTo)
    const destination = this.tree.arrival(moveTo, task.patchLine, slot)
    if (!hasLeft && this.tree.areOneFile(slot, destination)) return
    if (this.#overwrites(task, destination, this.tree.knownContent(item), moveTo)) {
      revision.change.overwrites = true
      revision.lost = this.#oldFileOf(destination.item)
    }
    if (!hasLeft) this.#vacate(slot, task.path)
    slot.prunesFolders = task.prunesFolders
    destination.item = item
    this.#takeDeletion(destination)
    Object.assign(revision.change, { kind: 'move', moveTo, isUnchanged: false })
  }
}

function isExecutableNow(item: Item): boolean | undefined {
  return item.isExecutable ?? (item.origin && isExecutable(item.origin.entry))
}

function gitModeOf(item: Item | undefined): GitMode | undefined {
  const executable = item && isExecutableNow(item)
  if (executable === undefined) return undefined
  return executable ? '100755' : '100644'
}

const mayCreateFile = ({ kind, moveTo, needsEmptyFile }: Task): boolean =>
  kind === 'add' || moveTo !== undefined || needsEmptyFile

/** Checks the names of added and moved files, whose problems show only in the finished tree. */
function checkNewNames(tree: Tree, problems: Problems): void {
  for (const [{ path, patchLine }, detail] of tree.blocked())
    problems.add({ code: 'not-a-folder', path, patchLine, detail })
  for (const [{ path, patchLine }, { entry }] of tree.clashes())
    problems.add({ code: 'already-exists', path, patchLine, quote: nameOf(entry.key) })
  for (const { path, patchLine } of tree.lookalikes())
    problems.add({ code: 'bad-name', path, patchLine, quote: path, detail: OTHER_UNICODE_FORM })
}

/** The tasks must have their paths chosen, by `withPathsChosen`. */
export function planPatch(patch: Patch, snapshot: Snapshot, takesFirstMatch: boolean): Plan {
  const planner = new Planner(patch, snapshot, takesFirstMatch)
  const { tree, problems } = planner
  const revisions = new Map<Task, Revision | undefined>()
  for (const tasks of byGitCommit(patch.tasks)) {
    const { sources, order } = takeSources(tasks, tree)
    for (const task of order) revisions.set(task, planner.run(task, sources.get(task)))
  }
  if (patch.tasks.some(mayCreateFile)) checkNewNames(tree, problems)
  problems.throwAny()
  for (const [change, slot] of planner.deletions) if (slot.item) change.isReplaced = true
  planner.revisions = patch.tasks.map((task) => revisions.get(task)!)
  return planner
}
