// Words a success: Codex's summary, then short notes on what the reader should know.

import type { PlacedHunk, Tier } from '../engine/index.ts'
import type { Change } from './plan.ts'

const MAX_NOTES = 20
const LISTED_LINES = 5

const LOOSENESS: Record<Exclude<Tier, 'exact'>, string> = {
  'trailing-space': 'ignoring trailing space',
  space: 'ignoring indentation',
  punctuation: 'with Unicode punctuation taken as ASCII',
  accents: 'with composed and decomposed accents taken as equal',
}

function hunksAt(hunks: PlacedHunk[]): string {
  const lines = hunks.slice(0, LISTED_LINES).map(({ line }) => line)
  return hunks.length === 1
    ? `the hunk at line ${lines[0]}`
    : `${hunks.length} hunks (lines ${lines.join(', ')}${hunks.length > lines.length ? ', …' : ''})`
}

function notesOn({ path, moveTo, isUnchanged, hunks }: Change): string[] {
  const notes = Object.entries(LOOSENESS).flatMap(([tier, how]) => {
    const loose = hunks.filter((hunk) => hunk.tier === tier)
    return loose.length > 0 ? [`${hunksAt(loose)} matched only ${how}`] : []
  })
  const shifted = hunks.filter(({ indentShift }) => indentShift !== 0)
  if (shifted.length > 0) notes.push(`the added lines of ${hunksAt(shifted)} were shifted to the file's indentation`)
  if (isUnchanged) notes.push('unchanged, so it was not written')
  return notes.map((note) => `Note: ${moveTo ?? path}: ${note}.`)
}

export function formatSummary(
  changes: Change[],
  { leftoverFiles, isDryRun = false }: { leftoverFiles: string[]; isDryRun?: boolean },
): string {
  const lines = (letter: string, ...kinds: Change['kind'][]): string[] =>
    changes.filter(({ kind }) => kinds.includes(kind)).map(({ path, moveTo }) => `${letter} ${moveTo ?? path}`)
  const notes = [
    ...leftoverFiles.map((file) => `Note: the temporary file ${file} may be left over; delete it.`),
    ...changes.flatMap(notesOn),
  ]
  return [
    isDryRun ? 'The patch applies. It would update the following files:' : 'Success. Updated the following files:',
    ...lines('A', 'add'),
    ...lines('M', 'update', 'move'),
    ...lines('D', 'delete'),
    ...notes.slice(0, MAX_NOTES),
    ...(notes.length > MAX_NOTES ? [`Note: and ${notes.length - MAX_NOTES} more such notes.`] : []),
  ].join('\n')
}
