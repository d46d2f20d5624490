// Paths as text. They may be another machine's, or no machine's, so `node:path` would not do.

const WINDOWS_ROOT = /^([a-z]:|\\\\)/i

export function isWindowsKey(key: string): boolean {
  return WINDOWS_ROOT.test(key)
}

export function isAbsolute(path: string): boolean {
  return path.startsWith('/') || WINDOWS_ROOT.test(path)
}

/** The folder of a key, or nothing at the top. */
export function folderOf(key: string): string | undefined {
  const isWindows = WINDOWS_ROOT.test(key)
  const cut = Math.max(key.lastIndexOf('/'), isWindows ? key.lastIndexOf('\\') : -1)
  if (cut < 0 || cut === key.length - 1) return undefined
  return key.slice(0, cut === 0 || (isWindows && cut === 2) ? cut + 1 : cut)
}

/** Innermost first. */
export function foldersAbove(key: string): string[] {
  const folders: string[] = []
  for (let folder = folderOf(key); folder; folder = folderOf(folder)) folders.push(folder)
  return folders
}

/** The last name in a path, which is read as on the system that `key` is from. */
export function nameOf(path: string, key = path): string {
  return path.slice(
    Math.max(path.lastIndexOf('/'), WINDOWS_ROOT.test(key) ? path.lastIndexOf('\\') : -1) + 1,
  )
}

/**
 * One form for all spellings that some disk takes for the same name. Upper case comes last, since Σ
 * has two lower cases.
 */
export function folded(path: string): string {
  return path.normalize().toLowerCase().toUpperCase()
}

export function keyIn(folder: string, name: string): string {
  return /[/]$|:\\$/.test(folder)
    ? folder + name
    : `${folder}${WINDOWS_ROOT.test(folder) ? '\\' : '/'}${name}`
}

export const TEMPORARY_PREFIX = '.apply-patch-'

/**
 * How much of a file's name its temporary name keeps. With the prefix and DSH's own suffix for
 * staging, that stays within the 255 bytes that a name may have.
 */
const MAX_KEPT_NAME_BYTES = 150

/**
 * A temporary name says whether it holds the old or the new text, and ends in the file's own name,
 * so that a person can put the file back. Nothing is ever created or moved over an existing name,
 * so the random part need only be unlikely to collide.
 */
export function temporaryNameBeside(key: string, text: 'old' | 'new'): string {
  const folder = folderOf(key)!
  const name = key.slice(keyIn(folder, '').length)
  const { read } = new TextEncoder().encodeInto(name, new Uint8Array(MAX_KEPT_NAME_BYTES))
  return keyIn(
    folder,
    `${TEMPORARY_PREFIX}${text}-${Math.random().toString(36).slice(2, 10)}-${name.slice(0, read)}`,
  )
}

/** One spelling for each path: no `.`, no `..` that can be resolved, no doubled slash. */
export function normalize(path: string): string {
  if (!/(^|\/)\.{0,2}(\/|$)/.test(path)) return path
  const parts: string[] = []
  for (const part of path.split('/')) {
    if (part === '..' && parts.length > 0 && parts.at(-1) !== '..') parts.pop()
    else if (part !== '' && part !== '.') parts.push(part)
  }
  return (path.startsWith('/') ? '/' : '') + parts.join('/')
}

/** Resolves a relative path from `directory`. */
export function pathFrom(directory: string | undefined, path: string): string {
  return directory === undefined || isAbsolute(path) ? path : normalize(keyIn(directory, path))
}

/** The path relative to `folder` if it lies inside, and else as it is. */
export function pathWithin(folder: string | undefined, path: string): string {
  const start = folder?.replace(/[/\\]$/, '')
  return start && path.startsWith(start) && /^[/\\]./.test(path.slice(start.length))
    ? path.slice(start.length + 1)
    : path
}

/** Whether a name can be stored in more than one Unicode form. */
export function hasOtherForms(name: string): boolean {
  return name.normalize('NFC') !== name.normalize('NFD')
}

export function byFoldedForm(names: Iterable<string>): Map<string, string[]> {
  const groups = new Map<string, string[]>()
  for (const name of names) groups.set(folded(name), [...(groups.get(folded(name)) ?? []), name])
  return groups
}
