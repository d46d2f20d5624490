// Decides who gets the tool. It is registered on an agent for exactly as long as that agent
// qualifies, because only then is it also missing from code mode and impossible to call. An agent's
// own tool shadows a built-in one of the same name.

import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import { type Mode, TOOL_NAME } from '../patch/names.ts'
import { sectionOf } from './compat.ts'
import { GUIDANCE } from './description.ts'
import { Registry } from './registry.ts'
import { beforeEachStep } from './steps.ts'
import { createTool } from './tool.ts'
import type { UndoStore } from './undo/store.ts'

/** `gpt-5`, `openai/gpt-5`, `openai.gpt-5`, `azure:gpt-5` */
const GPT_MODEL = /(^|[/.:])gpt-/i

const EDITING_TOOLS = ['write', 'edit', 'str_replace_editor']

function isOffered(mode: Mode, model: string | undefined): boolean {
  return mode === 'all' || (mode === 'gpt-only' && GPT_MODEL.test(model ?? ''))
}

export function offerTool(ctx: Context, undoStore: UndoStore | undefined, mode: () => Mode): void {
  const registry = new Registry(ctx)
  const withdrawals = new Map<Agent, () => void>()
  const tool = createTool(ctx, undoStore, (agent) => withdrawals.has(agent))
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
      disposers.push(agent.ctx.systemPrompt.section({ ...sectionOf(ctx), text: GUIDANCE }))
    } catch (error) {
      // Another plugin has given this agent a tool or a section of the same name. The turn goes on
      // with that one.
      withdraw(agent)
      ctx.logger.debug(error)
    }
  }

  /**
   * Only an agent that can already edit files qualifies, so that the tool gives no agent a new
   * right.
   */
  function qualifies(agent: Agent): boolean {
    if (!registry.knows(agent)) {
      ctx.logger.warn(
        '%s is not offered: this copy cannot read tool filters. Add it from git or as a tarball.',
        TOOL_NAME,
      )
      return false
    }
    if (registry.inherits(agent, TOOL_NAME)) return registry.passesFilters(agent, TOOL_NAME)
    return EDITING_TOOLS.some((name) => registry.sees(agent, name))
  }

  beforeEachStep(ctx, (agent, model) => {
    const wasOffered = withdrawals.has(agent)
    const isWanted = isLoaded && isOffered(mode(), model) && qualifies(agent)
    if (isWanted && !wasOffered) register(agent)
    // Whether a filter hides the tool can be seen only once it is registered.
    if (!isWanted || (registry.filtersAnyName && !registry.passesFilters(agent, TOOL_NAME)))
      withdraw(agent)
    return wasOffered !== withdrawals.has(agent)
  })
  ctx.on('agent/disposed', ({ agent }) => withdraw(agent))
  ctx.effect(() => () => {
    isLoaded = false
    for (const agent of withdrawals.keys()) withdraw(agent)
  })
}
