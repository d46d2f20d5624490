// The row for results that this release did not log: those of our earlier ones, and of DSH's
// built-in tool.

import { describe, expect, test } from 'vitest'
import { patching } from '../support/dsh.ts'
import { envelope } from '../support/patches.ts'
import { webReleases } from '../support/releases.ts'
import { chromium, clipboardOf, serveWebUi, textOf } from '../support/web.ts'
import released from './logged-by-0.1.0.json'

describe.skipIf(!chromium).for(webReleases)('DSH $version', (release) => {
  const web = serveWebUi(release, (dsh) => [
    { id: 'dsh-apply-patch', config: { mode: 'off' } },
    { insert: [dsh.row('rival')] },
  ])

  async function openRow(
    input,
    { isError = false, content = [{ type: 'text', text: 'Said.' }], meta },
  ) {
    const ui = await web.chat([patching(input, { logs: { isError, content, meta } })])
    await ui.showTurns(1)
    const row = ui.page.locator('.dap-call')
    await row.getByText('Apply Patch').click()
    return row
  }

  test('a success that release 0.1.0 logged draws whole', async () => {
    const [success] = released
    const text = await (
      await openRow(JSON.parse(success.call.argsRaw).input, success)
    ).textContent()
    for (const { path, moveTo = '', blocks } of success.meta.files)
      for (const part of [
        path,
        moveTo,
        ...blocks.flatMap(({ lines }) => lines.map((line) => line.slice(1))),
      ])
        expect(text).toContain(part)
    expect(text).toMatch(/Changed[^]*indentation ignored[^]*Added[^]*Deleted[^]*Moved/)
  })

  test('a refusal that release 0.1.0 logged draws whole', async () => {
    const [, refusal] = released
    const row = await openRow(JSON.parse(refusal.call.argsRaw).input, refusal)
    expect(await row.getAttribute('data-state')).toBe('failed')
    expect(await row.textContent()).toContain(refusal.content[0].text)
  })

  // The tests above show that each release hands the row its log. One is enough for the rest.
  if (release !== webReleases.at(-1)) return

  test('a success that release 0.3.0 logged draws whole, and copies its git hunks', async () => {
    const blocks = [
      {
        oldLine: 1,
        newLine: 1,
        line: 1,
        tier: 'exact',
        lines: ['-old', '+new'],
        endings: { 0: 'crlf', 1: 'lf' },
      },
    ]
    const gitHunks = '@@ -1 +1 @@\n-old\r\n+new\n'
    const file = {
      kind: 'update',
      path: 'f',
      added: 1,
      removed: 1,
      blocks: [],
      isTruncated: false,
      gitHunks,
    }
    const meta = {
      format: 1,
      fileCount: 1,
      added: 1,
      removed: 1,
      lostCount: 0,
      files: [file],
      packedBlocks: JSON.stringify([blocks]),
    }
    const row = await openRow('', { meta })
    await textOf(row).toMatch(/old[^]*new/)
    expect(await row.locator('[data-ending]').count()).toBe(2)
    await row.getByRole('button', { name: 'Copy', exact: true }).click()
    await row.getByText('Copied').waitFor()
    expect(await clipboardOf(row.page())).toContain(gitHunks)
  })

  test('a refusal of format 1 gives its path and its reason', async () => {
    const meta = {
      refusalFormat: 1,
      code: 'ambiguous',
      path: 'f.py',
      problemCount: 1,
      leftoverCount: 0,
    }
    await textOf(await openRow('', { isError: true, meta })).toMatch(
      /f\.py\s+The hunk fits several places/,
    )
  })

  test('a call of which no diff was logged shows what its patch says', async () => {
    const patch = envelope('*** Add File: new', '+n', '*** Delete File: gone')
    await textOf(await openRow(patch, {})).toMatch(
      /1 deleted or overwritten\s+\+1 -0[^]*Added or overwritten\s+new/,
    )
    await textOf(await openRow(patch, { isError: true })).toMatch(
      /may have changed[^]*May be deleted\s+gone/,
    )
  })

  test('a patch that was stopped too late shows its diff', async () => {
    await textOf(await openRow('', { ...released[0], isError: true })).toMatch(
      /stopped too late[^]*fresh/,
    )
  })

  test.for([false, true])('the built-in tool’s diffs are shown, stopped: %s', async (stopped) => {
    const diffs = [
      { path: `${web.dsh.workspace}/f`, oldText: 'one\ntwo\nthree', newText: 'one\n2\nthree' },
      { path: 'gone', oldText: 'lost\n', newText: '' },
      { path: 'emptied', oldText: 'text', newText: '' },
    ]
    const patch = envelope(
      '*** Update File: f\n-two\n+2',
      '*** Delete File: gone',
      '*** Update File: emptied\n-text',
    )
    const row = await openRow(patch, { meta: { diffs, stopped } })
    await textOf(row).toMatch(
      /Changed\s+f\s+\+1 -1[^]*Deleted\s+gone[^]*Changed\s+emptied[^]*Said\./,
    )
    expect(await row.locator('[data-sign="-"] code').allInnerTexts()).toEqual([
      'two',
      'lost',
      'text',
    ])
    expect(await row.getAttribute('data-state')).toBe(stopped ? 'partial' : 'done')
  })
})
