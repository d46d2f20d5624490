// A commit on the local disk. The journal is written and all files are staged first, so that the
// changes themselves follow each other closely.

import { dirname, relative, resolve } from 'node:path'
import { waitUntilGone } from '../patch/wait-until-gone.ts'
import type { Leftover } from '../patch/refusal/format.ts'
import { Declined, factsOf } from '../patch/refusal/problem.ts'
import type { Committed, Intent, Progress, Step, Transaction } from '../patch/workspace.ts'
import type { Action } from './actions.ts'
import { ScheduleBuilder } from './schedule.ts'
import { Journal } from './journal.ts'
import { newJournalKey } from './owner.ts'
import { statsOf } from './paths.ts'
import { ActionRunner } from './run-action.ts'
import { letSignalsIn } from './signals.ts'
import { stage } from './staging.ts'
import { JournalSteps } from './steps.ts'
import { stampOf, type FileVersions } from './versions.ts'
import { syncFile, syncFolder } from './writing.ts'

interface TransactionOptions {
  root: string
  journalFolder: string
  versions: FileVersions
  signal: AbortSignal | undefined
}

const NOTHING_TO_DO: Transaction = {
  steps: [],
  finish: async () => ({ versions: new Map(), leftoverFiles: [] }),
  abort: async () => [],
}

/**
 * Writes the journal and stages the files. If a large file's attributes cannot be copied, it starts
 * over and writes that file in place.
 */
export async function beginTransaction(
  intent: Intent,
  options: TransactionOptions,
): Promise<Transaction> {
  for (let renamesLargeFiles = process.platform === 'linux'; ; renamesLargeFiles = false) {
    const builder = new ScheduleBuilder(intent, options.root, renamesLargeFiles)
    if (builder.schedule.phases.length === 0) return NOTHING_TO_DO
    const transaction = new DiskTransaction(
      intent,
      Journal.create(newJournalKey(options.journalFolder), builder.schedule),
      options,
    )
    const isStaged = await transaction.stage(builder).catch(async (error: unknown) => {
      throw new Declined(
        factsOf(error),
        (await transaction.abort()).map(({ path }) => path),
      )
    })
    if (isStaged) return transaction
    await transaction.abort()
    if (!renamesLargeFiles) throw new Declined({ code: 'changed-meanwhile' })
  }
}

class DiskTransaction implements Transaction {
  readonly steps: Step[]
  readonly #intent: Intent
  readonly #journal: Journal
  readonly #options: TransactionOptions
  readonly #runner: ActionRunner
  readonly #journalSteps: JournalSteps

  constructor(intent: Intent, journal: Journal, options: TransactionOptions) {
    this.#intent = intent
    this.#journal = journal
    this.#options = options
    this.#runner = new ActionRunner(options.root, journal, options.versions)
    this.#journalSteps = new JournalSteps(
      journal,
      (path) => this.#keyOf(path),
      (action) => this.#prepare(action),
    )
    const commit: Step = {
      run: async (progress) => this.#commit(progress),
      undo: async () => journal.setPhase(Math.min(journal.phase, journal.schedule.phases.length)),
      leftovers: async () => [],
    }
    this.steps = [...this.#journalSteps.all, commit]
  }

  #keyOf(path: string): string {
    return resolve(this.#options.root, path)
  }

  async stage({ texts, filesToStage }: ScheduleBuilder): Promise<boolean> {
    const { root, versions, signal } = this.#options
    const { replaced, modeChanges, departures } = this.#intent
    const { expected } = this.#runner
    for (const { entry } of [...replaced, ...modeChanges, ...departures])
      expected.set(entry.key, entry.version!)
    await this.#journal.begin(root, texts, signal)
    const stamps: Record<string, string> = {}
    for (const staged of filesToStage) {
      const { key, version } = staged.original
      const isStaged = await stage(staged, versions.expect(key, version)!, signal).catch(
        (error: unknown) => {
          throw new Declined({ path: key, ...factsOf(error) })
        },
      )
      if (!isStaged) return false
      const stats = statsOf(staged.key)!
      expected.set(staged.key, versions.of(stats))
      stamps[relative(root, staged.key)] = stampOf(stats)
    }
    for (const action of this.#journal.schedule.phases.flat())
      if (action.kind === 'move')
        stamps[action.from] ??= stampOf(
          versions.expect(this.#keyOf(action.path), expected.get(this.#keyOf(action.path)))!,
        )
    this.#journal.seal(stamps)
    await letSignalsIn()
    return true
  }

  async #prepare(action: Action): Promise<() => void> {
    const key = this.#keyOf(action.kind === 'move' ? action.to : action.path)
    const arrives = action.kind === 'move' || action.kind === 'create'
    if (arrives && this.#intent.respelled.includes(key))
      await waitUntilGone(() => statsOf(key) !== undefined)
    return this.#runner.prepare(action)
  }

  /**
   * The last step, after which the patch stands. Files that replace data are synced first. So are
   * new files if any file is deleted, since they may hold all that is left of it.
   */
  #commit(progress: Progress): void {
    const journal = this.#journal
    const { phases, stagedFiles } = journal.schedule
    const actions = phases.flat()
    const hasDepartures = this.#intent.departures.length > 0
    const folders = new Set<string>()
    for (const action of actions) {
      progress.begin(action.path)
      if (action.kind === 'write' || (action.kind === 'create' && hasDepartures))
        syncFile(this.#keyOf(action.path))
      if (action.kind === 'move' || action.kind === 'replace')
        folders.add(dirname(this.#keyOf(action.kind === 'move' ? action.to : action.path)))
    }
    progress.begin()
    for (const folder of folders) syncFolder(folder)
    if (!hasDepartures && stagedFiles.length === 0) return journal.remove()
    try {
      journal.setPhase(phases.length + 1)
    } catch (error) {
      // Once the mark is written, the next patch would take this one as ended. So a failure to sync
      // it cannot undo the patch.
      if (!journal.hasEnded) throw error
    }
  }

  async finish(): Promise<Committed> {
    if (!this.#journal.hasEnded) this.#journal.close()
    return {
      versions: new Map(),
      leftoverFiles: this.#journal.hasEnded ? await this.#journalSteps.tidyUp() : [],
    }
  }

  abort(): Promise<Leftover[]> {
    return this.#journalSteps.endUndone()
  }
}
