// Files that are read as they are needed, and only while they have the version that the patch was planned on.

import { closeSync, fstatSync, openSync, readSync } from 'node:fs'
import { Bytes } from '../engine/index.ts'
import type { Entry } from '../patch/workspace.ts'
import { Declined, factsOf } from '../patch/refusal/problem.ts'
import { patiently } from './errno.ts'
import type { Versions } from './versions.ts'

/** Between the matches of a replacement lie many short pieces, and a read costs as much as copying this many bytes. */
const READ_AHEAD_BYTES = 8192

/** It keeps one file open at a time, however many the patch has, and only until the work at hand pauses. */
export class OpenFiles {
  readonly #versions: Versions
  /** By version, where the old texts of replaced files are kept. */
  readonly #otherNames = new Map<string, string>()
  #open: { entry: Entry; descriptor: number } | undefined
  readonly #ahead = { bytes: new Uint8Array(READ_AHEAD_BYTES), start: 0, end: 0 }

  constructor(versions: Versions) {
    this.#versions = versions
  }

  bytesOf(entry: Entry): Bytes {
    return Bytes.of({ length: entry.size!, copy: (start, end, target, at) => this.#copy(entry, start, end, target, at) })
  }

  findAt(name: string, version: string): void {
    this.#otherNames.set(version, name)
  }

  #close(): void {
    if (this.#open) closeSync(this.#open.descriptor)
    this.#open = undefined
    this.#ahead.end = 0
  }

  #descriptorOf(entry: Entry): number {
    if (this.#open?.entry === entry) return this.#open.descriptor
    this.#close()
    const kept = this.#otherNames.get(entry.version!)
    const descriptor = patiently(() => openSync(kept ?? entry.key, 'r'))
    try {
      if (kept === undefined) this.#versions.expect(entry.key, entry.version, fstatSync(descriptor, { bigint: true }))
    } catch (error) {
      closeSync(descriptor)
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
        const count = readSync(this.#descriptorOf(entry), target, at + offset - start, end - offset, offset)
        if (count === 0) throw new Declined({ code: 'changed-meanwhile' })
        offset += count
      }
    } catch (error) {
      throw new Declined({ ...factsOf(error), path: entry.key })
    }
  }
}
