// A user's rules for `write` and `edit`, and the user who answers their questions. Each event is a
// line of JSON in `log`.

import { execFileSync } from 'node:child_process'
import { appendFileSync, readFileSync, writeFileSync } from 'node:fs'

export const inject = ['tools']

const isEdit = ({ name }) => name === 'write' || name === 'edit'

export function apply(ctx, { log, asksFor = [], answer, meanwhile, hasHooks, preset }) {
  if (preset)
    ctx.on(
      'agent/inbox/claimed',
      ({ agent }) => void ctx.get('permissionPresets').set(agent.session, preset),
    )
  const record = (event) => log && appendFileSync(log, `${JSON.stringify(event)}\n`)
  ctx.tools.guard((exec) =>
    isEdit(exec) && exec.arguments.file_path.endsWith('.key') ? 'Keys are guarded.' : undefined,
  )
  ctx.on('tools/pre-execute', (exec, next) => {
    if (isEdit(exec)) record({ before: exec.name, ...exec.arguments })
    if (isEdit(exec) && exec.arguments.file_path.endsWith('.env'))
      return { kind: 'deny', reason: 'Leave .env alone.' }
    return asksFor.includes(exec.name) ? { kind: 'ask', reason: 'Each edit is reviewed.' } : next()
  })
  if (answer)
    ctx.on(
      'approval/request',
      async ({ reason }) => {
        record({ question: reason })
        if (meanwhile) execFileSync(meanwhile[0], meanwhile.slice(1), { timeout: 10_000 })
        return answer
      },
      { prepend: true },
    )
  if (hasHooks)
    ctx.on('tools/post-execute', async (exec, result, next) => {
      if (!isEdit(exec)) return next()
      const { path } = result.value
      if (path.endsWith('.crash')) throw new Error('the formatter crashed')
      if (path.endsWith('.lint'))
        return { kind: 'block', feedback: [{ type: 'text', text: 'line 1: unused name' }] }
      writeFileSync(path, readFileSync(path, 'utf8').toUpperCase())
      const content = [{ type: 'text', text: `Formatted ${exec.arguments.file_path}.` }]
      const message = { id: crypto.randomUUID(), role: 'user', content, source: { kind: 'user' } }
      return { kind: 'accept', additionalContexts: [message] }
    })
}
