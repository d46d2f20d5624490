import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { naiveMatches, naivePlacements } from '../support/oracle.ts'
import { attempt, codesOf, lines, update } from '../support/patches.ts'
import { oneOf, runs, WINDOW } from '../support/random.ts'

const WORDS = [
  'a',
  'b',
  'a-b',
  'a–b',
  "it's",
  'it’s',
  'a b',
  'a\u00a0b',
  'a\u2000b',
  'é',
  'e\u0301',
  'è',
  'ệ',
  'e\u0302\u0323',
  '한',
  '한'.normalize('NFD'),
  '漢',
  '😀',
  '😁',
  'a\0',
  '\x7f',
]
const word = fc
  .tuple(oneOf(0, 0, 6, 7, 15, 62), oneOf(...WORDS))
  .map(([padding, text]) => 'x'.repeat(padding) + text)
const space = oneOf('', '', '', ' ', '\t', '\u3000', '\u0085', ' '.repeat(17))
const ending = oneOf('\n', '\r\n')

/** A few lines that differ only in ways that some tier forgives, so that tiers compete. */
const nearTwins = fc.array(word, { minLength: 1, maxLength: 3 }).chain((words) => {
  const twins = words.flatMap((text) => [
    text,
    text.normalize('NFD'),
    text.replace('-', '–').replace("'", '’'),
  ])
  const line = fc.tuple(space, oneOf(...twins), space).map((parts) => parts.join(''))
  return fc.tuple(fc.array(line, { maxLength: 12 }), fc.array(line, { minLength: 1, maxLength: 2 }))
})

/**
 * Puts what follows at the start, across a vector's edge, across a window's edge, or after a line
 * longer than one.
 */
const filler = fc
  .oneof(
    fc.nat(70),
    fc.integer({ min: WINDOW - 150, max: WINDOW + 2 }),
    fc.integer({ min: 2 * WINDOW - 4, max: 2 * WINDOW + 2 }),
  )
  .map((length) => '#'.repeat(length))

test('one hunk is found at the tier and the lines that a naive matcher gives', async () => {
  const tiers = new Set()
  await fc.assert(
    fc.property(
      nearTwins,
      filler,
      ending,
      oneOf(String, Buffer.from),
      ([body, old], first, eol, kind) => {
        const file = [first, ...body]
        const result = attempt(update('f', ...old.map((line) => `-${line}`)), {
          f: kind(file.map((line) => line + eol).join('')),
        })
        const { tier, starts } = naiveMatches(file, old)
        const problem = result.error?.problems[0]
        const found = problem
          ? (problem.candidates ?? []).map(({ line }) => line - 1)
          : [result.changes[0].hunks[0].line - 1]
        expect(found).toEqual(starts.length > 10 ? [...starts.slice(0, 9), starts.at(-1)] : starts)
        expect(result.changes?.[0].hunks[0].tier).toBe(starts.length === 1 ? tier : undefined)
        if (starts.length === 1) tiers.add(tier)
      },
    ),
    runs(4000),
  )
  expect(tiers.size).toBe(5)
})

test('hunks that can follow each other are applied exactly when they can do so in one way', async () => {
  const sequence = (minLength, maxLength) =>
    fc.array(oneOf('a', 'b', 'c'), { minLength, maxLength })
  await fc.assert(
    fc.property(
      sequence(4, 14),
      fc.array(sequence(1, 3), { minLength: 1, maxLength: 3 }),
      (file, hunks) => {
        const ways = naivePlacements(file, hunks)
        fc.pre(ways.length > 0)
        const result = attempt(
          update('f', ...hunks.flatMap((old) => ['@@', ...old.map((line) => `-${line}`)])),
          {
            f: lines(...file),
          },
        )
        expect(result.changes?.[0].hunks.map(({ line }) => line - 1)).toEqual(
          ways.length === 1 ? ways[0] : undefined,
        )
        expect(new Set(codesOf(result))).toEqual(new Set(ways.length === 1 ? [] : ['ambiguous']))
      },
    ),
    runs(2000),
  )
})

test('random edits written as a patch give the edited file, or a refusal for ambiguity', async () => {
  const long = fc
    .integer({ min: WINDOW - 3, max: WINDOW + 3 })
    .map((length) => `${'y'.repeat(length)}😀`)
  const text = fc.oneof(
    { weight: 30, arbitrary: fc.tuple(space, word, fc.nat(9)).map((parts) => parts.join('')) },
    { weight: 4, arbitrary: oneOf('', '}') },
    { weight: 1, arbitrary: long },
  )
  const step = fc.record({ text, action: oneOf(' ', ' ', ' ', ' ', '-', '+') })
  let applied = 0
  await fc.assert(
    fc.property(
      fc.array(step, { minLength: 1, maxLength: 60, size: 'max' }),
      fc.integer({ min: 1, max: 3 }),
      oneOf('\n', '\r\n', '\r'),
      oneOf('', '\ufeff'),
      (steps, context, eol, bom) => {
        const side = (absent) =>
          bom +
          steps.flatMap(({ text: line, action }) => (action === absent ? [] : line + eol)).join('')
        const isShown = (index) =>
          steps
            .slice(Math.max(0, index - context), index + context + 1)
            .some(({ action }) => action !== ' ')
        const body = steps.flatMap(({ text: line, action }, index) =>
          isShown(index) ? [...(index > 0 && isShown(index - 1) ? [] : ['@@']), action + line] : [],
        )
        fc.pre(body.length > 0 && side('+') !== bom)
        const result = attempt(update('f', ...body), { f: side('+') })
        expect(result.files?.f ?? new Set(codesOf(result))).toEqual(
          result.error ? new Set(['ambiguous']) : side('-'),
        )
        if (!result.error) applied++
      },
    ),
    runs(1000),
  )
  expect(applied).toBeGreaterThan(runs(1000).numRuns * 0.9)
})

test('a CRLF or a surrogate pair may be split by the edge of a window', () => {
  for (let length = WINDOW - 6; length <= WINDOW + 1; length++) {
    for (const first of [
      '#'.repeat(length),
      `${'#'.repeat(length)}😀`,
      '#\r\n'.repeat(5000) + '#'.repeat(length - 15000),
    ]) {
      const result = attempt(update('f', '@@', '-x', '+y'), { f: `${first}\r\nx\r\n` })
      expect(result.files.f).toBe(`${first}\r\ny\r\n`)
      expect(result.changes[0].hunks[0].line).toBe(first.split('\n').length + 1)
    }
  }
})

test('a line of several windows matches loosely, and can be padded, last, or an anchor', () => {
  const long = 'é–'.repeat(3 * WINDOW)
  expect(
    attempt(update('f', `-${long.replaceAll('–', '-')}`, '+b'), {
      f: `a\n${long.normalize('NFD')}`,
    }).files.f,
  ).toBe('a\nb\n')
  expect(
    attempt(update('f', '-a'), { f: `${' '.repeat(3 * WINDOW)}a${' '.repeat(3 * WINDOW)}\nb\n` })
      .files.f,
  ).toBe('b\n')
  expect(attempt(update('f', '+b'), { f: `a\r\n${long}` }).files.f).toBe(`a\r\n${long}\r\nb\r\n`)
  expect(
    attempt(update('f', '@@ needle', '-x'), { f: `x\n${long}needle${long}\nx\n` }).files.f,
  ).toBe(`x\n${long}needle${long}\n`)
})

test('hunks with no rare line are found alike, by the automaton', async () => {
  const line = oneOf('a', 'a', 'b', 'a ', ' b', 'é', 'e\u0301')
  const file = fc.array(line, { minLength: 300, maxLength: 600, size: 'max' })
  await fc.assert(
    fc.property(
      file,
      fc.nat(280),
      fc.integer({ min: 1, max: 12 }),
      oneOf('', ' ', '\t'),
      (body, start, length, indent) => {
        const old = body.slice(start, start + length).map((text) => indent + text)
        const { tier, starts } = naiveMatches(body, old)
        const result = attempt(update('f', ...old.map((text) => `-${text}`)), { f: lines(...body) })
        const places = result.error ? result.error.problems[0].candidates : result.changes[0].hunks
        expect([places[0].line - 1, places.at(-1).line - 1, places[0].tier]).toEqual([
          starts[0],
          starts.at(-1),
          starts.length === 1 ? tier : undefined,
        ])
      },
    ),
    runs(300),
  )
})

test('a common line is found next to its locator, and its twins are still counted', async () => {
  const blocks = Array.from({ length: 3000 }, (_, index) => [
    `f${index} {`,
    '  if {',
    '    x',
    '  }',
    '}',
  ])
  await fc.assert(
    fc.property(
      fc.uniqueArray(fc.nat(2999), { minLength: 1, maxLength: 200, size: 'max' }),
      (chosen) => {
        const indices = chosen.toSorted((one, other) => one - other)
        const hunks = indices.flatMap((index) => [
          '@@',
          ` f${index} {`,
          '@@',
          '-    x',
          '@@',
          '-}',
          '+};',
        ])
        const placed = attempt(update('f', ...hunks), { f: lines(...blocks.flat()) }).changes[0]
          .hunks
        const expected = indices.flatMap((index) => [
          [5 * index + 1, undefined],
          [5 * index + 3, true],
          [5 * index + 5, true],
        ])
        expect(placed.map(({ line, hasTwin }) => [line, hasTwin])).toEqual(expected)
      },
    ),
    runs(50),
  )
})

test('a file and a hunk of several hundred thousand lines', () => {
  const numbered = Array.from({ length: 300_000 }, (_, index) => `line ${index}\n`)
  const patch = `*** Begin Patch\n*** Update File: f\n${numbered.map((line) => `-${line}+new ${line}`).join('')}*** End Patch\n`
  expect(attempt(patch, { f: numbered.join('') }).files.f).toBe(
    numbered.map((line) => `new ${line}`).join(''),
  )
})
