// The apply_patch tool.

import type { Context } from '@deepseek-ai/cordis'
import { ESCALATION_TARGETS, type SandboxExecutionPolicy } from '@deepseek-ai/dsh-sandbox'
import type {} from '@deepseek-ai/dsh-sandbox-policy'
import { defineTool, type ToolCallView, type ToolDefinition } from '@deepseek-ai/dsh-tools'
import { PatchError } from '../patch/report/error.ts'
import { loggedPatchOf } from '../patch/report/logged.ts'
import { patchIn, TOOL_NAME } from '../patch/names.ts'
import { outlineOf } from '../patch/parse.ts'
import { deniedUses, runPatch } from '../patch/run.ts'
import { formatSummary } from '../patch/report/summary.ts'
import { workingDirectoryOf } from './compat.ts'
import { DESCRIPTION, INPUT_DESCRIPTION, JUSTIFICATION_DESCRIPTION, PERMISSIONS_DESCRIPTION } from './description.ts'
import { askUser, escalationIn } from './escalation.ts'
import { watchObservations } from './observations.ts'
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

/** DSH makes its "Produced" chips from the locations, so deleted files are left out. */
function presentCall(args: unknown): ToolCallView {
  const paths = outlineOf(patchIn(args) ?? '').flatMap(({ kind, path, moveTo }) => (kind === 'delete' ? [] : [moveTo ?? path]))
  return { card: 'generic', kind: 'edit', title: 'Apply patch', locations: [...new Set(paths)].map((path) => ({ path })) }
}

/** The session's policy, or the wider one if the patch needs it, asks for it, can do with it, and the user agrees. */
async function policyFor(ctx: Context, call: Call, patch: string): Promise<SandboxExecutionPolicy | undefined> {
  const { exec, policy, cwd } = call
  const escalation = escalationIn(exec.arguments, policy)
  const denied = escalation ? await deniedUses(patch, new DshWorkspace(ctx, call)) : []
  if (!escalation || denied.length === 0) return policy
  if ((await deniedUses(patch, new DshWorkspace(ctx, { ...call, policy: escalation.policy }))).length > 0) return policy
  await askUser(ctx, exec, escalation, { from: policy!, denied, cwd })
  return escalation.policy
}

export function createTool(ctx: Context): ToolDefinition {
  const hasSeen = watchObservations(ctx)
  const summaries = new WeakMap<object, string>()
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
      const policy = await policyFor(ctx, call, input)
      return runToItsEnd(ctx, services, exec.signal, async (signal) => {
        const workspace = new DshWorkspace(ctx, { ...call, signal, policy })
        const { revisions, versions, leftoverFiles } = await runPatch(input, workspace, { signal }).catch((error: unknown) => {
          throw error instanceof PatchError ? withDenialMarkers(error, policy) : error
        })
        const summary = formatSummary(
          revisions.map(({ change }) => change),
          { leftoverFiles },
        )
        summaries.set(exec, summary)
        await workspace.observe(versions)
        return { summary, diff: loggedPatchOf(revisions) }
      })
    },
    // DSH reports any call that was cancelled as aborted, even one that was past undoing.
    finalizeContent: (exec, result) =>
      result.isError && exec.signal.aborted && summaries.has(exec)
        ? [{ type: 'text', text: `The call was cancelled too late to stop it. ${summaries.get(exec)}` }]
        : undefined,
  })
  return {
    ...tool,
    presentCall,
    // Only the patch is held to the schema. The other arguments are read where they matter.
    execute: (args, exec) => tool.execute(patchIn(args) === undefined ? args : { input: patchIn(args) }, exec),
  }
}
