// The packed plugin in each real headless DSH: installing it, and what a call does.

import { execFileSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { describe, expect, onTestFinished, test } from 'vitest'
import { pack, ThrowawayDsh } from '../../demo/dsh.ts'
import { LARGE_FILE, spreadEdits } from '../../demo/edits.ts'
import { toolResultsIn } from '../../demo/model.ts'
import { findProgram } from '../../demo/programs.ts'
import { headlessTurn, makes, patching, serveDsh } from '../support/dsh.ts'
import { envelope, update } from '../support/patches.ts'
import { optional } from '../support/programs.ts'
import { newestReleases, releases } from '../support/releases.ts'
import { readTexts, scratchFolder } from '../support/tree.ts'

const bubblewrap = optional(findProgram('bwrap'), 'bwrap', 'the tests of its temp directory')
const git = (cwd, ...args) =>
  execFileSync('git', ['-c', 'user.name=Test', '-c', 'user.email=test@example.invalid', ...args], {
    cwd,
    stdio: 'pipe',
  })

async function expectUpgrade(dsh) {
  const before = readFileSync(LARGE_FILE, 'utf8')
  const { patch, after } = spreadEdits('large.js', before, 1000)
  writeFileSync(join(dsh.workspace, 'large.js'), before)
  expect((await headlessTurn(dsh, makes(patching(patch)))).said).toBe(
    'Success. Updated the following files:\nM large.js',
  )
  expect(readFileSync(join(dsh.workspace, 'large.js'), 'utf8') === after).toBe(true)
}

describe.for(releases)('DSH $version', (release) => {
  const dsh = serveDsh(release, 'headless')
  const apply = async (patch, options) =>
    (await headlessTurn(dsh, makes(patching(patch)), options)).said

  test('added as a tarball, it patches a large file', () => expectUpgrade(dsh))

  test('added as a git URL, it patches a large file, and can be updated and removed', async () => {
    const host = new ThrowawayDsh(release)
    onTestFinished(() => host.dispose())
    const repository = join(host.folder, 'repository')
    mkdirSync(repository)
    execFileSync('tar', ['-xzf', await pack(host.folder), '--strip-components=1'], {
      cwd: repository,
    })
    git(repository, 'init')
    git(repository, 'add', '.')
    git(repository, 'commit', '-m', 'First')
    await host.plugin('headless', 'add', `git+file://${repository}`)
    await expectUpgrade(host)

    const entry = join(repository, 'lib/index.js')
    writeFileSync(entry, readFileSync(entry, 'utf8').replace('Success. Updated', 'Second release'))
    git(repository, 'commit', '-am', 'Second')
    await host.plugin('headless', 'update', 'dsh-apply-patch-wasm')
    expect(
      (await headlessTurn(host, makes(patching(update('large.js', '+// end'))))).said,
    ).toContain('Second release')

    await host.plugin('headless', 'remove', 'dsh-apply-patch-wasm')
    expect(JSON.stringify((await headlessTurn(host, makes())).requests)).not.toContain(
      'apply_patch',
    )
  })

  test.for([
    ['a malformed patch', update('f', 'a'), {}, 'unexpected line "a"'],
    ['a patch that does not match', update('f', '-ab', '*** Add File: g'), {}, '1|a'],
    [
      'a path outside',
      update('f', '-a', '*** Add File: ../g'),
      {},
      '[sandbox: file access denied under workspace-write mode]',
    ],
    [
      'read-only mode',
      update('f', '-a'),
      { DSH_PERMISSION_MODE: 'read-only' },
      '[sandbox: file access denied under read-only',
    ],
  ])('%s gives a clear error and changes nothing', async ([, patch, env, reason]) => {
    dsh.startWith({ f: 'a\n' })
    expect(await apply(patch, { env })).toContain(reason)
    expect(readTexts(dsh.workspace)).toEqual({ f: 'a\n' })
  })

  test('it moves and deletes, and overwrites a file that the model has read', async () => {
    dsh.startWith({ f: 'a\n', g: 'old\n', h: '' })
    const patch = update('f', '*** Move to: d/f', '*** Add File: g', '+new', '*** Delete File: h')
    await headlessTurn(dsh, makes({ tool: 'read', arguments: { file_path: 'g' } }, patching(patch)))
    expect(readTexts(dsh.workspace)).toEqual({ 'd/f': 'a\n', g: 'new\n' })
  })

  test.for(['native', 'code'])(
    'in %s mode, the AGENTS.md of each folder that it works in reaches the model',
    async (mode) => {
      const rules = Object.fromEntries(
        ['changed', 'left', 'reached', 'other'].map((one) => [
          `${one}/AGENTS.md`,
          `RULE OF ${one}`,
        ]),
      )
      dsh.startWith({ ...rules, 'changed/deep/f': 'a\n', 'left/g': '' })
      const input = update(
        'changed/deep/f',
        '-a',
        '+b',
        '*** Update File: left/g',
        '*** Move to: reached/g',
      )
      const code = `await tools.apply_patch(${JSON.stringify({ input })})`
      const { requests } = await headlessTurn(
        dsh,
        makes(
          mode === 'code'
            ? { tool: 'run_code', arguments: { code, description: 'Patch' } }
            : patching(input),
        ),
        {
          rows: [{ insert: [dsh.row('no-reading')] }],
          env: mode === 'code' ? { DSH_TOOLS_MODE: release.codeMode } : {},
        },
      )
      expect(
        requests.map((request) =>
          JSON.stringify(request)
            .match(/(?<=RULE OF )\w+/g)
            ?.toSorted(),
        ),
      ).toEqual([undefined, ['changed', 'left', 'reached']])
    },
  )

  test.skipIf(!bubblewrap)(
    'several Adds in the temp directory are refused with the cause, and one applies',
    async () => {
      dsh.startWith({ f: '' })
      const temporary = mkdtempSync(join(tmpdir(), 'apply-patch-test-'))
      onTestFinished(() => rmSync(temporary, { recursive: true }))
      const add = (...names) =>
        patching(envelope(...names.map((name) => `*** Add File: ${temporary}/${name}`)))
      const { requests } = await headlessTurn(
        dsh,
        makes(patching(envelope('*** Delete File: f')), add('a', 'b'), add('c')),
      )
      expect(toolResultsIn(requests.at(-1))[1]).toMatch(
        /a temp directory of its own\. Add one file in each patch/,
      )
      expect(readTexts(temporary)).toEqual({ c: '' })
    },
  )
})

describe.for(newestReleases)('only DSH $version', (release) => {
  const dsh = serveDsh(release, 'headless')
  const enter = (cd) => ({ tool: 'working_directory', arguments: { cd } })
  const PATCH = update('f', '-a', '+b', '*** Delete File: g')

  test('paths start from the directory that the session has changed to', async () => {
    dsh.startWith({ f: 'a\n', g: '', 'sub/f': 'a\n', 'sub/g': '' })
    await headlessTurn(dsh, makes(enter('sub'), patching(PATCH)))
    expect(readTexts(dsh.workspace)).toEqual({ f: 'a\n', g: '', 'sub/f': 'b\n' })
  })

  // `run_code` itself sends the session back to the main checkout before the patch is seen.
  test.for(['native', 'code'])(
    'in %s mode, a worktree that is removed while the model answers is named',
    async (mode) => {
      dsh.startWith({ f: 'a\n', g: '' })
      for (const command of ['init', 'add .', 'commit -m First', 'worktree add tree'])
        git(dsh.workspace, ...command.split(' '))
      const inMode = (call) =>
        mode === 'code'
          ? {
              tool: 'run_code',
              arguments: {
                code: `await tools.${call.tool}(${JSON.stringify(call.arguments)})`,
                description: 'Go',
              },
            }
          : call
      const afterRemoval = () => (
        git(dsh.workspace, 'worktree', 'remove', 'tree'),
        inMode(patching(PATCH))
      )
      const { requests } = await headlessTurn(
        dsh,
        makes(inMode(enter('tree')), afterRemoval, inMode(patching(update('f', '+c')))),
        {
          env: mode === 'code' ? { DSH_TOOLS_MODE: release.codeMode } : {},
        },
      )
      expect(toolResultsIn(requests.at(-1))[1]).toContain(
        `The working directory "${dsh.workspace}/tree" is gone`,
      )
      expect(readTexts(dsh.workspace)).toMatchObject({ f: 'a\nc\n', g: '' })
    },
  )

  test('a path through a missing folder names it', async () => {
    dsh.startWith({ f: 'a\n' })
    const { said } = await headlessTurn(dsh, makes(patching(update('nope/../f', '-a'))))
    expect(said).toContain(
      'there is no folder "nope", so the ".." after it leads nowhere. Send the path without that detour.',
    )
  })

  test('with no sandbox to run a shell in, a delete is refused with that cause', async () => {
    dsh.startWith({ f: 'a\n', g: '' })
    const { said } = await headlessTurn(dsh, makes(patching(PATCH)), {
      env: { PATH: scratchFolder() },
    })
    expect(said).toMatch(
      /g: deleting this file needs a shell.*no sandbox on this machine.*Send the patch without that/,
    )
    expect(said).not.toContain('danger-full-access')
    expect(readTexts(dsh.workspace)).toEqual({ f: 'a\n', g: '' })
  })
})
