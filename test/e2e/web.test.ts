// The setting and the chat row, in Chromium against each real `dsh web`.

import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { toolNamesIn } from '../../demo/model.ts'
import { patching } from '../support/dsh.ts'
import { envelope, lines, update } from '../support/patches.ts'
import { webReleases } from '../support/releases.ts'
import { scratchFolder } from '../support/tree.ts'
import { chromium, MARKUP, poll, serveWebUi, textOf } from '../support/web.ts'

const WIDER = { sandbox_permissions: 'danger-full-access', justification: 'A test.' }

describe.skipIf(!chromium).for(webReleases)('DSH $version', (release) => {
  const web = serveWebUi(release, (dsh) => [{ insert: [dsh.row('outer-sections')] }])
  const { dsh } = web
  const { isSecondSeries } = release

  async function openCard(options) {
    const ui = await web.open(options)
    await ui.openCard()
    return ui
  }

  test('the mode and a model switch change the very next request’s tools, and double no section', async () => {
    const ui = await web.open()
    await ui.newChat()
    let turns = 0
    async function isOffered() {
      await ui.send('Hello.')
      await ui.page.getByText('Done.').nth(turns++).waitFor()
      const request = web.model.requests.at(-1)
      const prompt = request.messages.findLast(({ role }) => role === 'system' || role === 'developer').content
      expect(prompt.match(/\w+ SECTION/g)).toEqual(['EARLY SECTION', 'LATE SECTION'])
      return toolNamesIn(request).includes('apply_patch')
    }
    async function choose(label, stored) {
      await ui.openCard()
      await ui.card.getByLabel('Offer to').selectOption({ label })
      const file = join(dsh.home, isSecondSeries ? 'profiles/web/cordis.patch.yml' : 'settings.yaml')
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

  test('a failed save is shown, and the dropdown goes back', async () => {
    const { page, card } = await openCard()
    await page.route(/\/api\/settings[./](?!describe)/, (route) => route.abort())
    await card.getByLabel('Offer to').selectOption('off')
    await textOf(card.getByRole('alert')).toContain('could not be saved')
    expect(await card.getByLabel('Offer to').inputValue()).toBe('gpt-only')
  })

  test('settings that DSH serves read-only cannot be changed, and say so', async () => {
    const ui = await web.open()
    await ui.page.route(/\/api\/settings[./]describe/, async (route) =>
      route.fulfill({ body: (await (await route.fetch()).text()).replaceAll('"writable":true', '"writable":false') }),
    )
    await ui.page.reload()
    await ui.openCard()
    await textOf(ui.card).toContain('read-only')
    expect(await ui.card.getByLabel('Offer to').isDisabled()).toBe(true)
  })

  test('the card speaks Chinese', async () => {
    const { card } = await openCard({ locale: 'zh-CN' })
    expect(await card.getByLabel('提供给').locator('option').allInnerTexts()).toEqual(['关闭', '仅GPT模型', '所有模型'])
  })

  test('the chat shows a diff and a refusal, and the same after a reload', async () => {
    dsh.startWith({ 'f.txt': 'one\ntwo\n', 'old.txt': 'x\n' })
    const call = patching(update('f.txt', ' one', '-two', `+two ${MARKUP}`, '*** Delete File: old.txt'))
    const ui = await web.chat([call, call])
    const rows = ui.page.locator('.dap-call')
    async function readRows() {
      await ui.showTurns(1)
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
    const { workspace } = dsh
    dsh.startWith({ same: 's\n', bom: '\ufeffb', twice: '1\n2\n' })
    const patch = lines(
      `--- ${workspace}/bom\n+++ ${workspace}/bom\n@@ -1 +1 @@\n-\ufeffb\n\\ No newline at end of file\n+b`,
      '--- a/same\n+++ b/same\n@@ -1 +1 @@\n-s\n+s',
      '--- a/twice\n+++ b/twice\n@@ -1 +1 @@\n-1\n+one\n--- a/twice\n+++ b/twice\n@@ -2 +2 @@\n-2\n+two',
      '--- /dev/null\n+++ b/brief\n@@ -0,0 +1 @@\n+x\n--- a/brief\n+++ /dev/null\n@@ -1 +0,0 @@\n-x',
    )
    const ui = await web.chat([patching(patch)])
    const row = ui.page.locator('.dap-call')
    await ui.showTurns(1)
    expect(await row.innerText()).toMatch(/bom\s+same\s+twice\s+and 1 more/)
    const chips = isSecondSeries
      ? ui.page.getByRole('button', { name: /^View changes to/ })
      : ui.page.getByText('Produced', { exact: true }).locator('..')
    await poll(async () => [...new Set((await chips.allInnerTexts()).join().match(/bom|same|twice|brief/g))]).toEqual([
      'bom',
      'twice',
    ])
    await row.getByText('Apply Patch').click()
    expect(await row.innerText()).toMatch(/‹BOM›b\s*no final newline[^]*Unchanged\s+same/)
    await row.getByRole('button', { name: 'Copy' }).first().click()
    await poll(() => ui.page.evaluate(() => navigator.clipboard.readText())).toContain('\n+b\n')
    const requests = []
    ui.page.on('request', (request) => requests.push(decodeURIComponent(request.url()) + request.postData()))
    // 0.1.0 would start the machine's editor.
    await ui.page.route(/\/api\/host\..*open/i, (route) => route.abort())
    await row.getByRole('button', { name: 'bom', exact: true }).click()
    await poll(() => requests.join()).toMatch(/[/"]bom\b/)
  })

  test('an approval shows the patch’s own lines and never folds a delete away, and a rejection names its files', async () => {
    const outside = scratchFolder({ precious: 'p\n' })
    const names = Array.from({ length: 12 }, (_, index) => join(outside, `new-${index}`))
    const adds = names.map((name, index) => `*** Add File: ${name}\n+line of ${index}`)
    const call = patching(envelope(...adds, `*** Delete File: ${outside}/precious`), WIDER)
    const ui = await web.chat([call])
    const row = ui.page.locator('.dap-call').last()
    await poll(() => row.locator('.dap-file-header .dap-badge').allInnerTexts()).toEqual([
      'Will delete',
      ...names.map(() => 'Will create or overwrite'),
    ])
    expect(await row.innerText()).toMatch(/Will delete 1\s+\+12[^]*line of 0/)
    await row.getByRole('button', { name: 'Lines' }).last().click()
    await textOf(row).toContain('line of 11')
    await ui.page.getByRole('button', { name: 'Reject' }).click()
    await ui.showTurns(1)
    await textOf(row).toMatch(/new-0[^]*Not approved/)
    web.calls = [call]
    await ui.send('Please.')
    await ui.page.getByRole('button', { name: 'Allow once' }).click()
    await ui.page.getByText('Done.').nth(1).waitFor()
    expect(readFileSync(names[3], 'utf8')).toBe('line of 3\n')
  })

  test('a reason is in the UI’s language', async () => {
    const ui = await web.chat([patching(update('absent.txt', '-a'))], { locale: 'zh-CN' })
    await ui.showTurns(1)
    expect(await ui.page.locator('.dap-call').innerText()).toMatch(/absent\.txt\s+补丁执行到这里时，该文件不存在/)
  })

  describe.runIf(isSecondSeries)('from 0.2', () => {
    const ENTER = { tool: 'working_directory', arguments: { cd: 'pkg' } }

    test('“Edited N files” has each file that git does not track, with its earlier text, and none of a refused patch', async () => {
      dsh.startWith({ deleted: 'the deleted text\n', source: 'the moved text\n', kept: 'k\n' })
      const { page } = await web.chat([
        patching(envelope('*** Delete File: kept', '*** Update File: source', '-absent')),
        patching(envelope('*** Delete File: deleted', '*** Update File: source', '*** Move to: target')),
      ])
      await textOf(page.getByRole('button', { name: /^Review this turn/ })).toContain('Edited 3 files')
      for (const [name, text] of Object.entries({ deleted: 'the deleted text', source: 'the moved text' })) {
        await page.getByRole('button', { name: `View changes to ${name}` }).click()
        await textOf(page.locator('body')).toContain(text)
      }
    })

    test('after a change of directory, a row names and opens the file that was touched', async () => {
      dsh.startWith({ 'README.md': 'the top one\n', 'pkg/README.md': `the inner one\n${'\n'.repeat(9)}a\n` })
      const ui = await web.chat([ENTER, patching(update('README.md', '-a', '+b')), patching(update('README.md', '-absent'))])
      const [done, refused] = [0, 1].map((index) => ui.page.locator('.dap-call').nth(index))
      await ui.showTurns(1)
      await textOf(refused).toMatch(/pkg\s*\/README\.md/)
      await done.getByText('Apply Patch').click()
      await done.getByRole('button', { name: 'pkg/README.md', exact: true }).click()
      await textOf(ui.page.locator('body')).toContain('the inner one')
    })

    test('after a change of directory, an approval names the file that will be touched', async () => {
      dsh.startWith({ 'pkg/README.md': 'a\n' })
      const ui = await web.open()
      await ui.newChat()
      await ui.page.getByRole('button', { name: /^Access mode/ }).click()
      await ui.page.getByText('Read Only').click()
      web.calls = [ENTER, patching(update('README.md', '-a', '+b'), WIDER)]
      await ui.send('Go.')
      await textOf(ui.page.locator('body')).toContain('to change "pkg/README.md"')
      const row = ui.page.locator('.dap-call')
      await textOf(row).toMatch(/pkg\s*\/README\.md/)
      await ui.page.getByRole('button', { name: 'Reject' }).click()
      await ui.showTurns(1)
      await textOf(row).toMatch(/pkg\s*\/README\.md[^]*Not approved/)
    })
  })
})
