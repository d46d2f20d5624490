// The files that a transaction makes for itself.

import { openSync, renameSync, rmdirSync, unlinkSync } from 'node:fs'
import { basename, join } from 'node:path'
import { temporaryNameBeside } from '../patch/keys.ts'
import { NOT_OFFERED, patiently, unless } from './errno.ts'
import { statsOf } from './paths.ts'

export interface OpenFile {
  name: string
  descriptor: number
}

export const PRIVATE = 0o600

export class Temporaries {
  readonly #names = new Set<string>()
  readonly #stowed = new Map<string, string>()

  nameBeside(key: string): string {
    const name = temporaryNameBeside(key)
    this.#names.add(name)
    return name
  }

  createBeside(key: string, mode: number): OpenFile {
    const name = temporaryNameBeside(key)
    const descriptor = openSync(name, 'wx', mode)
    this.#names.add(name)
    return { name, descriptor }
  }

  /** For a file that will not be renamed, the system's temp directory serves where the folder takes none. */
  async createAnywhere(key: string): Promise<OpenFile> {
    const beside = unless(NOT_OFFERED, () => this.createBeside(key, PRIVATE))
    return beside ?? this.createBeside(join((await import('node:os')).tmpdir(), basename(key)), PRIVATE)
  }

  /** Takes a file or an empty folder away until the end, so that an undo can bring back the very same one. */
  stow(key: string, beside: string): void {
    const name = this.nameBeside(beside)
    patiently(() => renameSync(key, name))
    this.#stowed.set(key, name)
  }

  /** False if nothing was stowed from there. */
  bringBack(key: string): boolean {
    const name = this.#stowed.get(key)
    if (name !== undefined) patiently(() => renameSync(name, key))
    return this.#stowed.delete(key)
  }

  /** It has been put in place, or must stay. */
  release(name: string): void {
    this.#names.delete(name)
  }

  /** Gives those that are left. */
  removeAll(): string[] {
    return [...this.#names].filter((name) => {
      try {
        patiently(() => unless(['ENOENT'], () => (statsOf(name)?.isDirectory() ? rmdirSync : unlinkSync)(name)))
        return false
      } catch {
        return true
      }
    })
  }
}
