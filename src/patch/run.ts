// A patch's whole way through a workspace: parse, lock, read, plan, review, commit.

import { check, commit, type Interruptions } from './commit/commit.ts'
import { intentOf } from './commit/intent.ts'
import { dropUnsupportedModes } from './commit/modes.ts'
import { mapConcurrently } from './concurrently.ts'
import { type Patch, pathsOf, readPatch, type ReadOptions } from './parse.ts'
import { learnModes, loadSnapshot } from './plan/load.ts'
import { type Plan, planPatch } from './plan/plan.ts'
import type { Revision } from './plan/revision.ts'
import { type Survey, survey } from './plan/survey.ts'
import { PatchError } from './refusal/error.ts'
import { Declined, factsOf } from './refusal/problem.ts'
import type { Committed, Lock, Workspace } from './workspace.ts'

/** A review that takes longer may be waiting for a person, so the lock is then released. */
const MAX_LOCKED_REVIEW_MS = 100

export interface Review {
  plan: Plan
  /** Releases the lock. The patch is then refused if any of its files changes before the commit. */
  unlock(): void
}

export interface RunOptions extends ReadOptions, Interruptions {
  /** Called with the plan before anything changes. It may throw to refuse it. */
  review?(review: Review): Promise<void> | void
  firstMatch?: boolean
  /** Stop before the commit. */
  dryRun?: boolean
}

export interface RunResult extends Committed {
  revisions: Revision[]
}

/** The lock on a patch's files, which may be released and taken again. */
class PatchLock {
  readonly #workspace: Workspace
  #paths: string[] = []
  #lock: Lock | undefined

  constructor(workspace: Workspace) {
    this.#workspace = workspace
  }

  /**
   * Locks the patch's paths and surveys them. If one proves to lead to another file, it starts over
   * with that locked too.
   */
  async survey({ tasks }: Patch): Promise<Survey> {
    for (this.#paths = tasks.flatMap(pathsOf); ; this.release()) {
      this.#lock = await this.#workspace.lock(this.#paths)
      const found = await survey(tasks, this.#workspace)
      const keys = found.uses.map(({ entry }) => entry.key)
      if (this.#lock.covers(keys)) return found
      this.#paths = this.#paths.concat(keys)
    }
  }

  /**
   * Takes the lock again if it was released, and declines if any file has changed. The plan, and
   * the user's answer to it, hold only for the files as they were.
   */
  async resume({ uses, entry: entryOf }: Survey): Promise<void> {
    if (this.#lock) return
    this.#lock = await this.#workspace.lock(this.#paths)
    await mapConcurrently(uses, async ({ path, patchLine }) => {
      const then = entryOf(path)
      const now = await this.#workspace.inspect(path)
      const isSame =
        then.emptiedFolders !== undefined ||
        (now.version === then.version && now.target?.version === then.target?.version)
      if (!isSame) throw new Declined({ code: 'changed-meanwhile', path, patchLine })
    })
  }

  release(): void {
    this.#lock?.release()
    this.#lock = undefined
  }
}

async function reviewed(
  plan: Plan,
  review: NonNullable<RunOptions['review']>,
  lock: PatchLock,
): Promise<void> {
  const unlock = (): void => lock.release()
  const timer = setTimeout(unlock, MAX_LOCKED_REVIEW_MS)
  try {
    await review({ plan, unlock })
  } finally {
    clearTimeout(timer)
  }
}

const isSystemError = (error: unknown): boolean => error instanceof Error && 'syscall' in error

export async function runPatch(
  text: string | Uint8Array,
  workspace: Workspace,
  { firstMatch = false, dryRun = false, signal, quitting, review, ...reading }: RunOptions,
): Promise<RunResult> {
  const patch = readPatch(text, reading)
  if (!patch.engine.isUtf8) throw new PatchError([{ code: 'patch-not-utf8' }])
  const lock = new PatchLock(workspace)
  try {
    await workspace.recover?.(dryRun)
    const found = dryRun ? await survey(patch.tasks, workspace) : await lock.survey(patch)
    const snapshot = await loadSnapshot(patch, found, workspace)
    await learnModes(found.uses, workspace)
    const plan = planPatch({ ...patch, tasks: found.tasks }, snapshot, firstMatch)
    if (review) await reviewed(plan, review, lock)
    if (!dryRun) await lock.resume(found)
    const committed = await (dryRun ? check : commit)(
      intentOf(plan.tree, workspace.root),
      workspace,
      { signal, quitting },
    )
    await dropUnsupportedModes(plan, workspace, dryRun)
    return { revisions: plan.revisions, ...committed }
  } catch (error) {
    const isUndone = !(error instanceof PatchError) || error.leftovers.length === 0
    // Reads that are cancelled fail in many ways, none of which is the reason.
    if (signal?.aborted && isUndone) throw new PatchError([{ code: 'cancelled' }])
    throw error instanceof Declined || isSystemError(error)
      ? new PatchError([factsOf(error)])
      : error
  } finally {
    lock.release()
  }
}
