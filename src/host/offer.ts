// Decides who gets the tool. It is registered on each agent only while that agent qualifies, because only then is it
// also missing from code mode and impossible to call. An agent's own tool shadows a built-in one of the same name.

import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { ToolDefinition } from '@deepseek-ai/dsh-tools'
import { type Mode, TOOL_NAME } from '../patch/names.ts'
import { BUILT_IN_SECTION, isInherited, modelBeforeAssembly } from './compat.ts'
import { GUIDANCE } from './description.ts'

/** `gpt-5`, `openai/gpt-5`, `openai.gpt-5`, `azure:gpt-5` */
const GPT_MODEL = /(^|[/.:])gpt-/i

const EDITING_TOOLS = ['write', 'edit', 'str_replace_editor']

export function isOffered(mode: Mode, model: string | undefined): boolean {
  return mode === 'all' || (mode === 'gpt-only' && GPT_MODEL.test(model ?? ''))
}

/** A tool filter does not reach an agent's own tools, so ours must ask what the agent sees while it is not registered. */
function mayEdit(ctx: Context, agent: Agent): boolean {
  const sees = (name: string): boolean => ctx.tools.get(name, agent) !== undefined
  return isInherited(ctx, TOOL_NAME, agent) ? sees(TOOL_NAME) : EDITING_TOOLS.some(sees)
}

export function offerTool(ctx: Context, tool: ToolDefinition, mode: () => Mode): void {
  const withdrawals = new Map<Agent, () => void>()
  let isLoaded = true

  function withdraw(agent: Agent): void {
    withdrawals.get(agent)?.()
    withdrawals.delete(agent)
  }

  function register(agent: Agent): void {
    const disposers: (() => void)[] = []
    withdrawals.set(agent, () => disposers.forEach((dispose) => dispose()))
    try {
      disposers.push(agent.ctx.tools.register(tool))
      disposers.push(agent.ctx.systemPrompt.section({ ...BUILT_IN_SECTION, text: GUIDANCE }))
    } catch (error) {
      // Another plugin has given this agent a tool or a section of the same name. The turn goes on with that one.
      withdraw(agent)
      ctx.logger.warn(error)
    }
  }

  /** True if that changed anything. */
  function update(agent: Agent, model: string | undefined): boolean {
    const wasOffered = withdrawals.has(agent)
    if (isInherited(ctx, TOOL_NAME, agent)) withdraw(agent)
    if (!(isLoaded && isOffered(mode(), model) && mayEdit(ctx, agent))) withdraw(agent)
    else if (!withdrawals.has(agent)) register(agent)
    return wasOffered !== withdrawals.has(agent)
  }

  ctx.on(
    'system-prompt/assemble',
    async (_assembly, context, next) => {
      // Only the finished assembly names the model after a switch. Its tools were collected earlier, hence the second run.
      const assembly = await next()
      return context.agent && update(context.agent, assembly.variables.model) ? ctx.systemPrompt.assemble(context) : assembly
    },
    { prepend: true },
  )
  ctx.on('agent/inbox/claimed', ({ agent }) => {
    const model = modelBeforeAssembly(agent)
    if (model !== undefined) update(agent, model)
  })
  ctx.on('agent/disposed', ({ agent }) => withdraw(agent))
  ctx.effect(() => () => {
    isLoaded = false
    for (const agent of withdrawals.keys()) withdraw(agent)
  })
}
