// Locks a patch's files against our other processes on this machine.
//
// A patch locks its files or, if they are too many, folders above them. Then it tests the lock of
// every other path from each file up to the root. Of two patches with a file in common, the later
// is thus sure to find the other's lock, and steps back.

import { realpathSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { folded, folderOf, foldersAbove, keyIn, nameOf } from '../patch/keys.ts'
import { Declined } from '../patch/refusal/problem.ts'
import type { Lock } from '../patch/workspace.ts'
import { LOCKS_FILES, type Release, tryLock } from './name.ts'

const MAX_WAIT_MS = 20_000
const MAX_PAUSE_MS = 40
/** Each lock takes up to two of the 256 descriptors that macOS gives a process. */
const MAX_LOCKS = 32
/** No deeper folder is locked, so that a very deep path needs few tries. */
const MAX_DEPTH = 32

/** The folders above a file, outermost first and without the root, and then the file. */
const pathsDownTo = (file: string): string[] => [
  ...foldersAbove(file).toReversed().slice(1, MAX_DEPTH),
  file,
]

/**
 * The paths to lock: the files, or as many of the deepest replaced by their folders as keeps them
 * few enough.
 */
function pathsToLock(chains: string[][]): Set<string> {
  for (let depth = MAX_DEPTH; ; depth--) {
    const places = new Set(chains.map((chain) => chain[depth] ?? chain.at(-1)!))
    if (places.size <= MAX_LOCKS || depth === 0) return places
  }
}

/**
 * Takes the locks in `locked`, and only tests those in `tried`. Gives `undefined` if any is held.
 */
async function tryLocks(locked: string[], tried: string[]): Promise<Release | undefined> {
  const releases: Release[] = []
  const releaseAll = (): void => releases.splice(0).forEach((release) => release())
  for (const [index, place] of [...locked, ...tried].entries()) {
    const release = await tryLock(place)
    if (!release) return void releaseAll()
    if (index < locked.length) releases.push(release)
    else release()
  }
  return releaseAll
}

/** The folder's real path, with links followed as far as the folders exist. */
function realFolder(folder: string): string {
  try {
    return realpathSync.native(folder)
  } catch {
    const above = folderOf(folder)
    return above === undefined ? folder : keyIn(realFolder(above), nameOf(folder))
  }
}

/**
 * The path whose lock stands for a file. Where only folders can be locked, that is the folder's
 * real path, so that one with two names is locked just once.
 */
const lockPathOf = (key: string): string =>
  LOCKS_FILES ? folded(key) : realFolder(folderOf(key) ?? key)

/** Gives `undefined` if another patch is at work on one of these files. */
export async function tryLockFiles(keys: string[]): Promise<Lock | undefined> {
  const files = new Set(keys.map(lockPathOf))
  const chains = [...files].toSorted().map(pathsDownTo)
  const locked = pathsToLock(chains)
  const release = await tryLocks(
    [...locked],
    [...new Set(chains.flat())].filter((place) => !locked.has(place)),
  )
  return (
    release && { covers: (others) => others.every((key) => files.has(lockPathOf(key))), release }
  )
}

/** Something besides a lock that can be in the way. `unblock` is called while no lock is held. */
interface Obstacle {
  isBlocked(): Promise<boolean>
  unblock(): Promise<void>
}

export async function lockFiles(
  keys: string[],
  signal: AbortSignal | undefined,
  obstacle?: Obstacle,
): Promise<Lock> {
  const deadline = Date.now() + MAX_WAIT_MS
  for (let pause = 2; ; pause = Math.min(pause * 2, MAX_PAUSE_MS)) {
    const lock = await tryLockFiles(keys)
    const isBlocked =
      lock &&
      (await obstacle
        ?.isBlocked()
        .catch((error: unknown) => (lock.release(), Promise.reject(error))))
    if (lock && !isBlocked) return lock
    lock?.release()
    if (isBlocked) await obstacle!.unblock()
    if (Date.now() > deadline)
      throw new Declined({ code: 'busy', detail: `${MAX_WAIT_MS / 1000} seconds` })
    await sleep(pause * (0.5 + Math.random()), undefined, { signal })
  }
}
