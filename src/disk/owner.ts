// Whose a journal is. Its name says, so that even an empty one does: where its process ran, that
// process, and when.

import { readFileSync, readlinkSync } from 'node:fs'
import { basename, join } from 'node:path'
import { hashOf, hasTakenLock, locksAreExclusive } from '../lock/name.ts'
import { TEMPORARY_PREFIX } from '../patch/keys.ts'
import { NOT_OFFERED, unless } from './errno.ts'

const JOURNAL_NAME = /^\.apply-patch-journal-(\w+)-(\d+)-(\w+)-(locked|unlocked)-\w+$/

/**
 * A commit takes far less. A journal whose owner cannot be asked counts as dead once it is this
 * old.
 */
const MAX_UNCHECKED_AGE_MS = 10_000

export const isJournalName = (name: string): boolean =>
  name.startsWith(TEMPORARY_PREFIX) && JOURNAL_NAME.test(name)

let ownPlace: string | undefined

/**
 * The same for processes that see each other's ids and locks: on one machine since it started, and
 * in one container.
 */
function placeOfProcess(): string {
  const ofLinux = (): string[] => [
    readFileSync('/proc/sys/kernel/random/boot_id', 'utf8'),
    readlinkSync('/proc/self/ns/pid'),
    readlinkSync('/proc/self/ns/net'),
  ]
  return (ownPlace ??= hashOf(
    [
      process.platform,
      process.env.COMPUTERNAME,
      process.platform === 'linux' && unless([...NOT_OFFERED, 'ENOENT'], ofLinux),
    ].join(),
  ).replace('-', ''))
}

/** Bun and Node 20 do not meet at a lock. */
const sharesLocks = (): boolean => hasTakenLock() && !process.versions.bun

export function newJournalKey(folder: string): string {
  const parts = [
    placeOfProcess(),
    process.pid,
    Date.now().toString(36),
    sharesLocks() ? 'locked' : 'unlocked',
    Math.random().toString(36).slice(2, 8) || '0',
  ]
  return join(folder, `${TEMPORARY_PREFIX}journal-${parts.join('-')}`)
}

/** The journals that this process has had to leave on the disk. */
export const abandonedJournals = new Set<string>()

function wasRunningAt(pid: number, time: number): boolean {
  if (pid === process.pid) return time >= Date.now() - 1000 * process.uptime()
  try {
    return process.kill(pid, 0)
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== 'ESRCH'
  }
}

/**
 * `holdsItsTurn`: the caller has locked the journal's files. `unknown` is for an owner in another
 * container or on another machine.
 */
export async function stateOfOwner(
  key: string,
  holdsItsTurn: boolean,
): Promise<'dead' | 'alive' | 'unknown'> {
  if (abandonedJournals.has(key)) return 'dead'
  const [, place, pid, written, lock] = JOURNAL_NAME.exec(basename(key))!
  const time = parseInt(written!, 36)
  const isOld = Math.abs(Date.now() - time) > MAX_UNCHECKED_AGE_MS
  if (place !== placeOfProcess()) return isOld ? 'dead' : 'unknown'
  if (!wasRunningAt(Number(pid), time)) return 'dead'
  // Its id may now be another process's, or that of a dead one which nobody has waited for. Only
  // the lock tells.
  if (!holdsItsTurn) return isOld ? 'dead' : 'alive'
  return lock === 'locked' && sharesLocks() && (await locksAreExclusive()) ? 'dead' : 'alive'
}
