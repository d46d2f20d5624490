// Turns an intent into the actions of a commit on the local disk, and lists what must be staged for
// them.
//
//   1. Deleted files are set aside. So are moved ones, if they change mounts or a path is reused.
//   2. So are the emptied folders that files take the place of.
//   3. Folders are made, and moved files go to their destinations.
//   4. Files are written and created where they will stay, and get their modes.

import { basename, dirname, join, relative } from 'node:path'
import { type Bytes, bytesOf, type Content } from '../engine/index.ts'
import {
  asideOf,
  foldersMadeFor,
  innermostFirst,
  withExecutableBit,
} from '../patch/commit/intent.ts'
import { temporaryNameBeside } from '../patch/keys.ts'
import { MIB } from '../patch/limits.ts'
import type { Arrival, Departure, Entry, Intent } from '../patch/workspace.ts'
import type { Action, Schedule, Extent } from './actions.ts'
import { Mounts } from './mounts.ts'
import { existingFolderOf, statsOf } from './paths.ts'

/**
 * Writing in place puts the old and the new text in the journal first. From this size on it is
 * quicker to write a new file, although `cp` must be started to give that the old one's attributes.
 */
const LARGE_BYTES = 4 * MIB

/**
 * A file to make beside its destination: a new text for `original`, or without `content` a copy of
 * it.
 */
export interface StagedFile {
  key: string
  original: Entry
  content?: Bytes
}

export class ScheduleBuilder {
  /** The texts that the journal will hold, in order. */
  readonly texts: Bytes[] = []
  readonly filesToStage: StagedFile[] = []
  readonly schedule: Schedule
  readonly #root: string
  readonly #mounts = new Mounts()
  /** Where each moved file goes, by its key. */
  readonly #destinations = new Map<string, Arrival>()
  readonly #oldTexts = new Map<string, Extent>()

  /** With `renamesLargeFiles`, a large file is replaced by a new one. */
  constructor(intent: Intent, root: string, renamesLargeFiles: boolean) {
    const { replaced, modeChanges, departures, emptiedFolders, created, prunableFolders } = intent
    this.#root = root
    this.schedule = {
      phases: [],
      textBytes: 0,
      stagedFiles: [],
      prunableFolders: prunableFolders.map((key) => this.#relative(key)),
    }
    for (const { entry, to } of departures) if (to) this.#destinations.set(entry.key, to)

    // The writes come first, since a move needs to know where its file's old text is.
    const writes = [
      ...replaced.flatMap((file) => this.#writeOf(file, renamesLargeFiles)),
      ...created.map(({ key, content, mode }): Action => ({
        kind: 'create',
        path: this.#relative(key),
        new: this.#addText(content),
        mode,
      })),
      ...modeChanges.flatMap(({ entry, isExecutable }) => this.#modeChangeOf(entry, isExecutable)),
    ]
    const emptied = new Set(emptiedFolders)
    const { asides, moves } = this.#departuresOf(intent, emptied)
    const folderAsides = emptiedFolders
      .filter((key) => !emptied.has(dirname(key)))
      .map((key) => this.#setAside(key, emptied, true))
    const newFolders = innermostFirst(
      [...created, ...this.#destinations.values()].flatMap(foldersMadeFor),
    ).toReversed()
    const folders = newFolders.map((key): Action => ({ kind: 'folder', path: this.#relative(key) }))
    const lastPhases =
      moves.length > 0 ? [[...folders, ...moves], writes] : [[...folders, ...writes]]
    this.schedule.phases = [asides, folderAsides, ...lastPhases].filter(({ length }) => length > 0)
  }

  #relative(key: string): string {
    return relative(this.#root, key)
  }

  #finalPathOf({ key }: Entry): string {
    return this.#relative(this.#destinations.get(key)?.key ?? key)
  }

  #addText(content: Content): Extent {
    const bytes = bytesOf(content)
    this.texts.push(bytes)
    this.schedule.textBytes += bytes.length
    return [this.schedule.textBytes - bytes.length, bytes.length]
  }

  /** A temporary name on the mount where the file will end up, in a folder that already exists. */
  #nameForStaging({ key }: Entry, kind: 'old' | 'new'): string {
    const to = this.#destinations.get(key)
    const name = temporaryNameBeside(
      to ? join(existingFolderOf(to.key, to.newFolder), basename(to.key)) : key,
      kind,
    )
    this.schedule.stagedFiles.push(this.#relative(name))
    return name
  }

  #stage(original: Entry, content?: Bytes): string {
    const key = this.#nameForStaging(original, 'new')
    this.filesToStage.push({ key, original, content })
    return this.#relative(key)
  }

  #writeOf(
    { entry, content, before }: Intent['replaced'][number],
    renamesLargeFiles: boolean,
  ): Action[] {
    const path = this.#finalPathOf(entry)
    const { nlink, mtimeNs } = statsOf(entry.key) ?? { nlink: 1n, mtimeNs: 0n }
    // Another name of the file may lie in a package store, which must not change.
    const isShared = nlink > 1n
    if (!isShared && content === before) return []
    const isLarge = Math.max(content.length, before.length) >= LARGE_BYTES
    if (isShared || (isLarge && renamesLargeFiles && !this.#mounts.isMountPoint(entry.key)))
      return [
        {
          kind: 'replace',
          path,
          staged: this.#stage(entry, bytesOf(content)),
          backup: this.#relative(this.#nameForStaging(entry, 'old')),
        },
      ]
    const old = this.#addText(before)
    this.#oldTexts.set(entry.key, old)
    return [
      { kind: 'write', path, old, new: this.#addText(content), modifiedMs: Number(mtimeNs) / 1e6 },
    ]
  }

  #modeChangeOf(entry: Entry, isExecutable: boolean): Action[] {
    const was = entry.mode
    return was === undefined
      ? []
      : [
          {
            kind: 'mode',
            path: this.#finalPathOf(entry),
            was,
            mode: withExecutableBit(was, isExecutable),
          },
        ]
  }

  #setAside(key: string, emptied: Set<string>, isRespelled: boolean): Action & { aside: string } {
    return {
      kind: 'set-aside',
      path: this.#relative(key),
      aside: this.#relative(asideOf(key, emptied)),
      isRespelled,
    }
  }

  #departuresOf(
    { departures, created, respelled }: Intent,
    emptied: Set<string>,
  ): { asides: Action[]; moves: Action[] } {
    const reusesPaths =
      respelled.length > 0 ||
      [...created, ...this.#destinations.values()].some(({ isFree }) => !isFree)
    const asides: Action[] = []
    const moves: Action[] = []
    for (const departure of departures) {
      const { entry, to, isRespelled } = departure
      const isCopied = this.#crossesMounts(departure)
      const aside =
        !to || isCopied || reusesPaths ? this.#setAside(entry.key, emptied, isRespelled) : undefined
      if (aside) asides.push(aside)
      if (!to) continue
      const path = this.#relative(entry.key)
      const from = isCopied ? this.#stage(entry) : (aside?.aside ?? path)
      moves.push({
        kind: 'move',
        path,
        from,
        to: this.#relative(to.key),
        old: this.#oldTexts.get(entry.key),
      })
    }
    return { asides, moves }
  }

  #crossesMounts({ entry, to }: Departure): boolean {
    return (
      to !== undefined &&
      !this.#mounts.areOnOneMount(dirname(entry.key), existingFolderOf(to.key, to.newFolder))
    )
  }
}
