// The command is killed at each call that changes the disk, and the next patch in the folder mends
// what it left.

import { spawn } from 'node:child_process'
import { once } from 'node:events'
import {
  chmodSync,
  cpSync,
  linkSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { DiskWorkspace } from '../../../src/disk/workspace.ts'
import { tryLock } from '../../../src/lock/name.ts'
import { folded } from '../../../src/patch/keys.ts'
import { runPatch } from '../../../src/patch/run.ts'
import { ROOT } from '../../../demo/dsh.ts'
import { envelope, update } from '../../support/patches.ts'
import { interceptSteps } from '../../support/services.ts'
import { killAt, librarySystems, useSystem } from '../../support/systems.ts'
import { readExactly, readTexts, scratchFolder } from '../../support/tree.ts'

const FILES = {
  edited: 'the old text\n',
  moved: 'm\n',
  Respelled: 'r\n',
  'folder/deleted': 'd\n',
  shared: 's\n',
}
const PATCH = envelope(
  '*** Update File: edited\n-the old text\n+a new text, which is longer',
  '*** Update File: moved\n*** Move to: d/moved\n-m\n+M',
  '*** Update File: Respelled\n*** Move to: RESPELLED',
  '*** Delete File: folder/deleted',
  '*** Add File: folder\n+f',
  '*** Update File: shared\n-s\n+S',
)
/** A patch that is refused, so that only the recovery changes anything. */
const NEXT = envelope('*** Delete File: missing')
const SLOW = { timeout: 300_000 }

const journalIn = (root) =>
  readdirSync(root).find((name) => name.startsWith('.apply-patch-journal-'))

describe.for(librarySystems())('$name', (system) => {
  const { folderWith, run } = useSystem(system)

  function newFolder() {
    const root = folderWith(FILES)
    if (system.hasHardLinks) linkSync(join(root, 'shared'), join(root, 'store'))
    return root
  }

  /** The last call at which a kill is undone. */
  let lastUndone

  test(
    'after a kill at any step, the next run ends whole, with no file of ours',
    SLOW,
    async () => {
      const finished = newFolder()
      const before = readExactly(finished)
      await run(finished, PATCH)
      const outcomes = []
      for (
        let call = 0, root = newFolder();
        killAt(call, system.node, root, PATCH);
        call++, root = newFolder()
      ) {
        const { text } = await run(root, NEXT)
        outcomes.push(text.includes('It stands'))
        if (text.includes('has been undone')) lastUndone = call
        expect(readExactly(root), `${call}: ${text}`).toEqual(
          outcomes.at(-1) ? readExactly(finished) : before,
        )
      }
      expect(outcomes.join()).toMatch(/^(false,){20,}(true,?)+$/)
    },
  )

  test('a kill during the mending is mended too', SLOW, async () => {
    let call = 0
    for (let wasKilled = true; wasKilled; call++) {
      const root = newFolder()
      const before = readExactly(root)
      killAt(lastUndone, system.node, root, PATCH)
      wasKilled = killAt(call, system.node, root, NEXT)
      const { text } = await run(root, NEXT)
      expect(readExactly(root), `${call}: ${text}`).toEqual(before)
    }
    expect(call).toBeGreaterThan(10)
  })

  test.runIf(system.hasSymlinks)(
    'a path through a linked folder does not wait for our own lock',
    { timeout: 10_000 },
    async () => {
      const root = folderWith({ 'real/f': 'a\n' })
      symlinkSync('real', join(root, 'link'))
      expect((await run(root, update('link/f', '-a', '+b'))).text).toContain('Success.')
      expect((await run(join(root, 'link'), update('f', '-b', '+c'))).text).toContain('Success.')
    },
  )
})

describe('a journal', () => {
  const [linux] = librarySystems()
  const { run } = useSystem(linux)
  const TWO = { 'a.txt': 'one\n', 'b.txt': 'two\n', 'c.txt': 'three\n' }
  const BOTH = envelope(
    '*** Update File: a.txt\n-one\n+1',
    '*** Update File: b.txt\n-two\n+2',
    '*** Update File: c.txt\n-three\n+3',
  )
  const HALF = { ...TWO, 'a.txt': '1\n', 'b.txt': '2\n' }

  /** The first call at which a kill leaves `HALF`, once that is known. */
  let halfwayCall = 0

  /** A folder in which two of three files are written. */
  function halfApplied() {
    for (; ; halfwayCall++) {
      const root = scratchFolder(TWO)
      expect(killAt(halfwayCall, linux.node, root, BOTH)).toBe(true)
      if (readTexts(root)['b.txt'] === HALF['b.txt']) return root
    }
  }

  test('is played back before the same patch applies, which says so in one line', async () => {
    const root = halfApplied()
    const { text } = await run(root, BOTH)
    expect(text.match(/.*earlier.*/g)).toEqual([
      expect.stringContaining('was interrupted, and has been undone'),
    ])
    expect(readTexts(root)).toEqual({ 'a.txt': '1\n', 'b.txt': '2\n', 'c.txt': '3\n' })
  })

  test('leaves a file that the user has changed since, and names its old text', async () => {
    const root = halfApplied()
    writeFileSync(join(root, 'a.txt'), '1, and my own words\n')
    const { text } = await run(root, NEXT)
    const [, kept] = /a\.txt: .*old text is in (\.apply-patch-old-\S*a\.txt)/.exec(text)
    expect(readTexts(root)).toEqual({ ...TWO, 'a.txt': '1, and my own words\n', [kept]: 'one\n' })
  })

  test('is played back although another patch holds its folder’s lock for a moment', async () => {
    const root = halfApplied()
    setTimeout(await tryLock(folded(root)), 300)
    expect((await run(root, NEXT)).text).toContain('has been undone')
    expect(readTexts(root)).toEqual(TWO)
  })

  test('is only reported by a check', async () => {
    const root = halfApplied()
    const before = readExactly(root)
    expect(
      (await run(root, update('c.txt', '-three', '+3'), { options: { check: true } })).text,
    ).toContain('will first undo it')
    expect(readExactly(root)).toEqual(before)
  })

  test('still counts after its folder was renamed', async () => {
    const renamed = join(scratchFolder(), 'renamed')
    const root = halfApplied()
    renameSync(root, renamed)
    await run(renamed, NEXT)
    expect(readTexts(renamed)).toEqual(TWO)
    renameSync(renamed, root)
  })

  test.for([
    [
      'in a copy of the folder',
      (root, copy) => (cpSync(root, copy, { recursive: true, preserveTimestamps: true }), copy),
    ],
    [
      'with the mode that git gives',
      (root) => (chmodSync(join(root, journalIn(root)), 0o644), root),
    ],
    [
      'that was checked out again',
      (root, copy) => {
        const name = journalIn(root)
        cpSync(join(root, name), join(copy, name))
        rmSync(join(root, name))
        cpSync(join(copy, name), join(root, name))
        return root
      },
    ],
  ])('does nothing %s', async ([, prepare]) => {
    const root = prepare(halfApplied(), scratchFolder())
    const before = readExactly(root)
    await run(root, NEXT)
    expect(readExactly(root)).toEqual(before)
  })

  test.for(['../ab', '.git/', 'out/f'])('cannot reach %s, as a patch could not', async (path) => {
    const root = halfApplied()
    const outside = scratchFolder({ f: '1\n' })
    symlinkSync(outside, join(root, 'out'))
    const journal = join(root, journalIn(root))
    writeFileSync(journal, readFileSync(journal, 'utf8').replace('a.txt', path))
    expect((await run(root, NEXT)).text).toContain('was left alone')
    expect([readTexts(outside), readFileSync(join(root, 'b.txt'), 'utf8')]).toEqual([
      { f: '1\n' },
      '2\n',
    ])
  })

  test('of another format is named and left', async () => {
    const root = halfApplied()
    const journal = join(root, journalIn(root))
    writeFileSync(journal, readFileSync(journal, 'utf8').replace('"format":1', '"format":2'))
    const before = readExactly(root)
    expect((await run(root, NEXT)).text).toContain('is of another release')
    expect(readExactly(root)).toEqual(before)
  })

  test('of a live patch is left alone', async () => {
    const root = scratchFolder(TWO)
    const workspace = new DiskWorkspace(root, {})
    let count = 0
    interceptSteps(workspace, async (proceed) => {
      const other = spawn(
        process.execPath,
        [join(ROOT, 'lib/cli.cjs'), envelope(`*** Add File: other${count++}\n+x`)],
        {
          cwd: root,
        },
      )
      expect(await once(other, 'exit')).toEqual([0, null])
      return proceed()
    })
    await runPatch(BOTH, workspace, {})
    expect(readTexts(root)).toMatchObject({
      'a.txt': '1\n',
      'b.txt': '2\n',
      'c.txt': '3\n',
      other2: 'x\n',
    })
  })
})
