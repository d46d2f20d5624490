import { existsSync, mkdtempSync, realpathSync, rmSync, truncateSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setSandboxMode } from '@deepseek-ai/dsh-sandbox-policy'
import { expect, onTestFinished, test, vi } from 'vitest'
import { envelope, update } from '../support/patches.ts'
import { intercept, mount, startServices } from '../support/services.ts'
import { REMOTE_ROOT, StandInConnection } from '../support/ssh.ts'
import { readExactly, readTexts, scratchFolder } from '../support/tree.ts'

// As in newer DSH, which throws for an additional root that this machine lacks.
vi.mock('@deepseek-ai/dsh-sandbox', async (importOriginal) => {
  const original = await importOriginal()
  function writableRoots(policy) {
    for (const root of policy.additionalWritableRoots ?? []) realpathSync(root)
    return original.writableRoots(policy)
  }
  return { ...original, writableRoots }
})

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
  for (const body of [
    INSIDE,
    ['*** Add File: g'],
    ['*** Delete File: f'],
    ['*** Update File: f', '*** Move to: g'],
  ]) {
    const { text, error } = await apply(envelope(...body))
    expect(text).toMatch(
      /^Error: \[sandbox: file access denied under read-only mode]\n\[sandbox: escalation available/,
    )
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
  expect(
    (await apply(envelope('*** Delete File: to-file', '*** Delete File: to-folder'))).text,
  ).toContain('Success.')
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
  await call('apply_patch', {
    input,
    sandbox_permissions: 'danger-full-access',
    justification: 'It is next door.',
  })
  expect(reasons).toEqual([
    `escalate sandbox to danger-full-access: to delete "../out/secret"; add "../out/new". The patch will also change "f". In all: 3 files, +1 -2. The model's reason: It is next door.`,
  ])
  expect((await apply(envelope('*** Add File: ../out/other'))).text).toContain('[sandbox:')
  expect(readTexts(root)).toEqual(expected)
})

async function withApprovals(sandbox) {
  const root = scratchFolder(TWO_SIDES)
  const services = await startServices(join(root, 'work'), {
    sandbox,
    more: (inner) => mount(inner, 'dsh-user-approval', {}),
  })
  const reasons = []
  services.ctx.on('approval/request', async ({ reason }) => reasons.push(reason) && 'rejected')
  services.agent.session.append('turn/start', { turn: 1 })
  const ask = async (body, mode, justification) =>
    (
      await services.call('apply_patch', {
        input: envelope(...body),
        sandbox_permissions: mode,
        justification,
      })
    ).text
  return { root, reasons, ask, call: services.call }
}

test.for(['workspace-write', 'danger-full-access'])(
  'under %s, spare arguments neither fail a patch nor ask',
  async (sandbox) => {
    const { reasons, ask } = await withApprovals(sandbox)
    for (const mode of ['workspace-write', 'danger-full-access', 'use_default', '', null])
      for (const justification of ['', ' ', 'Because.', null])
        expect(await ask(['*** Add File: g'], mode, justification)).toContain('Success.')
    expect(reasons).toEqual([])
  },
)

test('the user is not asked without a reason, for a mode that would not do, or for a patch that cannot be read', async () => {
  const { reasons, ask } = await withApprovals('read-only')
  expect(await ask(INSIDE, 'workspace-write', '')).toContain('escalation available')
  expect(await ask(['*** Add File: ../out/g'], 'workspace-write', 'Because.')).toContain(
    'escalation available',
  )
  expect(
    await ask([...INSIDE, '*** Update File: g', 'oops'], 'workspace-write', 'Because.'),
  ).toMatch(/^Error: The patch[^]*"oops"/)
  expect(reasons).toEqual([])
})

test('the user is not asked for a patch that would be refused anyway', async () => {
  const { reasons, ask } = await withApprovals('read-only')
  expect(await ask(['*** Update File: f', '-absent', '+b'], 'workspace-write', 'Because.')).toMatch(
    /^Error: The patch[^]*"absent"/,
  )
  expect(reasons).toEqual([])
})

test('a request names deletes and overwrites first, and where a link leads', async () => {
  const { root, reasons, ask, call } = await withApprovals('read-only')
  await call('read', { file_path: 'to-file' })
  const adds = [...'0123456789'].map((name) => `*** Add File: ${name}`)
  await ask(
    [...adds, '*** Add File: to-file', '*** Delete File: f'],
    'danger-full-access',
    'Because.',
  )
  expect(reasons[0]).toContain(
    `to delete "f"; overwrite "to-file" (which is "${root}/out/secret"); add "0", "1"`,
  )
  expect(reasons[0]).toContain('"7" and 2 more.')
})

test('after 0.2.1: an additional root is not looked for on this machine', async () => {
  const connection = new StandInConnection(scratchFolder({ f: 'a\n' }))
  const { ctx, apply } = await startServices(REMOTE_ROOT, { files: connection.mount, shell: null })
  intercept(ctx.sandboxPolicy, ['resolve'], (proceed) => ({
    ...proceed(),
    additionalWritableRoots: ['/remote/other'],
  }))
  expect((await apply(envelope(...INSIDE))).text).toContain('Success.')
})

test('a move to another filesystem that is cut off leaves no copy', async () => {
  const root = scratchFolder({ f: 'a'.repeat(100_000) })
  const other = mkdtempSync('/dev/shm/apply-patch-test-')
  onTestFinished(() => rmSync(other, { recursive: true }))
  const { ctx, apply } = await startServices(root, { sandbox: 'danger-full-access' })
  // A limit on the size of files stops the copy as a full disk does.
  intercept(ctx.shell, ['run'], (proceed, _name, [spec]) => {
    spec.command = `trap '' XFSZ; ulimit -f 8; ${spec.command}`
    return proceed()
  })
  expect((await apply(update('f', `*** Move to: ${other}/d/f`))).text).toMatch(
    /Nothing changed[^]*too large/,
  )
  expect([Object.keys(readExactly(root)), readExactly(other)]).toEqual([['f'], {}])
})

test('files past the total are refused before any is read', async () => {
  const names = [...'abcdef']
  const root = scratchFolder(Object.fromEntries(names.map((name) => [name, ''])))
  for (const name of names) truncateSync(join(root, name), 200_000_000)
  const { ctx, apply } = await startServices(root)
  intercept(ctx.fs, ['readText', 'readBytes', 'streamText'], () => expect.unreachable())
  expect(
    (await apply(envelope(...names.map((name) => `*** Update File: ${name}\n+a`)))).text,
  ).toMatch(/Nothing changed[^]*MiB in all/)
})

test('Add and Move overwrite only the version that the model has read', async () => {
  const root = scratchFolder({ f: 'a\n', g: 'moved\n' })
  const { call, apply } = await startServices(root)
  const move = update('g', '*** Move to: f')
  expect((await apply(move)).text).toContain('read the file first')
  await call('read', { file_path: 'f' })
  writeFileSync(join(root, 'f'), 'changed since\n')
  expect((await apply(envelope('*** Add File: f', '+b'))).text).toContain(
    'has changed since you read it',
  )
  await call('read', { file_path: 'f' })
  expect((await apply(move)).text).toContain('Success.')
  expect(readTexts(root)).toEqual({ f: 'moved\n' })
})

test('what the user saved since the model read a file is not discarded unseen', async () => {
  const root = scratchFolder({ f: 'a\n', unread: '' })
  const { call, apply } = await startServices(root)
  const rewrite = (path) =>
    apply(envelope(`*** Delete File: ${path}`, `*** Add File: ${path}`, '+new'))
  await call('read', { file_path: 'f' })
  writeFileSync(join(root, 'f'), 'a\nthe user’s\n')
  expect((await rewrite('f')).text).toMatch(
    /^[^\n]*\n\nf, patch line 2: the file has changed since you read it[^\n]*$/,
  )
  // Neither an edit nor a move shows the model that line.
  expect((await apply(update('f', '*** Move to: g', '-a', '+b'))).text).toContain('Success.')
  expect((await apply(envelope('*** Delete File: g'))).text).toContain('has changed since')
  expect((await apply(update('g', '-b', '*** Through', '-the user’s'))).text).toContain(
    'has changed since',
  )
  await call('read', { file_path: 'g' })
  await rewrite('g')
  await rewrite('unread')
  expect(readTexts(root)).toEqual({ g: 'new\n', unread: 'new\n' })
})

test('only a patch that stands lets DSH’s write follow without a read', async () => {
  const { ctx, call, apply } = await startServices(
    scratchFolder({ f: 'a\n', g: 'a\n', same: 'a\n', gone: '' }),
  )
  const write = async (path) =>
    !(await call('write', { file_path: path, content: 'blind' })).isError
  intercept(ctx.fs, ['writeText'], (proceed, _name, [, text]) =>
    text === 'fails\n' ? Promise.reject(new Error('disk on fire')) : proceed(),
  )
  await apply(envelope(...INSIDE, '*** Update File: g', '-a', '+fails'))
  expect([await write('f'), await write('g')]).toEqual([false, false])
  await apply(
    envelope(
      ...INSIDE,
      '*** Update File: g',
      '*** Move to: h',
      '*** Update File: same',
      '-a',
      '+a',
      '*** Delete File: gone',
    ),
  )
  expect([await write('f'), await write('h'), await write('gone'), await write('same')]).toEqual([
    true,
    true,
    true,
    false,
  ])
})

test('without a shell, a patch that needs one is refused before any change', async () => {
  const root = scratchFolder({ f: 'a\n', g: '' })
  const { apply } = await startServices(root, { shell: null })
  for (const body of [
    ['*** Delete File: g'],
    ['*** Update File: g', '*** Move to: h'],
    ['*** Add File: h', '*** Add File: i'],
  ]) {
    expect((await apply(envelope(...INSIDE, ...body))).text).toMatch(
      /Nothing changed[^]*needs a shell/,
    )
  }
  expect((await apply(envelope(...INSIDE, '*** Add File: h'))).text).toContain('Success.')
  expect(readTexts(root)).toEqual({ f: 'b\n', g: '', h: '' })
})

test('500 files, 100 of them deleted or moved, take three shell calls, and two once to see that the shell has the same files', async () => {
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
    Object.fromEntries(
      indexes.slice(50).map((index) => [`${index < 100 ? 'd/' : ''}f${index}`, 'b\n']),
    ),
  )
  expect(calls).toBe(5)
  await apply(envelope('*** Delete File: f100', '*** Delete File: f101'))
  expect(calls).toBe(8)
})

test('patches that run at the same time do not disturb each other', async () => {
  const root = scratchFolder({ f: 'a\n', g: 'x\n' })
  const { apply } = await startServices(root)
  await Promise.all([apply(envelope(...INSIDE)), apply(update('g', '-x', '+y'))])
  expect(readTexts(root)).toEqual({ f: 'b\n', g: 'y\n' })
})
