// The first call in a fresh process, with loading the library. Run as a script, it is the process
// that is measured.

import { execFileSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { deserialize, serialize } from 'node:v8'
import { APPLIERS, faultIn, flattened } from './appliers.ts'
import { median, type Timing } from './race.ts'
import type { Job } from './workloads.ts'

const RUNS = 11

export function raceFirstCalls(job: Job): Record<string, Timing> {
  const input = serialize(job)
  const rounds = Array.from({ length: RUNS }, () =>
    Object.keys(APPLIERS).map((name) =>
      Number(execFileSync(process.execPath, [import.meta.filename, name], { input })),
    ),
  )
  return Object.fromEntries(
    Object.keys(APPLIERS).map((name, index) => [
      name,
      { milliseconds: median(rounds.map((round) => round[index]!)), runs: RUNS, stall: NaN },
    ]),
  )
}

if (process.argv[1] === import.meta.filename) {
  const job = deserialize(readFileSync(0)) as Job
  const start = performance.now()
  const apply = await APPLIERS[process.argv[2] as keyof typeof APPLIERS](job, false)
  const files = flattened(apply(job.before))
  const milliseconds = performance.now() - start
  if (faultIn(files, job)) throw new Error(faultIn(files, job))
  console.log(milliseconds)
}
