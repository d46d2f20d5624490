// Tells whether the process that wrote a journal is still alive. The journal's name holds the
// machine, the process id and the time, so this works even for an empty journal.

import { readFileSync, readlinkSync } from 'node:fs'
import { basename, join } from 'node:path'
import { hashOf, hasTakenLock, locksAreExclusive } from '../lock/name.ts'
import { TEMPORARY_PREFIX } from '../patch/keys.ts'
import { UNSUPPORTED, ignoring } from './errno.ts'

const JOURNAL_NAME = /^\.apply-patch-journal-(\w+)-(\d+)-(\w+)-(locked|unlocked)-\w+$/

/**
 * A journal whose owner cannot be checked counts as dead once it is this old. A commit takes far
 * less.
 */
const MAX_UNCHECKED_AGE_MS = 10_000

export const isJournalName = (name: string): boolean =>
  name.startsWith(TEMPORARY_PREFIX) && JOURNAL_NAME.test(name)

let ownMachineId: string | undefined

/**
 * An id that is the same for processes that see each other's ids and locks: those in one container
 * on one machine, since it last started.
 */
function machineId(): string {
  const ofLinux = (): string[] => [
    readFileSync('/proc/sys/kernel/random/boot_id', 'utf8'),
    readlinkSync('/proc/self/ns/pid'),
    readlinkSync('/proc/self/ns/net'),
  ]
  return (ownMachineId ??= hashOf(
    [
      process.platform,
      process.env.COMPUTERNAME,
      process.platform === 'linux' && ignoring([...UNSUPPORTED, 'ENOENT'], ofLinux),
    ].join(),
  ).replace('-', ''))
}

/**
 * Whether this process's locks hold against all others. Bun and Node 20 do not see each other's.
 */
const sharesLocks = (): boolean => hasTakenLock() && !process.versions.bun

export function newJournalKey(folder: string): string {
  const parts = [
    machineId(),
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
 * `hasLock` says that the caller has locked the journal's files. The state is `unknown` for an
 * owner in another container or on another machine.
 */
export async function stateOfOwner(
  key: string,
  hasLock: boolean,
): Promise<'dead' | 'alive' | 'unknown'> {
  if (abandonedJournals.has(key)) return 'dead'
  const [, machine, pid, written, lock] = JOURNAL_NAME.exec(basename(key))!
  const time = parseInt(written!, 36)
  const isOld = Math.abs(Date.now() - time) > MAX_UNCHECKED_AGE_MS
  if (machine !== machineId()) return isOld ? 'dead' : 'unknown'
  if (!wasRunningAt(Number(pid), time)) return 'dead'
  // A process with the owner's id exists, but it may be a zombie or a new process. Only the lock
  // tells.
  if (!hasLock) return isOld ? 'dead' : 'alive'
  return lock === 'locked' && sharesLocks() && (await locksAreExclusive()) ? 'dead' : 'alive'
}
