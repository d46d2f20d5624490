// Keeps the records for Undo in DSH's home. They are the plugin's own data, on the host's disk, so
// `ctx.fs` has no part in it. A record's name says all that is needed to find or drop it:
// ID.SESSION.CALL.BYTES.STATE.

import { createHash, randomBytes } from 'node:crypto'
import { mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { readdir, readFile, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { MIB } from '../../patch/limits.ts'
import type { UndoRecord } from './record.ts'

const MAX_TOTAL_BYTES = 256 * MIB
const MAX_RECORDS = 2000
const MAX_AGE_MS = 30 * 24 * 60 * 60 * 1000
const PRUNING_PAUSE_MS = 1000
/** An id starts with its time, so that ids sort by age. */
const TIME_DIGITS = 13

/**
 * `begun`: the patch or its undo may be half done. `lacking`: an empty record, for a patch that has
 * no Undo.
 */
export type RecordState = 'begun' | 'applied' | 'undone' | 'lacking'

export interface StoredRecord {
  id: string
  session: string
  call: string
  bytes: number
  state: RecordState
}

const NAME = /^(\d{13}-\w+)\.(\w+)\.(\w+)\.(\d+)\.(begun|applied|undone|lacking)$/

const nameOf = ({ id, session, call, bytes, state }: StoredRecord): string =>
  [id, session, call, bytes, state].join('.')

/** Ids come from outside, and may hold anything. */
const hashOf = (id: string): string => createHash('sha256').update(id).digest('hex').slice(0, 16)

export class UndoStore {
  readonly #folder: string
  /**
   * The patches for which not even an empty record could be stored. They are remembered so that
   * `/undo-patch` does not skip them for an earlier one.
   */
  readonly #unstored: StoredRecord[] = []
  #lastTime = 0
  #pruning: NodeJS.Timeout | undefined

  constructor(folder: string) {
    this.#folder = folder
  }

  #pathOf(stored: StoredRecord): string {
    return join(this.#folder, nameOf(stored))
  }

  /**
   * Stores a record. Without a text, or if that cannot be stored, the patch is noted as having no
   * Undo.
   */
  add(sessionId: string, callId: string, text: Buffer | undefined): StoredRecord {
    this.#lastTime = Math.max(Date.now(), this.#lastTime + 1)
    const id = `${this.#lastTime}-${randomBytes(4).toString('hex')}`
    const lacking: StoredRecord = {
      id,
      session: hashOf(sessionId),
      call: hashOf(callId),
      bytes: 0,
      state: 'lacking',
    }
    const begun: StoredRecord = { ...lacking, bytes: text?.length ?? 0, state: 'begun' }
    this.#pruning ??= setTimeout(() => void this.prune(), PRUNING_PAUSE_MS).unref()
    if (text && this.#writes(begun, text)) return begun
    if (!this.#writes(lacking, Buffer.alloc(0))) this.#unstored.push(lacking)
    return lacking
  }

  #writes(stored: StoredRecord, text: Buffer): boolean {
    try {
      mkdirSync(this.#folder, { recursive: true, mode: 0o700 })
      writeFileSync(this.#pathOf(stored), text, { flag: 'wx', mode: 0o600 })
      return true
    } catch {
      this.remove(stored)
      return false
    }
  }

  /**
   * A failure is ignored: the record still works, since an undo looks at the files before it
   * changes them.
   */
  setState(stored: StoredRecord, state: RecordState): void {
    try {
      renameSync(this.#pathOf(stored), this.#pathOf({ ...stored, state }))
      stored.state = state
      if (state === 'undone') writeFileSync(this.#pathOf(stored), '')
    } catch {}
  }

  /** A failure is ignored: the record is then pruned once it is old. */
  remove(stored: StoredRecord): void {
    if (this.#unstored.includes(stored)) this.#unstored.splice(this.#unstored.indexOf(stored), 1)
    try {
      rmSync(this.#pathOf(stored), { force: true })
    } catch {}
  }

  /** Gives `undefined` if the record is gone, cut off, or of another format. */
  async read(stored: StoredRecord): Promise<UndoRecord | undefined> {
    const record = await readFile(this.#pathOf(stored), 'utf8')
      .then((text) => JSON.parse(text) as UndoRecord)
      .catch(() => undefined)
    return record?.format === 1 ? record : undefined
  }

  async #newestFirst(): Promise<StoredRecord[]> {
    const names = await readdir(this.#folder).catch(() => [])
    const onDisk = names.flatMap((name): StoredRecord[] => {
      const [, id, session, call, bytes, state] = NAME.exec(name) ?? []
      return id
        ? [
            {
              id,
              session: session!,
              call: call!,
              bytes: Number(bytes),
              state: state as RecordState,
            },
          ]
        : []
    })
    return [...onDisk, ...this.#unstored].toSorted((one, other) => (one.id < other.id ? 1 : -1))
  }

  /**
   * Finds a record by its id or, since a killed call logs none, by its call's id. Without an id,
   * gives the session's latest that is not undone.
   */
  async find(sessionId: string, wanted: string | undefined): Promise<StoredRecord | undefined> {
    await this.prune()
    const all = await this.#newestFirst()
    const ownSession = hashOf(sessionId)
    const own = all.filter(({ session }) => session === ownSession)
    if (wanted === undefined) return own.find(({ state }) => state !== 'undone')
    const wantedCall = hashOf(wanted)
    return all.find(({ id }) => id === wanted) ?? own.find(({ call }) => call === wantedCall)
  }

  /** Drops the oldest records past any limit. */
  async prune(): Promise<void> {
    clearTimeout(this.#pruning)
    this.#pruning = undefined
    let total = 0
    for (const [index, stored] of (await this.#newestFirst()).entries()) {
      total += stored.state === 'undone' ? 0 : stored.bytes
      const age = Date.now() - Number(stored.id.slice(0, TIME_DIGITS))
      if (index >= MAX_RECORDS || total > MAX_TOTAL_BYTES || age > MAX_AGE_MS)
        await rm(this.#pathOf(stored)).catch(() => undefined)
    }
  }
}
