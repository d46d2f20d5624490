import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { applyPatch, PatchError, parsePatch } from '../../src/patch/library.ts'
import { loggedPatchOf } from '../../src/patch/report/logged.ts'
import { planInMemory } from '../../src/patch/memory.ts'
import { readPatch } from '../../src/patch/parse.ts'
import { codexScenarios } from '../patch/scenarios/codex-format.ts'
import fieldCases from '../patch/scenarios/field-cases.json'
import placementCases from '../patch/scenarios/placement-cases.json'
import { placingScenarios } from '../patch/scenarios/placing.ts'
import { unifiedScenarios } from '../patch/scenarios/unified.ts'
import { attempt, update } from '../support/patches.ts'
import { oneOf, runs } from '../support/random.ts'

const seeds = [
  ...fieldCases,
  ...placementCases,
  ...codexScenarios,
  ...placingScenarios,
  ...unifiedScenarios,
]
const seedLines = [...new Set(seeds.flatMap(({ patch }) => patch.split('\n')))]
const SPLINTERS = [
  '\n',
  '\r',
  '\r\n',
  '\0',
  '\ufeff',
  '\ud83d',
  '\u0301',
  '\t',
  ' ',
  '@@',
  '***',
  '+',
  '-',
  '\\ ',
  '"',
  '/',
  '99999999999',
  '0',
  ',',
]

const spliceText = fc
  .tuple(fc.nat(), fc.nat(6), oneOf('', ...SPLINTERS))
  .map(([at, count, text]) => (patch) => {
    const start = at % (patch.length + 1)
    return patch.slice(0, start) + text + patch.slice(start + count)
  })
const spliceLine = fc
  .tuple(fc.nat(), fc.nat(1), fc.array(oneOf(...seedLines), { maxLength: 2 }))
  .map(([at, count, inserted]) => (patch) => {
    const all = patch.split('\n')
    return all.toSpliced(at % all.length, count, ...inserted).join('\n')
  })
const repeatLine = fc.tuple(fc.nat(), fc.nat()).map(([from, to]) => (patch) => {
  const all = patch.split('\n')
  return all.toSpliced(to % all.length, 0, all[from % all.length]).join('\n')
})
const truncate = fc.nat().map((at) => (patch) => patch.slice(0, at % (patch.length + 1)))
const mutations = fc.array(
  fc.oneof(spliceText, spliceText, spliceLine, spliceLine, repeatLine, truncate),
  {
    minLength: 1,
    maxLength: 4,
  },
)

function refusalOf(call) {
  try {
    call()
    return ''
  } catch (error) {
    if (error instanceof PatchError) return error.message
    throw error
  }
}

const textsOf = (text) =>
  text
    .split(/\r\n?|\n/)
    .map((line) => line.replaceAll('\ufeff', '').trim())
    .filter(Boolean)

/**
 * Of an updated file's lines with text, those that no hunk removes stay in their order, and the
 * rest are the added ones.
 */
function expectOnlyNamedChanges(patch, before, { files, changes }) {
  const operations = parsePatch(patch)
  const [{ path, moveTo = path, hunks }] = changes
  if (
    changes.length > 1 ||
    operations[0].kind !== 'update' ||
    !before.has(path) ||
    !files.has(moveTo)
  )
    return
  const quoted = (kind) =>
    operations[0].hunks.flatMap(({ lines }) =>
      lines.filter((line) => line.kind === kind).flatMap(({ text }) => textsOf(text)),
    )
  const [old, now] = [textsOf(before.get(path)), textsOf(files.get(moveTo))]
  expect(now.length).toBe(old.length - quoted('removed').length + quoted('added').length)
  expect(now).toEqual(expect.arrayContaining(quoted('added')))
  const all = before.get(path).split(/\r\n?|\n/)
  const untouched = all.filter(
    (_, line) =>
      !hunks.some((hunk) => line + 1 >= hunk.line && line + 1 < hunk.line + hunk.oldLines),
  )
  let from = 0
  for (const line of textsOf(untouched.join('\n')))
    expect((from = now.indexOf(line, from) + 1)).toBeGreaterThan(0)
}

test(
  'a mutated patch gives the named changes or a PatchError, and leaves the engine sound',
  { timeout: 3_600_000 },
  async () => {
    await fc.assert(
      fc.property(
        oneOf(...seeds),
        mutations,
        fc.option(spliceText),
        fc.boolean(),
        ({ files, patch }, changes, changeFile, firstMatch) => {
          const mutated = changes.reduce((text, change) => change(text), patch)
          const tree = new Map(
            Object.entries(files).map(([path, text]) => [
              path,
              changeFile ? changeFile(text) : text,
            ]),
          )
          refusalOf(() => parsePatch(mutated))
          const message = refusalOf(() =>
            loggedPatchOf(planInMemory(readPatch(mutated), tree, { firstMatch }).revisions),
          )
          if (!message)
            expectOnlyNamedChanges(mutated, tree, applyPatch(mutated, tree, { firstMatch }))
          expect(message).not.toMatch(/undefined|NaN|too large/)
          expect(attempt(update('f', '-a', '+b'), { f: ' a\n' }).files).toEqual({ f: ' b\n' })
        },
      ),
      runs(20_000),
    )
  },
)
