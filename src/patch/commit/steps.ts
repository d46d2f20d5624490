// Turns a planned tree into the steps that lead there, in an order in which all but the last can be undone:
//
//   1. replace the contents and set the modes, each in the place where its file is now
//   2. rename: moved files go to their destinations, and deleted files aside
//   3. remove the emptied folders that files replace, and rename again, for moved files that waited aside for their place
//   4. create the new files, and set their modes
//   5. remove what was set aside

import { areEqual, type Content } from '../../engine/index.ts'
import { folderOf, keyIn, nameOf, temporaryNameBeside } from '../keys.ts'
import { isExecutable, type Item, type Slot, type Tree } from '../plan/tree.ts'
import type { Arrival, Intent } from '../workspace.ts'

export interface Write {
  slot: Slot
  content: Content
  /** Absent for a new file. */
  before?: Content
  /** The outermost folder that it makes. */
  newFolder?: string
  /** For a new file, the most that its mode may allow. */
  mode?: number
}

/** A file or symlink that leaves its place. */
export interface Departure {
  slot: Slot
  /** Absent for a deleted one. */
  destination?: Slot
  /** A temporary name beside it, if it cannot go at once. */
  aside?: string
  /** Another spelling of its name gets a file. */
  isRespelled: boolean
  content?: Content
  newFolder?: string
}

export interface ModeStep {
  slot: Slot
  isExecutable: boolean
}

export interface Steps {
  replacements: Write[]
  oldModes: ModeStep[]
  departures: Departure[]
  /** Innermost first. */
  emptiedFolders: string[]
  /** The keys that get a file once another spelling of them is gone. */
  respelled: string[]
  creations: Write[]
  newModes: ModeStep[]
}

export function stepsOf(tree: Tree): Steps {
  const slots = tree.slots
  const filled = slots.filter(({ item }) => item)
  const steps: Steps = {
    replacements: [],
    oldModes: [],
    departures: [],
    emptiedFolders: filled.flatMap(({ entry }) => entry.emptiedFolders ?? []),
    respelled: filled.flatMap(({ entry, namesake }) => ((namesake?.entry.version ?? entry.emptiedFolders) ? entry.key : [])),
    creations: [],
    newModes: [],
  }
  const [emptied, respelled] = [new Set(steps.emptiedFolders), new Set(steps.respelled)]
  const namesakes = new Set(filled.map(({ namesake }) => namesake))
  const holders = new Map<Slot, Slot>(slots.flatMap((slot) => (slot.item?.origin ? [[slot.item.origin, slot]] : [])))
  const gapAbove = ({ entry }: Slot): ReturnType<Tree['snapshot']['gapAbove']> =>
    entry.kind === 'absent' ? tree.snapshot.gapAbove(entry.key) : undefined
  const isFree = (slot: Slot): boolean =>
    slot.entry.kind === 'absent' &&
    (gapAbove(slot)?.kind ?? 'absent') === 'absent' &&
    !emptied.has(slot.entry.key) &&
    !respelled.has(slot.entry.key)

  function asideOf(key: string): string {
    let folder = folderOf(key)!
    while (emptied.has(folder)) folder = folderOf(folder)!
    return temporaryNameBeside(keyIn(folder, nameOf(key)))
  }

  function replace(slot: Slot, item: Item, before: Content | undefined): void {
    const changesMode = item.isExecutable !== undefined && item.isExecutable !== isExecutable(slot.entry)
    if (changesMode) steps.oldModes.push({ slot, isExecutable: item.isExecutable! })
    // A new mode is given to a new file too, or the old one's other names would have it.
    const isRewritten = changesMode || (item.content !== undefined && !areEqual(item.content, before))
    if (isRewritten && before) steps.replacements.push({ slot, content: item.content ?? before, before })
  }

  function create(slot: Slot, item: Item): void {
    const model = item.privateAs ?? slot.namesake?.entry.mode ?? 0o666
    // A private file's group bits may be another group's, or the mask of an ACL.
    const mode = (model & 0o004 ? model & 0o666 : 0) | 0o600
    steps.creations.push({
      slot,
      content: item.content!,
      newFolder: gapAbove(slot)?.key,
      mode: withExecutableBit(mode, item.isExecutable ?? false),
    })
    if (item.isExecutable) steps.newModes.push({ slot, isExecutable: true })
  }

  for (const slot of slots) {
    const added = slot.item && !slot.item.origin ? slot.item : undefined
    const holder = holders.get(slot)
    const before = slot.entry.kind === 'file' ? tree.knownContent({ origin: slot }) : undefined
    // A file that is deleted and added again is simply replaced, and so keeps its mode.
    if (added && !holder && before !== undefined) {
      replace(slot, added, before)
      continue
    }
    if (added) create(slot, added)
    if (holder) replace(slot, holder.item!, before)
    if (slot.entry.kind === 'absent' || holder === slot) continue
    steps.departures.push({
      slot,
      destination: holder,
      aside: holder && isFree(holder) ? undefined : asideOf(slot.entry.key),
      isRespelled: namesakes.has(slot),
      content: holder?.item!.content ?? before,
      newFolder: holder && gapAbove(holder)?.key,
    })
  }

  // The very last step is never undone, so a lone deletion that is in nobody's way need not be set aside.
  const deletions = steps.departures.filter(({ destination }) => !destination)
  const lone = deletions.length === 1 ? deletions[0] : undefined
  const isInTheWay = [...steps.creations, ...steps.departures].some(({ newFolder }) => newFolder === lone?.slot.entry.key)
  if (lone && !lone.slot.item && !isInTheWay && emptied.size + respelled.size === 0) lone.aside = undefined
  return steps
}

/** Whoever may read the file may run it, or nobody. */
export function withExecutableBit(mode: number, executable: boolean): number {
  if (!executable) return mode & ~0o111
  return mode & 0o100 ? mode : mode | 0o100 | ((mode & 0o044) >> 2)
}

export function intentOf({ replacements, oldModes, departures, emptiedFolders, creations, newModes }: Steps): Intent {
  const arrival = ({ entry }: Slot, newFolder: string | undefined): Arrival => ({ key: entry.key, newFolder })
  return {
    replaced: replacements.map(({ slot, content, before }) => ({ entry: slot.entry, content, before: before! })),
    created: creations.map(({ slot, newFolder, content, mode }) => ({ ...arrival(slot, newFolder), content, mode })),
    moved: departures.flatMap(({ slot, destination, newFolder, content }) =>
      destination ? [{ entry: slot.entry, to: arrival(destination, newFolder), content }] : [],
    ),
    deleted: departures.flatMap(({ slot, destination, aside, content }) =>
      destination ? [] : [{ entry: slot.entry, content, isSetAside: aside !== undefined }],
    ),
    emptiedFolders,
    remoded: [...oldModes, ...newModes].map(({ slot }) => slot.entry.key),
  }
}
