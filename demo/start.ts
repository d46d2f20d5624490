// `npm start`: a real DSH patches a large file at the word of a scripted model. With `--web`, in the web UI.

import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { parseArgs } from 'node:util'
import { pack, ThrowawayDsh } from './dsh.ts'
import { LARGE_FILE, spreadEdits } from './edits.ts'
import { type ChatRequest, type Reply, startModel, toolNamesIn, toolResultIn } from './model.ts'

const HUNKS = 100
const NAME = 'typescript.js'

const { values: flags } = parseArgs({
  options: { web: { type: 'boolean' }, 'no-open': { type: 'boolean' }, help: { type: 'boolean' } },
})
if (flags.help) {
  console.log('Usage: npm start [-- --web [--no-open]]')
  process.exit()
}

const before = readFileSync(LARGE_FILE, 'utf8')
const { patch, after } = spreadEdits(NAME, before, HUNKS)
let calledAt = 0
let milliseconds = 0

function script(request: ChatRequest): Reply {
  const result = toolResultIn(request)
  if (result !== undefined) {
    milliseconds = performance.now() - calledAt
    return { text: flags.web ? 'Open the "Apply Patch" row above to see the result.' : result }
  }
  if (!toolNamesIn(request).includes('apply_patch'))
    return { text: 'apply_patch is not offered to this model. Change that under Settings → Plugins.' }
  calledAt = performance.now()
  return { tool: 'apply_patch', arguments: { input: patch } }
}

async function showWeb(dsh: ThrowawayDsh): Promise<void> {
  const url = await dsh.web()
  console.log(`\nDSH is at ${url}
  - Send any message: the model patches ${NAME}. Send another to see a refusal.
  - Settings → Plugins → Apply Patch has the setting and the preview.
Press Ctrl+C to stop and remove it all.`)
  const opener = process.platform === 'darwin' ? 'open' : 'xdg-open'
  if (!flags['no-open'])
    spawn(opener, [url], { stdio: 'ignore', detached: true })
      .on('error', () => console.log('Open that address in a browser.'))
      .unref()
  // The listeners stay, because npm passes on a second Ctrl+C that would otherwise cut the clean-up short.
  await Promise.race(
    ['SIGINT', 'SIGTERM', 'SIGHUP'].map((signal) =>
      once(
        process.on(signal, () => {}),
        signal,
      ),
    ),
  )
}

async function showHeadless(dsh: ThrowawayDsh): Promise<void> {
  console.log(`\n${await dsh.headless(`Patch ${NAME}.`)}\n`)
  if (readFileSync(join(dsh.workspace, NAME), 'utf8') !== after) throw new Error('The patched file is not what the patch says.')
  console.log(`The file is right, byte for byte. ${Math.round(milliseconds)} ms from the model's call to its next request.`)
}

const model = await startModel(script)
const dsh = new ThrowawayDsh()
try {
  console.log('Adding the plugin to a throwaway DSH ...')
  await dsh.plugin(flags.web ? 'web' : 'headless', 'add', await pack(dsh.folder))
  dsh.useModel(model.url)
  writeFileSync(join(dsh.workspace, NAME), before)
  console.log(`A scripted gpt-5 will send ${HUNKS} hunks for a copy of ${NAME} (${(before.length / 1e6).toFixed(1)} MB).`)
  await (flags.web ? showWeb(dsh) : showHeadless(dsh))
} finally {
  model.close()
  await dsh.dispose()
}
