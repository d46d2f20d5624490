import { join } from 'node:path'
import { agentEvents, installModelSelection } from '@deepseek-ai/dsh-agent'
import { defineTool } from '@deepseek-ai/dsh-tools'
import { expect, test } from 'vitest'
import * as plugin from '../../src/host/index.ts'
import { actAsNewestRegistry, mountNewerFiles } from '../support/newer.ts'
import { envelope, update } from '../support/patches.ts'
import { intercept, mount, startServices } from '../support/services.ts'
import { readTexts, scratchFolder } from '../support/tree.ts'

const PATCH = update('f', '-a', '+b')
const toolIn = (assembly) => assembly.tools.find(({ name }) => name === 'apply_patch')

test.for([
  [
    'gpt-only',
    [
      'gpt-5',
      'GPT-5.1-Codex',
      'openai/gpt-5',
      'openai.gpt-5',
      '~openai/gpt-latest',
      '@cf/openai/gpt-oss-20b',
    ],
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
    more: (inner) =>
      mount(inner, 'dsh-settings-file', { path: join(root, 'settings.yaml'), watch: false }),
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
  expect((await call('apply_patch', { patch: PATCH })).text).toBe(
    'Success. Updated the following files:\nM f',
  )
})

test('the example in the description applies', async () => {
  const root = scratchFolder({
    'src/app.py': 'def greet():\n    name = ask()\n    print("Hi", name)\n    return name\n',
    'old/name.txt': '',
    'obsolete.txt': '',
  })
  const { assemble, apply } = await startServices(root)
  const [example] = /\*\*\* Begin Patch[^]*\*\*\* End Patch/.exec(
    toolIn(await assemble()).description,
  )
  expect((await apply(example)).text).toBe(
    'Success. Updated the following files:\nA docs/new.md\nM src/app.py\nM new/name.txt\nD obsolete.txt',
  )
})

test('an allow list that cannot name the tool leaves it to an agent that may edit', async () => {
  const { agent, assemble } = await startServices(scratchFolder())
  agent.ctx.tools.restrict({ allow: ['read', 'edit'] })
  expect(toolIn(await assemble())).toBeDefined()
})

test('with no read-before-write policy, a file that was read may still be overwritten', async () => {
  const root = scratchFolder({ g: 'old\n' })
  const { call, apply } = await startServices(root, { observes: false })
  await call('read', { file_path: 'g' })
  await apply(envelope('*** Add File: g', '+new'))
  expect(readTexts(root)).toEqual({ g: 'new\n' })
})

test('a working directory that is gone is named, and not made again', async () => {
  const root = scratchFolder()
  const { apply } = await startServices(join(root, 'gone'))
  expect((await apply(envelope('*** Add File: f'))).text).toContain(`"${root}/gone" is gone`)
  expect(readTexts(root)).toEqual({})
})

test('after 0.2.1: the tools change between steps, and never while a prompt is assembled', async () => {
  const { ctx, newAgent, assemble } = await startServices(scratchFolder())
  let model = 'gpt-5'
  const agent = Object.assign(await newAgent('deepseek-chat'), {
    model: { current: () => ({ model }) },
  })
  agentEvents(ctx, agent).emit('agent/inbox/claimed', { turn: 1 })
  expect(ctx.tools.get('apply_patch', agent)).toBeDefined()
  model = 'deepseek-chat'
  expect(toolIn(await assemble(agent))).toBeDefined()
  agent.session.append('step/end', { turn: 1, step: 1 })
  expect(ctx.tools.get('apply_patch', agent)).toBeUndefined()
})

test.for([
  ['nothing', false, true],
  ['apply_patch', false, false],
  ['nothing', true, true],
  ['apply_patch', true, false],
])(
  'after 0.2.3, in code mode: a filter denies %s, built-in tool %s, offered %s',
  async ([denied, hasBuiltIn, isOffered]) => {
    let registered
    function more(ctx) {
      if (hasBuiltIn) ctx.tools.register(toolNamed('apply_patch'))
      registered = actAsNewestRegistry(ctx.tools)
    }
    const { ctx, agent } = await startServices(scratchFolder(), { more })
    agent.ctx.tools.restrict({ deny: [denied] })
    agentEvents(ctx, agent).emit('agent/inbox/claimed', { turn: 1 })
    expect(registered('apply_patch', agent)?.description.includes('*** Begin Patch') ?? false).toBe(
      isOffered,
    )
  },
)

test('after 0.2.1: plain text is moved and deleted without a shell, each change after its intent', async () => {
  const root = scratchFolder({ f: 'a\r\n', g: '', h: '', bom: '\ufeff' })
  const { ctx, apply } = await startServices(root, { files: mountNewerFiles, shell: null })
  const events = []
  for (const name of ['write', 'edit', 'delete'])
    ctx.on(
      `fs/${name}-intent`,
      (target, _actor, next) => events.push(`${name} ${target.displayPath.at(-1)}`) && next(),
      true,
    )
  intercept(ctx.fs, ['moveFile'], (proceed) => events.push('moveFile') && proceed())
  await apply(update('f', '*** Move to: m', '*** Delete File: g', '*** Delete File: h'))
  expect(events).toEqual([
    'write f',
    'write g',
    'write h',
    'write m',
    'edit f',
    'delete g',
    'delete h',
    'moveFile',
    'moveFile',
    'moveFile',
  ])
  expect((await apply(update('bom', '*** Move to: n'))).text).toContain('needs a shell')
  expect(readTexts(root)).toEqual({ m: 'a\r\n', bom: '\ufeff' })
})

test('another plugin can veto a change through its intent', async () => {
  const root = scratchFolder({ f: 'a\n', g: '' })
  const { ctx, apply } = await startServices(root)
  ctx.on('fs/delete-intent', () => Promise.reject(new Error('protected')))
  expect((await apply(update('f', '-a', '+b', '*** Delete File: g'))).text).toMatch(
    /Nothing changed[^]*Protected/,
  )
  expect(readTexts(root)).toEqual({ f: 'a\n', g: '' })
})
