// `npm run bench`

import { execFileSync } from 'node:child_process'
import { readFileSync, writeFileSync } from 'node:fs'
import { cpus, totalmem } from 'node:os'
import { parseArgs } from 'node:util'
import { againstEdit, EDIT_WORKLOADS, effortsFor } from './against-edit.ts'
import { drawChart } from './chart.ts'
import { COMPARISONS, endComparison } from './everyday.ts'
import { raceFirstCalls } from './first-call.ts'
import { onBytes, onStrings, oursOn } from './in-process.ts'
import { measureMemory } from './memory.ts'
import { Disk } from './on-disk.ts'
import manifest from './package.json' with { type: 'json' }
import project from '../package.json' with { type: 'json' }
import { type Contender, race } from './race.ts'
import { type Results, type Suite, SUITES } from './results.ts'
import { shortForms } from './short-forms.ts'
import { formatForDocs, formatResults } from './tables.ts'
import { libraryWithoutSimd } from './without-simd.ts'
import { type Job, type Workload, WORKLOADS } from './workloads.ts'

const USAGE = `Usage: npm run bench -- [--filter TEXT]... [--suite NAME]... [--json FILE] [--docs]

  --filter  only workloads whose name holds TEXT: ${WORKLOADS.map(({ name }) => name).join('; ')}
  --suite   only these of: ${SUITES.join(', ')}
  --json    also write the results to FILE
  --docs    rewrite the tables and the chart of docs/performance.md, and docs/benchmark.json`

const SMALL_UNITS = 1_000_000
const FIRST_CALL_WORKLOADS = /^(a typical|9 MB, 100 exact)/
const SIMD_WORKLOADS =
  /^(9 MB, (100 exact|100 loose|1,000 exact|a miss)|CJK|equal lines, exact|the 5.8)/

const { values: flags } = parseArgs({
  options: {
    filter: { type: 'string', multiple: true, default: [''] },
    suite: { type: 'string', multiple: true, default: [...SUITES] },
    json: { type: 'string' },
    docs: { type: 'boolean' },
    help: { type: 'boolean' },
  },
})
const workloads = WORKLOADS.filter(({ name }) =>
  flags.filter.some((text) => name.toLowerCase().includes(text.toLowerCase())),
)
const suites = SUITES.filter((suite) => flags.suite.includes(suite))
if (flags.help || workloads.length === 0 || suites.length < flags.suite.length) {
  console.error(USAGE)
  process.exit(flags.help ? 0 : 2)
}

function describeMachine(): string {
  const version = (program: string): string =>
    execFileSync(program, ['--version'], { encoding: 'utf8' }).split('\n')[0]!
  const peers = (['@openai/agents-core', 'diff', '@openai/codex'] as const).map(
    (name) => `\`${name}\` ${{ ...manifest.dependencies, ...project.devDependencies }[name]}`,
  )
  const machine = `${cpus().length} × ${cpus()[0]!.model}, ${Math.round(totalmem() / 2 ** 30)} GiB, ${process.platform} ${process.arch}`
  return `Measured on ${new Date().toISOString().slice(0, 10)}: ${machine}, Node ${process.versions.node}; ${[...peers, version('git'), version('patch')].join(', ')}.`
}

function writeDocs(results: Results): void {
  const page = new URL('../docs/performance.md', import.meta.url)
  const tables = `<!-- results -->\n\n${formatForDocs(results)}\n\n<!-- end of results -->`
  writeFileSync(
    page,
    readFileSync(page, 'utf8').replace(/<!-- results -->[^]*<!-- end of results -->/, () => tables),
  )
  const rounded = (_key: string, value: unknown): unknown =>
    typeof value === 'number' ? Number(value.toPrecision(4)) : value
  writeFileSync(new URL('benchmark.json', page), `${JSON.stringify(results, rounded, 2)}\n`)
  writeFileSync(new URL('images/performance.svg', page), drawChart(results))
}

const results: Results = {
  machine: describeMachine(),
  efforts: {},
  timings: {
    edit: {},
    everyday: {},
    library: {},
    bytes: {},
    first: {},
    command: {},
    tool: {},
    short: {},
    scaling: {},
    simd: {},
  },
  memory: {},
  commandMegabytes: {},
}
const disk = new Disk()
const scalar = suites.includes('simd') ? await libraryWithoutSimd() : undefined

/** Gives no contenders for a workload that the suite does not time. */
async function contendersFor(
  suite: Suite,
  { name, isLoose = false, isShortForm, scales, build }: Workload,
  job: Job,
): Promise<Contender[]> {
  if (suite === 'edit') {
    if (!EDIT_WORKLOADS.test(name)) return []
    results.efforts[name] = effortsFor(job)
    return againstEdit(job, disk)
  }
  if (suite === 'short') {
    if (job.replaces) results.commandMegabytes[name] = disk.megabytesOf(job)
    return shortForms(job, disk)
  }
  if (isShortForm && suite !== 'scaling') return []
  if (suite === 'library') return onStrings(job, isLoose)
  if (suite === 'bytes') return onBytes(job, isLoose)
  if (suite === 'command') return disk.commands(job, isLoose)
  if (suite === 'tool') return disk.tool(job)
  if (suite === 'simd')
    return SIMD_WORKLOADS.test(name)
      ? [oursOn(job, 'ours'), oursOn(job, 'without SIMD', job.patch, scalar)]
      : []
  if (suite === 'first' || suite === 'everyday' || !scales) return []
  const large = build(10)
  results.memory[name] = measureMemory(large)
  return [oursOn(job, 'as is'), oursOn(large, 'ten times')]
}

try {
  for (const [index, workload] of workloads.entries()) {
    process.stderr.write(`[${index + 1}/${workloads.length}] ${workload.name}:`)
    const job = workload.build(1)
    const isLarge =
      [...job.before.values(), job.patch].reduce((sum, { length }) => sum + length, 0) > SMALL_UNITS
    for (const suite of suites) {
      if (suite === 'first' && FIRST_CALL_WORKLOADS.test(workload.name))
        results.timings.first[workload.name] = raceFirstCalls(job)
      const contenders = await contendersFor(suite, workload, job)
      if (contenders.length === 0) continue
      process.stderr.write(` ${suite}`)
      results.timings[suite][workload.name] = await race(contenders, isLarge)
    }
    for (const { name, contenders } of suites.includes('everyday')
      ? COMPARISONS.filter((one) => one.workload === workload.name)
      : []) {
      const [first, second] = await contenders(job, disk)
      results.timings.everyday[name] = await race(
        [
          { ...first!, name: 'ours' },
          { ...second!, name: 'beside' },
        ],
        isLarge,
      )
      endComparison()
    }
    process.stderr.write('\n')
  }
} finally {
  await disk.dispose()
}

console.log(`\n${formatResults(results)}`)
if (flags.json) writeFileSync(flags.json, `${JSON.stringify(results, null, 2)}\n`)
if (flags.docs) writeDocs(results)
const ownTimings = Object.values(results.timings).flatMap((suite) =>
  Object.values(suite).flatMap((row) => Object.entries(row)),
)
if (
  ownTimings.some(([name, timing]) => 'failure' in timing && /ours|as is|ten times|SIMD/.test(name))
)
  process.exitCode = 1
