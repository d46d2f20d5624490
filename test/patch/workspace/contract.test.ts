// The rules for symlinks, modes, encodings and names, in every workspace.

import { existsSync, linkSync, truncateSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { findProgram } from '../../../demo/programs.ts'
import { envelope, lines, update } from '../../support/patches.ts'
import { intercept, startServices } from '../../support/services.ts'
import { mountPowerShell, systems, toolVariants, useSystem } from '../../support/systems.ts'
import { readExactly, scratchFolder } from '../../support/tree.ts'

const LATIN_1 = Buffer.from('caf\xe9\n', 'latin1')
const UTF_16 = Buffer.from('\ufeffa\n', 'utf16le')

describe.for([...systems, ...toolVariants])('$name', (system) => {
  const { folderWith, run } = useSystem(system)
  const { hasModes, hasSymlinks, hasHardLinks, restrictsNames } = system
  const isCommand = !system.isTool
  const apply = async (root, patch) => (await run(root, patch)).text

  /** Less its modes, on a disk that has none. */
  const asHeld = (tree) =>
    hasModes
      ? tree
      : Object.fromEntries(
          Object.entries(tree).map(([name, one]) => [name, one.replace(/^\d+/, '')]),
        )

  async function expectTree(files, patch, expected) {
    const root = folderWith(files)
    expect(await apply(root, patch)).toContain('Success.')
    expect(asHeld(readExactly(root))).toEqual(asHeld(expected))
  }

  async function expectRefusal(files, patch, reason) {
    const root = folderWith(files)
    const before = readExactly(root)
    expect(await apply(root, patch)).toContain(reason)
    expect(readExactly(root)).toEqual(before)
  }

  test.runIf(hasSymlinks)('Delete and Move act on a symlink itself', async () => {
    const files = {
      f: 'a\n',
      'd/g': '',
      one: { link: 'f' },
      two: { link: 'f' },
      dangling: { link: 'gone' },
      loop: { link: 'loop' },
      folder: { link: 'd' },
    }
    const patch = update(
      'one',
      '*** Move to: moved',
      ...['two', 'dangling', 'loop', 'folder'].map((name) => `*** Delete File: ${name}`),
    )
    await expectTree(files, patch, { f: '644 a\n', d: 'folder', 'd/g': '644 ', moved: 'link to f' })
  })

  test.runIf(hasSymlinks)(
    'Delete and then Add of a symlink has two readings, and is refused',
    async () => {
      const root = folderWith({ f: 'a\n', link: { link: 'f' } })
      expect(
        await apply(root, envelope('*** Delete File: link', '*** Add File: link', '+b')),
      ).toContain('its target or the link')
      expect(readExactly(root)).toEqual({ f: '644 a\n', link: 'link to f' })
    },
  )

  test.runIf(hasSymlinks)(
    'Update writes through a symlink, and two names are one file',
    async () => {
      await expectTree(
        { f: 'a\n', link: { link: 'f' } },
        update('link', '-a', '+b', '*** Update File: f', '-b', '+c'),
        {
          f: '644 c\n',
          link: 'link to f',
        },
      )
    },
  )

  test.runIf(hasSymlinks)('a move between a file and its own link is an update', async () => {
    for (const [from, to] of [
      ['f', 'link'],
      ['link', 'f'],
    ]) {
      await expectTree(
        { f: 'a\n', link: { link: 'f' } },
        update(from, `*** Move to: ${to}`, '-a', '+b'),
        {
          f: '644 b\n',
          link: 'link to f',
        },
      )
    }
  })

  test.runIf(hasSymlinks)(
    'a deleted symlink’s name can be taken without touching its target',
    async () => {
      const files = { f: 'a\n', g: 'b\n', link: { link: 'f' } }
      await expectTree(
        files,
        envelope('*** Delete File: link', '*** Update File: g', '*** Move to: link'),
        {
          f: '644 a\n',
          link: '644 b\n',
        },
      )
    },
  )

  test.runIf(hasSymlinks)(
    'nothing is written through a dangling link or one that the patch removes',
    async () => {
      await expectRefusal(
        { link: { link: 'gone' } },
        envelope('*** Add File: link', '+a'),
        'symlink to nothing',
      )
      await expectRefusal(
        { 'd/f': '', link: { link: 'd' } },
        envelope('*** Delete File: link', '*** Add File: link/g', '+a'),
        'through a symlink',
      )
    },
  )

  test('modes, a BOM and mixed endings survive an update and a move', async () => {
    const files = {
      f: { content: '\ufeffa\r\nb\n', mode: 0o751 },
      g: { content: 'a\n', mode: 0o600 },
      h: { content: 'a\n', mode: 0o755 },
    }
    const patch = update(
      'f',
      '*** Move to: d/f',
      '-b',
      '+c',
      '*** Update File: g',
      '-a',
      '+b',
      '*** Update File: h',
      '*** Move to: i',
    )
    await expectTree(files, patch, {
      d: 'folder',
      'd/f': '751 ï»¿a\r\nc\n',
      g: '600 b\n',
      i: '755 a\n',
    })
  })

  test('a file that is not UTF-8 can be moved and deleted, but updated only by the command', async () => {
    await expectTree(
      { f: LATIN_1, g: UTF_16 },
      update('f', '*** Move to: h', '*** Delete File: g'),
      { h: '644 café\n' },
    )
    for (const f of isCommand ? [UTF_16] : [LATIN_1, UTF_16])
      await expectRefusal({ f }, update('f', '+b'), 'not UTF-8')
    if (isCommand) await expectTree({ f: LATIN_1 }, update('f', '+b'), { f: '644 café\nb\n' })
  })

  test.runIf(hasModes)('modes and copies are applied', async () => {
    const files = {
      f: { content: 'a\n', mode: 0o640 },
      g: { content: UTF_16, mode: 0o755 },
      h: { content: 'a\n', mode: 0o700 },
    }
    const patch = lines(
      'diff --git a/f b/e\nold mode 100644\nnew mode 100755\nrename from f\nrename to e',
      'diff --git a/g b/g\nold mode 100755\nnew mode 100644',
      'diff --git a/h b/i\ncopy from h\ncopy to i',
      'diff --git a/j b/j\nnew file mode 100755',
    )
    const [g, j] = [`644 ${UTF_16.toString('latin1')}`, expect.stringMatching(/^7/)]
    await expectTree(files, patch, { e: '750 a\n', g, h: '700 a\n', i: '700 a\n', j })
  })

  test.runIf(!hasModes)('no mode is claimed where there are none', async () => {
    const text = await apply(
      folderWith({ f: 'a\n' }),
      lines('diff --git a/f b/f\nold mode 100755\nnew mode 100644'),
    )
    expect(text).toMatch(
      /Success[^]*M f\nNote: f: its disk has no executable bit, so none was changed.$/,
    )
  })

  test.runIf(hasHardLinks)('a file is split from its other names', async () => {
    const root = folderWith({ f: 'a\n' })
    linkSync(join(root, 'f'), join(root, 'store'))
    await apply(root, update('f', '-a', '+b'))
    expect(readExactly(root)).toEqual({ f: '644 b\n', store: '644 a\n' })
  })

  test.runIf(hasHardLinks)('two hard links to one file can be deleted together', async () => {
    const root = folderWith({ f: LATIN_1 })
    linkSync(join(root, 'f'), join(root, 'g'))
    await apply(root, envelope('*** Delete File: f', '*** Delete File: g'))
    expect(readExactly(root)).toEqual({})
  })

  test('a BOM is kept, and none is invented, in any script', async () => {
    for (const text of [
      'é\n',
      'ééé\n',
      '漢😀é\n',
      '\ufeff漢😀\n',
      `${'😀'.repeat(300_000)}x\n`,
      `\ufeff${'é'.repeat(600_000)}\n`,
    ]) {
      const expected = `644 ${Buffer.from(`${text}end\n`).toString('latin1')}`
      await expectTree({ f: text }, update('f', '+end'), { f: expected })
    }
  })

  test('half a surrogate pair is not written as another character', async () => {
    await expectRefusal({ f: '' }, update('f', '+\ud83d'), 'half a surrogate pair')
  })

  // exFAT has no holes, and would write it all.
  test.runIf(hasHardLinks)('a file past the limit can be deleted, but not updated', async () => {
    const root = folderWith({ f: '' })
    truncateSync(join(root, 'f'), (isCommand ? 2048 : 256) * 1024 * 1024 + 1)
    expect(await apply(root, update('f', '+b'))).toContain(isCommand ? '2 GiB' : '256 MiB')
    expect(await apply(root, envelope('*** Delete File: f'))).toContain('Success.')
  })

  test('any file name stays a name', async () => {
    const names = [
      "it's",
      'say "hi"',
      '$(touch pwned)',
      '`touch pwned`',
      '-rf',
      'a b;c',
      '中文 ’名’',
      '[ab]*?',
      '%PATH% $HOME',
    ].filter((one) => !restrictsNames || !/["*]/.test(one))
    const files = Object.fromEntries(
      names.flatMap((name) => [
        [name, LATIN_1],
        [`${name} 2`, LATIN_1],
      ]),
    )
    const patch = envelope(
      ...names.flatMap((name) => [
        `*** Update File: ${name}`,
        `*** Move to: ${name} 3/${name}`,
        `*** Delete File: ${name} 2`,
      ]),
    )
    const moved = Object.fromEntries(
      names.flatMap((name) => [
        [`${name} 3`, 'folder'],
        [`${name} 3/${name}`, '644 café\n'],
      ]),
    )
    await expectTree({ ...files, a: '' }, patch, { ...moved, a: '644 ' })
  })
})

test.runIf(findProgram('pwsh'))('PowerShell undoes moves, deletes, adds and folders', async () => {
  const root = scratchFolder({ f: LATIN_1, g: 'a\n', h: 'b\n' })
  const before = readExactly(root)
  const { ctx, apply } = await startServices(root, { shell: mountPowerShell })
  intercept(ctx.fs, ['writeText'], (proceed) =>
    existsSync(join(root, 'n/one')) ? Promise.reject(new Error('disk on fire')) : proceed(),
  )
  const { text } = await apply(
    update(
      'f',
      '*** Move to: d/f',
      '*** Delete File: g',
      '*** Delete File: h',
      '*** Add File: n/one',
      '*** Add File: n/two',
    ),
  )
  expect(text).toMatch(/Nothing changed[^]*n\/two: disk on fire/)
  expect(readExactly(root)).toEqual(before)
})

test.runIf(findProgram('pwsh'))(
  'PowerShell’s reason reaches the model, whatever else it prints',
  async () => {
    const root = scratchFolder({ f: '' })
    const { ctx, apply } = await startServices(root, { shell: mountPowerShell })
    intercept(ctx.shell, ['run'], (proceed, _name, [spec]) => {
      spec.command = `[Console]::Error.Write('noise ' * 200); function Move-Item { throw 'The file is in use.' }; ${spec.command}`
      return proceed()
    })
    expect((await apply(update('f', '*** Move to: g'))).text).toMatch(/f: The file is in use\.$/)
  },
)
