import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { toolNamesIn } from '../../demo/model.ts'
import { envelope, lines, update } from '../support/patches.ts'
import { scratchFolder, writeTree } from '../support/tree.ts'
import { chromium, MARKUP, poll, serveWebUi, textOf } from '../support/web.ts'

describe.skipIf(!chromium)('the card and the chat', () => {
  const web = serveWebUi()

  async function openCard(options) {
    const ui = await web.open(options)
    await ui.openCard()
    return ui
  }

  async function newChat(options) {
    const ui = await web.open(options)
    await ui.page
      .getByRole('button', { name: /New Session|新会话|新建会话/i })
      .last()
      .click()
    return ui
  }

  test('the mode and a model switch change the very next request’s tools', async () => {
    const ui = await newChat()
    web.nextCall = undefined
    async function isOffered() {
      const turns = await ui.page.getByText('Done.').count()
      await ui.send('Hello.')
      await ui.page.getByText('Done.').nth(turns).waitFor()
      return toolNamesIn(web.model.requests.at(-1)).includes('apply_patch')
    }
    async function choose(label, stored) {
      await ui.openCard()
      await ui.card.getByLabel('Offer to').selectOption({ label })
      await poll(() => readFileSync(join(web.dsh.home, 'settings.yaml'), 'utf8')).toContain(`mode: ${stored}`)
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

  test('the chat shows a diff and a refusal, and the same after a reload', async () => {
    const ui = await newChat()
    const rows = ui.page.locator('.dap-call')
    writeTree(web.dsh.workspace, { 'f.txt': 'one\ntwo\n', 'old.txt': 'x\n' })
    web.nextCall = { input: update('f.txt', ' one', '-two', `+two ${MARKUP}`, '*** Delete File: old.txt') }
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
      expect.stringMatching(/f\.txt\s+old\.txt\s+1 deleted or overwritten\s+\+1 −2/),
      expect.stringMatching(/f\.txt\s+The hunk seems already applied/),
    ])
    expect(live.opened).toEqual([expect.stringContaining(MARKUP), expect.stringContaining('Nothing changed.')])
    await ui.page.reload()
    expect(await readRows()).toEqual(live)
    expect(await ui.page.evaluate(() => window.ran)).toBeUndefined()
  })

  test('a finished row names what was lost or not written, opens and copies a file, and gives true chips', async () => {
    const ui = await newChat()
    const row = ui.page.locator('.dap-call')
    const { workspace } = web.dsh
    writeTree(workspace, { same: 's\n', bom: '\ufeffb', twice: '1\n2\n' })
    web.nextCall = {
      input: lines(
        `--- ${workspace}/bom\n+++ ${workspace}/bom\n@@ -1 +1 @@\n-\ufeffb\n\\ No newline at end of file\n+b`,
        '--- a/same\n+++ b/same\n@@ -1 +1 @@\n-s\n+s',
        '--- a/twice\n+++ b/twice\n@@ -1 +1 @@\n-1\n+one\n--- a/twice\n+++ b/twice\n@@ -2 +2 @@\n-2\n+two',
        '--- /dev/null\n+++ b/brief\n@@ -0,0 +1 @@\n+x\n--- a/brief\n+++ /dev/null\n@@ -1 +0,0 @@\n-x',
      ),
    }
    await ui.send('Patch it.')
    await ui.page.getByText('Done.').waitFor()
    expect(await row.innerText()).toMatch(/bom\s+same\s+twice\s+and 1 more/)
    const chips = ui.page.getByText('Produced', { exact: true }).locator('..')
    expect(
      (await chips.innerText())
        .match(/bom|same|twice|brief/g)
        .slice(0, 3)
        .join(),
    ).toMatch(/^bom,twice(,bom)?$/)
    await row.getByText('Apply Patch').click()
    expect(await row.innerText()).toMatch(/‹BOM›b\s*no final newline[^]*Unchanged\s+same/)
    await row.getByRole('button', { name: 'Copy' }).first().click()
    await poll(() => ui.page.evaluate(() => navigator.clipboard.readText())).toContain('\n+b\n')
    const opened = []
    await ui.page.route(/\/api\/.*open/i, (route) => route.abort().then(() => opened.push(route.request().postData())))
    await row.getByRole('button', { name: 'bom', exact: true }).click()
    await poll(() => opened.join()).toContain(`${workspace}/bom`)
  })

  test('an approval shows the patch’s own lines and never folds a delete away, and a rejection names its files', async () => {
    const outside = scratchFolder({ precious: 'p\n' })
    const names = Array.from({ length: 12 }, (_, index) => join(outside, `new-${index}`))
    web.nextCall = {
      input: envelope(
        ...names.map((name, index) => `*** Add File: ${name}\n+line of ${index}`),
        `*** Delete File: ${outside}/precious`,
      ),
      sandbox_permissions: 'danger-full-access',
      justification: 'A test.',
    }
    const ui = await newChat()
    const row = ui.page.locator('.dap-call').last()
    await ui.send('Add them.')
    await poll(() => row.locator('.dap-file-header .dap-badge').allInnerTexts()).toEqual([
      'Will delete',
      ...names.map(() => 'Will create or overwrite'),
    ])
    expect(await row.innerText()).toMatch(/Will delete 1\s+\+12[^]*line of 0/)
    await row.getByRole('button', { name: 'Lines' }).last().click()
    await textOf(row).toContain('line of 11')
    await ui.page.getByRole('button', { name: 'Reject' }).click()
    await textOf(row).toMatch(/new-0[^]*Not approved/)
    await ui.page.getByText('Done.').waitFor()
    await ui.send('Please.')
    await ui.page.getByRole('button', { name: 'Allow once' }).click()
    await ui.page.getByText('Done.').nth(1).waitFor()
    expect(readFileSync(names[3], 'utf8')).toBe('line of 3\n')
  })

  test('a reason is in the UI’s language', async () => {
    const ui = await newChat({ locale: 'zh-CN' })
    web.nextCall = { input: update('absent.txt', '-a') }
    await ui.send('Patch it.')
    await ui.page.getByText('Done.').waitFor()
    expect(await ui.page.locator('.dap-call').innerText()).toMatch(/absent\.txt\s+补丁执行到这里时，该文件不存在/)
  })
})
