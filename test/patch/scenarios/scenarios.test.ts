// Every scenario, byte for byte, in memory and in every workspace. The cases in JSON were written
// after public bug reports and real faults; their expected results are model-labelled.

import { spawnSync } from 'node:child_process'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { ROOT } from '../../../demo/dsh.ts'
import { attempt, codesOf } from '../../support/patches.ts'
import { systems, useSystem } from '../../support/systems.ts'
import { readTexts, scratchFolder } from '../../support/tree.ts'
import { blockScenarios } from './blocks.ts'
import { codexScenarios } from './codex-format.ts'
import diffCases from './diff-cases.json'
import fieldCases from './field-cases.json'
import pasteCases from './paste-cases.json'
import placementCases from './placement-cases.json'
import { placingScenarios } from './placing.ts'
import { proseScenarios } from './prose.ts'
import scopeCases from './scope-cases.json'
import shortCases from './short-cases.json'
import { shortScenarios } from './short-forms.ts'
import truthCases from './truth-cases.json'
import { truthScenarios } from './truth.ts'
import { unifiedScenarios } from './unified.ts'

const scenarios = [
  ...[
    ...fieldCases,
    ...placementCases,
    ...diffCases,
    ...truthCases,
    ...shortCases,
    ...scopeCases,
    ...pasteCases,
  ].map(
    ({
      id,
      files,
      patch,
      expect: { files: after, codes, mentions, omits, orRefusal },
      flags = [],
    }) => ({
      id,
      files,
      patch,
      after,
      codes,
      mentions,
      omits,
      orRefusal,
      firstMatch: flags.includes('--first-match'),
      // Only the command knows that its input was not trimmed.
      isUntrimmed: id === 'git-diff-cut-in-last-line',
    }),
  ),
  ...blockScenarios,
  ...codexScenarios,
  ...placingScenarios,
  ...proseScenarios,
  ...shortScenarios,
  ...truthScenarios,
  ...unifiedScenarios,
]

function expectOutcome({ files, mentions = [], omits = [], ...scenario }, outcome) {
  const after = scenario.orRefusal && outcome.isRefused ? undefined : scenario.after
  expect(outcome.isRefused, outcome.text).toBe(after === undefined)
  expect(outcome.files).toEqual(after ?? files)
  for (const text of [...mentions, after ? 'Success.' : 'Nothing changed.'])
    expect(outcome.text).toContain(text)
  for (const text of omits) expect(outcome.text).not.toContain(text)
}

describe('in memory', () => {
  test.for(scenarios.filter(({ isUntrimmed }) => !isUntrimmed))('$id', (scenario) => {
    const result = attempt(scenario.patch, scenario.files, { firstMatch: scenario.firstMatch })
    expectOutcome(scenario, {
      isRefused: Boolean(result.error),
      text: result.error?.message ?? result.summary,
      files: result.files ?? scenario.files,
    })
    expect(codesOf(result)).toEqual(scenario.codes)
  })
})

/**
 * One file of plain ASCII, whose text is all that may change, meets nothing on one disk that it
 * does not on another.
 */
function isPlainUpdate({ files, after = files, patch }) {
  const isOneFile =
    Object.keys({ ...files, ...after }).length === 1 &&
    Object.keys(files).length === Object.keys(after).length
  return (
    isOneFile &&
    /^[\n -~]+$/.test(Object.values(files).join()) &&
    !/\*\*\* (Add|Delete|Move|Cut)|^--- |^diff /m.test(patch)
  )
}

describe.for(systems)('$name', (system) => {
  const showsSomething = (scenario) => !system.ignoresCase || !isPlainUpdate(scenario)
  const { folderWith, run } = useSystem(system)
  const canHold = ({ files, after = {} }) =>
    !system.restrictsNames ||
    !/["*?:\\\t]|[ .]$/m.test(Object.keys({ ...files, ...after }).join('\n'))
  test.for(
    scenarios.filter(
      (one) =>
        !one.isUntrimmed &&
        !(one.firstMatch && system.isTool) &&
        canHold(one) &&
        showsSomething(one),
    ),
  )('$id', async (scenario) => {
    const root = folderWith(scenario.files)
    const { text } = await run(root, scenario.patch, {
      options: { firstMatch: scenario.firstMatch },
    })
    expectOutcome(scenario, {
      isRefused: !text.startsWith('Success.'),
      text,
      files: readTexts(root),
    })
  })
})

test.for(scenarios.filter(({ isUntrimmed }) => isUntrimmed))('the command: $id', (scenario) => {
  const root = scratchFolder(scenario.files)
  const { status, stdout, stderr } = spawnSync(process.execPath, [join(ROOT, 'lib/cli.cjs')], {
    cwd: root,
    input: scenario.patch,
  })
  expectOutcome(scenario, {
    isRefused: status === 1,
    text: `${stdout}${stderr}`,
    files: readTexts(root),
  })
})
