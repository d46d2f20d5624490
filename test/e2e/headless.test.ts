// The packed plugin in a real headless DSH, with only the model scripted.

import { execFileSync } from 'node:child_process'
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest'
import { pack, ThrowawayDsh } from '../../demo/dsh.ts'
import { LARGE_FILE, spreadEdits } from '../../demo/edits.ts'
import { startModel, toolNamesIn, toolResultIn } from '../../demo/model.ts'
import { update } from '../support/patches.ts'
import { readTexts, writeTree } from '../support/tree.ts'

const dsh = new ThrowawayDsh()
let tarball

beforeAll(async () => {
  tarball = await pack(dsh.folder)
  await dsh.plugin('headless', 'add', tarball)
})
afterAll(() => dsh.dispose())

/** One turn in which the model makes `call`, if any, and then repeats its result. */
async function turn({ host = dsh, model = 'gpt-5', call, env, rows, script }) {
  const server = await startModel(
    script ?? ((request) => (call && toolResultIn(request) === undefined ? call : { text: toolResultIn(request) ?? 'Hello.' })),
  )
  onTestFinished(() => server.close())
  host.useModel(server.url, model, rows)
  return { said: await host.headless('Go.', env), requests: server.requests }
}

const patching = (input) => ({ tool: 'apply_patch', arguments: { input } })

async function expectUpgrade(host) {
  const before = readFileSync(LARGE_FILE, 'utf8')
  const { patch, after } = spreadEdits('large.js', before, 1000)
  writeFileSync(join(host.workspace, 'large.js'), before)
  const { said } = await turn({ host, call: patching(patch) })
  expect(said).toBe('Success. Updated the following files:\nM large.js')
  expect(readFileSync(join(host.workspace, 'large.js'), 'utf8') === after).toBe(true)
}

test('added as a tarball, it patches a large file', () => expectUpgrade(dsh))

test('added as a git URL, it patches a large file, and can be updated and removed', async () => {
  const host = new ThrowawayDsh()
  onTestFinished(() => host.dispose())
  const repository = join(host.folder, 'repository')
  mkdirSync(repository)
  execFileSync('tar', ['-xzf', tarball, '--strip-components=1'], { cwd: repository })
  const git = (...args) =>
    execFileSync('git', ['-c', 'user.name=Test', '-c', 'user.email=test@example.invalid', ...args], { cwd: repository })
  git('init', '--quiet')
  git('add', '.')
  git('commit', '--quiet', '-m', 'First')
  await host.plugin('headless', 'add', `git+file://${repository}`)
  await expectUpgrade(host)

  writeFileSync(
    join(repository, 'lib/index.js'),
    readFileSync(join(repository, 'lib/index.js'), 'utf8').replace('Success. Updated', 'Second release'),
  )
  git('commit', '--quiet', '-am', 'Second')
  await host.plugin('headless', 'update', 'dsh-apply-patch-wasm')
  expect((await turn({ host, call: patching(update('large.js', '+// end')) })).said).toContain('Second release')

  await host.plugin('headless', 'remove', 'dsh-apply-patch-wasm')
  expect(JSON.stringify((await turn({ host })).requests)).not.toContain('apply_patch')
})

test.for([
  ['gpt-only', 'openai/GPT-5', true],
  ['gpt-only', 'deepseek-chat', false],
  ['all', 'deepseek-chat', true],
  ['off', 'gpt-5', false],
])('stored mode %s, model %s: offered is %s', async ([mode, model, isOffered]) => {
  writeTree(dsh.home, { 'settings.yaml': `dsh-apply-patch:\n  mode: ${mode}\n` })
  onTestFinished(() => writeTree(dsh.home, { 'settings.yaml': '' }))
  writeTree(dsh.workspace, { f: 'a\n' })
  const { requests } = await turn({ model, call: patching(update('f', '-a', '+b')) })
  expect(toolNamesIn(requests[0]).includes('apply_patch')).toBe(isOffered)
  expect(readTexts(dsh.workspace).f).toBe(isOffered ? 'b\n' : 'a\n')
})

test.for([
  ['gpt-5', true],
  ['deepseek-chat', false],
])('in code mode with %s, listed and callable is %s', async ([model, isOffered]) => {
  writeTree(dsh.workspace, { f: 'a\n' })
  const code = `return (await tools.apply_patch({ input: ${JSON.stringify(update('f', '-a', '+b'))} })).summary`
  const { requests } = await turn({
    model,
    env: { DSH_TOOLS_MODE: 'code' },
    call: { tool: 'run_code', arguments: { code, description: 'Patch f' } },
  })
  expect(JSON.stringify(requests[0]).includes('apply_patch')).toBe(isOffered)
  expect(readTexts(dsh.workspace).f).toBe(isOffered ? 'b\n' : 'a\n')
})

test.for([
  ['gpt-5', 'deepseek-chat'],
  ['deepseek-chat', 'gpt-5'],
])('a subagent of %s that runs %s goes by its own model', async ([model, childModel]) => {
  const rows = [
    {
      id: 'tool-subagent',
      config: { provider: 'spawn', toolName: 'subagent', agentOptions: { provider: 'mock', model: childModel } },
    },
  ]
  const delegate = { tool: 'subagent', arguments: { description: 'Greet', prompt: 'Say hello.', run_in_background: false } }
  const script = (request) => (request.model === model && toolResultIn(request) === undefined ? delegate : { text: 'Hello.' })
  const { requests } = await turn({ model, rows, script })
  expect(Object.fromEntries(requests.map((request) => [request.model, toolNamesIn(request).includes('apply_patch')]))).toEqual({
    'gpt-5': true,
    'deepseek-chat': false,
  })
})

test.for([
  ['a malformed patch', update('f', 'a'), {}, 'unexpected line "a"'],
  ['a patch that does not match', update('f', '-ab', '*** Add File: g'), {}, '1|a'],
  [
    'read-only mode',
    update('f', '-a'),
    { DSH_PERMISSION_MODE: 'read-only' },
    '[sandbox: file access denied under read-only mode]',
  ],
])('%s gives a clear error and changes nothing', async ([, patch, env, reason]) => {
  writeTree(dsh.workspace, { f: 'a\n' })
  const before = readTexts(dsh.workspace)
  expect((await turn({ call: patching(patch), env })).said).toContain(reason)
  expect(readTexts(dsh.workspace)).toEqual(before)
})
