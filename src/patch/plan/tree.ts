// The files as a patch's operations leave them, one after another. Nothing here touches a disk.

import { Declined } from '../report/problem.ts'
import { type Entry, missingFolders, type Snapshot } from './snapshot.ts'

/** A file or a symlink, which keeps its identity when it moves. */
export interface Item {
  /** Where it was before the patch. Absent for a file that the patch adds. */
  origin?: Slot
  /** Its text, once the patch has written any. */
  text?: string
  pieces?: string[]
}

/** Compares piece by piece, since comparing the text itself would make V8 copy it. */
export function hasText({ text, pieces = [] }: Item, other: string | undefined): boolean {
  let offset = 0
  return (
    other !== undefined &&
    text?.length === other.length &&
    pieces.every((piece) => piece === other.slice(offset, (offset += piece.length)))
  )
}

/** A path, and what stands there now. */
export interface Slot {
  entry: Entry
  /** As the patch first spelled it. */
  path: string
  patchLine: number
  item?: Item
}

export class Tree {
  readonly snapshot: Snapshot
  readonly #slots = new Map<string, Slot>()

  constructor(snapshot: Snapshot) {
    this.snapshot = snapshot
  }

  get slots(): Slot[] {
    return [...this.#slots.values()]
  }

  /** The path itself, even if it is a symlink. */
  slot(path: string, patchLine: number): Slot {
    const entry = this.snapshot.entry(path)
    if (entry.kind === 'directory' || path.endsWith('/')) throw new Declined({ code: 'not-a-file', detail: 'a directory', path })
    return this.#slotOf(entry, path, patchLine)
  }

  #slotOf(entry: Entry, path: string, patchLine: number): Slot {
    if (entry.kind === 'directory' || entry.kind === 'other') {
      throw new Declined({
        code: 'not-a-file',
        detail: entry.kind === 'other' ? 'a device, pipe or socket' : 'a directory',
        path,
      })
    }
    let slot = this.#slots.get(entry.key)
    if (!slot) {
      slot = { entry, path, patchLine }
      if (entry.kind !== 'absent') slot.item = { origin: slot }
      this.#slots.set(entry.key, slot)
    }
    return slot
  }

  /** Where writing to `slot` lands. */
  followed(slot: Slot): Slot {
    const origin = slot.item?.origin
    if (origin?.entry.kind !== 'symlink') return slot
    if (origin !== slot) throw new Declined({ code: 'through-changed-link', path: slot.path })
    const target = origin.entry.target && this.#slotOf(origin.entry.target, slot.path, slot.patchLine)
    if (!target?.item) throw new Declined({ code: 'dangling-link', path: slot.path })
    return target
  }

  /** Whether both hold one file, directly or by a symlink. */
  areOneFile(one: Slot, other: Slot): boolean {
    const keyOf = (slot: Slot): string => (slot.item?.origin === slot && slot.entry.target ? slot.entry.target : slot.entry).key
    return other.item !== undefined && keyOf(one) === keyOf(other)
  }

  /** Nothing for a symlink, or for a file that is not text or was not read. */
  knownText({ text, origin }: Item): string | undefined {
    const known = text ?? this.snapshot.text(origin!.entry.key)
    return typeof known === 'string' ? known : undefined
  }

  text(item: Item): string {
    const known = item.text ?? this.snapshot.text(item.origin!.entry.key)!
    if (typeof known !== 'string') throw new Declined(known)
    return known
  }

  /** The file that stands where `slot` needs a folder. */
  blockerOf(slot: Slot): string | undefined {
    for (const folder of missingFolders(slot.entry.key, this.snapshot)) {
      const other = this.#slots.get(folder.key)
      if (other ? other.item : folder.kind !== 'absent') return other?.path ?? folder.key
    }
    return undefined
  }
}
