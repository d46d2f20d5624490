// A patch's whole way through a workspace: parse, take a turn, read, plan, commit.

import { check, commit, type Committed, type Interruptions } from './commit/commit.ts'
import { stepsOf } from './commit/steps.ts'
import { dropUnheldModes } from './commit/modes.ts'
import { mapConcurrently } from './concurrently.ts'
import { type Patch, pathsOf, readPatch, type ReadOptions } from './parse.ts'
import { learnModes, loadSnapshot } from './plan/load.ts'
import { type Plan, planPatch } from './plan/plan.ts'
import type { Revision } from './plan/revision.ts'
import { type Survey, survey, type Use } from './plan/survey.ts'
import { PatchError } from './refusal/error.ts'
import { Declined } from './refusal/problem.ts'
import type { Turn, Workspace } from './workspace.ts'

export interface RunOptions extends ReadOptions, Interruptions {
  /** Is shown the plan before anything changes, and may refuse it. */
  review?(plan: Plan): void
  firstMatch?: boolean
  /** Stop before the commit. */
  dryRun?: boolean
}

export interface RunResult extends Committed {
  revisions: Revision[]
}

/** Waits until no other patch is at work on these files. A path may prove to lead to another, which is then waited for too. */
async function surveyInTurn({ tasks }: Patch, workspace: Workspace): Promise<[Survey, Turn]> {
  for (let paths = tasks.flatMap(pathsOf); ;) {
    const turn = await workspace.takeTurn(paths)
    try {
      const found = await survey(tasks, workspace)
      const keys = found.uses.map(({ entry }) => entry.key)
      if (turn.covers(keys)) return [found, turn]
      paths = paths.concat(keys)
    } catch (error) {
      turn.end()
      throw error
    }
    turn.end()
  }
}

export async function runPatch(
  text: string | Uint8Array,
  workspace: Workspace,
  { firstMatch = false, dryRun = false, signal, quitting, review, ...reading }: RunOptions,
): Promise<RunResult> {
  const patch = readPatch(text, reading)
  if (!patch.engine.isUtf8) throw new PatchError([{ code: 'patch-not-utf8' }])
  let turn: Turn | undefined
  try {
    const [found, taken] = dryRun ? [await survey(patch.tasks, workspace)] : await surveyInTurn(patch, workspace)
    turn = taken
    const snapshot = await loadSnapshot(patch, found, workspace)
    await learnModes(found.uses, workspace)
    const plan = planPatch({ ...patch, tasks: found.tasks }, snapshot, firstMatch)
    review?.(plan)
    const committed = await (dryRun ? check : commit)(stepsOf(plan.tree), workspace, { signal, quitting })
    await dropUnheldModes(plan, workspace, dryRun)
    return { revisions: plan.revisions, ...committed }
  } catch (error) {
    const isUndone = !(error instanceof PatchError) || error.leftovers.length === 0
    // Reads that are cancelled fail in many ways, none of which is the reason.
    if (signal?.aborted && isUndone) throw new PatchError([{ code: 'cancelled' }])
    throw error instanceof Declined ? new PatchError([error.facts]) : error
  } finally {
    turn?.end()
  }
}

/**
 * The uses of a patch that only `wider` allows. None if it cannot be parsed, or `wider` would not do either. Throws if the
 * patch would be refused even there. Nothing is done in `wider` but to ask it.
 */
export async function usesNeeding(wider: Workspace, text: string, workspace: Workspace): Promise<{ all: Use[]; denied: Use[] }> {
  const patch = readPatch(text)
  if (patch.problems.length > 0) return { all: [], denied: [] }
  const found = await survey(patch.tasks, workspace)
  const denied = [...found.objections.keys()]
  const answers = await mapConcurrently(denied, ({ entry, unlinks }) => wider.objection(entry.key, unlinks))
  if (denied.length === 0 || answers.some(Boolean)) return { all: found.uses, denied: [] }
  planPatch({ ...patch, tasks: found.tasks }, await loadSnapshot(patch, { ...found, objections: new Map() }, workspace), false)
  return { all: found.uses, denied }
}
