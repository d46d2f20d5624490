// The local disk fails at each of a commit's calls in turn, once or for good.

import { describe, expect, test } from 'vitest'
import { envelope } from '../../support/patches.ts'
import { librarySystems, useSystem } from '../../support/systems.ts'
import { readExactly, readTexts } from '../../support/tree.ts'

const FILES = { edited: 'the old text\n', moved: 'm\n', Respelled: 'r\n', 'folder/deleted': 'd\n' }
const PATCH = envelope(
  '*** Update File: edited\n-the old text\n+new',
  '*** Update File: moved\n*** Move to: d/moved',
  '*** Update File: Respelled\n*** Move to: RESPELLED',
  '*** Delete File: folder/deleted',
  '*** Add File: folder\n+f',
)
const PATCHED = { edited: 'new\n', 'd/moved': 'm\n', RESPELLED: 'r\n', folder: 'f\n' }

describe.for(librarySystems())('$name', (system) => {
  const { folderWith, run } = useSystem(system)

  // Where the disk ignores case, each try waits a second for the old spelling to go.
  const countsAll = !system.ignoresCase

  async function* failures(length) {
    const { calls } = await run(folderWith(FILES), PATCH, { countsAll })
    for (let first = 0; first < calls; first++) {
      const root = folderWith(FILES)
      const before = readExactly(root)
      const { text } = await run(root, PATCH, { failing: [first, first + length], countsAll })
      const all = readTexts(root)
      const temporary = Object.keys(all).filter((name) => name.includes('.apply-patch-'))
      expect(text).toMatch(/^(Success|PatchError)/)
      for (const name of temporary) expect(text).toContain(name)
      const files = Object.fromEntries(
        Object.entries(all).filter(([name]) => !temporary.includes(name)),
      )
      yield { root, text, files, before, after: readExactly(root) }
    }
  }

  test('after one failure, the patch stands whole or nothing has changed', async () => {
    for await (const { text, files, before, after } of failures(1))
      expect(text.includes('Success.') ? files : after, text).toEqual(
        text.includes('Success.') ? PATCHED : before,
      )
  })

  test('after lasting failures, each file that is left is named, and the next patch mends them', async () => {
    let mended = 0
    for await (const { root, text, before } of failures(1e6)) {
      const next = await run(root, envelope('*** Delete File: missing'))
      if (next.text.includes('has been undone')) mended++
      const stands = text.includes('Success.')
      expect(stands ? readTexts(root) : readExactly(root), text).toEqual(stands ? PATCHED : before)
    }
    expect(mended).toBeGreaterThan(10)
  })

  test('a file that a program has open is updated', async () => {
    const root = folderWith(FILES)
    await run(root, envelope('*** Update File: edited\n-the old text\n+new'), { held: ['edited'] })
    expect(readTexts(root)).toEqual({ ...FILES, edited: 'new\n' })
  })
})
