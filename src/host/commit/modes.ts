// The step that sets or clears executable bits.

import { withExecutableBit } from '../../patch/commit/intent.ts'
import { mapConcurrently } from '../../patch/concurrently.ts'
import type { Leftover } from '../../patch/refusal/format.ts'
import type { Progress, Step } from '../../patch/workspace.ts'
import type { FileOperations } from './operations.ts'

export interface ModeTarget {
  key: string
  path: string
  isExecutable: boolean
  exactMode?: number
  /** Absent for a new file, whose mode need not be undone. */
  version?: string
}

interface PendingMode extends ModeTarget {
  was: number
  mode: number
}

export class SetModes implements Step {
  readonly #targets: ModeTarget[]
  readonly #operations: FileOperations
  /** The files that may have got the new mode. */
  #changes: PendingMode[] = []

  constructor(targets: ModeTarget[], operations: FileOperations) {
    this.#targets = targets
    this.#operations = operations
  }

  async run(progress: Progress): Promise<void> {
    if (this.#targets.length === 0) return
    const { versions } = this.#operations
    progress.begin()
    const modes = await this.#operations.modesOf(this.#targets.map(({ key }) => key))
    const changes = this.#targets.flatMap((target, index): PendingMode[] => {
      const was = modes[index]
      const mode =
        was === undefined ? was : (target.exactMode ?? withExecutableBit(was, target.isExecutable))
      return mode === was ? [] : [{ ...target, was: was!, mode: mode! }]
    })
    const sizes = await mapConcurrently(
      changes,
      async ({ key }) => (await this.#operations.tryInspect(key))?.size,
    )
    this.#changes = [...this.#changes, ...changes.filter(({ version }) => version !== undefined)]
    await this.#operations.setModes(
      changes.map(({ key, version, mode }) => ({
        key,
        version: versions.get(key) ?? version!,
        mode,
      })),
    )
    // A new mode is a new version, so only the size can show an edit that came right after it.
    const entries = await mapConcurrently(changes, ({ key }) => this.#operations.tryInspect(key))
    for (const [index, entry] of entries.entries())
      if (entry && entry.size === sizes[index]) versions.set(changes[index]!.key, entry.version)
  }

  /** Restores the old mode, but only where a file still has the one that this step gave it. */
  async undo(): Promise<void> {
    const modes = await this.#operations.modesOf(this.#changes.map(({ key }) => key))
    this.#changes = this.#changes.filter(({ mode }, index) => modes[index] === mode)
    const restoring = await mapConcurrently(this.#changes, async ({ key, was }) => ({
      key,
      version: (await this.#operations.files.versionOf(key))!,
      mode: was,
    }))
    await this.#operations.setModes(restoring)
    this.#changes = []
  }

  async leftovers(): Promise<Leftover[]> {
    return this.#changes.map(({ path }) => ({ path, state: 'remoded' }))
  }
}
