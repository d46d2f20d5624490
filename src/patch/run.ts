// A patch's whole way through a workspace: parse, read, plan, commit.

import { commit, type Committed } from './commit/commit.ts'
import { PatchError } from './report/error.ts'
import { loadSnapshot, survey, type Use } from './plan/load.ts'
import { readPatch } from './parse.ts'
import { planPatch, type Revision } from './plan/plan.ts'
import { stepsOf } from './commit/steps.ts'
import type { Workspace } from './commit/workspace.ts'

export interface RunOptions {
  firstMatch?: boolean
  /** Stop before the commit. */
  dryRun?: boolean
  signal?: AbortSignal
}

export async function runPatch(
  text: string,
  workspace: Workspace,
  { firstMatch = false, dryRun = false, signal }: RunOptions,
): Promise<Committed & { revisions: Revision[] }> {
  const patch = readPatch(text)
  // Half a surrogate pair has no UTF-8 form, and would be written as another character.
  if (!text.isWellFormed()) throw new PatchError([{ code: 'patch-not-utf8' }])
  // Reads that are cancelled fail in many ways, none of which is the reason.
  const snapshot = await loadSnapshot(patch, workspace).finally(() => {
    if (signal?.aborted) throw new PatchError([{ code: 'cancelled' }])
  })
  const { revisions, tree } = planPatch(patch, snapshot, firstMatch)
  return { revisions, ...(dryRun ? { versions: new Map(), leftoverFiles: [] } : await commit(stepsOf(tree), workspace, signal)) }
}

/** What the workspace does not allow of a patch. Nothing for one that cannot be parsed. */
export async function deniedUses(text: string, workspace: Workspace): Promise<Use[]> {
  const { operations, findings } = readPatch(text)
  return findings.length > 0 ? [] : [...(await survey(operations, workspace)).objections.keys()]
}
