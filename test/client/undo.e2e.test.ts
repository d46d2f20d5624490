// Undo from the chat, in Chromium against each real `dsh web`.

import { describe, expect, test } from 'vitest'
import { patching } from '../support/dsh.ts'
import { envelope, update } from '../support/patches.ts'
import { webReleases } from '../support/releases.ts'
import { readExactly, readTexts, writeTree } from '../support/tree.ts'
import { chromium, poll, serveWebUi, textOf } from '../support/web.ts'

describe.skipIf(!chromium).for(webReleases)('Undo in DSH $version', (release) => {
  const web = serveWebUi(release)
  const { dsh } = web

  test('the button and the command undo after a restart, the rows say so, and the model is told', async () => {
    dsh.startWith({ f: 'a\n', gone: { content: 'g\n', mode: 0o640 } })
    const before = readExactly(dsh.workspace)
    await (
      await web.chat([
        patching(update('f', '-a', '+b')),
        patching(envelope('*** Delete File: gone')),
      ])
    ).showTurns(1)
    await dsh.quit()
    web.api = await dsh.web()
    const ui = await web.open()
    const { page } = ui
    await page
      .getByRole('treeitem')
      .filter({ hasText: /now|\dmin/ })
      .last()
      .click()
    await ui.showTurns(1)
    const rows = page.locator('.dap-call')
    await rows.first().getByRole('button', { name: 'Undo', exact: true }).click()
    await textOf(page.locator('.dap-undo-row')).toBe('The patch was undone. f')
    await poll(() => rows.allInnerTexts()).toEqual([
      expect.stringMatching(/Undone$/),
      expect.stringMatching(/Undo$/),
    ])
    await ui.send('/undo-patch')
    await textOf(page.locator('.dap-undo-row').nth(1)).toBe('The patch was undone. gone')
    expect(readExactly(dsh.workspace)).toEqual(before)
    await ui.send('Go on.')
    await ui.showTurns(2)
    expect(JSON.stringify(web.model.requests.at(-1)).match(/The user has undone/g)).toHaveLength(2)
    await page.reload()
    await ui.showTurns(2)
    await poll(() => rows.allInnerTexts()).toEqual([
      expect.stringMatching(/Undone$/),
      expect.stringMatching(/Undone$/),
    ])
  })

  test('in Chinese, it says what is in the way, and which patch has no Undo', async () => {
    dsh.startWith({ f: 'a\n', bin: Buffer.from([0, 255]) })
    const ui = await web.chat(
      [patching(update('f', '-a', '+b')), patching(envelope('*** Delete File: bin'))],
      {
        locale: 'zh-CN',
      },
    )
    await ui.showTurns(1)
    writeTree(dsh.workspace, { f: 'mine\n' })
    const rows = ui.page.locator('.dap-call')
    await rows.first().getByRole('button', { name: '撤销', exact: true }).click()
    await textOf(ui.page.locator('.dap-undo-row')).toBe('与之后的改动冲突，未撤销任何内容。 f')
    await textOf(rows.first().getByRole('alert')).toBe('与之后的改动冲突，未撤销任何内容。')
    expect([await rows.last().innerText(), readTexts(dsh.workspace)]).toEqual([
      expect.stringContaining('无法撤销'),
      { f: 'mine\n' },
    ])
  })
})
