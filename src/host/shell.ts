// Moves, deletes and sets modes through the sandboxed shell, a whole batch in each call.
//
// The shell cannot read DSH's version tokens. So it first stamps the files, then `ctx.fs` confirms
// that they still have the versions expected, and then the shell touches only files that still have
// those stamps.

import type { ShellExecutor } from '@deepseek-ai/dsh-shell'
import { folderOf, temporaryNameBeside } from '../patch/keys.ts'
import { Declined } from '../patch/refusal/problem.ts'
import { retried } from '../patch/retry.ts'
import { mapConcurrently } from '../patch/concurrently.ts'
import { isPowerShell, runShell } from './compat.ts'
import { codeOf, type Files } from './files.ts'
import type { Sandbox } from './sandbox.ts'
import { originalOf, type Services } from './services.ts'
import { BASH, POWERSHELL, type ShellAction } from './shell-scripts.ts'

export interface Rename {
  from: string
  to: string
  version: string
}

export interface Removal {
  key: string
  /** Absent for a temporary file of the commit's own. */
  version?: string
}

export interface ModeChange {
  key: string
  version: string
  mode: number
}

const FAILED = 'failed'
const BYTES_PER_ANSWER = 1000
/** DSH lowers this to its own maximum. Ten thousand moves take a while. */
const TIMEOUT_MS = 600_000

/** For each filesystem and shell, the places in which both were seen to have the same files. */
const provenPairs = new WeakMap<object, WeakMap<object, Set<string>>>()

function provenFor(fs: object, shell: object): Set<string> {
  if (!provenPairs.has(fs)) provenPairs.set(fs, new WeakMap())
  const shells = provenPairs.get(fs)!
  if (!shells.has(shell)) shells.set(shell, new Set())
  return shells.get(shell)!
}

export class Shell {
  readonly #executor: ShellExecutor
  readonly #files: Files
  readonly #sandbox: Sandbox
  readonly #workdir: string | undefined
  readonly #proven: Set<string>

  constructor(services: Services, files: Files, sandbox: Sandbox, workdir: string | undefined) {
    this.#executor = services.shell!
    this.#files = files
    this.#sandbox = sandbox
    this.#workdir = workdir
    this.#proven = provenFor(originalOf(services.fs), originalOf(this.#executor))
  }

  /**
   * Why the shell cannot work on `key`, if it cannot. The answer ends the sentence "… needs a shell
   * that sees these files, ".
   */
  async whyUnusable(key: string, isInTemp: boolean): Promise<string | undefined> {
    const place = JSON.stringify([this.#sandbox.policy?.mode, isInTemp || this.#workdir])
    try {
      if (this.#proven.has(place) || (await this.#seesFolderOf(key)))
        return void this.#proven.add(place)
    } catch (error) {
      if (codeOf(error) !== 'SANDBOX_UNAVAILABLE') throw error
      return 'and DSH finds no sandbox on this machine to run one in (on Linux, the user can install bubblewrap)'
    }
    return isInTemp
      ? 'and the sandbox gives the shell a temp directory of its own'
      : "and this agent's sees others"
  }

  /**
   * Whether the shell and `ctx.fs` see the same folder. Two copies of a project have the same names
   * and texts, so only a file that the shell has just made can prove it.
   */
  async #seesFolderOf(key: string): Promise<boolean> {
    let beside = key
    while ((await this.#files.inspect(folderOf(beside)!)).kind !== 'directory')
      beside = folderOf(beside)!
    const path = temporaryNameBeside(beside, 'new')
    try {
      await this.#run([{ verb: 'mark', path }], key)
      return (await this.#files.versionOf(path)) !== undefined
    } finally {
      await retried(() => this.#run([{ verb: 'discard', path }]))
    }
  }

  /**
   * A move to another folder may be a copy to another disk, and so may be cut off. It therefore
   * goes by a temporary name, which can be discarded.
   */
  async rename(renames: Rename[]): Promise<void> {
    const actions = await this.#stamped(
      renames.map(({ from, to, version }) => ({
        verb: 'move',
        path: from,
        to,
        version,
        ...(folderOf(from) !== folderOf(to) && { via: temporaryNameBeside(to, 'new') }),
      })),
    )
    try {
      await this.#run(actions)
    } catch (error) {
      const stranded = await mapConcurrently(
        actions,
        async ({ path, via }): Promise<ShellAction[]> => {
          if (via === undefined || (await this.#files.versionOf(via)) === undefined) return []
          return [
            (await this.#files.versionOf(path)) === undefined
              ? { verb: 'move', path: via, to: path }
              : { verb: 'discard', path: via },
          ]
        },
      )
      await retried(() => this.#run(stranded.flat()))
      throw error
    }
  }

  async remove(files: Removal[], folders: string[]): Promise<void> {
    const removals = await this.#stamped(
      files.map(({ key, version }) => ({ verb: 'remove', path: key, version })),
    )
    await this.#run([
      ...removals,
      ...folders.map((path): ShellAction => ({ verb: 'remove-folder', path })),
    ])
    const versions = await mapConcurrently(files, ({ key }) => this.#files.versionOf(key))
    // A file of another version is someone else's new one.
    const survivor = files.find(
      ({ version }, index) =>
        versions[index] !== undefined && (version === undefined || version === versions[index]),
    )
    if (survivor)
      throw new Declined({
        code: 'io',
        path: survivor.key,
        detail: 'the shell reported the file removed, but it is still there',
      })
  }

  async modesOf(keys: string[]): Promise<(number | undefined)[]> {
    const answers = await this.#run(keys.map((path) => ({ verb: 'mode', path })))
    return answers.map((answer) => (/^[0-7]+$/.test(answer) ? parseInt(answer, 8) : undefined))
  }

  async setModes(changes: ModeChange[]): Promise<void> {
    const actions = changes.map(
      ({ key, version, mode }) =>
        ({ verb: 'set-mode', path: key, version, mode: mode.toString(8) }) as const,
    )
    await this.#run(await this.#stamped(actions))
  }

  /**
   * Runs a batch, and gives one answer for each action. A failure names the action's own path, or
   * else `blamed`.
   */
  async #run(actions: ShellAction[], blamed?: string): Promise<string[]> {
    if (actions.length === 0) return []
    const { command, encode } = isPowerShell(this.#executor) ? POWERSHELL : BASH
    const result = await runShell(this.#executor, {
      command,
      stdin: encode(actions),
      workdir: this.#workdir,
      sandboxPolicy: this.#sandbox.policy,
      stdoutMaxBytes: (actions.length + 1) * BYTES_PER_ANSWER,
      timeoutMs: TIMEOUT_MS,
    })
    const answers = result.stdout.text.split(/\r?\n/).filter(Boolean)
    const reason =
      result.stderr.text.trim() ||
      `the shell stopped early (${result.timedOut ? 'timed out' : `exit code ${result.exitCode}`})`
    if (answers.length !== actions.length) throw new Error(reason)
    const index = answers.findIndex(
      (answer, at) =>
        answer === 'changed' ||
        (answer.startsWith(FAILED) && actions[at]!.verb !== 'remove-folder'),
    )
    if (index < 0) return answers
    throw new Declined({
      path: blamed ?? actions[index]!.path,
      ...(answers[index] === 'changed'
        ? { code: 'changed-meanwhile' }
        : { code: 'io', detail: answers[index]!.slice(FAILED.length).trim() || reason }),
    })
  }

  /** Gives each action that has a version the shell's stamp for that version of its file. */
  async #stamped(actions: (ShellAction & { version?: string })[]): Promise<ShellAction[]> {
    const guarded = actions.filter(({ version }) => version !== undefined)
    const stamps = await this.#run(guarded.map(({ path }) => ({ verb: 'stamp', path })))
    const versions = await mapConcurrently(guarded, ({ path }) => this.#files.versionOf(path))
    for (const [index, action] of guarded.entries()) {
      if (versions[index] !== action.version)
        throw new Declined({ code: 'changed-meanwhile', path: action.path })
      if (stamps[index] === 'missing')
        throw new Declined({
          code: 'io',
          path: action.path,
          detail: 'the shell cannot see this file',
        })
      action.stamp = stamps[index]
    }
    return actions
  }
}
