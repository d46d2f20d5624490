// `npm start`: a real DSH patches a large file at the word of a scripted model. With `--web`, in
// the web UI.

import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { pack, ThrowawayDsh } from './dsh.ts'
import { LARGE_FILE, spreadEdits } from './edits.ts'
import { type ChatRequest, type Reply, startModel, toolNamesIn, toolResultsIn } from './model.ts'
import { type Release, releaseOf } from './release.ts'

const HUNKS = 100
const NAME = 'typescript.js'
const OPENERS: Partial<Record<NodeJS.Platform, string>> = { darwin: 'open', win32: 'explorer' }

const { values: flags } = parseArgs({
  options: {
    dsh: { type: 'string' },
    web: { type: 'boolean' },
    'no-open': { type: 'boolean' },
    help: { type: 'boolean' },
  },
})
if (flags.help) {
  console.log('Usage: npm start [-- [--dsh COMMAND] [--web [--no-open]]]')
  process.exit()
}

const before = readFileSync(LARGE_FILE, 'utf8')
const { patch, after } = spreadEdits(NAME, before, HUNKS)
let calledAt = 0
let milliseconds = 0

function script(request: ChatRequest): Reply {
  const [result] = toolResultsIn(request)
  if (result !== undefined) {
    milliseconds = performance.now() - calledAt
    return { text: flags.web ? 'Unfold the "Apply Patch" row above to see the result.' : result }
  }
  if (!toolNamesIn(request).includes('apply_patch'))
    return {
      text: 'apply_patch is not offered to this model. Change that in the plugin’s settings.',
    }
  calledAt = performance.now()
  return { tool: 'apply_patch', arguments: { input: patch } }
}

async function showWeb(dsh: ThrowawayDsh): Promise<void> {
  const { url } = await dsh.web()
  const route = dsh.release.isSecondSeries ? 'Plugins → Installed plugins' : 'Settings → Plugins'
  console.log(`\nDSH is at ${url}
  - Send any message: the model patches ${NAME}. Send another to see a refusal.
  - ${route} → Apply Patch has the setting and the preview.
Press Ctrl+C to stop and remove it all.`)
  const opener = OPENERS[process.platform] ?? 'xdg-open'
  if (!flags['no-open'])
    spawn(opener, [url], { stdio: 'ignore', detached: true })
      .on('error', () => console.log('Open that address in a browser.'))
      .unref()
  // The listeners stay, because npm passes on a second Ctrl+C that would otherwise cut the clean-up
  // short.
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
  if (readFileSync(join(dsh.workspace, NAME), 'utf8') !== after)
    throw new Error('The patched file is not what the patch says.')
  console.log(
    `The file is right, byte for byte. ${Math.round(milliseconds)} ms from the model's call to its next request.`,
  )
}

function namedRelease(command: string): Release {
  try {
    // npm starts its scripts in the checkout, and a path is meant from where the user is.
    return releaseOf(/[/\\]/.test(command) ? resolve(process.env.INIT_CWD ?? '', command) : command)
  } catch (error) {
    console.error(`"${command}" does not run as DSH: ${(error as Error).message}`)
    process.exit(2)
  }
}

const dsh = new ThrowawayDsh(flags.dsh === undefined ? undefined : namedRelease(flags.dsh))
const model = await startModel(script)
try {
  console.log(`Adding the plugin to DSH ${dsh.release.version}, in a throwaway home ...`)
  await dsh.plugin(flags.web ? 'web' : 'headless', 'add', await pack(dsh.folder))
  dsh.useModel(model.url)
  writeFileSync(join(dsh.workspace, NAME), before)
  console.log(
    `A scripted gpt-5 will send ${HUNKS} hunks for a copy of ${NAME} (${(before.length / 1e6).toFixed(1)} MB).`,
  )
  await (flags.web ? showWeb(dsh) : showHeadless(dsh))
} finally {
  model.close()
  await dsh.dispose()
}
