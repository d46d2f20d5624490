// What became of each call, as data for the chat row. DSH keeps a tool's metadata only for a success, and reports any
// call that was cancelled as failed, even one that was past undoing.

import type { Context } from '@deepseek-ai/cordis'
import type { LoggedPatch, LoggedRefusal } from '../patch/report/logged.ts'

export interface CallRecord {
  meta: LoggedPatch | LoggedRefusal
  /** Only if the patch applied. */
  summary?: string
}

/** By the call's execution. */
export function trackCalls(ctx: Context): WeakMap<object, CallRecord> {
  const records = new WeakMap<object, CallRecord>()
  ctx.on('tools/execute', async (exec, next) => {
    const result = await next()
    const meta = records.get(exec)?.meta
    return result.isError && meta ? { ...result, meta } : result
  })
  return records
}
