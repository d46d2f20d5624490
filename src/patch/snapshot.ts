// The files that a patch names, as they were when they were read.

import type { ParsedOperation } from '../engine/index.ts'
import type { Facts } from './problem.ts'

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

const WINDOWS_ROOT = /^([a-z]:|\\\\)/i

/** The folder of a key, or nothing at the top. Keys may be another machine's, so `node:path` would not do. */
export function folderOf(key: string): string | undefined {
  const isWindows = WINDOWS_ROOT.test(key)
  const cut = Math.max(key.lastIndexOf('/'), isWindows ? key.lastIndexOf('\\') : -1)
  if (cut < 0 || cut === key.length - 1) return undefined
  return key.slice(0, cut === 0 || (isWindows && cut === 2) ? cut + 1 : cut)
}

export function keyIn(folder: string, name: string): string {
  return /[/]$|:\\$/.test(folder) ? folder + name : `${folder}${WINDOWS_ROOT.test(folder) ? '\\' : '/'}${name}`
}

/** The folders above `key` that are not there as folders, innermost first. */
export function missingFolders(key: string, snapshot: Snapshot): Entry[] {
  const missing: Entry[] = []
  for (let folder = folderOf(key); folder && snapshot.entry(folder).kind !== 'directory'; folder = folderOf(folder))
    missing.push(snapshot.entry(folder))
  return missing
}

/** Which of a diff's names is meant. */
export function pathOf({ kind, path, otherPaths }: ParsedOperation, entry: (path: string) => Entry): string {
  if (otherPaths.length === 0 || kind === 'add') return path
  return [path, ...otherPaths].find((one) => entry(one).kind !== 'absent') ?? path
}
