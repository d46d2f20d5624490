import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { watch } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { ROOT } from '../../demo/dsh.ts'
import { envelope, update } from '../support/patches.ts'
import { readExactly, readTexts, scratchFolder } from '../support/tree.ts'

const COMMAND = join(ROOT, 'lib/cli.js')
const PATCH = update('f', '-a', '+b')
const run = (cwd, args, input = '') => spawnSync(process.execPath, [COMMAND, ...args], { cwd, input, encoding: 'utf8' })

test('the patch is the argument or standard input, in either format', () => {
  const root = scratchFolder({ f: 'a\n' })
  expect(run(root, [PATCH])).toMatchObject({ status: 0, stdout: 'Success. Updated the following files:\nM f\n', stderr: '' })
  run(root, ['-'], update('f', '-b', '+c'))
  run(root, ['--- a/f\n+++ b/f\n@@ -1 +1 @@\n-c\n+d\n'])
  expect(readTexts(root)).toEqual({ f: 'd\n' })
})

test('a refusal exits with 1 and wrong usage with 2', () => {
  const root = scratchFolder({ f: 'z\n' })
  expect(run(root, [PATCH])).toMatchObject({ status: 1, stdout: '', stderr: expect.stringContaining('1|z') })
  expect(run(root, [], Buffer.from(`\ufeff${PATCH}`, 'utf16le'))).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('not UTF-8'),
  })
  for (const args of [[], [PATCH, PATCH], ['--force', PATCH], ['f']])
    expect(run(root, args)).toMatchObject({ status: 2, stderr: expect.stringContaining('Usage:') })
  expect(run(root, ['--help'])).toMatchObject({ status: 0, stdout: expect.stringContaining('Usage:') })
})

test('--check changes nothing, and --json gives the facts', () => {
  const root = scratchFolder({ f: ' a\n' })
  expect(JSON.parse(run(root, ['--check', '--json', PATCH]).stdout)).toMatchObject({
    ok: true,
    changes: [{ kind: 'update', path: 'f', hunks: [{ line: 1, tier: 'space' }] }],
  })
  expect(JSON.parse(run(root, ['--json', update('f', '-ab')]).stdout)).toMatchObject({
    ok: false,
    problems: [{ code: 'not-found', nearest: [{ line: 1, text: ' a' }] }],
  })
  expect(readTexts(root)).toEqual({ f: ' a\n' })
})

test('--first-match and --overwrite give Codex’s choices', () => {
  const root = scratchFolder({ f: 'a\na\n', g: 'old\n' })
  const patch = update('f', '-a', '+b', '*** Add File: g', '+new')
  expect(run(root, [patch]).stderr).toMatch(/fits at lines 1 and 2[^]*--overwrite/)
  run(root, ['--first-match', '--overwrite', patch])
  expect(readTexts(root)).toEqual({ f: 'b\na\n', g: 'new\n' })
})

test('a path that leads outside needs --unsafe-paths, and nothing of it shows', () => {
  const root = scratchFolder({ 'work/link': { link: '../f' }, 'work/up': { link: '..' }, f: 'a\nsecret\n' })
  const before = readExactly(root)
  for (const path of ['../f', join(root, 'f'), 'link', 'up/f']) {
    expect(run(join(root, 'work'), [update(path, '-secre')]).stderr).toMatch(/Nothing changed.\n\n.*--unsafe-paths.*\n$/)
  }
  expect(run(join(root, 'work'), [envelope('*** Add File: up/new/g')]).status).toBe(1)
  expect(readExactly(root)).toEqual(before)
  run(join(root, 'work'), ['--unsafe-paths', update('link', '-a')])
  expect(readTexts(root)).toEqual({ f: 'secret\n' })
})

/** Sends the signal as soon as the command starts to write. */
async function interrupt(signal) {
  const text = `a\n${'line\n'.repeat(2_000_000)}`
  const names = [...'fghijklm']
  const root = scratchFolder(Object.fromEntries(names.map((name) => [name, text])))
  const watcher = watch(root)
  const child = spawn(process.execPath, [COMMAND, envelope(...names.map((name) => `*** Update File: ${name}\n-a\n+b`))], {
    cwd: root,
  })
  watcher.once('change', () => child.kill(signal))
  const [status] = await once(child, 'exit')
  watcher.close()
  const states = Object.entries(readTexts(root)).map(([name, now]) => [
    name,
    now === text ? 'old' : now === `b${text.slice(1)}` ? 'new' : 'partial',
  ])
  return { status, names, states: Object.fromEntries(states) }
}

test('a kill leaves each file wholly old or wholly new', async () => {
  const { names, states } = await interrupt('SIGKILL')
  for (const name of names) expect(['old', 'new']).toContain(states[name])
})

test('Ctrl+C leaves all files old or all new, and no other', async () => {
  const { status, names, states } = await interrupt('SIGINT')
  expect(states).toEqual(Object.fromEntries(names.map((name) => [name, status === 0 ? 'new' : 'old'])))
})
