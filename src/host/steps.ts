// Finds the moments at which an agent's tools can be changed for its next request, and the model
// that will get that request.

import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { AssembleContext, PromptAssembly } from '@deepseek-ai/dsh-system-prompt'
import { selectedModelOf } from './compat.ts'

/** Gives true if it changed the agent's tools. */
type PrepareTools = (agent: Agent, model: string | undefined) => boolean

/**
 * Later releases fix a step's tools before they assemble its prompt, so `prepare` runs between
 * steps.
 */
export function beforeEachStep(ctx: Context, prepare: PrepareTools): void {
  const agents = new WeakMap<object, Agent>()
  function prepareNext(agent: Agent): void {
    agents.set(agent.session, agent)
    prepare(
      agent,
      selectedModelOf(agent) ?? agent.session.requestHeader()?.config.model ?? agent.options.model,
    )
  }
  ctx.on('agent/inbox/claimed', ({ agent }) => prepareNext(agent))
  ctx.on('session/event', (session, { type }) => {
    if (type === 'step/end' && agents.has(session)) prepareNext(agents.get(session)!)
  })
  followSwitches(ctx, prepare)
}

/**
 * Up to 0.2.1, only a finished prompt shows that the model was switched. Its tools were collected
 * before that, so the prompt is assembled again. Outer listeners are still at work on the first,
 * and must get the second without their own additions.
 */
function followSwitches(ctx: Context, prepare: PrepareTools): void {
  const remade = new WeakMap<AssembleContext, PromptAssembly | undefined>()
  ctx.on(
    'system-prompt/assemble',
    async (_assembly, context, next) => {
      const { agent } = context
      const assembly = await next()
      if (remade.has(context)) remade.set(context, structuredClone(assembly))
      if (
        remade.has(context) ||
        !agent ||
        selectedModelOf(agent) ||
        !prepare(agent, assembly.variables.model)
      )
        return assembly
      const again = { ...context }
      remade.set(again, undefined)
      const whole = await ctx.systemPrompt.assemble(again)
      return remade.get(again) ?? whole
    },
    { prepend: true },
  )
}
