// Which file a unified diff's names mean: git's quoting, the `a/` and `b/` prefixes, and `diff -u`'s two names.

const NULL_DEVICE = '/dev/null'
const ESCAPES: Record<string, string> = { a: '\x07', b: '\b', f: '\f', n: '\n', r: '\r', t: '\t', v: '\v' }

/** `a/` and `b/`, and the letters of git's `diff.mnemonicPrefix`. */
const GIT_PREFIX = /^[abciow12]\//

/** The tab before it often turns into spaces when a diff is copied from a terminal. */
const TIMESTAMP = / \d{4}-\d\d-\d\d \d\d:\d\d:\d\d[ .\d+-]*$/

export interface DiffNames {
  old: string
  new: string
  /** Both names, as they stand after `diff --git`. */
  git: string
}

export function unquote(name: string): string {
  if (!/^".*"$/s.test(name)) return name
  return name.slice(1, -1).replace(/((?:\\[0-7]{3})+)|\\(.)/gs, (_, octal: string | undefined, letter: string) => {
    if (!octal) return ESCAPES[letter] ?? letter
    return new TextDecoder().decode(Uint8Array.from(octal.slice(1).split('\\'), (byte) => parseInt(byte, 8)))
  })
}

const withoutFirstFolder = (name: string): string => name.slice(name.indexOf('/') + 1)

/** Git writes one path twice, under prefixes of equal length, so the space between them is the middle. */
function pathInGitLine(names: string): string | undefined {
  const middle = (names.length - 1) / 2
  if (names[middle] !== ' ') return undefined
  const [left, right] = [unquote(names.slice(0, middle)), unquote(names.slice(middle + 1))]
  if (left === right) return left
  return withoutFirstFolder(left) === withoutFirstFolder(right) ? withoutFirstFolder(right) : undefined
}

/** The paths that the names may mean, best first. None if they name two files and do not say "rename". */
export function pathsNamedBy(names: DiffNames): string[] {
  let [before, after] = [names.old, names.new].map((name) => unquote(name.replace(TIMESTAMP, '').trimEnd())) as [string, string]
  const inGitLine = pathInGitLine(names.git)
  const isInBoth = (path: string): boolean =>
    [before, after].every((name) => !name || name === NULL_DEVICE || name.endsWith(path))
  if (inGitLine && isInBoth(inGitLine)) return [inGitLine]
  if (before === NULL_DEVICE) return after === NULL_DEVICE ? [] : [after.replace(/^b\//, '')]
  if (after === NULL_DEVICE) return [before.replace(/^a\//, '')]
  const hasPrefixes = GIT_PREFIX.test(before) && GIT_PREFIX.test(after) && before[0] !== after[0]
  if (hasPrefixes) [before, after] = [withoutFirstFolder(before), withoutFirstFolder(after)]
  if (before === after)
    return !before ? [] : !hasPrefixes && /^[ab]\//.test(before) ? [before, withoutFirstFolder(before)] : [before]
  // `diff -u file.orig file` and `diff -u file file.new`
  if (isBackupOf(before, after)) return [after]
  if (isBackupOf(after, before)) return [before]
  if (hasPrefixes) return []
  // `diff -ru old new` is applied inside a copy of `old`, or beside it.
  const isInTwoTrees = before.includes('/') && withoutFirstFolder(before) === withoutFirstFolder(after)
  return isInTwoTrees ? [withoutFirstFolder(before), before, after] : [before, after]
}

function isBackupOf(name: string, original: string): boolean {
  return name.startsWith(original) && /^(~|\.(orig|old|new|bak))$/.test(name.slice(original.length))
}
