// A commit on the local disk. Its journal is written and all is staged before any file changes, so
// the commit is one burst.

import { dirname, relative, resolve } from 'node:path'
import { waitUntilGone } from '../patch/lingering.ts'
import type { Leftover } from '../patch/refusal/format.ts'
import { Declined, factsOf } from '../patch/refusal/problem.ts'
import type { Committed, Intent, Progress, Step, Transaction } from '../patch/workspace.ts'
import type { Action } from './actions.ts'
import { AgendaBuilder } from './agenda.ts'
import { Journal } from './journal.ts'
import { newJournalKey } from './owner.ts'
import { statsOf } from './paths.ts'
import { Performer } from './perform.ts'
import { letSignalsIn } from './signals.ts'
import { stage } from './staging.ts'
import { JournalSteps } from './steps.ts'
import { stampOf, type Versions } from './versions.ts'
import { syncFile, syncFolder } from './writing.ts'

interface DiskSetting {
  root: string
  journalFolder: string
  versions: Versions
  signal: AbortSignal | undefined
}

const NOTHING_TO_DO: Transaction = {
  steps: [],
  finish: async () => ({ versions: new Map(), leftoverFiles: [] }),
  abort: async () => [],
}

/** A large file is written in place after all, if no new file can be given all that it has. */
export async function beginTransaction(intent: Intent, setting: DiskSetting): Promise<Transaction> {
  for (let renamesLargeFiles = process.platform === 'linux'; ; renamesLargeFiles = false) {
    const builder = new AgendaBuilder(intent, setting.root, renamesLargeFiles)
    if (builder.agenda.phases.length === 0) return NOTHING_TO_DO
    const transaction = new DiskTransaction(
      intent,
      Journal.create(newJournalKey(setting.journalFolder), builder.agenda),
      setting,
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
  readonly #setting: DiskSetting
  readonly #performer: Performer
  readonly #journalSteps: JournalSteps

  constructor(intent: Intent, journal: Journal, setting: DiskSetting) {
    this.#intent = intent
    this.#journal = journal
    this.#setting = setting
    this.#performer = new Performer(setting.root, journal, setting.versions)
    this.#journalSteps = new JournalSteps(
      journal,
      (path) => this.#keyOf(path),
      (action) => this.#prepare(action),
    )
    const commit: Step = {
      run: async (progress) => this.#commit(progress),
      undo: async () => journal.setPhase(Math.min(journal.phase, journal.agenda.phases.length)),
      leftovers: async () => [],
    }
    this.steps = [...this.#journalSteps.all, commit]
  }

  #keyOf(path: string): string {
    return resolve(this.#setting.root, path)
  }

  async stage({ texts, stagings }: AgendaBuilder): Promise<boolean> {
    const { root, versions, signal } = this.#setting
    const { replaced, remoded, departures } = this.#intent
    const { expected } = this.#performer
    for (const { entry } of [...replaced, ...remoded, ...departures])
      expected.set(entry.key, entry.version!)
    await this.#journal.begin(root, texts, signal)
    const stamps: Record<string, string> = {}
    for (const staging of stagings) {
      const { key, version } = staging.original
      const isStaged = await stage(staging, versions.expect(key, version)!, signal).catch(
        (error: unknown) => {
          throw new Declined({ path: key, ...factsOf(error) })
        },
      )
      if (!isStaged) return false
      const stats = statsOf(staging.key)!
      expected.set(staging.key, versions.of(stats))
      stamps[relative(root, staging.key)] = stampOf(stats)
    }
    for (const action of this.#journal.agenda.phases.flat())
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
    return this.#performer.prepare(action)
  }

  /** What replaces data is synced first. A new file may hold all that is left of one that goes. */
  #commit(progress: Progress): void {
    const journal = this.#journal
    const { phases, stagedFiles } = journal.agenda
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
      // Once the mark is written, the next patch would take this one as ended, so it is.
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
