// The files that a transaction makes for itself.

import { openSync, unlinkSync } from 'node:fs'
import { basename, join } from 'node:path'
import { temporaryNameBeside } from '../patch/keys.ts'
import { NOT_OFFERED, patiently, unless } from './errno.ts'

export interface OpenFile {
  name: string
  descriptor: number
}

export const PRIVATE = 0o600

export class Temporaries {
  readonly #names = new Set<string>()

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

  /** It has been put in place, or must stay. */
  release(name: string): void {
    this.#names.delete(name)
  }

  /** Gives those that are left. */
  removeAll(): string[] {
    return [...this.#names].filter((name) => {
      try {
        patiently(() => unless(['ENOENT'], () => unlinkSync(name)))
        return false
      } catch {
        return true
      }
    })
  }
}
