// Files that are read as they are needed, and only while they have the version that the patch was
// planned on.

import { fstatSync, openSync, readSync } from 'node:fs'
import { Bytes } from '../engine/index.ts'
import type { Entry } from '../patch/workspace.ts'
import { Declined, factsOf } from '../patch/refusal/problem.ts'
import { retryWhileBusy } from './errno.ts'
import type { FileVersions } from './versions.ts'
import { closeQuietly } from './writing.ts'

/**
 * Between the matches of a replacement lie many short pieces, and a read costs as much as copying
 * this many bytes.
 */
const READ_AHEAD_BYTES = 8192

/**
 * Keeps at most one file open, however many the patch has, and closes it when the present
 * synchronous work ends.
 */
export class OpenFiles {
  readonly #versions: FileVersions
  #open: { entry: Entry; descriptor: number } | undefined
  readonly #ahead = { bytes: new Uint8Array(READ_AHEAD_BYTES), start: 0, end: 0 }

  constructor(versions: FileVersions) {
    this.#versions = versions
  }

  bytesOf(entry: Entry): Bytes {
    return Bytes.of({
      length: entry.size!,
      copy: (start, end, target, at) => this.#copy(entry, start, end, target, at),
    })
  }

  #close(): void {
    if (this.#open) closeQuietly(this.#open.descriptor)
    this.#open = undefined
    this.#ahead.end = 0
  }

  #descriptorOf(entry: Entry): number {
    if (this.#open?.entry === entry) return this.#open.descriptor
    this.#close()
    const descriptor = retryWhileBusy(() => openSync(entry.key, 'r'))
    try {
      this.#versions.expect(entry.key, entry.version, fstatSync(descriptor, { bigint: true }))
    } catch (error) {
      closeQuietly(descriptor)
      throw error
    }
    this.#open = { entry, descriptor }
    queueMicrotask(() => this.#close())
    return descriptor
  }

  #copy(entry: Entry, start: number, end: number, target: Uint8Array, at: number): void {
    if (end - start >= READ_AHEAD_BYTES) return this.#read(entry, start, end, target, at)
    const ahead = this.#ahead
    if (this.#open?.entry !== entry || start < ahead.start || end > ahead.end) {
      const until = Math.min(start + READ_AHEAD_BYTES, entry.size!)
      ahead.end = 0
      this.#read(entry, start, until, ahead.bytes, 0)
      Object.assign(ahead, { start, end: until })
    }
    target.set(ahead.bytes.subarray(start - ahead.start, end - ahead.start), at)
  }

  #read(entry: Entry, start: number, end: number, target: Uint8Array, at: number): void {
    try {
      for (let offset = start; offset < end;) {
        const count = readSync(
          this.#descriptorOf(entry),
          target,
          at + offset - start,
          end - offset,
          offset,
        )
        if (count === 0) throw new Declined({ code: 'changed-meanwhile' })
        offset += count
      }
    } catch (error) {
      throw new Declined({ ...factsOf(error), path: entry.key })
    }
  }
}

/** Calls `look` with a file's bytes as they are now, whatever its version. */
export function withBytesOf<T>(key: string, look: (bytes: Bytes) => T): T {
  const descriptor = retryWhileBusy(() => openSync(key, 'r'))
  const copy = (start: number, end: number, target: Uint8Array, at: number): void =>
    void readSync(descriptor, target, at, end - start, start)
  try {
    return look(Bytes.of({ length: fstatSync(descriptor).size, copy }))
  } finally {
    closeQuietly(descriptor)
  }
}
