import { join } from 'node:path'
import { agentEvents, installModelSelection } from '@deepseek-ai/dsh-agent'
import { defineTool } from '@deepseek-ai/dsh-tools'
import { expect, test } from 'vitest'
import * as plugin from '../../src/host/index.ts'
import { mountNewerFiles } from '../support/newer.ts'
import { envelope, update } from '../support/patches.ts'
import { intercept, mount, mountBash, startServices } from '../support/services.ts'
import { readTexts, scratchFolder } from '../support/tree.ts'

const PATCH = update('f', '-a', '+b')
const toolIn = (assembly) => assembly.tools.find(({ name }) => name === 'apply_patch')

test.for([
  [
    'gpt-only',
    ['gpt-5', 'GPT-5.1-Codex', 'openai/gpt-5', 'openai.gpt-5', '~openai/gpt-latest', '@cf/openai/gpt-oss-20b'],
    ['deepseek-chat', 'o3', 'chatgpt-4o', 'my-gpt-5'],
  ],
  ['all', ['gpt-5', 'deepseek-chat'], []],
  ['off', [], ['gpt-5', 'deepseek-chat']],
])('mode %s', async ([mode, offered, others]) => {
  const { newAgent, assemble, apply } = await startServices(scratchFolder(), { config: { mode } })
  for (const model of [...offered, ...others]) {
    const who = await newAgent(model)
    expect(Boolean(toolIn(await assemble(who))), model).toBe(offered.includes(model))
    expect((await apply(envelope('*** Add File: f'), { who })).text).toContain(
      offered.includes(model) ? 'Success.' : 'unknown tool',
    )
  }
})

test('a model switch and a stored setting hold from the very next request', async () => {
  const root = scratchFolder()
  const { ctx, agent, assemble } = await startServices(root, {
    more: (inner) => mount(inner, 'dsh-settings-file', { path: join(root, 'settings.yaml'), watch: false }),
  })
  const selection = { current: { provider: 'mock', model: 'deepseek-chat' } }
  installModelSelection(agent.ctx, selection)
  expect(toolIn(await assemble())).toBeUndefined()
  selection.current = { provider: 'mock', model: 'gpt-5' }
  expect(toolIn(await assemble())).toBeDefined()
  await ctx.settings.update('dsh-apply-patch', { mode: 'off' })
  expect(toolIn(await assemble())).toBeUndefined()
})

test('a subagent whose filter bars editing does not get the tool', async () => {
  const { newAgent, assemble } = await startServices(scratchFolder())
  const reader = await newAgent('gpt-5', { origin: 'subagent' })
  reader.ctx.tools.restrict({ allow: ['read'] })
  expect((await assemble(reader)).tools.map(({ name }) => name)).toEqual(['read'])
})

const toolNamed = (name) =>
  defineTool({
    name,
    description: 'theirs',
    parameters: {},
    output: { schema: { type: 'string' }, render: () => [] },
    execute: async () => '',
  })

test('newer DSH: a filter that denies the tool by name holds, also when it comes later', async () => {
  const { agent, assemble } = await startServices(scratchFolder(), {
    more: (ctx) => ctx.tools.register(toolNamed('apply_patch')),
  })
  const lift = agent.ctx.tools.restrict({ deny: ['apply_patch'] })
  expect(toolIn(await assemble())).toBeUndefined()
  lift()
  agent.ctx.tools.restrict({ deny: ['write', 'edit'] })
  expect(toolIn(await assemble()).description).toContain('*** Begin Patch')
})

test('an agent that has another plugin’s apply_patch of its own keeps it, and its turn', async () => {
  const { newAgent, assemble } = await startServices(scratchFolder())
  const agent = await newAgent('gpt-5')
  agent.ctx.tools.register(toolNamed('apply_patch'))
  expect(toolIn(await assemble(agent)).description).toBe('theirs')
})

test('unloading leaves nothing behind, and loading again works', async () => {
  const { ctx, fiber, assemble, apply } = await startServices(scratchFolder({ f: 'a\n' }))
  await fiber.dispose()
  expect(JSON.stringify(await assemble())).not.toContain('apply_patch')
  expect((await apply(PATCH)).text).toContain('unknown tool')
  await ctx.plugin(plugin, {})
  await assemble()
  expect((await apply(PATCH)).text).toContain('Success.')
})

test('`input` is required, and a call that sends `patch` works too', async () => {
  const { assemble, call } = await startServices(scratchFolder({ f: 'a\n' }))
  expect(toolIn(await assemble()).parameters.required).toEqual(['input'])
  expect((await call('apply_patch', {})).text).toContain('input')
  expect((await call('apply_patch', { patch: PATCH })).text).toBe('Success. Updated the following files:\nM f')
})

test('the example in the description applies', async () => {
  const root = scratchFolder({
    'src/app.py': 'def greet():\n    name = ask()\n    print("Hi", name)\n    return name\n',
    'old/name.txt': '',
    'obsolete.txt': '',
  })
  const { assemble, apply } = await startServices(root)
  const [example] = /\*\*\* Begin Patch[^]*\*\*\* End Patch/.exec(toolIn(await assemble()).description)
  expect((await apply(example)).text).toBe(
    'Success. Updated the following files:\nA docs/new.md\nM src/app.py\nM new/name.txt\nD obsolete.txt',
  )
})

test('newer DSH: ours takes the built-in tool’s place and prompt only while it is offered', async () => {
  const output = { schema: { type: 'string' }, render: (_args, text) => [{ type: 'text', text }] }
  function more(ctx) {
    ctx.tools.register(
      defineTool({ name: 'apply_patch', description: 'built in', parameters: {}, output, execute: async () => 'built in' }),
    )
    ctx.systemPrompt.section({ name: 'tool:apply_patch', order: 1350, text: 'not rolled back' })
  }
  const { newAgent, assemble, apply } = await startServices(scratchFolder({ f: 'a\n' }), { more })
  const who = await newAgent('deepseek-chat')
  expect(JSON.stringify(await assemble())).not.toMatch(/built in|not rolled back/)
  expect(JSON.stringify(await assemble(who))).toMatch(/not rolled back.*built in/)
  expect([(await apply(PATCH, { who })).text, (await apply(PATCH)).text]).toEqual([
    'built in',
    expect.stringContaining('Success.'),
  ])
})

test('newer DSH: the tool is there before assembly where the agent knows its model', async () => {
  const { ctx, newAgent } = await startServices(scratchFolder())
  const agent = Object.assign(await newAgent('deepseek-chat'), { model: { current: () => ({ model: 'gpt-5' }) } })
  agentEvents(ctx, agent).emit('agent/inbox/claimed', { turn: 1 })
  expect(ctx.tools.get('apply_patch', agent)).toBeDefined()
})

test('newer DSH: the setting is a live field of the plugin’s config', async () => {
  const { ctx, fiber, assemble } = await startServices(scratchFolder(), { more: (inner) => inner.provide('settings', {}) })
  await fiber.dispose()
  let mode = 'off'
  await ctx.plugin({ inject: plugin.inject, apply: (inner) => plugin.apply(inner, { mode: { get: () => mode } }) })
  expect(plugin.Config({}).mode.get()).toBe('gpt-only')
  expect(toolIn(await assemble())).toBeUndefined()
  mode = 'all'
  expect(toolIn(await assemble())).toBeDefined()
})

test('newer DSH: shell.execute, a changed working directory, and no read-before-write policy', async () => {
  const root = scratchFolder({ f: 'outer', 'sub/f': 'inner', 'sub/g': 'old\n' })
  async function shell(ctx) {
    await mountBash(ctx)
    const run = ctx.shell.run.bind(ctx.shell)
    Object.assign(ctx.shell, { run: undefined, execute: async (spec) => ({ result: () => run(spec) }) })
    ctx.provide('workingDirectory', { ensure: async () => join(root, 'sub') })
  }
  const { call, apply } = await startServices(root, { shell, observes: false })
  await call('read', { file_path: 'sub/g' })
  await apply(envelope('*** Delete File: f', '*** Add File: g', '+new'))
  expect(readTexts(root)).toEqual({ f: 'outer', 'sub/g': 'new\n' })
})

test('newer DSH: plain text is moved and deleted without a shell, each change after its intent', async () => {
  const root = scratchFolder({ f: 'a\r\n', g: '', h: '', bom: '\ufeff' })
  const { ctx, apply } = await startServices(root, { files: mountNewerFiles, shell: null })
  const events = []
  for (const name of ['write', 'edit', 'delete'])
    ctx.on(`fs/${name}-intent`, (target, _actor, next) => events.push(`${name} ${target.displayPath.at(-1)}`) && next(), true)
  intercept(ctx.fs, ['moveFile'], (proceed) => events.push('moveFile') && proceed())
  await apply(update('f', '*** Move to: m', '*** Delete File: g', '*** Delete File: h'))
  expect(events).toEqual(['write m', 'edit f', 'delete g', 'delete h', 'moveFile', 'moveFile', 'moveFile'])
  expect((await apply(update('bom', '*** Move to: n'))).text).toContain('needs a shell')
  expect(readTexts(root)).toEqual({ m: 'a\r\n', bom: '\ufeff' })
})

test('another plugin can veto a change through its intent', async () => {
  const root = scratchFolder({ f: 'a\n', g: '' })
  const { ctx, apply } = await startServices(root)
  ctx.on('fs/delete-intent', () => Promise.reject(new Error('protected')))
  expect((await apply(update('f', '-a', '+b', '*** Delete File: g'))).text).toMatch(/Nothing changed[^]*Protected/)
  expect(readTexts(root)).toEqual({ f: 'a\n', g: '' })
})
