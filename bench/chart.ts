// Draws a run's main rows as an SVG bar chart. Each group has its own scale.

import { millisecondsOf, type Results, type Suite } from './results.ts'
import { formatTime } from './tables.ts'

const COLUMNS: { title: string; suite: Suite; contenders: string[] }[] = [
  { title: 'Library, in process', suite: 'library', contenders: ['ours', 'applyDiff', 'diff'] },
  {
    title: 'Command, whole process',
    suite: 'command',
    contenders: ['ours', 'Codex', 'git apply', 'GNU patch'],
  },
]
const WORKLOADS = [
  '20 KB, 3 as GPT',
  '9 MB, 150 as GPT',
  '9 MB, 100 loose',
  'the 5.8 to 5.9 upgrade',
  '90 MB, 150 as GPT',
]
const COLUMN_WIDTH = 420
const LABEL_WIDTH = 92
const BAR_WIDTH = 240
const ROW_HEIGHT = 17
const GROUP_HEIGHT = 98
const TOP = 62
const OURS = '#3b6cf6'
const PEERS = '#aab1bd'

const text = (x: number, y: number, words: string, more = ''): string =>
  `<text x="${x}" y="${y}" ${more}>${words}</text>`

function group(results: Results, column: number, row: number): string[] {
  const { suite, contenders } = COLUMNS[column]!
  const left = column * COLUMN_WIDTH + 16
  const top = TOP + row * GROUP_HEIGHT
  const times = contenders.map((name) =>
    millisecondsOf(results.timings[suite][WORKLOADS[row]!]?.[name]),
  )
  const longest = Math.max(...times.filter(Number.isFinite))
  const bars = contenders.flatMap((name, index) => {
    const time = times[index]!
    const y = top + (index + 1) * ROW_HEIGHT
    const width = Math.ceil((BAR_WIDTH * time) / longest) || 0
    return [
      text(left + LABEL_WIDTH - 8, y, name, 'text-anchor="end"'),
      `<rect x="${left + LABEL_WIDTH}" y="${y - 11}" width="${width}" height="13" rx="2" fill="${name === 'ours' ? OURS : PEERS}"/>`,
      text(
        left + LABEL_WIDTH + width + 6,
        y,
        Number.isFinite(time) ? `${formatTime(time)} ms` : 'failed',
      ),
    ]
  })
  return [text(left, top, WORKLOADS[row]!, 'font-weight="600"'), ...bars]
}

export function drawChart(results: Results): string {
  const width = COLUMNS.length * COLUMN_WIDTH + 16
  const height = TOP + WORKLOADS.length * GROUP_HEIGHT - 10
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" font-family="sans-serif" font-size="12" fill="#1f2328">`,
    `<rect width="${width}" height="${height}" rx="8" fill="#fff"/>`,
    ...COLUMNS.flatMap(({ title }, column) => [
      text(
        column * COLUMN_WIDTH + 16,
        30,
        `${title} (shorter is better)`,
        'font-size="15" font-weight="600"',
      ),
      ...WORKLOADS.flatMap((_, row) => group(results, column, row)),
    ]),
    '</svg>\n',
  ].join('\n')
}
