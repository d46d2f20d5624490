// The diff for showing, cut from the engine's edits. No file is ever compared as a whole.
// Every line that the patch quotes is there, whole. What it changes without quoting is shown as far as a budget allows.
// The tool logs this data, so a later release must still read every field as it is here.

import { clip, type Content, textOf, type Tier, withCuts } from '../../engine/index.ts'
import type { Change, Revision } from '../plan/revision.ts'
import { linesIn } from '../plan/rewrite.ts'
import { Lines } from './context.ts'
import { type ShownEdit, withNeighbourhoods } from './neighbourhoods.ts'

export type Ending = 'lf' | 'crlf' | 'cr' | 'none'

export type DiffBlock = {
  /** 0 for a hunk as the patch has it, which has a `header` in their place. */
  oldLine: number
  newLine: number
  /** Where its hunk was placed, and how strictly. Absent for an added or a deleted file. */
  line?: number
  tier?: Tier
  /** Each starts with " ", "-", "+" or `LEFT_OUT`. */
  lines: string[]
  /** By index, for a removed and an added line whose endings differ. */
  endings?: Record<number, Ending>
  header?: string
}

export type FileDiff = Pick<Change, 'kind' | 'path' | 'moveTo' | 'copyFrom' | 'mode' | 'isReplaced' | 'overwrites'> & {
  isUnchanged?: true
  added: number
  removed: number
  blocks: DiffBlock[]
  /** The counts are whole, but the blocks leave lines out. */
  isTruncated: boolean
  /** Only in the log: the same change as git writes it, less the file's header. Absent where that would be far longer than the blocks. */
  gitHunks?: string
}

/** How much may still be shown of what the patch does not quote. */
export interface DiffBudget {
  lines: number
  characters: number
}

/** The sign of a row that stands for lines which are not shown. Their sign and their number follow, where those are known. */
export const LEFT_OUT = '~'
const LINE_WIDTH = 400
/** Of a range, this many lines at each end are always shown, since the patch may quote several. */
const RANGE_ENDS = 10
/** An edit's context may have this many times its own characters and one line more, so that it too grows with the patch. */
const CONTEXT_SHARE = 16
const LINES_PER_REPLACEMENT = 8
/** Context is sought no further than this, so that a giant neighbouring line costs nothing. */
const CONTEXT_REACH = 8192
const ENDING = /\r\n?|\n/

const ENDINGS: Record<string, Ending> = { '\n': 'lf', '\r\n': 'crlf', '\r': 'cr' }

/** A move's own diff has no place for the file that it overwrote. */
export function withLosses(revisions: Revision[]): Revision[] {
  return revisions.flatMap((revision): Revision[] => {
    const { moveTo, overwrites } = revision.change
    if (moveTo === undefined || !overwrites) return [revision]
    return [
      { change: { kind: 'delete', path: moveTo, isUnchanged: false, isReplaced: true, hunks: [] }, before: revision.lost },
      revision,
    ]
  })
}

export function isLoss({ kind, overwrites }: Pick<Change, 'kind' | 'overwrites'>): boolean {
  return kind === 'delete' || (kind === 'add' && overwrites === true)
}

interface Row {
  sign: string
  text: string
  ending?: Ending
  isClipped?: boolean
}

function rowsIn(sign: string, text: string, count: number): Row[] {
  const parts = count > 0 ? text.split(/(\r\n?|\n)/, 2 * count) : []
  return Array.from({ length: count }, (_, index) => ({
    sign,
    text: parts[2 * index] ?? '',
    ending: ENDINGS[parts[2 * index + 1]!] ?? 'none',
  }))
}

function spends(budget: DiffBudget, { text }: Row): boolean {
  budget.characters -= text.length
  return --budget.lines >= 0 && budget.characters >= 0
}

/** The first lines that the budget allows, and `ends` more at each end, of which the outermost are never clipped. */
function someRowsIn(sign: string, text: string, count: number, ends: number, budget: DiffBudget): Row[] {
  const clipped = (row: Row): Row =>
    row.text.length > LINE_WIDTH ? { ...row, text: clip(row.text, LINE_WIDTH), isClipped: true } : row
  const tailCount = Math.min(ends, count >> 1)
  const head = rowsIn(sign, text, Math.min(count - tailCount, Math.max(budget.lines, 0) + ends))
    .map((row, index) => (index === 0 && ends > 0 ? row : clipped(row)))
    .filter((row, index) => index < ends || spends(budget, row))
  const lines = new Lines(text, ['\n', '\r'], () => true)
  let start = text.length
  for (let taken = 0; taken < tailCount; taken++) start = lines.startOf(start - 1)!
  const tail = rowsIn(sign, text.slice(start), tailCount).map((row, index) => (index === tailCount - 1 ? row : clipped(row)))
  const missing = count - head.length - tailCount
  return [...head, ...(missing > 0 ? [{ sign: LEFT_OUT, text: sign + missing, isClipped: true }] : []), ...tail]
}

function contextIn(content: Content): string[] {
  const lines = textOf(content)
    .replace(/^\ufeff/, '')
    .split(ENDING)
  return (lines.at(-1) === '' ? lines.slice(0, -1) : lines).map((line) => ` ${clip(line, LINE_WIDTH)}`)
}

function changedRows(edit: ShownEdit, { change, before = '', after = '', isListed }: Revision, budget: DiffBudget): Row[] {
  const { hunk, isStartCut = false, isEndCut = false } = edit
  const old = withCuts(textOf(before.slice(edit.start, edit.end)), isStartCut, isEndCut)
  const now = withCuts(textOf(after.slice(edit.newStart, edit.newEnd)), isStartCut, isEndCut)
  const quotesRemoved = hunk ? !hunk.range : isListed
  const removed = quotesRemoved
    ? rowsIn('-', old, edit.removed)
    : someRowsIn('-', old, edit.removed, hunk ? RANGE_ENDS : 0, budget)
  const added = change.copyFrom === undefined ? rowsIn('+', now, edit.added) : someRowsIn('+', now, edit.added, 0, budget)
  // An ending is worth a word only where a line's counterpart has another.
  function differs(index: number): boolean {
    const [one, other] = [removed[index]?.ending, added[index]?.ending]
    return !isEndCut && one !== undefined && other !== undefined && one !== other
  }
  return [removed, added].flatMap((rows) => rows.map((row, index) => (differs(index) ? row : { ...row, ending: undefined })))
}

/** An added or a deleted file is one edit of everything. Binary data that the patch does not quote counts no lines. */
function editsOf({ change, before = '', after = '', ...revision }: Revision): ShownEdit[] {
  if (change.isUnchanged) return []
  if (change.kind === 'update' || change.kind === 'move') return revision.edits?.() ?? []
  const countOf = (content: Content): number =>
    textOf(content.slice(0, CONTEXT_REACH)).includes('\0') ? 0 : linesIn(content).count
  const [removed, added] = [countOf(before), change.copyFrom === undefined ? linesIn(after).count : countOf(after)]
  if (removed + added === 0) return []
  return [{ line: 1, removed, added, start: 0, end: before.length, newStart: 0, newEnd: after.length }]
}

function diffOf(revision: Revision, { ...budget }: DiffBudget): FileDiff {
  const {
    change: { kind, path, moveTo, copyFrom, mode, isUnchanged, isReplaced, overwrites },
  } = revision
  const diff: FileDiff = {
    kind,
    path,
    ...(moveTo !== undefined && { moveTo }),
    ...(copyFrom !== undefined && { copyFrom }),
    ...(mode && { mode }),
    ...(isUnchanged && { isUnchanged }),
    ...(isReplaced && { isReplaced }),
    ...(overwrites && { overwrites }),
    added: 0,
    removed: 0,
    blocks: [],
    isTruncated: false,
  }
  const edits = editsOf(revision)
  for (const [index, { line, added, removed, hunk }] of edits.entries()) {
    const isCounted = Number(hunk?.replaced !== undefined && edits[index - 1]?.line === line && edits[index - 1]!.removed > 0)
    diff.added += added - isCounted
    diff.removed += removed - isCounted
  }
  if (edits.length > 0 && (revision.before ?? revision.after) === undefined) return { ...diff, isTruncated: true }
  diff.isTruncated = !fillBlocks(diff.blocks, edits, revision, budget)
  diff.blocks = diff.blocks.filter(({ lines }) => lines.length > 0)
  return diff
}

/** False if some lines were left out. */
function fillBlocks(blocks: DiffBlock[], all: ShownEdit[], revision: Revision, budget: DiffBudget): boolean {
  const { before = '', after = '' } = revision
  const lines = new Lines(before, ['\n', '\r'], (units) => units < CONTEXT_REACH)
  const {
    shown: edits,
    growths,
    isAll,
  } = withNeighbourhoods(all, before, after, Math.floor(budget.lines / LINES_PER_REPLACEMENT))
  let [shownUpTo, isWhole] = [0, isAll]
  for (const [index, edit] of edits.entries()) {
    const { hunk, line } = edit
    const [floor, ceiling] = roomAround(edit, lines, shownUpTo, edits[index + 1]?.start ?? before.length)
    const changed = changedRows(edit, revision, budget)
    const room = CONTEXT_SHARE * changed.reduce((sum, { text }) => sum + text.length, 0) + LINE_WIDTH
    const { from, to, above, below } = contextOf(edit, lines.around(edit.start, edit.end, floor, ceiling), before, room)
    const oldLine = line - above.length
    const isSameHunk = index > 0 && hunk === edits[index - 1]!.hunk
    if (!isSameHunk || from !== shownUpTo || edit.isStartCut) {
      const place = hunk && { line: isSameHunk || hunk.replaced || hunk.line > line ? line : hunk.line, tier: hunk.tier }
      blocks.push({ oldLine, newLine: oldLine + growths[index]!, ...place, lines: [] })
    }
    const block = blocks.at(-1)!
    block.lines.push(...above)
    for (const { sign, text, ending, isClipped } of changed) {
      if (ending) (block.endings ??= {})[block.lines.length] = ending
      block.lines.push(sign + text)
      isWhole &&= !isClipped
    }
    block.lines.push(...below)
    shownUpTo = to
  }
  return isWhole
}

/** How far its context may reach, from `floor` up to `ceiling` at most. */
function roomAround(edit: ShownEdit, lines: Lines, floor: number, ceiling: number): [number, number] {
  const { start, end, changedAbove, changedBelow } = edit
  const above = changedAbove === undefined ? floor : (lines.endOf(changedAbove) ?? start)
  const below = changedBelow === undefined ? ceiling : (lines.startOf(changedBelow) ?? end)
  return [edit.isStartCut ? start : Math.max(above, floor), edit.isEndCut ? end : below]
}

/** None, if it has more characters than there is room for. */
function contextOf(
  { start, end }: ShownEdit,
  { from, to }: { from: number; to: number },
  before: Content,
  room: number,
): { from: number; to: number; above: string[]; below: string[] } {
  const [above, below] = [contextIn(before.slice(from, start)), contextIn(before.slice(end, to))]
  const fits = above.join('').length + below.join('').length <= room
  return fits ? { from, to, above, below } : { from: start, to: end, above: [], below: [] }
}

const isAllQuoted = ({ change: { copyFrom, hunks }, before, edits, isListed }: Revision): boolean =>
  copyFrom === undefined && (edits ? hunks.every(({ range, replaced }) => !range && !replaced) : isListed || !before?.length)

/** The files that need the budget share it evenly. */
export function diffsOf(revisions: Revision[], { lines, characters }: DiffBudget): FileDiff[] {
  const needy = revisions.filter((revision) => !isAllQuoted(revision)).length
  return revisions.map((revision) => {
    const share = 1 / (isAllQuoted(revision) ? revisions.length : needy)
    return diffOf(revision, { lines: Math.floor(lines * share), characters: Math.floor(characters * share) })
  })
}
