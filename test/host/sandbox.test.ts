import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setSandboxMode } from '@deepseek-ai/dsh-sandbox-policy'
import { expect, onTestFinished, test } from 'vitest'
import { envelope, update } from '../support/patches.ts'
import { intercept, mount, startServices } from '../support/services.ts'
import { readExactly, readTexts, scratchFolder } from '../support/tree.ts'

const INSIDE = ['*** Update File: f', '-a', '+b']
const TWO_SIDES = {
  'work/f': 'a\n',
  'work/to-file': { link: '../out/secret' },
  'work/to-folder': { link: '../out' },
  'out/secret': 'hidden\n',
}

test('read-only changes nothing, and says so as DSH does', async () => {
  const root = scratchFolder({ f: 'a\n' })
  const { apply } = await startServices(root, { sandbox: 'read-only' })
  for (const body of [INSIDE, ['*** Add File: g'], ['*** Delete File: f'], ['*** Update File: f', '*** Move to: g']]) {
    const { text, error } = await apply(envelope(...body))
    expect(text).toMatch(/^Error: \[sandbox: file access denied under read-only mode]\n\[sandbox: escalation available/)
    expect(error.info.code).toBe('FS_SANDBOX_DENIED')
  }
  expect(readTexts(root)).toEqual({ f: 'a\n' })
})

test('the session’s own mode counts, not the deployment’s', async () => {
  const { apply, agent } = await startServices(scratchFolder({ f: 'a\n' }))
  setSandboxMode(agent.session, 'read-only')
  expect((await apply(envelope(...INSIDE))).text).toContain('under read-only mode')
})

test('workspace-write changes nothing, not even for a moment, if one path leads outside', async () => {
  const root = scratchFolder(TWO_SIDES)
  const before = readExactly(root)
  const { ctx, apply } = await startServices(join(root, 'work'))
  intercept(ctx.fs, ['writeText'], () => expect.unreachable())
  const outside = ['../out', join(root, 'out'), 'to-folder']
  const bodies = outside.flatMap((folder) => [
    [`*** Add File: ${folder}/new/file`],
    [`*** Update File: ${folder}/secret`, '-x'],
    [`*** Delete File: ${folder}/secret`],
    [`*** Update File: ${folder}/secret`, '*** Move to: g'],
    ['*** Update File: f', `*** Move to: ${folder}/g`],
  ])
  for (const body of [...bodies, ['*** Update File: to-file', '-hidden']]) {
    const { text } = await apply(envelope(...INSIDE, ...body))
    expect(text).toContain('[sandbox: file access denied under workspace-write mode]')
    expect(text).not.toContain('hidden')
  }
  expect(readExactly(root)).toEqual(before)
})

test('a link that points outside may itself be deleted', async () => {
  const root = scratchFolder(TWO_SIDES)
  const { apply } = await startServices(join(root, 'work'))
  expect((await apply(envelope('*** Delete File: to-file', '*** Delete File: to-folder'))).text).toContain('Success.')
  expect(Object.keys(readExactly(root))).toEqual(['out', 'out/secret', 'work', 'work/f'])
})

test('a file is not moved into a temp directory that the shell may not share', async () => {
  const root = scratchFolder({ f: 'a\n' })
  const temporary = mkdtempSync(join(tmpdir(), 'apply-patch-test-'))
  onTestFinished(() => rmSync(temporary, { recursive: true }))
  const { apply } = await startServices(root)
  expect((await apply(update('f', `*** Move to: ${temporary}/f`))).text).toContain('temp directory')
  expect((await apply(envelope(`*** Add File: ${temporary}/g`))).text).toContain('Success.')
  expect(existsSync(join(root, 'f'))).toBe(true)
})

test.for([
  ['allowed-once', { 'work/f': 'b\n', 'out/new': '' }],
  ['rejected', { 'work/f': 'a\n', 'out/secret': 'hidden\n' }],
])('one escalation, %s, decides the whole patch and only that call', async ([answer, expected]) => {
  const root = scratchFolder(TWO_SIDES)
  const { ctx, agent, call, apply } = await startServices(join(root, 'work'), {
    more: (inner) => mount(inner, 'dsh-user-approval', {}),
  })
  const reasons = []
  ctx.on('approval/request', async ({ reason }) => reasons.push(reason) && answer)
  agent.session.append('turn/start', { turn: 1 })
  const input = envelope(...INSIDE, '*** Delete File: ../out/secret', '*** Add File: ../out/new')
  await call('apply_patch', { input, sandbox_permissions: 'danger-full-access', justification: 'It is next door.' })
  expect(reasons).toEqual(['escalate sandbox to danger-full-access: It is next door.'])
  expect((await apply(envelope('*** Add File: ../out/other'))).text).toContain('[sandbox:')
  expect(readTexts(root)).toEqual(expected)
})

test('Add and Move overwrite only the version that the model has read', async () => {
  const root = scratchFolder({ f: 'a\n', g: 'moved\n' })
  const { call, apply } = await startServices(root)
  const move = update('g', '*** Move to: f')
  expect((await apply(move)).text).toContain('read the file first')
  await call('read', { file_path: 'f' })
  writeFileSync(join(root, 'f'), 'changed since\n')
  expect((await apply(envelope('*** Add File: f', '+b'))).text).toContain('exists with other content')
  await call('read', { file_path: 'f' })
  expect((await apply(move)).text).toContain('Success.')
  expect(readTexts(root)).toEqual({ f: 'moved\n' })
})

test('only a patch that stands lets DSH’s write follow without a read', async () => {
  const { ctx, call, apply } = await startServices(scratchFolder({ f: 'a\n', g: 'a\n', same: 'a\n', gone: '' }))
  const write = async (path) => !(await call('write', { file_path: path, content: 'blind' })).isError
  intercept(ctx.fs, ['writeText'], (proceed, _name, [, text]) =>
    text === 'fails\n' ? Promise.reject(new Error('disk on fire')) : proceed(),
  )
  await apply(envelope(...INSIDE, '*** Update File: g', '-a', '+fails'))
  expect([await write('f'), await write('g')]).toEqual([false, false])
  await apply(
    envelope(...INSIDE, '*** Update File: g', '*** Move to: h', '*** Update File: same', '-a', '+a', '*** Delete File: gone'),
  )
  expect([await write('f'), await write('h'), await write('gone'), await write('same')]).toEqual([true, true, true, false])
})

test('without a shell, a patch that needs one is refused before any change', async () => {
  const root = scratchFolder({ f: 'a\n', g: '' })
  const { apply } = await startServices(root, { shell: null })
  for (const body of [['*** Delete File: g'], ['*** Update File: g', '*** Move to: h'], ['*** Add File: h', '*** Add File: i']]) {
    expect((await apply(envelope(...INSIDE, ...body))).text).toMatch(/Nothing changed[^]*needs a shell/)
  }
  expect((await apply(envelope(...INSIDE, '*** Add File: h'))).text).toContain('Success.')
  expect(readTexts(root)).toEqual({ f: 'b\n', g: '', h: '' })
})

test('500 files, 100 of them deleted or moved, take three shell calls', async () => {
  const indexes = [...Array(500).keys()]
  const root = scratchFolder(Object.fromEntries(indexes.map((index) => [`f${index}`, 'a\n'])))
  const { ctx, apply } = await startServices(root)
  let calls = 0
  intercept(ctx.shell, ['run'], (proceed) => ++calls && proceed())
  const operation = (index) =>
    index < 50
      ? `*** Delete File: f${index}`
      : `*** Update File: f${index}\n${index < 100 ? `*** Move to: d/f${index}\n` : ''}-a\n+b`
  await apply(envelope(...indexes.map(operation)))
  expect(readTexts(root)).toEqual(
    Object.fromEntries(indexes.slice(50).map((index) => [`${index < 100 ? 'd/' : ''}f${index}`, 'b\n'])),
  )
  expect(calls).toBe(3)
})

test('patches that run at the same time do not disturb each other', async () => {
  const root = scratchFolder({ f: 'a\n', g: 'x\n' })
  const { apply } = await startServices(root)
  await Promise.all([apply(envelope(...INSIDE)), apply(update('g', '-x', '+y'))])
  expect(readTexts(root)).toEqual({ f: 'b\n', g: 'y\n' })
})
