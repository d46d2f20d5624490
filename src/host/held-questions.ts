// A rule may ask about `apply_patch` itself. DSH would put that question before the patch is
// planned, and ours would be a second one. So it is held back, and the call asks it along with the
// others.

import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import { TOOL_NAME } from '../patch/names.ts'
import type { Decision } from './rules.ts'

/**
 * Gives the held questions, by each call's token. If another tool has our name, nothing is held,
 * since that tool would never ask.
 */
export function holdQuestions(
  ctx: Context,
  isOfferedTo: (agent: Agent) => boolean,
): WeakMap<symbol, Decision> {
  const held = new WeakMap<symbol, Decision>()
  ctx.on(
    'tools/pre-execute',
    async (exec, next) => {
      const decision = await next()
      if (
        decision.kind !== 'ask' ||
        exec.name !== TOOL_NAME ||
        !exec.agent ||
        !isOfferedTo(exec.agent)
      )
        return decision
      held.set(exec.token, decision)
      return { kind: 'allow' }
    },
    { prepend: true },
  )
  return held
}
