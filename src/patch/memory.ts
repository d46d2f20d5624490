// Applies a patch to files held in a Map: the library, and the preview.

import type { ParsedPatch } from '../engine/index.ts'
import { folderOf, normalize } from './keys.ts'
import { FILE_TOO_LARGE, MAX_FILE_BYTES } from './limits.ts'
import { readPatch } from './parse.ts'
import { type Change, type Plan, planPatch } from './plan/plan.ts'
import type { Facts } from './report/problem.ts'
import type { Entry, Snapshot } from './plan/snapshot.ts'

export interface ApplyOptions {
  /** Take a hunk's first match, as Codex does, instead of refusing one that fits several places. */
  firstMatch?: boolean
  /** Let an add or a move replace a file with other content. */
  overwrite?: boolean
}

export interface ApplyResult {
  /** The whole tree afterwards, in a new Map. */
  files: Map<string, string>
  /** One for each operation, in the order of the patch. */
  changes: Change[]
}

class MemorySnapshot implements Snapshot {
  readonly overwriteHint = 'set the overwrite option'
  readonly #files: ReadonlyMap<string, string>
  readonly #overwrites: boolean
  /** From each key to the caller's own spelling. */
  readonly #names = new Map<string, string>()
  readonly #folders = new Set(['', '/'])

  constructor(files: ReadonlyMap<string, string>, overwrites: boolean) {
    this.#files = files
    this.#overwrites = overwrites
    for (const name of files.keys()) {
      const key = normalize(name)
      this.#names.set(key, name)
      for (let folder = folderOf(key); folder && !this.#folders.has(folder); folder = folderOf(folder)) this.#folders.add(folder)
    }
  }

  nameOf(key: string): string {
    return this.#names.get(key) ?? key
  }

  entry(path: string): Entry {
    const key = normalize(path)
    return { key, kind: this.#names.has(key) ? 'file' : this.#folders.has(key) ? 'directory' : 'absent' }
  }

  text(key: string): string | Facts {
    const text = this.#files.get(this.nameOf(key))!
    if (typeof text !== 'string') throw new TypeError(`The content of ${key} must be a string`)
    return text.length > MAX_FILE_BYTES ? FILE_TOO_LARGE : text
  }

  mayOverwrite(): boolean {
    return this.#overwrites
  }
}

export function planInMemory(
  patch: ParsedPatch,
  files: ReadonlyMap<string, string>,
  options: ApplyOptions = {},
): Plan & Pick<ApplyResult, 'files'> {
  const snapshot = new MemorySnapshot(files, options.overwrite ?? false)
  const plan = planPatch(patch, snapshot, options.firstMatch ?? false)
  const after = new Map(files)
  for (const { entry, item } of plan.tree.slots) {
    if (item) after.set(snapshot.nameOf(entry.key), item.text ?? files.get(snapshot.nameOf(item.origin!.entry.key))!)
    else after.delete(snapshot.nameOf(entry.key))
  }
  return { ...plan, files: after }
}

/** Applies a patch to texts by path, and leaves `files` as it is. Throws a `PatchError` if any part cannot be applied. */
export function applyPatch(patch: string, files: ReadonlyMap<string, string>, options?: ApplyOptions): ApplyResult {
  const plan = planInMemory(readPatch(patch), files, options)
  return { files: plan.files, changes: plan.revisions.map(({ change }) => change) }
}

/** The files that must exist before the patch, each with all the paths that it may have. */
export function filesNeededBy({ operations }: ParsedPatch): string[][] {
  const known = new Set<string>()
  return operations.flatMap(({ kind, path, otherPaths, moveTo, mayCreate }) => {
    const isNeeded = kind !== 'add' && !mayCreate && !known.has(normalize(path))
    for (const one of [path, moveTo ?? path]) known.add(normalize(one))
    return isNeeded ? [[path, ...otherPaths].map(normalize)] : []
  })
}
