// Adds to the prompt from the outermost listener, both before and after the others have run.

export function apply(ctx) {
  async function listener(assembly, _context, next) {
    assembly.sections.push({ name: 'early', text: 'EARLY SECTION' })
    const result = await next()
    result.sections.push({ name: 'late', text: 'LATE SECTION' })
    return result
  }
  ctx.on(
    'agent/created',
    ({ agent }) => void agent.ctx.on('system-prompt/assemble', listener, { prepend: true }),
  )
}
