// The call's sandbox policy: its escalation, the check of a path against it, and DSH's wording of a denial.

import type { Context } from '@deepseek-ai/cordis'
import { FsError, type FsTarget } from '@deepseek-ai/dsh-fs'
import {
  approveEscalation,
  escalationHintMarker,
  sandboxDenialMarker,
  type SandboxExecutionPolicy,
  validateEscalationArgs,
  writableRoots,
} from '@deepseek-ai/dsh-sandbox'
import type {} from '@deepseek-ai/dsh-sandbox-policy'
import type { ToolExecution } from '@deepseek-ai/dsh-tools'
import type {} from '@deepseek-ai/dsh-user-approval'
import type { PatchError } from '../patch/error.ts'
import type { Facts } from '../patch/problem.ts'
import { additionalRootsOf } from './compat.ts'

const SUBJECT = 'operation'

export interface EscalationArguments {
  sandbox_permissions?: string
  justification?: string
}

/** Nothing where DSH has no sandbox. Asks the user if the call wants more than its session has. */
export async function policyFor(
  ctx: Context,
  { sandbox_permissions: requestedMode, justification }: EscalationArguments,
  exec: ToolExecution,
): Promise<SandboxExecutionPolicy | undefined> {
  validateEscalationArgs(requestedMode, justification)
  const { agent, callId, name: toolName, signal } = exec
  const policy = ctx.get('sandboxPolicy')?.resolve(agent ? { session: agent.session } : {})
  if (requestedMode === undefined || justification === undefined) return policy
  if (!policy) throw new Error('sandbox_permissions is not available: there is no sandbox to widen')
  const request = { requestedMode, justification, effectiveMode: policy.mode, subject: SUBJECT }
  return { ...policy, mode: await approveEscalation(request, { approver: ctx.get('approval'), agent, callId, toolName, signal }) }
}

interface Root {
  target: FsTarget
  /** Not known to be the session's own. */
  isTemporary: boolean
}

export class SandboxCheck {
  readonly #ctx: Context
  readonly #policy: SandboxExecutionPolicy | undefined
  #roots: Promise<Root[]> | undefined

  constructor(ctx: Context, policy: SandboxExecutionPolicy | undefined) {
    this.#ctx = ctx
    this.#policy = policy
  }

  async objection(target: FsTarget, unlinks: boolean): Promise<Facts | undefined> {
    if (!this.#policy || this.#policy.mode === 'danger-full-access') return undefined
    const roots = (await (this.#roots ??= this.#resolveRoots(this.#policy))).filter((root) =>
      this.#ctx.fs.contains(root.target, target),
    )
    if (roots.length === 0) return { code: 'sandbox-denied' }
    // Under bubblewrap the shell has a temp directory of its own, and a file moved there would vanish with it.
    return unlinks && roots.every(({ isTemporary }) => isTemporary)
      ? { code: 'sandbox-denied', detail: 'moving or deleting in the temp directory' }
      : undefined
  }

  async #resolveRoots(policy: SandboxExecutionPolicy): Promise<Root[]> {
    if (policy.mode === 'read-only') return []
    // `writableRoots` spells paths as this machine has them, so the workspace, which may be remote, is also resolved as given.
    const ownRoots = [policy.workspaceRoot, ...additionalRootsOf(policy)]
    const resolve = async (root: string, isTemporary: boolean): Promise<Root> => ({
      target: await this.#ctx.fs.resolve(root),
      isTemporary,
    })
    return Promise.all([
      ...ownRoots.map((root) => resolve(root, false)),
      ...writableRoots(policy).map((root) => resolve(root, true)),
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
