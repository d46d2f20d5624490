// Applies an operation's hunks to a file of the tree.

import {
  areEqual,
  Bytes,
  type Content,
  type Outcome,
  type ParsedOperation,
  type ParsedPatch,
  textOf,
} from '../../engine/index.ts'
import { MAX_REREAD_UNITS, pastLimit } from '../limits.ts'
import { hasCutsOrPastes, type Patch, type Task } from '../parse.ts'
import { PatchError } from '../refusal/error.ts'
import { Declined, type Facts } from '../refusal/problem.ts'
import { Clipboard } from './clipboard.ts'
import { Numbering } from './numbering.ts'
import type { Problems } from './problems.ts'
import type { Change, Revision } from './revision.ts'
import type { Item, Tree } from './tree.ts'

/** The texts between a file's Updates are kept only to be shown, so only up to this many units. */
const MAX_SHOWN_REREAD_UNITS = 32_000_000
/**
 * Up to this size, a file that is updated again is first copied into one piece. A larger one can be
 * updated only a few times, so its pieces stay few.
 */
const MAX_GATHERED_BYTES = 4_000_000

const CUT_IN_CHANGED_FILE: Facts = {
  code: 'bad-cut',
  detail:
    'a Cut takes lines as they were before the patch, and an earlier operation changes or moves this file. Put all its hunks under its first "*** Update File:"',
}

export function holdsText(content: Content): boolean {
  return !['', '\ufeff'].includes(textOf(content.slice(0, 4)))
}

export class Updater {
  readonly #engine: ParsedPatch
  readonly #tree: Tree
  readonly #problems: Problems
  readonly #takesFirstMatch: boolean
  /**
   * For each file that was updated, the numbering of its present text. It is computed only if a
   * further Update comes.
   */
  readonly #updated = new Map<Item, () => Numbering>()
  /** The lines that failed hunks would have added. */
  readonly #unwritten = new Set<string | undefined>()
  readonly #clipboard: Clipboard | undefined
  #rereadUnits = 0

  constructor({ engine, tasks }: Patch, tree: Tree, problems: Problems, takesFirstMatch: boolean) {
    this.#engine = engine
    this.#tree = tree
    this.#problems = problems
    this.#takesFirstMatch = takesFirstMatch
    if (hasCutsOrPastes(tasks))
      this.#clipboard = new Clipboard(tasks, tree, ({ parsed, path }, content) =>
        engine.apply(parsed, content, { path, takesFirstMatch }),
      )
  }

  /**
   * Failed hunks are noted and the rest applied, so that later operations are checked against what
   * was meant.
   */
  apply(task: Task, file: Content, item?: Item, numbering?: Numbering): Outcome {
    const { parsed, path, patchLine } = task
    // Half a surrogate pair has no UTF-8 form, and would be written as another character.
    if (typeof file !== 'string' && !this.#engine.isUtf8)
      throw new PatchError([{ code: 'patch-not-utf8' }])
    const pickedLine = numbering?.current.bind(numbering)
    const pastes = this.#clipboard?.pastesFor(task, item)
    const outcome = this.#engine.apply(parsed, file, {
      path,
      takesFirstMatch: this.#takesFirstMatch,
      pickedLine,
      pastes,
    })
    for (const { isConsequence, ...facts } of outcome.problems) {
      const cause = file.length === 0 && { detail: 'the file is empty' }
      const quotesUnwritten =
        numbering &&
        !facts.candidates &&
        this.#unwritten.has(facts.difference?.expected ?? facts.expected?.[0]?.text)
      this.#problems.add(
        { path, patchLine, ...cause, ...(numbering?.renumber(facts) ?? facts) },
        isConsequence ?? quotesUnwritten,
      )
    }
    if (outcome.problems.length > 0) this.#noteUnwritten(parsed, outcome)
    if (numbering) for (const hunk of outcome.hunks) numbering.renumberPlace(hunk)
    return outcome
  }

  #noteUnwritten(parsed: ParsedOperation, { problems, edits }: Outcome): void {
    const failed = new Set(problems.map(({ patchLine }) => patchLine))
    const hunks = this.#engine.hunksOf(parsed).filter(({ patchLine }) => failed.has(patchLine))
    for (const { kind, text } of hunks.flatMap(({ lines }) => lines))
      if (kind === 'added') this.#unwritten.add(text)
    this.#problems.someFit ||= edits().length > 0
  }

  /**
   * Whether a delete quotes all lines of the file. If its lines do not match at all, that is a
   * problem of its own.
   */
  listsAll(task: Task, file: Content): boolean {
    const { content, problems } = this.apply(task, file)
    // The body of a reversed Add is no hunk, but the file's whole text.
    return task.parsed.body ? areEqual(content, file) : problems.length > 0 || !holdsText(content)
  }

  notePastes(task: Task, change: Change): void {
    const pasted = this.#clipboard?.pastedBy(task)
    if (pasted?.length) change.pasted = pasted
  }

  /** Applies an Update to a file of the tree, and fills in `change`. */
  update(task: Task, file: Item, change: Change): Revision {
    const numbering = this.#updated.get(file)?.()
    const present = this.#tree.content(file)
    const isGathered =
      numbering && typeof present !== 'string' && present.length <= MAX_GATHERED_BYTES
    const before = isGathered ? Bytes.of(present.toArray()) : present
    if (numbering) this.#rereadUnits += before.length
    if (this.#rereadUnits > MAX_REREAD_UNITS) throw pastLimit('rereading', task.patchLine)
    const hasCuts = task.parsed.cutsAndPastes?.some(({ kind }) => kind === 'cut')
    if (hasCuts && file.content !== undefined) throw new Declined(CUT_IN_CHANGED_FILE)
    const {
      content: after,
      hunks,
      edits,
      hasLoneCrs,
      problems,
    } = this.apply(task, before, file, numbering)
    if (hasCuts && problems.length === 0 && !this.#clipboard!.hasCutsOf(task, file))
      throw new Declined(CUT_IN_CHANGED_FILE)
    this.notePastes(task, change)
    this.#updated.set(file, () => (numbering ?? new Numbering()).after(edits()))
    change.hunks = hunks
    change.isUnchanged = areEqual(after, before)
    if (!change.isUnchanged) {
      file.content = after
      ;(file.updates ??= []).push({ edits, hasLoneCrs })
    }
    return this.#rereadUnits <= MAX_SHOWN_REREAD_UNITS
      ? { change, edits, hasLoneCrs, before, after }
      : { change, edits }
  }
}
