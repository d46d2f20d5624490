import { execFileSync, spawnSync } from 'node:child_process'
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { createRequire } from 'node:module'
import { tmpdir } from 'node:os'
import { delimiter, join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { en, zh } from '../../client/locales.ts'
import { pack, ROOT } from '../../demo/dsh.ts'
import { update } from '../support/patches.ts'
import { writeTree } from '../support/tree.ts'

const PROGRAM = `
import { applyPatch, parsePatch, PatchError, type Problem, type Tier } from 'dsh-apply-patch-wasm/engine'
const patch = ${JSON.stringify(update('f', '-a', '+b'))}
const { files, changes } = applyPatch(patch, new Map([['f', 'a\\n']]), { firstMatch: false })
const tier: Tier = changes[0].hunks[0].tier
let problems: Problem[] = []
try {
  applyPatch(patch, files)
} catch (error) {
  if (error instanceof PatchError) problems = error.problems
}
// @ts-expect-error The types are real.
const wrong: number = parsePatch(patch)[0].path
console.log(JSON.stringify([files.get('f'), tier, problems[0].code, wrong]))
`

const COMMON_JS = `
import { applyPatch, PatchError } from 'dsh-apply-patch-wasm/engine'
import { applyPatchToDirectory } from 'dsh-apply-patch-wasm/node'
try {
  // @ts-expect-error It takes a Map.
  applyPatch('', { f: '' })
} catch (error) {
  console.log(String(error))
}
applyPatchToDirectory('', '.').catch((error) => console.log(error instanceof PatchError))
`

test('the tarball alone gives a command and a typed library, on the machine’s own Node', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'apply-patch-package-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  // Leaves out the Node 24 that npm scripts get from devDependencies, and this checkout's npm
  // settings.
  const path = process.env.PATH.split(delimiter).filter((entry) => !entry.includes('node_modules'))
  const options = {
    cwd: folder,
    env: { PATH: path.join(delimiter), HOME: folder },
    encoding: 'utf8',
  }
  writeTree(folder, {
    'package.json': '{ "type": "module" }',
    'use.ts': PROGRAM,
    'use.cts': COMMON_JS,
    f: 'a\n',
  })
  execFileSync(
    'npm',
    ['install', '--offline', '--no-audit', '--no-update-notifier', await pack(folder)],
    options,
  )
  expect(readdirSync(join(folder, 'node_modules')).filter((name) => !name.startsWith('.'))).toEqual(
    ['dsh-apply-patch-wasm'],
  )

  // What a newer DSH reads for the plugin's page.
  const { resolve } = createRequire(join(folder, 'use.js'))
  const read = (name) =>
    JSON.parse(readFileSync(resolve(`dsh-apply-patch-wasm/${name}.json`), 'utf8'))
  for (const [language, { title, description }] of Object.entries({ en, zh }))
    expect(read(`locale/${language}`).meta).toEqual({ title, description })
  expect(
    readFileSync(join(folder, 'node_modules/dsh-apply-patch-wasm', read('package').icon), 'utf8'),
  ).toContain('<svg')

  execFileSync(join(folder, 'node_modules/.bin/apply_patch'), [update('f', '-a', '+b')], options)
  expect(readFileSync(join(folder, 'f'), 'utf8')).toBe('b\n')

  expect(
    spawnSync(
      join(ROOT, 'node_modules/.bin/tsc'),
      ['--strict', '--module', 'node16', 'use.ts', 'use.cts'],
      options,
    ).stdout,
  ).toBe('')
  expect(JSON.parse(execFileSync('node', ['use.js'], options))).toEqual([
    'b\n',
    'exact',
    'not-found',
    'f',
  ])
  expect(execFileSync('node', ['use.cjs'], options)).toMatch(/must be a Map.*\ntrue\n/)
})
