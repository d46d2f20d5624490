// What a commit does in DSH: texts are written through `ctx.fs`, and the rest is done by the shell
// or, after 0.2.1, by `ctx.fs` too. A batch that fails may be partly done, so the step that called
// it looks at the files.

import type { FsVersion } from '@deepseek-ai/dsh-fs'
import type { SandboxExecutionPolicy } from '@deepseek-ai/dsh-sandbox'
import type { Content } from '../../engine/index.ts'
import { innermostFirst } from '../../patch/commit/intent.ts'
import { mapConcurrently } from '../../patch/concurrently.ts'
import type { Entry } from '../../patch/workspace.ts'
import { type FileMethods, survivesMoveFile } from '../compat.ts'
import { asDeclined, type Files } from '../files.ts'
import type { ModeChange, Removal, Rename, Shell } from '../shell.ts'

interface Backends {
  files: Files
  methods: FileMethods | undefined
  policy: SandboxExecutionPolicy | undefined
  /**
   * Gives the shell, which an undo may need even where the patch did not. Declines a shell that
   * sees other files, since it would remove those.
   */
  shellFor(key: string): Promise<Shell>
}

export class FileOperations {
  readonly files: Files
  /**
   * The version of each key that the commit has changed, or `undefined` for one that is now absent.
   */
  readonly versions = new Map<string, string | undefined>()
  readonly #backends: Backends

  constructor(backends: Backends) {
    this.files = backends.files
    this.#backends = backends
  }

  /** Inspects a key. Gives `undefined` if that fails. */
  tryInspect(key: string): Promise<Entry | undefined> {
    return this.files.inspect(key).catch(() => undefined)
  }

  /** The keys that are folders now, innermost first. */
  async existingFolders(keys: string[]): Promise<string[]> {
    const entries = await mapConcurrently(innermostFirst(keys), (key) => this.tryInspect(key))
    return entries.flatMap((entry) => (entry?.kind === 'directory' ? entry.key : []))
  }

  /**
   * Renames files, making folders as needed and never overwriting. After an error, any of the
   * renames may have happened.
   */
  async rename(renames: (Rename & { content?: Content })[]): Promise<void> {
    const rest: Rename[] = []
    for (const rename of renames) {
      if (this.#backends.methods && survivesMoveFile(rename.content)) await this.#moveFile(rename)
      else rest.push(rename)
    }
    if (rest.length > 0) await (await this.#backends.shellFor(rest[0]!.from)).rename(rest)
  }

  async #moveFile({ from, to, version }: Rename): Promise<void> {
    const { files, methods, policy } = this.#backends
    const [source, destination] = await Promise.all([files.target(from), files.target(to)])
    const guards = {
      expectedSource: { version: version as FsVersion },
      expectedDestination: { kind: 'createIfAbsent' } as const,
    }
    const outcome = await methods!
      .moveFile(source, destination, guards, undefined, policy)
      .catch((error: unknown) => {
        throw asDeclined(error, from)
      })
    if (outcome.sourceDeleted) return
    await this.#deleteFile({ key: to, version: outcome.destination.version })
    throw asDeclined(Object.assign(new Error(), outcome.sourceFailure), from)
  }

  async #deleteFile({ key, version }: Removal): Promise<void> {
    const { files, methods, policy } = this.#backends
    const guard = version === undefined ? undefined : { version: version as FsVersion }
    await methods!
      .deleteFile(await files.target(key), guard, undefined, policy)
      .catch((error: unknown) => {
        throw asDeclined(error, key)
      })
  }

  /** Removes the files, then those of the folders that are empty, in order. */
  async remove(removals: Removal[], folders: string[] = []): Promise<void> {
    const { files, methods, shellFor } = this.#backends
    const rest: Removal[] = []
    for (const file of removals) {
      if (methods && (await files.inspect(file.key)).kind === 'file') await this.#deleteFile(file)
      else rest.push(file)
    }
    const first = rest[0]?.key ?? folders[0]
    if (first !== undefined) await (await shellFor(first)).remove(rest, folders)
  }

  async removeEmptyFolders(keys: string[]): Promise<void> {
    await this.remove([], await this.existingFolders(keys))
  }

  async modesOf(keys: string[]): Promise<(number | undefined)[]> {
    return keys.length > 0 ? (await this.#backends.shellFor(keys[0]!)).modesOf(keys) : []
  }

  async setModes(changes: ModeChange[]): Promise<void> {
    if (changes.length > 0) await (await this.#backends.shellFor(changes[0]!.key)).setModes(changes)
  }
}
