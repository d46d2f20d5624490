// Who may use a file, and how to keep that. Node can neither read nor set an ACL, so the system's own programs are asked.

import { type BigIntStats, closeSync, fchmodSync, fchownSync, fstatSync, readFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { isOffered, NOT_OFFERED, unless } from './errno.ts'
import { statsOf } from './paths.ts'
import type { Temporaries } from './temporaries.ts'

const PERMISSION_BITS = 0o7777
/** Linux takes twice this in a command's arguments at the least, and macOS more. */
const MAX_ARGUMENT_BYTES = 64 * 1024
/** A line of `ls -li` with the mark of an ACL. On macOS, that of extended attributes hides it. */
const MARKED_LINE = /^ *(\d+) \S{10}[+@]/gm

/** Without pipes, which Codex's sandbox does not allow. */
export async function runs(program: string, args: string[], output: number | 'ignore' = 'ignore'): Promise<boolean> {
  const { spawnSync } = await import('node:child_process')
  return unless(NOT_OFFERED, () => spawnSync(program, args, { stdio: ['ignore', output, 'ignore'] }).status === 0) ?? false
}

function inBatches(paths: string[]): string[][] {
  const batches: string[][] = []
  let room = 0
  for (const path of paths) {
    if (room <= 0) [room] = [MAX_ARGUMENT_BYTES, batches.push([])]
    batches.at(-1)!.push(path)
    room -= Buffer.byteLength(path) + 1
  }
  return batches
}

/** The files that have an ACL, or whose folder could give a new one its own. Nothing where that cannot be told. */
export async function filesWithAcls(keys: string[], temporaries: Temporaries): Promise<Set<string> | undefined> {
  if (process.platform === 'win32') return undefined
  const { name, descriptor } = await temporaries.createAnywhere(keys[0]!)
  try {
    // BusyBox's `ls` shows no ACL, and gives itself away by having no `-b`.
    for (const paths of inBatches([...new Set([...keys, ...keys.map(dirname)])]))
      if (!(await runs('ls', ['-bdiln', '--', ...paths], descriptor))) return undefined
  } finally {
    closeSync(descriptor)
  }
  const marked = new Set([...readFileSync(name, 'latin1').matchAll(MARKED_LINE)].map(([, inode]) => BigInt(inode!)))
  return new Set(marked.size === 0 ? [] : keys.filter((key) => [key, dirname(key)].some((one) => marked.has(statsOf(one)!.ino))))
}

/** Gives a new file the original's owner, group and mode, as far as it may. True if it now has all three. */
export function takeAccess(descriptor: number, original: BigIntStats): boolean {
  const { uid, gid, mode } = fstatSync(descriptor, { bigint: true })
  const give = (user: bigint): boolean => isOffered(() => fchownSync(descriptor, Number(user), Number(original.gid)))
  const hasOwners = (uid === original.uid && gid === original.gid) || give(original.uid)
  if (!hasOwners) give(uid)
  const hasMode = mode === original.mode || isOffered(() => fchmodSync(descriptor, Number(original.mode) & PERMISSION_BITS))
  return hasOwners && hasMode
}
