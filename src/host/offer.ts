// Decides who gets the tool. It is registered on each agent only while that agent qualifies, because only then is it
// also missing from code mode and impossible to call. An agent's own tool shadows a built-in one of the same name.

import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { ToolDefinition } from '@deepseek-ai/dsh-tools'
import type { Mode } from '../patch/names.ts'
import { BUILT_IN_SECTION, modelBeforeAssembly } from './compat.ts'
import { GUIDANCE } from './description.ts'

/** `gpt-5`, `openai/gpt-5`, `openai.gpt-5`, `azure:gpt-5` */
const GPT_MODEL = /(^|[/.:])gpt-/i

const EDITING_TOOLS = ['write', 'edit']

export function isOffered(mode: Mode, model: string | undefined): boolean {
  return mode === 'all' || (mode === 'gpt-only' && GPT_MODEL.test(model ?? ''))
}

/** A tool filter does not reach an agent's own tools, so a read-only subagent would otherwise gain a way to write. */
function isBarredFromEditing(ctx: Context, agent: Agent): boolean {
  if (EDITING_TOOLS.some((name) => ctx.tools.get(name, agent))) return false
  return agent.session.header.origin === 'subagent' || EDITING_TOOLS.some((name) => ctx.tools.get(name))
}

export function offerTool(ctx: Context, tool: ToolDefinition, mode: () => Mode): void {
  const withdrawals = new Map<Agent, () => void>()
  let isLoaded = true

  function withdraw(agent: Agent): void {
    withdrawals.get(agent)?.()
    withdrawals.delete(agent)
  }

  /** True if that changed anything. */
  function update(agent: Agent, model: string | undefined): boolean {
    const qualifies = isLoaded && isOffered(mode(), model) && !isBarredFromEditing(ctx, agent)
    if (qualifies === withdrawals.has(agent)) return false
    if (qualifies) {
      const disposers = [agent.ctx.tools.register(tool), agent.ctx.systemPrompt.section({ ...BUILT_IN_SECTION, text: GUIDANCE })]
      withdrawals.set(agent, () => disposers.forEach((dispose) => dispose()))
    } else withdraw(agent)
    return true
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
