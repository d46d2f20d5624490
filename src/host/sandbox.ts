// The check of a path against the call's sandbox policy, and DSH's wording of a denial.

import { type FileSystem, FsError, type FsTarget } from '@deepseek-ai/dsh-fs'
import { escalationHintMarker, sandboxDenialMarker, type SandboxExecutionPolicy, writableRoots } from '@deepseek-ai/dsh-sandbox'
import type { PatchError } from '../patch/refusal/error.ts'
import type { Facts } from '../patch/refusal/problem.ts'
import { additionalRootsOf } from './compat.ts'

export const SUBJECT = 'operation'

export class SandboxCheck {
  readonly #fs: FileSystem
  readonly #policy: SandboxExecutionPolicy | undefined
  readonly #roots = new Map<string, Promise<FsTarget>>()

  constructor(fs: FileSystem, policy: SandboxExecutionPolicy | undefined) {
    this.#fs = fs
    this.#policy = policy
  }

  async objection(target: FsTarget, unlinks: boolean): Promise<Facts | undefined> {
    const zone = await this.#zoneOf(target)
    if (zone === 'denied') return { code: 'sandbox-denied' }
    // A file moved into the shell's own temp directory would vanish with it.
    return unlinks && zone === 'temp' ? { code: 'sandbox-denied', detail: 'moving or deleting in the temp directory' } : undefined
  }

  /** Under bubblewrap, the shell has a temp directory of its own in place of that one. */
  async isInTemp(target: FsTarget): Promise<boolean> {
    return (await this.#zoneOf(target)) !== 'own'
  }

  async #zoneOf(target: FsTarget): Promise<'own' | 'temp' | 'denied'> {
    const policy = this.#policy
    if (!policy || policy.mode === 'danger-full-access') return 'own'
    if (policy.mode === 'read-only') return 'denied'
    const { mode, workspaceRoot } = policy
    // The session's roots may be remote, and `writableRoots` looks for paths on this machine, so it gives only the rest.
    if (await this.#isUnder([workspaceRoot, ...additionalRootsOf(policy)], target)) return 'own'
    return (await this.#isUnder(writableRoots({ mode, workspaceRoot }), target)) ? 'temp' : 'denied'
  }

  async #isUnder(roots: string[], target: FsTarget): Promise<boolean> {
    for (const root of roots) {
      if (!this.#roots.has(root)) this.#roots.set(root, this.#fs.resolve(root))
      if (this.#fs.contains(await this.#roots.get(root)!, target)) return true
    }
    return false
  }
}

/** A refusal for which the sandbox is to blame carries DSH's markers, as those of `write` and `edit` do. */
export function withDenialMarkers(error: PatchError, policy: SandboxExecutionPolicy | undefined): Error {
  if (!policy || !error.problems.some(({ code }) => code === 'sandbox-denied')) return error
  return new FsError(
    `${sandboxDenialMarker(policy.mode)}\n${escalationHintMarker(SUBJECT)}\n${error.message}`,
    'FS_SANDBOX_DENIED',
    { cause: error },
  )
}
