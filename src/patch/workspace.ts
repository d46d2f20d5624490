// What a patch needs of the place where files live. The tool and the command each have one.

import type { Content } from '../engine/index.ts'
import type { Capacity } from './limits.ts'
import type { Leftover } from './refusal/format.ts'
import type { Facts } from './refusal/problem.ts'

export interface Entry {
  /**
   * The entry's one true path. Links in the folders above it are followed, and a link in its own
   * name is not.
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
   * A folder that the patch empties counts as absent. These are the folders that must then be
   * removed: it and those inside it, innermost first.
   */
  emptiedFolders?: string[]
}

/** Where a new or a moved file goes. `path` is always as the patch spells it. */
export interface Arrival {
  key: string
  path: string
  /** The outermost folder that must be made for the file. */
  newFolder?: string
  /** No file or folder has to make room first. */
  isFree: boolean
}

/** A file or a symlink that leaves its place. */
export interface Departure {
  entry: Entry
  path: string
  /** The file's content when it leaves, where that is known. */
  content?: Content
  /** Absent for a deleted file. */
  to?: Arrival
  /** The patch puts a file at another spelling of this one's name. */
  isRespelled: boolean
}

/** All that a commit is about to do. A file that is moved may be replaced or get a mode too. */
export interface Intent {
  replaced: { entry: Entry; path: string; content: Content; before: Content }[]
  modeChanges: { entry: Entry; path: string; isExecutable: boolean; exactMode?: number }[]
  departures: Departure[]
  /** The folders that files take the place of, innermost first. */
  emptiedFolders: string[]
  /** The keys that get a file once a folder or another spelling of them is gone. */
  respelled: string[]
  /** `mode` is an upper bound on the new file's permission bits. */
  created: (Arrival & { content: Content; mode: number; exactMode?: number })[]
  /** The folders to remove at the end if they are empty, innermost first. */
  prunableFolders: string[]
}

/** While it is held, no other patch on this machine works on its files. */
export interface Lock {
  covers(keys: string[]): boolean
  release(): void
}

export interface Workspace {
  /** How this front end allows an overwrite. It ends the advice "…, or ". */
  readonly overwriteHint: string | undefined
  readonly capacity: Capacity
  /** The folder that relative paths start from. */
  readonly root: string | undefined
  /** Mends what an earlier patch has left half done or, in a dry run, only looks for it. */
  recover?(isDryRun: boolean): Promise<void>
  /** `lock` and `inspect` take keys, or paths as a patch spells them. */
  lock(paths: string[]): Promise<Lock>
  /** The key that this gives may keep the path's letter case. See plan/identity.ts. */
  inspect(path: string): Promise<Entry>
  /** Cheaper than `inspect`. */
  exists(key: string): Promise<boolean>
  namesIn(folder: string): Promise<string[]>
  read(entry: Entry): Promise<Content>
  /** Gives `undefined` for each file on a disk without modes. */
  modesOf(keys: string[]): Promise<(number | undefined)[]>
  /** Why `key` may not be written or, with `unlinks`, moved or deleted. */
  objection(key: string, unlinks: boolean): Promise<Facts | undefined>
  mayOverwrite(entry: Entry): boolean
  /** Whether the patch's author has seen the file, and it has changed since. */
  isStale(entry: Entry): boolean
  /** Declines a commit that is sure to fail. */
  check(intent: Intent): Promise<void>
  /** The last chance to decline before anything changes. */
  prepare(intent: Intent): Promise<Transaction>
}

export interface Progress {
  /** The host is quitting, and finishing the commit is quicker than undoing it. */
  readonly mustFinish: boolean
  /**
   * Call it before each change. It declines if the commit is cancelled. A change itself is never
   * interrupted, since its outcome would be unknown.
   */
  begin(path?: string): void
  countDone(files: number): void
}

/** A part of a commit, with its own way back. */
export interface Step {
  run(progress: Progress): Promise<void>
  /**
   * Takes the step back, even after a run that failed. It looks at the files first, so it can be
   * repeated.
   */
  undo(): Promise<void>
  /** What is not as before, once all steps are undone. */
  leftovers(): Promise<Leftover[]>
}

export interface Committed {
  /**
   * The new version of each key that changed, or `undefined` for one that is now absent. Only DSH's
   * workspace needs these.
   */
  versions: Map<string, string | undefined>
  /** Temporary files that could not be removed. */
  leftoverFiles: string[]
}

export interface Transaction {
  /** Once the last step has run, the patch stands. */
  readonly steps: Step[]
  /** `finish` or `abort` ends the transaction, and neither throws. `abort` comes after the undo. */
  finish(): Promise<Committed>
  abort(): Promise<Leftover[]>
}
