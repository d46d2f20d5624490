// A commit on the local disk. Every new text is staged, and every old one kept, before any file changes, so the commit
// is one burst and so is its undo. The steps are synchronous, which keeps each version check within microseconds of the
// change that it guards.

import { chmodSync, cpSync, mkdirSync, readdirSync, renameSync, rmdirSync, unlinkSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { bytesOf } from '../engine/index.ts'
import { mapConcurrently } from '../patch/concurrently.ts'
import { foldersAbove } from '../patch/keys.ts'
import { Declined, factsOf } from '../patch/refusal/problem.ts'
import type { Intent, ModeChange, Removal, Rename, Transaction } from '../patch/workspace.ts'
import { filesWithAcls, runs } from './access.ts'
import { patiently, unless } from './errno.ts'
import { standingFolderOf, statsOf } from './paths.ts'
import { type Bench, Replacement } from './replacement.ts'
import { letSignalsIn } from './signals.ts'
import { Temporaries } from './temporaries.ts'
import { fill, syncFile } from './writing.ts'

const blaming = (path: string) => (error: unknown) => Promise.reject(new Declined({ path, ...factsOf(error) }))

export class DiskTransaction implements Transaction {
  readonly #bench: Bench
  readonly #replacements = new Map<string, Replacement>()
  /** By key, the staged texts of new files. */
  readonly #creations = new Map<string, string>()
  readonly #emptied: Set<string>
  /** By where a file was copied to on another mount, where it came from. */
  readonly #origins = new Map<string, string>()

  private constructor({ emptiedFolders }: Intent, bench: Omit<Bench, 'temporaries'>) {
    this.#emptied = new Set(emptiedFolders)
    this.#bench = { ...bench, temporaries: new Temporaries() }
  }

  static async prepare(intent: Intent, bench: Omit<Bench, 'temporaries'>): Promise<DiskTransaction> {
    const transaction = new DiskTransaction(intent, bench)
    await transaction.#stage(intent).catch(async (error: unknown) => {
      throw new Declined(factsOf(error), await transaction.end())
    })
    return transaction
  }

  async #stage({ replaced, created, moved, deleted }: Intent): Promise<void> {
    const { temporaries, signal } = this.#bench
    const keys = replaced.map(({ entry }) => entry.key)
    const withAcls = keys.length > 0 ? await filesWithAcls(keys, temporaries).catch(blaming(keys[0]!)) : undefined
    await mapConcurrently(replaced, ({ entry, content }) => {
      const replacement = new Replacement(entry, this.#bench)
      this.#replacements.set(entry.key, replacement)
      return replacement.prepare(bytesOf(content), withAcls?.has(entry.key)).catch(blaming(entry.key))
    })
    // A new file may hold all that is left of one that goes.
    const syncs = moved.length + deleted.length > 0
    const stage = async ({ key, newFolder, content, mode = 0o666 }: Intent['created'][number]): Promise<void> => {
      const { name, descriptor } = temporaries.createBeside(join(standingFolderOf(key, newFolder), basename(key)), mode)
      this.#creations.set(key, name)
      await fill(descriptor, bytesOf(content), { syncs, signal })
    }
    await mapConcurrently(created, (file) => stage(file).catch(blaming(file.key)))
    await letSignalsIn()
  }

  async replace(key: string): Promise<string> {
    return this.#replacements.get(key)!.commit()
  }

  async create(key: string): Promise<string> {
    const { versions, temporaries } = this.#bench
    const staged = this.#creations.get(key)!
    mkdirSync(dirname(key), { recursive: true })
    versions.expect(key, undefined)
    patiently(() => renameSync(staged, key))
    temporaries.release(staged)
    return versions.of(statsOf(key)!)
  }

  async restore(key: string, version: string): Promise<void> {
    this.#bench.versions.expect(key, version)
    this.#replacements.get(key)!.undo()
  }

  async rename(renames: Rename[]): Promise<void> {
    const { versions, temporaries } = this.#bench
    for (const { from, to, version } of renames) {
      for (const folder of foldersAbove(to).toReversed()) if (this.#emptied.has(folder)) temporaries.bringBack(folder)
      mkdirSync(dirname(to), { recursive: true })
      const stats = versions.expect(from, version)!
      versions.expect(to, undefined)
      if (unless(['EXDEV'], () => (patiently(() => renameSync(from, to)), true))) versions.noteStep(stats, to)
      else await this.#moveAcrossMounts({ from, to, version })
    }
  }

  async #moveAcrossMounts({ from, to, version }: Rename): Promise<void> {
    const { versions, temporaries } = this.#bench
    if (this.#origins.get(from) === to && temporaries.bringBack(to)) return unlinkSync(from)
    const copy = temporaries.nameBeside(to)
    // Only `cp` takes an ACL along.
    if (!(await runs('cp', ['-pP', '--', from, copy]))) cpSync(from, copy, { preserveTimestamps: true, verbatimSymlinks: true })
    if (statsOf(copy)!.isFile()) syncFile(copy)
    versions.expect(from, version)
    versions.expect(to, undefined)
    renameSync(copy, to)
    try {
      this.#stow(from)
      this.#origins.set(to, from)
    } catch (error) {
      renameSync(to, copy)
      throw error
    }
  }

  #stow(key: string): void {
    this.#bench.temporaries.stow(key, foldersAbove(key).findLast((folder) => this.#emptied.has(folder)) ?? key)
  }

  async remove(files: Removal[], folders: string[]): Promise<void> {
    for (const { key, version } of files) {
      if (version !== undefined) this.#bench.versions.expect(key, version)
      patiently(() => unlinkSync(key))
    }
    for (const folder of folders) {
      if (!this.#emptied.has(folder)) unless(['ENOTEMPTY', 'EEXIST'], () => patiently(() => rmdirSync(folder)))
      else if (readdirSync(folder).length === 0) this.#stow(folder)
    }
  }

  async setModes(changes: ModeChange[]): Promise<void> {
    for (const { key, version, mode } of changes) {
      this.#bench.versions.expect(key, version)
      chmodSync(key, mode)
    }
  }

  keepOldText(key: string): string | undefined {
    const backup = this.#replacements.get(key)?.backup
    if (backup === undefined || !statsOf(backup)) return undefined
    this.#bench.temporaries.release(backup)
    return backup
  }

  async end(): Promise<string[]> {
    return this.#bench.temporaries.removeAll()
  }
}
