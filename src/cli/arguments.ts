import { existsSync, realpathSync, statSync } from 'node:fs'
import { resolve } from 'node:path'
import { parseArgs } from 'node:util'

export const USAGE = `Usage: apply_patch [OPTION]... [PATCH]

Applies a patch in Codex's format, or a unified diff, to the working directory: all of it or none.
PATCH is a file, or the patch's text. Without it, the patch is read from standard input.

  --check, --dry-run   report what would happen, and change nothing
  --diff               print a git diff of the change on standard output, and the summary on standard error
  -R, --reverse        take the patch back
  -C, --directory DIR  work in DIR
  -p, --strip N        take N leading folders off each name in a diff, instead of working out its prefixes
  --json               print the result or the refusal as JSON on standard output
  --first-match        take a hunk's first match, as Codex does, instead of refusing an ambiguous one
  --overwrite          let Add and Move replace a file that has other content
  --unsafe-paths       allow paths that lead outside the working directory or into .git
  --describe           print the format as it is explained to a model, such as for an AGENTS.md
  --version, --help

For example:

apply_patch <<'EOF'
*** Begin Patch
*** Update File: greet.py
@@ def greet():
-    print("Hi")
+    print("Hello")
*** End Patch
EOF

Exit status: 0 applied, 1 refused, 2 wrong usage, 3 applied, but the diff could not be written.`

const FLAG = { type: 'boolean' } as const
const OPTIONS = {
  check: FLAG,
  'dry-run': FLAG,
  diff: FLAG,
  reverse: { ...FLAG, short: 'R' },
  directory: { type: 'string', short: 'C' },
  strip: { type: 'string', short: 'p' },
  json: FLAG,
  'first-match': FLAG,
  overwrite: FLAG,
  'unsafe-paths': FLAG,
  describe: FLAG,
  version: FLAG,
  help: { ...FLAG, short: 'h' },
} as const

export type Flags = ReturnType<typeof parseArgs<{ options: typeof OPTIONS }>>['values']

export interface Arguments {
  flags: Flags
  /** The patch itself, or its file. With neither, it comes from standard input. */
  text?: string
  file?: string
}

export class UsageError extends Error {}

/**
 * Finds the patch's file. With -C, git looks for it in that directory, but a shell completes its
 * name from the present one. So both are tried.
 */
function patchFileNamed(name: string, directory: string): string {
  const [file, other] = [resolve(directory, name), resolve(name)].filter((path) => existsSync(path))
  if (file === undefined) throw new Error(`There is no file "${name}"`)
  if (other !== undefined && other !== file && realpathSync(other) !== realpathSync(file))
    throw new Error(`"${name}" could be ${file} or ${other}`)
  if (statSync(file).isDirectory()) throw new Error(`"${name}" is a directory`)
  return file
}

export function readArguments(args: string[]): Arguments {
  // A unified diff starts with dashes, but no flag has a line break in it.
  const isText = (argument: string): boolean => /[\r\n]|\*\*\* /.test(argument)
  try {
    const { values: flags, positionals } = parseArgs({
      args: args.filter((argument) => !isText(argument)),
      options: OPTIONS,
      allowPositionals: true,
    })
    const [patch = '-', ...more] = [...positionals, ...args.filter(isText)]
    const { strip = '0', directory = '.' } = flags
    if (more.length > 0) throw new Error('Give the patch as one argument')
    if (flags.diff && flags.json)
      throw new Error('--diff and --json both need standard output to themselves')
    if (!/^\d+$/.test(strip)) throw new Error('-p takes a number')
    if (!statSync(directory, { throwIfNoEntry: false })?.isDirectory())
      throw new Error(`There is no directory "${directory}"`)
    if (patch === '-') return { flags }
    return isText(patch) || patch === ''
      ? { flags, text: patch }
      : { flags, file: patchFileNamed(patch, directory) }
  } catch (error) {
    throw new UsageError((error as Error).message.replace(/\. To specify a positional.*/, ''))
  }
}
