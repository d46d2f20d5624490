import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { expect, test } from 'vitest'
import { ROOT } from '../../demo/dsh.ts'
import manifest from '../../package.json'
import { envelope, update } from '../support/patches.ts'
import { readExactly, readTexts, scratchFolder } from '../support/tree.ts'

const COMMAND = join(ROOT, 'lib/cli.cjs')
const PATCH = update('f', '-a', '+b')
const run = (cwd, args, input = '') =>
  spawnSync(process.execPath, [COMMAND, ...args], { cwd, input, encoding: 'utf8' })

test('the patch is the argument or standard input, in either format', () => {
  const root = scratchFolder({ f: 'a\n' })
  expect(run(root, [PATCH])).toMatchObject({
    status: 0,
    stdout: 'Success. Updated the following files:\nM f\n',
    stderr: '',
  })
  run(root, ['-'], update('f', '-b', '+c'))
  run(root, ['--- a/f\n+++ b/f\n@@ -1 +1 @@\n-c\n+d\n'])
  expect(readTexts(root)).toEqual({ f: 'd\n' })
})

test('a refusal exits with 1 and wrong usage with 2', () => {
  const root = scratchFolder({ f: 'z\n' })
  expect(run(root, [PATCH])).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining('1|z'),
  })
  expect(run(root, [], Buffer.from(`\ufeff${PATCH}`, 'utf16le'))).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('not UTF-8'),
  })
  for (const args of [
    [],
    [PATCH, PATCH],
    ['--force', PATCH],
    ['absent.diff'],
    ['-px', PATCH],
    ['-C', 'absent', PATCH],
  ])
    expect(run(root, args)).toMatchObject({ status: 2, stderr: expect.stringContaining('Usage:') })
  expect(run(root, ['--help'])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('Usage:'),
  })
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
  const root = scratchFolder({
    'work/link': { link: '../f' },
    'work/up': { link: '..' },
    f: 'a\nsecret\n',
  })
  const before = readExactly(root)
  for (const path of ['../f', join(root, 'f'), 'link', 'up/f']) {
    expect(run(join(root, 'work'), [update(path, '-secre')]).stderr).toMatch(
      /Nothing changed.\n\n.*--unsafe-paths.*\n$/,
    )
  }
  expect(run(join(root, 'work'), [envelope('*** Add File: up/new/g')]).status).toBe(1)
  expect(readExactly(root)).toEqual(before)
  run(join(root, 'work'), ['--unsafe-paths', update('link', '-a')])
  expect(readTexts(root)).toEqual({ f: 'secret\n' })
})

test('a patch file, -C, -p, --dry-run, -R and --version work as in git and patch', () => {
  const root = scratchFolder({
    'work/f': 'a\n',
    'fix.diff': '--- x/y/f\n+++ x/y/f\n@@ -1 +1 @@\n-a\n+b\n',
  })
  const apply = (...args) => [run(root, ['-C', 'work', ...args]).status, readTexts(root)['work/f']]
  expect(apply('-p2', '--dry-run', 'fix.diff')).toEqual([0, 'a\n'])
  expect(apply('-p', '3', 'fix.diff')).toEqual([1, 'a\n'])
  expect(apply('-p', '2', '../fix.diff')).toEqual([0, 'b\n'])
  expect(apply('-Rp2', 'fix.diff')).toEqual([0, 'a\n'])
  expect(run(root, ['--version']).stdout).toBe(`${manifest.version}\n`)
})

test('with --diff, standard output holds only the diff, coloured and harmless on a terminal', () => {
  const root = scratchFolder({ f: Buffer.from('caf\xe9\x1b[2J\na\n', 'latin1') })
  const { stdout, stderr } = spawnSync(process.execPath, [COMMAND, '--diff', '--check', PATCH], {
    cwd: root,
    encoding: 'latin1',
  })
  expect(stdout).toBe(
    'diff --git a/f b/f\n--- a/f\n+++ b/f\n@@ -1,2 +1,2 @@\n caf\xe9\x1b[2J\n-a\n+b\n',
  )
  expect(stderr).toContain('The patch applies.')
  const env = { PATH: process.env.PATH, TERM: 'xterm', NODE: process.execPath, COMMAND, PATCH }
  const shown = spawnSync('script', ['-qec', '"$NODE" "$COMMAND" --diff "$PATCH"', '/dev/null'], {
    cwd: root,
    env,
    encoding: 'utf8',
  })
  expect(shown.stdout).toContain('<U+001B>[2J\r\n\x1b[31m-a\x1b[m\r\n\x1b[32m+b')
})

test('an argument that is not UTF-8 is refused', () => {
  const root = scratchFolder({ f: 'a\n' })
  const send = (bytes) =>
    spawnSync('bash', ['-c', '"$0" "$1" "$(cat)"', process.execPath, COMMAND], {
      cwd: root,
      input: bytes,
      encoding: 'utf8',
    })
  expect(send(Buffer.from(update('f', '-a', '+\xe9'), 'latin1')).stderr).toContain('not UTF-8')
  expect(send(update('f', '-a', '+\ufffd')).status).toBe(0)
})

test('a path means what it means to the system, and .git is out of bounds', () => {
  const root = scratchFolder({
    'work/f': 'a\n',
    'work/d/f': 'a\n',
    'work/d/e/x': '',
    'work/link': { link: 'd/e' },
    'work/up': { link: '..' },
    'work/.git/config': '',
    'work/git': { link: '.git' },
  })
  const work = join(root, 'work')
  run(work, [update('link/../f', '-a', '+b')])
  expect(readTexts(work)).toMatchObject({ f: 'a\n', 'd/f': 'b\n' })
  for (const path of ['.git/hooks/x', 'd/.GIT/x', 'git/x', 'd/.git', 'new/../up/x'])
    expect(run(work, [envelope(`*** Add File: ${path}`)]).stderr).toContain('--unsafe-paths')
  expect(
    run(work, ['--unsafe-paths', envelope('*** Add File: .git/hooks/x', '*** Add File: .github/x')])
      .status,
  ).toBe(0)
})

test('nothing of a file or a path steers the terminal', () => {
  const root = scratchFolder({ f: 'z\x1b[2J\x9b\n' })
  expect(run(root, [PATCH]).stderr).toContain('1|z<U+001B>[2J<U+009B>')
  expect(run(root, ['--json', PATCH]).stdout).toContain('z\\u001b[2J\\u009b')
  const forged = '--- /dev/null\n+++ "b/g\\nD secret"\n@@ -0,0 +1 @@\n+a\n'
  expect(run(root, [forged]).stdout).toBe(
    'Success. Updated the following files:\nA g<U+000A>D secret\n',
  )
})

test('a reader that has gone does not change the status', async () => {
  const root = scratchFolder({ f: 'a\n' })
  const child = spawn(process.execPath, [COMMAND, PATCH], { cwd: root })
  child.stdout.destroy()
  expect(await Promise.all([text(child.stderr), once(child, 'exit')])).toEqual(['', [0, null]])
  expect(readTexts(root)).toEqual({ f: 'b\n' })
})
