// Every scenario, byte for byte, through the library, the command's workspace and the tool on real DSH services.
// The cases in JSON were written after public bug reports and real faults; their expected results are model-labelled.

import { describe, expect, test } from 'vitest'
import { DiskWorkspace } from '../../src/disk/workspace.ts'
import { runPatch } from '../../src/patch/run.ts'
import { formatSummary } from '../../src/patch/report/summary.ts'
import { attempt, codesOf } from '../support/patches.ts'
import { startServices } from '../support/services.ts'
import { readTexts, scratchFolder } from '../support/tree.ts'
import { codexScenarios } from './codex-format.ts'
import diffCases from './diff-cases.json'
import fieldCases from './field-cases.json'
import placementCases from './placement-cases.json'
import { placingScenarios } from './placing.ts'
import { proseScenarios } from './prose.ts'
import { unifiedScenarios } from './unified.ts'

const scenarios = [
  ...[...fieldCases, ...placementCases, ...diffCases].map(
    ({ id, files, patch, expect: { files: after, mentions, orRefusal }, flags = [] }) => ({
      id,
      files,
      patch,
      after,
      mentions,
      orRefusal,
      firstMatch: flags.includes('--first-match'),
      // Only the command knows that its input was not trimmed.
      isUntrimmed: id === 'git-diff-cut-in-last-line',
    }),
  ),
  ...codexScenarios,
  ...placingScenarios,
  ...proseScenarios,
  ...unifiedScenarios,
]

function expectOutcome({ files, mentions = [], ...scenario }, outcome) {
  const after = scenario.orRefusal && outcome.isRefused ? undefined : scenario.after
  expect(outcome.isRefused, outcome.text).toBe(after === undefined)
  expect(outcome.files).toEqual(after ?? files)
  for (const text of [...mentions, after ? 'Success.' : 'Nothing changed.']) expect(outcome.text).toContain(text)
}

const summaryOf = (changes) => formatSummary(changes, { leftoverFiles: [] })

describe('the library', () => {
  test.for(scenarios.filter(({ isUntrimmed }) => !isUntrimmed))('$id', (scenario) => {
    const result = attempt(scenario.patch, scenario.files, { firstMatch: scenario.firstMatch })
    expectOutcome(scenario, {
      isRefused: Boolean(result.error),
      text: result.error?.message ?? summaryOf(result.changes),
      files: result.files ?? scenario.files,
    })
    expect(scenario.codes && codesOf(result)).toEqual(scenario.codes)
  })
})

describe('the disk', () => {
  test.for(scenarios)('$id', async (scenario) => {
    const root = scratchFolder(scenario.files)
    const outcome = await runPatch(scenario.patch, new DiskWorkspace(root, {}), scenario).then(
      ({ revisions }) => ({ isRefused: false, text: summaryOf(revisions.map(({ change }) => change)) }),
      (error) => ({ isRefused: true, text: error.message }),
    )
    expectOutcome(scenario, { ...outcome, files: readTexts(root) })
  })
})

describe('the tool', () => {
  test.for(scenarios.filter(({ firstMatch, isUntrimmed }) => !firstMatch && !isUntrimmed))('$id', async (scenario) => {
    const root = scratchFolder(scenario.files)
    const { isError, text } = await (await startServices(root)).apply(scenario.patch)
    expectOutcome(scenario, { isRefused: isError, text, files: readTexts(root) })
  })
})
