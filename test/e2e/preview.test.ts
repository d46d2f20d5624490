import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { LARGE_FILE, spreadEdits } from '../../demo/edits.ts'
import { envelope, lines, update } from '../support/patches.ts'
import { webReleases } from '../support/releases.ts'
import { scratchFolder, writeTree } from '../support/tree.ts'
import { chromium, MARKUP, poll, serveWebUi, textOf } from '../support/web.ts'

describe.skipIf(!chromium).for(webReleases)('the preview in DSH $version', (release) => {
  const web = serveWebUi(release)

  async function openPreview(options) {
    const ui = await web.open(options)
    await ui.openPreview()
    const { page, preview } = ui
    const button = (name) => preview.getByRole('button', { name, exact: true })
    const picker = preview.locator('input[multiple]')
    const pick = (name, content) => picker.setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(content) })
    const save = async () => (await Promise.all([page.waitForEvent('download'), button('Download').click()]))[0]
    const download = async () => readFileSync(await (await save()).path(), 'utf8')
    const [patch, status] = [preview.getByLabel('Patch', { exact: true }), preview.getByRole('status')]
    return { page, preview, card: ui.card, button, picker, pick, save, download, patch, status }
  }

  test('the examples show a success, a loose match and a refusal that points into the patch', async () => {
    const { preview, patch, status } = await openPreview()
    await textOf(status).toMatch(/Applies · Engine time [\d.]+ ms/)
    expect(await preview.locator('mark').allInnerTexts()).toEqual([' * item.count'])
    await preview.getByRole('button', { name: 'Loose match' }).press('Enter')
    await textOf(preview).toMatch(/punctuation folded[^]*indentation ignored/)
    await preview.getByRole('button', { name: 'Refusal' }).click()
    await textOf(status).toContain('Refused')
    expect(await preview.locator('mark').allInnerTexts()).toEqual(['cost', 'price'])
    await preview.getByRole('button', { name: 'Patch line 5' }).click()
    expect(await patch.evaluate((box) => box.value.slice(box.selectionStart, box.selectionEnd))).toBe('-    sum += item.cost')
  })

  test('missing files are asked for; typed, picked and dropped ones serve; nothing leaves the page', async () => {
    const { page, preview, patch, status, pick } = await openPreview()
    await textOf(status).toContain('Applies')
    const sent = []
    page.on('request', (request) => sent.push(request.postData()))
    await patch.fill(
      update('a/typed', '-x', `+${MARKUP}`, '*** Update File: b/picked', '*** Move to: moved', '*** Delete File: dropped'),
    )
    await textOf(status).toBe('Waiting for: a/typed, b/picked, dropped')
    await preview.getByLabel('a/typed', { exact: true }).pressSequentially('x\n')
    await pick('picked', 'secret\n')
    const dataTransfer = await page.evaluateHandle(() => {
      const transfer = new DataTransfer()
      transfer.items.add(new File(['gone\n'], 'any name'))
      return transfer
    })
    await preview.getByLabel('dropped', { exact: true }).dispatchEvent('drop', { dataTransfer })
    await textOf(status).toContain('Applies')
    expect(await preview.locator('.dap-badge').allInnerTexts()).toEqual(['Changed', 'Moved', 'Deleted'])
    expect(await preview.locator('[data-sign="+"]').innerText()).toContain(MARKUP)
    expect(await page.evaluate(() => window.ran)).toBeUndefined()
    expect(sent.join()).not.toMatch(/secret|gone|typed/)
  })

  test('a chosen patch is shown, a shared file name is not guessed, and closing the dialog loses nothing', async () => {
    const { page, preview, button, patch, status, pick } = await openPreview()
    const text = envelope('*** Delete File: a/index.js', '*** Delete File: b/index.js')
    await pick('change.patch', text)
    await poll(() => patch.inputValue()).toBe(text)
    await textOf(status).toContain('Waiting')
    await pick('index.js', 'a\n')
    await textOf(preview).toContain('Several paths have this name')
    await preview.getByRole('button', { name: 'Treat as empty' }).first().press('Enter')
    await textOf(status).toBe('Waiting for: b/index.js')
    expect(await page.locator(':focus').innerText()).toBe('Remove')
    await page.keyboard.press('Escape')
    await button('Close').waitFor({ state: 'hidden' })
    await page.getByRole('button', { name: 'Open preview' }).click()
    await textOf(status).toBe('Waiting for: b/index.js')
  })

  test('copy and download are byte-exact', async () => {
    const { page, preview, patch, status, pick, download } = await openPreview()
    await patch.fill('--- a/d/f.txt\n+++ b/d/f.txt\n@@ -1 +1 @@\n-é\n+漢\n')
    await pick('f.txt', '\ufeffé\r\nend')
    await textOf(preview).toContain('漢')
    await textOf(status).toContain('Applies')
    expect(await download()).toBe('\ufeff漢\r\nend')
    await preview.getByRole('button', { name: 'Copy' }).click()
    await poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe('\ufeff漢\r\nend')
  })

  test('a large file stays out of the text boxes, and only the rows in view are drawn', async () => {
    const before = readFileSync(LARGE_FILE, 'utf8')
    const edits = spreadEdits('large.js', before, 1000)
    const { preview, patch, status, pick, download } = await openPreview()
    await patch.fill(edits.patch)
    await pick('large.js', before)
    await textOf(preview).toContain('+1000')
    await textOf(status).toContain('Applies')
    expect(await preview.locator('textarea').evaluateAll((boxes) => boxes.map((box) => box.value.length < 50_000))).toEqual([
      true,
    ])
    expect(await preview.locator('.dap-row').count()).toBeLessThan(50)
    await preview.getByRole('region', { name: 'Changes in large.js' }).press('End')
    await textOf(preview.locator('[data-sign="+"]').last()).toContain(String(edits.lines.at(-1) + 1))
    expect((await download()) === edits.after).toBe(true)
  })

  test('the newest choice serves a path, and text typed for one path serves no other', async () => {
    const { preview, patch, status, pick, download } = await openPreview()
    await pick('cart.js', 'mine\n')
    await textOf(status).toContain('Refused')
    const edit = update('a.txt', '+end')
    await patch.fill(edit)
    await pick('a.txt', 'old\n')
    await textOf(status).toContain('Applies')
    await patch.fill('')
    await pick('a.txt', 'new\n')
    await patch.fill(edit)
    await textOf(status).toContain('Applies')
    expect(await download()).toBe('new\nend\n')

    await preview.getByRole('button', { name: 'Basic' }).click()
    await textOf(status).toContain('Applies')
    await patch.fill(update('src/cart.js', '+end'))
    await textOf(status).toContain('Applies')
    expect(await download()).toBe('mine\nend\n')

    await patch.fill(update('README.md', '+end'))
    await preview.getByLabel('README.md', { exact: true }).fill('top\n')
    await patch.fill(update('docs/README.md', '+end'))
    await textOf(status).toBe('Waiting for: docs/README.md')
  })

  test('a folder serves true paths, shows a file in the way, and says when one has changed', async () => {
    const root = scratchFolder({ 'a/Makefile': 'a\n', 'b/Makefile': 'b\n', 'logo.bin': Buffer.from([0xff, 0]) })
    const { page, preview, button, picker, patch, status, save, download } = await openPreview()
    await preview.locator('input[webkitdirectory]').setInputFiles(root)
    await patch.fill(update('b/Makefile', '+1', '*** Update File: b/Makefile', '+2', '*** Delete File: logo.bin'))
    await textOf(status).toContain('Applies')
    expect([(await save()).suggestedFilename(), await download()]).toEqual(['Makefile', 'b\n1\n2\n'])
    await patch.fill(envelope('*** Add File: a/Makefile', '+other'))
    await textOf(preview).toContain('already exists')
    await button('Remove a/Makefile').press('Enter')
    await textOf(status).toContain('Applies')
    expect(await page.locator(':focus').innerText()).toBe('Choose files')

    writeTree(root, { 'b/Makefile': 'saved again\n' })
    await patch.fill(update('b/Makefile', '+end'))
    await textOf(preview.getByRole('alert')).toContain('changed on disk')
    await picker.setInputFiles(join(root, 'b/Makefile'))
    await textOf(status).toContain('Applies')
  })

  test('a place is picked by its button, far down a long patch, whose endings stay', async () => {
    const filler = Array.from({ length: 1500 }, (_, index) => `+${index}`)
    const text = envelope('*** Add File: g', ...filler, '*** Update File: f', '@@', '-  x', '+  y').replaceAll('\n', '\r\n')
    const { page, preview, patch, status, pick } = await openPreview()
    await pick('change.patch', text)
    await pick('f', lines(...Array.from({ length: 30 }, (_, index) => `def f${index}():\n  x`)))
    await textOf(preview).toContain('more places in between')
    await preview.getByRole('button', { name: /Line 60\s*def f29/ }).click()
    await textOf(status).toContain('Applies')
    await textOf(preview).toContain('Lines 1001–1507 of 1507')
    await page.keyboard.type('@@ -2')
    await textOf(preview.locator('[data-sign="-"]')).toMatch(/^2\s/)
    await patch.press('ControlOrMeta+A')
    await patch.press('ControlOrMeta+C')
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(text.replace('@@', '@@ -2'))
  })

  test('a patch that a key or an example has replaced comes back, and its old verdict does not stand meanwhile', async () => {
    const { preview, button, patch, status } = await openPreview()
    const mine = envelope('*** Add File: g', '+mine')
    await patch.fill(mine)
    await button('Refusal').click()
    await button('Undo').click()
    await textOf(status).toContain('Applies')
    await patch.press('ControlOrMeta+A')
    const shown = await status.evaluateHandle((output) => {
      const texts = []
      new MutationObserver(() => texts.push(output.textContent)).observe(output, {
        subtree: true,
        characterData: true,
        childList: true,
      })
      return texts
    })
    await patch.press('x')
    await textOf(preview).toContain('Refused')
    expect((await shown.jsonValue())[0]).toBe('Working…')
    await patch.press('ControlOrMeta+Z')
    await poll(() => patch.inputValue()).toBe(mine)
  })

  test('the patch stands beside the result where there is room, and nothing sticks out where there is not', async () => {
    const { page, preview, card, button, patch, status } = await openPreview()
    await button('Refusal').click()
    await textOf(status).toContain('Refused')
    expect((await status.boundingBox()).y).toBeLessThan((await patch.boundingBox()).y)
    await page.setViewportSize({ width: 400, height: 800 })
    expect((await status.boundingBox()).y).toBeGreaterThan((await patch.boundingBox()).y)
    expect((await preview.locator('.dap-excerpt').first().boundingBox()).width).toBeGreaterThan(300)
    await button('Close').click()
    const frame = await page.locator('.dap-card, .dap-section:has(select)').first().boundingBox()
    const select = await card.getByLabel('Offer to').boundingBox()
    expect(select.x + select.width).toBeLessThanOrEqual(frame.x + frame.width)
  })
})
