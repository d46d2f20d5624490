// A real DSH with the packed plugin, for one `describe`. Only the model is scripted.

import { cpSync, mkdirSync, readdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, onTestFinished } from 'vitest'
import { pack, ThrowawayDsh } from '../../demo/dsh.ts'
import { startModel, toolResultsIn } from '../../demo/model.ts'
import { newScratchFolder, writeTree } from './tree.ts'

export const patching = (input, more) => ({ tool: 'apply_patch', arguments: { input, ...more } })

export function serveDsh(release, profile) {
  const dsh = new ThrowawayDsh(release, newScratchFolder())
  // Inside a profile, a plugin's imports reach that DSH's own packages.
  const plugins = join(dsh.home, 'profiles', profile, 'test-plugins')
  beforeAll(async () => {
    await dsh.plugin(profile, 'add', await pack(dsh.folder))
    cpSync(join(import.meta.dirname, 'plugins'), plugins, { recursive: true })
  })
  afterAll(async () => {
    await dsh.dispose()
    rmSync(dsh.workspace, { recursive: true })
  })
  return Object.assign(dsh, {
    /** The row of one of those in plugins/. */
    row: (id, config = {}) => ({ id, name: join(plugins, `${id}.mjs`), config }),
    /** Leaves only these files in the workspace. */
    startWith(files) {
      mkdirSync(dsh.workspace, { recursive: true })
      for (const name of readdirSync(dsh.workspace))
        rmSync(join(dsh.workspace, name), { recursive: true })
      writeTree(dsh.workspace, files)
    },
  })
}

/**
 * A model that makes these calls, a step for each, and then repeats the last result. A function is
 * called for its reply.
 */
export const makes =
  (...calls) =>
  (request) => {
    const results = toolResultsIn(request)
    const call = calls[results.length] ?? { text: results.at(-1) ?? 'Hello.' }
    return typeof call === 'function' ? call() : call
  }

export async function headlessTurn(dsh, script, { model = 'gpt-5', env, rows } = {}) {
  const server = await startModel(script)
  onTestFinished(() => server.close())
  dsh.useModel(server.url, model, rows)
  return { said: await dsh.headless('Go.', env), requests: server.requests }
}
