// The examples in the docs, run from the packed tarball on the machine's own Node.

import { execFileSync, spawnSync } from 'node:child_process'
import { mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { delimiter, join } from 'node:path'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { en } from '../../client/locales.ts'
import { pack, ROOT } from '../../demo/dsh.ts'
import { attempt, codesOf, update } from '../support/patches.ts'
import { writeTree } from '../support/tree.ts'

const read = (page) => readFileSync(join(ROOT, page), 'utf8')
const blocksIn = (page, language) =>
  [...read(page).matchAll(new RegExp(`^\`{3}${language}\\n([^]*?)^\`{3}`, 'gm'))].map(
    ([, code]) => code,
  )
const LIBRARY = 'docs/library-and-command.md'
const READMES = ['README.md', 'README.zh.md']

/** Imports a `.wasm` file as workerd does. */
const HOOKS = `export const load = (url, context, next) => !url.endsWith('.wasm') ? next(url, context) : { format: 'module', shortCircuit: true,
  source: 'import { readFileSync } from "node:fs"; export default new WebAssembly.Module(readFileSync(new URL(import.meta.url)))' }`

const folder = mkdtempSync(join(tmpdir(), 'apply-patch-docs-'))
// Leaves out the Node 24 that npm scripts get from devDependencies, and this checkout's npm
// settings.
const PATH = process.env.PATH.split(delimiter)
  .filter((entry) => !entry.includes('node_modules'))
  .join(delimiter)
const options = {
  cwd: folder,
  env: { PATH, HOME: folder, npm_config_update_notifier: 'false' },
  encoding: 'utf8',
}

beforeAll(async () => {
  writeTree(folder, {
    'package.json': '{ "type": "module" }',
    'hooks.js': HOOKS,
    'sky.patch': blocksIn(LIBRARY, 'diff')[0],
  })
  writeTree(folder, {
    'register.js':
      "import { register } from 'node:module'\nregister('./hooks.js', import.meta.url)",
  })
  execFileSync('npm', ['install', '--offline', '--no-audit', await pack(folder)], options)
  for (const scope of ['@openai', '@ai-sdk'])
    symlinkSync(join(ROOT, 'node_modules', scope), join(folder, 'node_modules', scope))
})
afterAll(() => rmSync(folder, { recursive: true }))

test.for([LIBRARY, ...READMES].flatMap((page) => blocksIn(page, 'js')))(
  'the library: example %#',
  (code) => {
    writeTree(folder, { 'example.js': code, 'sky.txt': 'grey\n' })
    rmSync(join(folder, 'hello.txt'), { force: true })
    const printed = [...code.matchAll(/console\.log.* \/\/ (.*\n)/g)]
      .map(([, line]) => line)
      .join('')
    expect(spawnSync('node', ['--import', './register.js', 'example.js'], options)).toMatchObject({
      status: 0,
      stdout: printed,
      stderr: '',
    })
  },
)

test('the command’s example', () => {
  writeTree(folder, { 'sky.txt': 'grey\n' })
  const [session] = blocksIn(LIBRARY, 'console')
  const replayed = session.replace(
    /^\$ (.*)\n[^$]*/gm,
    (_, line) => `$ ${line}\n${spawnSync('bash', ['-c', `exec 2>&1; ${line}`], options).stdout}`,
  )
  expect(replayed).toBe(session)
})

const RULES = read('docs/rules.md') + read('docs/unified-diffs.md')
const rules = [
  ...RULES.matchAll(/^File {3}(.*)\n(Hunk|Diff|Patch) +?(?<=^.{7})(.*)\nGives {2}(.*)$/gm),
]

test('every example of the format is found', () => {
  expect(rules).toHaveLength(RULES.match(/^Gives/gm).length)
})

test.for(rules.map((rule) => rule.slice(1)))('the format: %s, %s %s', (rule) => {
  const [f, kind, text, expected] = rule.map((part) => part.replaceAll('⏎', '\n'))
  const result = attempt(
    { Hunk: update('f', text), Diff: `--- a/f\n+++ b/f\n${text}`, Patch: text }[kind],
    { f },
  )
  expect(result.files?.f ?? codesOf(result).join()).toBe(expected)
})

test.for(READMES)('the refusal in %s is real', (page) => {
  const [[file], [patch], [refusal]] = ['python', 'diff', 'text'].map((language) =>
    blocksIn(page, language),
  )
  expect(`${attempt(patch, { 'db.py': file }).error.message}\n`).toBe(refusal)
})

test('the library’s page lists every problem code, and no other', () => {
  const lists = read(LIBRARY)
    .split('## Problems')[1]
    .match(/^- [^]*?\.$/gm)
  const codes = Object.keys(en).flatMap((key) => /^problem\.(.*)/.exec(key)?.[1] ?? [])
  expect(
    lists
      .join()
      .match(/(?<=`)[a-z\d-]+(?=`)/g)
      .toSorted(),
  ).toEqual(codes.toSorted())
})

test('every link between the pages leads to a file and a heading', () => {
  const pages = [
    ...READMES,
    'CHANGELOG.md',
    ...readdirSync(join(ROOT, 'docs')).flatMap((name) =>
      name.endsWith('.md') ? `docs/${name}` : [],
    ),
  ]
  const slugOf = (heading) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-')
  const slugsIn = (page) =>
    [...read(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) => slugOf(heading))
  for (const page of pages) {
    for (const [link, file, slug] of read(page).matchAll(/\]\(([^)#]*)(?:#([^)]*))?\)/g))
      expect(
        [undefined, ...slugsIn(file ? join(page, '..', file) : page)],
        `${page}: ${link}`,
      ).toContain(slug)
  }
})
