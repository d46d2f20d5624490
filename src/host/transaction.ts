// A commit in DSH: texts are written through `ctx.fs`, and the rest is done by the shell or, after 0.2.1, by `ctx.fs` too.

import type { FsVersion } from '@deepseek-ai/dsh-fs'
import type { SandboxExecutionPolicy } from '@deepseek-ai/dsh-sandbox'
import type { Intent, ModeChange, Removal, Rename, Transaction } from '../patch/workspace.ts'
import { type FileMethods, survivesMoveFile } from './compat.ts'
import { asDeclined, type Files } from './files.ts'
import type { Shell } from './shell.ts'

export interface Means {
  files: Files
  methods: FileMethods | undefined
  policy: SandboxExecutionPolicy | undefined
  /** An undo may need the shell where the patch did not. This declines one that sees other files, and would remove those. */
  shellFor(key: string): Promise<Shell>
}

export class DshTransaction implements Transaction {
  readonly #means: Means
  readonly #replaced: Map<string, Intent['replaced'][number]>
  readonly #created: Map<string, Intent['created'][number]>

  constructor({ replaced, created }: Intent, means: Means) {
    this.#means = means
    this.#replaced = new Map(replaced.map((file) => [file.entry.key, file]))
    this.#created = new Map(created.map((file) => [file.key, file]))
  }

  replace(key: string): Promise<string> {
    const { entry, content } = this.#replaced.get(key)!
    return this.#means.files.replace(key, content, entry.version!)
  }

  create(key: string): Promise<string> {
    return this.#means.files.create(key, this.#created.get(key)!.content)
  }

  async restore(key: string, version: string): Promise<void> {
    await this.#means.files.replace(key, this.#replaced.get(key)!.before, version)
  }

  async rename(renames: Rename[]): Promise<void> {
    const rest: Rename[] = []
    for (const rename of renames) {
      if (this.#means.methods && survivesMoveFile(rename.content)) await this.#moveFile(rename)
      else rest.push(rename)
    }
    if (rest.length > 0) await (await this.#means.shellFor(rest[0]!.from)).rename(rest)
  }

  async #moveFile({ from, to, version }: Rename): Promise<void> {
    const { files, methods, policy } = this.#means
    const [source, destination] = await Promise.all([files.target(from), files.target(to)])
    const guards = { expectedSource: { version: version as FsVersion }, expectedDestination: { kind: 'createIfAbsent' } as const }
    const outcome = await methods!.moveFile(source, destination, guards, undefined, policy).catch((error: unknown) => {
      throw asDeclined(error, from)
    })
    if (outcome.sourceDeleted) return
    await this.#deleteFile({ key: to, version: outcome.destination.version })
    throw asDeclined(Object.assign(new Error(), outcome.sourceFailure), from)
  }

  async #deleteFile({ key, version }: Removal): Promise<void> {
    const { files, methods, policy } = this.#means
    const guard = version === undefined ? undefined : { version: version as FsVersion }
    await methods!.deleteFile(await files.target(key), guard, undefined, policy).catch((error: unknown) => {
      throw asDeclined(error, key)
    })
  }

  async remove(removals: Removal[], folders: string[]): Promise<void> {
    const { files, methods, shellFor } = this.#means
    const rest: Removal[] = []
    for (const file of removals) {
      if (methods && (await files.inspect(file.key)).kind === 'file') await this.#deleteFile(file)
      else rest.push(file)
    }
    const first = rest[0]?.key ?? folders[0]
    if (first !== undefined) await (await shellFor(first)).remove(rest, folders)
  }

  async setModes(changes: ModeChange[]): Promise<void> {
    if (changes.length > 0) await (await this.#means.shellFor(changes[0]!.key)).setModes(changes)
  }

  /** DSH stages its own writes, so there are no files of ours. */
  keepOldText(): undefined {}

  async end(): Promise<string[]> {
    return []
  }
}
