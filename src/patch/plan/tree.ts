// The files as a patch's operations leave them, one after another. Nothing here touches a disk.

import { Bytes, type Content, type Outcome } from '../../engine/index.ts'
import { keyIn } from '../keys.ts'
import { Declined } from '../report/problem.ts'
import type { Entry, Snapshot } from './snapshot.ts'

/** A file or a symlink, which keeps its identity when it moves. */
export interface Item {
  /** Where it was before the patch. Absent for a file that the patch adds. */
  origin?: Slot
  /** Once the patch has written any. */
  content?: Content
  /** Once the patch has said. */
  isExecutable?: boolean
  /** For a copy, the mode of its source, so that it is no less private. */
  privateAs?: number
  /** What its Updates did to its origin's content, in their order. */
  updates?: Pick<Outcome, 'edits' | 'hasLoneCrs'>[]
}

/** Nothing where the mode is not known. */
export function isExecutable({ mode }: Entry): boolean | undefined {
  return mode === undefined ? undefined : (mode & 0o100) !== 0
}

const isContent = (value: unknown): value is Content => typeof value === 'string' || value instanceof Bytes

/** A path, and what stands there now. */
export interface Slot {
  entry: Entry
  /** As the patch first spelled it. */
  path: string
  patchLine: number
  item?: Item
  /** What a diff says of the mode of the file that stood there, for where modes are not known. */
  statedExecutable?: boolean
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
  knownContent({ content, origin }: Item): Content | undefined {
    const known = content ?? this.snapshot.content(origin!.entry.key)
    return isContent(known) ? known : undefined
  }

  content(item: Item): Content {
    const known = item.content ?? this.snapshot.content(item.origin!.entry.key)!
    if (!isContent(known)) throw new Declined(known)
    return known
  }

  /** Each new file that needs a folder where a file stands, with that file's path. */
  blocked(): [Slot, string][] {
    const filled = this.slots.filter(({ item }) => item)
    if (filled.every(({ entry }) => entry.kind !== 'absent')) return []
    // In this order, all that is inside a path comes right after it.
    const sorted = filled
      .map((slot) => ({ slot, inside: keyIn(slot.entry.key, '') }))
      .toSorted((one, other) => (one.inside < other.inside ? -1 : 1))
    let outer: (typeof sorted)[number] | undefined
    return sorted.flatMap(({ slot, inside }): [Slot, string][] => {
      const isInside = outer !== undefined && inside.startsWith(outer.inside)
      if (!isInside) outer = { slot, inside }
      if (slot.entry.kind !== 'absent') return []
      if (isInside) return [[slot, outer!.slot.path]]
      const gap = this.snapshot.gapAbove(slot.entry.key)
      return gap && gap.kind !== 'absent' && !this.#slots.has(gap.key) ? [[slot, gap.key]] : []
    })
  }
}
