// The apply_patch tool, as DSH and the model see it.

import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import { ESCALATION_TARGETS } from '@deepseek-ai/dsh-sandbox'
import type {} from '@deepseek-ai/dsh-sandbox-policy'
import { defineTool, type ToolCallView, type ToolDefinition } from '@deepseek-ai/dsh-tools'
import { patchIn, TOOL_NAME } from '../patch/names.ts'
import { producedBy } from '../patch/report/outline.ts'
import { runCall } from './call.ts'
import {
  DESCRIPTION,
  INPUT_DESCRIPTION,
  JUSTIFICATION_DESCRIPTION,
  PERMISSIONS_DESCRIPTION,
} from './description.ts'
import { watchDirectories } from './directory.ts'
import { holdQuestions } from './held-questions.ts'
import { watchObservations } from './observations.ts'
import { trackCalls } from './records.ts'
import { Sandbox } from './sandbox.ts'
import { serviceOf, servicesOf } from './services.ts'
import type { UndoStore } from './undo/store.ts'

const ESCALATION_PARAMETERS = {
  sandbox_permissions: {
    type: 'string',
    enum: [...ESCALATION_TARGETS],
    description: PERMISSIONS_DESCRIPTION,
  },
  justification: { type: 'string', description: JUSTIFICATION_DESCRIPTION },
} as const

const OUTPUT_SCHEMA = {
  type: 'object',
  additionalProperties: false,
  properties: {
    summary: {
      type: 'string',
      required: true,
      description: 'The files that changed, and any notes.',
    },
    diff: {
      type: 'json',
      required: true,
      description: 'Counts and a shortened diff for each file.',
    },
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

export function createTool(
  ctx: Context,
  undoStore: UndoStore | undefined,
  isOfferedTo: (agent: Agent) => boolean,
): ToolDefinition {
  const heldQuestions = holdQuestions(ctx, isOfferedTo)
  const seenVersion = watchObservations(ctx)
  const directoriesOf = watchDirectories(ctx)
  const records = trackCalls(ctx)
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
    execute({ input }, exec) {
      const { agent, signal } = exec
      const policy = serviceOf(ctx, agent, 'sandboxPolicy')?.resolve(
        agent ? { session: agent.session } : {},
      )
      const { current: cwd = policy?.workspaceRoot, assumed: assumedDirectories } =
        directoriesOf(agent)
      const services = servicesOf(ctx, agent)
      const sandbox = new Sandbox(services.fs, policy, exec.arguments)
      const call = {
        exec,
        services,
        signal,
        cwd,
        assumedDirectories,
        sandbox,
        seenVersion,
        undoStore,
        heldQuestion: heldQuestions.get(exec.token),
      }
      return runCall(ctx, call, input, (record) => records.set(exec, record))
    },
    finalizeContent: (exec, result) =>
      result.isError && exec.signal.aborted && records.get(exec)?.summary
        ? [
            {
              type: 'text',
              text: `The call was cancelled too late to stop it. ${records.get(exec)!.summary}`,
            },
          ]
        : undefined,
  })
  return {
    ...tool,
    presentCall,
    // Only the patch is validated against the schema. The other arguments are read where they
    // matter.
    execute: (args, exec) =>
      tool.execute(patchIn(args) === undefined ? args : { input: patchIn(args) }, exec),
  }
}
