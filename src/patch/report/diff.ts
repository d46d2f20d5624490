// Prints hunks as blocks of rows, for the chat and the preview. Every line that the patch quotes is
// there, whole. What it changes without quoting is shown as far as a budget allows.

import { clip, textOf, withCuts } from '../../engine/index.ts'
import { type DiffBlock, type Ending, type FileDiff, LEFT_OUT } from './blocks.ts'
import { type ChangedFile, countReplacements } from './changed-files.ts'
import { LineFinder } from './context.ts'
import { cutHunks, type DiffHunk, firstRegionOf, type SignedLines } from './hunks.ts'
import type { Region } from './regions.ts'

/** How much may still be shown of what the patch does not quote. */
export interface DiffBudget {
  lines: number
  characters: number
}

const LINE_WIDTH = 400
const LISTED_PASTES = 20
/** This many lines at each end of a range are always shown, since the patch may quote several. */
const RANGE_ENDS = 10
/**
 * A change's context may be this many times its own size, plus LINE_REACH, so that the log grows
 * only with the patch.
 */
const CONTEXT_SHARE = 16
const LINES_PER_REPLACEMENT = 8
/** The ends of a line are sought no further than this, so that a giant line costs nothing. */
const LINE_REACH = 1000

const ENDING_NAMES: Record<string, Ending> = { '\n': 'lf', '\r\n': 'crlf', '\r': 'cr' }

interface LoggedRow {
  /** The text, with its sign before it. */
  line: string
  ending?: Ending
  isClipped?: boolean
}

function rowsIn(sign: string, text: string, most = Infinity): LoggedRow[] {
  const parts = text.split(/(\r\n?|\n)/, Math.min(2 * most, 2 ** 31))
  const rows: LoggedRow[] = []
  for (let index = 0; index < parts.length; index += 2)
    if (parts[index] !== '' || index + 1 < parts.length)
      rows.push({ line: sign + parts[index], ending: ENDING_NAMES[parts[index + 1]!] ?? 'none' })
  return rows
}

const clipped = (row: LoggedRow): LoggedRow =>
  row.line.length > LINE_WIDTH + 1
    ? { ...row, line: row.line[0] + clip(row.line.slice(1), LINE_WIDTH), isClipped: true }
    : row

function spends(budget: DiffBudget, { line }: LoggedRow): boolean {
  budget.characters -= line.length - 1
  return --budget.lines >= 0 && budget.characters >= 0
}

/**
 * Rows for a text of `count` lines: `ends` at each end, and after the first as many as the budget
 * allows. The very first and last are never clipped.
 */
function someRowsIn(
  sign: string,
  text: string,
  count: number,
  ends: number,
  budget: DiffBudget,
): LoggedRow[] {
  const tailCount = Math.min(ends, count >> 1)
  const head = rowsIn(sign, text, Math.min(count - tailCount, Math.max(budget.lines, 0) + ends))
    .map((row, index) => (index === 0 && ends > 0 ? row : clipped(row)))
    .filter((row, index) => index < ends || spends(budget, row))
  const lines = new LineFinder(text, ['\n', '\r'], () => true)
  let start = text.length
  for (let taken = 0; taken < tailCount; taken++) start = lines.startOf(start - 1)!
  const tail = rowsIn(sign, text.slice(start)).map((row, index) =>
    index === tailCount - 1 ? row : clipped(row),
  )
  const missing = count - head.length - tail.length
  return [
    ...head,
    ...(missing > 0 ? [{ line: LEFT_OUT + sign + missing, isClipped: true }] : []),
    ...tail,
  ]
}

function rowsOf(
  { sign, content, region }: SignedLines,
  file: ChangedFile,
  budget: DiffBudget,
): LoggedRow[] {
  if (!region) return rowsIn(sign, textOf(content))
  const { hunk, removed, added, isStartCut = false, isEndCut = false } = region
  const text = withCuts(textOf(content), isStartCut, isEndCut)
  if (sign === '+' && file.change.pasted) return someRowsIn(sign, text, added!, RANGE_ENDS, budget)
  if (sign === '+')
    return file.change.copyFrom === undefined
      ? rowsIn(sign, text)
      : someRowsIn(sign, text, added!, 0, budget)
  const isQuoted = hunk ? !hunk.range : file.isListed
  return isQuoted
    ? rowsIn(sign, text)
    : someRowsIn(sign, text, removed!, hunk ? RANGE_ENDS : 0, budget)
}

function blockOf(diffHunk: DiffHunk, rows: LoggedRow[], previous: DiffHunk | undefined): DiffBlock {
  const { hunk, line, newLine } = firstRegionOf(diffHunk)
  const isFirstOfHunk =
    hunk &&
    !hunk.replaced &&
    hunk.line <= line! &&
    (!previous || firstRegionOf(previous).hunk !== hunk)
  const block: DiffBlock = {
    oldLine: line! - diffHunk.linesAbove,
    newLine: newLine! - diffHunk.linesAbove,
    ...(hunk && { line: isFirstOfHunk ? hunk.line : line, tier: hunk.tier }),
    lines: rows.map((row) => row.line),
    ending: rows[0]?.ending ?? 'lf',
  }
  for (const [index, { ending }] of rows.entries())
    if (ending && ending !== block.ending) (block.endings ??= {})[index] = ending
  return block
}

/** Past the budget, only the first match of each replacement is shown. */
function replacementsWithin({ lines }: DiffBudget): {
  isShown(region: Region): boolean
  hidden: number
} {
  const seen = new Set<unknown>()
  let left = Math.floor(lines / LINES_PER_REPLACEMENT)
  const tally = {
    hidden: 0,
    isShown({ hunk }: Region): boolean {
      const isShown = !hunk?.replaced || left-- > 0 || !seen.has(hunk)
      seen.add(hunk)
      if (!isShown) tally.hidden++
      return isShown
    },
  }
  return tally
}

/**
 * Whether each hunk has the line of context that git needs on each side, unless the file or another
 * hunk ends there.
 */
function hasContext(hunks: DiffHunk[], length: number): boolean {
  return hunks.every(({ runs }, index) => {
    const first = runs[0]!.region
    const last = runs.at(-1)!.region
    const followsHunk = first !== undefined && index > 0 && first.start === endOf(hunks[index - 1]!)
    return (
      (!first || first.start === 0 || followsHunk) &&
      (!last || last.end === length || last.end === hunks[index + 1]?.start)
    )
  })
}

const endOf = ({ start, runs }: DiffHunk): number =>
  runs.reduce((end, { sign, content }) => (sign === '+' ? end : end + content.length), start)

type Shown = Pick<FileDiff, 'blocks' | 'isTruncated' | 'isExact' | 'hiddenReplacements'>

function shownOf(file: ChangedFile, { ...budget }: DiffBudget): Shown {
  const { before = '', after = '', regions } = file
  if (regions.length > 0 && (file.before ?? file.after) === undefined)
    return { blocks: [], isTruncated: true }
  const replacements = replacementsWithin(budget)
  const hunks = cutHunks(
    { before, after, lines: new LineFinder(before, ['\n', '\r'], (units) => units < LINE_REACH) },
    regions,
    {
      isShown: replacements.isShown,
      allowsContext: (changed, context) => context <= CONTEXT_SHARE * changed + LINE_REACH,
    },
  )
  const rows = hunks.map(({ runs }) => runs.flatMap((run) => rowsOf(run, file, budget)))
  const isTruncated =
    replacements.hidden > 0 || rows.some((some) => some.some(({ isClipped }) => isClipped))
  const isCut = hunks.some(({ runs }) =>
    runs.some(({ region }) => region?.isStartCut || region?.isEndCut),
  )
  // Git counts no lone CR as an ending, and a byte that is not UTF-8 has become U+FFFD.
  const differsForGit =
    file.hasLoneCrs ||
    rows.some((some) => some.some(({ line, ending }) => ending === 'cr' || line.includes('\ufffd')))
  const isExact =
    !isTruncated &&
    !isCut &&
    !differsForGit &&
    file.removedBytes === undefined &&
    hasContext(hunks, before.length)
  return {
    blocks: hunks
      .map((hunk, index) => blockOf(hunk, rows[index]!, hunks[index - 1]))
      .filter(({ lines }) => lines.length > 0),
    isTruncated,
    ...(isExact && { isExact }),
    ...(replacements.hidden > 0 && { hiddenReplacements: replacements.hidden }),
  }
}

function diffOf(file: ChangedFile, budget: DiffBudget): FileDiff {
  const { change, added, removed, removedBytes } = file
  const { kind, path, moveTo, copyFrom, mode, isUnchanged, isReplaced, overwrites, pasted } = change
  const replacements = countReplacements(change)
  return {
    kind,
    path,
    ...(moveTo !== undefined && { moveTo }),
    ...(copyFrom !== undefined && { copyFrom }),
    ...(mode && { mode }),
    ...(isUnchanged && { isUnchanged }),
    ...(isReplaced && { isReplaced }),
    ...(overwrites && { overwrites }),
    ...(pasted && { pasted: pasted.slice(0, LISTED_PASTES) }),
    added,
    removed,
    ...(removedBytes !== undefined && { removedBytes }),
    ...(replacements > 0 && { replacements }),
    ...shownOf(file, budget),
  }
}

const isAllQuoted = ({
  change: { copyFrom, pasted, hunks },
  before,
  edits,
  isListed,
}: ChangedFile): boolean =>
  copyFrom === undefined &&
  !pasted &&
  (edits ? hunks.every(({ range, replaced }) => !range && !replaced) : isListed || !before?.length)

/** The files that need the budget share it evenly. */
export function diffsOf(files: ChangedFile[], { lines, characters }: DiffBudget): FileDiff[] {
  const needy = files.filter((file) => !isAllQuoted(file)).length
  return files.map((file) => {
    const share = 1 / (isAllQuoted(file) ? files.length : needy)
    return diffOf(file, {
      lines: Math.floor(lines * share),
      characters: Math.floor(characters * share),
    })
  })
}
