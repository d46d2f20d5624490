// A Vite plugin that compiles engine-as and serves the binary as a module, for the bundles and the tests alike.

import { resolve } from 'node:path'
import asc from 'assemblyscript/asc'
import type { Plugin } from 'vite'

const MODULE_ID = 'virtual:engine-binary'
const ROOT = resolve(import.meta.dirname, '..')

let binary: Promise<string> | undefined

async function compile(): Promise<string> {
  let output = ''
  const { error, stderr } = await asc.main(['--baseDir', ROOT], {
    writeFile: (_name, contents) => {
      output = Buffer.from(contents).toString('base64')
    },
  })
  if (error) throw new Error(`engine-as does not compile:\n${stderr.toString()}`)
  return output
}

export function engineBinary(): Plugin {
  return {
    name: 'engine-binary',
    resolveId: (id) => (id === MODULE_ID ? `\0${MODULE_ID}` : undefined),
    load: async (id) => (id === `\0${MODULE_ID}` ? `export default "${await (binary ??= compile())}"` : undefined),
  }
}
