// The command beside rivals, signals and other users.

import { execFileSync, spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import {
  chmodSync,
  chownSync,
  closeSync,
  copyFileSync,
  linkSync,
  mkdtempSync,
  openSync,
  readFileSync,
  readSync,
  rmSync,
  statSync,
  watch,
  writeFileSync,
  writeSync,
} from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { describe, expect, onTestFinished, test } from 'vitest'
import { ROOT } from '../../demo/dsh.ts'
import { DiskWorkspace } from '../../src/disk/workspace.ts'
import { runPatch } from '../../src/patch/run.ts'
import { envelope, lines, update } from '../support/patches.ts'
import { cached, optional } from '../support/programs.ts'
import { intercept, interceptSteps } from '../support/services.ts'
import { readExactly, readTexts, scratchFolder, writeTree } from '../support/tree.ts'

const COMMAND = join(ROOT, 'lib/cli.cjs')
const PATCH = update('f', '-a', '+b')
const LARGE = `a\n${'line\n'.repeat(12_000_000)}`

/** The machine's own Node, which may be another release than the one that runs the tests. */
const OTHER_NODE = String(execFileSync('bash', ['-c', 'type -ap node | tail -1'])).trim()

const bun = optional(cached('bun-linux-x64/bin/bun'), 'bun', 'the rivals under Bun')

function start(cwd, patch, node = process.execPath) {
  const child = spawn(node, [COMMAND], { cwd, stdio: ['pipe', 'ignore', 'ignore'] })
  child.stdin.end(patch)
  return { child, status: once(child, 'exit').then(([status]) => status) }
}

/** Sends the signal as soon as the command starts to write. */
async function interrupt(root, patch, signal) {
  const watcher = watch(root)
  const started = start(root, patch)
  await once(watcher, 'change')
  started.child.kill(signal)
  watcher.close()
  return started
}

test.for([OTHER_NODE, bun].filter(Boolean))(
  'commands at once on one file, by any of its names and under %s too, all apply',
  async (other) => {
    const numbers = [...Array(30).keys()]
    const root = scratchFolder({
      f: lines(...numbers.map((number) => `old ${number}`)),
      link: { link: 'f' },
    })
    const runs = numbers.map(
      (number) =>
        start(
          root,
          update(number % 2 ? 'f' : 'link', `-old ${number}`, `+new ${number}`),
          number % 3 ? undefined : other,
        ).status,
    )
    expect(await Promise.all(runs)).toEqual(numbers.map(() => 0))
    expect(readTexts(root)).toEqual({ f: lines(...numbers.map((number) => `new ${number}`)) })
  },
)

const manyFiles = (folder) => Array.from({ length: 300 }, (_, index) => `${folder}${index}/f`)
const appending = (names, line) =>
  envelope(...names.map((name) => `*** Update File: ${name}\n+${line}\n*** End of File`))

test('patches of many files and of one, from other roots, all apply', async () => {
  const names = manyFiles('sub/d')
  const root = scratchFolder(Object.fromEntries(names.map((name) => [name, ''])))
  const runs = [...'0123456789'].map((line, index) =>
    index % 4
      ? start(join(root, 'sub/d299'), appending(['f'], line))
      : start(root, appending(names, line)),
  )
  expect(await Promise.all(runs.map(({ status }) => status))).toEqual(runs.map(() => 0))
  expect(readTexts(root)['sub/d299/f'].split('\n').toSorted().join('')).toBe('0123456789')
})

test('a stopped patch of many files holds up no other project, and no --check', async () => {
  const names = ['f', ...manyFiles('d')]
  const [root, other] = [LARGE, ''].map((f) =>
    scratchFolder({ ...Object.fromEntries(names.map((name) => [name, ''])), f }),
  )
  const patch = appending(names, 'x')
  const holder = await interrupt(root, patch, 'SIGSTOP')
  onTestFinished(() => holder.child.kill('SIGKILL'))
  expect(await start(other, patch).status).toBe(0)
  expect(spawnSync(process.execPath, [COMMAND, '--check', PATCH], { cwd: root }).status).toBe(0)
})

test('a stopped holder is waited for only so long, and a killed one not at all', async () => {
  const root = scratchFolder({ f: LARGE })
  const holder = await interrupt(root, PATCH, 'SIGSTOP')
  onTestFinished(() => holder.child.kill('SIGKILL'))
  expect(
    spawnSync(process.execPath, [COMMAND, PATCH], { cwd: root, encoding: 'utf8' }).stderr,
  ).toContain('Another apply_patch')
  holder.child.kill('SIGKILL')
  await holder.status
  expect(await start(root, PATCH).status).toBe(0)
})

test.for(['SIGINT', 'SIGTERM'])('%s cancels a patch of one file', async (signal) => {
  const root = scratchFolder({ f: LARGE })
  expect(await (await interrupt(root, PATCH, signal)).status).toBe(1)
  expect(Object.entries(readTexts(root)).map(([name, text]) => [name, text === LARGE])).toEqual([
    ['f', true],
  ])
})

test('a kill while files are staged leaves them all old', async () => {
  const root = scratchFolder({ e: 'a\n', f: LARGE })
  await (
    await interrupt(root, update('e', '-a', '+b', '*** Update File: f', '-a', '+b'), 'SIGKILL')
  ).status
  expect(['e', 'f'].map((name) => readFileSync(join(root, name), 'utf8')[0])).toEqual(['a', 'a'])
})

test.for(['the check', 'the first step'])(
  'a save that keeps the size and the mtime is noticed before %s',
  async (step) => {
    const root = scratchFolder({ f: 'a\nx\n', time: '' })
    const touch = () => execFileSync('touch', ['-r', 'time', 'f'], { cwd: root })
    touch()
    const workspace = new DiskWorkspace(root, {})
    const saveFirst = async (proceed) => {
      await new Promise((resolve) => setTimeout(resolve, 20))
      writeFileSync(join(root, 'f'), 'a\ny\n')
      touch()
      return proceed()
    }
    if (step === 'the check') intercept(workspace, ['check'], saveFirst)
    else interceptSteps(workspace, saveFirst)
    await expect(runPatch(PATCH, workspace, {})).rejects.toThrow('someone else changed')
    expect(readTexts(root)).toEqual({ f: 'a\ny\n', time: '' })
  },
)

test('an undo puts the very file back, and a patch splits its hard links', async () => {
  const root = scratchFolder({ f: 'a\n' })
  for (const name of ['g', 'store']) linkSync(join(root, 'f'), join(root, name))
  const identity = () =>
    (({ ino, nlink, mtimeMs }) => ({ ino, nlink, mtimeMs }))(statSync(join(root, 'f')))
  const before = identity()
  const patch = lines(
    '--- a/f',
    '+++ b/f',
    '@@ -1 +1 @@',
    '-a',
    '+b',
    'diff --git a/g b/g',
    'old mode 100644',
    'new mode 100755',
  )
  const workspace = new DiskWorkspace(root, {})
  interceptSteps(workspace, (proceed) =>
    statSync(join(root, 'g')).mode & 0o100 ? Promise.reject(new Error('disk on fire')) : proceed(),
  )
  await expect(runPatch(patch, workspace, {})).rejects.toThrow('Nothing changed')
  expect(identity()).toEqual(before)
  await runPatch(patch, new DiskWorkspace(root, {}), {})
  expect(readExactly(root)).toEqual({ f: '644 b\n', g: '755 a\n', store: '644 a\n' })
})

test('a file of 2 GiB is patched in under 90 MB', async () => {
  const root = scratchFolder()
  const size = 2 ** 31
  // One hole of NULs, which is also one line.
  const descriptor = openSync(join(root, 'f'), 'w')
  writeSync(descriptor, '\nfirst\na\n', size - 9)
  closeSync(descriptor)
  const report =
    'data:text/javascript,process.on("exit",()=>process._rawDebug(process.resourceUsage().maxRSS))'
  const { status, stderr } = spawnSync(
    process.execPath,
    ['--import', report, COMMAND, update('f', '-a', '+last')],
    { cwd: root },
  )
  const [end, patched] = [Buffer.alloc(20), openSync(join(root, 'f'))]
  expect([status, end.toString('utf8', 0, readSync(patched, end, 0, 20, size - 9))]).toEqual([
    0,
    '\nfirst\nlast\n',
  ])
  closeSync(patched)
  expect(Number(stderr) * 1024).toBeLessThan(90e6)
})

describe.runIf(process.getuid?.() === 0)('as another user', () => {
  const [USER, OWNER, GROUP] = [4321, 1000, 4242]

  /** The checkout may be closed to that user, so the command and its Node are copied out of it. */
  function setUp(files) {
    const folder = mkdtempSync(join(tmpdir(), 'apply-patch-user-'))
    onTestFinished(() => rmSync(folder, { recursive: true }))
    const root = join(folder, 'work')
    writeTree(root, files)
    for (const name of ['cli.cjs', 'command.cjs', 'engine.wasm'])
      copyFileSync(join(ROOT, 'lib', name), join(folder, name))
    copyFileSync(process.execPath, join(folder, 'node'))
    for (const one of [folder, root]) chmodSync(one, 0o777)
    const identity = [`--reuid=${USER}`, `--regid=${USER}`, `--groups=${GROUP}`]
    const run = (...args) =>
      spawnSync('setpriv', [...identity, '../node', '../cli.cjs', ...args], {
        cwd: root,
        encoding: 'utf8',
      })
    return { root, run }
  }

  test('the group and the ACL stay', () => {
    const { root, run } = setUp({ f: { content: 'a\n', mode: 0o660 } })
    chownSync(join(root, 'f'), OWNER, GROUP)
    execFileSync('setfacl', ['-m', 'u:4000:---', 'f'], { cwd: root })
    expect(run(PATCH).status).toBe(0)
    expect([statSync(join(root, 'f')).gid, readExactly(root)]).toEqual([GROUP, { f: '660 b\n' }])
    expect(String(execFileSync('getfacl', ['-n', 'f'], { cwd: root }))).toContain('user:4000:---')
  })

  test('a file that may be written is patched, and keeps its owner and group, whoever has it and its folder', () => {
    const { root, run } = setUp({
      'closed/f': { content: 'a\n', mode: 0o666 },
      g: { content: 'a\n', mode: 0o640 },
    })
    chownSync(join(root, 'g'), USER, 4999)
    expect(run(update('closed/f', '-a', '+b', '*** Update File: g', '-a', '+b')).stderr).toBe('')
    expect(readExactly(root)).toEqual({ closed: 'folder', 'closed/f': '666 b\n', g: '640 b\n' })
    expect([statSync(join(root, 'closed/f')).uid, statSync(join(root, 'g')).gid]).toEqual([0, 4999])
  })

  test('--check refuses what the real run does', () => {
    const { root, run } = setUp({
      f: { content: 'a\n', mode: 0o444 },
      'closed/f': { content: 'a\n', mode: 0o666 },
      g: { content: 'a\n', mode: 0o640 },
      h: { content: 'a\n', mode: 0o666 },
    })
    chownSync(join(root, 'g'), USER, 4999)
    for (const name of ['closed/f', 'g']) linkSync(join(root, name), join(root, `${name}-too`))
    const before = readExactly(root)
    const patches = [
      ...['f', 'closed/f', 'g'].map((path) => update(path, '-a', '+b')),
      envelope('*** Add File: closed/d/g'),
      envelope('*** Delete File: closed/f'),
      envelope(`*** Add File: new/${'n'.repeat(300)}`),
      lines('diff --git a/h b/h', 'old mode 100644', 'new mode 100755'),
    ]
    for (const patch of patches) {
      const [foreseen, real] = [
        run('--check', '--unsafe-paths', patch),
        run('--unsafe-paths', patch),
      ]
      expect([foreseen.status, real.status, foreseen.stderr], patch).toEqual([1, 1, real.stderr])
    }
    expect(readExactly(root)).toEqual(before)
  })
})
