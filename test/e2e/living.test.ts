// The packed plugin in a real `dsh web`, beside presets and other plugins, and while DSH quits.

import { existsSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import { findChromium, launchBrowser, WebUi } from '../../demo/browser.ts'
import { pack, ThrowawayDsh } from '../../demo/dsh.ts'
import { startModel, toolNamesIn, toolResultIn } from '../../demo/model.ts'
import { envelope, update } from '../support/patches.ts'
import { optional } from '../support/programs.ts'
import { readExactly, readTexts, writeTree } from '../support/tree.ts'

const chromium = optional(findChromium(), 'chromium', 'the test beside another row')
const dsh = new ThrowawayDsh()
const mirror = join(dsh.folder, 'mirror')
let model, calls

/** Has the workspace's names for other files, as a preset for WSL or a container has. */
const MIRROR_FS = `
import { LocalFileSystem } from ${JSON.stringify(import.meta.resolve('@deepseek-ai/dsh-fs-local'))}
import { resolve } from 'node:path'
const [shown, real] = ${JSON.stringify([dsh.workspace, mirror])}
const inward = (path, options) => resolve(options?.cwd ?? shown, path).replace(shown, real)
export default class extends LocalFileSystem {
  resolve(path, options) { return super.resolve(inward(path, options)) }
  lstat(path, options) { return super.lstat(inward(path, options)) }
  processPath(target) { return super.processPath(target).replace(real, shown) }
}`

/** Holds up the write of one text, so that a signal comes in the middle of the patch. */
const SLOW_WRITE = `
export const inject = ['fs']
export function apply(ctx) {
  const fs = ctx.fs[Symbol.for('cordis.original')]
  const writeText = fs.writeText.bind(fs)
  fs.writeText = async (target, text, ...rest) => {
    if (text === 'slow\\n') await new Promise((resolve) => setTimeout(resolve, 1000))
    return writeText(target, text, ...rest)
  }
}`

const rivalRow = (name) => ({
  [`${name}/package.json`]: JSON.stringify({
    name,
    version: '1.0.0',
    type: 'module',
    exports: { '.': './index.js', './client': './client.js', './package.json': './package.json' },
    dsh: { bundle: { patch: './patch.yml' }, client: { platform: 'web', inject: [] } },
  }),
  [`${name}/patch.yml`]: JSON.stringify([{ insert: [{ id: name, name }] }]),
  [`${name}/index.js`]: 'export function apply() {}',
  [`${name}/client.js`]: `window.__ModuleLoader__.load({ id: '${name}', factory: () => ({ inject: ['slots'], apply(ctx) {
    ctx.slots.inject('tool.call.toolview', () => ctx.slots.register({ name: 'tool.call.toolview', key: 'apply_patch', priority: -1 }, () => null))
  } }) })`,
})

const preset = (id, ...rows) => ({
  [`.agent-presets/${id}/preset.yml`]: `name: ${id}\n`,
  [`.agent-presets/${id}/agent.cordis.yml`]: JSON.stringify([
    { id: 'persona', name: '@deepseek-ai/dsh-persona', config: { text: 'Help.' } },
    ...rows,
  ]),
})

beforeAll(async () => {
  model = await startModel(() => calls.shift() ?? { text: 'Done.' })
  writeTree(dsh.folder, { 'mirror-fs.mjs': MIRROR_FS, 'slow-write.mjs': SLOW_WRITE, ...rivalRow('rival-row') })
  const files = [
    { id: 'fs', name: join(dsh.folder, 'mirror-fs.mjs') },
    { id: 'tool-fs', name: '@deepseek-ai/dsh-tool-fs' },
  ]
  writeTree(dsh.home, {
    ...preset('talker'),
    ...preset('mirror', { id: 'files', name: 'cordis:group', group: true, isolate: { fs: true }, config: files }),
  })
  await dsh.plugin('web', 'add', await pack(dsh.folder), `file:${join(dsh.folder, 'rival-row')}`)
  dsh.useModel(model.url, 'gpt-5', [{ insert: [{ id: 'slow-write', name: join(dsh.folder, 'slow-write.mjs') }] }])
})

afterAll(async () => {
  await dsh.dispose()
  model?.close()
})

const patching = (input, more) => ({ tool: 'apply_patch', arguments: { input, ...more } })

/** Gives the requests of one turn in which the model makes these calls. */
async function turn(agentPreset, ...script) {
  const start = model.requests.length
  calls = [...script]
  await dsh.prompt('Go.', agentPreset)
  await expect.poll(() => model.requests.length, { timeout: 30_000 }).toBe(start + script.length + 1)
  return model.requests.slice(start)
}

describe('while it runs', () => {
  let url
  beforeAll(async () => void (url = await dsh.web()))
  afterAll(() => dsh.quit())

  test('GPT’s spare arguments do not fail the call', async () => {
    writeTree(dsh.workspace, { f: '0\n' })
    const spares = [
      { sandbox_permissions: 'workspace-write', justification: '' },
      { sandbox_permissions: null, justification: null },
      { sandbox_permissions: 'danger-full-access', justification: 'To be safe.' },
    ]
    await turn('standard', ...spares.map((spare, index) => patching(update('f', `-${index}`, `+${index + 1}`), spare)))
    expect(readTexts(dsh.workspace).f).toBe('3\n')
  })

  test('a preset’s own files are read, patched and overwritten, and a shell that sees others moves nothing', async () => {
    const files = { f: 'a\n', g: 'old\n', h: 'a\n' }
    writeTree(dsh.workspace, files)
    writeTree(mirror, files)
    const before = readExactly(dsh.workspace)
    const requests = await turn(
      'mirror',
      patching(update('f', '-a', '+b')),
      { tool: 'read', arguments: { file_path: 'g' } },
      patching(envelope('*** Add File: g', '+new')),
      patching(update('f', '-b', '+c', '*** Delete File: h')),
    )
    expect(toolResultIn(requests.at(-1))).toMatch(/Nothing changed[^]*h: deleting this file needs a shell that sees these files/)
    expect(readTexts(mirror)).toEqual({ f: 'b\n', g: 'new\n', h: 'a\n' })
    expect(readExactly(dsh.workspace)).toEqual(before)
  })

  test('the minimal preset, whose own fs has the host’s files, can move them', async () => {
    writeTree(dsh.workspace, { from: 'a\n' })
    await turn('minimal', patching(update('from', '*** Move to: to')))
    expect(readTexts(dsh.workspace).to).toBe('a\n')
  })

  test('a preset that cannot edit is not offered the tool', async () => {
    const requests = await turn('talker', patching(envelope('*** Add File: made')))
    expect(toolNamesIn(requests[0])).toEqual([])
    expect(existsSync(join(dsh.workspace, 'made'))).toBe(false)
  })

  test.skipIf(!chromium)('the page loads beside another plugin’s row for the tool', async () => {
    const browser = await launchBrowser(chromium)
    onTestFinished(() => browser.close())
    const ui = await WebUi.open(browser, url)
    calls = [patching(envelope('*** Add File: beside'))]
    await ui.page.getByRole('button', { name: 'New Session' }).last().click()
    await ui.send('Add it.')
    await expect.poll(() => ui.page.locator('.dap-call').innerText(), { timeout: 20_000 }).toContain('beside')
  })
})

test.for(['SIGINT', 'SIGTERM'])('%s in the middle of a patch undoes it', async (signal) => {
  const folder = join(dsh.workspace, signal)
  writeTree(folder, { edited: 'a\n', moved: 'm\n', one: '1\n', two: '2\n' })
  const before = readExactly(folder)
  const body = [
    '*** Update File: @edited',
    '-a',
    '+b',
    '*** Update File: @moved',
    '*** Move to: @d/moved',
    '*** Delete File: @one',
  ]
  const more = ['*** Delete File: @two', '*** Add File: @first', '*** Add File: @second', '+slow', '*** Add File: @third']
  calls = [patching(envelope(...body, ...more).replaceAll('@', `${signal}/`))]
  await dsh.web()
  await dsh.prompt('Go.', 'standard')
  await expect.poll(() => existsSync(join(folder, 'first')), { timeout: 30_000, interval: 10 }).toBe(true)
  expect(readdirSync(folder).filter((name) => /^\.apply-patch-\w+-(one|two)$/.test(name))).toHaveLength(2)
  await dsh.quit(signal)
  expect(readExactly(folder)).toEqual(before)
})
