// The short forms on random programs. Where a block ends is what TypeScript's parser says.

import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { program } from '../support/javascript.ts'
import { attempt, codesOf, lines as textOf, update } from '../support/patches.ts'
import { oneOf, runs } from '../support/random.ts'

const THROUGH = '*** Through'
const pick = (list, seed) => list[seed % list.length]
const signed = (sign, lines) => lines.map((line) => sign + line)
const send = (lines, ...hunk) => attempt(update('a.js', ...hunk), { 'a.js': textOf(...lines) })

/** Each gives the block's lines as the patch quotes them, and the lines that it adds. */
const JOBS = {
  remove: (own) => [own, []],
  replace: (own, margin) => [own, [`${margin}fresh()`]],
  'one level too deep': (own, margin, indent) => [
    signed(indent, own),
    [`${indent}${margin}fresh()`],
  ],
  'with trailing space': (own, margin) => [own.map((line) => `${line} `), [`${margin}fresh()`]],
  'with a misremembered end': (own, margin) => [own.with(-1, `${margin}};`), []],
  'sent again, with a helper': (own, margin) => [own, [...own, '', `${margin}helper()`]],
  'sent again': (own) => [own, own],
}

test('a range gives what its fully quoted hunk gives, refusals included', () => {
  const seen = new Set()
  fc.assert(
    fc.property(
      program,
      fc.nat(),
      oneOf(...Object.keys(JOBS)),
      oneOf(1, 2),
      fc.nat(2),
      (code, seed, job, head, context) => {
        const { first, last } = pick(code.blocks, seed)
        const margin = /^\s*/.exec(code.lines[first])[0]
        const [quoted, added] = JOBS[job](code.lines.slice(first, last + 1), margin, code.indent)
        const lines = job.startsWith('sent again')
          ? code.lines.toSpliced(first, quoted.length, ...added)
          : code.lines
        const isExact = job === 'remove' || job === 'replace'
        const rest = [
          ...signed('+', added),
          ...signed(' ', lines.slice(last + 1, last + 1 + (isExact ? context : 0))),
        ]
        const twin = send(lines, '@@', ...signed('-', quoted), ...rest)
        const range = send(
          lines,
          '@@',
          ...signed('-', quoted.slice(0, head)),
          THROUGH,
          `-${quoted.at(-1)}`,
          ...rest,
        )
        // Where `}` also ends its first branch, a range that adds lines could be meant for that
        // branch alone.
        fc.pre(
          added.length === 0 ||
            !code.lines
              .slice(first, last)
              .some(
                (line, at, own) => line === `${margin}}` && /^\s*(else|catch)/.test(own[at + 1]),
              ),
        )
        expect(range.files, range.error?.message).toEqual(twin.files)
        const meant = textOf(...lines.toSpliced(first, quoted.length, ...added))
        expect(!isExact || range.files?.['a.js'] === meant).toBe(true)
        seen.add(codesOf(range)?.[0])
      },
    ),
    runs(3000),
  )
  expect(seen).toEqual(new Set([undefined, 'already-applied', 'end-not-found']))
})

/** By an anchor, and by a locator. */
const naming = oneOf(
  (header) => [`@@ ${header}`],
  (header) => ['@@', ` ${header}`, '@@'],
)

function expectOnlyInside({ first, last }, before, after) {
  expect(after.startsWith(textOf(...before.slice(0, first)))).toBe(true)
  expect(after.endsWith(textOf(...before.slice(last + 1)))).toBe(true)
}

test('no range changes a line outside the block that the patch names, whatever its end', () => {
  const seen = new Set()
  fc.assert(
    fc.property(
      program,
      fc.array(fc.nat(), { minLength: 3, maxLength: 3 }),
      naming,
      oneOf('-', ' '),
      fc.nat(2),
      (code, seeds, name, sign, context) => {
        const { lines } = code
        const block = pick(code.blocks, seeds[0])
        const starts = lines.slice(block.first + 1, block.last).filter((line) => /\d/.test(line))
        fc.pre(starts.length > 0)
        const end = block.first + 1 + (seeds[2] % (lines.length - block.first - 1))
        const tail = [sign + lines[end], ...signed(' ', lines.slice(end + 1, end + 1 + context))]
        const result = send(
          lines,
          ...name(lines[block.first]),
          `-${pick(starts, seeds[1])}`,
          THROUGH,
          ...tail,
        )
        seen.add(codesOf(result)?.[0])
        if (!result.files) return
        // Blank lines right after the block go only where the patch quotes them, or the line after
        // them.
        const after = lines.findIndex((line, index) => index > block.last && line !== '')
        const reach = after < 0 ? lines.length : after
        expectOnlyInside(
          { ...block, last: sign === ' ' || lines[end] === '' ? reach - 1 : block.last },
          lines,
          result.files['a.js'],
        )
      },
    ),
    runs(4000),
  )
  expect([...seen]).toEqual(expect.arrayContaining([undefined, 'end-not-found', 'end-ambiguous']))
})

test('a rename changes each use in the block that the patch names, and no other', () => {
  fc.assert(
    fc.property(program, fc.nat(), naming, ({ lines, blocks }, seed, name) => {
      const { first, last } = pick(blocks, seed)
      const renamed = lines.map((line, index) =>
        index >= first && index <= last ? line.replaceAll('value', 'fresh') : line,
      )
      fc.pre(renamed.join() !== lines.join())
      const { files, error } = send(
        lines,
        ...name(lines[first]),
        '*** Replace All',
        '-value',
        '+fresh',
      )
      expect(files?.['a.js'], error?.message).toBe(textOf(...renamed))
    }),
    runs(3000),
  )
})

test('thousands of ranges and anchored renames in one long block stay within the step budget', () => {
  const count = 5000
  const ids = Array.from({ length: count }, (_, id) => id)
  const lines = [
    'run(() => {',
    ...ids.flatMap((id) => [`  a(${id})`, '  b()', `  c(${id})`, `  if (${id}) {`, '    v', '  }']),
    '})',
  ]
  const hunks = ids.flatMap((id) => [
    '@@',
    `-  a(${id})`,
    THROUGH,
    `-  c(${id})`,
    `@@   if (${id}) {`,
    '*** Replace All',
    '-v',
    '+w',
  ])
  const after = textOf(
    'run(() => {',
    ...ids.flatMap((id) => [`  if (${id}) {`, '    w', '  }']),
    '})',
  )
  expect(
    attempt(update('a.js', hunks.join('\n')), { 'a.js': textOf(...lines) }).files['a.js'] === after,
  ).toBe(true)
})
