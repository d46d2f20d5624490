// Which version of each file a session has seen. Newer DSH ships without its own record of this, so
// we keep one.

import type { Context } from '@deepseek-ai/cordis'
import type { FsTarget } from '@deepseek-ai/dsh-fs'
import type { ToolExecution } from '@deepseek-ai/dsh-tools'

export type SeenVersion = (exec: ToolExecution, target: FsTarget | undefined) => string | undefined

export function watchObservations(ctx: Context): SeenVersion {
  const sessions = new WeakMap<object, Map<string, string>>()
  ctx.on('fs/observed', (target, observation, actor) => {
    const session = (actor as Partial<ToolExecution> | undefined)?.agent?.session
    if (!session) return
    const versions = sessions.get(session) ?? new Map<string, string>()
    sessions.set(session, versions)
    if (observation.kind === 'present') versions.set(target.targetKey, observation.version)
    else versions.delete(target.targetKey)
  })
  return ({ agent }, target) =>
    agent && target && sessions.get(agent.session)?.get(target.targetKey)
}
