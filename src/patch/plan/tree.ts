// The files as a patch's operations leave them, one after another. Nothing here touches a disk.

import { Bytes, type Content, type Outcome } from '../../engine/index.ts'
import { folded, folderOf, foldersAbove, hasOtherForms, keyIn, nameOf, normalize } from '../keys.ts'
import { Declined } from '../refusal/problem.ts'
import type { Entry } from '../workspace.ts'
import type { Snapshot } from './snapshot.ts'

/** A file or a symlink, which keeps its identity when it moves. */
export interface Item {
  /** Where the file was before the patch. Absent for one that the patch adds. */
  origin?: Slot
  /** The new content, once the patch has written any. */
  content?: Content
  /** Set once the patch gives the file a mode. */
  isExecutable?: boolean
  /** For an undo in DSH, the whole mode that the file had. */
  exactMode?: number
  /** For a copy, the mode of its source, so that it is no less private. */
  privateAs?: number
  /** What each Update did to the file's content, in their order. */
  updates?: Pick<Outcome, 'edits' | 'hasLoneCrs'>[]
}

/** Gives `undefined` where the mode is not known. */
export function isExecutable({ mode }: Entry): boolean | undefined {
  return mode === undefined ? undefined : (mode & 0o100) !== 0
}

/** Whether the patch gives a file another executable bit than it has, or is known to have. */
export function changesMode(item: Item, entry: Entry): boolean {
  return item.isExecutable !== undefined && item.isExecutable !== isExecutable(entry)
}

const isContent = (value: unknown): value is Content =>
  typeof value === 'string' || value instanceof Bytes

/** One spelling of a path, and what stands there now. */
export interface Slot {
  entry: Entry
  /** The path as the patch first spelled it. */
  path: string
  patchLine: number
  item?: Item
  /** If the disk takes this spelling for another, that one's slot. */
  namesake?: Slot
  /** The file that the patch deleted here, and the spelling by which it did. */
  deleted?: { item: Item; spelling: string }
  /** A diff has taken the file away, so the folders above it are removed if they are left empty. */
  prunesFolders?: boolean
  /**
   * Whether a diff says that the original file was executable. It is used where the workspace knows
   * no modes.
   */
  statedExecutable?: boolean
}

function respellsFolder(path: string, other: string): boolean {
  const [mine, theirs] = [path, other].map(
    (one) => folderOf(normalize(one.replaceAll('\\', '/'))) ?? '',
  ) as [string, string]
  return mine !== theirs && folded(mine) === folded(theirs)
}

export class Tree {
  readonly snapshot: Snapshot
  readonly #slots = new Map<string, Slot>()
  /** The slots of each key's further spellings. */
  readonly #namesakes = new Map<string, Slot[]>()
  /** The spellings that the patch deletes or moves away, sooner or later. */
  readonly #leaving: Set<string>

  constructor(snapshot: Snapshot, vacatedPaths: string[]) {
    this.snapshot = snapshot
    this.#leaving = new Set(vacatedPaths.map((path) => this.spellingOf(path)))
  }

  spellingOf(path: string): string {
    const { key, spelling = key } = this.snapshot.entry(path)
    return spelling
  }

  get slots(): Slot[] {
    return [...this.#slots.values()]
  }

  /**
   * The slot of a path, without following a symlink. If only another spelling of the path has a
   * file, that one's slot.
   */
  slot(path: string, patchLine: number): Slot {
    const entry = this.snapshot.entry(path)
    if (entry.kind === 'directory' || path.endsWith('/'))
      throw new Declined({ code: 'not-a-file', detail: 'a directory', path })
    const first = this.#slotOf(entry, path, patchLine)
    const own = entry.spelling === undefined ? first : this.#slots.get(entry.spelling)
    return (
      [own, first, ...(this.#namesakes.get(entry.key) ?? [])].find((slot) => slot?.item) ??
      own ??
      first
    )
  }

  /**
   * The slot for a new file, or one that moves from `source`. It has the path's own spelling,
   * unless a file stays there under another spelling, or was deleted by this very one and is now
   * rewritten.
   */
  arrival(path: string, patchLine: number, source?: Slot): Slot {
    const met = this.slot(path, patchLine)
    const spelling = this.spellingOf(path)
    const isVacated = met === source || (!met.item && met.entry.kind !== 'absent')
    if (isVacated && respellsFolder(met.path, path))
      throw new Declined({ code: 'folder-spelling', path, quote: met.path })
    const missing = this.snapshot.missingFolderAbove(met.entry.key)
    const respells = (name: string): boolean =>
      name !== nameOf(missing!.key) && folded(name) === folded(nameOf(missing!.key))
    if (missing && missing.kind !== 'absent' && path.split(/[/\\]/).slice(0, -1).some(respells))
      throw new Declined({
        code: 'not-a-folder',
        path,
        detail: `"${nameOf(missing.key)}", which this disk takes for the same name,`,
      })
    const stays = met.item
      ? met !== source && !this.#leaving.has(met.entry.key)
      : met.deleted?.spelling === spelling
    if (stays || met.entry.key === spelling) return met
    const { key } = this.snapshot.entry(path)
    if (!this.#slots.has(spelling)) {
      const slot = {
        entry: { key: spelling, kind: 'absent' } as const,
        path,
        patchLine,
        namesake: this.#slots.get(key),
      }
      this.#slots.set(spelling, slot)
      this.#namesakes.set(key, [...(this.#namesakes.get(key) ?? []), slot])
    }
    return this.#slots.get(spelling)!
  }

  /** Each file that ends up beside another spelling of its name, with that one's slot. */
  clashes(): [Slot, Slot][] {
    return [...this.#namesakes].flatMap(([key, slots]) => {
      const [first, ...others] = [this.#slots.get(key)!, ...slots].filter(({ item }) => item)
      return others.map((slot): [Slot, Slot] => [slot, first!])
    })
  }

  /**
   * Each new file whose name, or new folder's name, differs from a neighbour's only in Unicode
   * form.
   */
  lookalikes(): Slot[] {
    const vacated = this.slots.flatMap(({ item, entry }) =>
      item || entry.kind === 'absent' ? [] : entry.key,
    )
    const leaving = new Set(
      vacated.filter(hasOtherForms).flatMap((key) => [key, ...foldersAbove(key)]),
    )
    const arrived = new Map<string, string>()
    return this.slots.filter(({ item, entry: { key, kind } }) => {
      if (!item || kind !== 'absent' || !hasOtherForms(key)) return false
      const name = this.snapshot.missingFolderAbove(key)?.key ?? key
      const others = [...this.snapshot.lookalikesOf(key), arrived.get(name.normalize()) ?? name]
      arrived.set(name.normalize(), name)
      return others.some(
        (other) => other !== name && other.normalize() === name.normalize() && !leaving.has(other),
      )
    })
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

  /** The slot that a write to `slot` changes: its own, or its symlink's target. */
  followed(slot: Slot): Slot {
    const origin = slot.item?.origin
    if (origin?.entry.kind !== 'symlink') return slot
    if (origin !== slot) throw new Declined({ code: 'through-changed-link', path: slot.path })
    const target =
      origin.entry.target && this.#slotOf(origin.entry.target, slot.path, slot.patchLine)
    if (!target?.item) throw new Declined({ code: 'dangling-link', path: slot.path })
    return target
  }

  /** Whether both hold one file, directly or by a symlink. */
  areOneFile(one: Slot, other: Slot): boolean {
    const keyOf = (slot: Slot): string =>
      (slot.item?.origin === slot && slot.entry.target ? slot.entry.target : slot.entry).key
    return other.item !== undefined && keyOf(one) === keyOf(other)
  }

  /**
   * A file's present content. `undefined` for a symlink, or for a file that is not text or was not
   * read.
   */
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
      if (isInside) return [[slot, outer!.slot.path]]
      if (slot.entry.kind !== 'absent') return []
      const missing = this.snapshot.missingFolderAbove(slot.entry.key)
      return missing && missing.kind !== 'absent' && !this.#slots.has(missing.key)
        ? [[slot, missing.key]]
        : []
    })
  }
}
