import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { loggedPatchOf } from '../../src/patch/report/logged.ts'
import { planInMemory } from '../../src/patch/memory.ts'
import { readPatch } from '../../src/patch/parse.ts'
import { update } from '../support/patches.ts'
import { oneOf, runs } from '../support/random.ts'

const logged = (patch, files) =>
  loggedPatchOf(planInMemory(readPatch(patch), new Map(Object.entries(files))).revisions)

test('every line of a diff has its true number on both sides', async () => {
  await fc.assert(
    fc.property(
      fc.array(oneOf(' ', ' ', ' ', ' ', '-', '+', 'split'), {
        minLength: 2,
        maxLength: 50,
        size: 'max',
      }),
      oneOf('\n', '\r\n', '\r'),
      (actions, eol) => {
        const rows = [
          ' top',
          ...actions.map((action, index) =>
            action === 'split' ? `@@\n line ${index}` : `${action}line ${index}`,
          ),
        ]
        const side = (absent) =>
          rows.filter((row) => row[0] !== absent).map((row) => row.replace('@@\n', '').slice(1))
        const [before, after] = [side('+'), side('-')]
        const [diff] = logged(update('f', ...rows), { f: `\ufeff${before.join(eol)}${eol}` }).files
        for (const { oldLine, newLine, lines } of diff.blocks) {
          const shown = (absent) =>
            lines
              .filter((line) => line[0] !== absent)
              .map((line) => line.slice(1).replace('\ufeff', ''))
          expect(before.slice(oldLine - 1, oldLine - 1 + shown('+').length)).toEqual(shown('+'))
          expect(after.slice(newLine - 1, newLine - 1 + shown('-').length)).toEqual(shown('-'))
        }
        expect(
          diff.blocks.flatMap(({ lines }) => lines.filter((line) => line[0] !== ' ')),
        ).toHaveLength(diff.added + diff.removed)
        expect(diff.added - diff.removed).toBe(after.length - before.length)
      },
    ),
    runs(500),
  )
})

test('the logged format', () => {
  expect(
    logged(update('f', '*** Move to: g', '-b', '+B', '*** Delete File: d'), {
      f: 'a\n b\nc',
      d: 'x\ny',
    }),
  ).toEqual({
    format: 1,
    lostCount: 1,
    fileCount: 2,
    added: 1,
    removed: 3,
    files: [
      {
        kind: 'move',
        path: 'f',
        moveTo: 'g',
        added: 1,
        removed: 1,
        isTruncated: false,
        blocks: [
          {
            oldLine: 1,
            newLine: 1,
            line: 2,
            tier: 'space',
            lines: [' a', '- b', '+ B', ' c'],
            ending: 'lf',
            endings: { 3: 'none' },
          },
        ],
        isExact: true,
      },
      {
        kind: 'delete',
        path: 'd',
        added: 0,
        removed: 2,
        isTruncated: false,
        blocks: [
          { oldLine: 1, newLine: 1, lines: ['-x', '-y'], ending: 'lf', endings: { 1: 'none' } },
        ],
        isExact: true,
      },
    ],
  })
})
