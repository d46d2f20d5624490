// What the chat row is drawn from.

import { expect, test } from 'vitest'
import { planInMemory } from '../../src/patch/memory.ts'
import { readPatch } from '../../src/patch/parse.ts'
import { loggedPatchOf } from '../../src/patch/report/logged.ts'
import { outlineOf, producedBy } from '../../src/patch/report/outline.ts'
import { envelope, lines, update } from '../support/patches.ts'
import { startServices } from '../support/services.ts'
import { scratchFolder } from '../support/tree.ts'

const logged = (patch, files = {}) =>
  loggedPatchOf(planInMemory(readPatch(patch), new Map(Object.entries(files)), { overwrite: true }).revisions)
const add = (path, count) => `*** Add File: ${path}${'\n+line'.repeat(count)}`
const adds = (count, size) => Array.from({ length: count }, (_, index) => add(index, size))

test('a patch within the budget is logged whole, and past it the largest file gives way', () => {
  const cuts = (first) => logged(envelope(add('first', first), ...adds(11, 2))).files.map(({ isTruncated }) => isTruncated)
  expect(cuts(120)).not.toContain(true)
  expect(cuts(5000)).toEqual([true, ...Array(11).fill(false)])
})

test('what is overwritten or deleted is logged, however many files there are', () => {
  const patch = envelope(...adds(150, 1), '*** Update File: a\n*** Move to: b', add('c', 1))
  const { files, lostCount, omittedCount } = logged(patch, { a: 'a\n', b: 'lost\n', c: 'old\n' })
  expect([lostCount, omittedCount]).toEqual([2, 52])
  expect(files.slice(-2)).toMatchObject([
    { kind: 'delete', path: 'b', isReplaced: true, blocks: [{ lines: ['-lost'] }] },
    { kind: 'add', path: 'c', overwrites: true },
  ])
})

test('a long line shows its changes at both ends, and a long path keeps its name', () => {
  const [middle, path] = ['m'.repeat(5000), `${'d/'.repeat(400)}name`]
  const [file] = logged(update(path, `-a${middle}b`, `+A${middle}B`), { [path]: `a${middle}b\n` }).files
  expect(file.blocks[0].lines).toEqual([expect.stringMatching(/^-am+…m+b$/), expect.stringMatching(/^\+Am+…m+B$/)])
  expect(file.path).toMatch(/^d\/.*….*\/name$/)
})

test('a change of ending is logged', () => {
  const [{ blocks }] = logged(lines('--- a/f', '+++ b/f', '@@ -1 +1 @@', '-a\r', '+a'), { f: 'a\r\n' }).files
  expect(blocks[0].endings).toEqual({ 0: 'crlf', 1: 'lf' })
})

test('from its text alone, a diff of two trees may mean several files, and produces none for certain', () => {
  const diff = lines('--- old/f', '+++ new/f', '@@ -1 +1 @@', '-a', `+${'b'.repeat(900)}`)
  const [file] = outlineOf(diff, { lines: 100, characters: 10_000 })
  expect(file).toMatchObject({ path: 'f', otherPaths: ['old/f', 'new/f'], added: 1, removed: 1 })
  expect(file.blocks[0].lines.join('').match(/b/g)).toHaveLength(900)
  expect(producedBy(diff)).toEqual([])
  expect(producedBy(envelope(add('a', 1), '*** Update File: a\n*** Move to: b', '*** Update File: c\n x'))).toEqual(['b'])
})

test('a call that fails, or is stopped too late, has data too', async () => {
  const { ctx, apply } = await startServices(scratchFolder({ f: 'a\n' }))
  expect((await apply(update('f', '-z'))).meta).toMatchObject({ code: 'not-found', path: 'f', leftoverCount: 0 })
  const cancel = new AbortController()
  ctx.on('fs/observed', () => cancel.abort())
  expect(await apply(update('f', '-a'), { signal: cancel.signal })).toMatchObject({
    isError: true,
    meta: { format: 1, removed: 1 },
  })
})
