// Makes the files that will be renamed into place: a new text for a file that is large or has
// several names, and a copy for a move to another mount. Node can neither read nor set an ACL or
// extended attributes, so `cp` is asked.

import {
  type BigIntStats,
  closeSync,
  cpSync,
  fchmodSync,
  fchownSync,
  fstatSync,
  ftruncateSync,
  openSync,
} from 'node:fs'
import type { StagedFile } from './schedule.ts'
import { tryIfSupported, UNSUPPORTED, ignoring } from './errno.ts'
import { PRIVATE } from './journal.ts'
import { statsOf } from './paths.ts'
import { sync, syncFile, writeAll } from './writing.ts'

const PERMISSION_BITS = 0o7777

/** With `all` alone, GNU `cp` would keep quiet about an attribute that it cannot give. */
const ONLY_ATTRIBUTES = ['--attributes-only', '--preserve=all', '--preserve=xattr']

/**
 * Runs `cp`, and gives whether it succeeded. It gets no pipes, which Codex's sandbox does not
 * allow.
 */
async function runCp(flags: string[], from: string, to: string): Promise<boolean> {
  if (process.platform === 'win32') return false
  const { spawnSync } = await import('node:child_process')
  return (
    ignoring(
      UNSUPPORTED,
      () => spawnSync('cp', [...flags, '--', from, to], { stdio: 'ignore' }).status === 0,
    ) ?? false
  )
}

function hasAccessOf(original: BigIntStats, descriptor: number): boolean {
  const { uid, gid, mode } = fstatSync(descriptor, { bigint: true })
  return uid === original.uid && gid === original.gid && mode === original.mode
}

/** Gives the new file the original's owner, group and mode, as far as this user may. */
function copyAccess(descriptor: number, { uid, gid, mode }: BigIntStats): void {
  if (!tryIfSupported(() => fchownSync(descriptor, Number(uid), Number(gid))))
    tryIfSupported(() => fchownSync(descriptor, -1, Number(gid)))
  tryIfSupported(() => fchmodSync(descriptor, Number(mode) & PERMISSION_BITS))
}

/**
 * The mode to create a staged file with. Node's `--permission` lets no mode be set later, so the
 * copy of a hard-linked file starts with what its original allows everyone.
 */
function creationModeFor({ mode, nlink }: BigIntStats): number {
  const bits = Number(mode)
  return nlink > 1n ? (bits & 0o700) | ((bits & (bits >> 3) & 0o7) * 0o11) : PRIVATE
}

/**
 * Makes one staged file. Gives false if it cannot get all of the original's attributes, and the
 * original can be written in place instead.
 */
export async function stage(
  { key, original, content }: StagedFile,
  stats: BigIntStats,
  signal: AbortSignal | undefined,
): Promise<boolean> {
  if (!content) {
    if (!(await runCp(['-a'], original.key, key)))
      cpSync(original.key, key, { preserveTimestamps: true, verbatimSymlinks: true })
    if (statsOf(key)!.isFile()) syncFile(key)
    return true
  }
  const isShared = stats.nlink > 1n
  const descriptor = ignoring(isShared ? [] : UNSUPPORTED, () =>
    openSync(key, 'wx', creationModeFor(stats)),
  )
  if (descriptor === undefined) return false
  try {
    if (!(await runCp(ONLY_ATTRIBUTES, original.key, key)) || !hasAccessOf(stats, descriptor)) {
      if (!isShared) return false
      copyAccess(descriptor, stats)
      await runCp(['-p'], original.key, key)
    }
    ftruncateSync(descriptor)
    await writeAll(descriptor, content, signal)
    sync(descriptor)
    return true
  } finally {
    closeSync(descriptor)
  }
}
