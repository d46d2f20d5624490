// What the rules are shown, and what has happened by then, on DSH's real services.

import { readdirSync, watch } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import * as fc from 'fast-check'
import { expect, onTestFinished, test } from 'vitest'
import { fileCallsOf } from '../../src/host/file-calls.ts'
import { applyPatchToDirectory } from '../../src/node/index.ts'
import { planInMemory } from '../../src/patch/memory.ts'
import { readPatch } from '../../src/patch/parse.ts'
import { lines, update } from '../support/patches.ts'
import { oneOf, runs } from '../support/random.ts'
import { intercept, startServices } from '../support/services.ts'
import { readTexts, scratchFolder, writeTree } from '../support/tree.ts'

const COPY = lines('diff --git a/f b/g', 'copy from f', 'copy to g')

test('an edit’s old text stands once, and replacing it gives the patched file', () => {
  fc.assert(
    fc.property(
      fc.array(oneOf('a', 'b', ''), { minLength: 1, maxLength: 80 }),
      fc.uniqueArray(fc.nat(80), { minLength: 1, maxLength: 3 }),
      (texts, gaps) => {
        const before = lines(...texts)
        const hunks = gaps
          .filter((gap) => gap <= texts.length)
          .flatMap((gap) => [`@@ -${gap},0`, `+new ${gap}`])
        fc.pre(hunks.length > 0)
        const { tree, files } = planInMemory(
          readPatch(update('f', ...hunks)),
          new Map([['f', before]]),
        )
        const [
          {
            arguments: { old_string: old, new_string: now },
          },
        ] = fileCallsOf(tree)
        expect(before.indexOf(old)).toBe(before.lastIndexOf(old))
        expect(before.replace(old, now)).toBe(files.get('f'))
      },
    ),
    runs(500),
  )
})

test('by a denial, not even a temporary file has been made', async () => {
  const root = scratchFolder({ f: 'a\n' })
  const { ctx, apply } = await startServices(root)
  const touched = []
  const watcher = watch(root, (_event, name) => touched.push(name))
  onTestFinished(() => watcher.close())
  ctx.tools.guard(({ name }) => (name === 'write' ? 'No.' : undefined))
  expect((await apply(COPY)).meta).toMatchObject({ code: 'rule-denied', path: 'g' })
  await sleep(50)
  expect([touched, readdirSync(root)]).toEqual([[], ['f']])
})

test('a rule that throws denies, and each call that a rule was shown gets a result', async () => {
  const { ctx, apply } = await startServices(scratchFolder({ f: 'a\n', g: 'a\n' }))
  const results = []
  ctx.on('tools/pre-execute', (exec, next) =>
    exec.arguments.file_path === 'g' ? Promise.reject(new Error('Broken.')) : next(),
  )
  ctx.on('tools/result', ({ name }, { isError }) => void results.push([name, isError]))
  expect((await apply(update('f', '-a', '+b', '*** Delete File: g'))).text).toContain('Broken.')
  expect(results).toEqual(['edit', 'write', 'apply_patch'].map((name) => [name, true]))
})

test('a rule that takes its time holds no lock', async () => {
  const root = scratchFolder({ f: 'a\n' })
  const { ctx, apply } = await startServices(root)
  ctx.on('tools/pre-execute', async ({ name }, next) => {
    if (name === 'write') await applyPatchToDirectory(update('f', ' a', '+saved'), root)
    return next()
  })
  expect((await apply('*** Begin Patch\n*** Delete File: f\n*** End Patch')).meta).toMatchObject({
    code: 'changed-meanwhile',
  })
  expect(readTexts(root)).toEqual({ f: 'a\nsaved\n' })
})

test('after 0.2.1: a directory that the session has left under the event’s new name must still be there', async () => {
  const { ctx, agent, apply } = await startServices(scratchFolder({ f: 'a\n' }))
  for (const event of [
    { type: 'step/start', data: {} },
    { type: 'workspace-root/change', data: { cwd: '/nonexistent' } },
  ])
    ctx.emit('session/event', agent.session, event)
  expect((await apply(update('f', '-a'))).meta).toMatchObject({ code: 'directory-gone' })
})

test('after 0.2.1: guards are run by their public method, and a loop of links is an FS_IO_ERROR', async () => {
  const root = scratchFolder({ f: 'a\n' })
  writeTree(root, { loop: { link: 'loop' } })
  const { ctx, apply } = await startServices(root)
  intercept(ctx.fs, ['resolve'], (proceed) =>
    proceed().catch((cause) =>
      Promise.reject(
        Object.assign(new Error('cannot resolve', { cause }), { code: 'FS_IO_ERROR' }),
      ),
    ),
  )
  ctx.tools[Symbol.for('cordis.original')].checkGuards = ({ name }) =>
    name === 'edit' ? { reason: 'Later.' } : undefined
  expect((await apply(update('f', '-a', '+b'))).text).toContain('Later.')
  expect((await apply('*** Begin Patch\n*** Delete File: loop\n*** End Patch')).text).toContain(
    'Success.',
  )
})
