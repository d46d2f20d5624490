// The files that a patch names, as they were when they were read.

import type { Content } from '../../engine/index.ts'
import { foldersAbove } from '../keys.ts'
import type { Facts } from '../refusal/problem.ts'
import type { Entry } from '../workspace.ts'

export interface Snapshot {
  /** Takes a path as the patch spells it. */
  entry(path: string): Entry
  /** For a key that is absent: the outermost folder above it that is not there as a folder. */
  gapAbove(key: string): Entry | undefined
  /**
   * For a key that is absent: the keys that differ from it, or from its gap, only in letter case or
   * Unicode form.
   */
  lookalikesOf(key: string): string[]
  /** A file's content, why it has none, or nothing if it was not worth reading. */
  content(key: string): Content | Facts | undefined
  /** No content, of the kind that a new file gets. */
  empty: Content
  mayOverwrite(entry: Entry): boolean
  isStale(entry: Entry): boolean
  /** Ends the advice "…, or ": how this front end allows an overwrite. */
  overwriteHint: string | undefined
}

/**
 * Finds `gapAbove` by halving. It yields each folder that it must know of, and is given its entry.
 */
export function* searchGap(key: string): Generator<string, Entry | undefined, Entry> {
  const folders = foldersAbove(key)
  let gap: Entry | undefined
  for (let [low, high] = [0, folders.length]; low < high;) {
    // Mostly the file's own folder is there.
    const middle = low === 0 ? 0 : (low + high) >> 1
    const entry = yield folders[middle]!
    if (entry.kind === 'directory') high = middle
    else [low, gap] = [middle + 1, entry]
  }
  return gap
}
