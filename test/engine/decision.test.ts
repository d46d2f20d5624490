import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { decide } from '../support/decision.ts'
import { attempt, codesOf, lines, update } from '../support/patches.ts'
import { oneOf, runs } from '../support/random.ts'

const statement = oneOf(['x'], ['x'], ['y'], ['x '], ['z'], [''], ['# c'])
const indented = (body) => body.flat().map((line) => line && `  ${line}`)
const blockOf = (inner) =>
  fc
    .tuple(oneOf('f:', 'g:', 'h {', 'k {'), fc.array(inner, { minLength: 1, maxLength: 3 }))
    .map(([header, body]) => [header, ...indented(body), ...(header.endsWith('{') ? ['}'] : [])])
const block = blockOf(fc.oneof(statement, statement, blockOf(statement)))
const file = fc.array(fc.oneof(block, block, statement), { minLength: 2, maxLength: 4 }).map((parts) => parts.flat())

const draft = fc.record({
  at: fc.nat(),
  signs: oneOf(' ', ' ', '  ', '-', '-+', ' +', '+ ', ' -', ' - ', ' + ', '-++', ' -+ ', '+', '++'),
  added: oneOf('x', 'y', 'new'),
  anchor: fc.option(fc.nat(), { freq: 2 }),
  isAnchored: oneOf(false, false, true),
  guide: oneOf('', '', '', '', '', '', 'pick', 'range', 'end'),
  offset: oneOf(0, 0, 0, 1),
  isStripped: oneOf(false, false, false, true),
})

/** Quotes the file's lines with text from some place on, so that most hunks match somewhere. */
function hunkOf(body, { at, signs, added, anchor, isAnchored, guide, offset, isStripped }) {
  const texts = body.filter((line) => line.trim())
  const quoted = signs.replaceAll('+', '').length
  let next = guide === 'end' && offset === 0 ? Math.max(texts.length - Math.max(quoted, 1), 0) : at % texts.length
  const number = body.indexOf(texts[next]) + 1 + offset
  const indent = isStripped ? '' : /^ */.exec(texts[next])[0]
  const quote = (line) => (isStripped ? line.trim() : line)
  return {
    anchors: isAnchored ? [texts[(anchor ?? 0) % texts.length].trim()] : [],
    ...(guide === 'end' ? { isAtEnd: true } : guide && (quoted > 0 ? { [guide]: number } : { gap: number - 1 })),
    lines: [...signs].map((sign) => sign + (sign === '+' ? indent + added : quote(texts[next++ % texts.length]))),
  }
}

const situation = fc
  .tuple(
    file.filter((body) => body.some((line) => line.trim())),
    fc.array(draft, { minLength: 1, maxLength: 3 }),
  )
  .map(([body, drafts]) => ({ body, hunks: drafts.map((one) => hunkOf(body, one)) }))

const headerOf = ({ pick, range, gap }) =>
  pick ? `@@ -${pick}` : range ? `@@ -${range} +1 @@` : gap >= 0 ? `@@ -${gap},0 +1 @@` : '@@'
const textOf = (hunk) => [
  headerOf(hunk),
  ...hunk.anchors.map((anchor) => `@@ ${anchor}`),
  ...hunk.lines,
  ...(hunk.isAtEnd ? ['*** End of File'] : []),
]
const run = (body, hunks) => attempt(update('f', ...hunks.flatMap(textOf)), { f: lines(...body) })
const patchLineOf = (hunks, index) => 3 + hunks.slice(0, index).flatMap(textOf).length

const CODES = {
  missed: ['not-found', 'above-anchor', 'outside-block', 'not-at-line', 'not-at-end', 'already-applied'],
  severalPlaces: ['ambiguous'],
  doubtfulAppend: ['unclear-append'],
  sentAgain: ['already-applied', 'ambiguous'],
  nearMiss: ['outside-block'],
  pastLocator: ['outside-block'],
  rival: ['ambiguous'],
  splitsBlock: ['splits-block'],
}
/** What may refuse a hunk that has its place. */
const CHECKS = [undefined, 'indentation', 'overlap', 'skips-blank-line']

test('each hunk gets the place, or the refusal, that the naive decision gives', async () => {
  const seen = new Set()
  await fc.assert(
    fc.property(situation, ({ body, hunks }) => {
      const verdicts = decide(body, hunks)
      const { error, changes } = run(body, hunks)
      for (const [index, verdict] of verdicts.entries()) {
        const problem = error?.problems.find(({ patchLine }) => patchLine === patchLineOf(hunks, index))
        const mayFollow = verdicts[index - 1] === 'missed' && CODES[verdict]?.includes('ambiguous')
        expect([...(CODES[verdict] ?? CHECKS), ...(mayFollow ? [undefined] : [])], `hunk ${index}: ${verdict}`).toContain(
          problem?.code,
        )
        seen.add(typeof verdict === 'string' ? verdict : 'placed')
      }
      expect(changes?.[0].hunks.map(({ line }) => line - 1) ?? verdicts).toEqual(verdicts)
    }),
    runs(12_000),
  )
  expect(seen).toEqual(new Set(['placed', ...Object.keys(CODES)]))
})

test('picking any listed candidate applies the hunk there', async () => {
  let picks = 0
  await fc.assert(
    fc.property(situation, ({ body, hunks: drafts }) => {
      // Added lines that stand nowhere yet, since a pick too is refused where they already do.
      const hunks = drafts.map((hunk) => ({ ...hunk, lines: hunk.lines.map((line) => (line[0] === '+' ? `${line}!` : line)) }))
      for (const { patchLine, candidates = [] } of run(body, hunks).error?.problems ?? []) {
        const hunk = hunks.find((_, index) => patchLineOf(hunks, index) === patchLine)
        for (const { line } of hunk.lines.every((one) => one[0] === '+') ? [] : candidates) {
          const result = run(body, [{ ...hunk, pick: line }])
          expect(result.error ? CHECKS : [line]).toContain(result.changes?.[0].hunks[0].line ?? codesOf(result)[0])
          picks++
        }
      }
    }),
    runs(3000),
  )
  expect(picks).toBeGreaterThan(runs(1000).numRuns)
})

test('thousands of anchors and locators, each standing thousands of times, are placed', () => {
  const numbers = [...Array(20_000).keys()]
  const classOf = (number, body) => `class C${number}:\n  def run():\n    ${body}\n`
  const [before, after] = ['pass', 'go()'].map((body) => numbers.map((number) => classOf(number, body)).join(''))
  for (const guide of [(name) => `@@ ${name}\n@@ def run():`, (name) => `@@\n ${name}\n@@`, () => '@@ def run():']) {
    const hunks = numbers.map((number) => `${guide(`class C${number}:`)}\n-    pass\n+    go()`)
    expect(attempt(update('f', hunks.join('\n')), { f: before }).files.f).toBe(after)
  }
})

test('anchors and hunks that all stand everywhere and never meet are refused by name', () => {
  const names = [...Array(100).keys()]
  const period = names.map((name) => `a${name}:\n  x\nend\nb${name}\n`).join('')
  const hunks = names.flatMap((anchor) => names.map((old) => `@@ a${anchor}:\n-b${old}`))
  expect(attempt(update('f', hunks.join('\n')), { f: period.repeat(1000) }).error.message).toContain('too many places')
})
