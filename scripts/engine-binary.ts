// A Vite plugin that compiles engine-as and serves the binary as a module, for the bundles and the
// tests alike.

import { readFile } from 'node:fs/promises'
import { resolve } from 'node:path'
import asc from 'assemblyscript/asc'
import type { Plugin } from 'vite'

const MODULE_ID = 'virtual:engine-binary'
const ROOT = resolve(import.meta.dirname, '..')

export const RELEASE = ['--target', 'release']
/** With assertions and bounds checks, for the tests. */
export const CHECKED = ['--target', 'checked']

let binary: Promise<string> | undefined

/**
 * Gives the binary in base64. `substitute` may name another file to read in a source file's place.
 */
export async function compileEngine(
  flags: string[],
  substitute = (path: string): string => path,
): Promise<string> {
  let output = ''
  const { error, stderr } = await asc.main(['--baseDir', ROOT, ...flags], {
    readFile: (name, folder) =>
      readFile(substitute(resolve(folder, name)), 'utf8').catch(() => null),
    writeFile: (_name, contents) => {
      output = Buffer.from(contents).toString('base64')
    },
  })
  if (error) throw new Error(`engine-as does not compile:\n${stderr.toString()}`)
  return output
}

export function releaseBinary(): Promise<string> {
  return (binary ??= compileEngine(RELEASE))
}

export function engineBinary(flags = RELEASE): Plugin {
  return {
    name: 'engine-binary',
    resolveId: (id) => (id === MODULE_ID ? `\0${MODULE_ID}` : undefined),
    load: async (id) =>
      id === `\0${MODULE_ID}`
        ? `export default "${await (binary ??= compileEngine(flags))}"`
        : undefined,
  }
}

/** For the command, which reads the binary from its own file. */
export function withoutEngineBinary(): Plugin {
  return {
    ...engineBinary(),
    load: (id) => (id === `\0${MODULE_ID}` ? 'export default ""' : undefined),
  }
}
