// Words a success: Codex's summary, then short notes on what the reader should know.

import { clip, type PlacedHunk, type Replaced, type Tier } from '../../engine/index.ts'
import type { Change, Pasted } from '../plan/revision.ts'
import { LISTED_LINES, onLines, whereLeft } from '../refusal/skipped-matches.ts'
import { escapeControls, reveal } from '../refusal/reveal.ts'

const MAX_NOTES = 20
const QUOTE_WIDTH = 80

const LOOSENESS: Record<Exclude<Tier, 'exact'>, string> = {
  'trailing-space': 'ignoring trailing space',
  space: 'ignoring indentation',
  punctuation: 'with Unicode punctuation taken as ASCII',
  accents: 'with composed and decomposed accents taken as equal',
}

export const countOf = (count: number, noun: string): string =>
  `${count} ${noun}${count === 1 ? '' : 's'}`

const linesFromTo = ({ first, last }: { first: number; last: number }): string =>
  first === last ? `line ${first}` : `lines ${first} to ${last}`

function hunksAt(hunks: PlacedHunk[]): string {
  const lines = hunks.slice(0, LISTED_LINES).map(({ line }) => line)
  return hunks.length === 1
    ? `the hunk at line ${lines[0]}`
    : `${hunks.length} hunks (lines ${lines.join(', ')}${hunks.length > lines.length ? ', …' : ''})`
}

function describeReplacements({ count, lines, searched, left }: Replaced): string {
  const scope = searched ? linesFromTo(searched) : 'the whole file'
  const made = `searched ${scope} and made ${countOf(count, 'replacement')}, ${onLines(lines)}`
  return [made, ...left.map((matches) => `left ${matches.count} ${whereLeft(matches)}`)].join('; ')
}

function describePaste({ from, shift, ...lines }: Pasted): string {
  const shifted =
    shift === 0 ? '' : `, ${shift > 0 ? 'indented' : 'outdented'} by ${Math.abs(shift)}`
  return `pasted ${linesFromTo(lines)} of ${from}${shifted}`
}

/** Notes on hunks that the reader should check, one for each kind of doubt. */
function notesOnPlaces(hunks: PlacedHunk[]): string[] {
  const note = (
    applies: (hunk: PlacedHunk) => unknown,
    word: (which: string, first: PlacedHunk) => string,
  ): string[] => {
    const some = hunks.filter(applies)
    return some.length > 0 ? [word(hunksAt(some), some[0]!)] : []
  }
  return [
    ...note(
      ({ hasTwin }) => hasTwin,
      (which) => `${which} also fitted elsewhere; check that this place was meant`,
    ),
    ...Object.entries(LOOSENESS).flatMap(([tier, how]) =>
      note(
        (hunk) => hunk.tier === tier && !(tier === 'space' && hunk.reindented),
        (which) => `${which} matched only ${how}`,
      ),
    ),
    ...note(
      ({ forgivesBlankLines }) => forgivesBlankLines,
      (which) => `${which} matched only ignoring blank lines`,
    ),
    ...note(
      ({ reindented }) => reindented,
      (which, { reindented }) =>
        `the added lines of ${which} were re-indented to fit the file, as in ${reveal(clip(reindented!, QUOTE_WIDTH))}`,
    ),
  ]
}

function notesOnShortForms({ hunks, pasted = [], isUnchanged }: Change): string[] {
  const notes: string[] = []
  for (const { range, replaced } of hunks) {
    if (range && !isUnchanged) notes.push(`removed ${linesFromTo(range)}`)
    if (replaced) notes.push(describeReplacements(replaced))
  }
  if (!isUnchanged) notes.push(...pasted.slice(0, MAX_NOTES).map(describePaste))
  return notes
}

function notesOnFile(change: Change, rewritten: Set<string>): string[] {
  const { path, copyFrom, mode, isUnchanged, isReplaced, rewrite, firstBareLine } = change
  const notes: string[] = []
  if (copyFrom !== undefined) notes.push(`copied from ${copyFrom}`)
  if (mode && !isUnchanged)
    notes.push(mode === '100755' ? 'made executable' : 'no longer executable')
  if (change.hasNoMode) notes.push('its disk has no executable bit, so none was changed')
  if (firstBareLine)
    notes.push(
      `from patch line ${firstBareLine} on the lines have no "+", and were written as they stand`,
    )
  if (isReplaced && !rewritten.has(path)) notes.push('the old file was replaced by the new one')
  if (rewrite && !isUnchanged)
    notes.push(
      `the old file was replaced: it had ${countOf(rewrite.oldLines, 'line')}, and the new one has ${rewrite.newLines}`,
    )
  if (isUnchanged) notes.push('unchanged, so it was not written')
  return notes
}

function notesOn(change: Change, rewritten: Set<string>): string[] {
  const notes = [
    ...notesOnPlaces(change.hunks),
    ...notesOnShortForms(change),
    ...notesOnFile(change, rewritten),
  ]
  return notes.map((note) => `Note: ${change.moveTo ?? change.path}: ${note}.`)
}

interface SummaryOptions {
  leftoverFiles: string[]
  isDryRun?: boolean
  warnings?: string[]
  /** Notes on an interrupted patch, which are never cut. */
  onEarlierPatch?: string[]
}

export function formatSummary(
  changes: Change[],
  { leftoverFiles, isDryRun = false, warnings = [], onEarlierPatch = [] }: SummaryOptions,
): string {
  const lines = (letter: string, ...kinds: Change['kind'][]): string[] =>
    changes
      .filter(({ kind, isReplaced }) => kinds.includes(kind) && !isReplaced)
      .map(({ path, moveTo }) => `${letter} ${moveTo ?? path}`)
  const rewritten = new Set(changes.flatMap(({ path, rewrite }) => (rewrite ? path : [])))
  const notes = [
    ...leftoverFiles.map((file) => `Note: the temporary file ${file} may be left over; delete it.`),
    ...warnings.map((warning) => `Note: ${warning}.`),
    ...changes.flatMap((change) => notesOn(change, rewritten)),
  ]
  return [
    isDryRun
      ? 'The patch applies. It would update the following files:'
      : 'Success. Updated the following files:',
    ...lines('A', 'add'),
    ...lines('M', 'update', 'move'),
    ...lines('D', 'delete'),
    ...onEarlierPatch.map((note) => `Note: ${note}.`),
    ...notes.slice(0, MAX_NOTES),
    ...(notes.length > MAX_NOTES ? [`Note: and ${notes.length - MAX_NOTES} more such notes.`] : []),
  ]
    .map(escapeControls)
    .join('\n')
}
