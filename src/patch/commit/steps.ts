// Turns a planned tree into the steps that lead there, in an order in which all but the last can be undone:
//
//   1. replace the texts, each in the place where its file is now
//   2. rename: moved files go to their destinations, and deleted files aside
//   3. rename again, for moved files whose destination was not free and that waited aside
//   4. create the new files
//   5. remove what was set aside

import { temporaryNameBeside } from '../keys.ts'
import { missingFolders } from '../plan/snapshot.ts'
import { hasText, type Item, type Slot, type Tree } from '../plan/tree.ts'
import type { Intent } from './workspace.ts'

export interface Write {
  slot: Slot
  text: string
  pieces?: string[]
  /** Absent for a new file. */
  before?: string
  /** The folders that it makes, innermost first. */
  folders: string[]
}

/** A file or symlink that leaves its place. */
export interface Departure {
  slot: Slot
  /** Absent for a deleted one. */
  destination?: Slot
  /** A temporary name beside it, if it cannot go at once. */
  aside?: string
  text?: string
  folders: string[]
}

export interface Steps {
  replacements: Write[]
  departures: Departure[]
  creations: Write[]
}

export function stepsOf(tree: Tree): Steps {
  const steps: Steps = { replacements: [], departures: [], creations: [] }
  const slots = tree.slots
  const holders = new Map<Slot, Slot>(slots.flatMap((slot) => (slot.item?.origin ? [[slot.item.origin, slot]] : [])))
  const foldersFor = (slot: Slot): string[] =>
    slot.entry.kind === 'absent' ? missingFolders(slot.entry.key, tree.snapshot).map(({ key }) => key) : []
  const isFree = (slot: Slot): boolean =>
    slot.entry.kind === 'absent' && missingFolders(slot.entry.key, tree.snapshot).every(({ kind }) => kind === 'absent')
  const replace = (slot: Slot, { text, pieces }: Item, before: string | undefined): void => {
    if (text !== undefined && !hasText({ text, pieces }, before))
      steps.replacements.push({ slot, text, pieces, before, folders: [] })
  }

  for (const slot of slots) {
    const added = slot.item && !slot.item.origin ? slot.item : undefined
    const holder = holders.get(slot)
    const before = slot.entry.kind === 'file' ? tree.knownText({ origin: slot }) : undefined
    // A file that is deleted and added again is simply replaced, and so keeps its mode.
    if (added && !holder && before !== undefined) {
      replace(slot, added, before)
      continue
    }
    if (added) steps.creations.push({ slot, text: added.text!, pieces: added.pieces, folders: foldersFor(slot) })
    if (holder) replace(slot, holder.item!, before)
    if (slot.entry.kind === 'absent' || holder === slot) continue
    const aside = holder && isFree(holder) ? undefined : temporaryNameBeside(slot.entry.key)
    steps.departures.push({
      slot,
      destination: holder,
      aside,
      text: holder?.item!.text ?? before,
      folders: holder ? foldersFor(holder) : [],
    })
  }

  // The very last step is never undone, so a lone deletion that is in nobody's way need not be set aside.
  const deletions = steps.departures.filter(({ destination }) => !destination)
  const folders = new Set([...steps.creations, ...steps.departures].flatMap((step) => step.folders))
  const lone = deletions.length === 1 ? deletions[0] : undefined
  if (lone && !lone.slot.item && !folders.has(lone.slot.entry.key)) lone.aside = undefined
  return steps
}

export function intentOf({ replacements, departures, creations }: Steps): Intent {
  return {
    replaced: replacements.map(({ slot }) => slot.entry.key),
    created: creations.map(({ slot }) => slot.entry.key),
    moved: departures.flatMap(({ slot, destination, text }) =>
      destination ? [{ entry: slot.entry, to: destination.entry.key, text }] : [],
    ),
    deleted: departures.flatMap(({ slot, destination, aside, text }) =>
      destination ? [] : [{ entry: slot.entry, text, isSetAside: aside !== undefined }],
    ),
  }
}
