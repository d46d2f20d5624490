// The steps that move and delete files. Each checks the files afterwards, whatever the shell has
// reported.

import { bytesOf } from '../../engine/index.ts'
import { foldersMadeFor } from '../../patch/commit/intent.ts'
import { mapConcurrently } from '../../patch/concurrently.ts'
import { waitUntilGone } from '../../patch/wait-until-gone.ts'
import type { Leftover } from '../../patch/refusal/format.ts'
import { Declined } from '../../patch/refusal/problem.ts'
import { retried } from '../../patch/retry.ts'
import type { Departure, Progress, Step } from '../../patch/workspace.ts'
import type { FileOperations } from './operations.ts'

/** A file that is moved or deleted, and where it is now. */
export class MovingFile {
  readonly departure: Departure
  /** A temporary name beside the file, if it cannot go to its destination at once. */
  readonly aside: string | undefined
  currentKey: string
  /** The disk could not confirm that the file is at `currentKey`. */
  isLocationUnknown = false
  /** The file's version. `undefined` once someone else has changed it. */
  version: string | undefined
  size: number | undefined

  constructor(departure: Departure, aside: string | undefined) {
    this.departure = departure
    this.aside = aside
    this.currentKey = departure.entry.key
    this.version = departure.entry.version
    this.size = departure.entry.size
  }

  get isAway(): boolean {
    return this.isLocationUnknown || this.currentKey !== this.departure.entry.key
  }

  get leftover(): Leftover {
    const { path, entry, to } = this.departure
    if (this.currentKey === entry.key) return { path, state: 'unknown' }
    return {
      path,
      state: this.isLocationUnknown ? 'unknown' : 'moved',
      location: this.currentKey === to?.key ? to.path : this.currentKey,
    }
  }

  /** Takes over the version that an earlier step has given the file. */
  adoptVersionFrom(versions: Map<string, string | undefined>): void {
    const { entry, content } = this.departure
    if (this.isAway || versions.get(entry.key) === undefined) return
    this.version = versions.get(entry.key)
    if (content !== undefined) this.size = bytesOf(content).length
  }
}

interface Move {
  file: MovingFile
  from: string
  to: string
}

/** Moves each file on to its next place, if it has one. */
export class MoveFiles implements Step {
  readonly #files: MovingFile[]
  readonly #nextPlaceOf: (file: MovingFile) => string | undefined
  readonly #operations: FileOperations
  #moves: Move[] = []

  constructor(
    files: MovingFile[],
    nextPlaceOf: (file: MovingFile) => string | undefined,
    operations: FileOperations,
  ) {
    this.#files = files
    this.#nextPlaceOf = nextPlaceOf
    this.#operations = operations
  }

  async run(progress: Progress): Promise<void> {
    const { versions } = this.#operations
    const moves = this.#files.flatMap((file): Move[] => {
      const to = this.#nextPlaceOf(file)
      return to === undefined || to === file.currentKey ? [] : [{ file, from: file.currentKey, to }]
    })
    if (moves.length === 0) return
    progress.begin()
    for (const { file } of moves) file.adoptVersionFrom(versions)
    this.#moves = [...this.#moves, ...moves]
    await this.#rename(moves)
    const stuck = moves.find(({ file, to }) => file.currentKey !== to || file.isLocationUnknown)
    if (stuck)
      throw new Declined({
        code: 'io',
        path: stuck.file.departure.path,
        detail: 'the move was reported done, but the filesystem does not show it',
      })
    progress.countDone(moves.filter(({ file, from }) => from === file.departure.entry.key).length)
  }

  async #rename(moves: Move[]): Promise<void> {
    let wasReportedDone = false
    try {
      await this.#operations.rename(
        moves.map(({ file, from, to }) => ({
          from,
          to,
          version: file.version!,
          content: file.departure.content,
        })),
      )
      wasReportedDone = true
    } finally {
      await mapConcurrently(moves, (move) => this.#locate(move, wasReportedDone))
    }
  }

  async #locate({ file, from, to }: Move, wasReportedDone: boolean): Promise<void> {
    const [source, destination] = await Promise.all([
      this.#operations.tryInspect(from),
      this.#operations.tryInspect(to),
    ])
    // The move did not happen.
    if (source?.version === file.version || destination?.kind === 'absent') return
    file.currentKey = to
    if (!source || !destination || (source.kind !== 'absent' && !wasReportedDone)) {
      file.isLocationUnknown = true
      return
    }
    // A rename changes the version, so only the size can show an edit that came right after it.
    file.version =
      file.size === undefined || file.size === destination.size ? destination.version : undefined
    file.size = destination.size
  }

  /** Moves each file back, but only if it is as this step left it, and its old place is free. */
  async undo(): Promise<void> {
    const { files } = this.#operations
    const returns = await mapConcurrently(
      this.#moves,
      async ({ file, from, to }): Promise<Move[]> => {
        if (file.isLocationUnknown || file.currentKey !== to) return []
        if (file.departure.isRespelled && to === file.aside)
          await waitUntilGone(() => files.exists(from))
        const [here, home] = await Promise.all([
          this.#operations.tryInspect(to),
          this.#operations.tryInspect(from),
        ])
        return here && here.version === file.version && home?.kind === 'absent'
          ? [{ file, from: to, to: from }]
          : []
      },
    )
    await this.#rename(returns.flat())
    await this.#operations.removeEmptyFolders(this.#newFolders)
  }

  get #newFolders(): string[] {
    return this.#moves.flatMap(({ file, to }) =>
      to === file.aside ? [] : foldersMadeFor(file.departure.to!),
    )
  }

  async leftovers(): Promise<Leftover[]> {
    return (await this.#operations.existingFolders(this.#newFolders)).map((path) => ({
      path,
      state: 'created',
    }))
  }
}

/** Removes the folders that files take the place of, and waits until those names are free. */
export class FreeNames implements Step {
  readonly #folders: string[]
  readonly #respelled: string[]
  readonly #operations: FileOperations
  /** The modes of the folders that may have been removed. */
  readonly modes = new Map<string, number | undefined>()

  constructor(folders: string[], respelled: string[], operations: FileOperations) {
    this.#folders = folders
    this.#respelled = respelled
    this.#operations = operations
  }

  async run(): Promise<void> {
    const modes = await this.#operations.modesOf(this.#folders)
    for (const [index, key] of this.#folders.entries())
      this.modes.set(key, this.modes.get(key) ?? modes[index])
    await this.#operations.remove([], this.#folders)
    const [remaining] = await this.#operations.existingFolders(this.#folders)
    if (remaining !== undefined) throw new Declined({ code: 'changed-meanwhile', path: remaining })
    await mapConcurrently(this.#respelled, (key) =>
      waitUntilGone(() => this.#operations.files.exists(key)),
    )
  }

  /** Nothing to do: moving the files back makes the folders again. */
  async undo(): Promise<void> {}

  async leftovers(): Promise<Leftover[]> {
    return []
  }

  /** Call it once an undo has made the folders again. */
  async restoreModes(): Promise<void> {
    const changes = await mapConcurrently([...this.modes], async ([key, mode]) => {
      const { kind, version } = await this.#operations.files.inspect(key)
      return kind === 'directory' && mode !== undefined ? [{ key, version: version!, mode }] : []
    })
    await this.#operations.setModes(changes.flat())
  }
}

/** The point of no return: once one deleted file is gone, the patch stands. */
export class RemoveDeleted implements Step {
  /** The temporary files that could not be removed once the patch stood. */
  leftoverFiles: string[] = []
  readonly #files: MovingFile[]
  readonly #operations: FileOperations

  constructor(files: MovingFile[], operations: FileOperations) {
    this.#files = files
    this.#operations = operations
  }

  async run(progress: Progress): Promise<void> {
    const files = this.#files
    progress.begin(files.length === 1 ? files[0]!.departure.path : undefined)
    try {
      await this.#operations.remove(
        files.map(({ aside, currentKey, version }) =>
          aside ? { key: currentKey } : { key: currentKey, version },
        ),
      )
    } catch (error) {
      const entries = await mapConcurrently(files, ({ currentKey }) =>
        this.#operations.tryInspect(currentKey),
      )
      if (entries.some((entry) => entry?.kind === 'absent'))
        return retried(() => this.#removeRest()).catch(() => undefined)
      for (const [index, file] of files.entries())
        file.isLocationUnknown = entries[index] === undefined
      throw error
    }
  }

  async #removeRest(): Promise<void> {
    const entries = await mapConcurrently(this.#files, ({ currentKey }) =>
      this.#operations.tryInspect(currentKey),
    )
    this.leftoverFiles = this.#files
      .filter((_, index) => entries[index]?.kind !== 'absent')
      .map(({ currentKey }) => currentKey)
    await this.#operations.remove(this.leftoverFiles.map((key) => ({ key })))
    this.leftoverFiles = []
  }

  async undo(): Promise<void> {}

  async leftovers(): Promise<Leftover[]> {
    return []
  }
}
