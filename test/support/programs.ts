import { existsSync } from 'node:fs'
import { homedir } from 'node:os'
import { join } from 'node:path'

/** Where `.ci/install` puts what Debian does not have. */
export const CACHE = join(
  process.env.XDG_CACHE_HOME || join(homedir(), '.cache'),
  'dsh-apply-patch-wasm',
)

export const cached = (path) => (existsSync(join(CACHE, path)) ? join(CACHE, path) : undefined)

/**
 * Says which tests are skipped for want of a program. `.ci/run` names the programs that must not be
 * missing.
 */
export function optional(path, name, whatNeedsIt) {
  if (!path && process.env.REQUIRED_PROGRAMS?.split(',').includes(name))
    throw new Error(`${name} is missing`)
  if (!path) process.stderr.write(`Skipping ${whatNeedsIt}: ${name} is missing.\n`)
  return path
}
