// A run as Markdown, which reads as well in a terminal as in docs/performance.md.

import type { Timing } from './race.ts'
import { millisecondsOf, type Results, type Suite, SUITES, verdictsOn } from './results.ts'

const TITLES: Record<Suite, string> = {
  edit: "The tool beside DSH's `edit`",
  everyday: 'Everyday calls',
  library: 'The library on strings',
  bytes: 'The library on bytes',
  first: 'Loading the library and its first call',
  command: 'The command, as a whole process',
  tool: 'A whole DSH tool call',
  short: 'Replacements',
  scaling: 'Ten times the file',
  simd: 'What SIMD buys',
}

/** The contenders whose quotient is a suite's last column. */
const RATIOS: Partial<Record<Suite, [string, string]>> = {
  everyday: ['ours', 'beside'],
  tool: ['ours', 'ctx.fs floor'],
  scaling: ['ten times', 'as is'],
  simd: ['without SIMD', 'ours'],
}

export function formatTime(milliseconds: number): string {
  return Number(milliseconds.toPrecision(milliseconds < 1 ? 2 : 3)).toLocaleString('en', {
    maximumFractionDigits: 4,
  })
}

function cell(timing: Timing | undefined): string {
  if (!timing) return 'not run'
  return 'failure' in timing ? `failed: ${timing.failure}` : formatTime(timing.milliseconds)
}

function table(title: string, rows: string[][]): string[] {
  if (rows.length < 2) return []
  const widths = rows[0]!.map((_, column) => Math.max(3, ...rows.map((row) => row[column]!.length)))
  const line = (row: string[]): string =>
    `| ${row.map((text, column) => text.padEnd(widths[column]!)).join(' | ')} |`
  return [
    [
      `### ${title}`,
      '',
      line(rows[0]!),
      line(widths.map((width) => '-'.repeat(width))),
      ...rows.slice(1).map(line),
    ].join('\n'),
  ]
}

function suiteTable(
  suite: Suite,
  { timings }: Results,
  workloads = /./,
  contenders = /./,
): string[] {
  const rows = Object.entries(timings[suite])
    .filter(([workload]) => workloads.test(workload))
    .map(
      ([workload, row]) =>
        [
          workload,
          Object.fromEntries(Object.entries(row).filter(([name]) => contenders.test(name))),
        ] as const,
    )
  const names = [...new Set(rows.flatMap(([, row]) => Object.keys(row)))]
  const ratio = RATIOS[suite]
  return table(`${TITLES[suite]} (ms)`, [
    ['Workload', ...names, ...(ratio ? ['ratio'] : [])],
    ...rows.map(([workload, row]) => [
      workload,
      ...names.map((name) => cell(row[name])),
      ...(ratio
        ? [`${(millisecondsOf(row[ratio[0]]) / millisecondsOf(row[ratio[1]])).toFixed(2)}×`]
        : []),
    ]),
  ])
}

function effortTable({ efforts }: Results): string[] {
  const rows = Object.entries(efforts).map(([workload, { ours, edit }]) => [
    workload,
    ...[ours!.calls, edit!.calls, ours!.characters, edit!.characters].map(String),
  ])
  return table('What the model writes for those', [
    ['Workload', 'our calls', 'calls of edit', 'our characters', 'characters for edit'],
    ...rows,
  ])
}

/** The few tables that a user would read. */
export function formatForDocs(results: Results): string {
  const usual =
    /^(a typical|.* as GPT|9 MB, (100 exact|100 loose|a miss)|CJK|one minified|the 5.8|500 small)/
  const few = /^(a typical|90? MB, 150 as GPT|CJK)/
  return [
    results.machine,
    ...suiteTable('edit', results),
    ...effortTable(results),
    ...suiteTable('everyday', results),
    ...suiteTable('library', results, usual, /^(?!ours, unified)/),
    ...suiteTable('bytes', results, few),
    ...suiteTable('first', results),
    ...suiteTable('command', results, usual),
    ...suiteTable('tool', results, few),
    ...suiteTable('short', results),
  ].join('\n\n')
}

export function formatResults(results: Results): string {
  const megabytes = (value: number): string => Math.max(value, 0).toFixed(1)
  return [
    results.machine,
    ...table('Targets', [
      ['What', 'Target', 'Measured', 'Met'],
      ...verdictsOn(results).map(({ what, target, measured, isMet }) => [
        what,
        target,
        measured,
        isMet ? 'yes' : '**no**',
      ]),
    ]),
    ...SUITES.flatMap((suite) => suiteTable(suite, results)),
    ...effortTable(results),
    ...table('Memory of one library call, at ten times the file (MB)', [
      ['Workload', 'Beyond the output', 'Kept afterwards'],
      ...Object.entries(results.memory).map(([workload, used]) => [
        workload,
        megabytes(used.extraMegabytes),
        megabytes(used.keptMegabytes),
      ]),
    ]),
  ].join('\n\n')
}
