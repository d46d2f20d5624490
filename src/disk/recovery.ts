// Recovers from a patch that was killed in this folder, before the next one starts. The killed
// patch is undone or, if it had made its last change, only tidied up.

import { accessSync, constants, readdirSync, unlinkSync } from 'node:fs'
import { basename, join, relative, resolve } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { tryLockFiles } from '../lock/files.ts'
import { undoAll } from '../patch/commit/commit.ts'
import { folded } from '../patch/keys.ts'
import { describeLeftover, type Leftover } from '../patch/refusal/format.ts'
import { Declined } from '../patch/refusal/problem.ts'
import type { Lock } from '../patch/workspace.ts'
import { filesIn, pathsIn } from './actions.ts'
import { tryIfSupported, UNSUPPORTED, ignoring } from './errno.ts'
import { Journal } from './journal.ts'
import { isJournalName, stateOfOwner } from './owner.ts'
import { statsOf } from './paths.ts'
import { JournalSteps } from './steps.ts'

const PAUSE_MS = 20
const MAX_LOCK_TRIES = 100
const LISTED_LEFTOVERS = 20

const EARLIER = 'an earlier patch in this folder was interrupted'

export class Recovery {
  /** One line for each journal that was found, and for each file that could not be put back. */
  readonly notes: string[] = []
  readonly #root: string
  readonly #keyOf: (path: string) => string
  readonly #signal: AbortSignal | undefined
  /** The journals that this run can do nothing about. */
  readonly #ignored = new Set<string>()
  #folder: string | undefined

  /** `keyOf` declines a path that this run's patch could not change. */
  constructor(root: string, keyOf: (path: string) => string, signal: AbortSignal | undefined) {
    this.#root = root
    this.#keyOf = keyOf
    this.#signal = signal
  }

  /** The working directory or, if that takes no file, the system's temp directory. */
  async journalFolder(): Promise<string> {
    return (this.#folder ??= tryIfSupported(() => accessSync(this.#root, constants.W_OK))
      ? this.#root
      : (await import('node:os')).tmpdir())
  }

  async #journalKeys(): Promise<string[]> {
    const folder = await this.journalFolder()
    const names = ignoring([...UNSUPPORTED, 'ENOENT'], () => readdirSync(folder)) ?? []
    return names
      .flatMap((name) => (isJournalName(name) ? join(folder, name) : []))
      .filter((key) => !this.#ignored.has(key))
  }

  /** Recovers from each dead patch's journal, and leaves those of live patches alone. */
  async recover(isDryRun: boolean): Promise<void> {
    for (const key of await this.#journalKeys())
      while ((await this.#recoverOne(key, isDryRun)) === 'unknown' && !isDryRun)
        await sleep(PAUSE_MS, undefined, { signal: this.#signal })
  }

  /**
   * Whether a journal names one of these files. Its patch may have been killed while this one
   * waited for them.
   */
  async hasJournalFor(keys: string[]): Promise<boolean> {
    const journals = await this.#journalKeys()
    const wanted = new Set(journals.length > 0 ? keys.map(folded) : [])
    return journals.some((key) => this.#filesOf(key)?.some((file) => wanted.has(folded(file))))
  }

  /**
   * The files that a journal changes. `undefined` unless it is whole, and this run may change all
   * its paths.
   */
  #filesOf(key: string): string[] | undefined {
    const journal = Journal.open(key, this.#root)
    if (journal === 'empty') return undefined
    if (journal === 'other-format')
      return this.#ignore(
        key,
        `${EARLIER}, and its journal ${basename(key)} is of another release. Run that one`,
      )
    if (journal === 'foreign') return this.#ignore(key)
    journal.close()
    try {
      for (const path of pathsIn(journal.schedule)) this.#keyOf(path)
      return filesIn(journal.schedule).map((path) => resolve(this.#root, path))
    } catch (error) {
      return this.#ignore(
        key,
        error instanceof Declined
          ? `the journal ${basename(key)} of an earlier patch was left alone: ${error.message.replace(/\.$/, '')}`
          : undefined,
      )
    }
  }

  #ignore(key: string, note?: string): undefined {
    this.#ignored.add(key)
    if (note !== undefined) this.notes.push(note)
  }

  async #recoverOne(
    key: string,
    isDryRun: boolean,
  ): Promise<Awaited<ReturnType<typeof stateOfOwner>>> {
    const files = this.#filesOf(key)
    if (this.#ignored.has(key)) return 'dead'
    const lock = files && (await this.#tryLock(key, files))
    if (files && !lock) return 'alive'
    try {
      const owner = await stateOfOwner(key, lock !== undefined)
      if (owner === 'dead') await this.#recoverDead(key, lock !== undefined, isDryRun)
      return owner
    } finally {
      lock?.release()
    }
  }

  /**
   * Locks a journal's files, unless its owner holds them. Any patch holds the locks of the folders
   * above its files for a moment, so a lock that is taken does not prove that the owner lives.
   */
  async #tryLock(key: string, files: string[]): Promise<Lock | undefined> {
    for (let tries = 1; ; tries++) {
      const lock = await tryLockFiles(files)
      if (lock || tries === MAX_LOCK_TRIES || (await stateOfOwner(key, false)) !== 'dead')
        return lock
      await sleep(PAUSE_MS, undefined, { signal: this.#signal })
    }
  }

  /**
   * The journal is read again, since its owner or another patch may have changed it before this one
   * got the lock.
   */
  async #recoverDead(key: string, hasLock: boolean, isDryRun: boolean): Promise<void> {
    const journal = Journal.open(key, this.#root)
    if (journal === 'empty' && !isDryRun) ignoring(['ENOENT'], () => unlinkSync(key))
    if (typeof journal === 'string') return
    const { hasEnded, phase } = journal
    if (isDryRun || !hasLock) {
      if (isDryRun)
        this.notes.push(
          `${EARLIER}, and the next one will first ${hasEnded || phase === 0 ? 'tidy up after it' : 'undo it. This check saw the files as it left them'}`,
        )
      return journal.close()
    }
    const steps = new JournalSteps(journal, this.#keyOf)
    if (!hasEnded) await undoAll(steps.begunBeforeKill())
    const leftovers = hasEnded
      ? (await steps.tidyUp()).map((path): Leftover => ({ path, state: 'temporary' }))
      : await steps.endUndone()
    if (leftovers.some(({ state }) => state === 'journal'))
      throw new Declined({
        code: 'io',
        detail: `${EARLIER}, and could not be undone. Its journal, ${basename(key)}, holds the old texts`,
      })
    if (statsOf(key)) this.#ignored.add(key)
    this.#report(hasEnded, leftovers)
  }

  #report(hasEnded: boolean, leftovers: Leftover[]): void {
    const shown = (path: string | undefined): string | undefined =>
      path && relative(this.#root, resolve(this.#root, path))
    const lines = leftovers.map((one) =>
      describeLeftover({
        ...one,
        path: shown(one.path)!,
        location: shown(one.location),
        oldText: shown(one.oldText),
      }),
    )
    const outcome = hasEnded
      ? ' after its last change. It stands, and its temporary files were removed'
      : ', and has been undone'
    this.notes.push(
      `${EARLIER}${outcome}${lines.length > 0 ? ', but for these files' : ''}`,
      ...lines.slice(0, LISTED_LEFTOVERS),
    )
    if (lines.length > LISTED_LEFTOVERS)
      this.notes.push(
        `and ${lines.length - LISTED_LEFTOVERS} more, whose old texts are in files named .apply-patch-old-…`,
      )
  }
}
