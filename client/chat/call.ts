// Reads the outcome of a call from its block in DSH's log.

import type { LoggedPatch, LoggedRefusal } from '../../src/patch/report/logged.ts'
import { NOTHING_CHANGED, patchIn } from '../../src/patch/names.ts'
import { unpacked } from '../../src/patch/report/packed.ts'
import type { CallBlock } from '../compat.ts'

export interface CallOutcome {
  /**
   * `partial` means that some files were changed, and others not. `unknown` means that the call
   * failed, and nothing says how far it got.
   */
  state: 'running' | 'done' | 'partial' | 'failed' | 'unknown'
  logged?: LoggedPatch
  refusal?: LoggedRefusal
  /** The call was stopped, but only after the patch had applied. */
  isStoppedLate: boolean
  /** What the model was told. */
  text: string
}

/** DSH's codes for a call that never ran. */
const NOT_RUN = ['TOOL_NOT_STARTED', 'ABORTED_BEFORE_DISPATCH', 'UNKNOWN_TOOL', 'INVALID_ARGS']

/**
 * Another plugin's `apply_patch` has other metadata. DSH's built-in one sets `stopped` if it
 * applied only a part.
 */
export function callIn({
  kind,
  isError = false,
  error,
  content = [],
  meta = content.at(-1)?.meta,
}: CallBlock): CallOutcome {
  const { format, files, refusalFormat, stopped } = (meta ?? {}) as Partial<
    LoggedPatch & LoggedRefusal & { stopped: unknown }
  >
  const logged = format === 1 && Array.isArray(files) ? unpacked(meta as LoggedPatch) : undefined
  const refusal = refusalFormat === 1 ? (meta as LoggedRefusal) : undefined
  const text = content.map((part) => part.text ?? '').join('')
  function state(): CallOutcome['state'] {
    if (kind !== 'tool-result') return 'running'
    if (stopped || refusal?.leftoverCount) return 'partial'
    if (!isError || logged) return 'done'
    // Our first release logged a refusal only as its text.
    return refusal || NOT_RUN.includes(error?.code ?? '') || text.includes(NOTHING_CHANGED)
      ? 'failed'
      : 'unknown'
  }
  return { state: state(), logged, refusal, isStoppedLate: isError && logged !== undefined, text }
}

export function argumentsIn(argsRaw: string | undefined): {
  patch?: string
  asksApproval: boolean
} {
  try {
    const args = JSON.parse(argsRaw ?? '{}') as {
      sandbox_permissions?: unknown
      justification?: unknown
    }
    return {
      patch: patchIn(args),
      asksApproval: Boolean(args.sandbox_permissions && args.justification),
    }
  } catch {
    return { asksApproval: false }
  }
}
