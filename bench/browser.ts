// `npm run bench:browser`: how long the preview takes on a 10 MB file with 1,000 hunks, and how
// long the page stands still.

import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { findChromium, launchBrowser, WebUi } from '../demo/browser.ts'
import { pack, ThrowawayDsh } from '../demo/dsh.ts'
import { LARGE_FILE, spreadEdits } from '../demo/edits.ts'
import { median } from './race.ts'

const RUNS = 5
const FILE_BYTES = 10_000_000

interface Watch {
  pickedAt: number
  shownAt: number
  longestStall: number
}

/**
 * Runs in the page. The stall is the longest gap between timer ticks, from the paste to the end of
 * the scrolling.
 */
function startWatching(): Watch {
  const watch: Watch = { pickedAt: 0, shownAt: 0, longestStall: 0 }
  let tick = performance.now()
  setInterval(() => {
    watch.longestStall = Math.max(watch.longestStall, performance.now() - tick)
    tick = performance.now()
    if (!watch.shownAt && document.querySelector('.dap-added')?.textContent === '+1000')
      watch.shownAt = tick
  })
  addEventListener(
    'change',
    ({ target }) =>
      (target as HTMLInputElement).type === 'file' && (watch.pickedAt = performance.now()),
    true,
  )
  return watch
}

const source = readFileSync(LARGE_FILE, 'utf8')
const text = source + source.slice(0, FILE_BYTES - source.length).toUpperCase()
const { patch, after } = spreadEdits('large.js', text, 1000)
const executable = findChromium()
if (!executable) throw new Error('Chromium is not on PATH')

const dsh = new ThrowawayDsh()
const browser = await launchBrowser(executable)
try {
  await dsh.plugin('web', 'add', await pack(dsh.folder))
  dsh.useModel('http://127.0.0.1:1/unused')
  const api = await dsh.web()
  const file = join(dsh.folder, 'large.js')
  writeFileSync(file, text)
  const watches: Watch[] = []
  for (let run = 0; run < RUNS; run++) {
    const ui = await WebUi.open(browser, api, {
      permissions: ['clipboard-read', 'clipboard-write'],
    })
    const { page, preview } = ui
    await ui.openPreview()
    await preview.getByText('Applies').waitFor()
    await page.evaluate((pasted) => navigator.clipboard.writeText(pasted), patch)
    await preview.getByLabel('Patch', { exact: true }).press('ControlOrMeta+A')
    const watch = await page.evaluateHandle(startWatching)
    await page.keyboard.press('ControlOrMeta+V')
    await preview.getByText('Waiting for').waitFor()
    await preview.locator('input[multiple]').setInputFiles(file)
    await preview.getByText('+1000').waitFor()
    for (const key of ['PageDown', 'PageDown', 'ControlOrMeta+End', 'ControlOrMeta+Home'])
      await preview.getByLabel('Changes in').press(key, { delay: 150 })
    watches.push(await watch.jsonValue())
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      preview.getByRole('button', { name: 'Download', exact: true }).click(),
    ])
    if (readFileSync(await download.path(), 'utf8') !== after)
      throw new Error('The preview gave a wrong result')
    await page.close()
  }
  const summary = (values: number[]): string =>
    `median ${Math.round(median(values))} ms, worst ${Math.round(Math.max(...values))} ms`
  console.log(`Chromium ${browser.version()}, ${RUNS} fresh pages`)
  console.log(
    `From picking the file to the diff: ${summary(watches.map(({ pickedAt, shownAt }) => shownAt - pickedAt))}`,
  )
  console.log(
    `Longest stall of the page: ${summary(watches.map(({ longestStall }) => longestStall))}`,
  )
} finally {
  await browser.close()
  await dsh.dispose()
}
