// What is measured. Each workload is built from TypeScript's lib/typescript.js, or generated, along
// with its answer.

import { spawnSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { bothFormats, type EditOptions, LARGE_FILE, spreadEdits } from '../demo/edits.ts'

export interface Job {
  before: Map<string, string>
  /** Absent where the patch must be refused. */
  after?: Map<string, string>
  /** In Codex's format, and as a unified diff with true line numbers. */
  patch: string
  diff: string
  /** For a replacement, its old and its new text. */
  replaces?: [string, string]
}

export interface Workload {
  name: string
  /** Peers that have a switch for ignoring white space get it. */
  isLoose?: boolean
  /** No peer takes its patch. */
  isShortForm?: boolean
  /** Whether `build` can make the file ten times as large. */
  scales?: boolean
  build(scale: number): Job
}

const PATH = 'file.js'
const OLD_RELEASE = new URL(import.meta.resolve('typescript-5.8/lib/typescript.js'))
const SMALL_BYTES = 20_000
/** Among top-level functions. */
const TYPICAL_START = 1_400_000
/** Among functions so short that 20 KB has 50. */
const DENSE_START = 1_100_000

const numbers = (count: number): number[] => [...Array(count).keys()]

/** As a file arrives from a disk: one flat string, of one byte a character if it can be. */
const fresh = (text: string): string => new TextDecoder().decode(Buffer.from(text))

/**
 * Further copies have their letters rotated. Their lines are as long and as repetitive, and no hunk
 * fits twice.
 */
function source(copies: number): string {
  const bytes = readFileSync(LARGE_FILE)
  const rotated = (by: number): Uint8Array =>
    bytes.map((byte) => (byte >= 97 && byte <= 122 ? 97 + ((byte - 97 + by) % 26) : byte))
  return Buffer.concat(numbers(copies).map(rotated)).toString()
}

function excerpt(text: string, start: number, length: number): string {
  return text.slice(text.indexOf('\n', start) + 1, text.indexOf('\n', start + length) + 1)
}

function job(
  before: string,
  after: string | undefined,
  { patch, diff }: Pick<Job, 'patch' | 'diff'>,
): Job {
  return {
    before: new Map([[PATH, fresh(before)]]),
    after: after === undefined ? undefined : new Map([[PATH, fresh(after)]]),
    patch: fresh(patch),
    diff: fresh(diff),
  }
}

function edited(text: string, hunks: number, options?: EditOptions): Job {
  const edits = spreadEdits(PATH, text, hunks, options)
  return job(text, edits.after, edits)
}

const UNINDENTED: EditOptions = {
  accepts: (line) => /^ .*[;,]$/.test(line),
  misquote: (line) => line.trimStart(),
}
const CURLY: EditOptions = {
  accepts: (line) => line.includes('"'),
  misquote: (line) => line.replaceAll('"', '”'),
}

function miss(copies: number): Job {
  const text = source(copies)
  const { patch, diff } = spreadEdits(PATH, text, 100)
  const spoilLast = (hunks: string): string =>
    `${hunks.slice(0, hunks.lastIndexOf('\n-'))}\n-stale${hunks.slice(hunks.lastIndexOf('\n-') + 2)}`
  return job(text, undefined, { patch: spoilLast(patch), diff: spoilLast(diff) })
}

/** One hunk of which no line is in the file, so that only resemblance can find its place. */
function mistyped(copies: number): Job {
  const text = source(copies)
  return job(
    text,
    undefined,
    spreadEdits(PATH, text, 1, { misquote: (line) => `${line.slice(0, -1)}~${line.slice(-1)}` }),
  )
}

/** Each hunk is told its function, by an anchor or by a hunk of context before it. */
function guided(text: string, hunks: number, guide: (header: string) => string): Job {
  const lines = text.split('\n')
  const headerAbove = (index: number): string | undefined =>
    /^function .*\{$/.exec(
      lines.slice(Math.max(index - 40, 0), index - 3).findLast((line) => /^\S/.test(line)) ?? '',
    )?.input
  const isInFunction = (index: number): boolean =>
    lines.slice(index - 3, index).every((line) => line.startsWith(' '))
  const edits = spreadEdits(PATH, text, hunks, {
    accepts: (line, index) =>
      /^ .*;$/.test(line) && isInFunction(index) && headerAbove(index) !== undefined,
  })
  const headers = edits.lines.map((index) => headerAbove(index)!)
  return job(text, edits.after, {
    diff: edits.diff,
    patch: edits.patch.replace(/^@@$/gm, () => guide(headers.shift()!)),
  })
}

/**
 * As GPT writes. Each three hunks are a locator, a line without context and a closer, in one
 * function. The line stands once in that function, and as often elsewhere as it happens to.
 */
function gptShaped(text: string, hunks: number): Job {
  const lines = text.split('\n')
  const headers = lines.flatMap((line, index) => (/^function .*\{$/.test(line) ? index : []))
  const functions = headers.flatMap((header) => {
    const closer = lines.indexOf('}', header)
    const body = lines.slice(header, Math.max(closer, header))
    const offset = body.findIndex(
      (line) => line.endsWith(';') && body.indexOf(line) === body.lastIndexOf(line),
    )
    return offset > 0 ? { header, changed: [header + offset, closer] } : []
  })
  const count = hunks / 3
  if (functions.length < count)
    throw new Error(`There are only ${functions.length} of ${count} functions`)
  const chosen = numbers(count).map(
    (index) => functions[Math.floor(((index + 0.5) * functions.length) / count)]!,
  )
  const hunkAt = (index: number): string =>
    `@@ -${index + 1} +${index + 1} @@\n-${lines[index]}\n+${lines[index]} // checked\n`
  const { patch } = bothFormats([
    [
      PATH,
      chosen
        .map(({ header, changed }) => `@@\n ${lines[header]}\n${changed.map(hunkAt).join('')}`)
        .join(''),
    ],
  ])
  const changed = chosen.flatMap((one) => one.changed)
  const { diff } = bothFormats([[PATH, changed.map(hunkAt).join('')]])
  for (const index of changed) lines[index] += ' // checked'
  return job(text, lines.join('\n'), { patch, diff })
}

const shortForm = (...body: string[]): Pick<Job, 'patch' | 'diff'> => ({
  ...bothFormats([[PATH, `${body.join('\n')}\n`]]),
  diff: '',
})

function replacement(text: string, form: string, old: string, now: string): Job {
  return {
    ...job(text, text.replaceAll(old, now), shortForm(`*** Replace ${form}`, `-${old}`, `+${now}`)),
    replaces: [old, now],
  }
}

function tokenInOneLine(copies: number): Job {
  return replacement(
    source(copies).replaceAll('\n', ' '),
    'Text',
    'versionMajorMinor = "5.9"',
    'versionMajorMinor = "5.10"',
  )
}

function range(scale: number): Job {
  const body = numbers(100_000 * scale).map((index) => `  row(${index});\n`)
  return job(
    `a\nfunction f() {\n${body.join('')}}\nb\n`,
    'a\nb\n',
    shortForm('-function f() {', '*** Through', '-}'),
  )
}

/** TypeScript's own messages in Chinese, Japanese and Korean, numbered so that copies differ. */
function cjk(scale: number): string {
  const messages = ['zh-cn', 'ja', 'ko'].flatMap((language) =>
    Object.values<string>(
      JSON.parse(
        readFileSync(new URL(`${language}/diagnosticMessages.generated.json`, LARGE_FILE), 'utf8'),
      ),
    ),
  )
  return numbers(100_000 * scale)
    .map((index) => `${index} ${messages[index % messages.length]!.replaceAll(/[\r\n]/g, ' ')}\n`)
    .join('')
}

function json(scale: number): string {
  return `${JSON.stringify(
    numbers(80_000 * scale).map((id) => ({ active: true, tags: ['a', 'b'], id, owner: null })),
    null,
    2,
  )}\n`
}

function equalLines(scale: number, misquote = (line: string): string => line): Job {
  const line = '  0, 0, 0,'
  const odd = '  1, 2, 3,'
  const count = 1_000_000 * scale
  const text = (middle: string): string =>
    `${`${line}\n`.repeat(count - 1000)}${middle}\n${`${line}\n`.repeat(999)}`
  const context = ` ${misquote(line)}\n`.repeat(100)
  const range = `${count - 1099},201`
  return job(
    text(odd),
    text('  4, 5, 6,'),
    bothFormats([
      [PATH, `@@ -${range} +${range} @@\n${context}-${misquote(odd)}\n+  4, 5, 6,\n${context}`],
    ]),
  )
}

/** The one long line is context, so it has to be read, hashed and compared. */
function minified(copies: number): Job {
  const line = source(copies)
    .replaceAll(/\n */g, '')
    .slice(0, 5_000_000 * copies)
  return job(
    `/*! v1 */\n${line}\n`,
    `/*! v2 */\n${line}\n`,
    bothFormats([[PATH, `@@ -1,2 +1,2 @@\n-/*! v1 */\n+/*! v2 */\n ${line}\n`]]),
  )
}

/**
 * Each hunk asks for the line that encloses it, which without the groups of
 * engine-as/file/outline.ts is a walk to the top.
 */
function oneBlock(scale: number): Job {
  const body = numbers(300_000 * scale).map((index) => `    row(${index});\n`)
  return edited(`function f() {\n${body.join('')}}\n`, 1000, {
    misquote: (line) => line.slice(2),
    edit: (line) => `${line} // checked`,
    context: 1,
  })
}

function addFile(copies: number): Job {
  const text = excerpt(source(copies), 0, 5_000_000 * copies)
  const lines = text.slice(0, -1).split('\n')
  const body = `+${lines.join('\n+')}\n`
  const patch = fresh(`*** Begin Patch\n*** Add File: ${PATH}\n${body}*** End Patch\n`)
  return {
    before: new Map(),
    after: new Map([[PATH, fresh(text)]]),
    patch,
    diff: fresh(`--- /dev/null\n+++ b/${PATH}\n@@ -0,0 +1,${lines.length} @@\n${body}`),
  }
}

function upgrade(): Job {
  const { stdout, error } = spawnSync(
    'diff',
    ['-U8', fileURLToPath(OLD_RELEASE), fileURLToPath(LARGE_FILE)],
    {
      encoding: 'utf8',
      maxBuffer: 1 << 26,
    },
  )
  if (error) throw error
  return job(
    readFileSync(OLD_RELEASE, 'utf8'),
    source(1),
    bothFormats([[PATH, stdout.slice(stdout.indexOf('\n@@') + 1)]]),
  )
}

function smallFiles(): Job {
  const text = source(1)
  const files = numbers(500).map((index) => {
    const path = `file-${index}.js`
    const before = fresh(excerpt(text, 2_000_000 + index * 4000, 4000))
    return {
      path,
      before,
      ...spreadEdits(path, before, 1, { accepts: (line) => line.trim() !== '' }),
    }
  })
  const { patch, diff } = bothFormats(
    files.map((file) => [file.path, file.diff.slice(file.diff.indexOf('@@'))]),
  )
  const side = (key: 'before' | 'after'): Map<string, string> =>
    new Map(files.map((file) => [file.path, file[key]]))
  return { before: side('before'), after: side('after'), patch: fresh(patch), diff: fresh(diff) }
}

export const WORKLOADS: Workload[] = [
  {
    name: 'a typical patch',
    build: () =>
      guided(excerpt(source(1), TYPICAL_START, SMALL_BYTES), 2, (header) => `@@\n ${header}\n@@`),
  },
  {
    name: '20 KB, 3 as GPT',
    build: () => gptShaped(excerpt(source(1), TYPICAL_START, SMALL_BYTES), 3),
  },
  {
    name: '20 KB, 150 as GPT',
    build: () => gptShaped(excerpt(source(1), DENSE_START, SMALL_BYTES), 150),
  },
  { name: '9 MB, 3 as GPT', scales: true, build: (scale) => gptShaped(source(scale), 3) },
  { name: '9 MB, 150 as GPT', scales: true, build: (scale) => gptShaped(source(scale), 150) },
  { name: '90 MB, 3 as GPT', build: () => gptShaped(source(10), 3) },
  { name: '90 MB, 150 as GPT', build: () => gptShaped(source(10), 150) },
  { name: '20 KB, 3 exact', build: () => edited(excerpt(source(1), 3_000_000, SMALL_BYTES), 3) },
  { name: '20 KB, 1 exact', build: () => edited(excerpt(source(1), 3_000_000, SMALL_BYTES), 1) },
  { name: '20 KB, 20 exact', build: () => edited(excerpt(source(1), 3_000_000, SMALL_BYTES), 20) },
  { name: '9 MB, 3 exact', build: () => edited(source(1), 3) },
  { name: '9 MB, 20 exact', build: () => edited(source(1), 20) },
  { name: '9 MB, 1 exact', scales: true, build: (scale) => edited(source(scale), 1) },
  { name: '9 MB, 100 exact', scales: true, build: (scale) => edited(source(scale), 100) },
  { name: '9 MB, 1,000 exact', scales: true, build: (scale) => edited(source(scale), 1000) },
  {
    name: '9 MB, 100 loose',
    isLoose: true,
    scales: true,
    build: (scale) => edited(source(scale), 100, UNINDENTED),
  },
  {
    name: '9 MB, 100 Unicode-loose',
    scales: true,
    build: (scale) => edited(source(scale), 100, CURLY),
  },
  { name: '9 MB, a miss', scales: true, build: miss },
  { name: '9 MB, a mistyped miss', scales: true, build: mistyped },
  {
    name: '9 MB, 100 anchored',
    scales: true,
    build: (scale) => guided(source(scale), 100, (header) => `@@ ${header}`),
  },
  // Without engine-as/match/ngram-filter.ts, every line goes through
  // the automaton.
  {
    name: '9 MB, 100 partly anchored',
    scales: true,
    build: (scale) =>
      guided(source(scale), 100, (header) => `@@ ${header.slice(0, header.indexOf('(') + 1)}`),
  },
  { name: 'one block, 1,000 outdented', isLoose: true, scales: true, build: oneBlock },
  { name: '90 MB, 100 exact', build: () => edited(source(10), 100) },
  { name: '90 MB, 100 loose', isLoose: true, build: () => edited(source(10), 100, UNINDENTED) },
  { name: '90 MB, a miss', build: () => miss(10) },
  {
    name: 'CJK, 100 exact',
    scales: true,
    build: (scale) => edited(cjk(scale), 100, { accepts: () => true }),
  },
  {
    name: 'JSON, 100 exact',
    scales: true,
    build: (scale) => edited(json(scale), 100, { accepts: () => true }),
  },
  {
    name: 'JSON, 100 loose',
    isLoose: true,
    scales: true,
    build: (scale) => edited(json(scale), 100, UNINDENTED),
  },
  { name: 'equal lines, exact', scales: true, build: (scale) => equalLines(scale) },
  {
    name: 'equal lines, loose',
    isLoose: true,
    scales: true,
    build: (scale) => equalLines(scale, (line) => line.trimStart()),
  },
  { name: 'one minified line', scales: true, build: minified },
  { name: '5 MB Add File', scales: true, build: addFile },
  { name: 'the 5.8 to 5.9 upgrade', build: upgrade },
  { name: '500 small files', build: smallFiles },
  { name: 'a token in a line of 9 MB', isShortForm: true, scales: true, build: tokenInOneLine },
  { name: 'a token in a line of 90 MB', isShortForm: true, build: () => tokenInOneLine(10) },
  {
    name: 'a rename in 9 MB',
    isShortForm: true,
    scales: true,
    build: (scale) => replacement(source(scale), 'All', 'hasStaticModifier', 'isDeclaredStatic'),
  },
  {
    name: '100,000 replacements',
    isShortForm: true,
    scales: true,
    build: (scale) => replacement('f(old, 1);\n'.repeat(100_000 * scale), 'All', 'old', 'fresh'),
  },
  { name: 'a range of 100,000 lines', isShortForm: true, scales: true, build: range },
]
