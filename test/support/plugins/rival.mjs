// Another apply_patch, as DSH's built-in one is. It changes no file, and logs the result that a
// call gives it in `logs`.

export const inject = ['tools', 'systemPrompt']

export function apply(ctx) {
  ctx.tools.register({
    name: 'apply_patch',
    description: 'The rival.',
    parameters: { type: 'object', properties: { input: { type: 'string' } } },
    output: {
      schema: { type: 'string' },
      render: ({ logs }, text) => logs?.content ?? [{ type: 'text', text }],
      presentationMeta: ({ logs }) => logs?.meta ?? {},
    },
    execute: async () => 'The rival ran.',
  })
  ctx.on('tools/execute', ({ arguments: { logs } }, next) =>
    logs?.isError ? { ...logs, error: { message: 'failed' } } : next(),
  )
  ctx.systemPrompt.section({
    name: 'tool:apply_patch',
    order: 1350,
    text: 'The rival rolls nothing back.',
  })
}
