// `/undo-patch`, on DSH's real services.

import { cpSync, readdirSync, renameSync, statSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { parseOutcome } from '../../src/patch/report/undo-outcome.ts'
import { envelope, lines, update } from '../support/patches.ts'
import { intercept, startServices } from '../support/services.ts'
import { readExactly, readTexts, scratchFolder, writeTree } from '../support/tree.ts'

const STORE = 'dsh-apply-patch-undo'
const LONG = lines(...Array.from({ length: 30 }, (_, index) => `line ${index}`))

async function start(files, options) {
  const [root, home] = [scratchFolder(files), scratchFolder()]
  const services = await startServices(root, { home, ...options })
  async function undo(id = '', { ctx, agent } = services) {
    const { result } = await ctx.commands.execute(
      agent,
      `/undo-patch ${id}`,
      [],
      new AbortController().signal,
    )
    return parseOutcome(result.text) ?? result.text
  }
  async function apply(patch) {
    const result = await services.apply(patch)
    expect(result.text).toContain('Success.')
    return result.meta
  }
  return { ...services, root, home, undo, apply }
}

const MIXED_FILES = {
  edited: { content: '\ufeffa\r\nb\nc', mode: 0o640 },
  ranged: LONG,
  'in/moved': { content: 'm\n', mode: 0o751 },
  deleted: { content: 'secret\r\n', mode: 0o640 },
  empty: '',
  rewritten: 'old\nsame\n',
}
const MIXED = envelope(
  '*** Update File: edited\n-b\n+B',
  '*** Update File: ranged\n-line 3\n*** Through\n-line 20\n+short',
  '*** Update File: in/moved\n*** Move to: out/moved\n-m\n+M',
  '*** Delete File: deleted\n*** Delete File: empty',
  '*** Delete File: rewritten\n*** Add File: rewritten\n+new\n+same',
  '*** Add File: new/deep/added\n+x',
)

describe('files come back byte for byte, with their modes', () => {
  test.for([
    ['updates, a range, a move, deletes and adds', MIXED_FILES, MIXED],
    [
      'a mode',
      { f: { content: 'a\n', mode: 0o744 } },
      'diff --git a/f b/f\nold mode 100755\nnew mode 100644\n',
    ],
    [
      'a swap',
      { a: '1\n', b: '2\n' },
      envelope(
        ...['a>t', 'b>a', 't>b'].map((one) => `*** Update File: ${one[0]}\n*** Move to: ${one[2]}`),
      ),
    ],
    [
      'a move onto a deleted file',
      { a: '1\n', b: { content: '2\n', mode: 0o600 } },
      envelope('*** Delete File: b\n*** Update File: a\n*** Move to: b'),
    ],
    [
      'a file in place of a folder',
      { 'd/x': 'x\n' },
      envelope('*** Delete File: d/x\n*** Add File: d\n+d'),
    ],
    ['a large deleted file', { big: LONG.repeat(20_000) }, envelope('*** Delete File: big')],
    ['a moved binary file', { bin: Buffer.from([0xff, 0, 1]) }, update('bin', '*** Move to: bin2')],
    [
      'a replacement in lines that repeat',
      { f: 'x = 1\n'.repeat(40) },
      update('f', '*** Replace All', '-x', '+y'),
    ],
    [
      'odd names, a NUL and lone CRs',
      { 'a "b" 文': 'a\0\rb\rc\r' },
      update('a "b" 文', '-b', '+B'),
    ],
  ])('%s', async ([, files, patch]) => {
    const { root, apply, undo } = await start(files)
    const before = readExactly(root)
    const { undoId } = await apply(patch)
    expect(readExactly(root)).not.toEqual(before)
    expect(await undo(undoId)).toMatchObject({ code: 'undone', ids: [undoId] })
    expect(readExactly(root)).toEqual(before)
  })
})

test('a file outside the working directory comes back too', async () => {
  const outside = scratchFolder({ f: 'a\n' })
  const { apply, undo } = await start({}, { sandbox: 'danger-full-access' })
  await apply(update(join(outside, 'f'), '-a', '+b'))
  expect([(await undo()).code, readTexts(outside)]).toEqual(['undone', { f: 'a\n' }])
})

test('it takes back the latest patch that stands, then the one before, and skips a refused one', async () => {
  const { root, apply, call, undo } = await start({ f: '0\n' })
  const { undoId } = await apply(update('f', '-0', '+1'))
  await apply(update('f', '-1', '+2'))
  await call('apply_patch', { input: update('f', '-missing', '+3') })
  expect([(await undo()).code, readTexts(root).f]).toEqual(['undone', '1\n'])
  expect([(await undo()).code, readTexts(root).f]).toEqual(['undone', '0\n'])
  expect([(await undo()).code, (await undo(undoId)).code]).toEqual([
    'none-stands',
    'already-undone',
  ])
})

test('later work elsewhere in a file stays', async () => {
  const { root, apply, undo } = await start({ f: LONG })
  await apply(update('f', '-line 15', '+fifteen'))
  writeFileSync(join(root, 'f'), `mine\n${readTexts(root).f}and mine\n`)
  expect([(await undo()).code, readTexts(root).f]).toEqual(['undone', `mine\n${LONG}and mine\n`])
})

test.for([
  ['an edit of the new line', { f: 'mine\n' }],
  ['a new indent', { f: '  b\n' }],
  ['an edit of an added file', { added: 'x\nmine\n' }],
  ['a new indent in an added file', { added: '  x\n' }],
  ['a new file where one was deleted', { gone: 'mine\n' }],
])('%s is in the way, and nothing changes', async ([, later]) => {
  const { root, apply, undo } = await start({ f: 'a\n', gone: 'g\n' })
  await apply(update('f', '-a', '+b', '*** Add File: added', '+x', '*** Delete File: gone'))
  writeTree(root, later)
  const before = readExactly(root)
  expect(await undo()).toMatchObject({ code: 'in-the-way', paths: Object.keys(later) })
  expect(readExactly(root)).toEqual(before)
})

test('it works after a restart, but not in Read Only, and only the user can read what is stored', async () => {
  const { root, home, apply, undo } = await start({ f: 'a\n' })
  const { undoId } = await apply(update('f', '-a', '+b'))
  const paths = [join(home, STORE), join(home, STORE, readdirSync(join(home, STORE))[0])]
  expect(paths.map((path) => statSync(path).mode & 0o777)).toEqual([0o700, 0o600])
  expect((await undo(undoId, await startServices(root, { home, sandbox: 'read-only' }))).code).toBe(
    'read-only',
  )
  expect((await undo(undoId, await startServices(scratchFolder(), { home }))).code).toBe(
    'not-allowed',
  )
  expect([
    (await undo(undoId, await startServices(root, { home }))).code,
    readTexts(root).f,
  ]).toEqual(['undone', 'a\n'])
})

test.for([
  [
    'not-text',
    'a binary file',
    ({ root }) => writeFileSync(join(root, 'gone'), Buffer.from([0xff, 0])),
  ],
  ['not-text', 'a link', ({ root }) => symlinkSync('f', join(root, 'gone'))],
  [
    'too-large',
    'a huge file',
    ({ root }) => writeFileSync(join(root, 'gone'), Buffer.alloc(34e6, 'a\n')),
  ],
  [
    'not-stored',
    'a home that takes nothing',
    ({ root, home }) => {
      writeFileSync(join(root, 'gone'), 'g\n')
      renameSync(join(home, STORE), join(home, 'away'))
      writeFileSync(join(home, STORE), '')
    },
  ],
])(
  'a patch applies without an Undo (%s) for %s, and the command does not reach past it',
  async ([reason, , prepare]) => {
    const started = await start({ f: 'a\n' })
    await started.apply(update('f', '-a', '+b'))
    prepare(started)
    expect(await started.apply(envelope('*** Delete File: gone'))).toMatchObject({ noUndo: reason })
    expect([(await started.undo()).code, readTexts(started.root)]).toEqual([
      'not-kept',
      { f: 'b\n' },
    ])
  },
)

test('a record that is too old, or of another format, undoes nothing', async () => {
  const { home, apply, undo } = await start({ f: 'a\n' })
  const { undoId } = await apply(update('f', '-a', '+b'))
  const [name] = readdirSync(join(home, STORE))
  writeFileSync(join(home, STORE, name), '{"format":2}')
  expect((await undo(undoId)).code).toBe('not-kept')
  renameSync(
    join(home, STORE, name),
    join(home, STORE, name.replace(/^\d+/, Date.now() - 31 * 86_400_000)),
  )
  expect([(await undo()).code, readdirSync(join(home, STORE))]).toEqual(['none-stands', []])
})

test('while the agent is at work, nothing changes', async () => {
  const { agent, apply, undo } = await start({ f: 'a\n' })
  await apply(update('f', '-a', '+b'))
  expect((await agent.runMaintenance(() => undo())).code).toBe('busy')
})

test(
  'after a kill at any step, it puts back the files that did change',
  { timeout: 120_000 },
  async () => {
    let cut = 0
    for (; ; cut++) {
      const { ctx, root, home, call, undo } = await start(MIXED_FILES)
      const before = readExactly(root)
      // From that step on nothing changes any more, neither the files nor the store.
      const homeAtKill = scratchFolder()
      let steps = 0
      const dying = (proceed) => {
        if (readdirSync(home).length === 0 || steps++ < cut) return proceed()
        if (steps === cut + 1) cpSync(home, homeAtKill, { recursive: true })
        return Promise.reject(new Error('killed'))
      }
      intercept(ctx.fs, ['writeText'], dying)
      intercept(ctx.shell, ['run'], dying)
      await call('apply_patch', { input: MIXED })
      if (steps <= cut) break
      const [id] = readdirSync(join(homeAtKill, STORE))[0].split('.')
      expect(
        await undo(id, await startServices(root, { home: homeAtKill })),
        `step ${cut}`,
      ).toMatchObject({ code: 'undone' })
      expect(readExactly(root), `step ${cut}`).toEqual(before)
    }
    expect(cut).toBeGreaterThan(6)
  },
)
