// Every workload of the benchmark once, with its answer checked and nothing timed.

import { expect, onTestFinished, test } from 'vitest'
import { onBytes, onStrings } from '../../bench/in-process.ts'
import { Disk } from '../../bench/on-disk.ts'
import { libraryWithoutSimd } from '../../bench/without-simd.ts'
import { WORKLOADS } from '../../bench/workloads.ts'
import { attempt, update } from '../support/patches.ts'

test.for(WORKLOADS)('$name', async ({ build, isLoose, isShortForm }) => {
  const [job, disk] = [build(1), new Disk()]
  onTestFinished(() => disk.dispose())
  const contenders = [
    ...(await onStrings(job, isLoose)).filter(({ name }) => !isShortForm || name === 'ours'),
    ...(await onBytes(job, isLoose)),
    ...disk.commands(job, isLoose),
    ...(await disk.tool(job)),
  ]
  for (const { prepare, run, check } of contenders.filter(({ name }) => /ours|floor/.test(name))) {
    prepare?.()
    expect(check(await run())).toBeUndefined()
  }
})

test('the engine without SIMD gives the same answers', async () => {
  const [patch, files] = [update('f', '-"漢" 😀', '+é'), { f: 'a\r\n  “漢” 😀\r\nb' }]
  const { applyPatch } = await libraryWithoutSimd()
  expect(Object.fromEntries(applyPatch(patch, new Map(Object.entries(files))).files)).toEqual(
    attempt(patch, files).files,
  )
})
