// Our processes on one machine take turns at a file. A lock is a name that the system frees when its holder ends:
// an abstract socket on Linux, a named pipe on Windows. It is no file, and nothing is ever sent over it.

import { closeSync, constants, openSync } from 'node:fs'
import { createServer } from 'node:net'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Turn } from '../patch/commit/workspace.ts'
import { Declined } from '../patch/report/problem.ts'

const MAX_WAIT_MS = 20_000
const MAX_PAUSE_MS = 40

const IS_MACOS = process.platform === 'darwin'
/** Files share this many locks, so that a patch of thousands needs no more descriptors. */
const LOCKS = IS_MACOS ? 1 : 256
/** Some releases of Node pad an abstract name and others do not, so it has the full length. */
const SOCKET_NAME_BYTES = 108
const O_EXLOCK = 0x20

type Release = () => void

function lockOf(key: string): number {
  let hash = 0
  for (const character of key.toLowerCase()) hash = (Math.imul(hash, 31) + character.codePointAt(0)!) >>> 0
  return (Math.imul(hash, 0x9e3779b1) >>> 16) % LOCKS
}

async function hold(lock: number): Promise<Release> {
  if (IS_MACOS) {
    // It has no such names, but can lock a folder that everyone may open.
    const descriptor = openSync('/private/tmp', constants.O_RDONLY | constants.O_NONBLOCK | O_EXLOCK)
    return () => closeSync(descriptor)
  }
  const name = `dsh-apply-patch-wasm-${lock}`
  const path = process.platform === 'win32' ? `\\\\.\\pipe\\${name}` : `\0${name}`.padEnd(SOCKET_NAME_BYTES, '.')
  const server = createServer((socket) => socket.destroy())
  await new Promise<void>((resolve, reject) => server.on('error', reject).listen({ path, exclusive: true }, resolve))
  return () => server.close()
}

/** Where the system allows no lock at all, the files' versions are the only guard. */
async function holdWhenFree(lock: number, deadline: number, signal: AbortSignal | undefined): Promise<Release | undefined> {
  for (let pause = 2; ; pause = Math.min(pause * 2, MAX_PAUSE_MS)) {
    try {
      return await hold(lock)
    } catch (error) {
      if (!['EADDRINUSE', 'EAGAIN'].includes((error as NodeJS.ErrnoException).code!)) return undefined
    }
    if (Date.now() > deadline) throw new Declined({ code: 'busy', detail: `${MAX_WAIT_MS / 1000} seconds` })
    await sleep(pause * (0.5 + Math.random()), undefined, { signal })
  }
}

export async function takeTurn(keys: string[], signal: AbortSignal | undefined): Promise<Turn> {
  const locks = new Set(keys.map(lockOf))
  const deadline = Date.now() + MAX_WAIT_MS
  const releases: (Release | undefined)[] = []
  const end = (): void => releases.splice(0).forEach((release) => release?.())
  try {
    // In one order for all, so that no two wait for each other.
    for (const lock of [...locks].toSorted((one, other) => one - other)) releases.push(await holdWhenFree(lock, deadline, signal))
  } catch (error) {
    end()
    throw error
  }
  return { covers: (others) => others.every((key) => locks.has(lockOf(key))), end }
}
