// Operations and a snapshot of the files give a plan or a refusal. Pure and synchronous.
// These are the rules under "Files" in docs/patch-format.md.

import {
  areEqual,
  Bytes,
  type Content,
  type Edit,
  type Outcome,
  type ParsedOperation,
  type ParsedPatch,
  type PlacedHunk,
  textOf,
} from '../../engine/index.ts'
import { PatchError } from '../report/error.ts'
import { MAX_REREAD_UNITS, pastLimit } from '../limits.ts'
import { Declined, type Facts } from '../report/problem.ts'
import { folderOf, normalize } from '../keys.ts'
import { Numbering } from './numbering.ts'
import { pathChooser, type Snapshot } from './snapshot.ts'
import { type Item, type Slot, Tree } from './tree.ts'

/** What one operation did. */
export interface Change {
  kind: 'add' | 'update' | 'move' | 'delete'
  path: string
  moveTo?: string
  /** The file already was as the operation would leave it, and is not written. */
  isUnchanged: boolean
  /** For a delete: a later operation puts another file at the path. */
  isReplaced?: true
  /** For an add: its lines from this patch line on had no `+`, and were taken as they stand. */
  firstBareLine?: number
  hunks: PlacedHunk[]
}

/** A change with what it takes to show it. A file that was not read has no contents. */
export interface Revision {
  change: Change
  before?: Content
  after?: Content
  /** Of a new file, whose text is no edit's. */
  addedLines?: number
  edits?(): Edit[]
}

export interface Plan {
  revisions: Revision[]
  tree: Tree
}

/** The texts between a file's Updates are kept only to be shown, so only up to this much. */
const MAX_SHOWN_REREAD_UNITS = 32_000_000
/** A file that is updated again is first put in one piece, unless it is so large that this can happen only a few times. */
const MAX_GATHERED_BYTES = 4_000_000

class Planner {
  readonly revisions: Revision[] = []
  readonly deletions: [Change, Slot][] = []
  readonly problems: Facts[]
  readonly tree: Tree
  readonly #patch: ParsedPatch
  readonly #takesFirstMatch: boolean
  readonly #vacatedLinks = new Set<string>()
  /** For each file that was updated, the numbering of its present text. It is worked out only for a further Update. */
  readonly #updated = new Map<Item, () => Numbering>()
  #rereadUnits = 0

  constructor(patch: ParsedPatch, snapshot: Snapshot, takesFirstMatch: boolean) {
    this.#patch = patch
    this.#takesFirstMatch = takesFirstMatch
    this.tree = new Tree(snapshot)
    this.problems = [...patch.findings]
  }

  run(operation: ParsedOperation, path: string): void {
    try {
      const slot = this.#slot(path, operation)
      if (operation.kind === 'add' || (operation.mayCreate && !slot.item)) this.#add(operation, path, slot)
      else if (!slot.item)
        throw new Declined({
          code: 'missing-file',
          ...(slot.entry.kind !== 'absent' && { detail: 'this patch moves or deletes it earlier' }),
        })
      else if (operation.kind === 'delete') this.#delete(operation, path, slot, slot.item)
      else this.#update(operation, path, slot, slot.item)
    } catch (error) {
      if (!(error instanceof Declined)) throw error
      this.problems.push({ path, patchLine: operation.patchLine, ...error.facts })
    }
  }

  #slot(path: string, operation: ParsedOperation): Slot {
    // The snapshot followed such a link, so its keys would lead into the folder that the link used to name.
    for (let folder = folderOf(path); folder && this.#vacatedLinks.size > 0; folder = folderOf(folder)) {
      if (this.#vacatedLinks.has(normalize(folder))) throw new Declined({ code: 'through-changed-link', path })
    }
    return this.tree.slot(path, operation.patchLine)
  }

  #vacate(slot: Slot, path: string): void {
    if (slot.item?.origin?.entry.kind === 'symlink') this.#vacatedLinks.add(normalize(path))
    slot.item = undefined
  }

  /** Failed hunks are noted and the rest applied, so that later operations are checked against what was meant. */
  #apply(operation: ParsedOperation, path: string, file: Content, numbering?: Numbering): Outcome {
    // Half a surrogate pair has no UTF-8 form, and would be written as another character.
    if (typeof file !== 'string' && !this.#patch.isUtf8) throw new PatchError([{ code: 'patch-not-utf8' }])
    const pickedLine = numbering?.current.bind(numbering)
    const outcome = this.#patch.apply(operation, file, { takesFirstMatch: this.#takesFirstMatch, pickedLine })
    for (const finding of outcome.findings)
      this.problems.push({
        path,
        patchLine: operation.patchLine,
        ...(file.length === 0 && { detail: 'the file is empty' }),
        ...(numbering?.renumber(finding) ?? finding),
      })
    if (numbering) for (const hunk of outcome.hunks) hunk.line = numbering.original(hunk.line).line
    return outcome
  }

  /** As with a failed hunk, planning goes on as if it were allowed. */
  #checkOverwrite({ patchLine }: ParsedOperation, slot: Slot, content: Content | undefined, path: string): void {
    const { snapshot } = this.tree
    if (!slot.item || areEqual(this.tree.knownContent(slot.item), content)) return
    const { origin, content: written } = slot.item
    // What this very patch wrote is never discarded in silence.
    const isUntouched = origin === slot && written === undefined
    if (isUntouched && snapshot.mayOverwrite(slot.entry)) return
    this.problems.push({
      code: 'already-exists',
      path,
      patchLine,
      ...(isUntouched && snapshot.overwriteHint && { detail: snapshot.overwriteHint }),
    })
  }

  #add(operation: ParsedOperation, path: string, named: Slot): void {
    const slot = this.tree.followed(named)
    const before = slot.item && this.tree.knownContent(slot.item)
    const { content, edits } = this.#apply(operation, path, before?.slice(0, 0) ?? this.tree.snapshot.empty)
    this.#checkOverwrite(operation, slot, content, path)
    const isUnchanged = areEqual(before, content)
    if (!isUnchanged) slot.item = { content }
    const { firstBareLine } = operation
    this.revisions.push({
      change: { kind: 'add', path, isUnchanged, hunks: [], ...(firstBareLine && { firstBareLine }) },
      before,
      after: content,
      addedLines: operation.body?.lines ?? edits().reduce((sum, { added }) => sum + added, 0),
    })
  }

  #delete(operation: ParsedOperation, path: string, slot: Slot, item: Item): void {
    if (operation.listsContent) {
      if (item.origin?.entry.kind === 'symlink') throw new Declined({ code: 'not-a-file', detail: 'a symlink' })
      const { content, findings } = this.#apply(operation, path, this.tree.content(item))
      if (findings.length === 0 && !['', '\ufeff'].includes(textOf(content.slice(0, 4))))
        throw new Declined({ code: 'content-differs' })
    }
    this.#vacate(slot, path)
    const change: Change = { kind: 'delete', path, isUnchanged: false, hunks: [] }
    this.deletions.push([change, slot])
    this.revisions.push({ change, before: this.tree.knownContent(item) })
  }

  #update(operation: ParsedOperation, path: string, slot: Slot, item: Item): void {
    const revision: Revision = { change: { kind: 'update', path, isUnchanged: true, hunks: [] } }
    if (operation.hunkCount > 0) {
      const file = this.tree.followed(slot).item!
      const numbering = this.#updated.get(file)?.()
      const present = this.tree.content(file)
      const isGathered = numbering && typeof present !== 'string' && present.length <= MAX_GATHERED_BYTES
      const before = isGathered ? Bytes.of(present.toArray()) : present
      if (numbering) this.#rereadUnits += before.length
      if (this.#rereadUnits > MAX_REREAD_UNITS) throw pastLimit('rereading', operation.patchLine)
      const { content: after, hunks, edits } = this.#apply(operation, path, before, numbering)
      this.#updated.set(file, () => (numbering ?? new Numbering()).after(edits()))
      const isUnchanged = areEqual(after, before)
      if (!isUnchanged) file.content = after
      Object.assign(revision, { edits }, this.#rereadUnits <= MAX_SHOWN_REREAD_UNITS && { before, after })
      Object.assign(revision.change, { isUnchanged, hunks })
    }
    const { moveTo } = operation
    const destination = moveTo !== undefined && this.#slot(moveTo, operation)
    if (destination && !this.tree.areOneFile(slot, destination)) {
      this.#checkOverwrite(operation, destination, this.tree.knownContent(item), moveTo)
      this.#vacate(slot, path)
      destination.item = item
      Object.assign(revision.change, { kind: 'move', moveTo, isUnchanged: false })
    }
    this.revisions.push(revision)
  }
}

export function planPatch(patch: ParsedPatch, snapshot: Snapshot, takesFirstMatch: boolean): Plan {
  const planner = new Planner(patch, snapshot, takesFirstMatch)
  const { tree, revisions, problems } = planner
  const pathOf = pathChooser(patch.operations, (path) => snapshot.entry(path))
  for (const operation of patch.operations) planner.run(operation, pathOf(operation))
  for (const [{ path, patchLine }, detail] of tree.blocked()) problems.push({ code: 'not-a-folder', path, patchLine, detail })
  if (problems.length > 0) throw new PatchError(problems)
  for (const [change, slot] of planner.deletions) if (slot.item) change.isReplaced = true
  return { revisions, tree }
}
