import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'

/** The path of the first of these programs that is installed. In CI, where `.ci/run` installs them, none is an error. */
export function findProgram(names, whatNeedsIt) {
  const found = names
    .flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)))
    .find((path) => existsSync(path))
  if (!found && process.env.REQUIRE_ALL_TESTS) throw new Error(`${names[0]} is not on PATH`)
  if (!found) process.stderr.write(`Skipping ${whatNeedsIt}: ${names[0]} is not on PATH.\n`)
  return found
}
