// The diff for showing, cut from the engine's edits. No file is ever compared as a whole.
// The tool logs this data, so a later release must still read every field as it is here.

import { clip, clipChange, type Content, textOf, type Tier, withCuts } from '../../engine/index.ts'
import type { Change, Revision } from '../plan/revision.ts'
import { linesIn } from '../plan/rewrite.ts'
import { Lines } from './context.ts'
import { type ShownEdit, withNeighbourhoods } from './neighbourhoods.ts'

export type Ending = 'lf' | 'crlf' | 'cr' | 'none'

export type DiffBlock = {
  /** 0 for a hunk as the patch has it, which has a `header` in their place. */
  oldLine: number
  newLine: number
  /** Absent for an added or a deleted file. */
  tier?: Tier
  /** Each starts with " ", "-" or "+". */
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
  /** The counts are whole, but the blocks stop early. */
  isTruncated: boolean
}

/** How much may still be shown, over all files. */
export interface DiffBudget {
  lines: number
  characters: number
}

export const LINE_WIDTH = 400
/** In a hunk as the patch has it, this sign marks more of the line before. */
export const CONTINUED = '>'
/** And this one the lines that a range removes without quoting them. */
export const UNQUOTED = '~'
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

function firstLines(
  content: Content,
  count: number,
  { isStartCut = false, isEndCut = false }: ShownEdit,
): { text: string; ending: Ending }[] {
  const parts = count > 0 ? withCuts(textOf(content), isStartCut, isEndCut).split(/(\r\n?|\n)/, 2 * count) : []
  return Array.from({ length: count }, (_, index) => ({
    text: parts[2 * index] ?? '',
    ending: ENDINGS[parts[2 * index + 1]!] ?? 'none',
  }))
}

function contextIn(content: Content): string[] {
  const lines = textOf(content)
    .replace(/^\ufeff/, '')
    .split(ENDING)
  return (lines.at(-1) === '' ? lines.slice(0, -1) : lines).map((line) => ` ${clip(line, LINE_WIDTH)}`)
}

function changedLines(edit: ShownEdit, before: Content, after: Content, limit: number): { line: string; ending?: Ending }[] {
  const removed = firstLines(before.slice(edit.start, edit.end), Math.min(edit.removed, limit), edit)
  const added = firstLines(after.slice(edit.newStart, edit.newEnd), Math.min(edit.added, limit), edit)
  const pairs = Array.from({ length: Math.min(removed.length, added.length) }, (_, index) =>
    clipChange(removed[index]!.text, added[index]!.text, LINE_WIDTH),
  )
  return [removed, added].flatMap((lines, side) =>
    lines.map(({ text, ending }, index) => ({
      line: '-+'[side] + (pairs[index]?.[side] ?? clip(text, LINE_WIDTH)),
      ending: pairs[index] && removed[index]!.ending !== added[index]!.ending ? ending : undefined,
    })),
  )
}

/** An added or a deleted file is one edit of everything, unless it is binary. */
function editsOf({ change, before = '', after = '', ...revision }: Revision): ShownEdit[] {
  if (change.isUnchanged) return []
  if (change.kind === 'update' || change.kind === 'move') return revision.edits?.() ?? []
  if ([before, after].some((content) => textOf(content.slice(0, CONTEXT_REACH)).includes('\0'))) return []
  const added = linesIn(after).count
  return [{ line: 1, removed: linesIn(before).count, added, start: 0, end: before.length, newStart: 0, newEnd: after.length }]
}

/** Moves as many lines as the budget allows into the block. False if some were left out. */
export function spend(budget: DiffBudget, block: DiffBlock, lines: string[]): boolean {
  for (const line of lines) {
    if (budget.lines <= 0 || budget.characters < line.length) {
      budget.lines = 0
      return false
    }
    budget.lines--
    budget.characters -= line.length
    block.lines.push(line)
  }
  return true
}

export function diffOf(revision: Revision, budget: DiffBudget): FileDiff {
  const {
    change: { kind, path, moveTo, copyFrom, mode, isUnchanged, isReplaced, overwrites },
    before = '',
    after = '',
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
  diff.isTruncated = edits.length > 0 && (revision.before ?? revision.after) === undefined
  for (const [index, { line, added, removed, hunk }] of edits.entries()) {
    const isCounted = Number(hunk?.replaced !== undefined && edits[index - 1]?.line === line && edits[index - 1]!.removed > 0)
    diff.added += added - isCounted
    diff.removed += removed - isCounted
  }
  diff.isTruncated ||= !fillBlocks(diff.blocks, withNeighbourhoods(edits, before, after, budget.lines + 1), before, after, budget)
  diff.blocks = diff.blocks.filter(({ lines }) => lines.length > 0)
  return diff
}

/** False if some lines were left out. */
function fillBlocks(blocks: DiffBlock[], edits: ShownEdit[], before: Content, after: Content, budget: DiffBudget): boolean {
  const lines = new Lines(before, ['\n', '\r'], (units) => units < CONTEXT_REACH)
  let [shownUpTo, growth] = [0, 0]
  for (const [index, edit] of edits.entries()) {
    const next = edits[index + 1]
    const floor = edit.isStartCut ? edit.start : shownUpTo
    const ceiling = edit.isEndCut
      ? edit.end
      : next?.isStartCut
        ? (lines.startOf(next.start) ?? next.start)
        : (next?.start ?? before.length)
    const { from, to } = lines.around(edit.start, edit.end, floor, ceiling)
    const [above, below] = [contextIn(before.slice(from, edit.start)), contextIn(before.slice(edit.end, to))]
    const oldLine = edit.line - above.length
    const continues = index > 0 && from === shownUpTo && edit.hunk === edits[index - 1]!.hunk && !edit.isStartCut
    if (!continues) blocks.push({ oldLine, newLine: oldLine + growth, ...(edit.hunk && { tier: edit.hunk.tier }), lines: [] })
    const block = blocks.at(-1)!
    const changed = changedLines(edit, before, after, budget.lines + 1)
    for (const [offset, { ending }] of changed.entries())
      if (ending) (block.endings ??= {})[block.lines.length + above.length + offset] = ending
    if (!spend(budget, block, [...above, ...changed.map(({ line }) => line), ...below])) return false
    shownUpTo = to
    growth += edit.added - edit.removed
  }
  return true
}
