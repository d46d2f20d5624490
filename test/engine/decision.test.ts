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
  signs: oneOf(' ', ' ', '  ', '-', '-+', ' +', '+ ', ' -', ' - ', ' + ', '-++'),
  added: oneOf('x', 'y', 'new'),
  anchor: fc.option(fc.nat(), { freq: 2 }),
  isAnchored: oneOf(false, false, true),
  isPicked: oneOf(false, false, false, false, false, true),
  isStripped: oneOf(false, false, false, true),
})

/** Quotes the file's lines with text from some place on, so that most hunks match somewhere. */
function hunkOf(body, { at, signs, added, anchor, isAnchored, isPicked, isStripped }) {
  const texts = body.filter((line) => line.trim())
  let next = at % texts.length
  const indent = isStripped ? '' : /^ */.exec(texts[next])[0]
  const quote = (line) => (isStripped ? line.trim() : line)
  return {
    anchors: isAnchored ? [texts[(anchor ?? 0) % texts.length].trim()] : [],
    pick: isPicked ? body.indexOf(texts[next]) + 1 : undefined,
    lines: [...signs].map((sign) => sign + (sign === '+' ? indent + added : quote(texts[next++ % texts.length]))),
  }
}

const situation = fc
  .tuple(
    file.filter((body) => body.some((line) => line.trim())),
    fc.array(draft, { minLength: 1, maxLength: 3 }),
  )
  .map(([body, drafts]) => ({ body, hunks: drafts.map((one) => hunkOf(body, one)) }))

const textOf = ({ anchors, pick, lines: signed }) => [
  pick ? `@@ -${pick}` : '@@',
  ...anchors.map((anchor) => `@@ ${anchor}`),
  ...signed,
]
const run = (body, hunks) => attempt(update('f', ...hunks.flatMap(textOf)), { f: lines(...body) })
const patchLineOf = (hunks, index) => 3 + hunks.slice(0, index).flatMap(textOf).length

const CODES = {
  missed: ['not-found', 'above-anchor', 'outside-block', 'not-at-line', 'already-applied'],
  ambiguous: ['ambiguous'],
  rival: ['ambiguous'],
  'sent again': ['already-applied'],
  strayed: ['outside-block'],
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
        expect(CODES[verdict] ?? CHECKS, `hunk ${index}: ${verdict}`).toContain(problem?.code)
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
        for (const { line } of candidates) {
          const result = run(body, [{ ...hunk, pick: line }])
          expect(result.error ? CHECKS : [line]).toContain(result.changes?.[0].hunks[0].line ?? codesOf(result)[0])
          picks++
        }
      }
    }),
    runs(3000),
  )
  expect(picks).toBeGreaterThan(1000)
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
