import type { Context } from '@deepseek-ai/cordis'

/**
 * Logs the error of a registration that throws, as one does whose name another plugin has taken. It
 * would otherwise keep DSH's whole page from loading.
 */
export function loggingErrors(ctx: Context, register: () => () => void): () => () => void {
  return () => {
    try {
      return register()
    } catch (error) {
      ctx.logger.warn(error)
      return () => {}
    }
  }
}
