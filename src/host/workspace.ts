// The tool's workspace, for one call: the calling agent's `fs` and `shell`, under its session's policy.

import type { Context } from '@deepseek-ai/cordis'
import type { FsVersion } from '@deepseek-ai/dsh-fs'
import type { SandboxExecutionPolicy } from '@deepseek-ai/dsh-sandbox'
import type { ToolExecution } from '@deepseek-ai/dsh-tools'
import { takeTurn } from '../lock/turns.ts'
import type { Content } from '../engine/index.ts'
import { isAbsolute, normalize } from '../patch/keys.ts'
import { HELD } from '../patch/limits.ts'
import { Declined, type Facts } from '../patch/report/problem.ts'
import type { Entry } from '../patch/plan/snapshot.ts'
import {
  type Intent,
  mapConcurrently,
  type ModeChange,
  type Removal,
  type Rename,
  type Turn,
  type Workspace,
} from '../patch/commit/workspace.ts'
import { type FileMethods, fileMethodsOf, survivesMoveFile } from './compat.ts'
import { asDeclined, codeOf, Files } from './files.ts'
import type { HasSeen } from './observations.ts'
import { SandboxCheck } from './sandbox.ts'
import type { Services } from './services.ts'
import { Shell } from './shell.ts'

export interface Call {
  exec: ToolExecution
  services: Services
  signal: AbortSignal
  cwd: string | undefined
  policy: SandboxExecutionPolicy | undefined
  hasSeen: HasSeen
}

export class DshWorkspace implements Workspace {
  readonly overwriteHint = 'read the file first'
  readonly capacity = HELD
  readonly #ctx: Context
  readonly #call: Call
  readonly #files: Files
  readonly #sandbox: SandboxCheck
  readonly #methods: FileMethods | undefined
  readonly #shell: Shell | undefined

  constructor(ctx: Context, call: Call) {
    const { cwd, policy, services } = call
    this.#ctx = ctx
    this.#call = call
    this.#files = new Files(services.fs, cwd, policy)
    this.#sandbox = new SandboxCheck(services.fs, policy)
    this.#methods = fileMethodsOf(services.fs)
    this.#shell = services.shell && new Shell(services, this.#files, policy, cwd)
  }

  takeTurn(paths: string[]): Promise<Turn> {
    const { cwd, signal } = this.#call
    return takeTurn(
      paths.map((path) => (isAbsolute(path) ? path : normalize(`${cwd}/${path}`))),
      signal,
    )
  }

  inspect(path: string): Promise<Entry> {
    return this.#files.inspect(path)
  }

  /** An undo must be able to read after the call was cancelled. */
  read(entry: Entry): Promise<Content> {
    const { signal } = this.#call
    return this.#files.read(entry, signal.aborted ? undefined : signal)
  }

  async objection(key: string, unlinks: boolean): Promise<Facts | undefined> {
    return this.#sandbox.objection(await this.#files.nearestTarget(key), unlinks)
  }

  mayOverwrite({ key, version }: Entry): boolean {
    return this.#call.hasSeen(this.#call.exec, this.#files.knownTarget(key), version)
  }

  async check(intent: Intent): Promise<void> {
    const need = this.#needOfShell(intent)
    if (need && !(await this.#shell?.seesSameFiles(need.path))) throw new Declined({ code: 'needs-shell', ...need })
  }

  async prepare({ replaced, created, moved, deleted }: Intent): Promise<void> {
    for (const { key } of [...replaced.map(({ entry }) => entry), ...created, ...moved.map(({ to }) => to)])
      await this.#announce('fs/write-intent', key)
    for (const { entry } of moved) if (entry.kind === 'file') await this.#announce('fs/edit-intent', entry.key)
    for (const { entry } of deleted) if (entry.kind === 'file') await this.#announce('fs/delete-intent', entry.key)
  }

  #needOfShell({ created, moved, deleted, remoded }: Intent): { path: string; detail: string } | undefined {
    if (remoded.length > 0) return { path: remoded[0]!, detail: "setting this file's mode" }
    const move = moved.find(({ content }) => !this.#movesWithoutShell(content))
    if (move) return { path: move.entry.key, detail: 'moving this file' }
    const deletion = deleted.find(({ entry, content, isSetAside }) =>
      isSetAside ? !this.#movesWithoutShell(content) : !this.#methods || entry.kind !== 'file',
    )
    if (deletion) return { path: deletion.entry.key, detail: 'deleting this file' }
    if (created.length < 2 || this.#methods) return undefined
    return { path: created[0]!.key, detail: 'undoing a failed patch that adds several files (add one in each patch)' }
  }

  /** Other plugins learn of changes from these events, and may veto one. Our own versions are the guards. */
  async #announce(event: 'fs/write-intent' | 'fs/edit-intent' | 'fs/delete-intent', key: string): Promise<void> {
    const target = await this.#files.ownTarget(key)
    try {
      if (target) await this.#ctx.waterfall(event as 'fs/edit-intent', target, this.#call.exec, () => undefined)
    } catch (error) {
      // A patch proves what it expects by its context lines, so the model need not have read the file.
      if (codeOf(error) !== 'FS_NOT_OBSERVED' && codeOf(error) !== 'FS_NOT_FOUND') throw asDeclined(error, key)
    }
  }

  write(key: string, content: Content, version: string | undefined): Promise<string> {
    return this.#files.write(key, content, version)
  }

  async restore(key: string, before: Content, version: string): Promise<void> {
    await this.#files.write(key, before, version)
  }

  async modesOf(keys: string[]): Promise<(number | undefined)[]> {
    return keys.length === 0 ? [] : (await this.#shellFor(keys[0]!, "reading this file's mode")).modesOf(keys)
  }

  async setModes(changes: ModeChange[]): Promise<void> {
    if (changes.length > 0) await (await this.#shellFor(changes[0]!.key)).setModes(changes)
  }

  /** DSH stages its own writes. */
  async tidy(): Promise<string[]> {
    return []
  }

  #movesWithoutShell(content: Content | undefined): boolean {
    return this.#methods !== undefined && survivesMoveFile(content)
  }

  async rename(renames: Rename[]): Promise<void> {
    const rest: Rename[] = []
    for (const rename of renames) {
      if (this.#movesWithoutShell(rename.content)) await this.#moveFile(rename)
      else rest.push(rename)
    }
    if (rest.length > 0) await (await this.#shellFor(rest[0]!.from)).rename(rest)
  }

  async #moveFile({ from, to, version }: Rename): Promise<void> {
    const [source, destination] = await Promise.all([this.#files.target(from), this.#files.target(to)])
    const guards = { expectedSource: { version: version as FsVersion }, expectedDestination: { kind: 'createIfAbsent' } as const }
    const outcome = await this.#methods!.moveFile(source, destination, guards, undefined, this.#call.policy).catch(
      (error: unknown) => {
        throw asDeclined(error, from)
      },
    )
    if (outcome.sourceDeleted) return
    await this.#deleteFile({ key: to, version: outcome.destination.version })
    throw asDeclined(Object.assign(new Error(), outcome.sourceFailure), from)
  }

  async #deleteFile({ key, version }: Removal): Promise<void> {
    const guard = version === undefined ? undefined : { version: version as FsVersion }
    await this.#methods!.deleteFile(await this.#files.target(key), guard, undefined, this.#call.policy).catch(
      (error: unknown) => {
        throw asDeclined(error, key)
      },
    )
  }

  async remove(files: Removal[], folders: string[]): Promise<void> {
    const rest: Removal[] = []
    for (const file of files) {
      if (this.#methods && (await this.#call.services.fs.lstat(file.key))?.type === 'file') await this.#deleteFile(file)
      else rest.push(file)
    }
    const first = rest[0]?.key ?? folders[0]
    if (first !== undefined) await (await this.#shellFor(first)).remove(rest, folders)
  }

  /** An undo may need the shell where the patch did not. One that sees other files would remove those. */
  async #shellFor(key: string, detail = 'undoing the patch'): Promise<Shell> {
    if (await this.#shell?.seesSameFiles(key)) return this.#shell!
    throw new Declined({ code: 'needs-shell', detail })
  }

  /** Called only once the whole patch stands, so that a failed one never licenses a blind write. */
  async observe(versions: Map<string, string | undefined>): Promise<void> {
    await mapConcurrently([...versions], async ([key, version]) => {
      // The patch stands, so a lost connection here is no failure of it.
      const target = await this.#files.ownTarget(key).catch(() => undefined)
      const observation =
        version === undefined ? ({ kind: 'absent' } as const) : ({ kind: 'present', version: version as FsVersion } as const)
      if (target) this.#ctx.emit('fs/observed', target, observation, this.#call.exec)
    })
  }
}
