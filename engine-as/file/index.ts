// The file as numbered lines. The first pass leaves checkpoints, from which any line is fetched again later,
// so memory holds one window and under a megabyte more.

import { lastAtMost, List } from '../base/list'
import { BOM, literal, Span } from '../base/span'
import { Ending } from '../model'
import { Seen } from './split'
import {
  loadLines,
  loadWindow,
  resetWindow,
  skipLine,
  unitInFile,
  WINDOW_UNITS,
  windowEnd,
  windowFirstLine,
  windowHolds,
  windowIsSkipped,
  windowLine,
  windowLineCount,
  windowLineEnding,
  windowLineStart,
} from './window'

const CHECKPOINT_LINES = 8
/** Among short lines, checkpoints this close would cost more memory than they save time. */
const MIN_CHECKPOINT_UNITS = 256
/** A huge file has them further apart, since its hunks are few beside its lines. */
const USUAL_MAX_CHECKPOINTS = 65536

export let fileLength = 0
/** 1 after a BOM, which is no part of the first line. */
export let textStart = 0
/** Known once the first pass is over. */
export let lineCount = 0

let longestUseful = 0
let checkpointUnits = 0
let isIndexed = false
let seen = 0
let checkpointLines = changetype<List<i32>>(0)
let checkpointOffsets = changetype<List<i32>>(0)
let checkpointIsSkipped = changetype<List<bool>>(0)

/** A line whose trimmed text is longer than `longest` can match nothing, and need not be held in memory. */
export function openFile(length: i32, longest: i32): void {
  resetWindow(length)
  fileLength = length
  textStart = i32(length > 0 && unitInFile(0) == BOM)
  lineCount = 0
  seen = 0
  longestUseful = longest
  isIndexed = false
  checkpointLines = new List<i32>()
  checkpointOffsets = new List<i32>()
  checkpointIsSkipped = new List<bool>()
  checkpointUnits = max(MIN_CHECKPOINT_UNITS, length / USUAL_MAX_CHECKPOINTS)
  const usual = length / checkpointUnits + length / WINDOW_UNITS + 2
  checkpointLines.reserve(usual)
  checkpointOffsets.reserve(usual)
  checkpointIsSkipped.reserve(usual)
}

/** The file has both LFs and lone CRs. Git ends a line only at the former. */
export function hasStrayCrs(): bool {
  return (seen & Seen.Lf) != 0 && (seen & Seen.LoneCr) != 0
}

/** One pass through the file: `while (pass.next())` loads each window in turn. */
@unmanaged
export class Pass {
  private offset: i32 = textStart
  private line: i32 = 0

  /** With `holdsLongLines`, no line is skipped. */
  constructor(private holdsLongLines: bool) {}

  next(): bool {
    if (this.offset == fileLength) {
      if (!isIndexed) addCheckpoint(this.line, fileLength)
      isIndexed = true
      lineCount = this.line
      return false
    }
    loadWindow(this.offset, this.line, this.holdsLongLines ? i32.MAX_VALUE : longestUseful)
    if (!isIndexed) indexWindow()
    this.offset = windowEnd
    this.line += windowLineCount
    return true
  }
}

function addCheckpoint(line: i32, offset: i32): void {
  checkpointLines.push(line)
  checkpointOffsets.push(offset)
  checkpointIsSkipped.push(windowIsSkipped)
}

function indexWindow(): void {
  seen |= windowHolds
  for (let index = 0; index < windowLineCount; index += CHECKPOINT_LINES) {
    const offset = windowLineStart(index)
    if (index == 0 || offset - checkpointOffsets.last() >= checkpointUnits) addCheckpoint(windowFirstLine + index, offset)
  }
}

/** Loads `line`, and as many of the lines before `endLine` as one window holds. */
export function prefetch(line: i32, endLine: i32): void {
  if (u32(line - windowFirstLine) >= u32(windowLineCount)) loadFromCheckpoint(lastAtMost(checkpointLines, line), endLine)
}

/** Loads `line`, and gives its index in the window. */
function seek(line: i32): i32 {
  assert(u32(line) < u32(lineCount))
  inline.always(prefetch(line, line))
  return line - windowFirstLine
}

function loadFromCheckpoint(first: i32, endLine: i32): void {
  const start = checkpointOffsets.at(first)
  const firstLine = checkpointLines.at(first)
  if (checkpointIsSkipped.at(first)) return skipLine(start, checkpointOffsets.at(first + 1), firstLine)
  let last = first + 1
  while (checkpointLines.at(last) < min(endLine, lineCount) && checkpointOffsets.at(last + 1) - start <= WINDOW_UNITS) last++
  loadLines(start, checkpointOffsets.at(last) - start, firstLine, false)
}

/** No line holds an LF, so this stand-in for a skipped line equals none. As a comment, it ends no block. */
const SKIPPED_TEXT = '#\n#'

/** Without its ending. Valid until another line is fetched. */
export function lineText(line: i32): Span {
  const index = inline.always(seek(line))
  return windowIsSkipped ? literal(SKIPPED_TEXT) : inline.always(windowLine(index))
}

/** For `lineCount`, the end of the file. */
export function lineStart(line: i32): i32 {
  return line == lineCount ? fileLength : windowLineStart(seek(line))
}

export function lineEnding(line: i32): Ending {
  return windowLineEnding(seek(line))
}

/** Where the line's ending starts. */
export function lineTextEnd(line: i32): i32 {
  const ending = lineEnding(line)
  return lineStart(line + 1) - (ending == Ending.CrLf ? 2 : i32(ending != Ending.None))
}
