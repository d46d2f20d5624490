// Our processes on one machine take turns at a file, and only there.
//
// A patch locks its files or, if they are too many, folders above them. Then it tries every other
// place on the way from each file to the top. Of two patches with a file in common, the later is
// sure to find the other's lock, and steps back.

import { realpathSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { folded, folderOf, foldersAbove, keyIn, nameOf } from '../patch/keys.ts'
import { Declined } from '../patch/refusal/problem.ts'
import type { Turn } from '../patch/workspace.ts'
import { LOCKS_FILES, type Release, tryLock } from './name.ts'

const MAX_WAIT_MS = 20_000
const MAX_PAUSE_MS = 40
/** Each takes up to two of the 256 descriptors that macOS gives a process. */
const MAX_LOCKS = 32
/** No deeper folder is locked, so that a very deep path needs few tries. */
const MAX_DEPTH = 32

/** From below the top down to the file itself. */
const wayTo = (file: string): string[] => [
  ...foldersAbove(file).toReversed().slice(1, MAX_DEPTH),
  file,
]

/** The deepest give way to their folders first. */
function fewEnough(ways: string[][]): Set<string> {
  for (let depth = MAX_DEPTH; ; depth--) {
    const places = new Set(ways.map((way) => way[depth] ?? way.at(-1)!))
    if (places.size <= MAX_LOCKS || depth === 0) return places
  }
}

/** Nothing if another patch is at work. */
async function tryLocks(locked: string[], tried: string[]): Promise<Release | undefined> {
  const releases: Release[] = []
  const end = (): void => releases.splice(0).forEach((release) => release())
  for (const [index, place] of [...locked, ...tried].entries()) {
    const release = await tryLock(place)
    if (!release) return void end()
    if (index < locked.length) releases.push(release)
    else release()
  }
  return end
}

/** With the links followed as far as the folders exist. */
function realFolder(folder: string): string {
  try {
    return realpathSync.native(folder)
  } catch {
    const above = folderOf(folder)
    return above === undefined ? folder : keyIn(realFolder(above), nameOf(folder))
  }
}

/**
 * Where only folders can be locked, the lock is on the folder itself, and one with two names must
 * be locked just once.
 */
const placeOf = (key: string): string =>
  LOCKS_FILES ? folded(key) : realFolder(folderOf(key) ?? key)

/** Nothing if another patch is at work on one of these files. */
export async function takeTurnIfFree(keys: string[]): Promise<Turn | undefined> {
  const files = new Set(keys.map(placeOf))
  const ways = [...files].toSorted().map(wayTo)
  const locked = fewEnough(ways)
  const end = await tryLocks(
    [...locked],
    [...new Set(ways.flat())].filter((place) => !locked.has(place)),
  )
  return end && { covers: (others) => others.every((key) => files.has(placeOf(key))), end }
}

/** Something besides a lock that can be in the way. It is cleared without the turn. */
interface Obstacle {
  isBlocked(): Promise<boolean>
  unblock(): Promise<void>
}

export async function takeTurn(
  keys: string[],
  signal: AbortSignal | undefined,
  obstacle?: Obstacle,
): Promise<Turn> {
  const deadline = Date.now() + MAX_WAIT_MS
  for (let pause = 2; ; pause = Math.min(pause * 2, MAX_PAUSE_MS)) {
    const turn = await takeTurnIfFree(keys)
    const isBlocked =
      turn &&
      (await obstacle?.isBlocked().catch((error: unknown) => (turn.end(), Promise.reject(error))))
    if (turn && !isBlocked) return turn
    turn?.end()
    if (isBlocked) await obstacle!.unblock()
    if (Date.now() > deadline)
      throw new Declined({ code: 'busy', detail: `${MAX_WAIT_MS / 1000} seconds` })
    await sleep(pause * (0.5 + Math.random()), undefined, { signal })
  }
}
