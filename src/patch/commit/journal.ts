// What a commit has done or may have done, and how it is taken back.
// The undo trusts no record: it looks at each file first, and touches only one that is still as the commit left it.

import { areEqual, bytesOf, type Content } from '../../engine/index.ts'
import { mapConcurrently } from '../concurrently.ts'
import { foldersAbove } from '../keys.ts'
import type { Slot } from '../plan/tree.ts'
import { Declined } from '../refusal/problem.ts'
import type { Leftover } from '../refusal/format.ts'
import type { Entry, Transaction, Workspace } from '../workspace.ts'
import type { Departure, Write } from './steps.ts'

/** Under FUSE, a file that has gone still answers to its other spellings for a second. */
const LINGERING = { looks: 30, pauseMs: 50 }

export interface Written {
  write: Write
  /** Absent if the write gave no answer. */
  version?: string
  /** The write is known not to have happened, though its folders may have been made. */
  isDeclined?: boolean
}

export interface Remoded {
  slot: Slot
  /** The write that made the file, if one did. */
  written?: Written
  version: string
  was: number
  mode: number
}

/** A departing file, and where it is now. */
export interface Traveller {
  departure: Departure
  at: string
  /** Absent once someone else has changed it. */
  version?: string
  size?: number
  isLost?: boolean
}

export interface Leg {
  traveller: Traveller
  from: string
  to: string
}

type Sighting = 'untouched' | 'edited-by-other' | 'unknown' | { ours: Entry }

export class Journal {
  readonly replaced: Written[] = []
  readonly created: Written[] = []
  readonly travellers: Traveller[] = []
  readonly #remoded: Remoded[] = []
  readonly #waves: Leg[][] = []
  readonly #workspace: Workspace
  readonly #transaction: Transaction
  readonly #leftovers: Leftover[] = []
  /** The modes of the folders that were removed. */
  readonly #folderModes = new Map<string, number | undefined>()

  constructor(workspace: Workspace, transaction: Transaction) {
    this.#workspace = workspace
    this.#transaction = transaction
  }

  /** The files that go back into them make them again. */
  async removeEmptied(folders: string[]): Promise<void> {
    if (folders.length === 0) return
    const modes = await this.#workspace.modesOf(folders)
    for (const [index, key] of folders.entries()) this.#folderModes.set(key, this.#folderModes.get(key) ?? modes[index])
    await this.#transaction.remove([], folders)
    const [standing] = await this.#standingFolders(folders)
    if (standing !== undefined) throw new Declined({ code: 'changed-meanwhile', path: standing })
  }

  /** For a key whose other spelling has just gone. */
  async lookOnceFree(key: string): Promise<Entry | undefined> {
    for (let looks = 1; ; looks++) {
      const entry = await this.#look(key)
      if (entry?.version === undefined || looks === LINGERING.looks) return entry
      await new Promise((resolve) => setTimeout(resolve, LINGERING.pauseMs))
    }
  }

  async rename(legs: Leg[]): Promise<void> {
    this.#waves.push(legs)
    await this.#travel(legs)
  }

  /** A new mode is a new version, which the records are given whatever the workspace said. */
  async setModes(changes: Remoded[]): Promise<void> {
    if (changes.length === 0) return
    for (const change of changes) this.#remoded.push(change)
    try {
      await this.#transaction.setModes(changes.map(({ slot, version, mode }) => ({ key: slot.entry.key, version, mode })))
    } finally {
      await mapConcurrently(changes, async (change) => {
        const entry = await this.#look(change.slot.entry.key)
        if (entry?.size !== (change.written ? bytesOf(change.written.write.content).length : change.slot.entry.size)) return
        change.version = entry!.version!
        if (change.written) change.written.version = change.version
      })
    }
  }

  /** Gives what could not be put back. */
  async undo(): Promise<Leftover[]> {
    // A host that starts to quit ends the step that is running, so one that has not worked is tried once more.
    await this.#removeCreated()
    for (const legs of this.#waves.toReversed()) {
      await this.#returnTravellers(legs)
      await this.#returnTravellers(legs)
      await this.#removeFolders(foldersOf(legs))
    }
    const away = this.travellers.filter(({ departure, at, isLost }) => isLost || at !== departure.slot.entry.key)
    for (const { departure, at, isLost } of away) this.#leftovers.push(leftoverOf(departure, at, isLost))
    const awaySlots = new Set(away.map(({ departure }) => departure.slot))
    await mapConcurrently(this.replaced, async (written) => {
      if (awaySlots.has(written.write.slot)) this.#leave(written, 'patched')
      else await this.#restore(written)
    })
    await this.#restoreModes(this.#remoded.filter(({ slot }) => slot.entry.kind === 'file' && !awaySlots.has(slot)))
    await this.#restoreFolderModes().catch(() => undefined)
    const folders = [...this.#createdFolders, ...foldersOf(this.#waves.flat())]
    for (const path of await this.#standingFolders(folders)) this.#leftovers.push({ path, state: 'created' })
    return this.#leftovers
  }

  get #createdFolders(): string[] {
    return this.created.flatMap(({ write }) => foldersMade(write.slot.entry.key, write.newFolder))
  }

  async #restoreFolderModes(): Promise<void> {
    const changes = await mapConcurrently([...this.#folderModes], async ([key, mode]) => {
      const { kind, version } = await this.#workspace.inspect(key)
      return kind === 'directory' && mode !== undefined ? [{ key, version: version!, mode }] : []
    })
    await this.#transaction.setModes(changes.flat())
  }

  /** Only where the file still has the mode that the commit gave it. */
  async #restoreModes(changes: Remoded[]): Promise<void> {
    const stillChanged = async (): Promise<Remoded[]> => {
      const modes = await this.#workspace.modesOf(changes.map(({ slot }) => slot.entry.key))
      return changes.filter(({ mode }, index) => modes[index] === mode)
    }
    const restore = async (): Promise<void> => {
      const restoring = await mapConcurrently(await stillChanged(), async ({ slot: { entry }, was }) => ({
        key: entry.key,
        version: (await this.#workspace.inspect(entry.key)).version!,
        mode: was,
      }))
      await this.#transaction.setModes(restoring)
    }
    if (changes.length === 0) return
    await restore()
      .catch(restore)
      .catch(async () => {
        for (const { slot } of await stillChanged().catch(() => changes))
          this.#leftovers.push({ path: slot.path, state: 'remoded' })
      })
  }

  #look(key: string): Promise<Entry | undefined> {
    return this.#workspace.inspect(key).catch(() => undefined)
  }

  /** Renames, and then finds out where each file really is, whatever the workspace said. */
  async #travel(legs: Leg[]): Promise<void> {
    const renames = legs.map(({ traveller, from, to }) => ({
      from,
      to,
      version: traveller.version!,
      content: traveller.departure.content,
    }))
    let isReported = false
    try {
      await this.#transaction.rename(renames)
      isReported = true
    } finally {
      await mapConcurrently(legs, (leg) => this.#locate(leg, isReported))
    }
  }

  async #locate({ traveller, from, to }: Leg, isReported: boolean): Promise<void> {
    const [source, destination] = await Promise.all([this.#look(from), this.#look(to)])
    if (source?.version === traveller.version || destination?.kind === 'absent') return
    if (!source || !destination || (source.kind !== 'absent' && !isReported)) {
      traveller.isLost = true
      traveller.at = to
      return
    }
    // A rename changes the version, so only the size can show an edit that came right after it.
    const isAsSent = traveller.size === undefined || traveller.size === destination.size
    Object.assign(traveller, { at: to, version: isAsSent ? destination.version : undefined, size: destination.size })
  }

  async #returnTravellers(legs: Leg[]): Promise<void> {
    const returns = await mapConcurrently(legs, async ({ traveller, from, to }): Promise<Leg[]> => {
      if (traveller.isLost || traveller.at !== to) return []
      const isRespelled = traveller.departure.isRespelled && to === traveller.departure.aside
      const [here, home] = await Promise.all([this.#look(to), isRespelled ? this.lookOnceFree(from) : this.#look(from)])
      return here && here.version === traveller.version && home?.kind === 'absent' ? [{ traveller, from: to, to: from }] : []
    })
    if (returns.flat().length > 0) await this.#travel(returns.flat()).catch(() => undefined)
  }

  async #examine({ write, version, isDeclined }: Written): Promise<Sighting> {
    if (isDeclined) return 'untouched'
    const entry = await this.#look(write.slot.entry.key)
    if (!entry) return 'unknown'
    if (entry.kind === 'absent' ? write.before === undefined : entry.version === write.slot.entry.version) return 'untouched'
    if (entry.kind !== 'file') return 'edited-by-other'
    if (entry.version === version) return { ours: entry }
    const holds = (content: Content | undefined): Promise<boolean> =>
      this.#workspace
        .read(entry)
        .then((present) => areEqual(present, content))
        .catch(() => false)
    if (await holds(write.content)) return { ours: entry }
    if (await holds(write.before)) return 'untouched'
    return version === undefined ? 'unknown' : 'edited-by-other'
  }

  /** `isAsLeft`: no undo was tried, so a write that was confirmed still stands even if the file is out of reach. */
  #note(written: Written, sighting: Sighting, isAsLeft: boolean): void {
    if (sighting === 'untouched') return
    const stands = typeof sighting !== 'string' || (sighting === 'unknown' && isAsLeft && written.version !== undefined)
    this.#leave(written, !stands ? sighting : written.write.before === undefined ? 'created' : 'patched')
  }

  #leave({ write: { slot, before } }: Written, state: Leftover['state']): void {
    const oldText = before === undefined ? undefined : this.#transaction.keepOldText(slot.entry.key)
    this.#leftovers.push({ path: slot.path, state, ...(oldText !== undefined && { oldText }) })
  }

  async #restore(written: Written): Promise<void> {
    const sighting = await this.#examine(written)
    if (typeof sighting === 'string') return this.#note(written, sighting, true)
    const { key, version } = sighting.ours
    await this.#transaction.restore(key, version!).catch(async () => this.#note(written, await this.#examine(written), false))
  }

  async #removeCreated(): Promise<void> {
    const ours = new Map<Written, Entry>()
    await mapConcurrently(this.created, async (written) => {
      const sighting = await this.#examine(written)
      if (typeof sighting === 'string') this.#note(written, sighting, true)
      else ours.set(written, sighting.ours)
    })
    const remove = (entries: Entry[]): Promise<void> => this.#transaction.remove(entries, [])
    const standing = async (): Promise<Entry[]> =>
      (await mapConcurrently([...ours.keys()], (written) => this.#examine(written))).flatMap((one) =>
        typeof one === 'string' ? [] : one.ours,
      )
    if (ours.size > 0)
      await remove([...ours.values()])
        .catch(async () => remove(await standing()))
        .catch(() => undefined)
    await mapConcurrently([...ours.keys()], async (written) => this.#note(written, await this.#examine(written), false))
    await this.#removeFolders(this.#createdFolders)
  }

  async #removeFolders(keys: string[]): Promise<void> {
    const made = await this.#standingFolders(keys)
    if (made.length > 0) await this.#transaction.remove([], made).catch(() => undefined)
  }

  /** Innermost first. */
  async #standingFolders(keys: string[]): Promise<string[]> {
    const entries = await mapConcurrently([...new Set(keys)], (key) => this.#look(key))
    return entries
      .flatMap((entry) => (entry?.kind === 'directory' ? [entry.key] : []))
      .toSorted((one, other) => other.length - one.length)
  }
}

function foldersOf(legs: Leg[]): string[] {
  return legs.flatMap(({ traveller: { departure }, to }) => (to === departure.aside ? [] : foldersMade(to, departure.newFolder)))
}

function foldersMade(key: string, outermost: string | undefined): string[] {
  return outermost === undefined ? [] : foldersAbove(key).filter(({ length }) => length >= outermost.length)
}

function leftoverOf({ slot, destination }: Departure, at: string, isLost = false): Leftover {
  if (at === slot.entry.key) return { path: slot.path, state: 'unknown' }
  const location = at === destination?.entry.key ? destination.path : at
  return { path: slot.path, state: isLost ? 'unknown' : 'moved', location }
}
