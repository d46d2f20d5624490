// What follows from the five promises of docs/rules.md for where a hunk goes. No rule of the engine
// is written again here.

import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { attempt, codesOf, lines, update } from '../support/patches.ts'
import { oneOf, runs } from '../support/random.ts'

const statement = oneOf(['x'], ['x'], ['y'], ['x '], ['z'], [''], ['# c'])
const indented = (body) => body.flat().map((line) => line && `  ${line}`)
const blockOf = (inner) =>
  fc
    .tuple(oneOf('f:', 'g:', 'h {', 'k {'), fc.array(inner, { minLength: 1, maxLength: 3 }))
    .map(([header, body]) => [header, ...indented(body), ...(header.endsWith('{') ? ['}'] : [])])
const block = blockOf(fc.oneof(statement, statement, blockOf(statement)))
const file = fc
  .array(fc.oneof(block, block, statement), { minLength: 2, maxLength: 4 })
  .map((parts) => parts.flat())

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
  let next =
    guide === 'end' && offset === 0
      ? Math.max(texts.length - Math.max(quoted, 1), 0)
      : at % texts.length
  const number = body.indexOf(texts[next]) + 1 + offset
  const indent = isStripped ? '' : /^ */.exec(texts[next])[0]
  const quote = (line) => (isStripped ? line.trim() : line)
  return {
    anchors: isAnchored ? [texts[(anchor ?? 0) % texts.length].trim()] : [],
    ...(guide === 'end'
      ? { isAtEnd: true }
      : guide && (quoted > 0 ? { [guide]: number } : { gap: number - 1 })),
    lines: [...signs].map(
      (sign) => sign + (sign === '+' ? indent + added : quote(texts[next++ % texts.length])),
    ),
  }
}

const situation = fc
  .tuple(
    file.filter((body) => body.some((line) => line.trim())),
    fc.array(draft, { minLength: 1, maxLength: 3 }),
  )
  .map(([body, drafts]) => ({ body, hunks: drafts.map((one) => hunkOf(body, one)) }))

function headerOf({ pick, range, gap }) {
  if (pick) return `@@ -${pick}`
  if (range) return `@@ -${range} +1 @@`
  return gap >= 0 ? `@@ -${gap},0 +1 @@` : '@@'
}
const textOf = (hunk) => [
  headerOf(hunk),
  ...hunk.anchors.map((anchor) => `@@ ${anchor}`),
  ...hunk.lines,
  ...(hunk.isAtEnd ? ['*** End of File'] : []),
]
const run = (body, hunks) => attempt(update('f', ...hunks.flatMap(textOf)), { f: lines(...body) })
const patchLineOf = (hunks, index) => 3 + hunks.slice(0, index).flatMap(textOf).length

/** What may refuse a hunk that has its place. */
const CHECKS = [undefined, 'indentation', 'overlap', 'skips-blank-line']

const signed = (hunk, signs) =>
  hunk.lines.filter((line) => signs.includes(line[0])).map((line) => line.slice(1))
const textsOf = (some) => some.map((line) => line.trim()).filter(Boolean)

test('only the named lines change: each hunk stands where it is reported, and all else stays', () => {
  let applied = 0
  fc.assert(
    fc.property(situation, ({ body, hunks }) => {
      const { changes, files } = run(body, hunks)
      if (!changes) return
      const places = hunks.map((_, index) =>
        changes[0].hunks.find(({ patchLine }) => patchLine === patchLineOf(hunks, index)),
      )
      const covered = places.map(({ line, oldLines }) => body.slice(line - 1, line - 1 + oldLines))
      expect(covered.map(textsOf)).toEqual(hunks.map((hunk) => textsOf(signed(hunk, ' -'))))
      const [removed, added] = ['-', '+'].map((sign) =>
        hunks.flatMap((hunk) => textsOf(signed(hunk, sign))),
      )
      const after = files.f.split('\n')
      expect([...textsOf(after), ...removed].toSorted()).toEqual(
        [...textsOf(body), ...added].toSorted(),
      )
      const untouched = body.filter((_, index) =>
        places.every(({ line, oldLines }) => index < line - 1 || index >= line - 1 + oldLines),
      )
      expect(
        after.reduce((found, line) => (line === untouched[found] ? found + 1 : found), 0),
      ).toBe(untouched.length)
      applied++
    }),
    runs(12_000),
  )
  expect(applied).toBeGreaterThan(runs(1200).numRuns)
})

/** An edit of one line with text, quoted truly, with a true guide or none. */
const trueEdit = fc.record({
  at: fc.nat(),
  above: fc.nat(2),
  below: fc.nat(2),
  guide: oneOf('', '', 'anchor', 'locator', 'pick'),
})

function trueHunkOf(body, { above, below, guide }, line) {
  const depthOf = (text) => text.search(/\S/)
  const start = Math.max(line - above, 0)
  const old = body.slice(start, line + 1 + below)
  const header = body.findLastIndex(
    (text, index) => index < line && /[:{]$/.test(text) && depthOf(text) < depthOf(body[line]),
  )
  const hasHeader = header >= 0 && header < start && !body[line].endsWith('}')
  const guides = { anchor: [`@@ ${body[header]}`], locator: ['@@', ` ${body[header]}`, '@@'] }
  const opening = guide === 'pick' ? [`@@ -${start + 1}`] : (hasHeader && guides[guide]) || ['@@']
  const rows = old.flatMap((text, index) =>
    start + index === line ? [`-${text}`, `+${text} new`] : ` ${text}`,
  )
  return {
    text: [...opening, ...rows],
    old,
    isGuided: opening.length > 1 || opening[0] !== '@@',
    first: hasHeader && guide === 'locator' ? header : start,
  }
}

const truthfulPatch = fc
  .tuple(file, fc.array(trueEdit, { minLength: 1, maxLength: 3 }))
  .map(([body, edits]) => {
    const worded = [...body.keys()].filter((index) => /\w/.test(body[index]))
    const placed = edits
      .map((edit) => ({ line: worded[edit.at % worded.length], edit }))
      .filter(({ line }) => line !== undefined)
    const hunks = []
    let end = 0
    for (const { line, edit } of placed.toSorted((one, other) => one.line - other.line)) {
      const hunk = trueHunkOf(body, edit, line)
      if (hunk.first < end) continue
      hunks.push({ ...hunk, line })
      end = line + 1 + edit.below
    }
    const meant = body.map((text, index) =>
      hunks.some(({ line }) => line === index) ? `${text} new` : text,
    )
    return {
      body,
      hunks,
      meant: lines(...meant),
      outcome: attempt(update('f', ...hunks.flatMap(({ text }) => text)), { f: lines(...body) }),
    }
  })

test('no guessing: a patch that says only what is true makes the edit that was meant, or none', () => {
  let applied = 0
  fc.assert(
    fc.property(truthfulPatch, ({ meant, outcome: { files } }) => {
      expect(files?.f ?? meant).toBe(meant)
      if (files) applied++
    }),
    runs(12_000),
  )
  expect(applied).toBeGreaterThan(runs(6000).numRuns)
})

test('one reading is enough: hunks whose lines stand just once are applied', () => {
  const standsOnce = (body, { old }) =>
    `\n${textsOf(body).join('\n')}\n`.split(
      new RegExp(`(?=\n${RegExp.escape(textsOf(old).join('\n'))}\n)`),
    ).length === 2
  fc.assert(
    fc.property(truthfulPatch, ({ body, hunks, meant, outcome }) => {
      fc.pre(
        hunks.length > 0 &&
          hunks.every((hunk) => !hunk.isGuided && standsOnce(['top', ...body], hunk)),
      )
      expect(outcome.files?.f, outcome.error?.message).toBe(meant)
    }),
    runs(1500),
  )
})

test('picking any listed candidate applies the hunk there', async () => {
  let picks = 0
  await fc.assert(
    fc.property(situation, ({ body, hunks: drafts }) => {
      // Added lines that stand nowhere yet, since a pick too is refused where they already do.
      const hunks = drafts.map((hunk) => ({
        ...hunk,
        lines: hunk.lines.map((line) => (line[0] === '+' ? `${line}!` : line)),
      }))
      for (const { patchLine, candidates = [] } of run(body, hunks).error?.problems ?? []) {
        const hunk = hunks.find((_, index) => patchLineOf(hunks, index) === patchLine)
        for (const { line } of hunk.lines.every((one) => one[0] === '+') ? [] : candidates) {
          const result = run(body, [{ ...hunk, pick: line }])
          expect(result.error ? CHECKS : [line]).toContain(
            result.changes?.[0].hunks[0].line ?? codesOf(result)[0],
          )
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
  const [before, after] = ['pass', 'go()'].map((body) =>
    numbers.map((number) => classOf(number, body)).join(''),
  )
  for (const guide of [
    (name) => `@@ ${name}\n@@ def run():`,
    (name) => `@@\n ${name}\n@@`,
    () => '@@ def run():',
  ]) {
    const hunks = numbers.map((number) => `${guide(`class C${number}:`)}\n-    pass\n+    go()`)
    expect(attempt(update('f', hunks.join('\n')), { f: before }).files.f).toBe(after)
  }
})

test('anchors and hunks that all stand everywhere and never meet are refused by name', () => {
  const names = [...Array(100).keys()]
  const period = names.map((name) => `a${name}:\n  x\nend\nb${name}\n`).join('')
  const hunks = names.flatMap((anchor) => names.map((old) => `@@ a${anchor}:\n-b${old}`))
  expect(
    attempt(update('f', hunks.join('\n')), { f: period.repeat(1000) }).error.message,
  ).toContain('too many places')
})
