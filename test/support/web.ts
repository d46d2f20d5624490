// Chromium against a real `dsh web` with the packed plugin.

import { afterAll, beforeAll, expect, onTestFinished } from 'vitest'
import { findChromium, launchBrowser, WebUi } from '../../demo/browser.ts'
import { startModel } from '../../demo/model.ts'
import { serveDsh } from './dsh.ts'
import { optional } from './programs.ts'

export const chromium = optional(findChromium(), 'chromium', 'the browser tests')
export const MARKUP = '<img src=x onerror="window.ran = true">'

export const poll = (read) => expect.poll(read, { timeout: 20_000 })
export const textOf = (locator) => poll(() => locator.innerText())

export const clipboardOf = (page) => page.evaluate(() => navigator.clipboard.readText())

/**
 * For one `describe`. The model makes the `calls`, and then says "Done.". `setUp` gives further
 * rows for DSH, and `env` its variables.
 */
export function serveWebUi(release, setUp = () => [], env = {}) {
  let browser
  const web = {
    dsh: serveDsh(release, 'web'),
    calls: [],
    async open(options) {
      browser ??= await launchBrowser(chromium)
      const ui = await WebUi.open(browser, web.api, {
        permissions: ['clipboard-read', 'clipboard-write'],
        ...options,
      })
      const errors = []
      ui.page.on('pageerror', (error) => errors.push(error))
      onTestFinished(async () => {
        await ui.page.close()
        if (errors.length > 0) throw errors[0]
      })
      return ui
    },
    /** Opens a new chat, and sends the message that the model answers with these calls. */
    async chat(calls, options) {
      const ui = await web.open(options)
      await ui.newChat()
      web.calls = calls
      await ui.send('Go.')
      return ui
    },
  }
  beforeAll(async () => {
    web.model = await startModel(() => web.calls.shift() ?? { text: 'Done.' })
    web.dsh.useModel(web.model.url, 'gpt-5', await setUp(web.dsh))
    web.api = await web.dsh.web(env)
  })
  afterAll(async () => {
    await browser?.close()
    web.model?.close()
  })
  return web
}
