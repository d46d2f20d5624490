// A workspace over the local disk. Every new text is staged before any file is replaced, and each original keeps a
// second name until the end, so the commit is one burst of renames and so is its undo. The steps are synchronous,
// which keeps each version check within microseconds of the change that it guards.

import { chmodSync, linkSync, mkdirSync, readlinkSync, realpathSync, renameSync, rmdirSync, rmSync, unlinkSync } from 'node:fs'
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path'
import { type Bytes, bytesOf, type Content } from '../engine/index.ts'
import { takeTurn } from '../lock/turns.ts'
import {
  type Intent,
  mapConcurrently,
  type ModeChange,
  type Removal,
  type Rename,
  type Turn,
  type Workspace,
} from '../patch/commit/workspace.ts'
import { temporaryNameBeside } from '../patch/keys.ts'
import { UNHELD } from '../patch/limits.ts'
import type { Entry } from '../patch/plan/snapshot.ts'
import { Declined, type Facts, factsOf } from '../patch/report/problem.ts'
import { unless } from './errno.ts'
import { type NewFile, writeNewFile } from './new-file.ts'
import { keyOf, realPathOf, standingFolderOf, statsOf } from './paths.ts'
import { checkPermissions } from './permissions.ts'
import { Reading } from './reading.ts'
import { letSignalsIn } from './signals.ts'
import { Versions } from './versions.ts'

export interface DiskOptions {
  overwrite?: boolean
  unsafePaths?: boolean
  signal?: AbortSignal
  /** How the reader of a refusal can set those two, if they can. */
  hints?: { overwrite: string; unsafePaths: string }
}

/** In any letter case, and by the other spellings that Windows and macOS take for it. */
const GIT_FOLDER = /^(\.git|git~1)[. ]*(:|$)/i
const IGNORED_BY_MACOS = /[\u200c-\u200f\u202a-\u202e\u206a-\u206f\ufeff]/g

export class DiskWorkspace implements Workspace {
  readonly overwriteHint: string | undefined
  readonly capacity = UNHELD
  readonly root: string
  readonly #options: DiskOptions
  readonly #versions = new Versions()
  readonly #reading = new Reading(this.#versions)
  /** By key, the temporary names of new texts. A file may be replaced and moved away, and another created in its place. */
  readonly #replacements = new Map<string, string>()
  readonly #creations = new Map<string, string>()
  /** By key, the second names of the files that are replaced. */
  readonly #originals = new Map<string, string>()

  constructor(root: string | URL, options: DiskOptions) {
    this.root = realpathSync.native(root)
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
    const found = { key, version: this.#versions.of(stats), size: Number(stats.size), mode: Number(stats.mode) & 0o7777 }
    const real = realPathOf(key)
    if (stats.isSymbolicLink())
      return { ...found, kind: 'symlink', linkText: readlinkSync(key), ...(real && { target: this.#entryAt(real) }) }
    // Where letter case does not matter, the real path also settles that.
    return { ...found, key: real ?? key, kind: stats.isFile() ? 'file' : stats.isDirectory() ? 'directory' : 'other' }
  }

  async read(entry: Entry): Promise<Bytes> {
    return this.#reading.bytesOf(entry)
  }

  async objection(key: string): Promise<Facts | undefined> {
    if (this.#options.unsafePaths) return undefined
    const way = relative(this.root, key)
    const names = way.split(sep)
    const detail = this.#options.hints?.unsafePaths
    if (names[0] === '..' || isAbsolute(way)) return { code: 'outside-workspace', detail }
    return names.some((name) => GIT_FOLDER.test(name.replace(IGNORED_BY_MACOS, ''))) ? { code: 'git-folder', detail } : undefined
  }

  mayOverwrite(): boolean {
    return this.#options.overwrite ?? false
  }

  async check(intent: Intent): Promise<void> {
    checkPermissions(intent)
  }

  async prepare({ replaced, created, moved, deleted }: Intent): Promise<void> {
    const vacated = new Set([...moved, ...deleted].map(({ entry }) => entry.key))
    await mapConcurrently(replaced, async ({ entry: { key, version }, content }) => {
      const original = { key, stats: this.#versions.expect(key, version)! }
      await this.#stage(key, dirname(key), { content: bytesOf(content), original }, true)
      this.#keepOriginal(key, version)
    })
    await mapConcurrently(created, ({ key, newFolder, content, mode }) =>
      this.#stage(key, standingFolderOf(key, newFolder), { content: bytesOf(content), mode }, vacated.has(key)),
    )
    this.#reading.close()
    await letSignalsIn()
  }

  async #stage(key: string, folder: string, file: NewFile, syncs: boolean): Promise<void> {
    const name = temporaryNameBeside(join(folder, basename(key)))
    const staged = file.original ? this.#replacements : this.#creations
    staged.set(key, name)
    await writeNewFile(name, file, { syncs, signal: this.#options.signal }).catch((error: unknown) => {
      throw new Declined({ path: key, ...factsOf(error) })
    })
  }

  /** Where a filesystem has no hard links, `write` renames the original instead. */
  #keepOriginal(key: string, version: string | undefined): void {
    const [stats, name] = [this.#versions.expect(key, version)!, temporaryNameBeside(key)]
    unless(['EPERM', 'ENOTSUP', 'ENOSYS', 'EMLINK', 'EISDIR'], () => {
      linkSync(key, name)
      this.#originals.set(key, name)
      this.#versions.noteStep(stats, name)
    })
  }

  async write(key: string, _content: Content, version: string | undefined): Promise<string> {
    if (version === undefined) mkdirSync(dirname(key), { recursive: true })
    const stats = this.#versions.expect(key, version)
    const staged = stats ? this.#replacements : this.#creations
    const isSetAside = stats !== undefined && !this.#originals.has(key)
    if (isSetAside) renameSync(key, this.#originals.set(key, temporaryNameBeside(key)).get(key)!)
    try {
      renameSync(staged.get(key)!, key)
      staged.delete(key)
    } catch (error) {
      if (isSetAside) renameSync(this.#originals.get(key)!, key)
      throw new Declined(factsOf(error))
    } finally {
      if (stats) this.#versions.noteStep(stats, this.#originals.get(key)!)
    }
    if (stats) this.#reading.findAt(this.#originals.get(key)!, version!)
    return this.#versions.of(statsOf(key)!)
  }

  async restore(key: string, _before: Content, version: string): Promise<void> {
    this.#versions.expect(key, version)
    const original = this.#originals.get(key)!
    // If this fails, it is the only copy of the old text, and must outlast the commit.
    this.#originals.delete(key)
    renameSync(original, key)
  }

  async rename(renames: Rename[]): Promise<void> {
    for (const { from, to, version } of renames) {
      mkdirSync(dirname(to), { recursive: true })
      const stats = this.#versions.expect(from, version)!
      this.#versions.expect(to, undefined)
      renameSync(from, to)
      this.#versions.noteStep(stats, to)
    }
  }

  async remove(files: Removal[], folders: string[]): Promise<void> {
    for (const { key, version } of files) {
      if (version !== undefined) this.#versions.expect(key, version)
      unlinkSync(key)
    }
    for (const folder of folders) unless(['ENOTEMPTY', 'EEXIST'], () => rmdirSync(folder))
  }

  async modesOf(keys: string[]): Promise<(number | undefined)[]> {
    return keys.map((key) => (sep === '\\' ? undefined : this.#entryAt(key).mode))
  }

  async setModes(changes: ModeChange[]): Promise<void> {
    for (const { key, version, mode } of changes) {
      this.#versions.expect(key, version)
      chmodSync(key, mode)
    }
  }

  async tidy(): Promise<string[]> {
    this.#reading.close()
    return [...this.#replacements.values(), ...this.#creations.values(), ...this.#originals.values()].filter((file) => {
      try {
        rmSync(file, { force: true })
        return false
      } catch {
        return true
      }
    })
  }
}
