// A real `dsh web` that is told to quit in the middle of a patch, and gives its plugins 5 seconds.

import { existsSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, onTestFinished, test } from 'vitest'
import { startModel } from '../../demo/model.ts'
import { makes, patching, serveDsh } from '../support/dsh.ts'
import { envelope } from '../support/patches.ts'
import { webReleases } from '../support/releases.ts'
import { readExactly, readTexts } from '../support/tree.ts'

describe.for(webReleases)('DSH $version', (release) => {
  const dsh = serveDsh(release, 'web')

  /** The signal comes while the text "slow" is written. */
  async function quitDuring(patch, signal) {
    const sign = join(dsh.folder, 'is-slow')
    const model = await startModel(makes(patching(patch)))
    onTestFinished(() => (model.close(), rmSync(sign)))
    dsh.useModel(model.url, 'gpt-5', [{ insert: [dsh.row('slow-write', { sign })] }])
    await (await dsh.web()).prompt('Go.', 'standard')
    await expect.poll(() => existsSync(sign), { timeout: 60_000, interval: 10 }).toBe(true)
    await dsh.quit(signal)
  }

  test('SIGINT early in a patch undoes its edits, moves, deletes and adds', async () => {
    dsh.startWith({ edited: 'a\n', moved: 'm\n', one: '1\n', two: '2\n' })
    const before = readExactly(dsh.workspace)
    const patch = envelope(
      '*** Update File: edited\n-a\n+b',
      '*** Update File: moved\n*** Move to: d/moved',
      '*** Delete File: one\n*** Delete File: two',
      '*** Add File: first\n*** Add File: second\n+slow',
      ...[...'0123456789'].map((name) => `*** Add File: ${name}`),
    )
    await quitDuring(patch, 'SIGINT')
    expect(readExactly(dsh.workspace)).toEqual(before)
  })

  test('SIGTERM with 20 of 2,000 files to go finishes the patch, moves and deletes too', async () => {
    const texts = Array.from({ length: 2000 }, (_, index) => [
      `f${index}`,
      index === 1980 ? 'slow\n' : 'b\n',
    ])
    dsh.startWith({
      ...Object.fromEntries(texts.map(([name]) => [name, 'a\n'])),
      from: '',
      one: '',
      two: '',
    })
    const updates = texts.map(([name, text]) => `*** Update File: ${name}\n-a\n+${text.trim()}`)
    await quitDuring(
      envelope(
        ...updates,
        '*** Update File: from\n*** Move to: to',
        '*** Delete File: one\n*** Delete File: two',
      ),
      'SIGTERM',
    )
    expect(readTexts(dsh.workspace)).toEqual({ ...Object.fromEntries(texts), to: '' })
  })
})
