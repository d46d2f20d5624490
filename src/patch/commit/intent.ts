// Turns a planned tree into all that a commit must do.

import { areEqual, type Content } from '../../engine/index.ts'
import {
  folderOf,
  foldersAbove,
  keyIn,
  nameOf,
  normalize,
  pathFrom,
  pathWithin,
  temporaryNameBeside,
} from '../keys.ts'
import { changesMode, type Item, type Slot, type Tree } from '../plan/tree.ts'
import type { Arrival, Intent } from '../workspace.ts'

/** Sets the executable bit for all who may read the file, or clears it for all. */
export function withExecutableBit(mode: number, executable: boolean): number {
  if (!executable) return mode & ~0o111
  return mode & 0o100 ? mode : mode | 0o100 | ((mode & 0o044) >> 2)
}

/** Where the new files and the moved ones go. */
export function arrivalsIn({ created, departures }: Intent): Arrival[] {
  return [...created, ...departures.flatMap(({ to }) => to ?? [])]
}

/** The folders that must be made for a file, innermost first. */
export function foldersMadeFor({ key, newFolder }: Arrival): string[] {
  return newFolder === undefined
    ? []
    : foldersAbove(key).filter(({ length }) => length >= newFolder.length)
}

export const innermostFirst = (folders: Iterable<string>): string[] =>
  [...new Set(folders)].toSorted((one, other) => other.length - one.length)

/**
 * A temporary name for a file or a folder that is removed or moved. It lies outside any folder that
 * is removed too.
 */
export function asideOf(key: string, emptiedFolders: ReadonlySet<string>): string {
  let folder = folderOf(key)!
  while (emptiedFolders.has(folder)) folder = folderOf(folder)!
  return temporaryNameBeside(keyIn(folder, nameOf(key)), 'old')
}

/**
 * The folders inside `root` that a diff takes files out of, and that keep none of the patch's. One
 * behind a symlink stays.
 */
function prunableFolders(slots: Slot[], root: string | undefined): string[] {
  const left = slots.filter(({ item, prunesFolders }) => !item && prunesFolders)
  if (left.length === 0 || root === undefined) return []
  const kept = new Set(
    slots.flatMap(({ item, entry: { key } }) => (item ? [key, ...foldersAbove(key)] : [])),
  )
  const withSlashes = (path: string): string => normalize(path.replaceAll('\\', '/'))
  const direct = left.filter(
    ({ path, entry }) => withSlashes(pathFrom(withSlashes(root), path)) === withSlashes(entry.key),
  )
  const folders = direct.flatMap(({ entry }) => foldersAbove(entry.key))
  return innermostFirst(
    folders.filter((folder) => pathWithin(root, folder) !== folder && !kept.has(folder)),
  )
}

/** The most permissions that a new file may get. */
function modeOfNewFile(
  { privateAs, isExecutable = false }: Item,
  namesake: Slot | undefined,
): number {
  const model = privateAs ?? namesake?.entry.mode ?? 0o666
  // The copy of a private file is only its owner's. The source's group bits may be for another
  // group, or be the mask of an ACL.
  const mode = (model & 0o004 ? model & 0o666 : 0) | 0o600
  return withExecutableBit(mode, isExecutable)
}

class IntentBuilder {
  readonly intent: Intent
  readonly #tree: Tree
  /**
   * The keys at which a folder, or another spelling of the name, must go before a file can come.
   */
  readonly #occupied: Set<string>
  /** The slots for which another spelling of the name gets a file. */
  readonly #respelled: Set<Slot | undefined>
  /** By the slot that a file started in, the one that it ends in. */
  readonly #destinations: Map<Slot, Slot>

  constructor(tree: Tree, root: string | undefined) {
    const slots = tree.slots
    const filled = slots.filter(({ item }) => item)
    const emptiedFolders = filled.flatMap(({ entry }) => entry.emptiedFolders ?? [])
    const respelled = filled.flatMap(({ entry, namesake }) =>
      (namesake?.entry.version ?? entry.emptiedFolders) ? entry.key : [],
    )
    this.intent = {
      replaced: [],
      modeChanges: [],
      departures: [],
      emptiedFolders,
      respelled,
      created: [],
      prunableFolders: prunableFolders(slots, root),
    }
    this.#tree = tree
    this.#occupied = new Set([...emptiedFolders, ...respelled])
    this.#respelled = new Set(filled.map(({ namesake }) => namesake))
    this.#destinations = new Map(
      filled.flatMap((slot) => (slot.item!.origin ? [[slot.item!.origin, slot]] : [])),
    )
    for (const slot of slots) this.#add(slot)
  }

  /** Adds what becomes of the file that was in this slot, and any new file that goes there. */
  #add(slot: Slot): void {
    const { entry, path, item } = slot
    const added = item && !item.origin ? item : undefined
    const destination = this.#destinations.get(slot)
    const before = entry.kind === 'file' ? this.#tree.knownContent({ origin: slot }) : undefined
    // A file that is deleted and added again is simply replaced, and so keeps its mode.
    if (added && !destination && before !== undefined) return this.#replace(slot, added, before)
    if (added) this.#create(slot, added)
    if (destination) this.#replace(slot, destination.item!, before)
    if (entry.kind === 'absent' || destination === slot) return
    this.intent.departures.push({
      entry,
      path,
      content: destination?.item!.content ?? before,
      to: destination && this.#arrivalAt(destination),
      isRespelled: this.#respelled.has(slot),
    })
  }

  #replace({ entry, path }: Slot, item: Item, before: Content | undefined): void {
    const { content, exactMode } = item
    const getsMode = changesMode(item, entry)
    if (getsMode)
      this.intent.modeChanges.push({ entry, path, isExecutable: item.isExecutable!, exactMode })
    // A file whose mode changes is rewritten too, so that its other hard links do not get that
    // mode.
    const isRewritten = getsMode || (content !== undefined && !areEqual(content, before))
    if (isRewritten && before !== undefined)
      this.intent.replaced.push({ entry, path, content: content ?? before, before })
  }

  #create(slot: Slot, item: Item): void {
    this.intent.created.push({
      ...this.#arrivalAt(slot),
      content: item.content!,
      mode: modeOfNewFile(item, slot.namesake),
      exactMode: item.exactMode,
    })
  }

  #arrivalAt({ entry: { key, kind }, path }: Slot): Arrival {
    const missing = kind === 'absent' ? this.#tree.snapshot.missingFolderAbove(key) : undefined
    const isBelowFile = missing !== undefined && missing.kind !== 'absent'
    const isFree = kind === 'absent' && !isBelowFile && !this.#occupied.has(key)
    return { key, path, newFolder: missing?.key, isFree }
  }
}

export function intentOf(tree: Tree, root: string | undefined): Intent {
  return new IntentBuilder(tree, root).intent
}
