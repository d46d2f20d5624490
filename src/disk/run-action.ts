// Does the actions of a commit. Each is synchronous, which keeps its check within microseconds of
// the change that it guards.

import { type BigIntStats, chmodSync, linkSync, mkdirSync, openSync } from 'node:fs'
import { resolve } from 'node:path'
import { Declined } from '../patch/refusal/problem.ts'
import type { Action } from './actions.ts'
import { tryIfSupported, ignoring } from './errno.ts'
import type { Journal } from './journal.ts'
import { holdsOnlyFolders, rename, statsOf } from './paths.ts'
import type { FileVersions } from './versions.ts'
import { openInPlace, overwrite, using, writeAt } from './writing.ts'

export class ActionRunner {
  /**
   * By key, the version that a file must have when its action comes. Any other path must be free.
   */
  readonly expected = new Map<string, string>()
  readonly #root: string
  readonly #journal: Journal
  readonly #versions: FileVersions

  constructor(root: string, journal: Journal, versions: FileVersions) {
    this.#root = root
    this.#journal = journal
    this.#versions = versions
  }

  /**
   * Checks that nobody else has changed the action's files, and gives the function that makes the
   * change.
   */
  prepare(action: Action): () => void {
    const key = resolve(this.#root, action.path)
    switch (action.kind) {
      case 'folder':
        // Another patch may need the same folder.
        return () => void ignoring(['EEXIST'], () => mkdirSync(key))
      case 'set-aside':
        if (this.expected.has(key)) return this.#renaming(key, resolve(this.#root, action.aside))
        if (!holdsOnlyFolders(key)) throw new Declined({ code: 'changed-meanwhile', path: key })
        return () => rename(key, resolve(this.#root, action.aside))
      case 'move':
        return this.#renaming(resolve(this.#root, action.from), resolve(this.#root, action.to))
      case 'write':
        this.#expect(key)
        return () =>
          this.#changing(key, () =>
            using(openInPlace(key), (file) => overwrite(file, this.#journal.textAt(action.new))),
          )
      case 'replace':
        return this.#replacing(
          key,
          resolve(this.#root, action.staged),
          resolve(this.#root, action.backup),
        )
      case 'create':
        this.#versions.expect(key, undefined)
        return () =>
          using(openSync(key, 'wx', action.mode), (file) =>
            writeAt(file, this.#journal.textAt(action.new), 0),
          )
      case 'mode':
        this.#expect(key)
        return () => chmodSync(key, action.mode)
    }
  }

  #expect(key: string): BigIntStats {
    return this.#versions.expect(key, this.expected.get(key))!
  }

  #changing(key: string, change: () => void): void {
    change()
    const stats = statsOf(key)
    if (stats) this.expected.set(key, this.#versions.of(stats))
  }

  #renaming(from: string, to: string): () => void {
    const stats = this.#expect(from)
    this.#versions.expect(to, undefined)
    return () => {
      rename(from, to)
      this.#versions.noteOwnRename(stats, to)
      this.expected.set(to, this.expected.get(from)!)
    }
  }

  /** The backup is a hard link where the disk allows, so that the file's name is never missing. */
  #replacing(key: string, staged: string, backup: string): () => void {
    const stats = this.#expect(key)
    return () => {
      if (!tryIfSupported(() => linkSync(key, backup))) rename(key, backup)
      this.#changing(key, () => rename(staged, key))
      this.#versions.noteOwnRename(stats, backup)
    }
  }
}
