// The apply_patch tool.

import type { Context } from '@deepseek-ai/cordis'
import { ESCALATION_TARGETS, type SandboxExecutionPolicy } from '@deepseek-ai/dsh-sandbox'
import type {} from '@deepseek-ai/dsh-sandbox-policy'
import { defineTool, type ToolCallView, type ToolDefinition } from '@deepseek-ai/dsh-tools'
import { PatchError } from '../patch/report/error.ts'
import { loggedPatchOf, loggedRefusalOf, NOT_APPROVED } from '../patch/report/logged.ts'
import { patchIn, TOOL_NAME } from '../patch/names.ts'
import { producedBy } from '../patch/report/outline.ts'
import { deniedUses, runPatch } from '../patch/run.ts'
import { formatSummary } from '../patch/report/summary.ts'
import { workingDirectoryOf } from './compat.ts'
import { DESCRIPTION, INPUT_DESCRIPTION, JUSTIFICATION_DESCRIPTION, PERMISSIONS_DESCRIPTION } from './description.ts'
import { askUser, escalationIn } from './escalation.ts'
import { watchObservations } from './observations.ts'
import { type Outcome, trackOutcomes } from './outcomes.ts'
import { withDenialMarkers } from './sandbox.ts'
import { runToItsEnd, serviceOf, servicesOf } from './services.ts'
import { type Call, DshWorkspace } from './workspace.ts'

const ESCALATION_PARAMETERS = {
  sandbox_permissions: { type: 'string', enum: [...ESCALATION_TARGETS], description: PERMISSIONS_DESCRIPTION },
  justification: { type: 'string', description: JUSTIFICATION_DESCRIPTION },
} as const

const OUTPUT_SCHEMA = {
  type: 'object',
  additionalProperties: false,
  properties: {
    summary: { type: 'string', required: true, description: 'The files that changed, and any notes.' },
    diff: { type: 'json', required: true, description: 'Counts and a shortened diff for each file.' },
  },
} as const

/** DSH makes its "Produced" chips from the locations, before the call has run. */
function presentCall(args: unknown): ToolCallView {
  return {
    card: 'generic',
    kind: 'edit',
    title: 'Apply patch',
    locations: producedBy(patchIn(args) ?? '').map((path) => ({ path })),
  }
}

/** The session's policy, or the wider one if the patch needs it, asks for it, can do with it, and the user agrees. */
async function policyFor(
  ctx: Context,
  call: Call,
  patch: string,
  outcomes: WeakMap<object, Outcome>,
): Promise<SandboxExecutionPolicy | undefined> {
  const { exec, policy, cwd } = call
  const escalation = escalationIn(exec.arguments, policy)
  const denied = escalation ? await deniedUses(patch, new DshWorkspace(ctx, call)) : []
  if (!escalation || denied.length === 0) return policy
  if ((await deniedUses(patch, new DshWorkspace(ctx, { ...call, policy: escalation.policy }))).length > 0) return policy
  await askUser(ctx, exec, escalation, { from: policy!, denied, cwd }).catch((error: unknown) => {
    outcomes.set(exec, { meta: NOT_APPROVED })
    throw error
  })
  return escalation.policy
}

export function createTool(ctx: Context): ToolDefinition {
  const hasSeen = watchObservations(ctx)
  const outcomes = trackOutcomes(ctx)
  const tool = defineTool({
    name: TOOL_NAME,
    description: DESCRIPTION,
    parameters: {
      input: { type: 'string', required: true, description: INPUT_DESCRIPTION },
      ...(ctx.fs.sandboxMode !== undefined && ESCALATION_PARAMETERS),
    },
    output: {
      schema: OUTPUT_SCHEMA,
      render: (_args, { summary }) => [{ type: 'text', text: summary }],
      presentationMeta: (_args, { diff }) => diff,
    },
    async execute({ input }, exec) {
      const { agent } = exec
      const services = servicesOf(ctx, agent)
      const own = serviceOf(ctx, agent, 'sandboxPolicy')?.resolve(agent ? { session: agent.session } : {})
      const cwd = (await workingDirectoryOf(ctx, agent, exec.signal)) ?? own?.workspaceRoot
      const call: Call = { exec, services, signal: exec.signal, cwd, policy: own, hasSeen }
      const policy = await policyFor(ctx, call, input, outcomes)
      return runToItsEnd(ctx, services, exec.signal, async (signal) => {
        const workspace = new DshWorkspace(ctx, { ...call, signal, policy })
        const { revisions, versions, leftoverFiles } = await runPatch(input, workspace, { signal }).catch((error: unknown) => {
          if (!(error instanceof PatchError)) throw error
          outcomes.set(exec, { meta: loggedRefusalOf(error) })
          throw withDenialMarkers(error, policy)
        })
        const summary = formatSummary(
          revisions.map(({ change }) => change),
          { leftoverFiles },
        )
        const diff = loggedPatchOf(revisions)
        outcomes.set(exec, { meta: diff, summary })
        await workspace.observe(versions)
        return { summary, diff }
      })
    },
    finalizeContent: (exec, result) =>
      result.isError && exec.signal.aborted && outcomes.get(exec)?.summary
        ? [{ type: 'text', text: `The call was cancelled too late to stop it. ${outcomes.get(exec)!.summary}` }]
        : undefined,
  })
  return {
    ...tool,
    presentCall,
    // Only the patch is held to the schema. The other arguments are read where they matter.
    execute: (args, exec) => tool.execute(patchIn(args) === undefined ? args : { input: patchIn(args) }, exec),
  }
}
