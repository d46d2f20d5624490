// What a patch needs of the place where files live. The tool and the command each have one.

import type { Content } from '../engine/index.ts'
import type { Capacity } from './limits.ts'
import type { Leftover } from './refusal/format.ts'
import type { Facts } from './refusal/problem.ts'

export interface Entry {
  /**
   * Its identity, which is its one true path: links in the folders above it are followed, a link in
   * its own name is not.
   */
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
  /**
   * A folder that the patch empties counts as absent. These must then go: it and those in it,
   * innermost first.
   */
  emptiedFolders?: string[]
}

/** Where a new or a moved file goes. `path` is always as the patch spells it. */
export interface Arrival {
  key: string
  path: string
  /** The outermost folder that must be made for it. */
  newFolder?: string
  /** Nothing has to leave first. */
  isFree: boolean
}

/** A file or a symlink that leaves its place. */
export interface Departure {
  entry: Entry
  path: string
  /** As it leaves, where that is known. */
  content?: Content
  /** Absent for a deleted one. */
  to?: Arrival
  /** Another spelling of its name gets a file. */
  isRespelled: boolean
}

/** All that a commit is about to do. A file that is moved may be replaced or get a mode too. */
export interface Intent {
  replaced: { entry: Entry; path: string; content: Content; before: Content }[]
  remoded: { entry: Entry; path: string; isExecutable: boolean; exactMode?: number }[]
  departures: Departure[]
  /** Those that files take the place of, innermost first. */
  emptiedFolders: string[]
  /** The keys that get a file once a folder or another spelling of them is gone. */
  respelled: string[]
  /** `mode` is an upper bound on the new file's permission bits. */
  created: (Arrival & { content: Content; mode: number; exactMode?: number })[]
  /** To remove at the end if they are empty, innermost first. */
  prunableFolders: string[]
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
  /** The folder that relative paths start from. */
  readonly root: string | undefined
  /** Mends what an earlier patch has left half done or, in a dry run, only looks for it. */
  recover?(isDryRun: boolean): Promise<void>
  /**
   * These two take paths as a patch spells them, or keys. The key that `inspect` gives may keep the
   * path's letter case.
   */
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

export interface Progress {
  /** The host is quitting, and the end is nearer than the start. */
  readonly isRushing: boolean
  /**
   * Declines if the commit is cancelled. A change is never interrupted, since its outcome would be
   * unknown.
   */
  begin(path?: string): void
  countDone(files: number): void
}

/** A part of a commit, with its own way back. */
export interface Step {
  run(progress: Progress): Promise<void>
  /** Also after a run that failed. It looks at the files first, so it can be tried again. */
  undo(): Promise<void>
  /** What is not as before, once all steps are undone. */
  leftovers(): Promise<Leftover[]>
}

export interface Committed {
  /**
   * For a workspace that tells others: the new version of each key that changed, and none for a key
   * that is now absent.
   */
  versions: Map<string, string | undefined>
  /** Temporary files that could not be removed. */
  leftoverFiles: string[]
}

export interface Transaction {
  /** Once the last has run, the patch stands. */
  readonly steps: Step[]
  /** One of these ends it, and neither fails. `abort` comes after the undo. */
  finish(): Promise<Committed>
  abort(): Promise<Leftover[]>
}
