// Asks the user for a wider sandbox, but only for a patch that needs one. GPT models fill in every argument, with the
// mode that they already have, an empty reason or null, so a request alone means nothing.

import type { Context } from '@deepseek-ai/cordis'
import { approveEscalation, type SandboxExecutionPolicy, WIDER_MODES } from '@deepseek-ai/dsh-sandbox'
import type { ToolExecution } from '@deepseek-ai/dsh-tools'
import type { ApprovalOutcome, ApprovalRequest } from '@deepseek-ai/dsh-user-approval'
import { describeRequest, type Uses } from './request.ts'
import { SUBJECT } from './sandbox.ts'

export interface Escalation {
  policy: SandboxExecutionPolicy
  reason: string
}

export function escalationIn(args: unknown, policy: SandboxExecutionPolicy | undefined): Escalation | undefined {
  const { sandbox_permissions: requested, justification } = args as Record<string, unknown>
  const mode = policy && WIDER_MODES[policy.mode]?.find((wider) => wider === requested)
  const reason = typeof justification === 'string' && justification.trim()
  return mode && reason ? { policy: { ...policy, mode }, reason } : undefined
}

/** Throws unless the user allows it. */
export async function askUser(
  ctx: Context,
  { agent, callId, name: toolName, signal }: ToolExecution,
  { policy, reason }: Escalation,
  { from, uses, cwd }: { from: SandboxExecutionPolicy; uses: Uses; cwd: string | undefined },
): Promise<void> {
  const { en, zh } = describeRequest(uses, reason, cwd, agent?.session.header.cwd ?? cwd)
  const approval = ctx.get('approval')
  // From 0.2.1, DSH words its own part in each language, around our English.
  const request = (asked: ApprovalRequest & { displayReason?: { zh?: string } }): Promise<ApprovalOutcome> => {
    const shown = asked.displayReason
    return approval!.request(
      shown?.zh ? ({ ...asked, displayReason: { ...shown, zh: shown.zh.replace(en, () => zh) } } as ApprovalRequest) : asked,
    )
  }
  await approveEscalation(
    { requestedMode: policy.mode, justification: en, effectiveMode: from.mode, subject: SUBJECT },
    { approver: approval && { request }, agent, callId, toolName, signal },
  )
}
