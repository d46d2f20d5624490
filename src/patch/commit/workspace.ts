// What a patch needs of the place where files live. The tool and the command each have one.
// A method throws `Declined` if it is sure that it changed nothing. After any other error, the commit looks.

import type { Content } from '../../engine/index.ts'
import type { Capacity } from '../limits.ts'
import type { Facts } from '../report/problem.ts'
import type { Entry } from '../plan/snapshot.ts'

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
  replaced: { entry: Entry; content: Content }[]
  /** `mode` is the most that the file's may allow. */
  created: (Arrival & { content: Content; mode?: number })[]
  moved: { entry: Entry; to: Arrival; content?: Content }[]
  deleted: { entry: Entry; content?: Content; isSetAside: boolean }[]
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
  /** These two take paths as a patch spells them, or keys. */
  takeTurn(paths: string[]): Promise<Turn>
  inspect(path: string): Promise<Entry>
  read(entry: Entry): Promise<Content>
  /** Why `key` may not be written or, with `unlinks`, moved or deleted. */
  objection(key: string, unlinks: boolean): Promise<Facts | undefined>
  mayOverwrite(entry: Entry): boolean
  /** Declines what it knows that it could not do. */
  check(intent: Intent): Promise<void>
  /** The last chance to decline before anything changes. */
  prepare(intent: Intent): Promise<void>
  /** Atomically replaces the file at `version`, or without one creates it and its folders. Gives the new version. */
  write(key: string, content: Content, version: string | undefined): Promise<string>
  /** Takes back a `write` that replaced a file. */
  restore(key: string, before: Content, version: string): Promise<void>
  /** Makes folders as needed and never overwrites. The renames are independent, and any of them may have happened after an error. */
  rename(renames: Rename[]): Promise<void>
  /** Removes the files, then those of the folders that are empty, in order. */
  remove(files: Removal[], folders: string[]): Promise<void>
  /** Nothing where files have no modes. */
  modesOf(keys: string[]): Promise<(number | undefined)[]>
  setModes(changes: ModeChange[]): Promise<void>
  /** Comes last, whatever happened. Gives its own temporary files that it could not remove. */
  tidy(): Promise<string[]>
}

/** Enough to hide a remote filesystem's round trips, and far below its limit on open streams. */
const CONCURRENCY = 16

/** After a failure no more is begun, and what was begun ends first. */
export async function mapConcurrently<T, R>(items: T[], transform: (item: T) => Promise<R>): Promise<R[]> {
  const results: R[] = []
  const errors: unknown[] = []
  let next = 0
  const work = async (): Promise<void> => {
    for (let index = next++; index < items.length && errors.length === 0; index = next++)
      results[index] = await transform(items[index]!)
  }
  const workers = Array.from({ length: Math.min(CONCURRENCY, items.length) }, () => work().catch((error) => errors.push(error)))
  await Promise.all(workers)
  if (errors.length > 0) throw errors[0]
  return results
}
