// The file as numbered lines. The first pass leaves checkpoints, from which any line is fetched again later,
// so memory holds one window and under a megabyte more.

import { equal } from '../base/compare'
import { halt } from '../base/host'
import { lastAtMost, List } from '../base/list'
import { drop, lengthOf, span, Span, take } from '../base/span'
import { Ending } from '../model'
import { Halt, MAX_LINES } from '../protocol'
import { acceptEncoding, isFileUtf8, resetEncoding } from './encoding'
import { fileLength, openSource, readPiece, textStart, unitsIn, WINDOW_UNITS } from './source'
import { Seen } from './split'
import {
  forgetWindow,
  holdUnlessLonger,
  loadLines,
  loadWindow,
  skipLine,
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
const MIN_CHECKPOINT_UNITS: u32 = 512
/** A huge file has them further apart, since its hunks are few beside its lines. */
const USUAL_MAX_CHECKPOINTS: u32 = 65536

/** Known once the first pass is over. */
export let lineCount = 0

let longestUseful = 0
let checkpointUnits: u32 = 0
let isIndexed = false
let seen = 0
let firstBareLf = 0
let checkpointLines = changetype<List<i32>>(0)
let checkpointOffsets = changetype<List<u32>>(0)
let checkpointIsSkipped = changetype<List<bool>>(0)

/** A line whose trimmed text is longer than `longest` can match nothing, and is never held in memory. */
export function openFile(length: u32, isString: bool, longest: i32): void {
  openSource(length, isString)
  resetEncoding()
  forgetWindow()
  lineCount = 0
  seen = 0
  firstBareLf = 0
  longestUseful = longest
  isIndexed = false
  checkpointLines = new List<i32>()
  checkpointOffsets = new List<u32>()
  checkpointIsSkipped = new List<bool>()
  checkpointUnits = max(MIN_CHECKPOINT_UNITS, length / USUAL_MAX_CHECKPOINTS)
  const usual = length / checkpointUnits + length / WINDOW_UNITS + 2
  checkpointLines.reserve(usual)
  checkpointOffsets.reserve(usual)
  checkpointIsSkipped.reserve(usual)
}

/** The file has both LFs and lone CRs. Git ends a line only at the former. */
export function hasStrayCrs(): bool {
  return (seen & Seen.Lf) != 0 && hasLoneCrs()
}

/** Whether some line ends in an LF without a CR. Only a rare diff asks, so the first pass does not look. */
export function hasBareLf(): bool {
  for (; firstBareLf < lineCount; firstBareLf++) {
    prefetch(firstBareLf, lineCount)
    if (lineEnding(firstBareLf) == Ending.Lf) return true
  }
  return false
}

export function hasLoneCrs(): bool {
  return (seen & Seen.LoneCr) != 0
}

/** One pass through the file: `while (pass.next())` loads each window in turn. */
@unmanaged
export class Pass {
  private offset: u32 = textStart
  private line: i32 = 0

  /** Lines whose trimmed text is longer than `longest` may be skipped. */
  constructor(private longest: i32) {}

  next(): bool {
    if (this.offset == fileLength) {
      if (!isIndexed) finishIndex(this.line)
      return false
    }
    loadWindow(this.offset, this.line)
    if (!isIndexed) indexWindow()
    if (windowIsSkipped) holdUnlessLonger(this.longest)
    this.offset = windowEnd
    this.line += windowLineCount
    if (this.line > MAX_LINES) halt(Halt.TooManyLines)
    return true
  }
}

function addCheckpoint(line: i32, offset: u32): void {
  checkpointLines.push(line)
  checkpointOffsets.push(offset)
  checkpointIsSkipped.push(windowIsSkipped)
}

function indexWindow(): void {
  seen |= windowHolds
  for (let index = 0; index < windowLineCount; index += CHECKPOINT_LINES) {
    const offset = inline.always(windowLineStart(index))
    if (index == 0 || offset - checkpointOffsets.last() >= checkpointUnits) addCheckpoint(windowFirstLine + index, offset)
  }
}

function finishIndex(lines: i32): void {
  addCheckpoint(lines, fileLength)
  lineCount = lines
  isIndexed = true
  if (!acceptEncoding()) halt(Halt.NotText)
  if (!isFileUtf8) forgetWindow()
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
  if (firstLine + windowLineCount != checkpointLines.at(last)) halt(Halt.FileChanged)
}

/** No line holds an LF, so this stand-in for a skipped line, `#\n#`, equals none. As a comment, it ends no block. */
const SKIPPED_TEXT = memory.data<u8>([0x23, 0x0a, 0x23])

/** Without its ending. Valid until another line is fetched. */
export function lineText(line: i32): Span {
  const index = inline.always(seek(line))
  if (windowIsSkipped) holdUnlessLonger(longestUseful)
  return windowIsSkipped ? span(SKIPPED_TEXT, 3) : inline.always(windowLine(index))
}

/** Compares a long line piece by piece, without holding it. */
export function isLineExactly(line: i32, text: Span): bool {
  const index = inline.always(seek(line))
  if (!windowIsSkipped) return equal(text, inline.always(windowLine(index)))
  let offset = lineStart(line)
  let rest = text
  for (const end = lineTextEnd(line); offset < end;) {
    const piece = readLongLine(offset, end)
    if (lengthOf(piece) > lengthOf(rest) || !equal(piece, take(rest, lengthOf(piece)))) return false
    offset += unitsIn(piece)
    rest = drop(rest, lengthOf(piece))
  }
  return lengthOf(rest) == 0
}

/** A piece of a skipped line. */
export function readLongLine(start: u32, end: u32): Span {
  forgetWindow()
  return readPiece(start, end)
}

/** For `lineCount`, the end of the file. */
export function lineStart(line: i32): u32 {
  return line == lineCount ? fileLength : windowLineStart(seek(line))
}

export function lineEnding(line: i32): Ending {
  return windowLineEnding(seek(line))
}

/** Where the line's ending starts. */
export function lineTextEnd(line: i32): u32 {
  const ending = lineEnding(line)
  return lineStart(line + 1) - (ending == Ending.CrLf ? 2 : u32(ending != Ending.None))
}
