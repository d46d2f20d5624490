import type { Context } from '@deepseek-ai/cordis'

/**
 * A registration that throws, as one does whose name another plugin has taken, would keep DSH's
 * whole page from loading.
 */
export function harmless(ctx: Context, register: () => () => void): () => () => void {
  return () => {
    try {
      return register()
    } catch (error) {
      ctx.logger.warn(error)
      return () => {}
    }
  }
}
