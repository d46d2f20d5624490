// Finds out beforehand what the system would refuse of a commit, so that `--check` and the real run
// agree.

import { accessSync, type BigIntStats, constants, statSync } from 'node:fs'
import { dirname, join, sep } from 'node:path'
import { Declined, factsOf } from '../patch/refusal/problem.ts'
import { checkCharacters } from '../patch/windows.ts'
import type { Arrival, Entry, Intent } from '../patch/workspace.ts'
import { isOnWindowsDisk, Mounts } from './mounts.ts'
import { existingFolderOf, statsOf } from './paths.ts'

const STICKY = 0o1000
const USUAL_MAX_NAME_BYTES = 255

const groupMatters = ({ mode }: BigIntStats): boolean => ((mode >> 3n) & 7n) !== (mode & 7n)

function decline(detail: string): never {
  throw new Declined({ code: 'io', detail })
}

const isMine = (uid: number | bigint): boolean =>
  [0, Number(uid), undefined].includes(process.geteuid?.())

function checkPermitted(folder: string): void {
  if (process.permission?.has('fs.write', join(folder, 'file')) === false)
    decline("Node's --permission does not allow writing in its folder")
}

function checkWritable(folder: string): void {
  accessSync(folder, constants.W_OK)
  checkPermitted(folder)
}

function checkArrival({ key, newFolder }: Arrival): void {
  const folder = existingFolderOf(key, newFolder)
  checkWritable(folder)
  const isRestricted = isOnWindowsDisk(folder, statsOf(folder)!)
  for (const name of key.slice(folder.length).split(sep)) {
    if (isRestricted) checkCharacters(name)
    // A name may be too long for the disk. A lookup stops at the first missing folder, so each long
    // name is looked up in the folder that exists.
    if (Buffer.byteLength(name) > USUAL_MAX_NAME_BYTES) statsOf(join(folder, name))
  }
}

/**
 * A move to another mount is a copy, so the file must be readable and the other disk able to hold
 * it.
 */
function checkMoveAcrossMounts(entry: Entry, to: Arrival): void {
  const folder = existingFolderOf(to.key, to.newFolder)
  const stats = statsOf(folder)!
  if (stats.dev === statsOf(dirname(entry.key))!.dev) return
  if (entry.kind === 'file') accessSync(entry.key, constants.R_OK)
  else if (isOnWindowsDisk(folder, stats))
    decline('it is a symlink, which the other disk cannot hold')
}

function checkDeparture(key: string, mounts: Mounts): void {
  if (mounts.isMountPoint(key)) decline('it is mounted here, so nothing else can take its place')
  checkWritable(dirname(key))
  const folder = statSync(dirname(key))
  if (folder.mode & STICKY && !isMine(folder.uid) && !isMine(statsOf(key)!.uid))
    decline("its folder lets only the file's owner replace, move or delete it")
}

function checkReplacement(key: string, mounts: Mounts): void {
  // Without this check, a rename would silently replace a read-only file.
  accessSync(key, constants.R_OK | constants.W_OK)
  checkPermitted(dirname(key))
  const stats = statsOf(key)!
  // A file without further hard links can be written in place, which needs nothing more.
  if (stats.nlink === 1n) return
  checkDeparture(key, mounts)
  const groups = isMine(0) ? undefined : [...process.getgroups!(), statSync(dirname(key)).gid]
  if (groups && groupMatters(stats) && !groups.includes(Number(stats.gid)))
    decline(
      "it has other names, so a new file must take its place, and you are not in the file's group to give it that",
    )
}

/**
 * Only the owner may change a mode. A file with further hard links is exempt, since a new file
 * replaces it.
 */
function checkModeChange(stats: BigIntStats | undefined): void {
  if (stats?.nlink === 1n && !isMine(stats.uid))
    decline("only the file's owner may change its mode")
}

export function checkPermissions({
  replaced,
  created,
  departures,
  emptiedFolders,
  modeChanges,
}: Intent): void {
  const mounts = new Mounts()
  const moved = departures.flatMap(({ entry, to }) => (to ? { entry, to } : []))
  function attempt(path: string, check: () => void): void {
    try {
      check()
    } catch (error) {
      throw new Declined({ ...factsOf(error), path })
    }
  }
  for (const { entry } of replaced) attempt(entry.key, () => checkReplacement(entry.key, mounts))
  for (const { entry } of modeChanges) attempt(entry.key, () => checkModeChange(statsOf(entry.key)))
  for (const arrival of created) attempt(arrival.key, () => checkArrival(arrival))
  for (const { to } of moved) attempt(to.key, () => checkArrival(to))
  for (const { entry, to } of moved) attempt(entry.key, () => checkMoveAcrossMounts(entry, to))
  for (const key of departures.map(({ entry }) => entry.key).concat(emptiedFolders))
    attempt(key, () => checkDeparture(key, mounts))
}
