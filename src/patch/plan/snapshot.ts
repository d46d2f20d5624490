// The files that a patch names, as they were when they were read.

import type { Content } from '../../engine/index.ts'
import { foldersAbove } from '../keys.ts'
import type { Facts } from '../refusal/problem.ts'
import type { Entry } from '../workspace.ts'

export interface Snapshot {
  /** Takes a path as the patch spells it. */
  entry(path: string): Entry
  /** For an absent key: the outermost path above it that is no folder, being absent or a file. */
  missingFolderAbove(key: string): Entry | undefined
  /**
   * For an absent key: the keys that differ from it, or from its missing folder, only in letter
   * case or Unicode form.
   */
  lookalikesOf(key: string): string[]
  /** A file's content, why it has none, or nothing if it was not worth reading. */
  content(key: string): Content | Facts | undefined
  /** Empty content, as a string or as bytes, for a new file to start from. */
  empty: Content
  mayOverwrite(entry: Entry): boolean
  isStale(entry: Entry): boolean
  /** How this front end allows an overwrite. It ends the advice "…, or ". */
  overwriteHint: string | undefined
}

/**
 * Finds `missingFolderAbove` by binary search. It yields each folder that it must know of, and is
 * given that folder's entry, so the caller may be synchronous or not.
 */
export function* searchMissingFolder(key: string): Generator<string, Entry | undefined, Entry> {
  const folders = foldersAbove(key)
  let missing: Entry | undefined
  for (let [low, high] = [0, folders.length]; low < high;) {
    // Mostly the file's own folder is there.
    const middle = low === 0 ? 0 : (low + high) >> 1
    const entry = yield folders[middle]!
    if (entry.kind === 'directory') high = middle
    else [low, missing] = [middle + 1, entry]
  }
  return missing
}
