/**
 * An option that is ignored, such as `dryRun` for `check`, would let a call do what its caller
 * meant to prevent.
 */
export function expectKnownOptions(options: object | undefined, known: readonly string[]): void {
  const unknown = Object.keys(options ?? {}).find((name) => !known.includes(name))
  if (unknown === undefined) return
  throw new TypeError(
    `Unknown option "${unknown}". ${known.length > 0 ? `The options are ${known.join(', ')}` : 'There are none'}`,
  )
}
