// Who is offered the packed plugin's tool, in each real headless DSH.

import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, onTestFinished, test } from 'vitest'
import { ROOT } from '../../demo/dsh.ts'
import { toolNamesIn, toolResultsIn } from '../../demo/model.ts'
import { headlessTurn, makes, patching, serveDsh } from '../support/dsh.ts'
import { update } from '../support/patches.ts'
import { releases } from '../support/releases.ts'
import { readTexts, writeTree } from '../support/tree.ts'

const APPEND = patching(update('f', '+x'))
const offers = (request) => toolNamesIn(request).includes('apply_patch')

/** The setting, spelled as both READMEs spell it for this release. */
function settingFiles({ isSecondSeries }, mode) {
  const [path, start] = isSecondSeries
    ? ['profiles/headless/cordis.patch.yml', '- id']
    : ['settings.yaml', 'dsh-apply-patch']
  const [english, chinese] = ['README.md', 'README.zh.md'].map(
    (page) =>
      new RegExp(`\`yaml\\n(#.*\\n${start}[^\`]*)`).exec(readFileSync(join(ROOT, page), 'utf8'))[1],
  )
  expect(chinese.replace(/#.*/, '')).toBe(english.replace(/#.*/, ''))
  return { [path]: english.replace(/mode: \w+/, `mode: ${mode}`) }
}

describe.for(releases)('DSH $version', (release) => {
  const dsh = serveDsh(release, 'headless')
  const beside = (...rows) => [{ insert: rows }]

  test.for([
    ['gpt-only', 'openai/GPT-5', true],
    ['gpt-only', 'deepseek-chat', false],
    ['all', 'deepseek-chat', true],
    ['off', 'gpt-5', false],
  ])('stored mode %s, model %s: offered is %s', async ([mode, model, isOffered]) => {
    writeTree(dsh.home, settingFiles(release, mode))
    onTestFinished(() => writeTree(dsh.home, settingFiles(release, 'gpt-only')))
    dsh.startWith({ f: '' })
    const { requests } = await headlessTurn(dsh, makes(APPEND), { model })
    expect(offers(requests[0])).toBe(isOffered)
    expect(readTexts(dsh.workspace).f).toBe(isOffered ? 'x\n' : '')
  })

  test.for([
    ['gpt-5', true],
    ['deepseek-chat', false],
  ])('in code mode with %s, listed and callable is %s', async ([model, isOffered]) => {
    dsh.startWith({ f: '' })
    const code = `return (await tools.apply_patch(${JSON.stringify(APPEND.arguments)})).summary`
    const { requests } = await headlessTurn(
      dsh,
      makes({ tool: 'run_code', arguments: { code, description: 'Patch f' } }),
      {
        model,
        env: { DSH_TOOLS_MODE: release.codeMode },
      },
    )
    expect(JSON.stringify(requests[0]).includes('apply_patch')).toBe(isOffered)
    expect(readTexts(dsh.workspace).f).toBe(isOffered ? 'x\n' : '')
  })

  test.for([
    ['gpt-5', 'deepseek-chat'],
    ['deepseek-chat', 'gpt-5'],
  ])('a subagent of %s that runs %s goes by its own model', async ([model, childModel]) => {
    const config = {
      provider: 'spawn',
      toolName: 'subagent',
      agentOptions: { provider: 'mock', model: childModel },
    }
    const waits = release.isSecondSeries ? {} : { run_in_background: false }
    const calls = [
      { tool: 'subagent', arguments: { description: 'Greet', prompt: 'Say hello.', ...waits } },
    ]
    const rows = [{ id: 'tool-subagent', config }]
    const { requests } = await headlessTurn(dsh, () => calls.shift() ?? { text: 'Hello.' }, {
      model,
      rows,
    })
    expect(Object.fromEntries(requests.map((request) => [request.model, offers(request)]))).toEqual(
      {
        'gpt-5': true,
        'deepseek-chat': false,
      },
    )
  })

  test('beside a rival, one registration serves every step, and takes its place and its prompt', async () => {
    dsh.startWith({ f: '' })
    const rows = beside(dsh.row('rival'), dsh.row('pin'))
    const { requests } = await headlessTurn(dsh, makes(APPEND, patching(update('f', '+y'))), {
      rows,
    })
    expect(readTexts(dsh.workspace).f).toBe('x\ny\n')
    expect(JSON.stringify(requests)).not.toContain('The rival')
  })

  test('a model that is not offered ours keeps the rival', async () => {
    const { said, requests } = await headlessTurn(dsh, makes(APPEND), {
      model: 'deepseek-chat',
      rows: beside(dsh.row('rival')),
    })
    expect(said).toBe('The rival ran.')
    expect(JSON.stringify(requests[0])).toContain('The rival rolls nothing back.')
  })

  test.for([
    [{ deny: ['apply_patch'] }, [false, false]],
    [{ deny: ['apply_patch'], isLate: true }, [true, false]],
    [{ allow: ['read', 'edit'] }, [false, false]],
    [{ deny: ['write', 'edit'] }, [true, true]],
  ])(
    'beside a rival, under the filter %j the requests offer it: %j',
    async ([filter, expected]) => {
      dsh.startWith({ f: '' })
      const { requests } = await headlessTurn(dsh, makes(APPEND), {
        rows: beside(dsh.row('rival'), dsh.row('filter', filter)),
      })
      expect(requests.map(offers)).toEqual(expected)
      expect(toolResultsIn(requests[1])[0].startsWith('Success.')).toBe(expected[0])
    },
  )

  test('the prompt is the same at each step, with another plugin’s sections once', async () => {
    dsh.startWith({ f: '' })
    const { requests } = await headlessTurn(dsh, makes(APPEND), {
      rows: beside(dsh.row('outer-sections')),
    })
    const [first, second] = requests.map(({ messages, tools }) =>
      JSON.stringify([messages[0], tools]),
    )
    expect(first.match(/\w+ SECTION|Use apply_patch/g)).toEqual(
      ['Use apply_patch', 'EARLY SECTION', 'LATE SECTION'].map((text) =>
        expect.stringContaining(text),
      ),
    )
    expect(second).toBe(first)
  })
})
