// What a patch needs of the place where files live. The tool and the command each have one.
// A method throws `Declined` if it is sure that it changed nothing. After any other error, the commit looks.

import type { Facts } from '../report/problem.ts'
import type { Entry } from '../plan/snapshot.ts'

export interface Rename {
  from: string
  to: string
  version: string
  /** The file's text, where it is known. */
  text?: string
}

export interface Removal {
  key: string
  /** Absent for a temporary file of the commit's own. */
  version?: string
}

/** All that a commit is about to do, by key. */
export interface Intent {
  replaced: string[]
  created: string[]
  moved: { entry: Entry; to: string; text?: string }[]
  deleted: { entry: Entry; text?: string; isSetAside: boolean }[]
}

export interface Workspace {
  /** Ends the advice "…, or ": how this front end allows an overwrite. */
  readonly overwriteHint: string
  /** Takes a path as a patch spells it, or a key. */
  inspect(path: string): Promise<Entry>
  /** The exact text, BOM included. */
  read(entry: Entry): Promise<string>
  /** Why `key` may not be written or, with `unlinks`, moved or deleted. */
  objection(key: string, unlinks: boolean): Promise<Facts | undefined>
  mayOverwrite(entry: Entry): boolean
  /** The last chance to decline before anything changes. */
  prepare(intent: Intent): Promise<void>
  /**
   * Atomically replaces the file at `version`, or without one creates it and its folders. Gives the new version.
   * `pieces` add up to `text`. Writing them saves the copy that V8 makes when `text` is first read.
   */
  write(key: string, text: string, version: string | undefined, pieces?: string[]): Promise<string>
  /** Makes folders as needed and never overwrites. The renames are independent, and any of them may have happened after an error. */
  rename(renames: Rename[]): Promise<void>
  /** Removes the files, then those of the folders that are empty, in order. */
  remove(files: Removal[], folders: string[]): Promise<void>
}

/** Enough to hide a remote filesystem's round trips, and far below its limit on open streams. */
const CONCURRENCY = 16

export async function mapConcurrently<T, R>(items: T[], transform: (item: T) => Promise<R>): Promise<R[]> {
  const results: R[] = []
  let next = 0
  const work = async (): Promise<void> => {
    for (let index = next++; index < items.length; index = next++) results[index] = await transform(items[index]!)
  }
  await Promise.all(Array.from({ length: Math.min(CONCURRENCY, items.length) }, work))
  return results
}
