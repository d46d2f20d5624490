// A file's identity is apart from the spelling of its name, on every disk.

import { describe, expect, test } from 'vitest'
import { envelope, lines, update } from '../../support/patches.ts'
import { inWine, systems, useSystem } from '../../support/systems.ts'
import { readTexts } from '../../support/tree.ts'

const [ADD, DELETE] = ['*** Add File: README.md\n+new', '*** Delete File: Readme.md']
const RENAME = 'diff --git a/Readme.md b/README.md\nrename from Readme.md\nrename to README.md'
const GIT_ADD =
  'diff --git a/README.md b/README.md\nnew file mode 100644\n--- /dev/null\n+++ b/README.md\n@@ -0,0 +1 @@\n+new'
const GIT_DELETE =
  'diff --git a/Readme.md b/Readme.md\ndeleted file mode 100644\n--- a/Readme.md\n+++ /dev/null\n@@ -1 +0,0 @@\n-old'

describe.for(systems)('$name', (system) => {
  const { folderWith, run } = useSystem(system)

  /** Where there is a check, it must agree. */
  async function attempt(files, patch, options) {
    const root = folderWith(files)
    const foreseen = system.isTool
      ? undefined
      : await run(root, patch, { options: { ...options, check: true } })
    const { text } = await run(root, patch, { options })
    expect(
      foreseen?.text.replace('The patch applies. It would update', 'Success. Updated') ?? text,
    ).toBe(text)
    return { text, files: readTexts(root) }
  }

  const applied = (files) => ({ text: expect.stringContaining('Success.'), files })
  const refused = (files, reason) => ({ text: expect.stringContaining(reason), files })

  test.for([
    ['a Move', update('Readme.md', '*** Move to: README.md'), 'old\n'],
    ['a Move with a hunk', update('Readme.md', '*** Move to: README.md', '-old', '+new'), 'new\n'],
    [
      'a Move and then an Update',
      update('Readme.md', '*** Move to: README.md', '*** Update File: README.md', '-old', '+new'),
      'new\n',
    ],
    ['Delete and Add', envelope(DELETE, ADD), 'new\n'],
    ['Add and Delete', envelope(ADD, DELETE), 'new\n'],
    ['git’s rename', lines(RENAME), 'old\n'],
    [
      'git’s rename with a hunk',
      lines(RENAME, '--- a/Readme.md\n+++ b/README.md\n@@ -1 +1 @@\n-old\n+new'),
      'new\n',
    ],
    ['git’s add and delete', lines(GIT_ADD, GIT_DELETE), 'new\n'],
  ])('%s changes a name’s case', async ([, patch, text]) => {
    expect(await attempt({ 'Readme.md': 'old\n' }, patch)).toEqual(applied({ 'README.md': text }))
  })

  test('a file takes the place of a folder that the patch empties, and of no other', async () => {
    const files = { 'f/x': '1\n', 'f/d/y': '2\n' }
    const patch = envelope(
      '*** Add File: f\n+new',
      '*** Delete File: f/x',
      '*** Update File: f/d/y\n*** Move to: y',
    )
    expect(await attempt(files, patch)).toEqual(applied({ f: 'new\n', y: '2\n' }))
    expect(await attempt({ ...files, 'f/d/z': '' }, patch)).toEqual(
      refused({ ...files, 'f/d/z': '' }, 'a directory'),
    )
  })

  describe.runIf(system.ignoresCase)('where case is ignored', () => {
    const FILES = { 'Src/Readme.md': 'old\n' }

    test('all spellings are one file, which keeps its name', async () => {
      const twice = update(
        'src/readme.md',
        '-old',
        '+1',
        '*** Update File: SRC/README.MD',
        '-1',
        '+2',
      )
      expect(await attempt(FILES, twice)).toEqual(applied({ 'Src/Readme.md': '2\n' }))
      const rewrite = envelope(
        '*** Delete File: Src/readme.md',
        '*** Add File: Src/readme.md',
        '+new',
      )
      expect(await attempt(FILES, rewrite)).toEqual(applied({ 'Src/Readme.md': 'new\n' }))
      expect(await attempt({ É: 'a\n' }, update('é', '-a', '+b'))).toEqual(applied({ É: 'b\n' }))
    })

    test('a name that is taken in another spelling is refused, and says so', async () => {
      expect(await attempt(FILES, envelope('*** Add File: Src/README.md'))).toEqual(
        refused(FILES, 'exists as "Readme.md"'),
      )
      const twoNew = envelope('*** Add File: New/a\n+1', '*** Add File: new/A\n+2')
      expect(await attempt(FILES, twoNew)).toEqual(refused(FILES, 'exists as "a"'))
      const both = envelope(DELETE, ADD, '*** Add File: Readme.md')
      expect(await attempt({ 'Readme.md': '' }, both)).toEqual(
        refused({ 'Readme.md': '' }, 'takes for the same name'),
      )
    })

    test.runIf(!system.isWindows)('a letter with two lower cases is one letter', async () => {
      const patch = envelope('*** Delete File: ΟΔΟΣ.md', '*** Add File: οδος.md', '+a')
      expect(await attempt({ 'ΟΔΟΣ.md': 'a\n' }, patch)).toEqual(applied({ 'οδος.md': 'a\n' }))
    })

    test('a file and a folder in another case are one name', async () => {
      const toFile = envelope('*** Delete File: Src/Readme.md', '*** Add File: src')
      expect(await attempt(FILES, toFile)).toEqual(applied({ src: '' }))
      const toFolder = envelope('*** Delete File: Foo', '*** Add File: foo/x')
      expect(await attempt({ Foo: '' }, toFolder)).toEqual(
        refused({ Foo: '' }, 'takes for the same name'),
      )
      expect(await attempt(FILES, envelope('*** Add File: Foo', '*** Add File: foo/x'))).toEqual(
        refused(FILES, 'is a file'),
      )
    })

    test('a folder’s case is not claimed to have changed', async () => {
      const patch = update('Src/Readme.md', '*** Move to: src/Readme.md')
      expect(await attempt(FILES, patch)).toEqual(refused(FILES, 'cannot rename a folder'))
    })
  })

  test.runIf(!system.ignoresCase)('two spellings are two files', async () => {
    const patch = envelope(
      '*** Update File: f\n-a\n+b',
      '*** Add File: new',
      '*** Add File: NEW\n+c',
    )
    expect(await attempt({ f: 'a\n', F: 'a\n' }, patch)).toEqual(
      applied({ f: 'b\n', F: 'a\n', new: '', NEW: 'c\n' }),
    )
  })

  test.runIf(!system.ignoresCase)('a missing file’s other spelling is named', async () => {
    expect(await attempt({ 'Src/f': '' }, update('src/f', '+a'))).toEqual(
      refused({ 'Src/f': '' }, 'there is "Src", in another letter case'),
    )
  })

  test.runIf(system.restrictsNames && !system.isTool).for(['a?b', 'log-12:30.txt', 'd|/f'])(
    '%s is refused with the cause',
    async (name) => {
      expect(await attempt({}, envelope(`*** Add File: ${name}`))).toEqual(
        refused({}, "Windows' disks allow no"),
      )
    },
  )

  describe.runIf(system.isWindows)('on Windows', () => {
    test.for([
      ['nul', 'a device'],
      ['d/aux.ts', 'a device'],
      ['x.', 'drops a dot'],
      ['dir\\', 'a directory'],
    ])('%s is refused with the cause', async ([name, reason]) => {
      expect(await attempt({ f: '' }, update('f', `*** Move to: ${name}`))).toEqual(
        refused({ f: '' }, reason),
      )
    })

    test('every way to write the drive leads inside', async () => {
      const root = folderWith({ f: '' })
      const paths = [`/z${root}/f`, `/Z:${root}/f`, `z:${root}/f`, inWine(`${root}/f`)]
      for (const [index, path] of paths.entries()) await run(root, update(path, `+${index}`))
      expect(readTexts(root)).toEqual({ f: lines(0, 1, 2, 3) })
    })
  })
})
