// Asks the user before each `read`, as an approval plugin may.

export function apply(ctx) {
  ctx.on('tools/pre-execute', (exec, next) => (exec.name === 'read' ? { kind: 'ask' } : next()))
}
