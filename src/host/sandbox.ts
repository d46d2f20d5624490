// The check of a path against the call's sandbox policy, and DSH's wording of a denial.

import { type FileSystem, FsError, type FsTarget } from '@deepseek-ai/dsh-fs'
import { escalationHintMarker, sandboxDenialMarker, type SandboxExecutionPolicy, writableRoots } from '@deepseek-ai/dsh-sandbox'
import type { PatchError } from '../patch/refusal/error.ts'
import type { Facts } from '../patch/refusal/problem.ts'
import { additionalRootsOf } from './compat.ts'

export const SUBJECT = 'operation'

interface Root {
  target: FsTarget
  /** Not known to be the session's own. */
  isTemporary: boolean
}

export class SandboxCheck {
  readonly #fs: FileSystem
  readonly #policy: SandboxExecutionPolicy | undefined
  #roots: Promise<Root[]> | undefined

  constructor(fs: FileSystem, policy: SandboxExecutionPolicy | undefined) {
    this.#fs = fs
    this.#policy = policy
  }

  async objection(target: FsTarget, unlinks: boolean): Promise<Facts | undefined> {
    if ((await this.#rootsAround(target))?.length === 0) return { code: 'sandbox-denied' }
    // A file moved into the shell's own temp directory would vanish with it.
    return unlinks && (await this.isInTemp(target))
      ? { code: 'sandbox-denied', detail: 'moving or deleting in the temp directory' }
      : undefined
  }

  /** Under bubblewrap, the shell has a temp directory of its own in place of that one. */
  async isInTemp(target: FsTarget): Promise<boolean> {
    return (await this.#rootsAround(target))?.every(({ isTemporary }) => isTemporary) ?? false
  }

  /** Nothing where there is no sandbox. */
  async #rootsAround(target: FsTarget): Promise<Root[] | undefined> {
    if (!this.#policy || this.#policy.mode === 'danger-full-access') return undefined
    return (await (this.#roots ??= this.#resolveRoots(this.#policy))).filter((root) => this.#fs.contains(root.target, target))
  }

  async #resolveRoots(policy: SandboxExecutionPolicy): Promise<Root[]> {
    if (policy.mode === 'read-only') return []
    // The session's roots may be remote, and `writableRoots` looks for paths on this machine, so it gives only the rest.
    const ownRoots = [policy.workspaceRoot, ...additionalRootsOf(policy)]
    const resolve = async (root: string, isTemporary: boolean): Promise<Root> => ({
      target: await this.#fs.resolve(root),
      isTemporary,
    })
    return Promise.all([
      ...ownRoots.map((root) => resolve(root, false)),
      ...writableRoots({ mode: policy.mode, workspaceRoot: policy.workspaceRoot }).map((root) => resolve(root, true)),
    ])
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
