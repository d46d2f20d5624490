// A workspace over the local disk.

import { readdirSync, readlinkSync, realpathSync } from 'node:fs'
import { isAbsolute, relative, resolve, sep } from 'node:path'
import type { Bytes } from '../engine/index.ts'
import { lockFiles } from '../lock/files.ts'
import { objectionToPath } from '../patch/confinement.ts'
import { STREAMED } from '../patch/limits.ts'
import { Declined, type Facts } from '../patch/refusal/problem.ts'
import type { Entry, Intent, Transaction, Lock, Workspace } from '../patch/workspace.ts'
import { isOnWindowsDisk } from './mounts.ts'
import { keyOf, realPathOf, statsOf } from './paths.ts'
import { checkPermissions } from './permissions.ts'
import { OpenFiles } from './open-files.ts'
import { Recovery } from './recovery.ts'
import { beginTransaction } from './transaction.ts'
import { FileVersions } from './versions.ts'

export interface DiskOptions {
  overwrite?: boolean
  unsafePaths?: boolean
  signal?: AbortSignal
  /** How the reader of a refusal can set `overwrite` and `unsafePaths`, if they can. */
  hints?: { overwrite: string; unsafePaths: string }
}

export class DiskWorkspace implements Workspace {
  readonly overwriteHint: string | undefined
  readonly capacity = STREAMED
  readonly root: string
  readonly #options: DiskOptions
  readonly #recovery: Recovery
  readonly #versions = new FileVersions()
  readonly #openFiles = new OpenFiles(this.#versions)

  constructor(root: string | URL, options: DiskOptions) {
    this.root = realPathOf(root) ?? realpathSync(root)
    if (!statsOf(this.root)?.isDirectory()) throw new Error(`${this.root} is not a directory`)
    this.overwriteHint = options.hints?.overwrite
    this.#options = options
    this.#recovery = new Recovery(this.root, (path) => this.#allowedKeyOf(path), options.signal)
  }

  /** Notes on earlier patches that were interrupted. */
  get notes(): string[] {
    return this.#recovery.notes
  }

  recover(isDryRun: boolean): Promise<void> {
    return this.#recovery.recover(isDryRun)
  }

  /**
   * The patch that held the lock may have been killed meanwhile, so its journal is looked for
   * again.
   */
  async lock(paths: string[]): Promise<Lock> {
    const keys = paths.map((path) => resolve(this.root, path))
    return lockFiles(keys, this.#options.signal, {
      isBlocked: () => this.#recovery.hasJournalFor(keys),
      unblock: () => this.#recovery.recover(false),
    })
  }

  async inspect(path: string): Promise<Entry> {
    return this.#entryAt(keyOf(this.root, path))
  }

  #entryAt(key: string): Entry {
    const stats = statsOf(key)
    if (!stats) return { key, kind: 'absent' }
    const mode = isOnWindowsDisk(key, stats) ? undefined : Number(stats.mode) & 0o7777
    const found = { key, version: this.#versions.of(stats), size: Number(stats.size), mode }
    const real = realPathOf(key)
    if (stats.isSymbolicLink())
      return {
        ...found,
        kind: 'symlink',
        linkText: readlinkSync(key),
        ...(real && { target: this.#entryAt(real) }),
      }
    // On Windows, the real path also spells out a short name.
    const kindIfNoFile = stats.isDirectory() ? 'directory' : 'other'
    return { ...found, key: real ?? key, kind: stats.isFile() ? 'file' : kindIfNoFile }
  }

  async exists(key: string): Promise<boolean> {
    return statsOf(key) !== undefined
  }

  async namesIn(folder: string): Promise<string[]> {
    return readdirSync(folder)
  }

  async modesOf(keys: string[]): Promise<(number | undefined)[]> {
    return keys.map((key) => this.#entryAt(key).mode)
  }

  async read(entry: Entry): Promise<Bytes> {
    return this.#openFiles.bytesOf(entry)
  }

  async objection(key: string): Promise<Facts | undefined> {
    return this.#objectionTo(key)
  }

  #objectionTo(key: string): Facts | undefined {
    if (this.#options.unsafePaths) return undefined
    const inside = relative(this.root, key)
    const code = objectionToPath(isAbsolute(inside) ? ['..'] : inside.split(sep))
    return code && { code, detail: this.#options.hints?.unsafePaths }
  }

  /** A journal is input from the folder, so its paths are held to the same rules as a patch's. */
  #allowedKeyOf(path: string): string {
    const key = keyOf(this.root, path)
    const real = realPathOf(key)
    const objection = this.#objectionTo(
      real !== undefined && !statsOf(key)!.isSymbolicLink() ? real : key,
    )
    if (objection) throw new Declined(objection)
    return key
  }

  mayOverwrite(): boolean {
    return this.#options.overwrite ?? false
  }

  isStale(): boolean {
    return false
  }

  async check(intent: Intent): Promise<void> {
    checkPermissions(intent)
  }

  async prepare(intent: Intent): Promise<Transaction> {
    const journalFolder = await this.#recovery.journalFolder()
    return beginTransaction(intent, {
      root: this.root,
      journalFolder,
      versions: this.#versions,
      signal: this.#options.signal,
    })
  }
}
