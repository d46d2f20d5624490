// Applies an operation's hunks to a file of the tree.

import { areEqual, Bytes, type Content, type Outcome, type ParsedPatch, textOf } from '../../engine/index.ts'
import { MAX_REREAD_UNITS, pastLimit } from '../limits.ts'
import type { Task } from '../parse.ts'
import { PatchError } from '../refusal/error.ts'
import type { Facts } from '../refusal/problem.ts'
import { Numbering } from './numbering.ts'
import type { Change, Revision } from './revision.ts'
import type { Item, Tree } from './tree.ts'

/** The texts between a file's Updates are kept only to be shown, so only up to this much. */
const MAX_SHOWN_REREAD_UNITS = 32_000_000
/** A file that is updated again is first put in one piece, unless it is so large that this can happen only a few times. */
const MAX_GATHERED_BYTES = 4_000_000

export function holdsText(content: Content): boolean {
  return !['', '\ufeff'].includes(textOf(content.slice(0, 4)))
}

export class Updater {
  readonly #engine: ParsedPatch
  readonly #tree: Tree
  readonly #problems: Facts[]
  readonly #takesFirstMatch: boolean
  /** For each file that was updated, the numbering of its present text. It is worked out only for a further Update. */
  readonly #updated = new Map<Item, () => Numbering>()
  #rereadUnits = 0

  constructor(engine: ParsedPatch, tree: Tree, problems: Facts[], takesFirstMatch: boolean) {
    this.#engine = engine
    this.#tree = tree
    this.#problems = problems
    this.#takesFirstMatch = takesFirstMatch
  }

  /** Failed hunks are noted and the rest applied, so that later operations are checked against what was meant. */
  apply({ parsed, path, patchLine }: Task, file: Content, numbering?: Numbering): Outcome {
    // Half a surrogate pair has no UTF-8 form, and would be written as another character.
    if (typeof file !== 'string' && !this.#engine.isUtf8) throw new PatchError([{ code: 'patch-not-utf8' }])
    const pickedLine = numbering?.current.bind(numbering)
    const outcome = this.#engine.apply(parsed, file, { takesFirstMatch: this.#takesFirstMatch, pickedLine })
    for (const facts of outcome.problems) {
      const cause = file.length === 0 && { detail: 'the file is empty' }
      this.#problems.push({ path, patchLine, ...cause, ...(numbering?.renumber(facts) ?? facts) })
    }
    if (numbering) for (const hunk of outcome.hunks) hunk.line = numbering.original(hunk.line).line
    return outcome
  }

  /** Whether a delete gives all the lines of the file. One that fails to match has its own problem. */
  listsAll(task: Task, file: Content): boolean {
    const { content, problems } = this.apply(task, file)
    // The body of a reversed Add is no hunk, but the file's whole text.
    return task.parsed.body ? areEqual(content, file) : problems.length > 0 || !holdsText(content)
  }

  /** Fills in `change`. */
  update(task: Task, file: Item, change: Change): Revision {
    const numbering = this.#updated.get(file)?.()
    const present = this.#tree.content(file)
    const isGathered = numbering && typeof present !== 'string' && present.length <= MAX_GATHERED_BYTES
    const before = isGathered ? Bytes.of(present.toArray()) : present
    if (numbering) this.#rereadUnits += before.length
    if (this.#rereadUnits > MAX_REREAD_UNITS) throw pastLimit('rereading', task.patchLine)
    const { content: after, hunks, edits, hasLoneCrs } = this.apply(task, before, numbering)
    this.#updated.set(file, () => (numbering ?? new Numbering()).after(edits()))
    change.hunks = hunks
    change.isUnchanged = areEqual(after, before)
    if (!change.isUnchanged) {
      file.content = after
      ;(file.updates ??= []).push({ edits, hasLoneCrs })
    }
    return this.#rereadUnits <= MAX_SHOWN_REREAD_UNITS ? { change, edits, before, after } : { change, edits }
  }
}
