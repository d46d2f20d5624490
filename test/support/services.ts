import { Context } from '@deepseek-ai/cordis'
import { onTestFinished } from 'vitest'
import { mountServices } from '../../demo/services.ts'
import * as plugin from '../../src/host/index.ts'

export { mount, mountBash, mountLocalFiles } from '../../demo/services.ts'

export function newContext() {
  const ctx = new Context()
  onTestFinished(() => ctx.fiber.dispose())
  return ctx
}

export const startServices = (cwd, options) => mountServices(newContext(), plugin, cwd, options)

/**
 * Wraps methods of a service's own instance, which every context that uses the service then sees.
 */
export function intercept(service, names, wrapper) {
  const instance = service[Symbol.for('cordis.original')] ?? service
  for (const name of names) {
    const original = instance[name].bind(instance)
    instance[name] = (...args) => wrapper(() => original(...args), name, args)
  }
}

/** The same for the steps of a workspace's next transaction. */
export function interceptSteps(workspace, wrapper) {
  intercept(workspace, ['prepare'], async (proceed) => {
    const transaction = await proceed()
    for (const step of transaction.steps) intercept(step, ['run'], wrapper)
    return transaction
  })
}
