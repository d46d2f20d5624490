// What a run measured, and the targets that it is held to.

import type { Effort } from './against-edit.ts'
import type { Memory } from './memory.ts'
import type { Timing } from './race.ts'

export const SUITES = [
  'edit',
  'everyday',
  'library',
  'bytes',
  'first',
  'command',
  'tool',
  'short',
  'scaling',
  'simd',
] as const
export type Suite = (typeof SUITES)[number]

export interface Results {
  machine: string
  /** By suite, then workload, then contender. */
  timings: Record<Suite, Record<string, Record<string, Timing>>>
  /** By workload, then contender. */
  efforts: Record<string, Record<string, Effort>>
  /** By workload, at ten times its size. */
  memory: Record<string, Memory>
  /** By workload, the command's peak. */
  commandMegabytes: Record<string, number>
}

export interface Verdict {
  what: string
  target: string
  measured: string
  isMet: boolean
}

/** NaN where it was not measured or failed. */
export function millisecondsOf(
  timing: Timing | undefined,
  field: 'milliseconds' | 'stall' = 'milliseconds',
): number {
  return timing && 'milliseconds' in timing ? timing[field] : NaN
}

/** Only the targets whose workloads were run. */
export function verdictsOn({ timings, memory, commandMegabytes }: Results): Verdict[] {
  const time = (suite: Suite, workload: string, contender: string, field?: 'stall'): number =>
    millisecondsOf(timings[suite][workload]?.[contender], field)
  const verdicts: Verdict[] = []
  function hold(
    what: string,
    value: number,
    bound: 'at least' | 'at most',
    limit: number,
    unit = '×',
  ): void {
    const isMet = bound === 'at least' ? value >= limit : value <= limit
    if (Number.isFinite(value))
      verdicts.push({
        what,
        target: `${bound} ${limit}${unit}`,
        measured: `${value.toFixed(value < 2 ? 2 : 1)}${unit}`,
        isMet,
      })
  }
  function holdWorst(what: string, values: [string, number][], limit: number, unit?: string): void {
    const [worst] = values.toSorted((one, other) => other[1] - one[1])
    if (worst) hold(`${what}, worst case (${worst[0]})`, worst[1], 'at most', limit, unit)
  }

  function holdLead(
    title: string,
    suite: Suite,
    peers: string[],
    limits: Record<string, number>,
  ): void {
    for (const [workload, limit] of Object.entries(limits)) {
      const times = peers.map((peer) => time(suite, workload, peer)).filter(Number.isFinite)
      hold(
        `${title}: ${workload}`,
        Math.min(...times) / time(suite, workload, 'ours'),
        'at least',
        limit,
      )
    }
  }
  function holdNearFloor(
    title: string,
    suite: Suite,
    floor: string,
    limits: Record<string, number>,
    field?: 'stall',
  ): void {
    for (const [workload, limit] of Object.entries(limits))
      hold(
        `${title}: ${workload}`,
        time(suite, workload, 'ours', field) / time(suite, workload, floor, field),
        'at most',
        limit,
      )
  }

  holdLead('Library against the faster JS peer', 'library', ['applyDiff', 'diff'], {
    '9 MB, 3 as GPT': 2.5,
    '9 MB, 150 as GPT': 2.5,
    '9 MB, 100 exact': 3,
    '9 MB, 1,000 exact': 2.3,
    'the 5.8 to 5.9 upgrade': 2,
    'CJK, 100 exact': 1.3,
    'equal lines, exact': 4,
    '500 small files': 1,
  })
  holdLead('Library against applyDiff', 'library', ['applyDiff'], {
    'a typical patch': 1,
    '20 KB, 3 exact': 1.1,
    '9 MB, 100 loose': 20,
    'JSON, 100 loose': 20,
  })
  holdLead('Library on bytes', 'bytes', ['applyDiff', 'diff'], {
    '9 MB, 100 exact': 3.3,
    'CJK, 100 exact': 5,
  })
  holdLead('Command against Codex', 'command', ['Codex'], {
    '9 MB, 100 exact': 1.7,
    '9 MB, 100 loose': 2,
    '90 MB, 100 exact': 6,
    '90 MB, 100 loose': 6,
  })
  holdLead('Command against GNU patch', 'command', ['GNU patch'], { '90 MB, 100 exact': 1.7 })
  holdNearFloor('Command over its floor', 'command', 'Node floor', {
    '20 KB, 3 as GPT': 1.6,
    '9 MB, 150 as GPT': 1.7,
    '90 MB, 150 as GPT': 1.4,
    '20 KB, 3 exact': 1.6,
    '9 MB, 100 exact': 1.7,
    'CJK, 100 exact': 1.7,
    '90 MB, 100 exact': 1.4,
    '90 MB, 100 loose': 1.4,
  })
  holdNearFloor('Tool call over the ctx.fs floor', 'tool', 'ctx.fs floor', {
    '9 MB, 150 as GPT': 1.25,
    '9 MB, 100 exact': 1.25,
    '9 MB, 100 loose': 1.25,
    '90 MB, 100 exact': 1.15,
    '90 MB, 100 loose': 1.15,
  })
  holdNearFloor(
    "Longest stall over the floor's",
    'tool',
    'ctx.fs floor',
    { '90 MB, 100 exact': 1.5, '90 MB, 100 loose': 1.5 },
    'stall',
  )
  holdNearFloor('Everyday', 'everyday', 'beside', {
    'createEditor / applyDiff and a synced write, 20 KB': 4,
    'applyPatchToDirectory / applyDiff and a synced write, 20 KB': 4,
    'Tool: deleting / updating, 500 files': 1.5,
    '--check / git apply --check, 500 files': 6,
    'Library: twenty Updates / one Update, 9 MB': 5,
  })
  const small = 'a token in a line of 9 MB'
  const large = 'a token in a line of 90 MB'
  const over = (workload: string, one: string, other: string): number =>
    time('short', workload, one) / time('short', workload, other)
  hold(`Command against sed -i: ${large}`, over(large, 'sed -i', 'ours, command'), 'at least', 2)
  hold(`Memory of the command: ${large}`, commandMegabytes[large] ?? NaN, 'at most', 90, ' MB')
  hold(`Tool call over edit: ${small}`, over(small, 'ours, tool', 'edit'), 'at most', 1)
  hold(
    'Library over replaceAll: a rename in 9 MB',
    over('a rename in 9 MB', 'ours, library', 'replaceAll'),
    'at most',
    1.5,
  )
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
    sizes.flatMap(([workload, used]) =>
      used.isPatchSmall ? [[workload, used.extraMegabytes]] : [],
    ),
    32,
    ' MB',
  )
  holdWorst(
    'Memory beyond the output, 50 MB patch',
    sizes.flatMap(([workload, used]) =>
      used.isPatchSmall ? [] : [[workload, used.extraMegabytes]],
    ),
    110,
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
