// Seeded random files and patches, right and slightly wrong in the ways that models get them wrong.

import * as fc from 'fast-check'

export interface Case {
  files: Record<string, string>
  patch: string
  /** What was done to an otherwise faithful patch and a plain file. */
  quirk: Quirk
  /** The file as the patch's author meant it, with LF endings. */
  meant: string
}

const QUIRKS = [
  'trailing space',
  'lost indentation',
  'curly quotes',
  'decomposed accents',
  'stale line',
  'reversed hunks',
  'range headers',
  'whole anchor',
  'partial anchor',
  'anchored addition',
  'append',
  'spacer',
  'end of file',
  'fence',
  'crlf patch',
  'crlf file',
  'mixed endings',
  'bom',
  'no final newline',
  'move',
  'move onto itself',
  'add over a file',
  'later failure',
  'cut off',
] as const
export type Quirk = (typeof QUIRKS)[number] | 'none'

const word = fc.constantFrom('alpha', 'beta', "it's", 'a-b', 'café', '漢字', 'return', 'x = 1')
const text = fc.oneof(
  {
    weight: 6,
    arbitrary: fc
      .tuple(fc.constantFrom('', '  ', '    '), word, fc.nat(30))
      .map(([indent, first, number]) => `${indent}${first} ${number};`),
  },
  { weight: 1, arbitrary: fc.constantFrom('', '}') },
)
const steps = fc.array(
  fc.record({ text, sign: fc.constantFrom(' ', ' ', ' ', ' ', ' ', '-', '+') }),
  {
    minLength: 4,
    maxLength: 30,
    size: 'max',
  },
)

type Step = { text: string; sign: string }

const MISQUOTES: Partial<Record<Quirk, (line: string) => string>> = {
  'trailing space': (line) => `${line} `,
  'lost indentation': (line) => line.trimStart(),
  'curly quotes': (line) => line.replace("'", '’').replace('-', '–'),
  'decomposed accents': (line) => line.normalize('NFD'),
  'stale line': (line) => line.replace('alpha', 'stale'),
}

function hunksOf(all: Step[], context: number, quirk: Quirk): string[][] {
  const misquote = MISQUOTES[quirk] ?? ((line: string): string => line)
  const isShown = (index: number): boolean =>
    index >= 0 &&
    all.slice(Math.max(0, index - context), index + context + 1).some(({ sign }) => sign !== ' ')
  const hunks: string[][] = []
  for (const [index, { text: line, sign }] of all.entries()) {
    if (!isShown(index)) continue
    if (!isShown(index - 1)) {
      const above = all[index - 1]?.text.trim() ? all[index - 1]!.text : ''
      const start = all.slice(0, index).filter((step) => step.sign !== '+').length + 1
      const header = {
        'range headers': `@@ -${start},3 +${start},3 @@`,
        'whole anchor': `@@ ${above}`,
        'partial anchor': `@@ ${above.slice(0, -1)}`,
      }[quirk as string]
      hunks.push([header?.trimEnd() ?? '@@'])
    }
    hunks.at(-1)!.push(sign + (sign === '+' ? line : misquote(line)))
  }
  if (quirk === 'spacer') for (const hunk of hunks) hunk.push('')
  if (quirk === 'end of file' && isShown(all.length - 1)) hunks.at(-1)!.push('*** End of File')
  return quirk === 'reversed hunks' ? hunks.toReversed() : hunks
}

function fileOf(plain: string, quirk: Quirk): string {
  if (quirk === 'crlf file') return plain.replaceAll('\n', '\r\n')
  if (quirk === 'mixed endings') return plain.replace('\n', '\r\n')
  if (quirk === 'bom') return `\ufeff${plain}`
  return quirk === 'no final newline' ? plain.replace(/(?<=[^\n])\n$/, '') : plain
}

function caseOf(all: Step[], context: number, quirk: Quirk): Case {
  const side = (absent: string): string[] =>
    all.filter(({ sign }) => sign !== absent).map((step) => `${step.text}\n`)
  const before = side('+')
  let body = hunksOf(all, context, quirk).flat()
  let meant = side('-').join('')
  if (quirk === 'append') [body, meant] = [[...body, '@@', '+last'], `${meant}last\n`]
  if (quirk === 'anchored addition')
    [body, meant] = [
      [`@@ ${before[0]!.trimEnd()}`, '+    under'],
      before.toSpliced(1, 0, '    under\n').join(''),
    ]
  const move =
    { move: ['*** Move to: d/g'], 'move onto itself': ['*** Move to: ./f'] }[quirk as string] ?? []
  const more =
    {
      'add over a file': ['*** Add File: other', '+new'],
      'later failure': ['*** Delete File: absent'],
    }[quirk as string] ?? []
  const lines = [
    '*** Begin Patch',
    '*** Update File: f',
    ...move,
    ...body,
    ...more,
    ...(quirk === 'cut off' ? [] : ['*** End Patch']),
  ]
  const patch = (quirk === 'fence' ? ['```', ...lines, '```'] : lines)
    .map((line) => line + (quirk === 'crlf patch' ? '\r\n' : '\n'))
    .join('')
  return { files: { f: fileOf(before.join(''), quirk), other: 'old\n' }, patch, quirk, meant }
}

export async function randomCases(count: number, seed: number): Promise<Case[]> {
  const usable = steps.filter(
    (all) => all[0]!.sign === ' ' && all[0]!.text !== '' && all.some(({ sign }) => sign !== ' '),
  )
  const quirk = fc.oneof(
    { weight: 1, arbitrary: fc.constant<Quirk>('none') },
    { weight: 5, arbitrary: fc.constantFrom<Quirk>(...QUIRKS) },
  )
  const samples = await fc.sample(fc.tuple(usable, fc.integer({ min: 1, max: 3 }), quirk), {
    numRuns: count,
    seed,
  })
  return samples.map((parts) => caseOf(...parts))
}
