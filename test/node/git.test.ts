// Random commits in a real repository, and our own diffs, beside git.

import { execFileSync } from 'node:child_process'
import { readdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { patchDirectory } from '../../src/node/directory.ts'
import { applyPatchToDirectory, createEditor } from '../../src/node/index.ts'
import { applyPatch, parsePatch } from '../../src/patch/library.ts'
import { attempt, codesOf, envelope } from '../support/patches.ts'
import { oneOf, runs } from '../support/random.ts'
import { scratchFolder, writeTree } from '../support/tree.ts'

const NAMES = [
  'a.txt',
  'b/b.txt',
  'with space',
  'd/é 文',
  'quote"back\\slash',
  'tab\there',
  '-dash',
  'a/a',
]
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

const step = fc.record({
  text: oneOf(...LINES, null, null, null, null, null, null, null, null),
  action: oneOf(' ', ' ', ' ', ' ', ' ', ' ', '-', '+'),
  isCrLf: fc.boolean(),
})
const style = fc.record({
  eol: oneOf('\n', '\n', '\r\n', 'mixed'),
  bom: oneOf('', '', '', '\ufeff'),
  isOpen: oneOf(false, false, true),
  mode: oneOf(0o644, 0o644, 0o755),
})
const file = fc.record({
  steps: fc.array(step, { maxLength: 40, size: 'max' }),
  before: style,
  after: fc.option(style, { freq: 2 }),
  fate: oneOf(
    'edit',
    'edit',
    'edit',
    'rewrite',
    'add',
    'delete',
    'rename',
    'copy',
    'pass on',
    'pass on',
  ),
})

const mixedEnding = (isCrLf) => (isCrLf ? '\r\n' : '\n')

function fileOf(name, steps, absent, { eol, bom, isOpen, mode }) {
  const text = steps
    .map(({ text: line, action, isCrLf }, index) =>
      action === absent
        ? ''
        : (line ?? `line ${index} of ${name}, long enough to be known again`) +
          (eol === 'mixed' ? mixedEnding(isCrLf) : eol),
    )
    .join('')
  return { content: text && bom + (isOpen ? text.replace(/\r?\n$/, '') : text), mode }
}

/** Files that are passed on take each other's names, in a ring. */
const commit = fc.array(file, { minLength: 1, maxLength: NAMES.length }).map((files) => {
  const [before, after] = [{}, {}]
  const ring = NAMES.filter((_, index) => files[index]?.fate === 'pass on')
  for (const [index, { steps, fate, ...styles }] of files.entries()) {
    const name = NAMES[index]
    const next =
      {
        rename: `${name} 2`,
        copy: `${name} 2`,
        'pass on': ring[(ring.indexOf(name) + 1) % ring.length],
      }[fate] ?? name
    if (fate !== 'add') before[name] = fileOf(index, steps, '+', styles.before)
    if (fate === 'copy') after[name] = before[name]
    if (fate !== 'delete')
      after[next] = fileOf(
        fate === 'rewrite' ? 'another' : index,
        steps,
        '-',
        styles.after ?? styles.before,
      )
  }
  return { before, after }
})

function repository() {
  const root = scratchFolder()
  const work = join(root, 'work')
  const env = {
    PATH: process.env.PATH,
    GIT_CONFIG_NOSYSTEM: '1',
    GIT_DIR: join(root, 'git'),
    GIT_WORK_TREE: work,
  }
  const git = (args, input, cwd = work) =>
    execFileSync('git', args, { cwd, env, input, encoding: 'utf8', stdio: 'pipe' })
  function tree() {
    git(['add', '--all'])
    return git(['write-tree']).trim()
  }
  function checkOut(files) {
    rmSync(work, { recursive: true, force: true })
    writeTree(work, { keep: '', ...files })
    return tree()
  }
  git(['init', '--quiet'], '', root)
  return { work, git, tree, checkOut }
}

const textsOf = (files) =>
  Object.fromEntries(Object.entries(files).map(([name, { content }]) => [name, content]))

test('git’s diff of a commit gives the commit’s tree', { timeout: 3_600_000 }, async () => {
  const { work, git, tree, checkOut } = repository()
  const seen = { applied: 0, declined: 0, kinds: new Set() }
  const flags = fc.tuple(
    oneOf(0, 1, 2, 3, 3, 4, 5),
    oneOf(['-M'], ['-B', '-M', '-C'], ['-B', '-C', '-C'], ['-M', '--no-prefix'], ['--no-renames']),
  )
  await fc.assert(
    fc.asyncProperty(commit, flags, fc.nat(), async ({ before, after }, [context, more], cut) => {
      const [wanted, start] = [checkOut(after), checkOut(before)]
      const diff = git(['diff', `-U${context}`, ...more, start, wanted])
      fc.pre(diff !== '')
      // With -B, git renames onto a file without deleting it.
      const apply = (text) =>
        patchDirectory(text, work, { overwrite: more.includes('-B') }, { isUntrimmed: true }).catch(
          (error) => ({ error }),
        )

      const part = diff.slice(0, cut % diff.length)
      const [last, rest] = [part.slice(part.lastIndexOf('\n') + 1), diff.slice(part.length)]
      // Only a cut between two hunks, at the end of an old line or in a marker leaves a diff that
      // may be whole.
      const looksWhole =
        last === ''
          ? !/^[ +-]/.test(rest)
          : last.startsWith('\\ ') || (/^[ -]/.test(last) && /^[ \r]*\n(?![ +-])/.test(rest))
      expect(
        looksWhole || 'error' in (await apply(part)),
        JSON.stringify([part.slice(-80), rest.slice(0, 40)]),
      ).toBe(true)

      // With too little context, a new line that equals the one below it looks as if it were sent
      // again.
      const { error } = await apply(diff)
      expect(
        error?.problems.filter(({ code }) => code !== 'already-applied' || context > 1) ?? [],
      ).toEqual([])
      seen[error ? 'declined' : 'applied']++
      // Without context, LF lines for a CRLF file are what `autocrlf` writes too.
      const isCrLf = ({ content }) => content.includes('\r\n') && !/(?<!\r)\n/.test(content)
      if (error || (context === 0 && Object.values(before).some(isCrLf))) return
      expect(git(['diff', tree(), wanted]), `-U${context}`).toBe('')
      for (const [kind] of diff.matchAll(/^(rename|copy|old mode|dissimilarity)/gm))
        seen.kinds.add(kind)

      // Renames, and removals with little context, do not show whether they were applied.
      if (context < 3 || /^(rename|copy)/m.test(diff)) return
      await apply(diff)
      expect(git(['diff', wanted, tree()]), diff).toBe('')
    }),
    { ...runs(300), endOnFailure: true },
  )
  expect(seen.kinds).toEqual(new Set(['rename', 'copy', 'old mode', 'dissimilarity']))
  expect(seen.declined / seen.applied).toBeLessThan(0.05)
})

test('git and we take our diff back and forth, byte for byte', { timeout: 3_600_000 }, async () => {
  const { work, git, tree, checkOut } = repository()
  await fc.assert(
    fc.asyncProperty(commit, commit, async ({ before, after }, { after: other }) => {
      // A second commit makes some files be updated twice, or renamed and then updated.
      const last = {
        ...after,
        ...Object.fromEntries(
          Object.entries(after)
            .slice(0, 2)
            .map(([name, one]) => [
              name,
              {
                ...one,
                content: one.content.replaceAll(
                  /^x|3 of/gm,
                  other['a.txt']?.content.slice(0, 3) ?? '',
                ),
              },
            ]),
        ),
      }
      const [wanted, middle, start] = [checkOut(last), checkOut(after), checkOut(before)]
      const mail = (from, to) => git(['diff', '-M', from, to]).replace(/^(?=.)/, `commit ${to}\n`)
      const series = mail(start, middle) + mail(middle, wanted)
      fc.pre(start !== wanted)
      const foreseen = (await applyPatchToDirectory(series, work, { check: true })).diff()
      const diff = (await applyPatchToDirectory(series, work)).diff()
      expect([diff, tree()]).toEqual([foreseen, wanted])
      git(['apply', '-R'], diff)
      expect(tree()).toBe(start)
      git(['apply'], diff)
      expect(tree()).toBe(wanted)
      await applyPatchToDirectory(diff, work, { reverse: true })
      expect(tree()).toBe(start)

      const inMemory = attempt(series, textsOf(before))
      expect(attempt(inMemory.diff(), inMemory.files, { reverse: true }).files).toEqual(
        textsOf(before),
      )
    }),
    runs(80),
  )
})

test('the diff of a Codex patch holds what it deleted, with modes and links', async () => {
  const { work, git, tree, checkOut } = repository()
  const start = checkOut({
    f: '\ufeff  a\r\nb',
    gone: { content: 'x\n', mode: 0o755 },
    link: { link: 'f' },
    old: 'o\n',
  })
  const patch = envelope(
    '*** Update File: f\n*** Move to: d/g\n-a\n+c\n@@\n b\n+e',
    '*** Delete File: gone\n*** Delete File: link\n*** Delete File: old\n*** Add File: old\n+n\n*** Add File: empty',
  )
  git(['apply', '-R'], (await applyPatchToDirectory(patch, work)).diff())
  expect(tree()).toBe(start)
})

test.for([
  [
    'a move with a new file in its place',
    '*** Update File: f\n*** Move to: g\n*** Add File: f\n+new',
  ],
  [
    'a move with a hunk and a new file in its place',
    '*** Update File: f\n*** Move to: g\n-a\n+b\n*** Add File: f\n+new',
  ],
  ['a file that becomes a folder', '*** Delete File: f\n*** Add File: f/d/g\n+new'],
  ['a file that moves into a folder of its name', '*** Update File: f\n*** Move to: f/g'],
  ['a folder that becomes a file', '*** Delete File: d/x\n*** Add File: d\n+new'],
])('git and we take back %s', async ([, body]) => {
  const { work, git, tree, checkOut } = repository()
  const start = checkOut({ f: 'a\n', 'd/x': 'x\n' })
  const diff = (await applyPatchToDirectory(envelope(body), work)).diff()
  const patched = tree()
  await applyPatchToDirectory(diff, work, { reverse: true })
  expect(tree()).toBe(start)
  git(['apply'], diff)
  expect(tree()).toBe(patched)
  git(['apply', '-R'], diff)
  expect(tree()).toBe(start)
})

test('a diff removes the folders that it empties, and so does a reversed patch', async () => {
  const root = scratchFolder({ 'a/b/gone': 'x\n', 'c/d/gone': 'x\n', 'c/kept': '' })
  const deletion = (path) => `--- a/${path}\n+++ /dev/null\n@@ -1 +0,0 @@\n-x\n`
  await applyPatchToDirectory(deletion('a/b/gone') + deletion('c/d/gone'), root)
  const adding = envelope('*** Add File: new/deep/f\n+f')
  await applyPatchToDirectory(adding, root)
  await applyPatchToDirectory(adding, root, { reverse: true })
  expect(readdirSync(root, { recursive: true })).toEqual(['c', 'c/kept'])
})

test('an unknown option throws before anything changes', async () => {
  const root = scratchFolder({ f: '' })
  const patch = envelope('*** Delete File: f')
  await expect(applyPatchToDirectory(patch, root, { dryRun: true })).rejects.toThrow(
    'Unknown option "dryRun"',
  )
  expect(() => createEditor(root, { reverse: true })).toThrow('Unknown option "reverse"')
  expect(() => applyPatch(patch, new Map(), { check: true })).toThrow('Unknown option "check"')
  expect(() => parsePatch(patch, { dryRun: true })).toThrow('Unknown option "dryRun"')
  expect(readdirSync(root)).toEqual(['f'])
})

test('a Codex patch is reversed where it says all that it changed', () => {
  const reverse = (files, ...body) => attempt(envelope(...body), files, { reverse: true })
  const patch = [
    '*** Add File: n',
    '+n',
    '*** Update File: f',
    '*** Move to: g',
    ' a',
    '-b',
    '+c',
    '*** Delete File: d',
    '-d',
  ]
  expect(reverse({ n: 'n\n', g: 'a\nc\n' }, ...patch).files).toEqual({ f: 'a\nb\n', d: 'd\n' })
  expect(codesOf(reverse({ n: 'n\nmine\n', g: 'a\nc\n' }, ...patch))).toEqual(['content-differs'])
  expect(reverse({}, '*** Delete File: d').error.message).toContain(
    'does not say what the file held',
  )
  expect(codesOf(reverse({ f: 'a\n' }, '*** Update File: f', '-b'))).toContain('irreversible')
})
