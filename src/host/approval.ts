// Asks the user one question for a whole patch, whether rules ask, the sandbox must widen, or both.

import type { Context } from '@deepseek-ai/cordis'
import { approveEscalation } from '@deepseek-ai/dsh-sandbox'
import type { ToolExecution } from '@deepseek-ai/dsh-tools'
import type { ApprovalOutcome, ApprovalRequest } from '@deepseek-ai/dsh-user-approval'
import { Declined } from '../patch/refusal/problem.ts'
import { type Question, wordQuestion } from './question.ts'
import { SUBJECT, type Widening } from './sandbox.ts'

/** From 0.2.1, DSH shows a request in the user's language. */
type LocalizedRequest = ApprovalRequest & { displayReason?: { en?: string; zh?: string } }

const REFUSALS: Record<Exclude<ApprovalOutcome, 'allowed-once'>, string> = {
  rejected: 'the user rejected this patch',
  cancelled: 'the approval of this patch was cancelled',
  unavailable: 'a rule asks for approval of this patch, but no approval channel is available',
}

const notApproved = (detail: string): Declined => new Declined({ code: 'not-approved', detail })

async function askToWiden(
  ctx: Context,
  exec: ToolExecution,
  signal: AbortSignal,
  question: Question,
  { from, to }: Widening,
): Promise<void> {
  const { agent, callId, name: toolName } = exec
  const en = wordQuestion(question, 'en')
  const zh = wordQuestion(question, 'zh')
  const approval = ctx.get('approval')
  // DSH wraps our English text in its own, in each language. In the Chinese one, ours is swapped
  // for Chinese too.
  function request(asked: LocalizedRequest): Promise<ApprovalOutcome> {
    const shown = asked.displayReason
    return approval!.request(
      shown?.zh
        ? ({
            ...asked,
            displayReason: { ...shown, zh: shown.zh.replace(en, () => zh) },
          } as LocalizedRequest)
        : asked,
    )
  }
  await approveEscalation(
    { requestedMode: to.mode, justification: en, effectiveMode: from.mode, subject: SUBJECT },
    { approver: approval && { request }, agent, callId, toolName, signal },
  ).catch((error: Error) => Promise.reject(notApproved(error.message)))
}

/** Asks the user, and declines unless they allow the patch. */
export async function askUser(
  ctx: Context,
  exec: ToolExecution,
  signal: AbortSignal,
  question: Question,
  widening: Widening | undefined,
): Promise<void> {
  if (widening) return askToWiden(ctx, exec, signal, question, widening)
  const { agent, callId, name: toolName } = exec
  const en = `Allow this patch ${wordQuestion(question, 'en')}`
  const displayReason = { en, zh: `允许此补丁${wordQuestion(question, 'zh')}` }
  const answer =
    agent &&
    (await ctx
      .get('approval')
      ?.request({ agent, callId, toolName, signal, reason: en, displayReason } as LocalizedRequest))
  if (answer !== 'allowed-once') throw notApproved(REFUSALS[answer ?? 'unavailable'])
}
