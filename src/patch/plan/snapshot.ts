// The files that a patch names, as they were when they were read.

import type { ParsedOperation } from '../../engine/index.ts'
import { folderOf } from '../keys.ts'
import type { Facts } from '../report/problem.ts'

export interface Entry {
  /** Its one true path: links in the folders above it are followed, a link in its own name is not. */
  key: string
  kind: 'absent' | 'file' | 'symlink' | 'directory' | 'other'
  /** Changes whenever the entry does. */
  version?: string
  size?: number
  /** What a symlink finally leads to. */
  target?: Entry
}

export interface Snapshot {
  /** Takes a path as the patch spells it, or the key of a folder above one. */
  entry(path: string): Entry
  /** A file's text, why it has none, or nothing if it was not worth reading. */
  text(key: string): string | Facts | undefined
  mayOverwrite(entry: Entry): boolean
  /** Ends the advice "…, or ": how this front end allows an overwrite. */
  overwriteHint?: string
}

/** The folders above `key` that are not there as folders, innermost first. */
export function missingFolders(key: string, snapshot: Snapshot): Entry[] {
  const missing: Entry[] = []
  for (let folder = folderOf(key); folder && snapshot.entry(folder).kind !== 'directory'; folder = folderOf(folder))
    missing.push(snapshot.entry(folder))
  return missing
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
