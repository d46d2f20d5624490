// The packed plugin in each real `dsh web`, beside presets and other plugins.

import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { toolNamesIn, toolResultsIn } from '../../demo/model.ts'
import { patching } from '../support/dsh.ts'
import { envelope, update } from '../support/patches.ts'
import { webReleases } from '../support/releases.ts'
import { readExactly, readTexts, writeTree } from '../support/tree.ts'
import { chromium, poll, serveWebUi, textOf } from '../support/web.ts'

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

/** Gives the rows that it takes. */
function addPreset(dsh, id, ...plugins) {
  if (dsh.release.isSecondSeries)
    return [
      {
        insert: [
          { id: `preset-${id}`, name: '@deepseek-ai/dsh-agent-preset', config: { id, plugins } },
        ],
      },
    ]
  writeTree(join(dsh.home, '.agent-presets', id), {
    'preset.yml': `name: ${id}\n`,
    'agent.cordis.yml': JSON.stringify(plugins),
  })
  return []
}

describe.for(webReleases)('DSH $version', (release) => {
  const web = serveWebUi(release, async (dsh) => {
    writeTree(dsh.folder, rivalRow('rival-row'))
    await dsh.plugin('web', 'add', `file:${join(dsh.folder, 'rival-row')}`)
    const toolFs = { id: 'tool-fs', name: '@deepseek-ai/dsh-tool-fs' }
    const files = [dsh.row('mirror-fs', { shown: dsh.workspace, real: mirror }), toolFs]
    return [
      ...addPreset(dsh, 'talker', dsh.row('no-reading')),
      ...addPreset(dsh, 'mirror', {
        id: 'files',
        name: 'cordis:group',
        group: true,
        isolate: { fs: true },
        config: files,
      }),
      ...addPreset(dsh, 'rival', toolFs, dsh.row('rival')),
      ...addPreset(
        dsh,
        'denied',
        toolFs,
        dsh.row('rival'),
        dsh.row('filter', { deny: ['apply_patch'] }),
      ),
    ]
  })
  const { dsh } = web
  const mirror = join(dsh.folder, 'mirror')

  /** Gives the requests of one turn in which the model makes these calls. */
  async function turn(agentPreset, ...calls) {
    const start = web.model.requests.length
    web.calls = [...calls]
    await web.api.prompt('Go.', agentPreset)
    await poll(() => web.model.requests.length).toBe(start + calls.length + 1)
    return web.model.requests.slice(start)
  }

  test('GPT’s spare arguments do not fail the call', async () => {
    dsh.startWith({ f: '0\n' })
    const spares = [
      { sandbox_permissions: 'workspace-write', justification: '' },
      { sandbox_permissions: null, justification: null },
      { sandbox_permissions: 'danger-full-access', justification: 'To be safe.' },
    ]
    await turn(
      'standard',
      ...spares.map((spare, index) => patching(update('f', `-${index}`, `+${index + 1}`), spare)),
    )
    expect(readTexts(dsh.workspace).f).toBe('3\n')
  })

  test('a preset’s own files are read, patched and overwritten, and a shell that sees others moves nothing', async () => {
    const files = { f: 'a\n', g: 'old\n', h: 'a\n' }
    dsh.startWith(files)
    writeTree(mirror, files)
    const before = readExactly(dsh.workspace)
    const requests = await turn(
      'mirror',
      patching(update('f', '-a', '+b')),
      { tool: 'read', arguments: { file_path: 'g' } },
      patching(envelope('*** Add File: g', '+new')),
      patching(update('f', '-b', '+c', '*** Delete File: h')),
    )
    expect(toolResultsIn(requests.at(-1)).at(-1)).toMatch(
      /Nothing changed[^]*h: deleting this file needs a shell.*sees others/,
    )
    expect(readTexts(mirror)).toEqual({ f: 'b\n', g: 'new\n', h: 'a\n' })
    expect(readExactly(dsh.workspace)).toEqual(before)
  })

  // From 0.2, that preset has no tool that edits.
  test.skipIf(release.isSecondSeries)(
    'the minimal preset, whose own fs has the host’s files, can move them',
    async () => {
      dsh.startWith({ from: 'a\n' })
      await turn('minimal', patching(update('from', '*** Move to: to')))
      expect(readTexts(dsh.workspace).to).toBe('a\n')
    },
  )

  test.for([
    ['talker', false],
    ['rival', true],
    ['denied', false],
  ])('the preset %s is offered the tool: %s', async ([preset, isOffered]) => {
    dsh.startWith({})
    const requests = await turn(preset, patching(envelope('*** Add File: made')))
    expect(toolNamesIn(requests[0]).includes('apply_patch')).toBe(isOffered)
    expect(existsSync(join(dsh.workspace, 'made'))).toBe(isOffered)
  })

  test('a preset’s own reader of AGENTS.md hears of the patch', async () => {
    dsh.startWith({ 'sub/AGENTS.md': 'THE RULE' })
    const requests = await turn('standard', patching(envelope('*** Add File: sub/f')))
    expect(requests.map((request) => JSON.stringify(request).includes('THE RULE'))).toEqual([
      false,
      true,
    ])
  })

  test.skipIf(!chromium)('the page loads beside another plugin’s row for the tool', async () => {
    const ui = await web.chat([patching(envelope('*** Add File: beside'))])
    await ui.showTurns(1)
    await textOf(ui.page.locator('.dap-call')).toContain('beside')
  })
})
