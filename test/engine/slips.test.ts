// Known edits to programs whose functions share lines, written with one slip each.

import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { attempt, lines, update } from '../support/patches.ts'
import { oneOf, runs } from '../support/random.ts'

const STEP = '    '
const statement = fc.oneof(
  oneOf('check()', 'return x', 'x = 1'),
  fc.nat(30).map((number) => `call(${number})`),
)
const part = fc.oneof(
  { weight: 3, arbitrary: statement.map((text) => ({ text })) },
  {
    weight: 1,
    arbitrary: fc
      .array(statement, { minLength: 1, maxLength: 2 })
      .map((body) => ({ text: 'if x', body })),
  },
)

/** The lines of a program, each with the header of its function. */
function programOf(functions, hasBraces) {
  const block = (header, body) =>
    hasBraces
      ? [`${header} {`, ...body.map((line) => line && STEP + line), '}']
      : [`${header}:`, ...body.map((line) => line && STEP + line)]
  return functions.flatMap((parts, index) => {
    const body = parts.flatMap(({ text, body: inner }) =>
      inner ? [...block(text, inner), ''] : text,
    )
    const all = block(`def f${index}()`, body.at(-1) ? body : body.slice(0, -1))
    return [...all, ''].map((text) => ({ text, header: all[0] }))
  })
}

const edit = fc.record({ at: fc.nat(), kind: oneOf('replace', 'insert', 'remove', 'wrap') })
const situation = fc
  .tuple(
    fc.array(fc.array(part, { minLength: 2, maxLength: 5 }), { minLength: 2, maxLength: 4 }),
    fc.boolean(),
    fc.array(edit, { minLength: 1, maxLength: 2 }),
  )
  .map(([functions, hasBraces, edits]) => {
    const program = programOf(functions, hasBraces)
    const statements = [...program.keys()].filter((line) => /^ +(c|r|x)/.test(program[line].text))
    const chosen = edits
      .map(({ at, kind }) => ({ kind, line: statements[at % statements.length] }))
      .toSorted((one, other) => one.line - other.line)
    const apart = chosen.filter(({ line }, index) => index === 0 || line - chosen[0].line > 6)
    return {
      program,
      edits: apart.map(({ kind, line }) => ({
        line,
        signed: changeOf(kind, program[line].text, line),
      })),
    }
  })

function changeOf(kind, text, line) {
  const indent = /^ */.exec(text)[0]
  return {
    replace: [`-${text}`, `+${indent}fresh(${line})`],
    insert: [` ${text}`, `+${indent}fresh(${line})`],
    remove: [`-${text}`],
    wrap: [`-${text}`, `+${indent}with fresh(${line}):`, `+${STEP}${text}`],
  }[kind]
}

function hunkOf(program, { line, signed }, context) {
  const quote = (from, to) => program.slice(Math.max(from, 0), to).map(({ text }) => ` ${text}`)
  return [...quote(line - context, line), ...signed, ...quote(line + 1, line + 1 + context)]
}

const reindent = (change) => (hunk) =>
  hunk.map(
    (line) =>
      line[0] +
      (line.trim() ? line.slice(1).replace(/^ */, (indent) => change(indent, line[0])) : ''),
  )
const dedented = (hunk) => {
  const margin = Math.min(
    ...hunk.filter((line) => line.trim()).map((line) => line.slice(1).search(/\S/)),
  )
  return reindent((indent) => indent.slice(margin))(hunk)
}
const removes = (hunk) => hunk.some((line) => line[0] === '-')

/** `applies` is the least share of patches that must apply, so that refusing all cannot pass. */
const SLIPS = [
  { name: 'none', applies: 0.95 },
  { name: 'short context', context: 0, applies: 0.3 },
  { name: 'an anchor', context: 0, header: (text) => [`@@ ${text}`], applies: 0.7 },
  { name: 'a locator', context: 0, header: (text) => ['@@', ` ${text}`, '@@'], applies: 0.5 },
  { name: 'reversed hunks', context: 3, isReversed: true, applies: 0.9 },
  {
    name: 'stripped context',
    misquote: reindent((indent, sign) => (sign === '+' ? indent : '')),
    applies: 0.7,
  },
  { name: 'a dedented hunk', context: 1, misquote: dedented, applies: 0.7 },
  { name: 'a shifted hunk', misquote: reindent((indent) => `  ${indent}`), applies: 0.9 },
  {
    name: 'halved indents',
    misquote: reindent((indent) => indent.slice(indent.length / 2)),
    applies: 0.8,
  },
  { name: 'tabs', misquote: reindent((indent) => indent.replaceAll(STEP, '\t')), applies: 0.9 },
  // Only a removed line can show this one.
  {
    name: 'a stray space',
    misquote: (hunk) =>
      reindent((indent, sign) => (sign !== ' ' && removes(hunk) ? ` ${indent}` : indent))(hunk),
    applies: 0.9,
  },
  {
    name: 'a sign in place of a space',
    misquote: reindent((indent) => indent.slice(1)),
    applies: 0.9,
  },
  {
    name: 'dropped blank lines',
    misquote: (hunk) => hunk.filter((line) => line.trim()),
    applies: 0.8,
  },
]

function patchOf(
  { program, edits },
  { context = 2, header = () => ['@@'], misquote = (hunk) => hunk, isReversed },
) {
  const hunks = edits.map((one) => [
    ...header(program[one.line].header),
    ...misquote(hunkOf(program, one, context)),
  ])
  return update('f', ...(isReversed ? hunks.toReversed() : hunks).flat())
}

/** A slip that makes the old lines exactly those of another place leaves no evidence. */
function quotesAnotherPlace({ program, edits }, { context = 2, misquote = (hunk) => hunk }, text) {
  const oldText = (hunk) =>
    lines(...hunk.filter((line) => line[0] !== '+').map((line) => line.slice(1))).trimEnd()
  return edits.some((one) => {
    const hunk = hunkOf(program, one, context)
    return (
      oldText(misquote(hunk)) !== oldText(hunk) &&
      `\n${text}`.includes(`\n${oldText(misquote(hunk))}\n`)
    )
  })
}

function textsOf({ program, edits }) {
  const kept = (signed) => signed.filter((line) => line[0] !== '-').map((line) => line.slice(1))
  const after = program.flatMap(({ text }, index) =>
    kept(edits.find(({ line }) => line === index)?.signed ?? [` ${text}`]),
  )
  return [lines(...program.map(({ text }) => text)), lines(...after)]
}

test.for(SLIPS)('with $name, a patch gives the edit or a refusal', async (slip) => {
  let applied = 0
  await fc.assert(
    fc.property(situation, (one) => {
      const [before, after] = textsOf(one)
      const patch = patchOf(one, slip)
      fc.pre(!quotesAnotherPlace(one, slip, before))
      const result = attempt(patch, { f: before })
      expect(result.files?.f ?? after, patch + before).toBe(after)
      if (result.files) applied++
    }),
    runs(500),
  )
  expect(applied / runs(500).numRuns).toBeGreaterThan(slip.applies)
})

test.for(SLIPS)(
  'with $name, a patch whose hunks add lines is refused when it is sent again',
  async (slip) => {
    await fc.assert(
      fc.property(situation, (one) => {
        const patch = patchOf(one, slip)
        const first = attempt(patch, { f: textsOf(one)[0] })
        fc.pre(first.files !== undefined && one.edits.every(({ signed }) => signed.length > 1))
        expect(attempt(patch, first.files).files?.f, patch + first.files.f).toBeUndefined()
      }),
      runs(300),
    )
  },
)

test.for([
  ['an anchor', (header) => [`@@ ${header}`], 0],
  ['a locator', (header) => ['@@', ` ${header}`, '@@'], 0],
  ['a locator and context', (header) => ['@@', ` ${header}`, '@@'], 1],
  ['a locator and more context', (header) => ['@@', ` ${header}`, '@@'], 2],
])('with %s, an edit from a stale memory never leaves its function', async ([, guide, context]) => {
  await fc.assert(
    fc.property(situation, ({ program, edits: [first] }) => {
      const { header, text } = program[first.line]
      const own = program.filter((line) => line.header === header)
      const hunk = hunkOf(own, { ...first, line: own.indexOf(program[first.line]) }, context)
      // The function has changed since, and a later one is as the model remembers it.
      const stale = lines(
        ...program.map((line, index) => (index === first.line ? `${text} + 1` : line.text)),
      )
      const twin = lines(header.replace(/f\d/, 'twin'), ...own.slice(1).map((line) => line.text))
      const after =
        attempt(update('f', ...guide(header), ...hunk), { f: stale + twin }).files?.f ??
        stale + twin
      const outside = (whole) => whole.split(/^(?=def )/m).filter((one) => !one.startsWith(header))
      expect(outside(after)).toEqual(outside(stale + twin))
    }),
    runs(1000),
  )
})

/** What a model can do with a refusal alone: lay its change on the lines that are shown. */
function mended(message, { signed }) {
  const shown = [...message.matchAll(/^ +\d+\|(.*)$/gm)].map(([, text]) => ` ${text}`)
  const at = shown.findIndex((line) => line.startsWith(` ${signed[0].slice(1)}`))
  return at < 0 ? [] : shown.toSpliced(at, 1, ...signed)
}

test.for([
  ['misquoted', (hunk, at) => hunk.with(at, hunk[at].replace(/\S(?=\S*$)/, '$&$&q'))],
  ['extra', (hunk, at) => hunk.toSpliced(at, 0, '     invented()')],
  ['missing', (hunk, at) => (hunk[at][0] === ' ' ? hunk.toSpliced(at, 1) : hunk)],
])('a hunk with one %s line can be mended from its refusal alone', async ([, slip]) => {
  await fc.assert(
    fc.property(situation, fc.nat(), ({ program: alike, edits: [first] }, chosen) => {
      const program = alike.map((line, index) => ({
        ...line,
        text: line.text.replace(/(?<=^ +)[crx].*/, `$& # ${index};`),
      }))
      const one = {
        line: first.line,
        signed: changeOf('replace', program[first.line].text, first.line),
      }
      const [before, after] = textsOf({ program, edits: [one] })
      const hunk = hunkOf(program, one, 3)
      const olds = [...hunk.keys()].filter((index) => hunk[index][0] !== '+' && hunk[index].trim())
      const { error } = attempt(update('f', ...slip(hunk, olds[chosen % olds.length])), {
        f: before,
      })
      fc.pre(error !== undefined)
      expect(error.message).toMatch(/First difference/)
      expect(
        attempt(update('f', ...mended(error.message, one)), { f: before }).files?.f,
        error.message,
      ).toBe(after)
    }),
    runs(500),
  )
})
