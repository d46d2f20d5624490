// One call of the tool: settle the sandbox policy, run the patch, and tell DSH what came of it.

import type { Context } from '@deepseek-ai/cordis'
import type { SandboxExecutionPolicy } from '@deepseek-ai/dsh-sandbox'
import { pathFrom } from '../patch/keys.ts'
import { PatchError } from '../patch/refusal/error.ts'
import { type LoggedPatch, loggedPatchOf, loggedRefusalOf, NOT_APPROVED } from '../patch/report/logged.ts'
import { packed } from '../patch/report/packed.ts'
import { formatSummary } from '../patch/report/summary.ts'
import { runPatch, usesNeeding } from '../patch/run.ts'
import { askUser, escalationIn } from './escalation.ts'
import { loadInstructions } from './instructions.ts'
import type { CallRecord } from './records.ts'
import { withDenialMarkers } from './sandbox.ts'
import { runToItsEnd } from './services.ts'
import { type Call, DshWorkspace } from './workspace.ts'

/** The session's policy, or the wider one if the patch needs it, asks for it, would apply with it, and the user agrees. */
async function policyFor(
  ctx: Context,
  call: Call,
  patch: string,
  onRejection: () => void,
): Promise<SandboxExecutionPolicy | undefined> {
  const { exec, policy, cwd } = call
  const escalation = escalationIn(exec.arguments, policy)
  if (!escalation) return policy
  const workspace = new DshWorkspace(ctx, call)
  await workspace.expectDirectories()
  const uses = await usesNeeding(new DshWorkspace(ctx, { ...call, policy: escalation.policy }), patch, workspace)
  if (uses.denied.length === 0) return policy
  await askUser(ctx, exec, escalation, { from: policy!, uses, cwd }).catch((error: unknown) => {
    onRejection()
    throw error
  })
  return escalation.policy
}

export async function runCall(
  ctx: Context,
  call: Call,
  patch: string,
  record: (record: CallRecord) => void,
): Promise<{ summary: string; diff: LoggedPatch }> {
  const { exec, cwd } = call
  const place = cwd === undefined || cwd === exec.agent?.session.header.cwd ? {} : { directory: cwd }
  let { policy } = call
  try {
    policy = await policyFor(ctx, call, patch, () => record({ meta: { ...NOT_APPROVED, ...place } }))
    return await runToItsEnd(ctx, call.services, async (quitting) => {
      const signal = AbortSignal.any([exec.signal, quitting])
      const workspace = new DshWorkspace(ctx, { ...call, signal, policy })
      await workspace.expectDirectories()
      const { revisions, versions, leftoverFiles } = await runPatch(patch, workspace, { signal, quitting })
      const changes = revisions.map(({ change }) => change)
      const summary = formatSummary(changes, { leftoverFiles })
      const diff = { ...packed(loggedPatchOf(revisions)), ...place }
      record({ meta: diff, summary })
      await workspace.observe(versions)
      const paths = changes.flatMap(({ path, moveTo = path }) => [pathFrom(cwd, path), pathFrom(cwd, moveTo)])
      loadInstructions(ctx, exec, paths)
      return { summary, diff }
    })
  } catch (error) {
    if (!(error instanceof PatchError)) throw error
    record({ meta: { ...loggedRefusalOf(error), ...place } })
    throw withDenialMarkers(error, policy)
  }
}
