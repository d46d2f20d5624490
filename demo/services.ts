// DSH's real services on one cordis context, with the plugin and a real agent but no model, for the
// tests and the benchmark.

import { join } from 'node:path'
import type { Context, Fiber, Plugin } from '@deepseek-ai/cordis'
import { type Agent, assembleContextFor, type CreateAgentOptions } from '@deepseek-ai/dsh-agent'
import type { PromptAssembly } from '@deepseek-ai/dsh-system-prompt'
import type { ToolExecutionInput, ToolExecutionResult } from '@deepseek-ai/dsh-tools'

type Mounter = (ctx: Context) => Promise<unknown>
type CallOptions = { signal?: AbortSignal; who?: Agent }
type CallResult = ToolExecutionResult & { text: string }

export interface ServiceOptions {
  sandbox?: string
  files?: Mounter
  /** Null for none. */
  shell?: Mounter | null
  /** Mounts anything else before the plugin. */
  more?: Mounter
  config?: object
  observes?: boolean
  /** DSH's home. Without one, nothing is stored for Undo. */
  home?: string
}

export interface Services {
  ctx: Context
  fiber: Fiber
  /** Runs gpt-5. */
  agent: Agent
  newAgent(model: string, meta?: CreateAgentOptions['meta']): Promise<Agent>
  assemble(who?: Agent): Promise<PromptAssembly>
  call(name: string, args: object, options?: CallOptions): Promise<CallResult>
  apply(input: string, options?: CallOptions): Promise<CallResult>
}

export async function mount(ctx: Context, name: string, config?: object): Promise<Fiber> {
  const module = await import(`@deepseek-ai/${name}`)
  return ctx.plugin(module.default ?? module, config)
}

export const mountLocalFiles: Mounter = (ctx) => mount(ctx, 'dsh-fs-sandbox', {})
export const mountBash: Mounter = (ctx) => mount(ctx, 'dsh-bash-sandbox', {})

export async function mountServices(
  ctx: Context,
  plugin: Plugin,
  cwd: string,
  options: ServiceOptions = {},
): Promise<Services> {
  const {
    sandbox = 'workspace-write',
    files = mountLocalFiles,
    shell = mountBash,
    more,
    config = {},
    observes = true,
  } = options
  for (const name of [
    'dsh-system-prompt',
    'dsh-tools',
    'dsh-llm',
    'dsh-session',
    'dsh-agent',
    'dsh-agent-loop',
  ])
    await mount(ctx, name, {})
  // The deployment's own root is elsewhere, so that only the session's policy can allow a write.
  await mount(ctx, 'dsh-sandbox-policy', { mode: sandbox, workspaceRoot: '/nonexistent' })
  await files(ctx)
  if (observes) await mount(ctx, 'dsh-fs-observation-policy')
  for (const name of ['dsh-subprocess-local', 'dsh-sandbox-local', 'dsh-tool-fs'])
    await mount(ctx, name, {})
  await shell?.(ctx)
  if (options.home) {
    ctx.provide('dshHomePath', (name: string) => join(options.home!, name))
    await mount(ctx, 'dsh-commands')
  }
  await more?.(ctx)
  const fiber = await ctx.plugin(plugin, config)

  const newAgent: Services['newAgent'] = async (model, meta) => {
    const sessionId = crypto.randomUUID() as CreateAgentOptions['sessionId']
    return (
      await ctx.agents.create({
        sessionId,
        meta: { cwd, ...meta },
        agentOptions: { provider: 'mock', model },
      })
    ).agent
  }
  const agent = await newAgent('gpt-5')
  const assemble: Services['assemble'] = (who = agent) =>
    ctx.systemPrompt.assemble(assembleContextFor(who))
  const call: Services['call'] = async (
    name,
    args,
    { signal = new AbortController().signal, who = agent } = {},
  ) => {
    const callId = crypto.randomUUID() as ToolExecutionInput['callId']
    const result = await ctx.tools.execute({ callId, name, arguments: args, agent: who, signal })
    return {
      ...result,
      text: result.content.map((block) => (block.type === 'text' ? block.text : '')).join(''),
    }
  }

  await assemble()
  return {
    ctx,
    fiber,
    agent,
    newAgent,
    assemble,
    call,
    apply: (input, extra) => call('apply_patch', { input }, extra),
  }
}
