// A lock on a path: a name that the system frees when its holder ends. It is no file, and nothing
// is ever sent over it.

import { closeSync, constants, openSync } from 'node:fs'
import { createServer } from 'node:net'

export type Release = () => void

const O_EXLOCK = 0x20
/**
 * The lengths to pad a socket's name to. Node 20 pads to 108 bytes and Bun takes at most 107, so
 * later Node takes both names, and excludes either.
 */
const SOCKET_NAME_BYTES = [108, 107]

export function hashOf(path: string): string {
  let low = 0x811c9dc5
  let high = 0x9e3779b1
  for (let index = 0; index < path.length; index++) {
    low = Math.imul(low ^ path.charCodeAt(index), 0x01000193)
    high = Math.imul(high ^ (high >>> 15) ^ low, 0x85ebca6b)
  }
  return `${(low >>> 0).toString(36)}-${(high >>> 0).toString(36)}`
}

async function listen(path: string): Promise<Release> {
  const server = createServer((socket) => socket.destroy())
  const failure = new Promise<Error>((resolve) => server.on('error', resolve))
  if (!server.listen({ path, exclusive: true }).listening) throw await failure
  return () => server.close()
}

/** macOS has no such names, but can lock a folder. */
async function lockFolder(path: string): Promise<Release> {
  const descriptor = openSync(
    path,
    constants.O_RDONLY | constants.O_DIRECTORY | constants.O_NONBLOCK | O_EXLOCK,
  )
  return () => {
    try {
      closeSync(descriptor)
    } catch {
      // The system has freed the descriptor, and so the lock, all the same.
    }
  }
}

export const LOCKS_FILES = process.platform !== 'darwin'

function attemptsOn(path: string): Promise<Release>[] {
  if (!LOCKS_FILES) return [lockFolder(path)]
  const name = `dsh-apply-patch-wasm-${hashOf(path)}`
  if (process.platform === 'win32') return [listen(`\\\\.\\pipe\\${name}`)]
  return SOCKET_NAME_BYTES.map((length) => listen(`\0${name}`.padEnd(length, '.')))
}

let hasTaken = false

/**
 * Gives `undefined` if another process holds the lock. Where the system allows no locks, this
 * succeeds, and the files' versions are the only guard.
 */
export async function tryLock(path: string): Promise<Release | undefined> {
  const attempts = await Promise.allSettled(attemptsOn(path))
  const release = (): void => attempts.forEach((one) => one.status === 'fulfilled' && one.value())
  const isHeld = attempts.some(
    (one) => one.status === 'rejected' && ['EADDRINUSE', 'EAGAIN'].includes(one.reason.code),
  )
  if (attempts.some(({ status }) => status === 'fulfilled')) hasTaken = true
  return isHeld ? void release() : release
}

/** Whether this process has ever had a real lock. A sandbox may allow none. */
export const hasTakenLock = (): boolean => hasTaken

/** Whether a lock really excludes a second holder. Wine lets two listen on one pipe. */
export async function locksAreExclusive(): Promise<boolean> {
  if (!LOCKS_FILES) return true
  const name = `probe ${process.pid} ${Math.random()}`
  const releases = [await tryLock(name), await tryLock(name)]
  for (const release of releases) release?.()
  return releases[1] === undefined
}
