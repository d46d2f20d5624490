/** Says which tests are skipped for want of a program. `.ci/run` names the programs that must not be missing. */
export function optional(path, name, whatNeedsIt) {
  if (!path && process.env.REQUIRED_PROGRAMS?.includes(name)) throw new Error(`${name} is not on PATH`)
  if (!path) process.stderr.write(`Skipping ${whatNeedsIt}: ${name} is not on PATH.\n`)
  return path
}
