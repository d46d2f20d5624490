// The check of a path against the call's sandbox policy, and DSH's wording of a denial.

import { type FileSystem, FsError, type FsTarget } from '@deepseek-ai/dsh-fs'
import {
  escalationHintMarker,
  sandboxDenialMarker,
  type SandboxExecutionPolicy,
  WIDER_MODES,
  writableRoots,
} from '@deepseek-ai/dsh-sandbox'
import type { PatchError } from '../patch/refusal/error.ts'
import type { Facts } from '../patch/refusal/problem.ts'
import { additionalRootsOf } from './compat.ts'

export const SUBJECT = 'operation'

export interface Widening {
  from: SandboxExecutionPolicy
  to: SandboxExecutionPolicy
  reason: string
}

/**
 * The wider policy that a call asks for, if it really does. GPT models fill in every argument,
 * often with the mode that they already have, an empty reason or null.
 */
function requestIn(args: unknown, from: SandboxExecutionPolicy | undefined): Widening | undefined {
  const { sandbox_permissions: requested, justification } = args as Record<string, unknown>
  const mode = from && WIDER_MODES[from.mode]?.find((wider) => wider === requested)
  const reason = typeof justification === 'string' && justification.trim()
  return mode && reason ? { from, to: { ...from, mode }, reason } : undefined
}

/**
 * One call's policy: the session's, until the user has allowed the wider one that the call asks for
 * and needs.
 */
export class Sandbox {
  policy: SandboxExecutionPolicy | undefined
  readonly #fs: FileSystem
  readonly #request: Widening | undefined
  readonly #keysNeedingMore = new Set<string>()
  readonly #roots = new Map<string, Promise<FsTarget>>()

  constructor(fs: FileSystem, policy: SandboxExecutionPolicy | undefined, args: unknown) {
    this.#fs = fs
    this.policy = policy
    this.#request = requestIn(args, policy)
  }

  /**
   * Why a path may not be changed. There is no objection if the requested policy allows it, but the
   * key is then noted, and the user must be asked before any change.
   */
  async objection(key: string, target: FsTarget, unlinks: boolean): Promise<Facts | undefined> {
    const objection = await this.#objectionUnder(this.policy, target, unlinks)
    if (
      !objection ||
      !this.#request ||
      (await this.#objectionUnder(this.#request.to, target, unlinks))
    )
      return objection
    this.#keysNeedingMore.add(key)
    return undefined
  }

  /** What the user must allow, once all paths have been checked. */
  get widening(): Widening | undefined {
    return this.#keysNeedingMore.size > 0 ? this.#request : undefined
  }

  needsWidening(key: string): boolean {
    return this.#keysNeedingMore.has(key)
  }

  widen(): void {
    this.policy = this.widening?.to ?? this.policy
  }

  /**
   * Whether a target is writable only because it is in the temp directory. Under bubblewrap, the
   * shell has another directory in its place.
   */
  async isInTemp(target: FsTarget): Promise<boolean> {
    return (await this.#zoneOf(this.policy, target)) !== 'own'
  }

  async #objectionUnder(
    policy: SandboxExecutionPolicy | undefined,
    target: FsTarget,
    unlinks: boolean,
  ): Promise<Facts | undefined> {
    const zone = await this.#zoneOf(policy, target)
    if (zone === 'denied') return { code: 'sandbox-denied' }
    // A file moved into the shell's own temp directory would vanish with it.
    return unlinks && zone === 'temp'
      ? { code: 'sandbox-denied', detail: 'moving or deleting in the temp directory' }
      : undefined
  }

  async #zoneOf(
    policy: SandboxExecutionPolicy | undefined,
    target: FsTarget,
  ): Promise<'own' | 'temp' | 'denied'> {
    if (!policy || policy.mode === 'danger-full-access') return 'own'
    if (policy.mode === 'read-only') return 'denied'
    const { mode, workspaceRoot } = policy
    // The session's roots may be remote, and `writableRoots` looks for paths on this machine, so it
    // gives only the rest.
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

/**
 * A refusal for which the sandbox is to blame carries DSH's markers, as those of `write` and `edit`
 * do.
 */
export function withDenialMarkers(
  error: PatchError,
  policy: SandboxExecutionPolicy | undefined,
): Error {
  if (!policy || !error.problems.some(({ code }) => code === 'sandbox-denied')) return error
  return new FsError(
    `${sandboxDenialMarker(policy.mode)}\n${escalationHintMarker(SUBJECT)}\n${error.message}`,
    'FS_SANDBOX_DENIED',
    { cause: error },
  )
}
