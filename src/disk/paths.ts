// What a path is on the local disk, as the system reads it: in `link/../f`, the link is followed
// first.

import { type BigIntStats, lstatSync, readdirSync, realpathSync, renameSync } from 'node:fs'
import { dirname, isAbsolute, join, parse, resolve, sep } from 'node:path'
import { windowsPath } from '../patch/windows.ts'
import { retryWhileBusy, ignoring } from './errno.ts'

export function statsOf(key: string): BigIntStats | undefined {
  return ignoring(['ENOTDIR', 'ELOOP'], () =>
    lstatSync(key, { bigint: true, throwIfNoEntry: false }),
  )
}

export function realPathOf(path: string | URL): string | undefined {
  // The native one fails on some of Windows' RAM disks.
  return ignoring(
    ['ENOENT', 'ENOTDIR', 'ELOOP'],
    () => ignoring(['EISDIR', 'UNKNOWN'], () => realpathSync.native(path)) ?? realpathSync(path),
  )
}

/** Follows links for as long as the folders exist. */
function realFolder(root: string, names: string[]): string {
  let real = root
  const missing: string[] = []
  for (const name of names) {
    if (name === '..' && missing.length > 0) missing.pop()
    else if (name !== '' && name !== '.') {
      const stats = missing.length === 0 ? statsOf(join(real, name)) : undefined
      const next = stats?.isSymbolicLink()
        ? realPathOf(join(real, name))
        : stats && join(real, name)
      if (next) real = next
      else missing.push(name)
    }
  }
  return join(real, missing.join(sep))
}

/**
 * The key of a path: the links in its folders are followed, and one in its last name is not.
 * Windows itself resolves `..` as text, before it follows links.
 */
export function keyOf(root: string, path: string): string {
  const joined = isAbsolute(path) ? path : root + sep + path
  const whole = sep === '\\' ? resolve(root, windowsPath(path, root)) : joined
  // Under Node's `--permission`, the folders above the root cannot be looked at.
  const top = whole.startsWith(root + sep) ? root + sep : parse(whole).root
  const names = whole.slice(top.length).split(sep)
  const name = names.pop()!
  return join(realPathOf(top + names.join(sep)) ?? realFolder(top, names), name)
}

/** The existing folder in which a file, or the outermost new folder above it, would be made. */
export function existingFolderOf(key: string, newFolder: string | undefined): string {
  return dirname(newFolder ?? key)
}

export function holdsOnlyFolders(folder: string): boolean {
  return readdirSync(folder, { withFileTypes: true }).every(
    (entry) => entry.isDirectory() && holdsOnlyFolders(join(folder, entry.name)),
  )
}

export function rename(from: string, to: string): void {
  retryWhileBusy(() => renameSync(from, to))
}
