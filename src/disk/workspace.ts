// A workspace over the local disk.

import { readdirSync, readlinkSync, realpathSync } from 'node:fs'
import { isAbsolute, relative, resolve, sep } from 'node:path'
import type { Bytes } from '../engine/index.ts'
import { takeTurn } from '../lock/turns.ts'
import { objectionToWay } from '../patch/confinement.ts'
import { UNHELD } from '../patch/limits.ts'
import type { Facts } from '../patch/refusal/problem.ts'
import type { Entry, Intent, Transaction, Turn, Workspace } from '../patch/workspace.ts'
import { isOnWindowsDisk } from './mounts.ts'
import { keyOf, realPathOf, statsOf } from './paths.ts'
import { checkPermissions } from './permissions.ts'
import { OpenFiles } from './open-files.ts'
import { DiskTransaction } from './transaction.ts'
import { Versions } from './versions.ts'

export interface DiskOptions {
  overwrite?: boolean
  unsafePaths?: boolean
  signal?: AbortSignal
  /** How the reader of a refusal can set those two, if they can. */
  hints?: { overwrite: string; unsafePaths: string }
}

export class DiskWorkspace implements Workspace {
  readonly overwriteHint: string | undefined
  readonly capacity = UNHELD
  readonly root: string
  readonly #options: DiskOptions
  readonly #versions = new Versions()
  readonly #openFiles = new OpenFiles(this.#versions)

  constructor(root: string | URL, options: DiskOptions) {
    this.root = realPathOf(root) ?? realpathSync(root)
    if (!statsOf(this.root)?.isDirectory()) throw new Error(`${this.root} is not a directory`)
    this.overwriteHint = options.hints?.overwrite
    this.#options = options
  }

  takeTurn(paths: string[]): Promise<Turn> {
    return takeTurn(
      paths.map((path) => resolve(this.root, path)),
      this.#options.signal,
    )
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
      return { ...found, kind: 'symlink', linkText: readlinkSync(key), ...(real && { target: this.#entryAt(real) }) }
    // On Windows, the real path also spells out a short name.
    return { ...found, key: real ?? key, kind: stats.isFile() ? 'file' : stats.isDirectory() ? 'directory' : 'other' }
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
    if (this.#options.unsafePaths) return undefined
    const way = relative(this.root, key)
    const code = objectionToWay(isAbsolute(way) ? ['..'] : way.split(sep))
    return code && { code, detail: this.#options.hints?.unsafePaths }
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

  prepare(intent: Intent): Promise<Transaction> {
    return DiskTransaction.prepare(intent, { versions: this.#versions, openFiles: this.#openFiles, signal: this.#options.signal })
  }
}
