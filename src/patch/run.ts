// A patch's whole way through a workspace: parse, take a turn, read, plan, commit.

import { check, commit, type Committed, type Interruptions } from './commit/commit.ts'
import { stepsOf } from './commit/steps.ts'
import { dropUnheldModes } from './commit/modes.ts'
import { type Patch, pathsOf, readPatch, type ReadOptions } from './parse.ts'
import { loadSnapshot } from './plan/load.ts'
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
    const plan = planPatch({ ...patch, tasks: found.tasks }, await loadSnapshot(patch, found, workspace), firstMatch)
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

/** What the workspace does not allow of a patch. Nothing for one that cannot be parsed. */
export async function deniedUses(text: string, workspace: Workspace): Promise<Use[]> {
  const { tasks, problems } = readPatch(text)
  return problems.length > 0 ? [] : [...(await survey(tasks, workspace)).objections.keys()]
}
