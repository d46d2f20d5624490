import { execFileSync } from 'node:child_process'
import { rmSync } from 'node:fs'
import { join } from 'node:path'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { attempt } from '../support/patches.ts'
import { oneOf, runs } from '../support/random.ts'
import { scratchFolder, writeTree } from '../support/tree.ts'

const NAMES = ['a.txt', 'b/b.txt', 'with space', 'd/é 文', 'quote"back\\slash', 'tab\there', '-dash', 'a/a']
const LINES = [
  '',
  '}',
  'x',
  'x',
  'one',
  'two ',
  '\tthree',
  '-- a',
  '++ b',
  '@@ c',
  '-',
  '\\ d',
  '漢😀',
  'lone\rreturn',
  'diff --git a/x b/x',
  '```',
  '*** End Patch',
]

const step = fc.record({ text: oneOf(...LINES), action: oneOf(' ', ' ', ' ', ' ', ' ', '-', '+') })
const style = fc.record({ eol: oneOf('\n', '\n', '\r\n'), bom: oneOf('', '', '', '\ufeff'), isOpen: oneOf(false, false, true) })
const file = fc.record({
  steps: fc.array(step, { maxLength: 40, size: 'max' }),
  before: style,
  after: fc.option(style, { freq: 2 }),
  fate: oneOf('edit', 'edit', 'edit', 'add', 'delete', 'rename'),
})

function textOf(steps, absent, { eol, bom, isOpen }) {
  const text = steps.flatMap(({ text: line, action }) => (action === absent ? [] : line + eol)).join('')
  return text && bom + (isOpen ? text.slice(0, -eol.length) : text)
}

test('git’s own diff of two random trees gives the second', { timeout: 3_600_000 }, async () => {
  const root = scratchFolder()
  const work = join(root, 'work')
  const env = { PATH: process.env.PATH, GIT_CONFIG_NOSYSTEM: '1', GIT_DIR: join(root, 'git'), GIT_WORK_TREE: work }
  const git = (...args) => execFileSync('git', args, { cwd: root, env, encoding: 'utf8' })
  function treeOf(files) {
    rmSync(work, { recursive: true, force: true })
    writeTree(work, { keep: '', ...files })
    git('add', '--all')
    return git('write-tree').trim()
  }
  git('init', '--quiet')

  await fc.assert(
    fc.property(
      fc.array(file, { minLength: 1, maxLength: NAMES.length }),
      oneOf(0, 1, 3, 8),
      oneOf([], ['--no-prefix'], ['--patience']),
      (files, context, flags) => {
        const [before, after] = [{}, {}]
        for (const [index, { steps, fate, ...styles }] of files.entries()) {
          if (fate !== 'add') before[NAMES[index]] = textOf(steps, '+', styles.before)
          if (fate !== 'delete')
            after[NAMES[index] + (fate === 'rename' ? ' 2' : '')] = textOf(steps, '-', styles.after ?? styles.before)
        }
        const diff = git('diff', '-M', `-U${context}`, ...flags, treeOf(before), treeOf(after))
        fc.pre(diff !== '')
        const result = attempt(diff, before)
        expect(result.error?.message).toBeUndefined()
        expect(result.files).toEqual(after)
      },
    ),
    runs(300),
  )
})
