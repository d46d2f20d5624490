// The page's files as a workspace that can only be read, so that the preview's verdict is that of
// `--check`.

import { Bytes, type Content } from '../../src/engine/index.ts'
import { objectionToPath } from '../../src/patch/confinement.ts'
import { isAbsolute, keyIn, normalize, pathWithin } from '../../src/patch/keys.ts'
import { IN_MEMORY } from '../../src/patch/limits.ts'
import type { Facts } from '../../src/patch/refusal/problem.ts'
import type { Entry, Transaction, Lock, Workspace } from '../../src/patch/workspace.ts'
import { pathInFolder } from './path-in-folder.ts'

/** The names in each folder, by its key. A file's key maps to `undefined`. */
export type Listing = Map<string, Set<string> | undefined>

export const rootOf = (folder: string | undefined): string => `/${folder ?? 'files'}`

/** The listing of these files and all folders above them. */
export function listingOf(keys: Iterable<string>): Listing {
  const listing: Listing = new Map()
  for (const file of keys) {
    if (!listing.has(file)) listing.set(file, undefined)
    for (let key = file; key.lastIndexOf('/') > 0;) {
      const slash = key.lastIndexOf('/')
      const folder = key.slice(0, slash)
      const names = listing.get(folder)
      listing.set(folder, (names ?? new Set<string>()).add(key.slice(slash + 1)))
      // A folder that has names is listed in the folders above it already.
      if (names) break
      key = folder
    }
  }
  return listing
}

/**
 * A key outside the folder keeps its `..`. Without a folder, an absolute path is just another name.
 */
export function keyOf(folder: string | undefined, path: string): string {
  const inside = pathInFolder(folder, normalize(path))
  return isAbsolute(inside) ? inside : keyIn(rootOf(folder), inside)
}

export class PageWorkspace implements Workspace {
  readonly overwriteHint = undefined
  /** The files are in memory already. */
  readonly capacity = { file: IN_MEMORY.file, total: Infinity }
  readonly root: string
  readonly #folder: string | undefined
  readonly #contents: ReadonlyMap<string, Uint8Array>
  readonly #listings: Listing[]

  /**
   * `contents` has the files that the patch names, by key, and `others` the rest of the chosen
   * folder.
   */
  constructor(
    folder: string | undefined,
    contents: ReadonlyMap<string, Uint8Array>,
    others: Listing,
  ) {
    this.root = rootOf(folder)
    this.#folder = folder
    this.#contents = contents
    this.#listings = [listingOf(contents.keys()), others]
  }

  async inspect(path: string): Promise<Entry> {
    const isRoot = path === '/' || path === this.root
    const key = isRoot ? path : keyOf(this.#folder, path)
    const hasNames = this.#listings.some((listing) => listing.get(key) !== undefined)
    if (isRoot || key === `${this.root}/` || hasNames) return { key, kind: 'directory' }
    const isFile = this.#listings.some((listing) => listing.has(key))
    return isFile
      ? { key, kind: 'file', version: key, size: this.#contents.get(key)?.length }
      : { key, kind: 'absent' }
  }

  async exists(key: string): Promise<boolean> {
    return (await this.inspect(key)).kind !== 'absent'
  }

  async namesIn(folder: string): Promise<string[]> {
    return [...new Set(this.#listings.flatMap((listing) => [...(listing.get(folder) ?? [])]))]
  }

  async read({ key }: Entry): Promise<Content> {
    return Bytes.of(this.#contents.get(key)!)
  }

  async objection(key: string): Promise<Facts | undefined> {
    const code = objectionToPath(pathWithin(this.root, key).split('/'))
    return code && { code }
  }

  /** A browser tells no modes. */
  async modesOf(keys: string[]): Promise<undefined[]> {
    return keys.map(() => undefined)
  }

  mayOverwrite(): boolean {
    return false
  }

  isStale(): boolean {
    return false
  }

  async check(): Promise<void> {}

  async lock(): Promise<Lock> {
    throw new Error('the preview changes nothing')
  }

  async prepare(): Promise<Transaction> {
    throw new Error('the preview changes nothing')
  }
}
