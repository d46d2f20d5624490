// Refuses a call if any tool was registered or withdrawn since its step began, as releases after
// 0.2.1 do.

export const inject = ['tools']

export function apply(ctx) {
  let [changes, pinned] = [0, 0]
  ctx.on('tools/change', () => void changes++)
  ctx.on('system-prompt/assemble', (_assembly, _context, next) => ((pinned = changes), next()))
  ctx.tools.guard(() => (changes === pinned ? undefined : 'unknown tool'))
}
