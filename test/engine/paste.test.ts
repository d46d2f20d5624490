// Cut and Paste, against the patch that retypes the same lines, and at their limits.

import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { applyPatchToDirectory, createEditor } from '../../src/node/index.ts'
import { applyPatch, parsePatch } from '../../src/patch/library.ts'
import { attempt, codesOf, envelope, lines, update } from '../support/patches.ts'
import { runs } from '../support/random.ts'
import { readTexts, scratchFolder } from '../support/tree.ts'

const file = fc.record({
  depths: fc.array(fc.integer({ min: -1, max: 3 }), { minLength: 8, maxLength: 16 }),
  ending: fc.constantFrom('\n', '\r\n', '\r'),
  bom: fc.constantFrom('', '\ufeff'),
  isOpen: fc.boolean(),
})

const job = fc.record({
  source: file,
  other: file,
  unit: fc.constantFrom('  ', '\t'),
  start: fc.nat(),
  length: fc.nat(5),
  gap: fc.nat(),
  isRange: fc.boolean(),
  target: fc.constantFrom('same', 'other', 'new', 'wrapped'),
  isCopy: fc.boolean(),
  isPasteFirst: fc.boolean(),
  shift: fc.integer({ min: -2, max: 3 }),
})

/**
 * No two lines with text are alike, and a depth of -1 is a blank line. The first two lines show the
 * kind of indent.
 */
const linesOf = ({ depths }, name, unit) =>
  [0, 1, ...depths, 0].map((depth, index) =>
    depth < 0 ? '' : `${unit.repeat(depth)}${name}${index} = "é文"`,
  )
const textOf = ({ ending, bom, isOpen }, texts) => bom + texts.join(ending) + (isOpen ? '' : ending)
const widthOf = (line) => /^\s*/.exec(line)[0].length
const signed = (sign, texts) => texts.map((text) => sign + text)

function patchesFor({
  source,
  other,
  unit,
  start: anyStart,
  length,
  gap: anyGap,
  isRange,
  target,
  isCopy,
  isPasteFirst,
  shift,
}) {
  const [ours, theirs] = [linesOf(source, 'a', unit), linesOf(other, 'b', unit)]
  const start = anyStart % (ours.length - length)
  const cut = ours.slice(start, start + length + 1)
  const neighbours = target === 'same' ? ours : theirs
  const gap = anyGap % neighbours.length
  const isIndented = cut.some(widthOf)
  fc.pre(
    cut[0] !== '' && cut.at(-1) !== '' && neighbours[gap] !== '' && widthOf(cut[0]) + shift >= 0,
  )
  fc.pre(target !== 'same' || gap < start - 1 || gap > start + length + 1)
  fc.pre(isIndented || target !== 'new' || shift === 0)
  const shifted = cut.map((line) => {
    if (line === '' || widthOf(line) < widthOf(cut[0])) return line
    return shift < 0 ? line.slice(-shift) : unit[0].repeat(shift) + line
  })
  const after = ours[start + length + 1]
  const usesRange = isRange && length > 1 && after

  function patchWith(removal, pasteBack, paste) {
    const inPlace = target === 'wrapped' ? ['+open', ...paste, '+close'] : []
    const cutting = [
      '@@',
      ...removal,
      ...(isCopy ? pasteBack : []),
      ...inPlace,
      ...(after ? [` ${after}`] : []),
    ]
    const pasting = ['@@', ` ${neighbours[gap]}`, ...paste]
    if (target === 'wrapped') return update('a', ...cutting)
    if (target === 'same')
      return update('a', ...(gap < start ? [...pasting, ...cutting] : [...cutting, ...pasting]))
    const operations = [
      ['*** Update File: a', ...cutting],
      target === 'new' ? ['*** Add File: n', '+top', ...paste] : ['*** Update File: b', ...pasting],
    ]
    return envelope(...(isPasteFirst ? operations.toReversed() : operations).flat())
  }

  const removal = usesRange ? [`-${cut[0]}`, '*** Through', `-${cut.at(-1)}`] : signed('-', cut)
  return {
    files: { a: textOf(source, ours), b: textOf(other, theirs) },
    patch: patchWith(
      [...removal, '*** Cut: x'],
      ['*** Paste: x'],
      [`*** Paste: x ${shift < 0 ? '' : '+'}${shift}`],
    ),
    twin: patchWith(signed('-', cut), signed('+', cut), signed('+', shifted)),
  }
}

test(
  'a patch with Cut and Paste gives what its retyped twin gives, on strings, bytes and disk',
  { timeout: 600_000 },
  async () => {
    const property = fc.asyncProperty(job, async (one) => {
      const { files, patch, twin } = patchesFor(one)
      const expected = attempt(twin, files).files
      fc.pre(expected !== undefined)
      const { files: onStrings, error } = attempt(patch, files)
      expect(onStrings, `${patch}\n${error?.message}`).toEqual(expected)
      const onBytes = applyPatch(
        patch,
        new Map(Object.entries(files).map(([name, text]) => [name, Buffer.from(text)])),
      ).files
      expect(
        Object.fromEntries([...onBytes].map(([name, bytes]) => [name, String(bytes)])),
      ).toEqual(expected)
      const root = scratchFolder(files)
      await applyPatchToDirectory(patch, root)
      expect(readTexts(root)).toEqual(expected)
    })
    await fc.assert(property, runs(600))
  },
)

const F = { f: 'def f():\n    a\n    b\nend\n', g: 'top\n' }
const CUT = ['-    a', '*** Cut: x']

test.for([
  [
    'a Cut after context',
    update('f', '-    a', '     b', '*** Cut: x', '*** Paste: x'),
    'bad-cut',
    'right under',
  ],
  [
    'a header above a range of its body',
    update('f', '-def f():', '-    a', '*** Through', '-    b', '*** Cut: x', '*** Paste: x -4'),
    'bad-cut',
    'unclear',
  ],
  ['a Cut without a name', update('f', '-    a', '*** Cut:'), 'bad-cut', 'needs a name'],
  [
    'a name that is cut twice',
    update('f', ...CUT, '-    b', '*** Cut: x', '*** Paste: x'),
    'bad-cut',
    'wo Cuts',
  ],
  [
    'a Cut in a changed file',
    update('f', '-end', '+END', '*** Update File: f', ...CUT, '*** Paste: x'),
    'bad-cut',
    'earlier operation',
  ],
  [
    'a Cut in a moved file',
    update('f', '*** Move to: h', '*** Update File: h', ...CUT, '*** Paste: x'),
    'bad-cut',
    'earlier operation',
  ],
  [
    'a Cut with a wrong indent',
    update('f', '-  a', '*** Cut: x', '*** Paste: x +2'),
    'bad-cut',
    'true indentation',
  ],
  ['a shift past the margin', update('f', ...CUT, '*** Paste: x -5'), 'bad-paste', 'more indent'],
  ['a huge shift', update('f', ...CUT, '*** Paste: x +99999999999'), 'bad-paste', '+200'],
  [
    'a Paste in a replacement',
    update('f', ...CUT, '*** Replace Text', '-end', '*** Paste: x'),
    'bad-paste',
    'replacement',
  ],
  ['a folder', envelope('*** Delete File: d/'), 'not-a-file', 'Name each file'],
  ['a glob', update('*.py', '*** Replace All', '-a', '+b'), 'missing-file', 'never a pattern'],
])('%s is refused', ([, patch, code, words]) => {
  const outcome = attempt(patch, F)
  expect([codesOf(outcome), outcome.error.message]).toEqual([
    [code],
    expect.stringContaining(words),
  ])
})

test('a wrap or a copy that is sent again is refused, and so is either in reverse', () => {
  const wrap = update('f', ...CUT, '+    try:', '*** Paste: x +4')
  const copy = update('f', ...CUT, '*** Paste: x', '*** Update File: g', ' top', '*** Paste: x')
  expect([wrap, copy].map((patch) => codesOf(attempt(patch, attempt(patch, F).files)))).toEqual([
    ['bad-cut'],
    ['already-applied'],
  ])
  expect(codesOf(attempt(wrap, F, { reverse: true }))).toEqual(['irreversible'])
})

test('a range may end with the file or above context, two Cuts may touch, and a lone CR stays', () => {
  const toEnd = update(
    'f',
    '-    b',
    '*** Through',
    '*** End of File',
    '*** Cut: x',
    '*** Add File: n',
    '*** Paste: x',
  )
  expect(attempt(toEnd, F).files.n).toBe('    b\nend\n')
  expect(
    attempt(update('f', ...CUT, '-    b', '*** Cut: y', '*** Paste: y', '*** Paste: x'), F).files.f,
  ).toBe('def f():\n    b\n    a\nend\n')
  const open = update(
    'f',
    '-x',
    '*** Through',
    '*** Cut: x',
    ' last',
    '*** Add File: n',
    '*** Paste: x',
  )
  expect(attempt(open, { f: 'x\n"a\rb"\nlast\n' }).files).toEqual({ f: 'last\n', n: 'x\n"a\rb"\n' })
})

test('a header is dropped in a hunk of its own, and a range may start where the one before it ends', () => {
  const body = ['-    a', '*** Through', '-    b', '*** Cut: x', '*** Paste: x -4']
  expect(attempt(update('f', '-def f():', '@@', ...body), F).files.f).toBe('a\nb\nend\n')
  const ranges = [
    '-one',
    '*** Through',
    '*** Cut: x',
    ' two',
    '@@',
    '-two',
    '*** Through',
    '*** Cut: y',
    ' three',
    '*** Paste: y',
    '*** Paste: x',
  ]
  expect(attempt(update('f', ...ranges), { f: 'one\n 1\ntwo\n 2\nthree\n' }).files.f).toBe(
    'three\ntwo\n 2\none\n 1\n',
  )
})

test('bytes that are not UTF-8 move within their file, and not to another', () => {
  const files = new Map([['f', Buffer.from('a\n caf\xe9\n b\nc\n', 'latin1')]])
  const cut = ['-a', '*** Through', '- b', '*** Cut: x']
  expect(
    applyPatch(update('f', ...cut, ' c', '*** Paste: x'), files)
      .files.get('f')
      .toString('latin1'),
  ).toBe('c\na\n caf\xe9\n b\n')
  expect(() => applyPatch(update('f', ...cut, '*** Add File: n', '*** Paste: x'), files)).toThrow(
    'not both UTF-8',
  )
})

test('the note, parsePatch and the editor know them', async () => {
  const body = lines(...CUT, '+    if c:', '*** Paste: x +4')
  expect(applyPatch(update('f', body.trimEnd()), new Map(Object.entries(F))).summary).toContain(
    'f: pasted line 2 of f, indented by 4.',
  )
  expect(parsePatch(update('f', body.trimEnd()))[0].hunks[0].lines.slice(1)).toEqual([
    { kind: 'cut', text: 'x' },
    { kind: 'added', text: '    if c:' },
    { kind: 'paste', text: 'x', shift: 4 },
  ])
  const root = scratchFolder(F)
  await createEditor(root).updateFile({ type: 'update_file', path: 'f', diff: body })
  expect(readTexts(root).f).toBe('def f():\n    if c:\n        a\n    b\nend\n')
})

test(
  'a million lines move, and pasting them eleven times is past the limit',
  { timeout: 120_000 },
  () => {
    const body = ' x\n'.repeat(1_000_000)
    const patchWith = (count) =>
      update(
        'f',
        '-a',
        '*** Through',
        '*** Cut: x',
        ' end',
        '*** Add File: n',
        ...Array(count).fill('*** Paste: x'),
      )
    expect(attempt(patchWith(1), { f: `a\n${body}end\n` }).files.n === `a\n${body}`).toBe(true)
    expect(codesOf(attempt(patchWith(11), { f: `a\n${body}end\n` }))).toEqual(['too-large'])
  },
)
