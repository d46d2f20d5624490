import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { PatchError, parsePatch } from '../../src/patch/library.ts'
import { loggedPatchOf } from '../../src/patch/report/logged.ts'
import { planInMemory } from '../../src/patch/memory.ts'
import { readPatch } from '../../src/patch/parse.ts'
import { codexScenarios } from '../scenarios/codex-format.ts'
import fieldCases from '../scenarios/field-cases.json'
import placementCases from '../scenarios/placement-cases.json'
import { placingScenarios } from '../scenarios/placing.ts'
import { unifiedScenarios } from '../scenarios/unified.ts'
import { attempt, update } from '../support/patches.ts'
import { oneOf, runs } from '../support/random.ts'

const seeds = [...fieldCases, ...placementCases, ...codexScenarios, ...placingScenarios, ...unifiedScenarios]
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

const spliceText = fc.tuple(fc.nat(), fc.nat(6), oneOf('', ...SPLINTERS)).map(([at, count, text]) => (patch) => {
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
const mutations = fc.array(fc.oneof(spliceText, spliceText, spliceLine, spliceLine, repeatLine, truncate), {
  minLength: 1,
  maxLength: 4,
})

function refusalOf(call) {
  try {
    call()
    return ''
  } catch (error) {
    if (error instanceof PatchError) return error.message
    throw error
  }
}

test('a mutated patch gives a result or a PatchError, and leaves the engine sound', { timeout: 3_600_000 }, async () => {
  await fc.assert(
    fc.property(
      oneOf(...seeds),
      mutations,
      fc.option(spliceText),
      fc.boolean(),
      ({ files, patch }, changes, changeFile, firstMatch) => {
        const mutated = changes.reduce((text, change) => change(text), patch)
        const tree = new Map(Object.entries(files).map(([path, text]) => [path, changeFile ? changeFile(text) : text]))
        refusalOf(() => parsePatch(mutated))
        const message = refusalOf(() => loggedPatchOf(planInMemory(readPatch(mutated), tree, { firstMatch }).revisions))
        expect(message).not.toMatch(/undefined|NaN|too large/)
        expect(attempt(update('f', '-a', '+b'), { f: ' a\n' }).files).toEqual({ f: ' b\n' })
      },
    ),
    runs(20_000),
  )
})
