// Each short form gives what its patch of whole lines gives.

import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { applyPatchToDirectory } from '../../src/node/index.ts'
import { applyPatch, parsePatch } from '../../src/patch/library.ts'
import { planInMemory } from '../../src/patch/memory.ts'
import { readPatch } from '../../src/patch/parse.ts'
import { loggedPatchOf } from '../../src/patch/report/logged.ts'
import { attempt, codesOf, update } from '../support/patches.ts'
import { oneOf, runs, WINDOW } from '../support/random.ts'
import { scratchFolder } from '../support/tree.ts'

const one = (content) => new Map([['f', content]])

/** On a string, on bytes and on a disk. Its diff leads back. */
async function expectEverywhere(patch, before, after) {
  const { files, diff } = applyPatch(patch, one(before))
  expect(files.get('f') === after).toBe(true)
  expect(
    applyPatch(diff(), files, { reverse: true, firstMatch: true }).files.get('f') === before,
  ).toBe(true)
  expect(
    applyPatch(patch, one(Buffer.from(before)))
      .files.get('f')
      .equals(Buffer.from(after)),
  ).toBe(true)
  const root = scratchFolder({ f: before })
  await applyPatchToDirectory(patch, root)
  expect(readFileSync(join(root, 'f')).equals(Buffer.from(after))).toBe(true)
}

const token = oneOf(
  'old',
  'old',
  'older',
  '_old',
  ' ',
  '.',
  '漢',
  '😀',
  '(',
  'x',
  'é',
  'ế',
  'я',
  '\u0301',
  '×',
)
const IN_WORD = '[\\wéếя\u0301]'
const filler = fc
  .tuple(oneOf('-', '漢', '😀'), oneOf(0, 0, 0, 1, 2), fc.nat(12))
  .map(([text, windows, less]) =>
    text.repeat(
      Math.max(
        Math.floor((windows * WINDOW) / (less % 2 ? text.length : Buffer.byteLength(text))) - less,
        0,
      ),
    ),
  )
const line = fc.tuple(filler, fc.array(token, { minLength: 1, maxLength: 12 }), oneOf('\n', '\r\n'))

test('Replace All', async () => {
  await fc.assert(
    fc.asyncProperty(
      oneOf('', '\ufeff'),
      fc.array(line, { minLength: 1, maxLength: 4 }),
      oneOf('old', 'old.', '漢old', '😀'),
      oneOf(['new'], [], ['é', 'b']),
      async (bom, parts, old, now) => {
        const texts = parts.map(([lead, tokens]) => lead.replaceAll(old, '-') + tokens.join(''))
        const pattern = new RegExp(
          `${/^\w/.test(old) ? `(?<!${IN_WORD})` : ''}${old.replace('.', '\\.')}${/\w$/.test(old) ? `(?!${IN_WORD})` : '(?!\u0301)'}`,
          'gu',
        )
        const hunks = texts.flatMap((text, index) =>
          text.match(pattern)
            ? [
                `@@ -${index + 1}`,
                `-${text}`,
                ...text
                  .replace(pattern, now.join('\n'))
                  .split('\n')
                  .map((part) => `+${part}`),
              ]
            : [],
        )
        fc.pre(hunks.length > 0)
        const before = bom + texts.map((text, index) => text + parts[index][2]).join('')
        const after = applyPatch(update('f', ...hunks), one(before), {
          firstMatch: true,
        }).files.get('f')
        await expectEverywhere(
          update('f', '*** Replace All', `-${old}`, ...now.map((text) => `+${text}`)),
          before,
          after,
        )
      },
    ),
    runs(250),
  )
})

test('Replace Text, at each offset around a window’s border', async () => {
  for (let offset = -12; offset < 6; offset++) {
    const textOf = (word) =>
      `${'.'.repeat(WINDOW + offset)}${word} xv=1 ếv=1 v=1ế v=12${'.'.repeat(3 * WINDOW)}`
    await expectEverywhere(
      update('f', '*** Replace Text', '-v=1', '+漢'),
      textOf('v=1'),
      textOf('漢'),
    )
  }
})

test('Through', async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.array(line, { minLength: 2, maxLength: 6 }),
      fc.nat(),
      fc.nat(),
      oneOf([], ['+new']),
      async (parts, from, count, added) => {
        const texts = parts.map(([lead, tokens], index) => `${index}${lead}${tokens.join('')};`)
        const first = from % (texts.length - 1)
        const removed = texts
          .slice(first, first + 2 + (count % texts.length))
          .map((text) => `-${text}`)
        const before = texts.map((text, index) => text + parts[index][2]).join('')
        const after = applyPatch(update('f', ...removed, ...added), one(before)).files.get('f')
        await expectEverywhere(
          update('f', removed[0], '*** Through', removed.at(-1), ...added),
          before,
          after,
        )
      },
    ),
    runs(100),
  )
})

test('in GBK, a match never starts inside a character', async () => {
  // In UTF-8 the second would be "é". The second bytes of the next three are "a", "\" and "_".
  const characters = ['\xd6\xd0', '\xc3\xa9', '\x81a', '\x81\\', '\x81_', 'a', '\\', ' ', ';']
  const seen = new Set()
  await fc.assert(
    fc.property(
      fc.array(oneOf(...characters), { maxLength: 8 }),
      oneOf('a', '\\', ';'),
      (body, old) => {
        const all = ['\x81\x81', ' ', ...body]
        const isInWord = (index) => old === 'a' && [all[index - 1], all[index + 1]].includes('a')
        const after = all
          .map((character, index) => (character === old && !isInWord(index) ? '#' : character))
          .join('')
        const result = attempt(update('f', '*** Replace All', `-${old}`, '+#'), {
          f: Buffer.from(all.join(''), 'latin1'),
        })
        seen.add(codesOf(result)?.[0])
        expect(result.files?.f.toString('latin1') ?? after).toBe(after)
      },
    ),
    runs(3000),
  )
  expect(seen).toEqual(new Set([undefined, 'text-in-character', 'text-not-found']))
})

test.each(['id id\xe9e', 'id \xe9id', 'id id\xe9'])(
  'in Latin-1, no word of %j is split',
  (text) => {
    const result = attempt(update('f', '*** Replace All', '-id', '+key'), {
      f: Buffer.from(text, 'latin1'),
    })
    expect(codesOf(result)).toEqual(['text-in-character'])
  },
)

test('a million replacements and a range of a million lines apply, and far more are refused by name', () => {
  expect(
    attempt(update('f', '*** Replace All', '-a', '+bc'), { f: 'a '.repeat(1e6) }).files.f ===
      'bc '.repeat(1e6),
  ).toBe(true)
  expect(
    attempt(update('f', '-a', '*** Through', '-z'), { f: `a\n${'x\n'.repeat(1e6)}z\n` }).files.f,
  ).toBe('')
  expect(
    attempt(update('f', '*** Replace All', '-a'), { f: 'a '.repeat(3e6) }).error.message,
  ).toContain('2 million')
  const slow = update('f', '*** Replace All', `-${'.'.repeat(20_000)},.`)
  expect(attempt(slow, { f: '.'.repeat(9e6) }).error.message).toContain('may search')
})

test('only the matches in its own lines count towards the limit', () => {
  const rest = 'a '.repeat(3e6)
  expect(
    attempt(update('f', '@@ b:', '*** Replace All', '-a', '+c'), { f: `b:\n  a\n${rest}` }).files
      .f === `b:\n  c\n${rest}`,
  ).toBe(true)
})

test('the logged diff shows a short line once, and a long one by each change’s neighbourhood', () => {
  const f = `a old old\n${'.'.repeat(5000)}old${','.repeat(5000)}old${';'.repeat(5000)}\n`
  const { added, files } = loggedPatchOf(
    planInMemory(readPatch(update('f', '*** Replace All', '-old', '+new')), one(f)).revisions,
  )
  const shown = files[0].blocks.flatMap(({ lines }) =>
    lines.map((text) => text.replace(/(\W)\1{99}/g, '$1')),
  )
  expect(shown.filter((text) => text[0] === '+')).toEqual(['+a new new', '+….new,…', '+…,new;…'])
  expect(added).toBe(2)
})

test('parsePatch describes the forms, and they cannot be reversed', () => {
  const patch = update('f', '-a', '*** Through', '-b', '*** Replace All', '-x')
  expect(
    parsePatch(patch)[0].hunks.map(({ replaces, lines }) => [
      replaces,
      ...lines.map(({ kind }) => kind),
    ]),
  ).toEqual([
    [undefined, 'removed', 'through', 'removed'],
    ['all', 'removed'],
  ])
  expect(codesOf(attempt(patch, { f: '' }, { reverse: true }))).toEqual([
    'irreversible',
    'irreversible',
  ])
})
