// A patch's whole way through a workspace: parse, take a turn, read, plan, review, commit.

import { check, commit, type Interruptions } from './commit/commit.ts'
import { intentOf } from './commit/intent.ts'
import { dropUnheldModes } from './commit/modes.ts'
import { mapConcurrently } from './concurrently.ts'
import { type Patch, pathsOf, readPatch, type ReadOptions } from './parse.ts'
import { learnModes, loadSnapshot } from './plan/load.ts'
import { type Plan, planPatch } from './plan/plan.ts'
import type { Revision } from './plan/revision.ts'
import { type Survey, survey } from './plan/survey.ts'
import { PatchError } from './refusal/error.ts'
import { Declined, factsOf } from './refusal/problem.ts'
import type { Committed, Turn, Workspace } from './workspace.ts'

/**
 * A review that takes longer may be waiting for a person, so other patches must not wait for it.
 */
const MAX_REVIEW_IN_TURN_MS = 100

export interface Review {
  plan: Plan
  /**
   * Lets other patches go first. This one is then refused if any of its files changes meanwhile.
   */
  endTurn(): void
}

export interface RunOptions extends ReadOptions, Interruptions {
  /** Is shown the plan before anything changes, and may refuse it. */
  review?(review: Review): Promise<void> | void
  firstMatch?: boolean
  /** Stop before the commit. */
  dryRun?: boolean
}

export interface RunResult extends Committed {
  revisions: Revision[]
}

/** A patch's turn at its files, which it may give up and take again. */
class Turns {
  readonly #workspace: Workspace
  #paths: string[] = []
  #turn: Turn | undefined

  constructor(workspace: Workspace) {
    this.#workspace = workspace
  }

  /**
   * Waits until no other patch is at work on these files. A path may prove to lead to another,
   * which is then waited for too.
   */
  async survey({ tasks }: Patch): Promise<Survey> {
    for (this.#paths = tasks.flatMap(pathsOf); ; this.end()) {
      this.#turn = await this.#workspace.takeTurn(this.#paths)
      const found = await survey(tasks, this.#workspace)
      const keys = found.uses.map(({ entry }) => entry.key)
      if (this.#turn.covers(keys)) return found
      this.#paths = this.#paths.concat(keys)
    }
  }

  /**
   * If the turn was given up, takes it again. The plan, and any answer to it, holds only for the
   * files as they were.
   */
  async resume({ uses, entry: entryOf }: Survey): Promise<void> {
    if (this.#turn) return
    this.#turn = await this.#workspace.takeTurn(this.#paths)
    await mapConcurrently(uses, async ({ path, patchLine }) => {
      const [then, now] = [entryOf(path), await this.#workspace.inspect(path)]
      const isSame =
        then.emptiedFolders !== undefined ||
        (now.version === then.version && now.target?.version === then.target?.version)
      if (!isSame) throw new Declined({ code: 'changed-meanwhile', path, patchLine })
    })
  }

  end(): void {
    this.#turn?.end()
    this.#turn = undefined
  }
}

async function reviewed(
  plan: Plan,
  review: NonNullable<RunOptions['review']>,
  turns: Turns,
): Promise<void> {
  const endTurn = (): void => turns.end()
  const timer = setTimeout(endTurn, MAX_REVIEW_IN_TURN_MS)
  try {
    await review({ plan, endTurn })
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
  const turns = new Turns(workspace)
  try {
    await workspace.recover?.(dryRun)
    const found = dryRun ? await survey(patch.tasks, workspace) : await turns.survey(patch)
    const snapshot = await loadSnapshot(patch, found, workspace)
    await learnModes(found.uses, workspace)
    const plan = planPatch({ ...patch, tasks: found.tasks }, snapshot, firstMatch)
    if (review) await reviewed(plan, review, turns)
    if (!dryRun) await turns.resume(found)
    const committed = await (dryRun ? check : commit)(
      intentOf(plan.tree, workspace.root),
      workspace,
      { signal, quitting },
    )
    await dropUnheldModes(plan, workspace, dryRun)
    return { revisions: plan.revisions, ...committed }
  } catch (error) {
    const isUndone = !(error instanceof PatchError) || error.leftovers.length === 0
    // Reads that are cancelled fail in many ways, none of which is the reason.
    if (signal?.aborted && isUndone) throw new PatchError([{ code: 'cancelled' }])
    throw error instanceof Declined || isSystemError(error)
      ? new PatchError([factsOf(error)])
      : error
  } finally {
    turns.end()
  }
}
