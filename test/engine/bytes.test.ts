import { isUtf8 } from 'node:buffer'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { decomposed } from '../../src/engine/unicode.ts'
import { applyPatch } from '../../src/patch/library.ts'
import { attempt, codesOf, envelope, lines, update } from '../support/patches.ts'
import { oneOf, runs, WINDOW } from '../support/random.ts'

const latin1 = (text) => Buffer.from(text, 'latin1')

test('the answer is in kind, for new files too', () => {
  const patch = update('f', '-é', '+漢', '*** Add File: g', '+😀')
  for (const kind of [
    (text) => text,
    (text) => Buffer.from(text),
    (text) => new TextEncoder().encode(text),
  ]) {
    for (const given of [patch, Buffer.from(patch)])
      expect(attempt(given, { f: kind('é\n') }).files).toStrictEqual({
        f: kind('漢\n'),
        g: kind('😀\n'),
      })
  }
  expect(attempt(Buffer.from(envelope('*** Add File: g', '+a')), {}).files).toStrictEqual({
    g: Buffer.from('a\n'),
  })
  expect(() => applyPatch(patch, new Map([['f', 7]]))).toThrow('a string or a Uint8Array')
})

test.for([
  ['Latin-1', 'caf\xe9'],
  ['GBK', '\xd6\xd0\xce\xc4'],
  ['Shift-JIS, with a backslash for a second byte', '\x95\x5c\x8e\xa6'],
])('a file in %s takes an ASCII patch, and nothing else', ([, word]) => {
  const f = latin1(`${word}\r\n  old\r\n${word}\x1a`)
  expect(attempt(update('f', '-old', '+new'), { f }).files.f).toEqual(
    latin1(`${word}\r\n  new\r\n${word}\x1a`),
  )
  expect(attempt(update('f', '-  old', '+  né'), { f }).error.message).toMatch(
    /not UTF-8.*must be ASCII: " {2}né"/,
  )
  expect(attempt(update('f', '-中文'), { f }).error.message).toContain(
    'only its ASCII lines can be quoted',
  )
})

test('in another encoding, letters are not taken for the spaces and dashes that their bytes are in UTF-8', () => {
  for (const [line, quote] of [
    ['a\xc2\xa0', 'a'],
    ['a\xe2\x80\x93', 'a-'],
  ])
    expect(
      codesOf(attempt(update('f', `-${quote}`), { f: latin1(`${line}\n\xd6\xd0\n`) })),
    ).toEqual(['not-found'])
})

test('UTF-16 and binary files are refused', () => {
  const utf16 = Buffer.from('\ufeff中文', 'utf16le')
  for (const f of [
    utf16,
    Buffer.from(utf16).swap16(),
    Buffer.from('é\n', 'utf16le'),
    Buffer.from('a\n', 'utf16le'),
    latin1('\x89PNG\r\n\x1a\n'),
  ])
    expect(codesOf(attempt(update('f', '+a'), { f }))).toEqual(['not-utf8'])
})

test('the engine and Node agree on what is UTF-8, across vectors and windows', async () => {
  const byte = oneOf(
    0x41,
    0x80,
    0x8f,
    0x90,
    0x9f,
    0xa0,
    0xbf,
    0xc0,
    0xc1,
    0xc2,
    0xdf,
    0xe0,
    0xe1,
    0xed,
    0xef,
    0xf0,
    0xf4,
    0xf5,
    0xff,
  )
  const part = fc.oneof(
    fc.array(byte, { maxLength: 4 }),
    oneOf('é', '漢', '😀', '\u0800', '\ud7ff', '\u{10ffff}', '\n').map((text) => [
      ...Buffer.from(text),
    ]),
  )
  const padding = fc.oneof(fc.nat(40), fc.integer({ min: WINDOW - 12, max: WINDOW + 2 }))
  const verdicts = new Set()
  await fc.assert(
    fc.property(
      padding,
      oneOf('x', 'x\n'),
      fc.array(part, { maxLength: 3 }),
      (length, filler, parts) => {
        const f = Buffer.concat([Buffer.alloc(length + 1, filler), Buffer.from(parts.flat())])
        expect(
          codesOf(attempt(update('f', '+ü', '*** End of File'), { f }))?.includes('non-ascii') ??
            false,
        ).toBe(!isUtf8(f))
        verdicts.add(isUtf8(f))
      },
    ),
    runs(4000),
  )
  expect(verdicts.size).toBe(2)
})

test('any string survives, with half a surrogate pair too', async () => {
  const unit = oneOf(
    'a',
    '\x7f',
    '\x80',
    '\u07ff',
    '\u0800',
    '한',
    '\ufffd',
    '\uffff',
    '😀',
    '\ud83d',
    '\ude00',
  )
  const line = fc
    .tuple(oneOf(0, 0, 0, WINDOW - 8), fc.string({ unit, maxLength: 24 }))
    .map(([size, text]) => 'é'.repeat(size) + text)
  await fc.assert(
    fc.property(line, line, line, (kept, old, added) => {
      const { files } = attempt(update('f', `-old${old}`, `+new${added}`), {
        f: lines(kept, `old${old}`, kept),
      })
      expect(files.f === lines(kept, `new${added}`, kept)).toBe(true)
    }),
    runs(500),
  )
  expect(codesOf(attempt(update('f', '-\ud83d'), { f: '\ufffd\n\ud83e\n' }))).toEqual(['not-found'])
  expect(codesOf(attempt(update('f', '+\ud83d'), { f: Buffer.from('') }))).toEqual([
    'patch-not-utf8',
  ])
  expect(codesOf(attempt(latin1(update('f', '+\xe9')), { f: '' }))).toEqual(['patch-not-utf8'])
})

test('in a file full of Chinese lines, loose matches and their twins are still found', () => {
  const filler = Array.from({ length: 3000 }, (_, index) => `第 ${index} 行\n`).join('')
  expect(attempt(update('f', '-他说"é"'), { f: `${filler}他说“e\u0301”\n` }).files.f).toBe(filler)
  expect(
    codesOf(attempt(update('f', '-他说"好"'), { f: `他说“好”\n${filler}他说“好”\n` })),
  ).toEqual(['ambiguous'])
  expect(
    codesOf(
      attempt(update('f', '-他说好'), {
        f: ` 他说好\n${filler}他说好\u3000\n 他说好 \n他说好\t\n`,
      }),
    ),
  ).toEqual(['ambiguous'])
})

test('long runs of marks are ordered as `normalize` orders them', async () => {
  const unit = oneOf(
    '\u0301',
    '\u0323',
    '\u0300',
    '\u0334',
    '\u0345',
    '\u0344',
    '\u0f73',
    '\u{1d165}',
    '\u034f',
    '\u093e',
  )
  await fc.assert(
    fc.property(
      oneOf('a', 'ệ', '한'),
      fc.string({ unit, minLength: 32, maxLength: 80 }),
      (base, marks) => {
        expect(decomposed(base + marks + base)).toBe((base + marks + base).normalize('NFD'))
      },
    ),
    runs(300),
  )
  const [above, below] = ['\u0301'.repeat(50_000), '\u0323'.repeat(50_000)]
  expect(attempt(update('f', `-a${below}${above}`), { f: `a${above}${below}\n` }).files.f).toBe('')
})

test('a file is found to block a path however deep', () => {
  const deep = 'd/'.repeat(1000)
  const adds = Array.from({ length: 250 }, (_, index) => `*** Add File: ${index}/${deep}f\n+a`)
  expect(Object.keys(attempt(envelope(...adds), {}).files)).toHaveLength(250)
  expect(attempt(envelope(...adds), { '7/d/d': '' }).error.problems).toMatchObject([
    { code: 'not-a-folder', detail: '7/d/d' },
  ])
  expect(
    codesOf(attempt(envelope(...adds, '*** Add File: 7/d', '+a', '*** Add File: 7/d-', '+a'), {})),
  ).toEqual(['not-a-folder'])
})

test.each(['\x80', 'Ā', '漢', '😀', '\ud800'])(
  '%j at any offset in a run of ASCII is read as it stands',
  (character) => {
    for (let offset = 0; offset < 100; offset++) {
      const line = `${'a'.repeat(offset)}${character}${'b'.repeat(100 - offset)}`
      const { files } = applyPatch(
        update('f', `-${line}`, `+${line}!`),
        new Map([['f', lines('é', line, 'end')]]),
      )
      expect(files.get('f')).toBe(lines('é', `${line}!`, 'end'))
    }
  },
)
