// The files that a patch names, as they were when they were read.

import type { Content, ParsedOperation } from '../../engine/index.ts'
import { foldersAbove } from '../keys.ts'
import type { Facts } from '../report/problem.ts'

export interface Entry {
  /** Its one true path: links in the folders above it are followed, a link in its own name is not. */
  key: string
  kind: 'absent' | 'file' | 'symlink' | 'directory' | 'other'
  /** Changes whenever the entry does. */
  version?: string
  size?: number
  /** The permission bits, where they are known. */
  mode?: number
  /** What a symlink finally leads to. */
  target?: Entry
}

export interface Snapshot {
  /** Takes a path as the patch spells it. */
  entry(path: string): Entry
  /** For a key that is absent: the outermost folder above it that is not there as a folder. */
  gapAbove(key: string): Entry | undefined
  /** A file's content, why it has none, or nothing if it was not worth reading. */
  content(key: string): Content | Facts | undefined
  /** No content, of the kind that a new file gets. */
  empty: Content
  mayOverwrite(entry: Entry): boolean
  /** Ends the advice "…, or ": how this front end allows an overwrite. */
  overwriteHint?: string
}

/** Finds `gapAbove` by halving. It yields each folder that it must know of, and is given its entry. */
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

/**
 * Which of a diff's names is meant: the first that exists. Files that are named in the same way follow the first of them
 * that has one, so that an added file lands in the same tree as the others.
 */
export function pathChooser(
  operations: ParsedOperation[],
  entry: (path: string) => Entry,
): (operation: ParsedOperation) => string {
  const firstThatExists = ({ path, otherPaths }: ParsedOperation): number =>
    [path, ...otherPaths].findIndex((one) => entry(one).kind !== 'absent')
  const namesTwoTrees = ({ otherPaths }: ParsedOperation): boolean => otherPaths.length === 2
  const leader = operations.find(
    (operation) => namesTwoTrees(operation) && operation.kind !== 'add' && firstThatExists(operation) >= 0,
  )
  return (operation) => {
    const guide = namesTwoTrees(operation) ? leader : operation.kind === 'add' ? undefined : operation
    return (guide && guide.otherPaths.length > 0 && operation.otherPaths[firstThatExists(guide) - 1]) || operation.path
  }
}
