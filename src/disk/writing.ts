// Puts bytes into files.

import { closeSync, constants, fsyncSync, ftruncateSync, openSync, writeSync } from 'node:fs'
import type { Bytes } from '../engine/index.ts'
import { Declined } from '../patch/refusal/problem.ts'
import { tryIfSupported, UNSUPPORTED, retryWhileBusy, ignoring } from './errno.ts'
import { letSignalsIn } from './signals.ts'

export const CHUNK_BYTES = 256 * 1024
const BYTES_BETWEEN_SIGNALS = 128 * CHUNK_BYTES

/**
 * One small buffer is reused for all writes, since on a large file fresh memory costs more than the
 * copy.
 */
let chunk: Uint8Array | undefined

export function sync(descriptor: number): void {
  tryIfSupported(() => fsyncSync(descriptor))
}

/** Closes a file and ignores a failure. Only for a file that was not written, or is synced. */
export function closeQuietly(descriptor: number): void {
  try {
    closeSync(descriptor)
  } catch {
    // The system has freed the descriptor all the same.
  }
}

export function using<T>(descriptor: number, work: (descriptor: number) => T): T {
  try {
    return work(descriptor)
  } finally {
    closeSync(descriptor)
  }
}

export function writeAt(descriptor: number, content: Bytes, position: number): void {
  chunk ??= new Uint8Array(CHUNK_BYTES)
  for (let start = 0; start < content.length; start += CHUNK_BYTES) {
    const length = Math.min(CHUNK_BYTES, content.length - start)
    content.copy(start, start + length, chunk, 0)
    for (let done = 0; done < length;)
      done += writeSync(descriptor, chunk, done, length - done, position + start + done)
  }
}

/**
 * Writes into an empty file, and can be cancelled on the way. So it is only for temporary files.
 */
export async function writeAll(
  descriptor: number,
  content: Bytes,
  signal: AbortSignal | undefined,
): Promise<void> {
  for (let start = 0; start < content.length; start += BYTES_BETWEEN_SIGNALS) {
    if (start > 0) await letSignalsIn()
    if (signal?.aborted) throw new Declined({ code: 'cancelled' })
    writeAt(descriptor, content.slice(start, start + BYTES_BETWEEN_SIGNALS), start)
  }
}

export function openInPlace(key: string): number {
  return retryWhileBusy(() => openSync(key, constants.O_RDWR | (constants.O_NOFOLLOW ?? 0)))
}

/** The file is truncated last, so that an undo needs no more disk space than the file still has. */
export function overwrite(descriptor: number, content: Bytes): void {
  writeAt(descriptor, content, 0)
  ftruncateSync(descriptor, content.length)
}

/** Windows syncs only what is open for writing, and no folder. */
export function syncFile(key: string): void {
  const descriptor = ignoring(UNSUPPORTED, () =>
    openSync(key, process.platform === 'win32' ? 'r+' : 'r'),
  )
  if (descriptor !== undefined) using(descriptor, sync)
}

export function syncFolder(key: string): void {
  if (process.platform !== 'win32') syncFile(key)
}
