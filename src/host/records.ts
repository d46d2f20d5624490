// What became of each call, as data for the chat row. DSH keeps a tool's metadata only for a
// success, and reports any call that was cancelled as failed, even one that was past undoing.

import type { Context } from '@deepseek-ai/cordis'
import type { LoggedPatch, LoggedRefusal } from '../patch/report/logged.ts'

export interface CallRecord {
  meta: LoggedPatch | LoggedRefusal
  /** Present only if the patch applied. */
  summary?: string
}

/** Gives the map to put each call's record in, by its execution. */
export function trackCalls(ctx: Context): WeakMap<object, CallRecord> {
  const records = new WeakMap<object, CallRecord>()
  const lastNested = new WeakMap<object, { callId: string; meta: CallRecord['meta'] }>()
  // DSH 0.1.0 logs no metadata for a call in code mode. So the metadata is added to the logged copy
  // of the result, which no model reads.
  ctx.on('tools/code-dispatch-log', async ({ agent, subCallId }, next) => {
    const last = agent && lastNested.get(agent)
    const content = await next()
    return last?.callId === subCallId
      ? [...content, { type: 'text' as const, text: '', meta: last.meta }]
      : content
  })
  ctx.on('tools/execute', async (exec, next) => {
    const result = await next()
    const meta = records.get(exec)?.meta
    if (meta && exec.agent && exec.parent) lastNested.set(exec.agent, { callId: exec.callId, meta })
    return result.isError && meta ? { ...result, meta } : result
  })
  return records
}
