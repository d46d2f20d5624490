// Asks the user for a wider sandbox, but only for a patch that needs one. GPT models fill in every argument, with the
// mode that they already have, an empty reason or null, so a request alone means nothing.

import type { Context } from '@deepseek-ai/cordis'
import { approveEscalation, type SandboxExecutionPolicy, WIDER_MODES } from '@deepseek-ai/dsh-sandbox'
import type { ToolExecution } from '@deepseek-ai/dsh-tools'
import type {} from '@deepseek-ai/dsh-user-approval'
import { normalize, pathFrom, pathWithin } from '../patch/keys.ts'
import type { Effect, Use } from '../patch/plan/survey.ts'
import { revealShort } from '../patch/refusal/reveal.ts'
import { SUBJECT } from './sandbox.ts'

/** What loses data comes first. */
const EFFECTS: Effect[] = ['delete', 'overwrite', 'range', 'move', 'change', 'add', 'copy']
const RANGE = 'remove a range of lines, which cannot be shown here, from'
const LISTED_PATHS = 8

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

/** The user reads paths from the session's first directory, whichever one the model is in. */
function describe(uses: Use[], cwd: string | undefined, home: string | undefined): string {
  function name({ path, entry: { key } }: Use): string {
    const whole = pathFrom(cwd, path)
    const shown = revealShort(cwd === home ? path : pathWithin(home, whole))
    return normalize(whole) !== key && key.startsWith('/') ? `${shown} (which is ${revealShort(key)})` : shown
  }
  return EFFECTS.flatMap((effect) => {
    const names = [...new Set(uses.filter((use) => use.effect === effect).map(name))]
    const more = names.length > LISTED_PATHS ? ` and ${names.length - LISTED_PATHS} more` : ''
    return names.length > 0 ? `${effect === 'range' ? RANGE : effect} ${names.slice(0, LISTED_PATHS).join(', ')}${more}` : []
  }).join('; ')
}

/** Throws unless the user allows it. */
export async function askUser(
  ctx: Context,
  { agent, callId, name: toolName, signal }: ToolExecution,
  { policy, reason }: Escalation,
  { from, denied, cwd }: { from: SandboxExecutionPolicy; denied: Use[]; cwd: string | undefined },
): Promise<void> {
  const justification = `to ${describe(denied, cwd, agent?.session.header.cwd ?? cwd)}. The model's reason: ${reason}`
  await approveEscalation(
    { requestedMode: policy.mode, justification, effectiveMode: from.mode, subject: SUBJECT },
    { approver: ctx.get('approval'), agent, callId, toolName, signal },
  )
}
