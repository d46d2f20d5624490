// The apply_patch tool.

import type { Context } from '@deepseek-ai/cordis'
import { ESCALATION_TARGETS } from '@deepseek-ai/dsh-sandbox'
import { defineTool, type ToolCallView, type ToolDefinition } from '@deepseek-ai/dsh-tools'
import { PatchError } from '../patch/error.ts'
import { loggedPatchOf } from '../patch/logged.ts'
import { patchIn, TOOL_NAME } from '../patch/names.ts'
import { outlineOf } from '../patch/parse.ts'
import { runPatch } from '../patch/run.ts'
import { formatSummary } from '../patch/summary.ts'
import { workingDirectoryOf } from './compat.ts'
import { DESCRIPTION, INPUT_DESCRIPTION, JUSTIFICATION_DESCRIPTION, PERMISSIONS_DESCRIPTION } from './description.ts'
import { watchObservations } from './observations.ts'
import { type EscalationArguments, policyFor, withDenialMarkers } from './sandbox.ts'
import { DshWorkspace } from './workspace.ts'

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
    async execute(args, exec) {
      const policy = await policyFor(ctx, args as EscalationArguments, exec)
      const cwd = (await workingDirectoryOf(ctx, exec.agent, exec.signal)) ?? policy?.workspaceRoot
      const workspace = new DshWorkspace(ctx, { exec, cwd, policy, hasSeen })
      const { revisions, versions, leftoverFiles } = await runPatch(args.input, workspace, { signal: exec.signal }).catch(
        (error: unknown) => {
          throw error instanceof PatchError ? withDenialMarkers(error, policy) : error
        },
      )
      const summary = formatSummary(
        revisions.map(({ change }) => change),
        { leftoverFiles },
      )
      summaries.set(exec, summary)
      await workspace.observe(versions)
      return { summary, diff: loggedPatchOf(revisions) }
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
    execute: (args, exec) =>
      tool.execute(patchIn(args) === undefined ? args : { ...(args as object), input: patchIn(args) }, exec),
  }
}
