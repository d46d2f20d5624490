// Which file an operation means. A Codex path is literal. A diff's names have quoting, dates and
// prefixes, and may leave several paths open, of which the files decide.

import type { Names } from '../engine/index.ts'

const NULL_DEVICE = '/dev/null'
/** Half a surrogate pair, which no name can hold. */
const NOT_TEXT = '\udc80'
const ESCAPES: Record<string, string> = {
  a: '\x07',
  b: '\b',
  f: '\f',
  n: '\n',
  r: '\r',
  t: '\t',
  v: '\v',
}

/** `a/` and `b/`, and the letters of git's `diff.mnemonicPrefix`. */
const GIT_PREFIX = /^[abciow12]\//
const USUAL_PREFIX = /^[ab]\//

/**
 * A date or a revision after a name. The tab before it often turns into spaces when a diff is
 * copied from a terminal.
 */
const DATE_OR_REVISION =
  / (\d{4}-\d\d-\d\d[ T]\d\d:\d\d[ :.\dZ+-]*|[A-Z][a-z]{2} [A-Z][a-z]{2} [ \d]?\d \d\d:\d\d:\d\d[ A-Z\d+-]*|\((revision \d+|working copy|nonexistent)\))$/

export interface PossiblePaths {
  /**
   * The paths that an operation may mean, best first. Empty if its header names two files and does
   * not say "rename".
   */
  paths: string[]
  /** Where a rename or a copy goes. */
  destination?: string
  /**
   * Each of `paths` comes from a rule, such as "without the top folder", and the same rule must
   * hold for the whole diff.
   */
  sharesPrefixRule?: true
}

function unquote(name: string): string {
  if (!/^".*"$/s.test(name)) return name
  return name
    .slice(1, -1)
    .replace(/((?:\\[0-7]{3})+)|\\(.)/gs, (_, octal: string | undefined, letter: string) => {
      if (!octal) return ESCAPES[letter] ?? letter
      try {
        return decodeURIComponent(
          octal.replace(
            /\\(\d+)/g,
            (__, byte: string) => `%${parseInt(byte, 8).toString(16).padStart(2, '0')}`,
          ),
        )
      } catch {
        return NOT_TEXT
      }
    })
}

/** Why this path cannot name a file on any disk, if it cannot. */
export function flawOf(path: string): string | undefined {
  if (/^~[/\\]/.test(path))
    return '"~" is the home folder only to a shell. Give the full path, or "./~" for a folder of that name'
  if (/\/\.\.?$/.test(path)) return 'it names a folder. End it in the name of a file'
  return path.isWellFormed() ? undefined : 'it is not UTF-8. Change that file another way'
}

/** A name without git's quoting. `undefined` for `/dev/null` or no name. */
function plainName(written: string): string | undefined {
  const name = /^[ab]\\/.test(written) ? written.replaceAll('\\', '/') : written
  return name === '' || name.trimEnd() === NULL_DEVICE ? undefined : unquote(name)
}

const nameIn = (header: string): string | undefined =>
  plainName(
    header.endsWith('\t') ? header.slice(0, -1) : header.replace(DATE_OR_REVISION, '').trimEnd(),
  )
const topOf = (name: string): string => name.slice(0, name.indexOf('/') + 1)
const withoutTop = (name: string): string => name.slice(name.indexOf('/') + 1)

/**
 * Splits the two names after `diff --git`, which may hold spaces. Git writes one path twice, under
 * prefixes of equal length, so the space between them is the middle.
 */
function halvesOf(names: string): [string, string] | undefined {
  const middle = (names.length - 1) / 2
  const halves =
    names[middle] === ' ' ? [names.slice(0, middle), names.slice(middle + 1)] : names.split(' ')
  const [left, right] = halves.map(plainName)
  return halves.length === 2 && left && right && withoutTop(left) === withoutTop(right)
    ? [left, right]
    : undefined
}

function isBackupOf(name: string, original: string): boolean {
  return name.startsWith(original) && /^(~|\.(orig|old|new|bak))$/.test(name.slice(original.length))
}

const hasGitPrefixes = (before: string, after: string): boolean =>
  GIT_PREFIX.test(before) && GIT_PREFIX.test(after) && before[0] !== after[0]

function pathsOfPair(before: string, after: string): PossiblePaths {
  const isPrefixed = hasGitPrefixes(before, after)
  const [left, right] = isPrefixed ? [withoutTop(before), withoutTop(after)] : [before, after]
  if (left === right)
    return !isPrefixed && USUAL_PREFIX.test(left)
      ? { paths: [left, withoutTop(left)], sharesPrefixRule: true }
      : { paths: [left] }
  // `diff -u file.orig file` and `diff -u file file.new`
  if (isBackupOf(left, right)) return { paths: [right] }
  if (isBackupOf(right, left)) return { paths: [left] }
  if (isPrefixed) return { paths: [] }
  // `diff -ru old new` is applied inside a copy of `old`, or beside it.
  const isInTwoTrees =
    left.includes('/') && right.includes('/') && withoutTop(left) === withoutTop(right)
  return isInTwoTrees
    ? { paths: [withoutTop(left), left, right], sharesPrefixRule: true }
    : { paths: [left, right] }
}

/**
 * Reads a name that stands beside `/dev/null`. The prefixes of another file's two names show
 * whether this one has a prefix.
 */
function pathsOfLoneName(name: string, [before, after]: [string, string]): PossiblePaths {
  const tops = [topOf(before), topOf(after)]
  if (before !== after && withoutTop(before) === withoutTop(after) && tops.includes(topOf(name)))
    return pathsOfPair(tops[0] + withoutTop(name), tops[1] + withoutTop(name))
  return pathsOfPair(name, name)
}

function pathsOfNames(names: Names, guide: [string, string]): PossiblePaths {
  const before = nameIn(names.old)
  const after = nameIn(names.new)
  const means = (name: string | undefined, path: string): boolean =>
    !name || name === path || withoutTop(name) === path
  if (names.from && names.to) {
    const from = unquote(names.from)
    const to = unquote(names.to)
    return { paths: means(before, from) && means(after, to) ? [from] : [], destination: to }
  }
  const halves = halvesOf(names.git) ?? halvesOf(names.git.trimEnd())
  if (halves) {
    const path = halves[0] === halves[1] ? halves[0] : withoutTop(halves[0])
    return { paths: means(before, path) && means(after, path) ? [path] : [] }
  }
  const alone = before ?? after
  if (
    !alone ||
    (names.git &&
      ![before, after].every(
        (name) => !name || names.git.replaceAll('\\', '/').includes(withoutTop(name)),
      ))
  )
    return { paths: [] }
  return before && after ? pathsOfPair(before, after) : pathsOfLoneName(alone, guide)
}

/** Takes `count` leading folders off each name, as `patch -p` and `git apply -p` do. */
function stripped(names: Names, count: number): PossiblePaths {
  const strip = (name: string | undefined, folders: number): string[] =>
    name && name.split(/\/+/).length > folders ? [name.split(/\/+/).slice(folders).join('/')] : []
  if (names.from && names.to) {
    // Git writes these without their first folder.
    const [paths, [destination]] = [names.from, names.to].map((name) =>
      strip(unquote(name), Math.max(count - 1, 0)),
    ) as [string[], string[]]
    return destination ? { paths, destination } : { paths: [] }
  }
  const written =
    names.old || names.new ? [nameIn(names.new), nameIn(names.old)] : (halvesOf(names.git) ?? [])
  return { paths: [...new Set(written.flatMap((name) => strip(name, count)))] }
}

/** The paths that each file of one diff may mean. */
export function pathsInDiff(all: Names[], strip: number | undefined): PossiblePaths[] {
  if (strip !== undefined) return all.map((names) => stripped(names, strip))
  const pairs = all
    .map((names) => [nameIn(names.old), nameIn(names.new)])
    .filter(([before, after]) => before && after && withoutTop(before) === withoutTop(after))
  // A model may leave the prefixes off some names.
  const guide = pairs.find(([before, after]) => before !== after) ?? pairs[0] ?? ['a/f', 'b/f']
  return all.map((names) => pathsOfNames(names, guide as [string, string]))
}

/**
 * Gives each operation the first of its paths that exists. Those that follow the diff take the rule
 * of the first one that has a file, so that a new file lands in the same tree as the others.
 */
export function withPathsChosen<T extends PossiblePaths & { kind: string; path: string }>(
  operations: T[],
  exists: (path: string) => boolean,
): T[] {
  if (operations.every(({ paths }) => paths.length === 1)) return operations
  const leader = operations.find(
    ({ sharesPrefixRule, kind, paths }) => sharesPrefixRule && kind !== 'add' && paths.some(exists),
  )
  return operations.map((operation) => {
    const { sharesPrefixRule, kind, paths } = operation
    const ownGuide = kind === 'add' ? undefined : operation
    const guide = sharesPrefixRule && leader?.paths.length === paths.length ? leader : ownGuide
    return { ...operation, path: paths[guide?.paths.findIndex(exists) ?? 0] ?? paths[0]! }
  })
}
