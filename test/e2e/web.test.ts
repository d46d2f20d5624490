// Chromium against a real `dsh web` with the packed plugin.

import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import { findChromium, launchBrowser, WebUi } from '../../demo/browser.ts'
import { pack, ThrowawayDsh } from '../../demo/dsh.ts'
import { LARGE_FILE, spreadEdits } from '../../demo/edits.ts'
import { startModel, toolNamesIn, toolResultIn } from '../../demo/model.ts'
import { envelope, update } from '../support/patches.ts'
import { optional } from '../support/programs.ts'
import { scratchFolder, writeTree } from '../support/tree.ts'

const chromium = optional(findChromium(), 'chromium', 'the browser tests')
const MARKUP = '<img src=x onerror="window.ran = true">'

const poll = (read) => expect.poll(read, { timeout: 20_000 })
const textOf = (locator) => poll(() => locator.innerText())

describe.skipIf(!chromium)('the web UI', () => {
  let dsh, browser, model, url, nextCall

  beforeAll(async () => {
    model = await startModel((request) =>
      nextCall && toolResultIn(request) === undefined ? { tool: 'apply_patch', arguments: nextCall } : { text: 'Done.' },
    )
    dsh = new ThrowawayDsh()
    await dsh.plugin('web', 'add', await pack(dsh.folder))
    dsh.useModel(model.url)
    url = await dsh.web()
    browser = await launchBrowser(chromium)
  })

  afterAll(async () => {
    await browser?.close()
    await dsh?.dispose()
    model?.close()
  })

  async function open(options) {
    const ui = await WebUi.open(browser, url, { permissions: ['clipboard-read', 'clipboard-write'], ...options })
    const errors = []
    ui.page.on('pageerror', (error) => errors.push(error))
    onTestFinished(async () => {
      await ui.page.close()
      if (errors.length > 0) throw errors[0]
    })
    return ui
  }

  async function openCard(options) {
    const ui = await open(options)
    await ui.openCard()
    const { page, card } = ui
    const pick = (name, content) =>
      card.locator('input[type=file]').setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(content) })
    async function download() {
      const [file] = await Promise.all([page.waitForEvent('download'), card.getByRole('button', { name: 'Download' }).click()])
      return readFileSync(await file.path(), 'utf8')
    }
    return { ui, page, card, pick, download, patch: card.getByLabel('Patch', { exact: true }), status: card.getByRole('status') }
  }

  async function newChat() {
    const ui = await open()
    await ui.page.getByRole('button', { name: 'New Session' }).last().click()
    return ui
  }

  test('the mode and a model switch change the very next request’s tools', async () => {
    const ui = await newChat()
    nextCall = undefined
    async function isOffered() {
      const turns = await ui.page.getByText('Done.').count()
      await ui.send('Hello.')
      await ui.page.getByText('Done.').nth(turns).waitFor()
      return toolNamesIn(model.requests.at(-1)).includes('apply_patch')
    }
    async function choose(label, stored) {
      await ui.openCard()
      await ui.card.getByLabel('Offer to').selectOption({ label })
      await poll(() => readFileSync(join(dsh.home, 'settings.yaml'), 'utf8')).toContain(`mode: ${stored}`)
      await ui.page.keyboard.press('Escape')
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

  test('a failed save is shown, and the dropdown goes back', async () => {
    const { page, card } = await openCard()
    await page.route(/\/api\/settings\.(?!describe)/, (route) => route.abort())
    await card.getByLabel('Offer to').selectOption('off')
    await textOf(card.getByRole('alert')).toContain('could not be saved')
    expect(await card.getByLabel('Offer to').inputValue()).toBe('gpt-only')
  })

  test('the card speaks Chinese', async () => {
    const { card } = await openCard({ locale: 'zh-CN' })
    expect(await card.getByLabel('提供给').locator('option').allInnerTexts()).toEqual(['关闭', '仅GPT模型', '所有模型'])
  })

  test('the examples show a success, a loose match and a refusal that points into the patch', async () => {
    const { card, patch, status } = await openCard()
    await textOf(status).toMatch(/Applies · Engine time [\d.]+ ms/)
    expect(await card.locator('mark').allInnerTexts()).toEqual([' * item.count'])
    await card.getByRole('button', { name: 'Loose match' }).press('Enter')
    await textOf(card).toMatch(/punctuation folded[^]*indentation ignored/)
    await card.getByRole('button', { name: 'Refusal' }).click()
    await textOf(status).toContain('Refused')
    expect(await card.locator('mark').allInnerTexts()).toEqual(['cost', 'price'])
    await card.getByRole('button', { name: 'Patch line 5' }).click()
    expect(await patch.evaluate((box) => box.value.slice(box.selectionStart, box.selectionEnd))).toBe('-    sum += item.cost')
  })

  test('missing files are asked for; typed, picked and dropped ones serve; nothing leaves the page', async () => {
    const { page, card, patch, status, pick } = await openCard()
    await textOf(status).toContain('Applies')
    const sent = []
    page.on('request', (request) => sent.push(request.postData()))
    await patch.fill(
      update('a/typed', '-x', `+${MARKUP}`, '*** Update File: b/picked', '*** Move to: moved', '*** Delete File: dropped'),
    )
    await textOf(status).toBe('Waiting for: a/typed, b/picked, dropped')
    await card.getByLabel('a/typed', { exact: true }).pressSequentially('x\n')
    await pick('picked', Buffer.from([0xff]))
    await textOf(card.getByRole('alert')).toContain('not UTF-8')
    await pick('picked', 'secret\n')
    const dataTransfer = await page.evaluateHandle(() => {
      const transfer = new DataTransfer()
      transfer.items.add(new File(['gone\n'], 'any name'))
      return transfer
    })
    await card.getByLabel('dropped', { exact: true }).dispatchEvent('drop', { dataTransfer })
    await textOf(status).toContain('Applies')
    expect(await card.locator('.dap-badge').allInnerTexts()).toEqual(['Changed', 'Moved', 'Deleted'])
    expect(await card.locator('[data-sign="+"]').innerText()).toContain(MARKUP)
    expect(await page.evaluate(() => window.ran)).toBeUndefined()
    expect(sent.join()).not.toMatch(/secret|gone|typed/)
  })

  test('a chosen patch is shown, a shared file name is not guessed, and closing the settings loses nothing', async () => {
    const { ui, page, card, patch, status, pick } = await openCard()
    const text = envelope('*** Delete File: a/index.js', '*** Delete File: b/index.js')
    await pick('change.patch', text)
    await poll(() => patch.inputValue()).toBe(text)
    await textOf(status).toContain('Waiting')
    await pick('index.js', 'a\n')
    await textOf(card).toContain('Several paths have this name')
    await card.getByRole('button', { name: 'Treat as empty' }).first().press('Enter')
    await textOf(status).toBe('Waiting for: b/index.js')
    expect(await page.locator(':focus').innerText()).toBe('Remove')
    await page.keyboard.press('Escape')
    await ui.openCard()
    await textOf(status).toBe('Waiting for: b/index.js')
  })

  test('copy and download are byte-exact', async () => {
    const { page, card, patch, status, pick, download } = await openCard()
    await patch.fill('--- a/d/f.txt\n+++ b/d/f.txt\n@@ -1 +1 @@\n-é\n+漢\n')
    await pick('f.txt', '\ufeffé\r\nend')
    await textOf(card).toContain('漢')
    await textOf(status).toContain('Applies')
    expect(await download()).toBe('\ufeff漢\r\nend')
    await card.getByRole('button', { name: 'Copy' }).click()
    await poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe('\ufeff漢\r\nend')
  })

  test('a large file stays out of the text boxes, and only the rows in view are drawn', async () => {
    const before = readFileSync(LARGE_FILE, 'utf8')
    const edits = spreadEdits('large.js', before, 1000)
    const { card, patch, status, pick, download } = await openCard()
    await patch.fill(edits.patch)
    await pick('large.js', before)
    await textOf(card).toContain('+1000')
    await textOf(status).toContain('Applies')
    expect(await card.locator('textarea').evaluateAll((boxes) => boxes.map((box) => box.value))).toEqual([''])
    expect(await card.locator('.dap-row').count()).toBeLessThan(50)
    await card.getByRole('region', { name: 'Changes in large.js' }).press('End')
    await textOf(card.locator('[data-sign="+"]').last()).toContain(String(edits.lines.at(-1) + 1))
    expect((await download()) === edits.after).toBe(true)
  })

  test('the chat shows a diff and a refusal, and the same after a reload', async () => {
    const ui = await newChat()
    const rows = ui.page.locator('.dap-call')
    writeTree(dsh.workspace, { 'f.txt': 'one\ntwo\n', 'old.txt': 'x\n' })
    nextCall = { input: update('f.txt', ' one', '-two', `+two ${MARKUP}`, '*** Delete File: old.txt') }
    await ui.send('Patch it.')
    await ui.page.getByText('Done.').waitFor()
    await ui.send('Again.')
    await ui.page.getByText('Done.').nth(1).waitFor()
    async function readRows() {
      await poll(() => rows.count()).toBe(2)
      const closed = await rows.allInnerTexts()
      for (const row of await rows.all()) await row.getByText('Apply Patch').click()
      return { closed, opened: await rows.allInnerTexts() }
    }
    const live = await readRows()
    expect(live.closed).toEqual([
      expect.stringMatching(/f\.txt, old\.txt\s+\+1 −2/),
      expect.stringContaining('f.txt, patch line 3'),
    ])
    expect(live.opened).toEqual([expect.stringContaining(MARKUP), expect.stringContaining('First difference')])
    await ui.page.reload()
    expect(await readRows()).toEqual(live)
    expect(await ui.page.evaluate(() => window.ran)).toBeUndefined()
  })

  test('while a patch awaits approval, its row shows every file', async () => {
    const ui = await newChat()
    const outside = scratchFolder()
    const names = ['one', 'two', 'three', 'four'].map((name) => join(outside, name))
    nextCall = {
      input: envelope(...names.map((name) => `*** Add File: ${name}\n+${name}`)),
      sandbox_permissions: 'danger-full-access',
      justification: 'A test.',
    }
    await ui.send('Add them.')
    await poll(() => ui.page.locator('.dap-call[data-state=running] .dap-path').allInnerTexts()).toEqual(names)
    await ui.page.getByRole('button', { name: 'Allow once' }).click()
    await ui.page.getByText('Done.').waitFor()
    expect(readFileSync(names[3], 'utf8')).toBe(`${names[3]}\n`)
  })
})
