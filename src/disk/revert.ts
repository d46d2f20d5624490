// Takes back the actions of a commit, after a failure or a kill. Each looks at the disk to see
// whether it was done, so it can be repeated, and touches only a file that is still as the commit
// left it.

import { type BigIntStats, chmodSync, futimesSync, openSync, rmdirSync, unlinkSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import type { Bytes } from '../engine/index.ts'
import { temporaryNameBeside } from '../patch/keys.ts'
import { waitUntilGone } from '../patch/wait-until-gone.ts'
import type { Leftover } from '../patch/refusal/format.ts'
import type { Action, ActionOf } from './actions.ts'
import { tryIfSupported, retryWhileBusy, ignoring } from './errno.ts'
import { type Journal, PRIVATE } from './journal.ts'
import { withBytesOf } from './open-files.ts'
import { holdsOnlyFolders, rename, statsOf } from './paths.ts'
import { stampOf } from './versions.ts'
import { CHUNK_BYTES, openInPlace, overwrite, sync, using, writeAt } from './writing.ts'

const EXECUTABLE_BITS = 0o111

/**
 * Whether each byte is that of one text or the other. A write in place, or its undo, leaves such a
 * mix wherever it is interrupted.
 */
function isMixOf(present: Bytes, one: Bytes, other: Bytes): boolean {
  if (
    present.length < Math.min(one.length, other.length) ||
    present.length > Math.max(one.length, other.length)
  )
    return false
  for (let start = 0; start < present.length; start += CHUNK_BYTES) {
    const [mine, first, second] = [present, one, other].map((bytes) =>
      bytes.slice(start, start + CHUNK_BYTES).toArray(),
    )
    if (mine!.some((byte, index) => byte !== first![index] && byte !== second![index])) return false
  }
  return true
}

export class Reverter {
  readonly #journal: Journal
  readonly #keyOf: (path: string) => string

  /** `keyOf` declines a path that a patch could not change. */
  constructor(journal: Journal, keyOf: (path: string) => string) {
    this.#journal = journal
    this.#keyOf = keyOf
  }

  /**
   * Takes one action back. Gives a leftover if someone else has changed the file since. `isWhole`
   * says that the action is known to have finished.
   */
  async revert(action: Action, isWhole: boolean): Promise<Leftover | undefined> {
    const key = this.#keyOf(action.path)
    switch (action.kind) {
      case 'folder':
        return void ignoring(['ENOENT', 'ENOTDIR', 'ENOTEMPTY', 'EEXIST'], () =>
          retryWhileBusy(() => rmdirSync(key)),
        )
      case 'set-aside':
        return this.#bringBack(action, key)
      case 'move':
        return this.#moveBack(action)
      case 'write':
        return this.#writeBack(action, key, isWhole)
      case 'replace':
        return this.#putBack(action, key)
      case 'create':
        return this.#remove(action, key, isWhole)
      case 'mode':
        return this.#restoreMode(action, key)
    }
  }

  async #bringBack(
    { path, aside, isRespelled }: ActionOf<'set-aside'>,
    key: string,
  ): Promise<Leftover | undefined> {
    const location = this.#keyOf(aside)
    const stats = statsOf(location)
    if (!stats) return undefined
    if (isRespelled) await waitUntilGone(() => statsOf(key) !== undefined)
    const isBlocked = statsOf(key) !== undefined || !statsOf(dirname(key))?.isDirectory()
    if (isBlocked || (stats.isDirectory() && !holdsOnlyFolders(location)))
      return { path, state: 'moved', location }
    return void rename(location, key)
  }

  #moveBack({ path, from, to, old }: ActionOf<'move'>): Leftover | undefined {
    const source = this.#keyOf(from)
    const destination = this.#keyOf(to)
    const stats = statsOf(destination)
    if (!stats || stats.isDirectory()) return undefined
    const holdsOldText = (): boolean =>
      old !== undefined &&
      stats.isFile() &&
      withBytesOf(destination, (present) => present.equals(this.#journal.textAt(old)))
    const isOurs = stampOf(stats) === this.#journal.stamps[from] || holdsOldText()
    const atSource = statsOf(source)
    if (atSource && stampOf(atSource) === this.#journal.stamps[from]) return undefined
    if (!isOurs || atSource || !statsOf(dirname(source))?.isDirectory())
      return { path, state: 'moved', location: to }
    return void rename(destination, source)
  }

  #writeBack(action: ActionOf<'write'>, key: string, isWhole: boolean): Leftover | undefined {
    const old = this.#journal.textAt(action.old)
    const now = this.#journal.textAt(action.new)
    const stats = statsOf(key)
    const judge = (present: Bytes): string => {
      if (present.equals(old)) return 'untouched'
      return present.equals(now) || (!isWhole && isMixOf(present, old, now)) ? 'ours' : 'theirs'
    }
    const state = stats?.isFile() ? withBytesOf(key, judge) : 'theirs'
    if (state === 'untouched') return undefined
    if (state === 'theirs' || stats!.nlink > 1n)
      return { path: action.path, state: 'edited-by-other', oldText: this.#keep(old, key) }
    using(openInPlace(key), (file) => {
      overwrite(file, old)
      tryIfSupported(() => futimesSync(file, Date.now() / 1000, action.modifiedMs / 1000))
      sync(file)
    })
    return undefined
  }

  /** Saves an old text that cannot be put back, and gives the path of the file that holds it. */
  #keep(text: Bytes, of: string): string {
    const name = temporaryNameBeside(join(dirname(this.#journal.key), basename(of)), 'old')
    using(openSync(name, 'wx', PRIVATE), (file) => {
      writeAt(file, text, 0)
      sync(file)
    })
    return name
  }

  #putBack({ path, staged, backup }: ActionOf<'replace'>, key: string): Leftover | undefined {
    const original = this.#keyOf(backup)
    const stats = statsOf(key)
    const wasPlaced = statsOf(this.#keyOf(staged)) === undefined
    if (!statsOf(original)?.isFile() || (stats && !wasPlaced)) return undefined
    if (!wasPlaced || (stats && stampOf(stats) === this.#journal.stamps[staged]))
      return void rename(original, key)
    // The backup's own name would be tidied away.
    const oldText = temporaryNameBeside(join(dirname(original), basename(key)), 'old')
    rename(original, oldText)
    return { path, state: 'edited-by-other', oldText }
  }

  #remove(action: ActionOf<'create'>, key: string, isWhole: boolean): Leftover | undefined {
    const text = this.#journal.textAt(action.new)
    const stats: BigIntStats | undefined = statsOf(key)
    if (!stats) return undefined
    const isOurs =
      stats.isFile() &&
      withBytesOf(key, (present) => present.equals(isWhole ? text : text.slice(0, present.length)))
    return isOurs
      ? void retryWhileBusy(() => unlinkSync(key))
      : { path: action.path, state: 'edited-by-other' }
  }

  /**
   * Restores only the executable bits, since a forged journal must be able to do no more than a
   * patch.
   */
  #restoreMode({ was, mode }: ActionOf<'mode'>, key: string): undefined {
    const stats = statsOf(key)
    const isOurs = stats?.isFile() && stats.nlink === 1n && (Number(stats.mode) & 0o7777) === mode
    if (isOurs) chmodSync(key, (mode & ~EXECUTABLE_BITS) | (was & EXECUTABLE_BITS))
  }
}
