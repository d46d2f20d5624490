// What a call's block says, as data. The words of an error are for the model, and are never read here.

import type { LoggedPatch, LoggedRefusal } from '../../src/patch/report/logged.ts'
import { patchIn } from '../../src/patch/names.ts'
import type { CallBlock } from '../compat.ts'

export interface Call {
  /** `partial`: some files were changed, and others not. */
  state: 'running' | 'done' | 'partial' | 'failed'
  logged?: LoggedPatch
  refusal?: LoggedRefusal
  /** It was stopped, but only after the patch had applied. */
  isStoppedLate: boolean
  /** What the model was told. */
  text: string
}

/** A call of another plugin's `apply_patch` has other metadata. DSH's own says in `stopped` that it got only so far. */
export function callIn({ kind, meta, isError = false, content }: CallBlock): Call {
  const { format, files, refusalFormat, stopped } = (meta ?? {}) as Partial<LoggedPatch & LoggedRefusal & { stopped: unknown }>
  const logged = format === 1 && Array.isArray(files) ? (meta as LoggedPatch) : undefined
  const refusal = refusalFormat === 1 ? (meta as LoggedRefusal) : undefined
  const isPartial = Boolean(stopped) || Boolean(refusal?.leftoverCount)
  return {
    state: kind !== 'tool-result' ? 'running' : isPartial ? 'partial' : isError && !logged ? 'failed' : 'done',
    logged,
    refusal,
    isStoppedLate: isError && logged !== undefined,
    text: content?.map((part) => part.text ?? '').join('') ?? '',
  }
}

export function argumentsIn(argsRaw: string | undefined): { patch?: string; asksApproval: boolean } {
  try {
    const args = JSON.parse(argsRaw ?? '{}') as { sandbox_permissions?: unknown; justification?: unknown }
    return { patch: patchIn(args), asksApproval: Boolean(args.sandbox_permissions && args.justification) }
  } catch {
    return { asksApproval: false }
  }
}
