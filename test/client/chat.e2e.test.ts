// The chat row, in Chromium against each real `dsh web`.

import { execFileSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { patching } from '../support/dsh.ts'
import { envelope, lines, update } from '../support/patches.ts'
import { webReleases } from '../support/releases.ts'
import { readTexts, scratchFolder } from '../support/tree.ts'
import { chromium, clipboardOf, MARKUP, poll, serveWebUi, textOf } from '../support/web.ts'

const WIDER = { sandbox_permissions: 'danger-full-access', justification: 'A test.' }

describe.skipIf(!chromium).for(webReleases)('DSH $version', (release) => {
  const web = serveWebUi(release)
  const { dsh } = web
  const { isSecondSeries } = release

  test('the chat shows a diff and a refusal, and the same after a reload', async () => {
    dsh.startWith({ 'f.txt': 'one\ntwo\n', 'old.txt': 'x\n' })
    const call = patching(
      update('f.txt', ' one', '-two', `+two ${MARKUP}`, '*** Delete File: old.txt'),
    )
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
      expect.stringMatching(/f\.txt\s+old\.txt\s+1 deleted or overwritten\s+\+1 -2/),
      expect.stringMatching(/f\.txt\s+The hunk seems already applied/),
    ])
    expect(live.opened).toEqual([
      expect.stringContaining(MARKUP),
      expect.stringContaining('Nothing changed.'),
    ])
    await ui.page.reload()
    expect(await readRows()).toEqual(live)
    expect(await ui.page.evaluate(() => window.ran)).toBeUndefined()
  })

  test('a finished row names what was lost or not written, opens a file while it is closed, and gives true chips', async () => {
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
    await poll(async () => [
      ...new Set((await chips.allInnerTexts()).join().match(/bom|same|twice|brief/g)),
    ]).toEqual(['bom', 'twice'])
    await row.getByText('Apply Patch').click()
    expect(await row.innerText()).toMatch(/‹BOM›b[^]*Unchanged\s+same/)
    expect(await row.locator('[data-ending="no final newline"]').innerText()).toContain('‹BOM›b')
    await row.getByText('Apply Patch').click()
    const requests = []
    ui.page.on('request', (request) =>
      requests.push(decodeURIComponent(request.url()) + request.postData()),
    )
    // 0.1.0 would start the machine's editor.
    await ui.page.route(/\/api\/host\..*open/i, (route) => route.abort())
    await row.getByRole('button', { name: 'bom', exact: true }).click()
    await poll(() => requests.join()).toMatch(/[/"]bom\b/)
    expect(await row.locator('.dap-call-body').count()).toBe(0)
  })

  async function openRow(patch, options) {
    const ui = await web.chat([patching(patch)], options)
    await ui.showTurns(1)
    const row = ui.page.locator('.dap-call')
    await row.getByText('Apply Patch').click()
    return { page: ui.page, row }
  }

  test('all of a long diff can be found, selected and copied', async () => {
    const all = Array.from({ length: 900 }, (_, index) => `row ${index}`)
    dsh.startWith({})
    const { page, row } = await openRow(
      envelope('*** Add File: long', ...all.map((line) => `+${line}`)),
    )
    await row.getByText('row 0', { exact: true }).click({ position: { x: 1, y: 5 } })
    await page.keyboard.press('ControlOrMeta+Shift+End')
    await page.keyboard.press('ControlOrMeta+C')
    expect(await clipboardOf(page)).toBe(all.join('\n'))
    await row.getByRole('button', { name: 'Find' }).click()
    await page.keyboard.type('row 450')
    await page.keyboard.press('Enter')
    await textOf(row.locator('.cm-searchMatch-selected')).toBe('row 450')
  })

  test.for([1280, 400])(
    'at %i px, a closed row keeps its names, its counts and its reason',
    async (width) => {
      const paths = ['web', 'server', 'shared'].map(
        (name) => `packages/${name}/src/components/index.ts`,
      )
      dsh.startWith(Object.fromEntries(paths.map((path) => [path, 'a\n'])))
      const call = patching(envelope(...paths.map((path) => `*** Update File: ${path}\n-a\n+b`)))
      const ui = await web.chat([call, call])
      await ui.showTurns(1)
      await ui.page.setViewportSize({ width, height: 900 })
      const parts = ui.page.locator('.dap-call-summary > *')
      expect((await parts.allInnerTexts()).slice(0, 4)).toEqual([
        '…/web/…/index.ts',
        '…/server/…/index.ts',
        '…/shared/…/index.ts',
        '+3 -3',
      ])
      const isWhole = (part) => {
        const [own, row] = [part, part.closest('.dap-call-row')].map((one) =>
          one.getBoundingClientRect(),
        )
        return (
          own.right <= Math.min(row.right, innerWidth) + 1 &&
          own.bottom <= row.bottom + 1 &&
          part.scrollWidth <= part.clientWidth + 1
        )
      }
      for (const part of await parts.all()) await poll(() => part.evaluate(isWhole)).toBe(true)
    },
  )

  test('an approval shows each hunk’s number and anchor, says what a range hides, and has a move once', async () => {
    const outside = scratchFolder({ a: 'def f():\n  1\n  2\n  3\n' })
    const patch = update(
      `${outside}/a`,
      `*** Move to: ${outside}/b`,
      '@@ -2 @@ def f():',
      '-  1',
      '*** Through',
      '-  3',
      '+  pass',
    )
    const { page } = await web.chat([patching(patch, WIDER)])
    await textOf(page.locator('.dap-call-body')).toMatch(
      /@@ -2 def f\(\):[^]*All lines in between are removed too/,
    )
    await textOf(page.locator('body')).toContain(
      `move "${outside}/a" to "${outside}/b" (removes lines 2 to 4). In all: 1 file, +1 -3.`,
    )
    expect(await page.locator('.dap-counts').count()).toBe(0)
    await page.getByRole('button', { name: 'Reject' }).click()
  })

  test('an approval shows the patch’s own lines and never folds a delete away, and a rejection names its files', async () => {
    const outside = scratchFolder({ precious: 'p\n' })
    const names = Array.from({ length: 12 }, (_, index) => join(outside, `new-${index}`))
    const adds = names.map((name, index) => `*** Add File: ${name}\n+line of ${index}`)
    const call = patching(envelope(...adds, `*** Delete File: ${outside}/precious`), WIDER)
    const ui = await web.chat([call])
    const row = ui.page.locator('.dap-call').last()
    // From 0.2.1 it is in DSH's prompt, since the row may be folded away.
    const body = ui.page.locator(
      isSecondSeries ? '[data-approval-key] .dap-approval' : '.dap-call-body',
    )
    await poll(() => body.locator('.dap-file-header .dap-badge').allInnerTexts()).toEqual([
      'Will delete',
      ...names.map(() => 'Will create or overwrite'),
    ])
    await textOf(row).toMatch(/Will delete or rewrite 1/)
    await body.getByRole('button', { name: 'Lines' }).last().click()
    await textOf(body).toMatch(/line of 0[^]*line of 11/)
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
    expect(await ui.page.locator('.dap-call').innerText()).toMatch(
      /absent\.txt\s+补丁执行到这里时，该文件不存在/,
    )
  })

  describe.runIf(isSecondSeries)('from 0.2', () => {
    const ENTER = { tool: 'working_directory', arguments: { cd: 'pkg' } }

    test('while a patch streams, the row has its files and counts so far', async () => {
      dsh.startWith({})
      const { promise: pause, resolve } = Promise.withResolvers()
      const adds = ['first', 'second', 'third'].map(
        (name) => `*** Add File: ${name}${'\n+line'.repeat(100)}`,
      )
      const ui = await web.chat([{ ...patching(envelope(...adds)), pause }])
      const summary = ui.page.locator('.dap-call-summary')
      await textOf(summary).toMatch(/^first\s+second\s+\+1\d\d -0$/)
      resolve()
      await ui.showTurns(1)
      await textOf(summary).toMatch(/third\s+\+300 -0\s+Undo$/)
    })

    test('an approval is in the UI’s language, and another tool’s still shows its command', async () => {
      const outside = scratchFolder({ a: 'a\n' })
      const command = {
        tool: 'bash',
        arguments: { command: 'echo shown', description: 'Echo', ...WIDER },
      }
      const { page } = await web.chat(
        [patching(envelope(`*** Delete File: ${outside}/a`), WIDER), command],
        { locale: 'zh-CN' },
      )
      const prompt = page.locator('[data-approval-key]')
      await textOf(prompt).toContain(
        `删除 "${outside}/a"。合计：1 个文件，+0 -1。模型给出的理由：A test.`,
      )
      await prompt.getByRole('button', { name: '拒绝' }).click()
      await textOf(prompt).toContain('echo shown')
      await prompt.getByRole('button', { name: '拒绝' }).click()
    })

    test('“Edited N files” has each file that git does not track, with its earlier text, and none of a refused patch', async () => {
      dsh.startWith({ deleted: 'the deleted text\n', source: 'the moved text\n', kept: 'k\n' })
      const { page } = await web.chat([
        patching(envelope('*** Delete File: kept', '*** Update File: source', '-absent')),
        patching(
          envelope('*** Delete File: deleted', '*** Update File: source', '*** Move to: target'),
        ),
      ])
      await textOf(page.getByRole('button', { name: /^Review this turn/ })).toContain(
        'Edited 3 files',
      )
      for (const [name, text] of Object.entries({
        deleted: 'the deleted text',
        source: 'the moved text',
      })) {
        await page.getByRole('button', { name: `View changes to ${name}` }).click()
        await textOf(page.locator('body')).toContain(text)
      }
    })

    test('after a change of directory, a row names and opens the file that was touched', async () => {
      dsh.startWith({
        'README.md': 'the top one\n',
        'pkg/README.md': `the inner one\n${'\n'.repeat(9)}a\n`,
      })
      const ui = await web.chat([
        ENTER,
        patching(update('README.md', '-a', '+b')),
        patching(update('README.md', '-absent')),
      ])
      const [done, refused] = [0, 1].map((index) => ui.page.locator('.dap-call').nth(index))
      await ui.showTurns(1)
      await textOf(refused).toMatch(/pkg\s*\/README\.md/)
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

  // The tests below depend on nothing in DSH's page, so one release is enough.
  if (release !== webReleases.at(-1)) return

  test('every line that the model typed can be seen, and each file folds', async () => {
    const names = Array.from({ length: 14 }, (_, index) => `f${index}`)
    const body = (name) =>
      Array.from(
        { length: 60 },
        (_, index) => `${name} line ${index} ${'wide '.repeat(index ? 1 : 200)}end`,
      )
    dsh.startWith({})
    const { row } = await openRow(
      envelope(
        ...names.flatMap((name) => [
          `*** Add File: ${name}`,
          ...body(name).map((line) => `+${line}`),
        ]),
      ),
    )
    for (const name of names.slice(12))
      await row.getByRole('button', { name: `Lines of ${name}` }).click()
    expect(await row.locator('[data-sign="+"] code').allTextContents()).toEqual(names.flatMap(body))
    await row.getByRole('button', { name: 'Lines of f0' }).click()
    expect(await row.innerText()).not.toContain('f0 line')
    expect(await row.locator('.cm-editor').count()).toBe(0)
  })

  test('a copy is a diff that git takes, or says that it is cut', async () => {
    const files = {
      'dos.txt': '\ufeffa\r\nb\r\nc',
      'd/old name': 'x\ny\n',
      gone: 'g\n',
      long: 'line\n'.repeat(5000),
    }
    dsh.startWith(files)
    const moves = [
      '*** Update File: d/old name',
      '*** Move to: new',
      '-y',
      '+z',
      '*** Add File: added',
      '+1',
    ]
    const { page, row } = await openRow(
      update(
        `${dsh.workspace}/dos.txt`,
        '-a',
        '+A',
        ' b',
        '-c',
        '+C',
        ...moves,
        '*** Delete File: gone',
        '*** Delete File: long',
      ),
    )
    const copy = scratchFolder(files)
    for (const panel of (await row.locator('.dap-panel').all()).slice(0, 4)) {
      await panel.getByRole('button', { name: 'Copy', exact: true }).click()
      await panel.getByText('Copied').waitFor()
      execFileSync('git', ['apply', '--whitespace=nowarn'], {
        cwd: copy,
        input: await clipboardOf(page),
        env: { ...process.env, GIT_DIR: 'none' },
      })
    }
    for (const path of ['dos.txt', 'new', 'added'])
      expect(readFileSync(join(copy, path))).toEqual(readFileSync(join(dsh.workspace, path)))
    expect(['gone', 'd/old name'].filter((path) => existsSync(join(copy, path)))).toEqual([])
    await row.getByRole('button', { name: 'Copy excerpt' }).click()
    await textOf(row).toMatch(/Copied an excerpt[^]*Not all of this diff is shown/)
  })

  test('a rewrite is one panel whose copy is its true diff, and a move has a copy too', async () => {
    const files = { f: 'a\nb\nc\n', old: 'o\n', big: 'line\n'.repeat(400_000) }
    dsh.startWith(files)
    const { page, row } = await openRow(
      envelope(
        '*** Delete File: f',
        '*** Add File: f\n+a\n+B\n+c',
        '*** Update File: old\n*** Move to: new',
        '*** Delete File: big',
      ),
    )
    await textOf(row).toMatch(/Overwritten\s+f\s+\+1 -1[^]*Deleted\s+big\s+-2,000,000 bytes/)
    const copy = scratchFolder(files)
    const buttons = await row.getByRole('button', { name: 'Copy', exact: true }).all()
    expect([buttons.length, await row.locator('.dap-panel').count()]).toEqual([2, 3])
    for (const panel of (await row.locator('.dap-panel').all()).slice(0, 2)) {
      await panel.getByRole('button', { name: 'Copy', exact: true }).click()
      await panel.getByText('Copied').waitFor()
      execFileSync('git', ['apply'], {
        cwd: copy,
        input: await clipboardOf(page),
        env: { ...process.env, GIT_DIR: 'none' },
      })
    }
    expect(['f', 'new'].map((path) => readFileSync(join(copy, path), 'utf8'))).toEqual([
      'a\nB\nc\n',
      'o\n',
    ])
  })
})

describe.skipIf(!chromium).for(webReleases)('code mode in DSH $version', (release) => {
  const web = serveWebUi(release, () => [], { DSH_TOOLS_MODE: release.codeMode })

  test('a nested call has its diff, counts and links, an overwrite, and the reason for a refusal', async () => {
    web.dsh.startWith({ f: 'a\n', old: 'lost\n' })
    const input = JSON.stringify(update('f', '-a', '+b', '*** Add File: old', '+new'))
    const code = `await tools.read({ file_path: 'old' }); for (const _ of [1, 2]) await tools.apply_patch({ input: ${input} })`
    const ui = await web.chat([{ tool: 'run_code', arguments: { code, description: 'Patch' } }])
    await ui.showTurns(1)
    const [done, refused] = [0, 1].map((index) => ui.page.locator('.dap-call').nth(index))
    await textOf(done).toMatch(/1 deleted or overwritten\s+\+2 -2/)
    await textOf(refused).toMatch(/f\s+The hunk/)
    expect(await done.locator('button.dap-path').allInnerTexts()).toEqual(['f', 'old'])
    await done.getByText('Apply Patch').click()
    await textOf(done).toMatch(/Overwritten\s+old[^]*lost/)
    expect(JSON.stringify(web.model.requests.at(-1).messages)).not.toContain('gitHunks\\":')
  })
})

describe.skipIf(!chromium).for(webReleases)('DSH $version, killed midway', (release) => {
  const web = serveWebUi(release, (dsh) => [
    { insert: [dsh.row('slow-write', { sign: join(dsh.folder, 'sign'), milliseconds: 60_000 })] },
  ])

  test('the row says that its files may have changed, and Undo puts back the one that did', async () => {
    web.dsh.startWith({ first: 'a\n', second: 'a\n' })
    await web.chat([
      patching(update('first', '-a', '+b', '*** Update File: second', '-a', '+slow')),
    ])
    await poll(() => existsSync(join(web.dsh.folder, 'sign'))).toBe(true)
    await web.dsh.quit('SIGKILL')
    web.api = await web.dsh.web()
    const { page } = await web.open()
    await page
      .getByRole('treeitem')
      .filter({ hasText: /now|\dmin/ })
      .last()
      .click()
    const row = page.locator('.dap-call')
    await poll(() => row.textContent()).toMatch(
      /firstsecondIt failed, and the files may have changed/,
    )
    expect(readTexts(web.dsh.workspace)).toEqual({ first: 'b\n', second: 'a\n' })
    await row
      .getByRole('button', { name: 'Undo', exact: true, includeHidden: true })
      .dispatchEvent('click')
    await poll(() => row.textContent()).toContain('Undone')
    expect(readTexts(web.dsh.workspace)).toEqual({ first: 'a\n', second: 'a\n' })
  })
})
