// What the system would refuse of a commit, told before anything changes, so that `--check` and the real run agree.

import { accessSync, type BigIntStats, constants, statSync } from 'node:fs'
import { dirname, join, sep } from 'node:path'
import type { Arrival, Intent } from '../patch/commit/workspace.ts'
import { Declined, type Facts, factsOf } from '../patch/report/problem.ts'
import { standingFolderOf, statsOf } from './paths.ts'

const STICKY = 0o1000
const USUAL_MAX_NAME_BYTES = 255

export const GROUP_LOST: Facts = { code: 'io', detail: "you are not in the file's group, which a new file could not keep" }

export function groupMatters({ mode }: BigIntStats): boolean {
  return ((mode >> 3n) & 7n) !== (mode & 7n)
}

function decline(detail: string): never {
  throw new Declined({ code: 'io', detail })
}

const isMine = (uid: number | bigint): boolean => [0, Number(uid), undefined].includes(process.geteuid?.())

function checkArrival({ key, newFolder }: Arrival): void {
  const folder = standingFolderOf(key, newFolder)
  accessSync(folder, constants.W_OK)
  // The system stops at the first missing folder, so it is asked about each long name where it can answer.
  for (const name of key.slice(folder.length).split(sep))
    if (Buffer.byteLength(name) > USUAL_MAX_NAME_BYTES) statsOf(join(folder, name))
}

function checkDeparture(key: string): void {
  accessSync(dirname(key), constants.W_OK)
  const folder = statSync(dirname(key))
  if (folder.mode & STICKY && !isMine(folder.uid) && !isMine(statsOf(key)!.uid))
    decline("its folder lets only the file's owner replace, move or delete it")
}

function checkReplacement(key: string): void {
  // A rename would replace a read-only file without a word.
  accessSync(key, constants.R_OK | constants.W_OK)
  checkDeparture(key)
  if (isMine(0)) return
  const stats = statsOf(key)!
  const groups = [...process.getgroups!(), statSync(dirname(key)).gid]
  if (groupMatters(stats) && !groups.includes(Number(stats.gid))) throw new Declined(GROUP_LOST)
}

function checkMove(from: string, to: Arrival): void {
  checkDeparture(from)
  checkArrival(to)
  if (statSync(dirname(from)).dev !== statSync(standingFolderOf(to.key, to.newFolder)).dev)
    decline('its destination is on another filesystem, where it cannot be moved in one step')
}

export function checkPermissions({ replaced, created, moved, deleted }: Intent): void {
  function attempt(path: string, check: () => void): void {
    try {
      check()
    } catch (error) {
      throw new Declined({ ...factsOf(error), path })
    }
  }
  for (const { entry } of replaced) attempt(entry.key, () => checkReplacement(entry.key))
  for (const arrival of created) attempt(arrival.key, () => checkArrival(arrival))
  for (const { entry, to } of moved) attempt(entry.key, () => checkMove(entry.key, to))
  for (const { entry } of deleted) attempt(entry.key, () => checkDeparture(entry.key))
}
