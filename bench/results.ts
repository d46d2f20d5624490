// What a run measured, and the targets that it is held to.

import type { Memory } from './memory.ts'
import type { Timing } from './race.ts'

export const SUITES = ['library', 'command', 'tool', 'scaling', 'simd'] as const
export type Suite = (typeof SUITES)[number]

export interface Results {
  machine: string
  /** By suite, then workload, then contender. */
  timings: Record<Suite, Record<string, Record<string, Timing>>>
  /** By workload, at ten times its size. */
  memory: Record<string, Memory>
}

export interface Verdict {
  what: string
  target: string
  measured: string
  isMet: boolean
}

/** NaN where it was not measured or failed. */
export function millisecondsOf(timing: Timing | undefined, field: 'milliseconds' | 'stall' = 'milliseconds'): number {
  return timing && 'milliseconds' in timing ? timing[field] : NaN
}

/** Only the targets whose workloads were run. */
export function verdictsOn({ timings, memory }: Results): Verdict[] {
  const time = (suite: Suite, workload: string, contender: string, field?: 'stall'): number =>
    millisecondsOf(timings[suite][workload]?.[contender], field)
  const verdicts: Verdict[] = []
  function hold(what: string, value: number, bound: 'at least' | 'at most', limit: number, unit = '×'): void {
    const isMet = bound === 'at least' ? value >= limit : value <= limit
    if (Number.isFinite(value))
      verdicts.push({ what, target: `${bound} ${limit}${unit}`, measured: `${value.toFixed(value < 2 ? 2 : 1)}${unit}`, isMet })
  }
  function holdWorst(what: string, values: [string, number][], limit: number, unit?: string): void {
    const [worst] = values.toSorted((one, other) => other[1] - one[1])
    if (worst) hold(`${what}, worst case (${worst[0]})`, worst[1], 'at most', limit, unit)
  }

  const againstPeers = {
    '9 MB, 100 exact': 3,
    'the 5.8 to 5.9 upgrade': 3,
    '9 MB, 1,000 exact': 4,
    'equal lines, exact': 4,
    'CJK, 100 exact': 1.5,
    '20 KB, 3 exact': 1,
  }
  for (const [workload, limit] of Object.entries(againstPeers)) {
    const peers = ['applyDiff', 'diff'].map((peer) => time('library', workload, peer)).filter(Number.isFinite)
    hold(
      `Library against the faster JS peer: ${workload}`,
      Math.min(...peers) / time('library', workload, 'ours'),
      'at least',
      limit,
    )
  }
  for (const workload of ['9 MB, 100 loose', 'JSON, 100 loose']) {
    hold(
      `Library against applyDiff: ${workload}`,
      time('library', workload, 'applyDiff') / time('library', workload, 'ours'),
      'at least',
      20,
    )
  }
  for (const [workload, limit] of Object.entries({
    '9 MB, 100 exact': 1.3,
    '9 MB, 100 loose': 2,
    '90 MB, 100 exact': 3,
    '90 MB, 100 loose': 5,
  })) {
    hold(
      `Command against Codex: ${workload}`,
      time('command', workload, 'Codex') / time('command', workload, 'ours'),
      'at least',
      limit,
    )
  }
  const overFloor = (workload: string, field?: 'stall'): number =>
    time('tool', workload, 'ours', field) / time('tool', workload, 'ctx.fs floor', field)
  for (const [workload, limit] of Object.entries({
    '9 MB, 100 exact': 1.3,
    '9 MB, 100 loose': 1.5,
    '90 MB, 100 exact': 1.3,
    '90 MB, 100 loose': 1.5,
  })) {
    hold(`Tool call over the ctx.fs floor: ${workload}`, overFloor(workload), 'at most', limit)
  }
  for (const workload of ['90 MB, 100 exact', '90 MB, 100 loose'])
    hold(`Longest stall over the floor's: ${workload}`, overFloor(workload, 'stall'), 'at most', 1.5)
  holdWorst(
    'Ten times the file',
    Object.keys(timings.scaling).map((workload) => [
      workload,
      time('scaling', workload, 'ten times') / time('scaling', workload, 'as is'),
    ]),
    12,
  )
  const sizes = Object.entries(memory)
  holdWorst(
    'Memory beyond the output, small patch',
    sizes.flatMap(([workload, used]) => (used.isPatchSmall ? [[workload, used.extraMegabytes]] : [])),
    32,
    ' MB',
  )
  holdWorst(
    'Memory beyond the output, 50 MB patch',
    sizes.flatMap(([workload, used]) => (used.isPatchSmall ? [] : [[workload, used.extraMegabytes]])),
    32,
    ' MB',
  )
  holdWorst(
    'Memory kept afterwards',
    sizes.map(([workload, used]) => [workload, used.keptMegabytes]),
    10,
    ' MB',
  )
  return verdicts
}
