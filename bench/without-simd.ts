// Builds the library once more with scalar/ in place of the engine's SIMD files.

import { existsSync, readFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import type * as Library from '../lib/engine.js'
import { compileEngine, RELEASE } from '../scripts/engine-binary.ts'

export async function libraryWithoutSimd(): Promise<typeof Library> {
  const binary = await compileEngine([...RELEASE, '--disable', 'simd'], (path) => {
    const scalar = join(import.meta.dirname, 'scalar', basename(path))
    return existsSync(scalar) ? scalar : path
  })
  const source = readFileSync(new URL('../lib/engine.js', import.meta.url), 'utf8').replace(
    /"AGFzbQ[^"]+"/,
    `"${binary}"`,
  )
  return import(`data:text/javascript;base64,${Buffer.from(source).toString('base64')}`)
}
