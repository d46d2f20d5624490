// A commit in DSH, in an order in which all steps but the last can be undone:
//
//   1. replace the contents and set the modes, each in the place where its file is now
//   2. rename: moved files go to their destinations, and deleted files aside
//   3. remove the emptied folders that files replace, and rename again, for moved files that waited aside for their place
//   4. create the new files, and set their modes
//   5. remove what was set aside

import { leftoversOf } from '../../patch/commit/commit.ts'
import { arrivalsIn, asideOf } from '../../patch/commit/intent.ts'
import { keyIn } from '../../patch/keys.ts'
import type { Leftover } from '../../patch/refusal/format.ts'
import type { Committed, Departure, Intent, Step, Transaction } from '../../patch/workspace.ts'
import { SetModes } from './modes.ts'
import { FreeNames, MoveFiles, MovingFile, RemoveDeleted } from './moves.ts'
import type { FileOperations } from './operations.ts'
import { CreateFiles, ReplaceFiles } from './writes.ts'

/**
 * The patch's one deletion, if it has just one and no file needs its place. That file need not be
 * set aside first, since the last step is never undone.
 */
export function loneDeletionIn(intent: Intent): Departure | undefined {
  const { departures, emptiedFolders, respelled } = intent
  const [lone, another] = departures.filter(({ to }) => !to)
  if (!lone || another || emptiedFolders.length + respelled.length > 0) return undefined
  return arrivalsIn(intent).some(
    ({ key, newFolder }) => key === lone.entry.key || newFolder === lone.entry.key,
  )
    ? undefined
    : lone
}

/** Whether a new file needs a `chmod`. DSH makes every new file with mode 0600. */
export const needsMode = ({ mode, exactMode }: Intent['created'][number]): boolean =>
  exactMode !== undefined || (mode & 0o100) !== 0

export class DshTransaction implements Transaction {
  readonly steps: Step[]
  readonly #intent: Intent
  readonly #operations: FileOperations
  readonly #moving: MovingFile[]
  readonly #freeNames: FreeNames
  readonly #removeDeleted: RemoveDeleted

  constructor(intent: Intent, operations: FileOperations) {
    const { replaced, modeChanges, departures, emptiedFolders, respelled, created } = intent
    const lone = loneDeletionIn(intent)
    const emptied = new Set(emptiedFolders)
    const moving = departures.map(
      (one) =>
        new MovingFile(
          one,
          one === lone || one.to?.isFree ? undefined : asideOf(one.entry.key, emptied),
        ),
    )
    const byKey = new Map(moving.map((file) => [file.departure.entry.key, file]))
    const deleted = moving.filter(({ departure }) => !departure.to)
    this.#intent = intent
    this.#operations = operations
    this.#moving = moving
    this.#freeNames = new FreeNames(emptiedFolders, respelled, operations)
    this.#removeDeleted = new RemoveDeleted(deleted, operations)
    this.steps = [
      new ReplaceFiles(replaced, operations, (key) => byKey.get(key)?.isAway ?? false),
      new SetModes(
        modeChanges.map(({ entry: { key, version }, ...rest }) => ({ key, version, ...rest })),
        operations,
      ),
      new MoveFiles(moving, ({ aside, departure }) => aside ?? departure.to?.key, operations),
      this.#freeNames,
      new MoveFiles(moving, ({ departure }) => departure.to?.key, operations),
      new CreateFiles(created, operations),
      new SetModes(
        created
          .filter(needsMode)
          .map(({ key, path, exactMode }) => ({ key, path, isExecutable: true, exactMode })),
        operations,
      ),
      this.#removeDeleted,
    ]
  }

  /** The temporary names that files will have on their way, by key. */
  get asides(): Map<string, string> {
    return new Map(
      this.#moving.flatMap(({ departure, aside }) => (aside ? [[departure.entry.key, aside]] : [])),
    )
  }

  async finish(): Promise<Committed> {
    const { versions } = this.#operations
    const arrivedKeys = new Set(this.#intent.created.map(({ key }) => key))
    for (const { departure } of this.#moving)
      if (!arrivedKeys.has(departure.entry.key)) versions.set(departure.entry.key, undefined)
    for (const { departure, currentKey, version } of this.#moving) {
      if (departure.to && version !== undefined) versions.set(currentKey, version)
      else if (departure.to) versions.delete(currentKey)
    }
    // The patch stands, and an empty folder that stays is no failure of it.
    await this.#prune().catch(() => undefined)
    return { versions, leftoverFiles: this.#removeDeleted.leftoverFiles }
  }

  /**
   * Removes the folders that are left empty. They are listed first, since a call of the shell costs
   * far more.
   */
  async #prune(): Promise<void> {
    const empty = new Set<string>()
    for (const folder of this.#intent.prunableFolders)
      if (
        (await this.#operations.files.namesIn(folder)).every((name) =>
          empty.has(keyIn(folder, name)),
        )
      )
        empty.add(folder)
    await this.#operations.remove([], [...empty])
  }

  async abort(): Promise<Leftover[]> {
    await this.#freeNames.restoreModes().catch(() => undefined)
    const ofSteps = await leftoversOf(this.steps)
    return [
      ...this.#moving.filter(({ isAway }) => isAway).map(({ leftover }) => leftover),
      ...ofSteps,
    ]
  }
}
