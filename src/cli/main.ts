#!/usr/bin/env node
// The apply_patch command.

import { existsSync, fstatSync } from 'node:fs'
import { parseArgs } from 'node:util'
import { PatchError } from '../patch/report/error.ts'
import { runPatch } from '../patch/run.ts'
import { formatSummary } from '../patch/report/summary.ts'
import { DiskWorkspace } from '../disk/workspace.ts'
import { isArgumentUtf8, readAll } from './input.ts'
import { print, STDERR, STDOUT } from './output.ts'

const USAGE = `Usage: apply_patch [--check] [--json] [--first-match] [--overwrite] [--unsafe-paths] [PATCH]

Applies a patch in Codex's format, or a unified diff, to the working directory: all of it or none.
PATCH is the patch's text. Without it, the patch is read from standard input.

  --check         report what would happen, and change nothing
  --json          print the result or the refusal as JSON on standard output
  --first-match   take a hunk's first match, as Codex does, instead of refusing an ambiguous one
  --overwrite     let Add and Move replace a file that has other content
  --unsafe-paths  allow paths that lead outside the working directory

Exit status: 0 applied, 1 refused, 2 wrong usage.`

const FLAG = { type: 'boolean', default: false } as const
const OPTIONS = {
  check: FLAG,
  json: FLAG,
  'first-match': FLAG,
  overwrite: FLAG,
  'unsafe-paths': FLAG,
  help: { ...FLAG, short: 'h' },
} as const

type Flags = Record<keyof typeof OPTIONS, boolean>

class UsageError extends Error {}

function readArguments(args: string[]): { flags: Flags; patch?: string } {
  // A unified diff starts with dashes, but no flag has a line break in it.
  const isText = (argument: string): boolean => /[\r\n]/.test(argument)
  try {
    const { values, positionals } = parseArgs({
      args: args.filter((argument) => !isText(argument)),
      options: OPTIONS,
      allowPositionals: true,
    })
    const [patch, ...more] = [...positionals, ...args.filter(isText)]
    if (more.length > 0) throw new Error('Give the patch as one argument')
    if (patch !== undefined && !isText(patch) && existsSync(patch))
      throw new Error(`To apply the patch in a file, run: apply_patch < ${patch}`)
    return { flags: values, patch: patch === '-' ? undefined : patch }
  } catch (error) {
    throw new UsageError((error as Error).message.replace(/\. To specify a positional.*/, ''))
  }
}

async function apply(patch: string | Uint8Array, flags: Flags): Promise<string> {
  const cancel = new AbortController()
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => cancel.abort())
  const workspace = new DiskWorkspace('.', {
    overwrite: flags.overwrite,
    unsafePaths: flags['unsafe-paths'],
    signal: cancel.signal,
  })
  const { revisions, leftoverFiles } = await runPatch(patch, workspace, {
    firstMatch: flags['first-match'],
    dryRun: flags.check,
    signal: cancel.signal,
  })
  const changes = revisions.map(({ change }) => change)
  return flags.json
    ? JSON.stringify({ ok: true, changes, leftoverFiles })
    : formatSummary(changes, { leftoverFiles, isDryRun: flags.check })
}

async function main(): Promise<number> {
  let printsJson = false
  try {
    const { flags, patch } = readArguments(process.argv.slice(2))
    printsJson = flags.json
    const text = flags.help ? '' : (patch ?? (fstatSync(0).isCharacterDevice() ? '' : await readAll(0)))
    if (!flags.help && patch === undefined && text.length === 0) throw new UsageError('No patch was given.')
    if (patch !== undefined && !isArgumentUtf8(patch)) throw new PatchError([{ code: 'patch-not-utf8' }])
    await print(STDOUT, `${flags.help ? USAGE : await apply(text, flags)}\n`)
    return 0
  } catch (error) {
    if (error instanceof UsageError) {
      await print(STDERR, `${error.message}\n\n${USAGE}\n`)
      return 2
    }
    if (!(error instanceof PatchError)) throw error
    const { message, problems, leftovers } = error
    if (printsJson) await print(STDOUT, `${JSON.stringify({ ok: false, message, problems, leftovers })}\n`)
    else await print(STDERR, `${message}\n`)
    return 1
  }
}

// All output is written by now, and winding down in order would take milliseconds.
void main().then((status) => process.exit(status))
