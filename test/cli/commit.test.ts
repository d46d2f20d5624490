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
import { intercept } from '../support/services.ts'
import { readExactly, readTexts, scratchFolder, writeTree } from '../support/tree.ts'

const COMMAND = join(ROOT, 'lib/cli.js')
const PATCH = update('f', '-a', '+b')
const LARGE = `a\n${'line\n'.repeat(12_000_000)}`

/** The machine's own Node, which may be another release than the one that runs the tests. */
const OTHER_NODE = String(execFileSync('bash', ['-c', 'type -ap node | tail -1'])).trim()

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

test('commands at once on one file, by any of its names and under any Node, all apply', async () => {
  const numbers = [...Array(30).keys()]
  const root = scratchFolder({ f: lines(...numbers.map((number) => `old ${number}`)), link: { link: 'f' } })
  const runs = numbers.map(
    (number) =>
      start(root, update(number % 2 ? 'f' : 'link', `-old ${number}`, `+new ${number}`), number % 3 ? undefined : OTHER_NODE)
        .status,
  )
  expect(await Promise.all(runs)).toEqual(numbers.map(() => 0))
  expect(readTexts(root)).toEqual({ f: lines(...numbers.map((number) => `new ${number}`)) })
})

test('a stopped holder is waited for only so long, and a killed one not at all', async () => {
  const root = scratchFolder({ f: LARGE })
  const holder = await interrupt(root, PATCH, 'SIGSTOP')
  onTestFinished(() => holder.child.kill('SIGKILL'))
  expect(spawnSync(process.execPath, [COMMAND, PATCH], { cwd: root, encoding: 'utf8' }).stderr).toContain('Another apply_patch')
  holder.child.kill('SIGKILL')
  await holder.status
  expect(await start(root, PATCH).status).toBe(0)
})

test.for(['SIGINT', 'SIGTERM'])('%s cancels a patch of one file', async (signal) => {
  const root = scratchFolder({ f: LARGE })
  expect(await (await interrupt(root, PATCH, signal)).status).toBe(1)
  expect(Object.entries(readTexts(root)).map(([name, text]) => [name, text === LARGE])).toEqual([['f', true]])
})

test('a kill while files are staged leaves them all old', async () => {
  const root = scratchFolder({ e: 'a\n', f: LARGE })
  await (
    await interrupt(root, update('e', '-a', '+b', '*** Update File: f', '-a', '+b'), 'SIGKILL')
  ).status
  expect(['e', 'f'].map((name) => readFileSync(join(root, name), 'utf8')[0])).toEqual(['a', 'a'])
})

test.for(['check', 'write'])('a save that keeps the size and the mtime is noticed before %s', async (step) => {
  const root = scratchFolder({ f: 'a\nx\n', time: '' })
  const touch = () => execFileSync('touch', ['-r', 'time', 'f'], { cwd: root })
  touch()
  const workspace = new DiskWorkspace(root, {})
  intercept(workspace, [step], async (proceed) => {
    await new Promise((resolve) => setTimeout(resolve, 20))
    writeFileSync(join(root, 'f'), 'a\ny\n')
    touch()
    return proceed()
  })
  await expect(runPatch(PATCH, workspace, {})).rejects.toThrow('someone else changed')
  expect(readTexts(root)).toEqual({ f: 'a\ny\n', time: '' })
})

test('an undo puts the very file back, and a patch splits its hard links', async () => {
  const root = scratchFolder({ f: 'a\n' })
  for (const name of ['g', 'store']) linkSync(join(root, 'f'), join(root, name))
  const identity = () => (({ ino, nlink, mtimeMs }) => ({ ino, nlink, mtimeMs }))(statSync(join(root, 'f')))
  const before = identity()
  const patch = lines('--- a/f', '+++ b/f', '@@ -1 +1 @@', '-a', '+b', 'diff --git a/g b/g', 'old mode 100644', 'new mode 100755')
  const workspace = new DiskWorkspace(root, {})
  intercept(workspace, ['setModes'], (proceed) => proceed().then(() => Promise.reject(new Error('disk on fire'))))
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
  const report = 'data:text/javascript,process.on("exit",()=>process._rawDebug(process.resourceUsage().maxRSS))'
  const { status, stderr } = spawnSync(process.execPath, ['--import', report, COMMAND, update('f', '-a', '+last')], { cwd: root })
  const [end, patched] = [Buffer.alloc(20), openSync(join(root, 'f'))]
  expect([status, end.toString('utf8', 0, readSync(patched, end, 0, 20, size - 9))]).toEqual([0, '\nfirst\nlast\n'])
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
    copyFileSync(COMMAND, join(folder, 'cli.mjs'))
    copyFileSync(process.execPath, join(folder, 'node'))
    for (const one of [folder, root]) chmodSync(one, 0o777)
    const identity = [`--reuid=${USER}`, `--regid=${USER}`, `--groups=${GROUP}`]
    const run = (...args) =>
      spawnSync('setpriv', [...identity, '../node', '../cli.mjs', ...args], { cwd: root, encoding: 'utf8' })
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

  test('--check refuses what the real run does', () => {
    const { root, run } = setUp({
      f: { content: 'a\n', mode: 0o444 },
      'closed/f': { content: 'a\n', mode: 0o666 },
      g: { content: 'a\n', mode: 0o640 },
      h: 'a\n',
    })
    chownSync(join(root, 'g'), USER, 4999)
    const before = readExactly(root)
    const patches = [
      ...['f', 'closed/f', 'g'].map((path) => update(path, '-a', '+b')),
      envelope('*** Add File: closed/d/g'),
      envelope('*** Delete File: closed/f'),
      envelope(`*** Add File: new/${'n'.repeat(300)}`),
      update('h', '*** Move to: /dev/shm/apply-patch-test-moved'),
    ]
    for (const patch of patches) {
      const [foreseen, real] = [run('--check', '--unsafe-paths', patch), run('--unsafe-paths', patch)]
      expect([foreseen.status, real.status, foreseen.stderr], patch).toEqual([1, 1, real.stderr])
    }
    expect(readExactly(root)).toEqual(before)
  })
})
