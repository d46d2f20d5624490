// A user's rules for `write` and `edit` hold for a patch, in each real DSH, with the rules as a
// plugin.

import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { ROOT } from '../../demo/dsh.ts'
import { toolResultsIn } from '../../demo/model.ts'
import { headlessTurn, makes, patching, serveDsh } from '../support/dsh.ts'
import { envelope, lines, update } from '../support/patches.ts'
import { webReleases } from '../support/releases.ts'
import { readTexts, scratchFolder } from '../support/tree.ts'

const FILES = { '.env': 'a\n', 'id.key': 'a\n', f: 'a\n', g: 'a\n' }
const EDITS = ['write', 'edit']
const WIDER = { sandbox_permissions: 'workspace-write', justification: 'Because.' }
const READ_ONLY = { DSH_PERMISSION_MODE: 'read-only' }
const LONG = lines('start', ...Array(1998).fill('x'), 'end', 'kept')

describe.for(webReleases)('DSH $version', (release) => {
  const dsh = serveDsh(release, 'headless')

  async function turn(files, script, config = {}, env = {}, rows = []) {
    const log = join(scratchFolder({}), 'log')
    dsh.startWith(files)
    const { said, requests } = await headlessTurn(dsh, script, {
      env,
      rows: [{ insert: [dsh.row('rules', { log, ...config }), ...rows] }],
    })
    const events = existsSync(log)
      ? readFileSync(log, 'utf8')
          .trim()
          .split('\n')
          .map((line) => JSON.parse(line))
      : []
    return {
      said,
      requests,
      events,
      questions: events.flatMap(({ question }) => question ?? []),
      files: readTexts(dsh.workspace),
    }
  }

  test('one denial refuses the whole patch, whatever it does to the file', async () => {
    const ways = (name) => [
      `*** Update File: ${name}\n-a\n+b`,
      `*** Delete File: ${name}`,
      `*** Update File: ${name}\n*** Move to: away`,
      `*** Update File: g\n*** Move to: new${name}`,
      `*** Add File: sub/${name}\n+b`,
    ]
    const patches = [...ways('.env'), ...ways('id.key')].map((way) =>
      patching(envelope('*** Update File: f\n-a\n+b', way)),
    )
    const { requests, files } = await turn(FILES, makes(...patches))
    const results = toolResultsIn(requests.at(-1))
    for (const text of results.slice(0, 5))
      expect(text).toMatch(/Nothing changed[^]*\.env: .*Leave \.env alone\./)
    for (const text of results.slice(5))
      expect(text).toMatch(/Nothing changed[^]*id\.key: .*Keys are guarded\./)
    expect([results.length, files]).toEqual([10, FILES])
  })

  test('the rules see the calls that would have made the change', async () => {
    const patch = envelope(
      '*** Update File: f\n-c\n+C',
      '*** Add File: new\n+n',
      '*** Delete File: g',
      '*** Update File: h\n*** Move to: i',
    )
    const { events } = await turn(
      { f: lines('a', 'b', 'c', 'd'), g: 'g\n', h: 'h\n' },
      makes(patching(patch)),
    )
    expect(events).toEqual([
      { before: 'edit', file_path: 'f', old_string: 'c\n', new_string: 'C\n' },
      { before: 'write', file_path: 'new', content: 'n\n' },
      { before: 'write', file_path: 'g', content: '' },
      { before: 'write', file_path: 'h', content: '' },
      { before: 'write', file_path: 'i', content: 'h\n' },
    ])
  })

  test('they hold in code mode', async () => {
    const code = `return await tools.apply_patch(${JSON.stringify({ input: update('.env', '-a', '+b') })})`
    const env = { DSH_TOOLS_MODE: release.isSecondSeries ? 'ptc' : 'code' }
    const { said, files } = await turn(
      FILES,
      makes({ tool: 'run_code', arguments: { code, description: 'Patch' } }),
      {},
      env,
    )
    expect(said).toContain('Leave .env alone.')
    expect(files).toEqual(FILES)
  })

  test('they hold in a subagent', async () => {
    const child = makes(patching(update('.env', '-a', '+b')))
    const parent = makes(
      {
        tool: 'subagent',
        arguments: { description: 'Patch', prompt: 'CHILD', run_in_background: false },
      },
      { tool: 'bash', arguments: { command: 'sleep 2', description: 'Wait' } },
    )
    const isChild = ({ messages }) =>
      messages.some(
        ({ role, content }) => role === 'user' && JSON.stringify(content).includes('CHILD'),
      )
    const { requests, files } = await turn(FILES, (request) =>
      (isChild(request) ? child : parent)(request),
    )
    expect(requests.filter(isChild).flatMap(toolResultsIn).join()).toContain('Leave .env alone.')
    expect(files).toEqual(FILES)
  })

  test.for([
    ['rules ask', EDITS, {}, {}],
    ['a rule asks about the tool too', [...EDITS, 'apply_patch'], {}, {}],
    ['the sandbox must widen', [], WIDER, READ_ONLY],
    ['both', EDITS, WIDER, READ_ONLY],
  ])('one question with the true numbers, when %s', async ([, asksFor, more, env]) => {
    const patch = update(
      'long',
      '-start',
      '*** Through',
      '-end',
      '+new',
      '*** Update File: many',
      '*** Replace All',
      '-v',
      '+w',
    )
    const before = { long: LONG, many: 'v\n'.repeat(40) }
    const { questions, files } = await turn(
      before,
      makes(patching(patch, more)),
      { asksFor, answer: 'allowed-once' },
      env,
    )
    expect(questions).toHaveLength(1)
    expect(questions[0]).toContain(
      'change "long" (removes lines 1 to 2000), "many" (40 replacements). In all: 2 files, +41 -2040',
    )
    expect(files).toEqual({ long: 'new\nkept\n', many: 'w\n'.repeat(40) })
  })

  test('the question for 200 files is short, and a no changes nothing', async () => {
    const patch = envelope(
      '*** Delete File: big',
      ...Array.from({ length: 199 }, (_, index) => `*** Add File: new/${index}\n+a`),
    )
    const before = { big: 'line\n'.repeat(400_000) }
    const { said, questions, files } = await turn(before, makes(patching(patch)), {
      asksFor: EDITS,
      answer: 'rejected',
    })
    expect(questions).toEqual([
      expect.stringMatching(
        /delete "big"; add .* and 191 more\. In all: 200 files, \+199 -400000\./,
      ),
    ])
    expect(questions[0].length).toBeLessThan(300)
    expect(said).toContain('The user rejected')
    expect(files).toEqual(before)
  })

  test.runIf(release.isSecondSeries)(
    'the auto review judges each patch once, and the rules still hold',
    async () => {
      const agent = makes(patching(update('f', '-a', '+b')), patching(update('.env', '-a', '+b')))
      const script = (request) =>
        request.tools ? agent(request) : { text: '{"risk":"low","decision":"allow"}' }
      const review = { id: 'auto-review', name: '@deepseek-ai/dsh-experimental-auto-review' }
      const { said, requests, files } = await turn(FILES, script, { preset: 'auto' }, {}, [review])
      expect(requests.filter(({ tools }) => !tools)).toHaveLength(2)
      expect(said).toContain('Leave .env alone.')
      expect(files).toEqual({ ...FILES, f: 'b\n' })
    },
  )

  test('a question that nobody can answer refuses the patch', async () => {
    const { said, files } = await turn(FILES, makes(patching(update('f', '-a'))), {
      asksFor: ['apply_patch'],
    })
    expect(said).toContain('Nothing changed')
    expect(files).toEqual(FILES)
  })

  test.for([
    ['a Delete', envelope('*** Delete File: long')],
    ['a range', update('long', '-start', '*** Through', '-kept')],
  ])(
    'while the user thinks, another patch goes through, and %s does not take its line',
    async ([, patch]) => {
      const meanwhile = [
        process.execPath,
        join(ROOT, 'lib/cli.cjs'),
        '-C',
        dsh.workspace,
        update('long', '-end', '+saved'),
      ]
      const { said, files } = await turn({ long: LONG }, makes(patching(patch)), {
        asksFor: EDITS,
        answer: 'allowed-once',
        meanwhile,
      })
      expect(said).toMatch(/Nothing changed[^]*someone else changed/)
      expect(files).toEqual({ long: LONG.replace('end', 'saved') })
    },
  )

  test('the hooks run afterwards, the model hears them, and the patch stands if one fails', async () => {
    const patch = envelope(
      '*** Add File: a.crash\n+a',
      '*** Add File: a.lint\n+a',
      '*** Update File: f\n-a\n+b',
      '*** Delete File: g',
    )
    const { requests, files } = await turn({ f: 'a\n', g: 'a\n' }, makes(patching(patch)), {
      hasHooks: true,
    })
    const [result] = toolResultsIn(requests[1])
    expect(result).toMatch(
      /^Success\.[^]*a\.crash: the patch stands.*the formatter crashed\n.*a\.lint: the patch stands.*unused name$/,
    )
    expect(JSON.stringify(requests[1].messages)).toContain('Formatted f.')
    expect(files).toEqual({ 'a.crash': 'a\n', 'a.lint': 'a\n', f: 'B\n' })
  })
})
