// A failure, a cancellation and another writer's edit, at every step of one patch, in each kind of
// workspace.

import { appendFileSync, existsSync, mkdirSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { DiskWorkspace } from '../../../src/disk/workspace.ts'
import { runPatch } from '../../../src/patch/run.ts'
import { mountNewerFiles } from '../../support/newer.ts'
import { envelope, lines } from '../../support/patches.ts'
import { intercept, interceptSteps, startServices } from '../../support/services.ts'
import { readExactly, scratchFolder } from '../../support/tree.ts'

const FILES = {
  'edit.txt': '\ufeffold\r\n',
  'run.sh': { content: 'old\n', mode: 0o755 },
  'blob.bin': { content: Buffer.from([0xff, 0, 0xfe]), mode: 0o640 },
  'next.txt': 'next\n',
  'live.txt': 'live\n',
  link: { link: 'edit.txt' },
}

const PATCH = envelope(
  '*** Add File: new/deep/one.txt',
  '+one',
  '*** Add File: new/two.txt',
  '+two',
  '*** Update File: edit.txt',
  '-old',
  '+new',
  '*** Update File: run.sh',
  '*** Move to: bin/run.sh',
  '-old',
  '+new',
  '*** Delete File: blob.bin',
  '*** Delete File: link',
  '*** Delete File: live.txt',
  '*** Update File: next.txt',
  '*** Move to: live.txt',
)

const MODES = lines(
  'diff --git a/run.sh b/bin/run.sh\nold mode 100755\nnew mode 100644\nrename from run.sh\nrename to bin/run.sh',
  'diff --git a/blob.bin b/blob.bin\nold mode 100644\nnew mode 100755',
  'diff --git a/new.sh b/new.sh\nnew file mode 100755',
)

async function onDisk(root, wrapper, signal, patch = PATCH) {
  const workspace = new DiskWorkspace(root, {})
  interceptSteps(workspace, wrapper)
  return runPatch(patch, workspace, { signal }).then(
    () => 'Success.',
    (error) => error.message,
  )
}

const inDsh =
  (options, methods) =>
  async (root, wrapper, signal, patch = PATCH) => {
    const { ctx, apply } = await startServices(root, options)
    intercept(ctx.fs, methods, wrapper)
    intercept(ctx.shell, ['run'], wrapper)
    const { text } = await apply(patch, { signal })
    await ctx.fiber.dispose()
    return text
  }

describe.for([
  ['the command', onDisk],
  ['the tool', inDsh({}, ['writeText'])],
  [
    'the tool on a newer DSH',
    inDsh({ files: mountNewerFiles }, ['writeText', 'moveFile', 'deleteFile']),
  ],
])('%s', ([, run]) => {
  /** Runs the patch once for each step, with `disturb` in place of that step. */
  async function atEveryStep(disturb, patch) {
    const outcomes = []
    for (let target = 0; ; target++) {
      const root = scratchFolder(FILES)
      const before = readExactly(root)
      const cancel = new AbortController()
      let step = 0
      let isInStep = false
      const wrapper = async (proceed) => {
        if (isInStep) return proceed()
        isInStep = true
        try {
          return await (step++ === target ? disturb({ proceed, root, cancel }) : proceed())
        } finally {
          isInStep = false
        }
      }
      const message = await run(root, wrapper, cancel.signal, patch)
      if (step <= target) return { outcomes, patched: readExactly(root) }
      outcomes.push({ before, message, after: readExactly(root) })
    }
  }

  function expectAllOrNothing({ outcomes, patched }) {
    expect(Object.keys(patched).join(' ')).toBe(
      'bin bin/run.sh edit.txt live.txt new new/deep new/deep/one.txt new/two.txt',
    )
    expect(patched).toMatchObject({
      'bin/run.sh': '755 new\n',
      'edit.txt': '644 ï»¿new\r\n',
      'live.txt': '644 next\n',
    })
    for (const { before, message, after } of outcomes) {
      // Once one deleted file is gone for good the patch stands, and names any that it could not
      // remove.
      const named = Object.keys(after).filter(
        (path) => path.startsWith('.apply-patch-') && message.includes(path),
      )
      for (const path of named) delete after[path]
      expect(after, message).toEqual(message.includes('Success.') ? patched : before)
      expect(message).toMatch(/Success\.|Nothing changed\./)
    }
    expect(
      outcomes.filter(({ message }) => message.includes('Nothing changed.')).length,
    ).toBeGreaterThanOrEqual(6)
  }

  test('a step that fails', async () => {
    expectAllOrNothing(await atEveryStep(() => Promise.reject(new Error('disk on fire'))))
  })

  test('a step that happens but reports a failure', async () => {
    expectAllOrNothing(
      await atEveryStep(({ proceed }) =>
        proceed().then(() => Promise.reject(new Error('no answer'))),
      ),
    )
  })

  test('modes are undone too', async () => {
    const { outcomes, patched } = await atEveryStep(
      ({ proceed }) => proceed().then(() => Promise.reject(new Error('no answer'))),
      MODES,
    )
    expect(patched).toMatchObject({ 'bin/run.sh': '644 old\n', 'blob.bin': '750 ÿ\0þ' })
    for (const { before, message, after } of outcomes)
      expect(after, message).toEqual(message.includes('Success.') ? patched : before)
  })

  test('a cancellation', async () => {
    expectAllOrNothing(
      await atEveryStep(({ proceed, cancel }) => proceed().finally(() => cancel.abort())),
    )
  })

  const CONTESTED = ['edit.txt', 'run.sh', 'blob.bin', 'next.txt', 'new/two.txt', 'bin/run.sh']

  test.for(
    CONTESTED.flatMap((path) => [
      [path, false],
      [path, true],
    ]),
  )('an edit of %s by someone else (and the step fails: %s)', async ([path, fails]) => {
    const { outcomes, patched } = await atEveryStep(({ proceed, root }) => {
      if (!existsSync(join(root, path))) mkdirSync(dirname(join(root, path)), { recursive: true })
      appendFileSync(join(root, path), 'THEIRS')
      return fails ? Promise.reject(new Error('disk on fire')) : proceed()
    })
    for (const { before, message, after } of outcomes) {
      expect(after[path], message).toContain('THEIRS')
      const baseline = message.includes('Success.') ? patched : before
      const differing = Object.keys({ ...baseline, ...after }).filter(
        (one) => after[one] !== baseline[one] && !path.startsWith(one),
      )
      const [report] = message.split('\n\n')
      expect(
        differing.filter((one) => !report.includes(one)),
        message,
      ).toEqual([])
      // Their edit may sit on top of ours only if the message says so.
      expect(message.includes('Nothing changed.') && /new|two/.test(after[path]), message).toBe(
        false,
      )
    }
  })
})

test('an undo that cannot be done says what state each file is in', async () => {
  const root = scratchFolder(FILES)
  const workspace = new DiskWorkspace(root, {})
  intercept(workspace, ['prepare'], async (proceed) => {
    const transaction = await proceed()
    const fail = () => Promise.reject(new Error('disk on fire'))
    intercept(transaction.steps.at(-1), ['run'], fail)
    for (const step of transaction.steps) intercept(step, ['undo'], fail)
    return transaction
  })
  const { message } = await runPatch(PATCH, workspace, {}).catch((error) => error)
  const after = readExactly(root)
  expect(message).toContain('could not be wholly undone')
  for (const line of [
    'edit.txt: holds the patched text',
    'run.sh: is now at bin/run.sh',
    'next.txt: is now at live.txt',
    'new/deep/one.txt: was created',
  ])
    expect(message).toContain(line)
  expect(after[/blob\.bin: is now at (.*)/.exec(message)[1]]).toBe('640 ÿ\0þ')
})

test('calls in two hosts take turns at one file', async () => {
  const root = scratchFolder({ f: lines(...'abcdefgh') })
  const hosts = [await startServices(root), await startServices(root)]
  await Promise.all(
    [...'abcdefgh'].map((letter, index) =>
      hosts[index % 2].apply(envelope('*** Update File: f', `-${letter}`, `+${index}`)),
    ),
  )
  expect(readExactly(root)).toEqual({ f: `644 ${lines(...'01234567')}` })
})
