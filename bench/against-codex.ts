// `npm run check:codex`: random patches through the real Codex binary and through our command.
// Each difference must be a row of the table in docs/codex.md, and bear that row out.

import { spawnSync } from 'node:child_process'
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, relative } from 'node:path'
import { isDeepStrictEqual, parseArgs } from 'node:util'
import { ROOT } from '../demo/dsh.ts'
import type { Change, Problem } from '../lib/engine.js'
import { linkCodex } from './codex.ts'
import { type Case, type Quirk, randomCases } from './random-patches.ts'

interface Run {
  isApplied: boolean
  files: Record<string, string>
  output: string
}

/**
 * Where we apply what the author meant and Codex does something else, the row that each quirk may
 * call on.
 */
const ROWS: Partial<Record<Quirk, string>> = {
  fence: 'Wrappers',
  'range headers': 'Unified-diff habits',
  'partial anchor': 'Anchors',
  'whole anchor': 'Anchors',
  'reversed hunks': 'Hunk order',
  'decomposed accents': 'Accents',
  'anchored addition': 'Only added lines',
  'end of file': 'End of File',
  spacer: 'Empty lines',
  'mixed endings': 'Line endings',
  'no final newline': 'Final newline',
  bom: 'BOM',
  'curly quotes': 'Typography',
  'move onto itself': 'Move onto itself',
}

/** Where we refuse and Codex goes ahead, the row for each code. */
const REFUSALS: Record<string, string> = {
  ambiguous: 'Ambiguity',
  'already-exists': 'Overwriting',
  'outside-block': "Anchor's reach",
  'already-applied': 'Sent again',
  'unclear-append': 'Only added lines',
  indentation: 'Indentation',
  typography: 'Typography',
}

const { values: flags } = parseArgs({
  options: { runs: { type: 'string', default: '2000' }, seed: { type: 'string', default: '1' } },
})
const root = mkdtempSync(join(tmpdir(), 'apply-patch-codex-'))
const codex = linkCodex(root)

function run({ files, patch }: Case, program: string, ...args: string[]): Run {
  const cwd = mkdtempSync(join(root, 'case-'))
  for (const [path, text] of Object.entries(files)) writeFileSync(join(cwd, path), text)
  const { status, stdout } = spawnSync(program, args, {
    cwd,
    input: patch,
    encoding: 'utf8',
    env: { HOME: root },
  })
  const paths = readdirSync(cwd, { recursive: true, withFileTypes: true }).flatMap((entry) =>
    entry.isFile() ? [join(entry.parentPath, entry.name)] : [],
  )
  const after = Object.fromEntries(
    paths.map((path) => [relative(cwd, path), readFileSync(path, 'utf8')]),
  )
  rmSync(cwd, { recursive: true })
  return { isApplied: status === 0, files: after, output: stdout }
}

const runOurs = (one: Case, ...args: string[]): Run =>
  run(one, process.execPath, join(ROOT, 'lib/cli.cjs'), '--json', ...args)
const agree = (one: Run, other: Run): boolean =>
  one.isApplied === other.isApplied && isDeepStrictEqual(one.files, other.files)
const plain = (text = ''): string =>
  text
    .replace('\ufeff', '')
    .replaceAll('\r', '')
    .replace(/(?<=[^\n])$/, '\n')
const unindented = (text = ''): string => text.replace(/^ +/gm, '')

/** The row that explains a difference, if one does. */
function explain(one: Case, ours: Run, theirs: Run): string | undefined {
  const { problems = [], changes = [] } = JSON.parse(ours.output) as {
    problems?: Problem[]
    changes?: Change[]
  }
  if (!ours.isApplied) {
    if (!isDeepStrictEqual(ours.files, one.files)) return undefined
    if (!theirs.isApplied) return 'Failure'
    // Told to choose as Codex does, we must reach Codex's result, or differ from it by another row.
    const asCodex = runOurs(one, '--first-match', '--overwrite')
    const isOnlyChoice =
      agree(asCodex, theirs) ||
      (asCodex.isApplied && (one.quirk in ROWS || one.quirk === 'lost indentation'))
    return isOnlyChoice && problems.every(({ code }) => code in REFUSALS)
      ? REFUSALS[problems[0]!.code]
      : undefined
  }
  const isShifted = changes.some(({ hunks }) => hunks.some(({ indentShift }) => indentShift !== 0))
  if (isShifted)
    return unindented(ours.files.f) === unindented(theirs.files.f) ? 'Indentation' : undefined
  return plain(ours.files.f) === one.meant ? ROWS[one.quirk] : undefined
}

const page = readFileSync(join(ROOT, 'docs/codex.md'), 'utf8')
const counts: Record<string, number> = {}
try {
  for (const one of await randomCases(Number(flags.runs), Number(flags.seed))) {
    const ours = runOurs(one)
    const theirs = run(one, codex)
    let row = agree(ours, theirs) ? '(the same)' : explain(one, ours, theirs)
    if (row === undefined || (row !== '(the same)' && !page.includes(`| ${row} `))) {
      console.error('A difference that docs/codex.md does not list:', { row, ...one, ours, theirs })
      process.exitCode = 1
      row = '(not listed)'
    }
    counts[row] = (counts[row] ?? 0) + 1
  }
} finally {
  rmSync(root, { recursive: true })
}
console.table(counts)
