import { setImmediate } from 'node:timers/promises'

/**
 * Lets pending signals be handled. A handler runs only when the event loop polls, and one
 * `setImmediate` may fire before it does.
 */
export async function letSignalsIn(): Promise<void> {
  await setImmediate()
  await setImmediate()
}
