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
import { isExecutable, type Item, type Slot, type Tree } from '../plan/tree.ts'
import type { Arrival, Entry, Intent } from '../workspace.ts'

/** Sets the executable bit for all who may read the file, or clears it for all. */
export function withExecutableBit(mode: number, executable: boolean): number {
  if (!executable) return mode & ~0o111
  return mode & 0o100 ? mode : mode | 0o100 | ((mode & 0o044) >> 2)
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

export function intentOf(tree: Tree, root: string | undefined): Intent {
  const slots = tree.slots
  const filled = slots.filter(({ item }) => item)
  const intent: Intent = {
    replaced: [],
    modeChanges: [],
    departures: [],
    emptiedFolders: filled.flatMap(({ entry }) => entry.emptiedFolders ?? []),
    respelled: filled.flatMap(({ entry, namesake }) =>
      (namesake?.entry.version ?? entry.emptiedFolders) ? entry.key : [],
    ),
    created: [],
    prunableFolders: prunableFolders(slots, root),
  }
  const taken = new Set([...intent.emptiedFolders, ...intent.respelled])
  const namesakes = new Set(filled.map(({ namesake }) => namesake))
  const holders = new Map<Slot, Slot>(
    slots.flatMap((slot) => (slot.item?.origin ? [[slot.item.origin, slot]] : [])),
  )
  const missingFolderAbove = ({ entry }: Slot): Entry | undefined =>
    entry.kind === 'absent' ? tree.snapshot.missingFolderAbove(entry.key) : undefined

  function arrivalAt(slot: Slot): Arrival {
    const { key, kind } = slot.entry
    const missing = missingFolderAbove(slot)
    const isFree = kind === 'absent' && (missing?.kind ?? 'absent') === 'absent' && !taken.has(key)
    return { key, path: slot.path, newFolder: missing?.key, isFree }
  }

  function replace({ entry, path }: Slot, item: Item, before: Content | undefined): void {
    const changesMode = item.isExecutable !== undefined && item.isExecutable !== isExecutable(entry)
    if (changesMode)
      intent.modeChanges.push({
        entry,
        path,
        isExecutable: item.isExecutable!,
        exactMode: item.exactMode,
      })
    // A file whose mode changes is rewritten too, so that its other hard links do not get that
    // mode.
    const isRewritten =
      changesMode || (item.content !== undefined && !areEqual(item.content, before))
    if (isRewritten && before !== undefined)
      intent.replaced.push({ entry, path, content: item.content ?? before, before })
  }

  function create(
    slot: Slot,
    { content, privateAs, exactMode, isExecutable: executable = false }: Item,
  ): void {
    const model = privateAs ?? slot.namesake?.entry.mode ?? 0o666
    // The copy of a private file is only its owner's. The source's group bits may be for another
    // group, or be the mask of an ACL.
    const mode = (model & 0o004 ? model & 0o666 : 0) | 0o600
    intent.created.push({
      ...arrivalAt(slot),
      content: content!,
      mode: withExecutableBit(mode, executable),
      exactMode,
    })
  }

  for (const slot of slots) {
    const { entry, path, item } = slot
    const added = item && !item.origin ? item : undefined
    const holder = holders.get(slot)
    const before = entry.kind === 'file' ? tree.knownContent({ origin: slot }) : undefined
    // A file that is deleted and added again is simply replaced, and so keeps its mode.
    if (added && !holder && before !== undefined) {
      replace(slot, added, before)
      continue
    }
    if (added) create(slot, added)
    if (holder) replace(slot, holder.item!, before)
    if (entry.kind === 'absent' || holder === slot) continue
    const content = holder?.item!.content ?? before
    intent.departures.push({
      entry,
      path,
      content,
      to: holder && arrivalAt(holder),
      isRespelled: namesakes.has(slot),
    })
  }
  return intent
}
