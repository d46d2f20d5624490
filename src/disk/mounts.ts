// What kind of disk a path is on.

import { type BigIntStats, readFileSync, statfsSync, statSync } from 'node:fs'
import { foldersAbove } from '../patch/keys.ts'
import { NOT_OFFERED, unless } from './errno.ts'

/** Linux's numbers for filesystems. */
const [FAT, EXFAT, FUSE] = [0x4d44, 0x2011bab0, 0x65735546]

/**
 * Those disks have no modes. Linux shows everything on them as executable, and under FUSE as open
 * to all.
 */
export function isOnWindowsDisk(key: string, { mode }: BigIntStats): boolean {
  if (process.platform === 'win32') return true
  if ((mode & 0o100n) === 0n) return false
  const type = unless([...NOT_OFFERED, 'ENOENT', 'ELOOP'], () => statfsSync(key).type)
  return type === FAT || type === EXFAT || (type === FUSE && (mode & 0o777n) === 0o777n)
}

/** None where the system does not list them. */
function mountPoints(): Set<string> {
  const table =
    unless([...NOT_OFFERED, 'ENOENT'], () => readFileSync('/proc/self/mounts', 'utf8')) ?? ''
  const unescaped = (field = ''): string =>
    field.replace(/\\(\d{3})/g, (_, octal: string) => String.fromCharCode(parseInt(octal, 8)))
  return new Set(table.split('\n').map((line) => unescaped(line.split(' ')[1])))
}

/** The table is read only if it is asked for. */
export class Mounts {
  #points: Set<string> | undefined

  isMountPoint(key: string): boolean {
    return (this.#points ??= mountPoints()).has(key)
  }

  /** Two mounts of one disk have the same device, but no rename leads from one to the other. */
  areOnOneMount(folder: string, other: string): boolean {
    const mountOf = (key: string): string | undefined =>
      [key, ...foldersAbove(key)].find((one) => this.isMountPoint(one))
    return (
      folder === other ||
      (statSync(folder).dev === statSync(other).dev && mountOf(folder) === mountOf(other))
    )
  }
}
