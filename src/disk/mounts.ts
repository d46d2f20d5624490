// What kind of disk a path is on.

import { type BigIntStats, readFileSync, statfsSync, statSync } from 'node:fs'
import { foldersAbove } from '../patch/keys.ts'
import { UNSUPPORTED, ignoring } from './errno.ts'

/** Linux's numbers for filesystems. */
const FAT = 0x4d44
const EXFAT = 0x2011bab0
const FUSE = 0x65735546

/**
 * Whether a file is on FAT, exFAT or NTFS, which have no modes. Linux shows everything on them as
 * executable, and under FUSE as open to all.
 */
export function isOnWindowsDisk(key: string, { mode }: BigIntStats): boolean {
  if (process.platform === 'win32') return true
  if ((mode & 0o100n) === 0n) return false
  const type = ignoring([...UNSUPPORTED, 'ENOENT', 'ELOOP'], () => statfsSync(key).type)
  return type === FAT || type === EXFAT || (type === FUSE && (mode & 0o777n) === 0o777n)
}

/** The mount points, or none where the system does not list them. */
function mountPoints(): Set<string> {
  const table =
    ignoring([...UNSUPPORTED, 'ENOENT'], () => readFileSync('/proc/self/mounts', 'utf8')) ?? ''
  const unescaped = (field = ''): string =>
    field.replace(/\\(\d{3})/g, (_, octal: string) => String.fromCharCode(parseInt(octal, 8)))
  return new Set(table.split('\n').map((line) => unescaped(line.split(' ')[1])))
}

/** The system's mounts, which are read on first use. */
export class Mounts {
  #points: Set<string> | undefined

  isMountPoint(key: string): boolean {
    return (this.#points ??= mountPoints()).has(key)
  }

  /**
   * Whether a rename can lead from one folder to the other. Two mounts of one disk have the same
   * device, but allow none.
   */
  areOnOneMount(folder: string, other: string): boolean {
    const mountOf = (key: string): string | undefined =>
      [key, ...foldersAbove(key)].find((one) => this.isMountPoint(one))
    return (
      folder === other ||
      (statSync(folder).dev === statSync(other).dev && mountOf(folder) === mountOf(other))
    )
  }
}
