// What the chat row is drawn from.

import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { planInMemory } from '../../src/patch/memory.ts'
import { readPatch } from '../../src/patch/parse.ts'
import { gitHunksOf } from '../../src/patch/report/blocks.ts'
import { loggedPatchOf } from '../../src/patch/report/logged.ts'
import { outlineOf, producedBy } from '../../src/patch/report/outline.ts'
import { packed, unpacked } from '../../src/patch/report/packed.ts'
import { attempt, envelope, lines, update } from '../support/patches.ts'
import { oneOf, runs } from '../support/random.ts'
import { startServices } from '../support/services.ts'
import { scratchFolder } from '../support/tree.ts'

const logged = (patch, files = {}) =>
  loggedPatchOf(
    planInMemory(readPatch(patch), new Map(Object.entries(files)), { overwrite: true }).revisions,
  )
const add = (path, count) => `*** Add File: ${path}${'\n+line'.repeat(count)}`
const adds = (count, size) => Array.from({ length: count }, (_, index) => add(index, size))

const shownOf = ({ blocks }) => blocks.flatMap((block) => block.lines)

test('all that a patch quotes is logged, however long its lines and paths, and however many its files', () => {
  const [long, path] = ['m'.repeat(5000), `${'d/'.repeat(400)}name`]
  const { files } = logged(
    envelope(...adds(150, 300), `*** Update File: ${path}\n-a${long}\n+A${long}`),
    {
      [path]: `a${long}\n`,
    },
  )
  expect(files.map((file) => shownOf(file).length)).toEqual([...Array(150).fill(300), 2])
  expect(files.at(-1)).toMatchObject({
    path,
    isTruncated: false,
    blocks: [{ lines: [`-a${long}`, `+A${long}`] }],
  })
})

test('what it removes without quoting is cut, and says by how much', () => {
  const text = lines(...Array.from({ length: 5000 }, (_, index) => index))
  const patch = update(
    'range',
    '-0',
    '*** Through',
    '-4999',
    '+new',
    '*** Delete File: gone',
    add('over', 2),
  )
  const { files, removed } = logged(patch, { range: text, gone: text, over: text })
  expect(removed).toBe(15_000)
  expect(files.map(({ isTruncated, isExact }) => [isTruncated, isExact])).toEqual(
    Array(3).fill([true, undefined]),
  )
  expect(shownOf(files[0]).slice(209)).toEqual([
    '-209',
    '~-4780',
    ...Array.from({ length: 10 }, (_, index) => `-${4990 + index}`),
    '+new',
  ])
  expect(shownOf(files[2]).slice(199)).toEqual(['-199', '~-4800', '+line', '+line'])
})

test('the log does not grow with the files', () => {
  const wide = `${'w'.repeat(3000)}\n`.repeat(3)
  const f = Array.from({ length: 300 }, (_, index) => `${index}\n${wide}`).join('')
  const patch = update(
    'f',
    ...Array.from({ length: 300 }, (_, index) => `@@\n-${index}`),
    '*** Update File: g',
    '*** Replace All\n-a\n+b',
  )
  expect(JSON.stringify(logged(patch, { f, g: 'a\n'.repeat(100_000) })).length).toBeLessThan(40_000)
})

test('a range keeps its quoted ends whole, and no giant line between them', () => {
  const end = 'e'.repeat(9000)
  const [file] = logged(update('f', '-s', '*** Through', `-${end}`), {
    f: lines('s', 'w'.repeat(5_000_000), end),
  }).files
  expect(shownOf(file)).toEqual(['-s', `-${'w'.repeat(400)}…`, `-${end}`])
  expect(file.isTruncated).toBe(true)
})

test('a line that a replacement changes is never shown as context, and no stretch twice', () => {
  const shown = (f, ...more) =>
    shownOf(logged(update('f', '*** Replace All', '-foo', '+bar', ...more), { f }).files[0])
  for (const rows of [
    shown(`${'foo\n'.repeat(200)}mid\n`, '@@', '-mid', '+M'),
    shown(`foo ${'q'.repeat(600)}\nfoo\n`),
  ])
    expect(rows.filter((row) => row.startsWith(' foo'))).toEqual([])
  const rows = shown(`${'a'.repeat(400)} foo ${'b'.repeat(20)} foo ${'c'.repeat(1000)}\n`)
  expect(
    rows
      .join()
      .match(/foo|bar/g)
      .toSorted(),
  ).toEqual(['bar', 'bar', 'foo', 'foo'])
})

test('an added line is shown even if it holds a NUL', () => {
  expect(shownOf(logged(envelope('*** Add File: f', '+a\0')).files[0])).toEqual(['+a\0'])
})

test('a file that a move overwrites is logged as lost', () => {
  const { files, lostCount } = logged(envelope('*** Update File: a\n*** Move to: b'), {
    a: 'a\n',
    b: 'lost\n',
  })
  expect(lostCount).toBe(1)
  expect(files[0]).toMatchObject({
    kind: 'delete',
    path: 'b',
    isReplaced: true,
    blocks: [{ lines: ['-lost'] }],
  })
})

test('a rewrite is one change, with only the lines that differ', () => {
  const old = Array.from({ length: 50 }, (_, index) => `${index}`)
  const patch = envelope(
    '*** Delete File: f',
    '*** Add File: f',
    ...old.with(20, 'new').map((line) => `+${line}`),
  )
  const { files, added, removed } = logged(patch, { f: lines(...old) })
  expect([added, removed]).toEqual([1, 1])
  expect(files).toMatchObject([{ kind: 'add', overwrites: true, isExact: true }])
  expect(gitHunksOf(files[0])).toBe(
    lines('@@ -18,7 +18,7 @@', ' 17', ' 18', ' 19', '-20', '+new', ' 21', ' 22', ' 23'),
  )
  expect(outlineOf(patch)).toMatchObject([{ kind: 'add', overwrites: true }])
})

test('the git text of a logged diff is that of diff(), and the log holds each line once', () => {
  const line = fc.tuple(oneOf('a', 'b v', 'v v', '', '漢'), oneOf('\n', '\n', '\r\n'))
  fc.assert(
    fc.property(
      oneOf('', '\ufeff'),
      fc.array(line, { minLength: 1, maxLength: 20 }),
      fc.boolean(),
      fc.subarray([0, 1, 2, 5, 9, 13]),
      oneOf('', 'all', 'end'),
      (bom, parts, isOpen, picks, more) => {
        const texts = parts.map(([text], index) => `<${index}>${text}`)
        const f =
          bom +
          texts
            .map(
              (text, index) => text + (isOpen && index === texts.length - 1 ? '' : parts[index][1]),
            )
            .join('')
        const hunks = picks
          .filter((index) => index < texts.length)
          .flatMap((index) => ['@@', `-${texts[index]}`, ...['+x', '+y'].slice(index % 3)])
        const rest = {
          '': [],
          all: ['@@', '*** Replace All', '-v', '+w'],
          end: ['@@', '+last', '*** End of File'],
        }[more]
        const patch = update('f', ...hunks, ...rest)
        const { diff } = attempt(patch, { f })
        fc.pre(diff !== undefined)
        const [file] = logged(patch, { f }).files
        expect(gitHunksOf(file)).toBe(diff().slice(diff().indexOf('@@')))
        expect(file.gitHunks).toBeUndefined()
      },
    ),
    runs(1000),
  )
})

test('the replacements that are left out are counted', () => {
  const names = Array.from({ length: 12 }, (_, index) => `f${index}`)
  const patch = envelope(
    ...names.map((name) => `*** Update File: ${name}\n*** Replace All\n-a\n+b`),
  )
  const { files } = logged(patch, Object.fromEntries(names.map((name) => [name, 'a\n'.repeat(10)])))
  for (const file of files)
    expect(shownOf(file).filter((row) => row === '+b').length + file.hiddenReplacements).toBe(
      file.replacements,
    )
})

test('a long diff is packed, and opens as it was', () => {
  const [short, long] = [3, 400].map((size) => logged(envelope(...adds(2, size))))
  expect(packed(short)).toBe(short)
  expect(packed(long).files.flatMap(shownOf)).toEqual([])
  expect(unpacked(packed(long))).toEqual(long)
})

test('a change of ending is logged', () => {
  const [{ blocks }] = logged(lines('--- a/f', '+++ b/f', '@@ -1 +1 @@', '-a\r', '+a'), {
    f: 'a\r\n',
  }).files
  expect(blocks[0]).toMatchObject({ ending: 'crlf', endings: { 1: 'lf' } })
})

test('from its text alone, a diff of two trees may mean several files, and produces none for certain', () => {
  const diff = lines('--- old/f', '+++ new/f', '@@ -1 +1 @@', '-a', `+${'b'.repeat(900)}`)
  const [file] = outlineOf(diff)
  expect(file).toMatchObject({ path: 'f', otherPaths: ['old/f', 'new/f'], added: 1, removed: 1 })
  expect(file.blocks[0].lines.join('').match(/b/g)).toHaveLength(900)
  expect(producedBy(diff)).toEqual([])
  expect(
    producedBy(
      envelope(add('a', 1), '*** Update File: a\n*** Move to: b', '*** Update File: c\n x'),
    ),
  ).toEqual(['b'])
})

test('a call that fails, or is stopped too late, has data too', async () => {
  const { ctx, apply } = await startServices(scratchFolder({ f: 'a\n' }))
  expect((await apply(update('f', '-z'))).meta).toMatchObject({
    code: 'not-found',
    path: 'f',
    leftoverCount: 0,
  })
  const cancel = new AbortController()
  ctx.on('fs/observed', () => cancel.abort())
  expect(await apply(update('f', '-a'), { signal: cancel.signal })).toMatchObject({
    isError: true,
    meta: { format: 1, removed: 1 },
  })
})
