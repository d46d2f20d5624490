// The apply_patch command.

import { isUtf8 } from 'node:buffer'
import { readFileSync } from 'node:fs'
import { version } from '../../package.json'
import { patchDirectory } from '../node/directory.ts'
import { TOOL_DESCRIPTION } from '../patch/description.ts'
import { init } from '../patch/library.ts'
import { PatchError } from '../patch/refusal/error.ts'
import { escapeControls } from '../patch/refusal/reveal.ts'
import { type Flags, readArguments, USAGE, UsageError } from './arguments.ts'
import { patchIn } from './input.ts'
import { print, printDiff, printJson, STDERR, STDOUT } from './output.ts'

const HINTS = { overwrite: 'pass --overwrite', unsafePaths: 'Pass --unsafe-paths' }
const NOT_UTF8 =
  'Note: the diff has lines that are not UTF-8, so only "git apply -R" can take it back.'
const NOT_WRITTEN = 'Note: the diff could not be written whole, so it cannot take the patch back.'

async function apply(patch: string | Uint8Array, flags: Flags): Promise<number> {
  const cancel = new AbortController()
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => cancel.abort())
  const {
    changes,
    summary,
    leftoverFiles,
    notes: onEarlierPatch,
    diff,
  } = await patchDirectory(
    patch,
    flags.directory ?? '.',
    {
      check: flags.check ?? flags['dry-run'],
      reverse: flags.reverse,
      firstMatch: flags['first-match'],
      overwrite: flags.overwrite,
      unsafePaths: flags['unsafe-paths'],
      signal: cancel.signal,
    },
    {
      strip: flags.strip === undefined ? undefined : Number(flags.strip),
      isUntrimmed: typeof patch !== 'string',
      diff: flags.diff ? 'needed' : undefined,
      hints: HINTS,
    },
  )
  if (!flags.diff) {
    await (flags.json
      ? printJson({
          ok: true,
          changes,
          leftoverFiles,
          ...(onEarlierPatch.length > 0 && { notes: onEarlierPatch }),
        })
      : print(STDOUT, `${summary}\n`))
    return 0
  }
  const bytes = diff()
  const isWritten = await printDiff(bytes)
  const notes = [!isUtf8(bytes) && NOT_UTF8, !isWritten && NOT_WRITTEN].filter(Boolean)
  await print(STDERR, `${[summary, ...notes].join('\n')}\n`)
  return isWritten ? 0 : 3
}

/** `enginePath` is the WASM file, which loads sooner than an inlined one. */
export async function run(enginePath: string): Promise<{ status: number; hasWritten?: boolean }> {
  let printsJson = false
  try {
    const given = readArguments(process.argv.slice(2))
    const { flags } = given
    const text =
      (flags.help && USAGE) || (flags.version && version) || (flags.describe && TOOL_DESCRIPTION)
    if (text) {
      await print(STDOUT, `${text}\n`)
      return { status: 0 }
    }
    printsJson = flags.json ?? false
    init(new WebAssembly.Module(readFileSync(enginePath)))
    return {
      status: await apply(await patchIn(given), flags),
      hasWritten: !flags.check && !flags['dry-run'],
    }
  } catch (error) {
    if (error instanceof UsageError) {
      await print(STDERR, `${escapeControls(error.message)}\n\n${USAGE}\n`)
      return { status: 2 }
    }
    if (!(error instanceof PatchError)) throw error
    const { message, problems, leftovers, notes } = error
    const answer = { ok: false, message, problems, leftovers, ...(notes.length > 0 && { notes }) }
    await (printsJson ? printJson(answer) : print(STDERR, `${message}\n`))
    return { status: 1 }
  }
}
