// What became of each call, as data for the chat row. DSH keeps a tool's metadata only for a success, and reports any
// call that was cancelled as failed, even one that was past undoing.

import type { Context } from '@deepseek-ai/cordis'
import type { LoggedPatch, LoggedRefusal } from '../patch/report/logged.ts'

export interface Outcome {
  meta: LoggedPatch | LoggedRefusal
  /** Only if the patch applied. */
  summary?: string
}

/** By the call's execution. */
export function trackOutcomes(ctx: Context): WeakMap<object, Outcome> {
  const outcomes = new WeakMap<object, Outcome>()
  ctx.on('tools/execute', async (exec, next) => {
    const result = await next()
    const meta = outcomes.get(exec)?.meta
    return result.isError && meta ? { ...result, meta } : result
  })
  return outcomes
}
