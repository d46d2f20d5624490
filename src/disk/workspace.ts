// The command's workspace: the local disk. Its calls are synchronous, which keeps each version check within
// microseconds of the change that it guards.

import {
  accessSync,
  type BigIntStats,
  constants,
  lstatSync,
  mkdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmdirSync,
  rmSync,
  unlinkSync,
} from 'node:fs'
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path'
import { setImmediate as letSignalsIn } from 'node:timers/promises'
import { temporaryNameBeside } from '../patch/keys.ts'
import { Declined, type Facts } from '../patch/report/problem.ts'
import type { Entry } from '../patch/plan/snapshot.ts'
import { decodeUtf8 } from '../patch/decode.ts'
import type { Intent, Removal, Rename, Workspace } from '../patch/commit/workspace.ts'
import { unless } from './errno.ts'
import { writeLike } from './new-file.ts'

export interface DiskOptions {
  overwrite: boolean
  unsafePaths: boolean
}

const statsOf = (key: string): BigIntStats | undefined =>
  unless(['ENOTDIR'], () => lstatSync(key, { bigint: true, throwIfNoEntry: false }))
const realPathOf = (path: string): string | undefined => unless(['ENOENT', 'ENOTDIR', 'ELOOP'], () => realpathSync.native(path))
/** Without the ctime, which the commit's own step on one hard link would change for the others. */
const versionOf = (stats: BigIntStats): string => `${stats.dev}:${stats.ino}:${stats.size}:${stats.mtimeNs}:${stats.mode}`

function realFolderOf(path: string): string {
  const folder = dirname(path)
  return realPathOf(folder) ?? (folder === path ? folder : join(realFolderOf(folder), basename(folder)))
}

function entryAt(path: string): Entry {
  const key = join(realFolderOf(path), basename(path))
  const stats = statsOf(key)
  if (!stats) return { key, kind: 'absent' }
  const found = { key, version: versionOf(stats), size: Number(stats.size) }
  const real = realPathOf(key)
  if (stats.isSymbolicLink()) return { ...found, kind: 'symlink', ...(real && { target: entryAt(real) }) }
  // Where letter case does not matter, the real path also settles that.
  return { ...found, key: real ?? key, kind: stats.isFile() ? 'file' : stats.isDirectory() ? 'directory' : 'other' }
}

function expectVersion(key: string, version: string | undefined): BigIntStats | undefined {
  const stats = statsOf(key)
  if ((stats && versionOf(stats)) !== version) throw new Declined({ code: 'changed-meanwhile', path: key })
  return stats
}

export class DiskWorkspace implements Workspace {
  readonly overwriteHint = 'pass --overwrite'
  readonly #root: string
  readonly #options: DiskOptions

  constructor(root: string, options: DiskOptions) {
    this.#root = realpathSync.native(root)
    this.#options = options
  }

  async inspect(path: string): Promise<Entry> {
    return entryAt(resolve(this.#root, path))
  }

  async read({ key }: Entry): Promise<string> {
    return decodeUtf8(readFileSync(key))
  }

  async objection(key: string): Promise<Facts | undefined> {
    const way = relative(this.#root, key)
    const isOutside = way.split(sep)[0] === '..' || isAbsolute(way)
    return isOutside && !this.#options.unsafePaths ? { code: 'outside-workspace' } : undefined
  }

  mayOverwrite(): boolean {
    return this.#options.overwrite
  }

  /** A rename would replace a read-only file without a word. */
  async prepare({ replaced }: Intent): Promise<void> {
    for (const key of replaced) accessSync(key, constants.W_OK)
  }

  async write(key: string, text: string, version: string | undefined, pieces = [text]): Promise<string> {
    if (version === undefined) mkdirSync(dirname(key), { recursive: true })
    const temporary = temporaryNameBeside(key)
    try {
      writeLike(temporary, pieces, expectVersion(key, version))
      expectVersion(key, version)
      renameSync(temporary, key)
    } catch (error) {
      rmSync(temporary, { force: true })
      throw error
    }
    const written = versionOf(statsOf(key)!)
    await letSignalsIn()
    return written
  }

  async rename(renames: Rename[]): Promise<void> {
    for (const { from, to, version } of renames) {
      mkdirSync(dirname(to), { recursive: true })
      expectVersion(from, version)
      expectVersion(to, undefined)
      renameSync(from, to)
    }
    await letSignalsIn()
  }

  async remove(files: Removal[], folders: string[]): Promise<void> {
    for (const { key, version } of files) {
      if (version !== undefined) expectVersion(key, version)
      unlinkSync(key)
    }
    for (const folder of folders) unless(['ENOTEMPTY', 'EEXIST'], () => rmdirSync(folder))
  }
}
