// Cuts a file's changed regions into hunks: whole lines, with context. This is the one form of a
// diff. Git's text (git-text.ts) and the rows of the chat and the preview (diff.ts) are both
// printed from it.

import { type Content, type PlacedHunk, textOf } from '../../engine/index.ts'
import type { Lines } from './context.ts'
import type { Region } from './regions.ts'

/** Of a line that is too long to show whole, so many units are shown on each side of a change. */
const MARGIN = 100
/** Changes that lie close together in such a line are shown as one stretch, up to this length. */
const MAX_STRETCH = 4 * MARGIN

export type Sign = ' ' | '-' | '+'

/** Lines of one kind, with their endings. */
export interface Run {
  sign: Sign
  content: Content
  /** The change that it is a side of. Absent for context. */
  change?: ShownRegion
}

export interface DiffHunk {
  /**
   * Where its context starts in the old content, and how many lines of context come before its
   * first change.
   */
  start: number
  linesAbove: number
  runs: Run[]
}

/** One or more regions, widened to whole lines or to a stretch of a long one. */
export interface ShownRegion extends Region {
  isStartCut?: boolean
  isEndCut?: boolean
  /** Its context stays between these offsets, since other changes lie beyond them. */
  floor: number
  ceiling: number
}

interface Sides {
  before: Content
  after: Content
  /** Those of `before`. */
  lines: Lines
}

function endsLine(content: Content, start: number, end: number, lines: Lines): boolean {
  return start === end || lines.isEnding(textOf(content.slice(end - 1, end)))
}

/** Moves the change's end past `region`, to the end of a line if that is in reach. */
function extend(change: ShownRegion, region: Region, { before, after, lines }: Sides): void {
  const isWhole =
    endsLine(before, change.start, region.end, lines) &&
    endsLine(after, change.newStart, region.newEnd, lines)
  const isInLine = region.end < change.end && !change.isEndCut
  let lineEnd: number | undefined = region.end
  if (!isWhole) lineEnd = isInLine ? change.end : lines.endOf(region.end)
  change.isEndCut = lineEnd === undefined
  change.end = lineEnd ?? region.end + MARGIN
  change.newEnd = region.newEnd + change.end - region.end
}

/** `floor` is where the region before it ends, whether or not that is shown. */
function changeAt(region: Region, floor: number, lines: Lines): ShownRegion {
  const lineStart = lines.startOf(region.start)
  const isStartCut = lineStart === undefined || lineStart < floor
  const start = isStartCut ? Math.max(region.start - MARGIN, floor) : lineStart
  return {
    ...region,
    start,
    newStart: region.newStart - (region.start - start),
    isStartCut,
    floor,
    ceiling: Infinity,
  }
}

function changesOf(
  regions: Region[],
  sides: Sides,
  isShown: (region: Region) => boolean,
): ShownRegion[] {
  const changes: ShownRegion[] = []
  let floor = 0
  for (const region of regions) {
    const last = changes.at(-1)
    const sharesLine =
      last !== undefined &&
      (region.start < last.end || (region.start === last.end && isOpen(last, sides)))
    const isFull = last !== undefined && last.isEndCut && last.end - last.start > MAX_STRETCH
    if (sharesLine && !isFull) {
      extend(last, region, sides)
      continue
    }
    if (sharesLine) {
      last.newEnd -= last.end - region.start
      last.end = region.start
    }
    floor = Math.max(floor, last?.end ?? 0)
    const change = isShown(region) ? changeAt(region, floor, sides.lines) : undefined
    if (last) last.ceiling = Math.min(last.ceiling, (change ?? region).start)
    if (!change) floor = region.end
    else {
      extend(change, region, sides)
      changes.push(change)
    }
  }
  return changes
}

/**
 * Its last line has no ending on one side, so what is added right after it goes on in that line.
 */
function isOpen(
  { start, end, newStart, newEnd }: ShownRegion,
  { before, after, lines }: Sides,
): boolean {
  return !endsLine(before, start, end, lines) || !endsLine(after, newStart, newEnd, lines)
}

export interface CutOptions {
  /** A region that is not shown is still no context. */
  isShown?(region: Region): boolean
  /** Whether a change with so many units may have so many of context. */
  allowsContext?(changed: number, context: number): boolean
}

/** Each of the patch's hunks starts a hunk of its own, even where it touches the one before. */
export function cutHunks(
  sides: Sides,
  regions: Region[],
  { isShown, allowsContext }: CutOptions = {},
): DiffHunk[] {
  const { before, after, lines } = sides
  const hunks: DiffHunk[] = []
  let shownUpTo = 0
  let lastPlace: PlacedHunk | undefined
  for (const change of changesOf(regions, sides, isShown ?? (() => true))) {
    const { start, end, newStart, newEnd } = change
    const floor = change.isStartCut ? start : Math.max(change.floor, shownUpTo)
    let { from, above, to } = lines.around(
      start,
      end,
      floor,
      change.isEndCut ? end : change.ceiling,
    )
    if (allowsContext?.(end - start + newEnd - newStart, start - from + to - end) === false)
      [from, above, to] = [start, 0, end]
    const goesOn =
      hunks.length > 0 && from === shownUpTo && change.hunk === lastPlace && !change.isStartCut
    if (!goesOn) hunks.push({ start: from, linesAbove: above, runs: [] })
    const runs: Run[] = [
      { sign: ' ', content: before.slice(from, start) },
      { sign: '-', content: before.slice(start, end), change },
      { sign: '+', content: after.slice(newStart, newEnd), change },
      { sign: ' ', content: before.slice(end, to) },
    ]
    hunks.at(-1)!.runs.push(...runs.filter((run) => run.content.length > 0 || run.change))
    shownUpTo = to
    lastPlace = change.hunk
  }
  return hunks
}

/** Each hunk has one. */
export const firstChangeOf = ({ runs }: DiffHunk): ShownRegion =>
  runs.find(({ change }) => change)!.change!
