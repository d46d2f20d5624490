import { execFileSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { strFromU8, unzipSync } from 'fflate'
import { describe, expect, test } from 'vitest'
import { en } from '../../client/locales.ts'
import { LARGE_FILE, spreadEdits } from '../../demo/edits.ts'
import { applyPatchToDirectory } from '../../src/node/index.ts'
import { envelope, lines, update } from '../support/patches.ts'
import { webReleases } from '../support/releases.ts'
import { scratchFolder, writeTree } from '../support/tree.ts'
import { chromium, clipboardOf, MARKUP, poll, serveWebUi, textOf } from '../support/web.ts'

describe.skipIf(!chromium).for(webReleases)('the preview in DSH $version', (release) => {
  const web = serveWebUi(release)

  async function openPreview(options) {
    const ui = await web.open(options)
    await ui.openPreview()
    const { page, preview } = ui
    const button = (name) => preview.getByRole('button', { name, exact: true })
    const picker = preview.locator('input[multiple]')
    const pick = (name, content) =>
      picker.setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(content) })
    const save = async (name = 'Download') =>
      (await Promise.all([page.waitForEvent('download'), button(name).click()]))[0]
    const download = async (name, encoding = 'utf8') =>
      readFileSync(await (await save(name)).path(), encoding)
    const [patch, status] = [
      preview.getByLabel('Patch', { exact: true }),
      preview.getByRole('status'),
    ]
    async function paste(text) {
      await page.evaluate((pasted) => navigator.clipboard.writeText(pasted), text)
      await patch.press('ControlOrMeta+A')
      await patch.press('ControlOrMeta+V')
    }
    async function copyAll(key = 'C') {
      await patch.press('ControlOrMeta+A')
      await patch.press(`ControlOrMeta+${key}`)
      return clipboardOf(page)
    }
    const chooseFolder = (root) => preview.locator('input[webkitdirectory]').setInputFiles(root)
    return {
      page,
      preview,
      button,
      pick,
      save,
      download,
      patch,
      status,
      paste,
      copyAll,
      chooseFolder,
    }
  }

  test('the examples show a success, a loose match and a refusal that points into the patch', async () => {
    const { preview, patch, status } = await openPreview()
    await textOf(status).toMatch(/Applies · Engine time [\d.]+ ms/)
    expect(await preview.locator('mark').allInnerTexts()).toEqual([' * item.count'])
    await preview.getByRole('button', { name: 'Loose match' }).press('Enter')
    await textOf(preview).toMatch(/punctuation folded[^]*indentation ignored/)
    await preview.getByRole('button', { name: 'Short forms' }).click()
    await textOf(preview.locator('.dap-verdict')).toMatch(
      /let cents = 0[^]*sum \+= item.price[^]*return cents/,
    )
    await preview.getByRole('button', { name: 'Cut and Paste' }).click()
    await textOf(preview.locator('.dap-verdict')).toContain('Pasted from src/cart.js, lines 4 to 6')
    await preview.getByRole('button', { name: 'Refusal' }).click()
    await textOf(status).toContain('Refused')
    expect(await preview.locator('mark').allInnerTexts()).toEqual(['cost', 'price'])
    await preview.getByRole('button', { name: 'Patch line 5' }).click()
    expect(await patch.evaluate(() => String(getSelection()))).toBe('-    sum += item.cost')
  })

  test('missing files are asked for; typed, picked and dropped ones serve; nothing leaves the page', async () => {
    const { page, preview, paste, status, pick } = await openPreview()
    await textOf(status).toContain('Applies')
    const sent = []
    page.on('request', (request) => sent.push(request.postData()))
    await paste(
      update(
        'a/typed',
        '-x',
        `+${MARKUP}`,
        '*** Update File: b/picked',
        '*** Move to: moved',
        '*** Delete File: dropped',
      ),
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
    expect(await preview.locator('.dap-badge').allInnerTexts()).toEqual([
      'Typed here',
      'From the chosen picked',
      'From the chosen any name',
      'Changed',
      'Moved',
      'Deleted',
    ])
    expect(await preview.locator('[data-sign="+"]').innerText()).toContain(MARKUP)
    expect(await page.evaluate(() => window.ran)).toBeUndefined()
    expect(sent.join()).not.toMatch(/secret|gone|typed/)
  })

  test('a chosen patch is shown, a shared file name is not guessed, and closing the dialog loses nothing', async () => {
    const { page, preview, button, copyAll, status, pick } = await openPreview()
    const text = envelope('*** Delete File: a/index.js', '*** Delete File: b/index.js')
    await pick('change.patch', text)
    await textOf(status).toContain('Waiting')
    expect(await copyAll()).toBe(text)
    await pick('index.js', 'a\n')
    await textOf(preview).toContain('Several paths have this name')
    await preview.getByRole('button', { name: 'Treat as empty' }).first().press('Enter')
    await textOf(status).toBe('Waiting for: b/index.js')
    expect(await page.locator(':focus').innerText()).toBe('Remove')
    await page.keyboard.press('Escape')
    await button('Close').waitFor({ state: 'hidden' })
    await textOf(page.locator(':focus')).toBe('Open preview')
    await page.keyboard.press('Enter')
    await textOf(status).toBe('Waiting for: b/index.js')
  })

  test('a dropped folder serves, also on the patch, and one that is a level off says so', async () => {
    const root = scratchFolder({ 'app/src/f': 'a\n' })
    const { page, preview, patch, paste, status } = await openPreview()
    const session = await page.context().newCDPSession(page)
    async function drop(folder, target) {
      const { x, y } = await target.boundingBox()
      const data = { items: [], files: [folder], dragOperationsMask: 1 }
      for (const type of ['dragEnter', 'dragOver', 'drop'])
        await session.send('Input.dispatchDragEvent', { type, x: x + 9, y: y + 9, data })
    }
    await paste(update('src/f', '-a', '+b'))
    await drop(root, patch)
    await textOf(preview).toContain('The folder has no src/f, but has app/src/f')
    await drop(join(root, 'app'), status)
    await textOf(status).toContain('Applies')
  })

  test('Tab leaves the editor, and Escape closes Find, then the dialog, and no more', async () => {
    const { page, preview, patch } = await openPreview()
    await patch.press('Tab')
    await textOf(page.locator(':focus')).toBe('Choose files')
    await patch.press('ControlOrMeta+F')
    await preview.getByLabel('Find').press('Escape')
    await preview.getByLabel('Find').waitFor({ state: 'hidden' })
    await patch.press('Escape')
    await preview.waitFor({ state: 'hidden' })
    expect(await page.getByRole('button', { name: 'Open preview' }).isVisible()).toBe(true)
  })

  test('the patch fills its column where there is room, and the verdict stays in view where there is not', async () => {
    const { page, preview, button, patch, status } = await openPreview()
    await button('Refusal').click()
    await textOf(status).toContain('Refused')
    expect((await preview.locator('.dap-patch').boundingBox()).height).toBeGreaterThan(400)
    await page.setViewportSize({ width: 400, height: 700 })
    await patch.click()
    expect((await status.boundingBox()).y).toBeLessThan(100)
    expect((await preview.locator('.dap-excerpt').first().boundingBox()).width).toBeGreaterThan(300)
  })

  test('Tab reaches the last editor or disclosure, and wraps both ways', async () => {
    const { page, preview, paste, status } = await openPreview()
    for (const [text, last] of [
      [update('f', '-a', '+b'), '.cm-content'],
      ['no patch', 'summary'],
    ]) {
      await paste(text)
      await textOf(status).toMatch(last === 'summary' ? /Refused/ : /Waiting/)
      const hasFocus = (selector) =>
        preview
          .locator(selector)
          .last()
          .evaluate((one) => one === document.activeElement)
      await preview.getByRole('button', { name: 'Close', exact: true }).focus()
      let presses = 0
      while (presses++ < 30 && !(await hasFocus(last))) await page.keyboard.press('Tab')
      expect(presses).toBeLessThan(30)
      await page.keyboard.press('Tab')
      expect(await hasFocus('.dap-dialog-header button')).toBe(true)
    }
  })

  test('at 400 px the status stays small, and a long diff keeps its Find in view and its place', async () => {
    const { page, preview, patch, paste, status, button } = await openPreview()
    await page.setViewportSize({ width: 400, height: 700 })
    await paste(
      envelope(
        ...[1, 2, 3, 4, 5, 6].map(
          (number) => `*** Delete File: some/long/way/to/a/file-${number}.ts`,
        ),
      ),
    )
    await textOf(status).toContain('Waiting')
    expect((await status.boundingBox()).height).toBeLessThan(40)
    await paste(
      envelope('*** Add File: f', ...Array.from({ length: 3000 }, (_, index) => `+line ${index}`)),
    )
    const diff = preview.locator('.dap-long-diff')
    const [find, text] = [
      await button('Find').boundingBox(),
      await diff.locator('.cm-scroller').boundingBox(),
    ]
    expect(find.y + find.height).toBeLessThanOrEqual(text.y + 1)
    await button('Find').click()
    await page.keyboard.type('line 2000')
    await page.keyboard.press('Enter')
    const top = () => diff.locator('.cm-scroller').evaluate((one) => one.scrollTop)
    await poll(top).toBeGreaterThan(30_000)
    const isOnTop = (one) =>
      ((box) => document.elementFromPoint(box.x + 5, box.y + 5) === one)(
        one.getBoundingClientRect(),
      )
    expect(await diff.locator('input[name=search]').evaluate(isOnTop)).toBe(true)
    for (const key of ['ControlOrMeta+Home', 'ArrowDown', 'ArrowDown', 'End', 'Enter', '+'])
      await patch.press(key)
    await textOf(preview.locator('.dap-verdict .dap-counts')).toContain('+3001')
    await poll(top).toBeGreaterThan(30_000)
  })

  // The tests below depend on nothing in DSH's page, so one release is enough.
  if (release !== webReleases.at(-1)) return

  test('copy and download are byte-exact', async () => {
    const { page, preview, paste, status, pick, download } = await openPreview()
    await paste('--- a/d/f.txt\n+++ b/d/f.txt\n@@ -1 +1 @@\n-é\n+漢\n')
    await pick('f.txt', '\ufeffé\r\nend')
    await textOf(preview).toContain('漢')
    await textOf(status).toContain('Applies')
    expect(await download()).toBe('\ufeff漢\r\nend')
    await preview.getByRole('button', { name: 'Copy' }).click()
    await poll(() => clipboardOf(page)).toBe('\ufeff漢\r\nend')
  })

  test('a large file stays out of the text boxes, and only the rows in view are drawn', async () => {
    const before = readFileSync(LARGE_FILE, 'utf8')
    const edits = spreadEdits('large.js', before, 1000)
    const { preview, paste, status, pick, download } = await openPreview()
    await paste(edits.patch)
    await pick('large.js', before)
    await textOf(preview).toContain('+1000')
    await textOf(status).toContain('Applies')
    expect(await preview.locator('.cm-line').count()).toBeLessThan(400)
    await preview.getByLabel('Changes in large.js').press('ControlOrMeta+End')
    await textOf(preview.locator('.dap-margin[data-sign="+"]').last()).toContain(
      String(edits.lines.at(-1) + 1),
    )
    expect((await download()) === edits.after).toBe(true)
  })

  test('a file serves only the path that it was chosen for, and the example’s serves no other patch', async () => {
    const { preview, patch, paste, status, pick, download } = await openPreview()
    await paste(update('src/cart.js', '+end'))
    await textOf(status).toBe('Waiting for: src/cart.js')
    for (const text of ['old\n', 'new\n']) await pick('cart.js', text)
    await textOf(status).toContain('Applies')
    expect(await download()).toBe('new\nend\n')
    await paste(update('lib/cart.js', '+end'))
    await textOf(status).toBe('Waiting for: lib/cart.js')
    await patch.fill('')
    await pick('early.txt', 'a\n')
    await paste(update('d/early.txt', '+end'))
    await textOf(preview).toContain('From a chosen early.txt, by its name alone')
  })

  test('a folder serves true paths before any file by name, and says when one has changed', async () => {
    const root = scratchFolder({
      'a/Makefile': 'a\n',
      'b/Makefile': 'b\n',
      'logo.bin': Buffer.from([0xff, 0]),
    })
    const { page, preview, button, paste, pick, status, save, download, chooseFolder } =
      await openPreview()
    await chooseFolder(root)
    await paste(
      update('b/Makefile', '+1', '*** Update File: b/Makefile', '+2', '*** Delete File: logo.bin'),
    )
    await textOf(status).toContain('Applies')
    await pick('Makefile', 'another\n')
    await textOf(preview).toMatch(/Not used, since the folder[^]*b\/Makefile\s+From the folder/)
    expect([(await save()).suggestedFilename(), await download()]).toEqual([
      'Makefile',
      'b\n1\n2\n',
    ])
    await button('Remove Makefile').press('Enter')
    await poll(() =>
      page.evaluate(() => document.activeElement.closest('.dap-column') !== null),
    ).toBe(true)

    writeTree(root, { 'b/Makefile': 'saved again\n' })
    await paste(update('b/Makefile', '+end'))
    await textOf(preview.getByRole('alert')).toContain('changed on disk')
    const [chooser] = await Promise.all([
      page.waitForEvent('filechooser'),
      button('Choose a file for b/Makefile').click(),
    ])
    await chooser.setFiles(join(root, 'b/Makefile'))
    await textOf(status).toContain('Applies')
  })

  test('with a folder, the verdict is that of --check', async () => {
    const root = scratchFolder({ 'd/f': 'f\n', file: 'x\n', '.git/HEAD': 'h\n', 'e\u0301': '' })
    const { preview, paste, status, chooseFolder } = await openPreview()
    await chooseFolder(root)
    const add = (path) => `*** Add File: ${path}\n+new`
    const inside = [`${root}/new`, `../${root.split('/').at(-1)}/new`]
    const bodies = [
      'd',
      'file/x',
      '../x',
      '.git/config',
      'file',
      '\u00e9',
      '/elsewhere/x',
      `${root}/d`,
      ...inside,
    ].map(add)
    for (const body of [
      ...bodies,
      `*** Delete File: d/f\n${add('d')}`,
      `*** Delete File: file\n${add('file/x')}`,
      '*** Delete File: src/cart.js',
    ]) {
      const error = await applyPatchToDirectory(envelope(body), root, { check: true }).then(
        () => undefined,
        (thrown) => thrown,
      )
      await paste('no patch')
      await textOf(preview).toContain('neither a Codex patch')
      await paste(envelope(body))
      await textOf(error ? preview : status).toContain(
        error ? en[`problem.${error.problems[0].code}`] : 'Applies',
      )
    }
  })

  test('all results come at once with their paths, and as a diff that git takes', async () => {
    const files = { 'a/index.js': 'a\n', 'b/index.js': 'b\r\n', untouched: 'u\n' }
    const root = scratchFolder(files)
    const { paste, status, download, chooseFolder } = await openPreview()
    await chooseFolder(root)
    await paste(
      update(
        'a/index.js',
        '+1',
        `*** Update File: ${root}/b/index.js`,
        '+2',
        '*** Update File: b/index.js',
        '+3',
        '*** Add File: c/index.js',
        '+3',
      ),
    )
    await textOf(status).toContain('Applies')
    const results = { 'a/index.js': 'a\n1\n', 'b/index.js': 'b\r\n2\r\n3\r\n', 'c/index.js': '3\n' }
    const zipped = Object.entries(unzipSync(await download('Download all', null)))
    expect(Object.fromEntries(zipped.map(([path, bytes]) => [path, strFromU8(bytes)]))).toEqual(
      results,
    )
    execFileSync('git', ['apply', '--whitespace=nowarn'], {
      cwd: root,
      input: await download('Download git diff'),
      env: { ...process.env, GIT_DIR: 'none' },
    })
    for (const [path, text] of Object.entries(results))
      expect(readFileSync(join(root, path), 'utf8')).toBe(text)
  })

  test('a long patch loses no line to an input method or to Cut', async () => {
    const text = envelope(
      '*** Add File: f',
      ...Array.from({ length: 1200 }, (_, index) => `+${index}`),
    )
    const { page, preview, patch, paste, copyAll } = await openPreview()
    await paste(text)
    for (const key of ['ControlOrMeta+End', 'ArrowUp', 'ArrowUp', 'End']) await patch.press(key)
    const session = await page.context().newCDPSession(page)
    for (const spelled of ['h', 'ha', 'han'])
      await session.send('Input.imeSetComposition', {
        text: spelled,
        selectionStart: spelled.length,
        selectionEnd: spelled.length,
      })
    await session.send('Input.insertText', { text: '汉' })
    await textOf(preview.locator('.dap-counts')).toBe('+1200 -0')
    expect(await copyAll('X')).toBe(text.replace('+1199', '+1199汉'))
    await textOf(preview.locator('.cm-placeholder')).toContain('Paste')
  })

  test('a place is picked by its button, far down a long patch, whose endings stay as it is edited', async () => {
    const filler = Array.from({ length: 1500 }, (_, index) => `+${index}`)
    const text = envelope(
      '*** Add File: g',
      ...filler,
      '*** Update File: f',
      '@@',
      '-  x',
      '+  y',
    ).replaceAll('\n', '\r\n')
    const { page, preview, status, pick, copyAll } = await openPreview()
    await pick('change.patch', text)
    await textOf(status).toBe('Waiting for: f')
    await pick('f', lines(...Array.from({ length: 30 }, (_, index) => `def f${index}():\n  x`)))
    await textOf(preview).toContain('more places in between')
    await preview.getByRole('button', { name: /Line 60\s*def f29/ }).click()
    await textOf(preview.locator('.dap-row.dap-hunk')).toMatch(/^Line 60 /)
    await page.keyboard.type('@@ -2')
    await textOf(preview.locator('[data-sign="-"]')).toMatch(/^2\s/)
    for (const key of ['ArrowRight', 'ArrowDown', 'End', 'z', 'Enter', '+', 'Enter', 'Backspace'])
      await page.keyboard.press(key)
    expect(await copyAll()).toBe(text.replace('@@', '@@ -2').replace('+  y', '+  yz\r\n+'))
  })

  test('a patch that a key or an example has replaced comes back, also after the dialog was closed', async () => {
    const { page, preview, button, patch, paste, status, copyAll } = await openPreview()
    const mine = envelope('*** Add File: g', '+mine')
    await paste(mine)
    await button('Refusal').click()
    await button('Close').click()
    await page.getByRole('button', { name: 'Open preview' }).click()
    await textOf(status).toContain('Refused')
    await button('Undo').click()
    await textOf(status).toContain('Applies')
    await patch.press('ControlOrMeta+A')
    await patch.press('x')
    await textOf(preview).toContain('Refused')
    await patch.press('ControlOrMeta+Z')
    expect(await copyAll()).toBe(mine)
  })

  test('in CRLF text, the pointer stays on its line, and Enter on the last line gives a CRLF', async () => {
    const { page, patch, paste, copyAll } = await openPreview()
    await paste('one\r\ntwo\r\nthree\r\nlast')
    const boxOf = (index) => patch.locator('.cm-line').nth(index).boundingBox()
    const [first, second] = [await boxOf(0), await boxOf(1)]
    await page.mouse.click(first.x + 200, first.y + 8)
    await page.keyboard.type('!')
    await page.mouse.move(second.x + 2, second.y + 8)
    await page.mouse.down()
    await page.mouse.move(second.x + 200, second.y + 8, { steps: 4 })
    await page.mouse.up()
    for (const key of ['2', 'ArrowRight', '>', 'ControlOrMeta+End', 'Enter'])
      await page.keyboard.press(key)
    expect(await copyAll()).toBe('one!\r\n2\r\n>three\r\nlast\r\n')
  })

  test('Undo after an example was loaded into an empty box goes back one step at a time', async () => {
    const { patch, paste, button, copyAll } = await openPreview()
    await paste('mine')
    await patch.press('ControlOrMeta+A')
    await patch.press('Backspace')
    await button('Loose match').click()
    await button('Undo').click()
    await button('Undo').click()
    expect(await copyAll()).toBe('mine')
  })

  test('a folder counts for an edited example and keeps typed texts, and an error goes with its file', async () => {
    const { preview, patch, paste, status, button, chooseFolder } = await openPreview()
    const root = scratchFolder({ f: 'a\n' })
    await paste(update('f', '-a', '+b', '*** Update File: typed', '-x', '+y'))
    await preview.getByLabel('typed', { exact: true }).pressSequentially('x\n')
    await chooseFolder(root)
    await textOf(status).toContain('Applies')
    writeTree(root, { f: 'a\nlater\n' })
    await button(en.downloadDiff).click()
    await textOf(preview).toContain('can no longer be read')
    await chooseFolder(root)
    await textOf(preview).not.toContain('can no longer be read')
    await button('Loose match').click()
    await textOf(preview).not.toContain(en.folderNote)
    await patch.press('ControlOrMeta+End')
    await patch.press('Enter')
    await textOf(preview).toContain(en.folderNote)
  })

  test('the diff leaves out a deleted binary file and says so, and the zip keeps an executable bit', async () => {
    const { preview, paste, status, download, chooseFolder } = await openPreview()
    const root = scratchFolder({ bin: Buffer.from([0, 255]), run: 'a\n' })
    await chooseFolder(root)
    await paste(update('run', '-a', '+b', '*** Delete File: bin'))
    await textOf(preview.locator('.dap-verdict')).toContain('bin')
    execFileSync('git', ['apply', '--check'], {
      cwd: root,
      input: await download(en.downloadDiff),
      env: { ...process.env, GIT_DIR: '/nonexistent' },
    })
    await textOf(preview.getByRole('alert')).toMatch(/leaves out.*bin$/)
    await paste('diff --git a/run b/run\nold mode 100644\nnew mode 100755\n')
    await textOf(preview.locator('.dap-verdict')).not.toContain('bin')
    await textOf(status).toContain('Applies')
    const zip = await download(en.downloadAll, null)
    expect(zip.readUInt16LE(zip.indexOf('PK\x01\x02') + 40)).toBe(0o100755)
  })
})
