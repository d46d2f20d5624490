// Chromium against a real `dsh web` with the packed plugin.

import { afterAll, beforeAll, expect, onTestFinished } from 'vitest'
import { findChromium, launchBrowser, WebUi } from '../../demo/browser.ts'
import { pack, ThrowawayDsh } from '../../demo/dsh.ts'
import { startModel, toolResultIn } from '../../demo/model.ts'
import { optional } from './programs.ts'

export const chromium = optional(findChromium(), 'chromium', 'the browser tests')
export const MARKUP = '<img src=x onerror="window.ran = true">'

export const poll = (read) => expect.poll(read, { timeout: 20_000 })
export const textOf = (locator) => poll(() => locator.innerText())

/** For one `describe`. The model answers each message with `nextCall`, if there is one. */
export function serveWebUi() {
  let browser, url
  const web = {
    async open(options) {
      const ui = await WebUi.open(browser, url, { permissions: ['clipboard-read', 'clipboard-write'], ...options })
      const errors = []
      ui.page.on('pageerror', (error) => errors.push(error))
      onTestFinished(async () => {
        await ui.page.close()
        if (errors.length > 0) throw errors[0]
      })
      return ui
    },
  }
  beforeAll(async () => {
    web.model = await startModel((request) =>
      web.nextCall && toolResultIn(request) === undefined ? { tool: 'apply_patch', arguments: web.nextCall } : { text: 'Done.' },
    )
    web.dsh = new ThrowawayDsh()
    await web.dsh.plugin('web', 'add', await pack(web.dsh.folder))
    web.dsh.useModel(web.model.url)
    url = await web.dsh.web()
    browser = await launchBrowser(chromium)
  })
  afterAll(async () => {
    await browser?.close()
    await web.dsh?.dispose()
    web.model?.close()
  })
  return web
}
