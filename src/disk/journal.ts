// The journal of one commit: a file in the working directory that says what will be done, and holds
// the texts to undo it.
//
//   a line of JSON    the format, the file's own identity, and the schedule. Nothing is staged before it is written
//   the texts         the old and the new text of each file that is written in place, and that of each new file
//   a line of JSON    the size and time of each file that will be renamed, once all is staged
//   one byte each     for the phases that have begun, and one more if the patch has ended
//
// It is synced before each phase. Removing it, or that last byte if there is anything to tidy up,
// is the commit.

import {
  type BigIntStats,
  constants,
  fstatSync,
  ftruncateSync,
  openSync,
  readSync,
  unlinkSync,
} from 'node:fs'
import { dirname } from 'node:path'
import { Bytes, bytesOf, textOf } from '../engine/index.ts'
import type { Schedule, Extent } from './actions.ts'
import { retryWhileBusy, ignoring } from './errno.ts'
import { isOnWindowsDisk } from './mounts.ts'
import { statsOf } from './paths.ts'
import { closeQuietly, sync, syncFolder, writeAll, writeAt } from './writing.ts'

const JOURNAL_FORMAT = 1
export const PRIVATE = 0o600

const LF = 0x0a
const MARK = bytesOf('#')
const READ_BYTES = 64 * 1024
/** The schedule of 10,000 operations with the longest paths stays below this. */
const MAX_LINE_BYTES = 400_000_000

/** What tells the journal from a copy of it, such as one that came with a cloned repository. */
interface JournalIdentity {
  root: string
  inode?: string
  born?: string
}

interface Header extends Schedule {
  format: number
  identity: JournalIdentity
}

/**
 * Leaves out what the disk cannot be trusted for: under Linux, FAT and exFAT give a file another
 * inode at each mount, and not every disk knows when a file was made.
 */
function identityOf(key: string, stats: BigIntStats, root: string): JournalIdentity {
  if (process.platform !== 'win32' && isOnWindowsDisk(key, stats)) return { root }
  const { birthtimeNs, ctimeNs, mtimeNs } = statsOf(dirname(key))!
  const knowsBirth = ![0n, ctimeNs, mtimeNs].includes(birthtimeNs)
  return { root, inode: String(stats.ino), ...(knowsBirth && { born: String(stats.birthtimeNs) }) }
}

function hasIdentity(
  key: string,
  stats: BigIntStats,
  root: string,
  { root: written, inode, born }: JournalIdentity,
): boolean {
  // A folder may be renamed, or mounted elsewhere, with its journal.
  if (written !== root && (inode === undefined || dirname(key) !== root)) return false
  if (inode === undefined) return isOnWindowsDisk(key, stats)
  return inode === String(stats.ino) && (born === undefined || born === String(stats.birthtimeNs))
}

/**
 * Whether only this user can have written the journal. Git and archives give no file such a mode,
 * and another user's journal must not act with this user's rights.
 */
function isPrivate(key: string, stats: BigIntStats): boolean {
  if (!stats.isFile() || stats.nlink !== 1n) return false
  return (
    isOnWindowsDisk(key, stats) ||
    (Number(stats.uid) === process.geteuid?.() && (stats.mode & 0o077n) === 0n)
  )
}

/** The line at this offset, with its LF. `undefined` if the file ends first. */
function lineAt(descriptor: number, start: number): Bytes | undefined {
  const parts: Bytes[] = []
  for (let offset = start; offset - start < MAX_LINE_BYTES; offset += READ_BYTES) {
    const buffer = new Uint8Array(READ_BYTES)
    const part = buffer.subarray(0, readSync(descriptor, buffer, 0, READ_BYTES, offset))
    const end = part.indexOf(LF)
    parts.push(Bytes.of(end < 0 ? part : part.subarray(0, end + 1)))
    if (end >= 0) return Bytes.joined(parts)
    if (part.length < READ_BYTES) break
  }
  return undefined
}

const asLine = (value: unknown): Bytes => bytesOf(`${JSON.stringify(value)}\n`)

function parsed(line: Bytes): Partial<Header> | undefined {
  try {
    return JSON.parse(textOf(line)) as Partial<Header> | undefined
  } catch {
    return undefined
  }
}

export class Journal {
  readonly key: string
  readonly schedule: Schedule
  /** The size, time and mode of each file that will be renamed, by the path that it leaves. */
  stamps: Record<string, string> = {}
  /** How many phases have begun. One more than there are, if the patch has ended. */
  phase = 0
  readonly #descriptor: number
  #textStart = 0
  #marksStart = 0

  private constructor(key: string, descriptor: number, schedule: Schedule) {
    this.key = key
    this.#descriptor = descriptor
    this.schedule = schedule
  }

  /** Creates the file, which stays empty until `begin`. */
  static create(key: string, schedule: Schedule): Journal {
    return new Journal(key, openSync(key, 'wx+', PRIVATE), schedule)
  }

  /**
   * Opens a journal that was found on disk. Gives `foreign` if the file is gone or this user did
   * not write it here, and `empty` if its commit was killed before anything was staged.
   */
  static open(key: string, root: string): Journal | 'foreign' | 'empty' | 'other-format' {
    const flags = constants.O_RDWR | (constants.O_NOFOLLOW ?? 0)
    const seen = statsOf(key)
    const descriptor =
      seen && isPrivate(key, seen)
        ? ignoring(['ENOENT', 'EACCES', 'EPERM', 'EROFS'], () => openSync(key, flags))
        : undefined
    if (descriptor === undefined) return 'foreign'
    let found: ReturnType<typeof Journal.open> = 'foreign'
    try {
      return (found = Journal.#read(key, root, descriptor))
    } finally {
      if (typeof found === 'string') closeQuietly(descriptor)
    }
  }

  static #read(key: string, root: string, descriptor: number): ReturnType<typeof Journal.open> {
    const stats = fstatSync(descriptor, { bigint: true })
    const first = lineAt(descriptor, 0)
    if (!first) return 'empty'
    const header = parsed(first)
    if (!header?.identity || !hasIdentity(key, stats, root, header.identity)) return 'foreign'
    if (header.format !== JOURNAL_FORMAT) return 'other-format'
    const journal = new Journal(key, descriptor, header as Header)
    journal.#textStart = first.length
    const stamps = lineAt(descriptor, first.length + journal.schedule.textBytes)
    if (!stamps) return journal
    journal.stamps = (parsed(stamps) ?? {}) as Record<string, string>
    journal.#marksStart = first.length + journal.schedule.textBytes + stamps.length
    journal.phase = Number(stats.size) - journal.#marksStart
    return journal
  }

  get hasEnded(): boolean {
    return this.phase > this.schedule.phases.length
  }

  async begin(root: string, texts: Bytes[], signal: AbortSignal | undefined): Promise<void> {
    const identity = identityOf(this.key, fstatSync(this.#descriptor, { bigint: true }), root)
    const header = asLine({ format: JOURNAL_FORMAT, identity, ...this.schedule } satisfies Header)
    this.#textStart = header.length
    await writeAll(this.#descriptor, Bytes.joined([header, ...texts]), signal)
  }

  /** Writes the stamps. Call it once all files are staged. */
  seal(stamps: Record<string, string>): void {
    const line = asLine((this.stamps = stamps))
    const start = this.#textStart + this.schedule.textBytes
    writeAt(this.#descriptor, line, start)
    this.#marksStart = start + line.length
  }

  /** Moves one phase on or back, and syncs. */
  setPhase(phase: number): void {
    if (phase > this.phase) writeAt(this.#descriptor, MARK, this.#marksStart + this.phase)
    else ftruncateSync(this.#descriptor, this.#marksStart + phase)
    const isFirst = this.phase === 0 && phase > 0
    this.phase = phase
    sync(this.#descriptor)
    if (isFirst) syncFolder(dirname(this.key))
  }

  textAt([start, length]: Extent): Bytes {
    const copy = (from: number, to: number, target: Uint8Array, at: number): void => {
      if (
        readSync(this.#descriptor, target, at, to - from, this.#textStart + start + from) <
        to - from
      )
        throw new Error('the journal is cut off')
    }
    return Bytes.of({ length, copy })
  }

  /** Deletes the file, which can still be read until `close`. */
  remove(): void {
    retryWhileBusy(() => ignoring(['ENOENT'], () => unlinkSync(this.key)))
  }

  close(): void {
    closeQuietly(this.#descriptor)
  }
}
