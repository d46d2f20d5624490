// What a patch needs of the place where files live. The tool and the command each have one.
// A method throws `Declined` if it is sure that it changed nothing. After any other error, the commit looks.

import type { Content } from '../engine/index.ts'
import type { Capacity } from './limits.ts'
import type { Facts } from './refusal/problem.ts'

export interface Entry {
  /** Its identity, which is its one true path: links in the folders above it are followed, a link in its own name is not. */
  key: string
  /** The key with its name as the patch writes it, where the disk takes that for the same. */
  spelling?: string
  kind: 'absent' | 'file' | 'symlink' | 'directory' | 'other'
  /** Changes whenever the entry does. */
  version?: string
  size?: number
  /** The permission bits, where they are known. */
  mode?: number
  /** What a symlink says, where that is known. */
  linkText?: string
  /** What a symlink finally leads to. */
  target?: Entry
  /** A folder that the patch empties counts as absent. These must then go: it and those in it, innermost first. */
  emptiedFolders?: string[]
}

export interface Rename {
  from: string
  to: string
  version: string
  /** Where it is known. */
  content?: Content
}

export interface Removal {
  key: string
  /** Absent for a temporary file of the commit's own. */
  version?: string
}

export interface ModeChange {
  key: string
  version: string
  mode: number
}

/** Where a new or a moved file goes. */
export interface Arrival {
  key: string
  /** The outermost folder that must be made for it. */
  newFolder?: string
}

/** All that a commit is about to do. */
export interface Intent {
  replaced: { entry: Entry; content: Content; before: Content }[]
  /** `mode` is the most that the file's may allow. */
  created: (Arrival & { content: Content; mode?: number })[]
  moved: { entry: Entry; to: Arrival; content?: Content }[]
  deleted: { entry: Entry; content?: Content; isSetAside: boolean }[]
  /** Innermost first. */
  emptiedFolders: string[]
  remoded: string[]
}

/** While it lasts, no other patch on this machine works on its files. */
export interface Turn {
  covers(keys: string[]): boolean
  end(): void
}

export interface Workspace {
  /** Ends the advice "…, or ": how this front end allows an overwrite. */
  readonly overwriteHint: string | undefined
  readonly capacity: Capacity
  /** These two take paths as a patch spells them, or keys. The key that `inspect` gives may keep the path's letter case. */
  takeTurn(paths: string[]): Promise<Turn>
  inspect(path: string): Promise<Entry>
  /** Cheaper than `inspect`. */
  exists(key: string): Promise<boolean>
  namesIn(folder: string): Promise<string[]>
  read(entry: Entry): Promise<Content>
  /** Nothing where files have no modes. */
  modesOf(keys: string[]): Promise<(number | undefined)[]>
  /** Why `key` may not be written or, with `unlinks`, moved or deleted. */
  objection(key: string, unlinks: boolean): Promise<Facts | undefined>
  mayOverwrite(entry: Entry): boolean
  /** The patch's author has seen the file, and it has changed since. */
  isStale(entry: Entry): boolean
  /** Declines what it knows that it could not do. */
  check(intent: Intent): Promise<void>
  /** The last chance to decline before anything changes. */
  prepare(intent: Intent): Promise<Transaction>
}

/** The steps that carry out one intent, and those that take it back. */
export interface Transaction {
  /** These two put the intent's content for the key in place, and give the new version. */
  replace(key: string): Promise<string>
  create(key: string): Promise<string>
  /** Takes back a `replace`. */
  restore(key: string, version: string): Promise<void>
  /** Makes folders as needed and never overwrites. The renames are independent, and any of them may have happened after an error. */
  rename(renames: Rename[]): Promise<void>
  /** Removes the files, then those of the folders that are empty, in order. */
  remove(files: Removal[], folders: string[]): Promise<void>
  setModes(changes: ModeChange[]): Promise<void>
  /** For a replaced file that could not be restored: where its old text is, which then outlasts the transaction. */
  keepOldText(key: string): string | undefined
  /** Gives its own temporary files that it could not remove. */
  end(): Promise<string[]>
}
