// Restricts each agent's tools, as a subagent's filter does: before its first request, or after it.

export function apply(ctx, { isLate, ...filter }) {
  const filtered = new WeakSet()
  ctx.on(isLate ? 'tools/result' : 'agent/created', ({ agent }) => {
    if (!filtered.has(agent)) agent.ctx.tools.restrict(filter)
    filtered.add(agent)
  })
}
