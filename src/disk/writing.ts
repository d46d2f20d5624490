// Puts bytes into files.

import { closeSync, fsyncSync, ftruncateSync, openSync, readSync, writeFileSync } from 'node:fs'
import type { Bytes } from '../engine/index.ts'
import { Declined } from '../patch/refusal/problem.ts'
import { isOffered, patiently } from './errno.ts'
import { letSignalsIn } from './signals.ts'

const CHUNK_BYTES = 256 * 1024
const BYTES_BETWEEN_SIGNALS = 128 * CHUNK_BYTES

/** One small buffer serves again and again, since on a large file fresh memory costs more than the copy. */
let chunk: Uint8Array | undefined

/** So that a power loss cannot leave an empty file for a full one. */
function sync(descriptor: number): void {
  isOffered(() => fsyncSync(descriptor))
}

/** Into an empty file, which it closes. */
export async function fill(
  descriptor: number,
  content: Bytes,
  { syncs, signal }: { syncs: boolean; signal: AbortSignal | undefined },
): Promise<void> {
  chunk ??= new Uint8Array(CHUNK_BYTES)
  try {
    for (let start = 0; start < content.length; start += CHUNK_BYTES) {
      if (start > 0 && start % BYTES_BETWEEN_SIGNALS === 0) await letSignalsIn()
      if (signal?.aborted) throw new Declined({ code: 'cancelled' })
      const end = Math.min(start + CHUNK_BYTES, content.length)
      content.copy(start, end, chunk, 0)
      writeFileSync(descriptor, chunk.subarray(0, end - start))
    }
    if (syncs) sync(descriptor)
  } finally {
    closeSync(descriptor)
  }
}

export function openInPlace(file: string): number {
  return patiently(() => openSync(file, 'r+'))
}

/** Gives the open file the bytes of `source`, and closes it. It is cut last, so that an undo needs no more room than it has. */
export function overwrite(descriptor: number, source: string): void {
  chunk ??= new Uint8Array(CHUNK_BYTES)
  let input: number | undefined
  try {
    input = patiently(() => openSync(source, 'r'))
    let length = 0
    for (let count; (count = readSync(input, chunk)) > 0; length += count) writeFileSync(descriptor, chunk.subarray(0, count))
    ftruncateSync(descriptor, length)
    sync(descriptor)
  } finally {
    if (input !== undefined) closeSync(input)
    closeSync(descriptor)
  }
}

export function syncFile(file: string): void {
  const descriptor = openSync(file, 'r')
  try {
    sync(descriptor)
  } finally {
    closeSync(descriptor)
  }
}
