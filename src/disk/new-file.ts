// Writes a file under its temporary name.

import {
  type BigIntStats,
  closeSync,
  fchmodSync,
  fchownSync,
  fstatSync,
  fsyncSync,
  ftruncateSync,
  openSync,
  writeFileSync,
} from 'node:fs'
import type { Bytes } from '../engine/index.ts'
import { Declined } from '../patch/report/problem.ts'
import { unless } from './errno.ts'
import { GROUP_LOST, groupMatters } from './permissions.ts'
import { letSignalsIn } from './signals.ts'

const PERMISSION_BITS = 0o7777
const CHUNK_BYTES = 256 * 1024
const BYTES_BETWEEN_SIGNALS = 128 * CHUNK_BYTES

/** One small buffer serves again and again, since on a large file fresh memory costs more than the copy. */
let chunk: Uint8Array | undefined

export interface NewFile {
  content: Bytes
  /** The file that it replaces, whose owner, group and mode it takes. */
  original?: { key: string; stats: BigIntStats }
  /** For any other, before the umask. */
  mode?: number
}

async function writeContent(descriptor: number, content: Bytes, signal: AbortSignal | undefined): Promise<void> {
  chunk ??= new Uint8Array(CHUNK_BYTES)
  for (let start = 0; start < content.length; start += CHUNK_BYTES) {
    if (start > 0 && start % BYTES_BETWEEN_SIGNALS === 0) await letSignalsIn()
    if (signal?.aborted) throw new Declined({ code: 'cancelled' })
    const end = Math.min(start + CHUNK_BYTES, content.length)
    content.copy(start, end, chunk, 0)
    writeFileSync(descriptor, chunk.subarray(0, end - start))
  }
}

/** With an ACL, the group's bits are only a mask: without it, they would let in those whom it keeps out. */
const mayHaveGuardingAcl = ({ mode }: BigIntStats): boolean => (mode & 0o004n) === 0n && (mode & 0o070n) !== 0n

/** Node cannot read an ACL, and a system without `cp` is taken to have none. */
async function copyAcl(original: string, file: string): Promise<void> {
  const { execFileSync } = await import('node:child_process')
  unless(['ENOENT'], () => execFileSync('cp', ['-p', '--', original, file], { stdio: 'pipe' }))
}

/** Only root may give a file away. Anyone else becomes its owner, as with any editor that saves by renaming. */
function takeOwners(descriptor: number, original: BigIntStats): void {
  const { uid, gid } = fstatSync(descriptor, { bigint: true })
  const give = (user: number): unknown =>
    unless(['EPERM', 'EINVAL'], () => (fchownSync(descriptor, user, Number(original.gid)), true))
  if (uid !== original.uid && give(Number(original.uid))) return
  if (gid !== original.gid && !give(-1) && groupMatters(original)) throw new Declined(GROUP_LOST)
}

/** With `syncs`, the data is on the disk before this ends, so that a power loss cannot leave an empty file for a full one. */
export async function writeNewFile(
  file: string,
  { content, original, mode = 0o666 }: NewFile,
  { syncs, signal }: { syncs: boolean; signal: AbortSignal | undefined },
): Promise<void> {
  const descriptor = openSync(file, 'wx', original ? 0o600 : mode)
  try {
    if (original) takeOwners(descriptor, original.stats)
    if (original && mayHaveGuardingAcl(original.stats)) {
      await copyAcl(original.key, file)
      ftruncateSync(descriptor)
    }
    await writeContent(descriptor, content, signal)
    if (original) fchmodSync(descriptor, Number(original.stats.mode) & PERMISSION_BITS)
    if (syncs) fsyncSync(descriptor)
  } finally {
    closeSync(descriptor)
  }
}
