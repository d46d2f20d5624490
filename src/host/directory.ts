// The directory that a call's paths start from.
//
// From 0.2.1 a session can change it. If it is removed, as a worktree may be, DSH silently goes
// back to the first one, where the same paths name other files. So every directory that the model
// may still believe in must be there.

import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import { currentDirectoryOf, DIRECTORY_CHANGES } from './compat.ts'

export interface Directories {
  current: string | undefined
  /**
   * Every directory that the session has been in since the model was last told, the current one
   * included.
   */
  assumed: string[]
}

export function watchDirectories(ctx: Context): (agent: Agent | undefined) => Directories {
  const sinceRequest = new WeakMap<object, (string | undefined)[]>()
  ctx.on('session/event', (session, event) => {
    const { type, data } = event as { type: string; data: { cwd?: string } }
    if (type === 'step/start') sinceRequest.set(session, [currentDirectoryOf(ctx, session)])
    if (DIRECTORY_CHANGES.includes(type)) sinceRequest.get(session)?.push(data.cwd)
  })
  return (agent) => {
    const current = agent && currentDirectoryOf(ctx, agent.session)
    const assumed = new Set([...((agent && sinceRequest.get(agent.session)) ?? []), current])
    return { current, assumed: [...assumed].filter((directory) => directory !== undefined) }
  }
}
