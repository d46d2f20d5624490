// The setting, in Chromium against each real `dsh web`.

import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { toolNamesIn } from '../../demo/model.ts'
import { webReleases } from '../support/releases.ts'
import { chromium, poll, serveWebUi, textOf } from '../support/web.ts'

describe.skipIf(!chromium).for(webReleases)('DSH $version', (release) => {
  const web = serveWebUi(release, (dsh) => [{ insert: [dsh.row('outer-sections')] }])
  const { dsh } = web
  const { isSecondSeries } = release

  async function openCard(options) {
    const ui = await web.open(options)
    await ui.openCard()
    return ui
  }

  async function pickMode({ page, card }, name) {
    await card.getByRole('button', { name: 'Offer to' }).click()
    await textOf(page.locator(':focus')).toBe('Off')
    await page.getByRole('menu').getByText(name, { exact: true }).click()
  }

  test('the mode and a model switch change the very next request’s tools, and double no section', async () => {
    const ui = await web.open()
    await ui.newChat()
    let turns = 0
    async function isOffered() {
      await ui.send('Hello.')
      await ui.page.getByText('Done.').nth(turns++).waitFor()
      const request = web.model.requests.at(-1)
      const prompt = request.messages.findLast(
        ({ role }) => role === 'system' || role === 'developer',
      ).content
      expect(prompt.match(/\w+ SECTION/g)).toEqual(['EARLY SECTION', 'LATE SECTION'])
      return toolNamesIn(request).includes('apply_patch')
    }
    async function choose(label, stored) {
      await ui.openCard()
      await pickMode(ui, label)
      const file = join(
        dsh.home,
        isSecondSeries ? 'profiles/web/cordis.patch.yml' : 'settings.yaml',
      )
      await poll(() => readFileSync(file, 'utf8')).toContain(`mode: ${stored}`)
      await ui.closeCard()
    }
    async function switchModel(from, to) {
      await ui.page.getByRole('button', { name: from }).click()
      await ui.page.getByRole('menuitem', { name: 'Model' }).click()
      await ui.page.getByRole('menuitemradio', { name: to, exact: true }).click()
      await ui.page.getByRole('button', { name: to }).waitFor()
    }

    expect(await isOffered()).toBe(true)
    await choose('Off', 'off')
    expect(await isOffered()).toBe(false)
    await choose('All models', 'all')
    await switchModel('gpt-5', 'deepseek-chat')
    expect(await isOffered()).toBe(true)
    await choose('GPT models only', 'gpt-only')
    expect(await isOffered()).toBe(false)
    await switchModel('deepseek-chat', 'gpt-5')
    expect(await isOffered()).toBe(true)
  })

  test('a save that stalls or fails is shown, and the menu keeps the stored mode', async () => {
    const ui = await openCard()
    const stalled = new Promise(
      (resolve) => void ui.page.route(/\/api\/settings[./](?!describe)/, (route) => resolve(route)),
    )
    await pickMode(ui, 'Off')
    await textOf(ui.card.getByRole('status')).toContain('does not hold yet')
    await (await stalled).abort()
    await textOf(ui.card.getByRole('alert')).toContain('could not be saved')
    expect(await ui.page.locator(':focus').innerText()).toBe('GPT models only')
  })

  test('settings that DSH serves read-only cannot be changed, and say so', async () => {
    const ui = await web.open()
    await ui.page.route(/\/api\/settings[./]describe/, async (route) =>
      route.fulfill({
        body: (await (await route.fetch()).text()).replaceAll(
          '"writable":true',
          '"writable":false',
        ),
      }),
    )
    await ui.page.reload()
    await ui.openCard()
    await textOf(ui.card).toContain('read-only')
    expect(await ui.card.getByRole('button', { name: 'Offer to' }).isDisabled()).toBe(true)
  })

  test('the card speaks Chinese', async () => {
    const { page, card } = await openCard({ locale: 'zh-CN' })
    await card.getByRole('button', { name: '提供给' }).click()
    await textOf(page.getByRole('menu')).toMatch(/关闭\s+仅GPT模型\s+所有模型/)
  })

  test('at 400 px, no button of the card is cut', async () => {
    const { page, card } = await openCard()
    await page.setViewportSize({ width: 400, height: 800 })
    const isWhole = (button) =>
      button.scrollWidth <= button.clientWidth &&
      button.getBoundingClientRect().right <=
        button.closest('.dap-section').getBoundingClientRect().right
    for (const button of await card.locator('.dap-section button').all())
      await poll(() => button.evaluate(isWhole)).toBe(true)
  })
})
