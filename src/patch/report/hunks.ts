// Cuts a file's changed regions into hunks: whole lines, with context. This is the one form of a
// diff. Git's text (git-text.ts) and the rows of the chat and the preview (diff.ts) are both
// printed from it.

import { type Content, type PlacedHunk, textOf } from '../../engine/index.ts'
import type { LineFinder } from './context.ts'
import type { Region } from './regions.ts'

/** In a line that is too long to show whole, this many units are shown on each side of a change. */
const MARGIN = 100
/** Changes that lie close together in such a line are shown as one stretch, up to this length. */
const MAX_STRETCH = 4 * MARGIN

export type Sign = ' ' | '-' | '+'

/** Lines of one kind, with their endings. */
export interface SignedLines {
  sign: Sign
  content: Content
  /** The region whose old or new side these lines are. Absent for context. */
  region?: ShownRegion
}

export interface DiffHunk {
  /** Where the hunk starts in the old content. */
  start: number
  /** How many lines of context come before the first change. */
  linesAbove: number
  runs: SignedLines[]
}

/** One or more regions, widened to whole lines or to a stretch of a long one. */
export interface ShownRegion extends Region {
  isStartCut?: boolean
  isEndCut?: boolean
  /** The context stays between these offsets, since other changes lie beyond them. */
  floor: number
  ceiling: number
}

interface Sides {
  before: Content
  after: Content
  /** Finds the lines of `before`. */
  lines: LineFinder
}

function endsLine(content: Content, start: number, end: number, lines: LineFinder): boolean {
  return start === end || lines.isEnding(textOf(content.slice(end - 1, end)))
}

/** Extends `shown` over `region`, and on to the end of that line if it is in reach. */
function extend(shown: ShownRegion, region: Region, { before, after, lines }: Sides): void {
  const isWhole =
    endsLine(before, shown.start, region.end, lines) &&
    endsLine(after, shown.newStart, region.newEnd, lines)
  const isInLine = region.end < shown.end && !shown.isEndCut
  let lineEnd: number | undefined = region.end
  if (!isWhole) lineEnd = isInLine ? shown.end : lines.endOf(region.end)
  shown.isEndCut = lineEnd === undefined
  shown.end = lineEnd ?? region.end + MARGIN
  shown.newEnd = region.newEnd + shown.end - region.end
}

/** `floor` is where the region before it ends, whether or not that is shown. */
function shownRegionAt(region: Region, floor: number, lines: LineFinder): ShownRegion {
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

function shownRegionsOf(
  regions: Region[],
  sides: Sides,
  isShown: (region: Region) => boolean,
): ShownRegion[] {
  const all: ShownRegion[] = []
  let floor = 0
  for (const region of regions) {
    const last = all.at(-1)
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
    const shown = isShown(region) ? shownRegionAt(region, floor, sides.lines) : undefined
    if (last) last.ceiling = Math.min(last.ceiling, (shown ?? region).start)
    if (!shown) floor = region.end
    else {
      extend(shown, region, sides)
      all.push(shown)
    }
  }
  return all
}

/**
 * Whether a region's last line lacks an ending on one side, so that what is added right after it
 * continues that line.
 */
function isOpen(
  { start, end, newStart, newEnd }: ShownRegion,
  { before, after, lines }: Sides,
): boolean {
  return !endsLine(before, start, end, lines) || !endsLine(after, newStart, newEnd, lines)
}

export interface CutOptions {
  /** Whether to show a region. One that is not shown is never used as context either. */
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
  for (const shown of shownRegionsOf(regions, sides, isShown ?? (() => true))) {
    const { start, end, newStart, newEnd } = shown
    const floor = shown.isStartCut ? start : Math.max(shown.floor, shownUpTo)
    const context = lines.around(start, end, floor, shown.isEndCut ? end : shown.ceiling)
    const changedUnits = end - start + newEnd - newStart
    const contextUnits = start - context.from + context.to - end
    const hasContext = allowsContext?.(changedUnits, contextUnits) ?? true
    const { from, above, to } = hasContext ? context : { from: start, above: 0, to: end }
    const goesOn =
      hunks.length > 0 && from === shownUpTo && shown.hunk === lastPlace && !shown.isStartCut
    if (!goesOn) hunks.push({ start: from, linesAbove: above, runs: [] })
    const runs: SignedLines[] = [
      { sign: ' ', content: before.slice(from, start) },
      { sign: '-', content: before.slice(start, end), region: shown },
      { sign: '+', content: after.slice(newStart, newEnd), region: shown },
      { sign: ' ', content: before.slice(end, to) },
    ]
    hunks.at(-1)!.runs.push(...runs.filter((run) => run.content.length > 0 || run.region))
    shownUpTo = to
    lastPlace = shown.hunk
  }
  return hunks
}

/** The first region of a hunk, which always has one. */
export const firstRegionOf = ({ runs }: DiffHunk): ShownRegion =>
  runs.find(({ region }) => region)!.region!
