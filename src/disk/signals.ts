import { setImmediate } from 'node:timers/promises'

/**
 * A signal's handler runs only when the event loop polls, and the first wait may end before it
 * does.
 */
export async function letSignalsIn(): Promise<void> {
  await setImmediate()
  await setImmediate()
}
