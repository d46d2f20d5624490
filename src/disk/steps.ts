// The steps of a commit on the local disk, made from its journal. The commit runs them. It can undo
// them, and so can a later patch if it was killed.

import { rmdirSync, rmSync, unlinkSync } from 'node:fs'
import { basename } from 'node:path'
import { leftoversOf } from '../patch/commit/commit.ts'
import { TEMPORARY_PREFIX } from '../patch/keys.ts'
import type { Leftover } from '../patch/refusal/format.ts'
import { retried } from '../patch/retry.ts'
import type { Progress, Step } from '../patch/workspace.ts'
import type { Action } from './actions.ts'
import { retryWhileBusy, ignoring } from './errno.ts'
import type { Journal } from './journal.ts'
import { abandonedJournals } from './owner.ts'
import { holdsOnlyFolders, statsOf } from './paths.ts'
import { Reverter } from './revert.ts'

/** Checks an action's files, and gives the function that makes the change. */
type PrepareAction = (action: Action) => Promise<() => void>

/** What an action leaves if it cannot be undone. */
function leftoverOf(action: Action): Leftover[] {
  const { path } = action
  if (action.kind === 'set-aside') return [{ path, state: 'moved', location: action.aside }]
  if (action.kind === 'move') return [{ path, state: 'moved', location: action.to }]
  if (action.kind === 'mode') return [{ path, state: 'remoded' }]
  return [
    { path, state: action.kind === 'folder' || action.kind === 'create' ? 'created' : 'patched' },
  ]
}

class ActionStep implements Step {
  /** An action that has `begun` may have done nothing, a part or all of its work. */
  state: 'untouched' | 'begun' | 'whole' = 'untouched'
  readonly #action: Action
  readonly #phase: Phase
  #conflict: Leftover | undefined
  #hasFailed = false

  constructor(action: Action, phase: Phase) {
    this.#action = action
    this.#phase = phase
  }

  async run(progress: Progress): Promise<void> {
    progress.begin(this.#action.path)
    const change = await this.#phase.prepare!(this.#action)
    this.state = 'begun'
    this.#hasFailed = true
    change()
    this.#hasFailed = false
    this.state = 'whole'
  }

  async undo(): Promise<void> {
    if (this.state === 'untouched') return
    this.#phase.expectCurrent()
    const isWhole = this.state === 'whole'
    this.state = 'begun'
    this.#conflict = await this.#phase.reverter.revert(this.#action, isWhole)
    this.state = 'untouched'
  }

  async leftovers(): Promise<Leftover[]> {
    if (this.state === 'untouched') return this.#conflict ? [this.#conflict] : []
    return leftoverOf(this.#action).map((leftover) =>
      this.#hasFailed ? { ...leftover, state: 'unknown' } : leftover,
    )
  }
}

/** The step that records in the journal that a phase begins. The phase's actions come after it. */
class Phase implements Step {
  readonly actions: ActionStep[]
  readonly reverter: Reverter
  readonly prepare: PrepareAction | undefined
  readonly #journal: Journal
  readonly #number: number

  constructor(
    journal: Journal,
    number: number,
    reverter: Reverter,
    prepare: PrepareAction | undefined,
  ) {
    this.#journal = journal
    this.#number = number
    this.reverter = reverter
    this.prepare = prepare
    this.actions = (journal.schedule.phases[number - 1] ?? []).map(
      (action) => new ActionStep(action, this),
    )
  }

  expectCurrent(): void {
    if (this.#journal.phase > this.#number) throw new Error('a later phase could not be undone')
  }

  async run(progress: Progress): Promise<void> {
    progress.begin()
    this.#journal.setPhase(this.#number)
  }

  async undo(): Promise<void> {
    this.expectCurrent()
    if (this.actions.every(({ state }) => state === 'untouched'))
      this.#journal.setPhase(this.#number - 1)
  }

  async leftovers(): Promise<Leftover[]> {
    return []
  }
}

export class JournalSteps {
  readonly #journal: Journal
  readonly #keyOf: (path: string) => string
  readonly #phases: Phase[]

  /**
   * `keyOf` declines a path that a patch could not change. Without `prepare`, the steps can only be
   * undone.
   */
  constructor(journal: Journal, keyOf: (path: string) => string, prepare?: PrepareAction) {
    const reverter = new Reverter(journal, keyOf)
    this.#journal = journal
    this.#keyOf = keyOf
    this.#phases = journal.schedule.phases.map(
      (_, index) => new Phase(journal, index + 1, reverter, prepare),
    )
  }

  get all(): Step[] {
    return this.#phases.flatMap((phase) => [phase, ...phase.actions])
  }

  /** The steps that a commit which was killed may have taken. */
  begunBeforeKill(): Step[] {
    const phases = this.#phases.slice(0, this.#journal.phase)
    for (const { actions } of phases) for (const action of actions) action.state = 'begun'
    return phases.flatMap((phase) => [phase, ...phase.actions])
  }

  /**
   * Ends an undo, and gives what it left. If it could not be finished, the journal stays for the
   * next patch.
   */
  async endUndone(): Promise<Leftover[]> {
    const leftovers = await leftoversOf(this.all)
    if (this.#journal.phase === 0)
      return [
        ...leftovers,
        ...(await this.tidyUp()).map((path): Leftover => ({ path, state: 'temporary' })),
      ]
    this.#journal.close()
    abandonedJournals.add(this.#journal.key)
    return [...leftovers, { path: this.#journal.key, state: 'journal' }]
  }

  /**
   * Removes the temporary files of a patch that has ended or is undone, and gives those that stay.
   * The journal goes last, so that a kill at this point is recovered from too.
   */
  async tidyUp(): Promise<string[]> {
    const journal = this.#journal
    const { phases, stagedFiles, prunableFolders } = journal.schedule
    const asides = journal.hasEnded
      ? phases.flat().flatMap((action) => (action.kind === 'set-aside' ? action.aside : []))
      : []
    const left: string[] = []
    for (const path of [...stagedFiles, ...asides])
      await retried(() => this.#removeTemporary(path)).catch(() => left.push(path))
    for (const path of journal.hasEnded ? prunableFolders : [])
      await retried(() => rmdirSync(this.#keyOf(path))).catch(() => undefined)
    if (left.length === 0) await retried(() => journal.remove()).catch(() => left.push(journal.key))
    else left.push(journal.key)
    journal.close()
    if (left.length > 0) abandonedJournals.add(journal.key)
    return left
  }

  #removeTemporary(path: string): void {
    if (!basename(path).startsWith(TEMPORARY_PREFIX)) return
    const key = this.#keyOf(path)
    if (!statsOf(key)?.isDirectory())
      retryWhileBusy(() => ignoring(['ENOENT'], () => unlinkSync(key)))
    else if (holdsOnlyFolders(key)) retryWhileBusy(() => rmSync(key, { recursive: true }))
    else throw new Error('the folder is not empty')
  }
}
