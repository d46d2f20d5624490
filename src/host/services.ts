// The services that one call uses. A preset can have its own, and then the host's would be other
// files of the same names.

import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type {} from '@deepseek-ai/dsh-agent-presets'
import type { FileSystem } from '@deepseek-ai/dsh-fs'
import type { ShellExecutor } from '@deepseek-ai/dsh-shell'

export interface Services {
  fs: FileSystem
  shell: ShellExecutor | undefined
}

export function serviceOf<Name extends string & keyof Context>(
  ctx: Context,
  agent: Agent | undefined,
  name: Name,
): Context[Name] | undefined {
  return (agent && ctx.get('agentPresets')?.serviceFor(agent, name)) ?? ctx.get(name)
}

export function servicesOf(ctx: Context, agent: Agent | undefined): Services {
  return { fs: serviceOf(ctx, agent, 'fs')!, shell: serviceOf(ctx, agent, 'shell') }
}

/**
 * The one object behind a service's proxies, of which each context has its own. Its `ctx` is its
 * provider's.
 */
export function originalOf(service: object): { ctx?: Context } {
  return (service as Record<symbol, object | undefined>)[Symbol.for('cordis.original')] ?? service
}

/**
 * When DSH quits, it unloads all plugins at once, and an unloaded shell can no longer undo
 * anything. So the plugin and the providers of its services each tell the work to hurry when they
 * unload, and wait until it has ended.
 */
export async function runToItsEnd<T>(
  ctx: Context,
  { fs, shell }: Services,
  work: (quitting: AbortSignal) => Promise<T>,
): Promise<T> {
  const quit = new AbortController()
  let end = (): void => {}
  const ended = new Promise<void>((resolve) => (end = resolve))
  const holds: (() => unknown)[] = []
  try {
    for (const owner of [ctx, originalOf(fs).ctx, shell && originalOf(shell).ctx])
      if (owner) holds.push(owner.effect(() => () => (quit.abort(), ended)))
    return await work(quit.signal)
  } finally {
    end()
    for (const release of holds) release()
  }
}
