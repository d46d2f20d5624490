// The tool's workspace, for one call: the calling agent's `fs` and `shell`, under its session's
// policy.

import type { Context } from '@deepseek-ai/cordis'
import type { FsVersion } from '@deepseek-ai/dsh-fs'
import type { ToolRunContext } from '@deepseek-ai/dsh-tools'
import { lockFiles } from '../lock/files.ts'
import type { Content } from '../engine/index.ts'
import { arrivalsIn } from '../patch/commit/intent.ts'
import { pathFrom } from '../patch/keys.ts'
import { IN_MEMORY } from '../patch/limits.ts'
import { PatchError } from '../patch/refusal/error.ts'
import { Declined, type Facts } from '../patch/refusal/problem.ts'
import type { Entry, Intent, Transaction, Lock, Workspace } from '../patch/workspace.ts'
import { mapConcurrently } from '../patch/concurrently.ts'
import { FileOperations } from './commit/operations.ts'
import { DshTransaction, loneDeletionIn, needsMode } from './commit/transaction.ts'
import { type FileMethods, fileMethodsOf, survivesMoveFile } from './compat.ts'
import { asDeclined, codeOf, Files } from './files.ts'
import type { SeenVersion } from './observations.ts'
import type { Sandbox } from './sandbox.ts'
import type { Services } from './services.ts'
import { Shell } from './shell.ts'

interface ShellNeed {
  action: string
  advice: string
}

const LEAVE_OUT = 'Send the patch without that, and tell the user what is left to do'

const NEEDS = {
  mode: { action: "setting this file's mode", advice: LEAVE_OUT },
  move: { action: 'moving this file', advice: LEAVE_OUT },
  deletion: { action: 'deleting this file', advice: LEAVE_OUT },
  copy: {
    action: "reading this file's mode for its copy",
    advice: 'Add the copy with its lines instead',
  },
  adds: {
    action: 'undoing a failed patch that adds several files',
    advice: 'Add one file in each patch',
  },
  undo: { action: 'undoing the patch', advice: 'Check its files' },
}

export interface WorkspaceOptions {
  services: Services
  signal: AbortSignal
  cwd: string | undefined
  assumedDirectories: string[]
  sandbox: Sandbox
  /** `exec` and `seenVersion` are absent for an undo, where the user acts and not the model. */
  exec?: ToolRunContext
  seenVersion?: SeenVersion
  /** Called with the temporary names that files will have on their way, by key. */
  beforeFirstChange(asides: ReadonlyMap<string, string>): Promise<void>
}

export class DshWorkspace implements Workspace {
  readonly overwriteHint = 'read the file first'
  readonly capacity = IN_MEMORY
  readonly root: string | undefined
  readonly #ctx: Context
  readonly #options: WorkspaceOptions
  readonly #files: Files
  readonly #sandbox: Sandbox
  readonly #methods: FileMethods | undefined
  readonly #shell: Shell | undefined
  /**
   * The version to report for each file that someone else had changed since the model read it. The
   * patch has not shown the model those changes, so the file must stay stale.
   */
  readonly #stillSeenAs = new Map<string, string>()
  #firstModeAsked: string | undefined

  constructor(ctx: Context, options: WorkspaceOptions) {
    const { cwd, sandbox, services } = options
    this.root = cwd
    this.#ctx = ctx
    this.#options = options
    this.#files = new Files(services.fs, cwd, sandbox)
    this.#sandbox = sandbox
    this.#methods = fileMethodsOf(services.fs)
    this.#shell = services.shell && new Shell(services, this.#files, sandbox, cwd)
  }

  lock(paths: string[]): Promise<Lock> {
    const { cwd, signal } = this.#options
    return lockFiles(
      paths.map((path) => pathFrom(cwd, path)),
      signal,
    )
  }

  inspect(path: string): Promise<Entry> {
    return this.#files.inspect(path)
  }

  async exists(key: string): Promise<boolean> {
    return (await this.#files.versionOf(key)) !== undefined
  }

  namesIn(folder: string): Promise<string[]> {
    return this.#files.namesIn(folder)
  }

  /** An undo must be able to read after the call was cancelled. */
  read(entry: Entry): Promise<Content> {
    const { signal } = this.#options
    return this.#files.read(entry, signal.aborted ? undefined : signal)
  }

  async objection(key: string, unlinks: boolean): Promise<Facts | undefined> {
    return this.#sandbox.objection(key, await this.#files.nearestTarget(key), unlinks)
  }

  #seenVersionOf({ key }: Entry): string | undefined {
    const { exec, seenVersion } = this.#options
    return exec && seenVersion?.(exec, this.#files.knownTarget(key))
  }

  mayOverwrite(entry: Entry): boolean {
    return entry.version !== undefined && this.#seenVersionOf(entry) === entry.version
  }

  isStale(entry: Entry): boolean {
    return (this.#seenVersionOf(entry) ?? entry.version) !== entry.version
  }

  async check(intent: Intent): Promise<void> {
    for (const [key, need] of this.#needsOfShell(intent)) await this.#shellFor(key, need)
  }

  /**
   * Announces a write intent for each file that changes, because that is when DSH's list of edited
   * files saves a file's earlier text.
   */
  async prepare(intent: Intent): Promise<Transaction> {
    const { replaced, departures } = intent
    const keys = [
      ...[...replaced, ...departures].map(({ entry }) => entry),
      ...arrivalsIn(intent),
    ].map(({ key }) => key)
    for (const key of new Set(keys)) await this.#announce('fs/write-intent', key)
    for (const { entry, to } of departures)
      if (entry.kind === 'file')
        await this.#announce(to ? 'fs/edit-intent' : 'fs/delete-intent', entry.key)
    for (const { entry } of replaced) this.#noteIfStale(entry, entry.key)
    for (const { entry, to } of departures) if (to) this.#noteIfStale(entry, to.key)
    const shellFor = (key: string): Promise<Shell> => this.#shellFor(key, NEEDS.undo)
    const transaction = new DshTransaction(
      intent,
      new FileOperations({
        files: this.#files,
        methods: this.#methods,
        policy: this.#sandbox.policy,
        shellFor,
      }),
    )
    await this.#options.beforeFirstChange(transaction.asides)
    return transaction
  }

  /** `key` is where the file will be after the patch. */
  #noteIfStale(entry: Entry, key: string): void {
    if (entry.kind === 'file' && this.isStale(entry))
      this.#stillSeenAs.set(key, this.#seenVersionOf(entry)!)
  }

  *#needsOfShell(intent: Intent): Generator<[key: string, ShellNeed]> {
    const { created, departures, modeChanges } = intent
    const lone = loneDeletionIn(intent)
    if (this.#firstModeAsked !== undefined) yield [this.#firstModeAsked, NEEDS.copy]
    for (const { entry } of modeChanges) yield [entry.key, NEEDS.mode]
    for (const { key } of created.filter(needsMode)) yield [key, NEEDS.mode]
    for (const departure of departures) {
      const { entry, content, to } = departure
      const needsShell =
        departure === lone
          ? !this.#methods || entry.kind !== 'file'
          : !this.#movesWithoutShell(content)
      if (needsShell) yield [entry.key, to ? NEEDS.move : NEEDS.deletion]
    }
    if (!this.#methods) for (const { key } of created.slice(0, -1)) yield [key, NEEDS.adds]
  }

  /**
   * Other plugins learn of changes from these events, and may veto one. The guard that an event
   * gives is ignored, since we check our own versions.
   */
  async #announce(
    event: 'fs/write-intent' | 'fs/edit-intent' | 'fs/delete-intent',
    key: string,
  ): Promise<void> {
    const target = await this.#files.ownTarget(key)
    try {
      if (target)
        await this.#ctx.waterfall(
          event as 'fs/edit-intent',
          target,
          this.#options.exec,
          () => undefined,
        )
    } catch (error) {
      // A patch proves what it expects by its context lines, so the model need not have read the
      // file.
      if (codeOf(error) !== 'FS_NOT_OBSERVED' && codeOf(error) !== 'FS_NOT_FOUND')
        throw asDeclined(error, key)
    }
  }

  /**
   * Planning asks this for a copy's mode. The proof that the shell sees these files makes a file,
   * so it is put off until the rules have allowed the patch.
   */
  async modesOf(keys: string[]): Promise<(number | undefined)[]> {
    if (keys.length === 0) return []
    this.#firstModeAsked ??= keys[0]
    const modes = await this.#shell?.modesOf(keys).catch(() => undefined)
    return modes ?? (await this.#shellFor(keys[0]!, NEEDS.copy)).modesOf(keys)
  }

  #movesWithoutShell(content: Content | undefined): boolean {
    return this.#methods !== undefined && survivesMoveFile(content)
  }

  async #shellFor(key: string, { action, advice }: ShellNeed): Promise<Shell> {
    const isInTemp = await this.#sandbox.isInTemp(await this.#files.nearestTarget(key))
    const whyUnusable = this.#shell
      ? await this.#shell.whyUnusable(key, isInTemp)
      : 'and this agent has none'
    if (!whyUnusable) return this.#shell!
    throw new Declined({
      code: 'needs-shell',
      path: key,
      detail: `${action} needs a shell that sees these files, ${whyUnusable}. ${advice}`,
    })
  }

  /** Throws if a directory that the model may believe in is gone. */
  async expectDirectories(): Promise<void> {
    for (const directory of this.#options.assumedDirectories)
      if (!(await this.#files.isDirectory(directory)))
        throw new PatchError([{ code: 'directory-gone', quote: directory }])
  }

  /**
   * Tells DSH that the model knows the files' new versions. Call it only once the whole patch
   * stands, so that a failed one never licenses a blind write.
   */
  async observe(versions: Map<string, string | undefined>): Promise<void> {
    await mapConcurrently([...versions], async ([key, version]) => {
      // The patch stands, so a lost connection here is no failure of it.
      const target = await this.#files.ownTarget(key).catch(() => undefined)
      const observation =
        version === undefined
          ? ({ kind: 'absent' } as const)
          : ({
              kind: 'present',
              version: (this.#stillSeenAs.get(key) ?? version) as FsVersion,
            } as const)
      if (target) this.#ctx.emit('fs/observed', target, observation, this.#options.exec)
    })
  }
}
