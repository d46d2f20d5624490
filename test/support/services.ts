// DSH's real services on one cordis context, with the plugin and a real agent, but no model.

import { Context } from '@deepseek-ai/cordis'
import { assembleContextFor } from '@deepseek-ai/dsh-agent'
import { onTestFinished } from 'vitest'
import * as plugin from '../../src/host/index.ts'

export async function mount(ctx, name, config) {
  const module = await import(`@deepseek-ai/${name}`)
  return ctx.plugin(module.default ?? module, config)
}

export function newContext() {
  const ctx = new Context()
  onTestFinished(() => ctx.fiber.dispose())
  return ctx
}

export const mountLocalFiles = (ctx) => mount(ctx, 'dsh-fs-sandbox', {})
export const mountBash = (ctx) => mount(ctx, 'dsh-bash-sandbox', {})

/** `files` and `shell` mount those services; `more` mounts anything else before the plugin. */
export async function startServices(cwd, options = {}) {
  const {
    sandbox = 'workspace-write',
    files = mountLocalFiles,
    shell = mountBash,
    more,
    config = {},
    model = 'gpt-5',
    observes = true,
  } = options
  const ctx = newContext()
  for (const name of ['dsh-system-prompt', 'dsh-tools', 'dsh-llm', 'dsh-session', 'dsh-agent', 'dsh-agent-loop'])
    await mount(ctx, name, {})
  // The deployment's own root is elsewhere, so that only the session's policy can allow a write.
  await mount(ctx, 'dsh-sandbox-policy', { mode: sandbox, workspaceRoot: '/nonexistent' })
  await files(ctx)
  if (observes) await mount(ctx, 'dsh-fs-observation-policy')
  for (const name of ['dsh-subprocess-local', 'dsh-sandbox-local', 'dsh-tool-fs']) await mount(ctx, name, {})
  await shell?.(ctx)
  await more?.(ctx)
  const fiber = await ctx.plugin(plugin, config)

  async function newAgent(agentModel, meta = {}) {
    const created = await ctx.agents.create({
      sessionId: crypto.randomUUID(),
      meta: { cwd, ...meta },
      agentOptions: { provider: 'mock', model: agentModel },
    })
    return created.agent
  }

  const agent = await newAgent(model)
  const assemble = (who = agent) => ctx.systemPrompt.assemble(assembleContextFor(who))

  async function call(name, args, { signal = new AbortController().signal, who = agent } = {}) {
    const result = await ctx.tools.execute({ callId: crypto.randomUUID(), name, arguments: args, agent: who, signal })
    return { ...result, text: result.content.map((block) => block.text).join('') }
  }

  await assemble()
  return { ctx, fiber, agent, newAgent, assemble, call, apply: (input, extra) => call('apply_patch', { input }, extra) }
}

/** Wraps methods of a service's own instance, which every context that uses the service then sees. */
export function intercept(service, names, wrapper) {
  const instance = service[Symbol.for('cordis.original')] ?? service
  for (const name of names) {
    const original = instance[name].bind(instance)
    instance[name] = (...args) => wrapper(() => original(...args), name, args)
  }
}
