// What the system would refuse of a commit, told before anything changes, so that `--check` and the
// real run agree.

import { accessSync, type BigIntStats, constants, statSync } from 'node:fs'
import { dirname, join, sep } from 'node:path'
import { Declined, factsOf } from '../patch/refusal/problem.ts'
import { checkCharacters } from '../patch/windows.ts'
import type { Arrival, Entry, Intent } from '../patch/workspace.ts'
import { isOnWindowsDisk, Mounts } from './mounts.ts'
import { standingFolderOf, statsOf } from './paths.ts'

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
  const folder = standingFolderOf(key, newFolder)
  checkWritable(folder)
  const isRestricted = isOnWindowsDisk(folder, statsOf(folder)!)
  for (const name of key.slice(folder.length).split(sep)) {
    if (isRestricted) checkCharacters(name)
    // The system stops at the first missing folder, so it is asked about each long name where it
    // can answer.
    if (Buffer.byteLength(name) > USUAL_MAX_NAME_BYTES) statsOf(join(folder, name))
  }
}

/** It will be a copy. */
function checkMoveAcrossMounts(entry: Entry, to: Arrival): void {
  const folder = standingFolderOf(to.key, to.newFolder)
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
  // A rename would replace a read-only file without a word.
  accessSync(key, constants.R_OK | constants.W_OK)
  checkPermitted(dirname(key))
  const stats = statsOf(key)!
  // Any other file can be written in place.
  if (stats.nlink === 1n) return
  checkDeparture(key, mounts)
  const groups = isMine(0) ? undefined : [...process.getgroups!(), statSync(dirname(key)).gid]
  if (groups && groupMatters(stats) && !groups.includes(Number(stats.gid)))
    decline(
      "it has other names, so a new file must take its place, and you are not in the file's group to give it that",
    )
}

/** A file with other names is replaced by one of the user's own. */
function checkModeChange(stats: BigIntStats | undefined): void {
  if (stats?.nlink === 1n && !isMine(stats.uid))
    decline("only the file's owner may change its mode")
}

export function checkPermissions({
  replaced,
  created,
  departures,
  emptiedFolders,
  remoded,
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
  for (const { entry } of remoded) attempt(entry.key, () => checkModeChange(statsOf(entry.key)))
  for (const arrival of created) attempt(arrival.key, () => checkArrival(arrival))
  for (const { to } of moved) attempt(to.key, () => checkArrival(to))
  for (const { entry, to } of moved) attempt(entry.key, () => checkMoveAcrossMounts(entry, to))
  for (const key of departures.map(({ entry }) => entry.key).concat(emptiedFolders))
    attempt(key, () => checkDeparture(key, mounts))
}
