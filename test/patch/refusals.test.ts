import { expect, test } from 'vitest'
import { applyPatch, parsePatch } from '../../src/patch/library.ts'
import { attempt, codesOf, envelope, lines, update } from '../support/patches.ts'

const numbered = (count, word = (index) => `const value${index} = compute(${index})`) =>
  Array.from({ length: count }, (_, index) => word(index))
const textOf = (all) => `${all.join('\n')}\n`

test('a miss shows the most similar place, its true text and the first difference', () => {
  const { error } = attempt(
    update('ship.yml', '@@', ' decks: two', '-crew: eleven', '+crew: nine'),
    {
      'ship.yml': lines('name: ferry', 'decks: two', 'crew: twelve'),
    },
  )
  expect(error.message).toBe(`The patch was not applied. Nothing changed.

ship.yml, patch line 3: the hunk's old lines are not in the file.
  The most similar place in the file:
    1|name: ferry
    2|decks: two
    3|crew: twelve
  First difference:
    patch line 5: "crew: eleven"
    file line 3:  "crew: twelve"
  Patch line 5 is nowhere in the file.`)
  expect(error.problems).toMatchObject([
    {
      code: 'not-found',
      path: 'ship.yml',
      patchLine: 3,
      difference: { patchLine: 5, line: 3, expected: 'crew: eleven', actual: 'crew: twelve' },
    },
  ])
})

test.for([
  ['a zero-width space', 'let a\u200b = 1', '<U+200B>'],
  ['a tab', 'let\ta = 1', '<TAB>'],
  ['a Cyrillic letter', 'let а = 1', 'U+0061 where the file has U+0430'],
])('%s is made visible', ([, actual, shown]) => {
  expect(attempt(update('f', '-let a = 1'), { f: lines(actual) }).error.message).toContain(shown)
})

test('a mistyped lone line is found in a large file', () => {
  const { error } = attempt(update('f', '-const value123456 = compote(123456)'), {
    f: textOf(numbered(300_000)),
  })
  expect(error.problems[0].difference.line).toBe(123_457)
})

test('a line that the hunk left out is the first difference', () => {
  const file = numbered(100)
  const { error } = attempt(
    update('f', ` ${file[50]}`, ` ${file[52]}`, `-${file[53]}`, ` ${file[54]}`),
    { f: textOf(file) },
  )
  expect(error.problems[0].difference).toMatchObject({ line: 52, actual: file[51] })
})

test('a mistyped line picks among blocks that are otherwise alike', () => {
  const file = numbered(3000, (index) => ['{', `  "name": "item number ${index}",`, '}'][index % 3])
  const { error } = attempt(update('f', ' {', '-  "name": "item numbr 1501",', ' }'), {
    f: textOf(file),
  })
  expect(error.problems[0].difference.line).toBe(1502)
})

test('the difference shows even deep in a long line', () => {
  const line = (word) => `${'x'.repeat(50_000)} ${word} ${'y'.repeat(50_000)}`
  const { error } = attempt(update('f', `-${line('apple')}`), { f: line('orange') })
  expect(error.message).toMatch(/x apple y[^]*x orange y/)
})

test('candidates come with the lines that enclose them', () => {
  const { error } = attempt(update('f', '-  return 4'), {
    f: lines('def cat():', '  purr()', '  return 4', 'def hen():', '  return 4'),
  })
  expect(error.problems[0].candidates).toMatchObject([
    { line: 3, landmark: 'def cat():' },
    { line: 5, landmark: 'def hen():' },
  ])
})

test('places in like methods are told apart by their classes', () => {
  const classOf = (name) => [
    `class ${name}:`,
    '  a',
    '  b',
    '  def run():',
    '    c',
    '    d',
    '    x',
  ]
  expect(
    attempt(update('f', '-    x'), { f: lines(...classOf('Cat'), ...classOf('Hen')) }).error
      .message,
  ).toMatch(/1\|class Cat:\n.*def run[^]*8\|class Hen:/)
})

test('the rest is said to fit only if it was all checked', () => {
  const files = { f: 'a\nb\n', g: 'x\nx\n' }
  const told = (...body) => attempt(update('f', ...body), files).error
  expect(told('-a', '@@', '-c').message).toContain('The other hunks and operations fit')
  expect(told('-c', '*** Delete File: g').othersFit).toBe(true)
  expect([told('-c'), told('-a', '@@', 'b')].map(({ othersFit }) => othersFit)).toEqual([
    false,
    false,
  ])
})

test.for([
  [
    'a hunk on lines that a failed one adds',
    update('f', '-typo', '+new', '*** Update File: f', '-new'),
    'not-found',
  ],
  [
    'a file that a failed move brings',
    update('none', '*** Move to: h', '*** Update File: h', '-a'),
    'missing-file',
  ],
  [
    'a hunk that its failed locator would have placed',
    update('f', ' typo', '@@', '-x'),
    'not-found',
  ],
  [
    'an Add after a failed Delete',
    envelope('*** Delete File: f', '-a', '*** Add File: f'),
    'content-differs',
  ],
])('%s is no problem of its own', ([, patch, code]) => {
  expect(codesOf(attempt(patch, { f: 'x\na\nx\n' }))).toEqual([code])
})

test('a line that must be copied is shown whole', () => {
  const line = numbered(700, (index) => `w${index}`).join(' ')
  expect(
    attempt(update('f', ' a', `-${line.replace('w7 ', '')}`), { f: lines('a', line) }).error
      .message,
  ).toContain(`2|${line}\n`)
})

test('a thousand misses are all in the data, each with its place, and the message stays under 8 KB', () => {
  const file = numbered(100_000, (index) => `第${index}行：${'漢'.repeat(60)}`)
  const hunks = numbered(1000, (index) =>
    ['@@', ` ${file[index * 90]}`, '-stale', ` ${file[index * 90 + 2]}`].join('\n'),
  )
  const { error } = attempt(update('f', ...hunks), { f: textOf(file) })
  expect(error.problems.map(({ difference }) => difference.line)).toEqual(
    numbered(1000, (index) => index * 90 + 2),
  )
  expect(Buffer.byteLength(error.message)).toBeLessThan(8000)
  expect(error.message).toMatch(/\d+ more problems, at patch lines/)
})

test('a replayed hunk is reported as already applied', () => {
  const { error } = attempt(update('f', ' a', '-old', '+new', ' b'), {
    f: lines('z', 'a', 'new', 'b'),
  })
  expect(error.problems).toMatchObject([{ code: 'already-applied', appliedAt: 2 }])
})

test('each limit is refused by name', () => {
  const MIB = 1024 * 1024
  expect(attempt(update('f', '+a'), { f: 'x'.repeat(256 * MIB + 1) }).error.message).toContain(
    '256 MiB',
  )
  expect(
    attempt(envelope('*** Add File: f', `+${'漢'.repeat(22 * MIB)}`), {}).error.message,
  ).toContain('64 MiB')
  expect(attempt(envelope(`*** Add File: ${'d/'.repeat(3000)}f`), {}).error.message).toContain(
    '4096 characters',
  )
  const repeats = envelope(...numbered(50, () => '*** Update File: f\n a'))
  expect(attempt(repeats, { f: `a\n${'x'.repeat(50 * MIB)}` }).error.message).toContain(
    'under one Update',
  )
  const adds = (count) => envelope(numbered(count, (index) => `*** Add File: f${index}`).join('\n'))
  expect(attempt(adds(10_001), {}).error.message).toContain('10,000 operations')
  expect(codesOf(attempt(adds(10_000), {}))).toBeUndefined()
})

test('parsePatch gives operations and hunks, and throws on a malformed patch', () => {
  expect(
    parsePatch(
      update('f', '*** Move to: g', '@@ -3 +3 @@ def a', ' x', '-y', '+z', '*** End of File'),
    ),
  ).toEqual([
    {
      kind: 'update',
      path: 'f',
      moveTo: 'g',
      patchLine: 2,
      hunks: [
        {
          patchLine: 4,
          anchors: ['def a'],
          statedLine: 3,
          isAtEndOfFile: true,
          lines: [
            { kind: 'context', text: 'x' },
            { kind: 'removed', text: 'y' },
            { kind: 'added', text: 'z' },
          ],
        },
      ],
    },
  ])
  expect(() => parsePatch(update('f', 'y'))).toThrow('unexpected line "y"')
})

test('applyPatch leaves its input alone, keeps the caller’s spelling, and overwrites only when told', () => {
  const files = new Map([
    ['./d/f', 'a\n'],
    ['other', 'o'],
  ])
  const patch = envelope('*** Add File: d/f', '+b')
  expect(() => applyPatch(patch, files)).toThrow(/^(?![^]*option)[^]*exists with other content/)
  expect(applyPatch(patch, files, { overwrite: true }).files).toEqual(
    new Map([
      ['./d/f', 'b\n'],
      ['other', 'o'],
    ]),
  )
  expect(files.get('./d/f')).toBe('a\n')
})

test('an old line that is only part of a minified one is named, with its stretch', () => {
  const file = `/*! v1 */\n${numbered(20_000, (index) => `f(${index});`).join('')}\n`
  const { error } = attempt(update('f', '-f(12345);', '+g();'), { f: file })
  expect(error.problems[0]).toMatchObject({
    code: 'not-found',
    difference: { line: 2, isPartOfLine: true },
  })
  expect(error.message).toMatch(
    /patch line 3 is only part of the file's line 2[^]*f\(12344\);f\(12345\);f\(12346\);/,
  )
})

test('after several Updates, each line is given and picked by its number on disk', () => {
  const file = numbered(30, (index) => (index % 3 === 2 ? 'x' : `line ${index + 1}`))
  const earlier = [
    '-line 1',
    '*** Update File: f',
    ' line 10',
    '+a',
    '+b',
    '*** Update File: f',
    '-line 19',
    '-line 20',
    '+c',
    '*** Update File: f',
  ]
  const { candidates } = attempt(update('f', ...earlier, '-x'), { f: textOf(file) }).error
    .problems[0]
  expect(candidates.map(({ line }) => line)).toEqual(numbered(10, (index) => index * 3 + 3))
  const picked = attempt(update('f', ...earlier, '@@ -24', '-x', '+y'), { f: textOf(file) })
  expect(picked.files.f).toContain('line 23\ny\n')
  expect(picked.changes.at(-1).hunks[0].line).toBe(24)
})

test('with firstMatch, a hunk goes where Codex puts it', () => {
  const firstMatch = (text, ...body) =>
    attempt(update('f', ...body), { f: text }, { firstMatch: true }).files.f
  expect(firstMatch('f:\n  a\ng:\n  x\n', '@@ f:', '-  x')).toBe('f:\n  a\ng:\n')
  expect(firstMatch('a\nb\n', ' a', '+b')).toBe('a\nb\nb\n')
  expect(firstMatch('a\nb\n', '@@', ' a', '@@', '+a')).toBe('a\nb\na\n')
})
