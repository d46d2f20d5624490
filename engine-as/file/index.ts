// The file as numbered lines. The first pass leaves checkpoints, from which any line is fetched
// again later, so memory holds one window and under a megabyte more.

import { HASH, LF } from '../base/ascii'
import { equal } from '../base/compare'
import { halt } from '../base/host'
import { lastAtMost, List } from '../base/list'
import { drop, lengthOf, span, Span, take } from '../base/span'
import { Ending } from '../model'
import { Halt, MAX_LINES } from '../protocol'
import { acceptEncoding, encoding, openEncoding } from './encoding'
import { openSource, readPiece, source, unitsIn, WINDOW_UNITS } from './source'
import { Contains } from './split'
import {
  forgetWindow,
  holdLine,
  holdUnlessLonger,
  loadLines,
  loadWindow,
  skipLine,
  window,
  windowLine,
  windowLineEnding,
  windowLineStart,
} from './window'

const CHECKPOINT_LINES = 8
/** Among short lines, checkpoints this close would cost more memory than they save time. */
const MIN_CHECKPOINT_UNITS: u32 = 512
/** A huge file has its checkpoints further apart, since its hunks are few beside its lines. */
const USUAL_MAX_CHECKPOINTS: u32 = 65536

@unmanaged
class File {
  /** Known once the first pass is over. */
  lineCount: i32 = 0
  isIndexed: bool = false
  /** `Contains` flags. */
  contains: i32 = 0
  firstBareLf: i32 = 0
  /** For each lone CR, how many LFs come before it. Filled in on first use. */
  feedsBeforeCrs: List<i32> | null = null
  checkpointUnits: u32 = max(MIN_CHECKPOINT_UNITS, source.length / USUAL_MAX_CHECKPOINTS)
  checkpointLines: List<i32> = new List<i32>()
  checkpointOffsets: List<u32> = new List<u32>()
  checkpointIsSkipped: List<bool> = new List<bool>()

  constructor(public longestUseful: i32) {
    const usual = source.length / this.checkpointUnits + source.length / WINDOW_UNITS + 2
    this.checkpointLines.reserve(usual)
    this.checkpointOffsets.reserve(usual)
    this.checkpointIsSkipped.reserve(usual)
  }
}

export let file = changetype<File>(0)

/**
 * A line whose trimmed text is longer than `longest` can match nothing, and is never held in
 * memory.
 */
export function openFile(length: u32, isString: bool, longest: i32): void {
  openSource(length, isString)
  openEncoding()
  forgetWindow()
  file = new File(longest)
}

/**
 * The line that starts after this many LFs. A diff counts lines as git does, for which a lone CR
 * ends none.
 */
export function lineAfterFeeds(feeds: i32): i32 {
  if (!hasStrayCrs()) return feeds
  let crs = file.feedsBeforeCrs
  if (crs == null) {
    file.feedsBeforeCrs = crs = new List<i32>()
    for (let line = 0; line < file.lineCount; line++)
      if (lineEnding(line) == Ending.Cr) crs.push(line - crs.length)
  }
  return feeds + lastAtMost(crs, feeds - 1) + 1
}

/** Whether the file has both LFs and lone CRs. Git ends a line only at an LF. */
export function hasStrayCrs(): bool {
  return (file.contains & Contains.Lf) != 0 && hasLoneCrs()
}

/**
 * Whether some line ends in an LF without a CR. Only a rare diff asks, so the first pass does not
 * look.
 */
export function hasBareLf(): bool {
  for (; file.firstBareLf < file.lineCount; file.firstBareLf++) {
    prefetch(file.firstBareLf, file.lineCount)
    if (lineEnding(file.firstBareLf) == Ending.Lf) return true
  }
  return false
}

export function hasLoneCrs(): bool {
  return (file.contains & Contains.LoneCr) != 0
}

/** One pass through the file: `while (pass.next())` loads each window in turn. */
@unmanaged
export class Pass {
  private offset: u32 = source.textStart
  private line: i32 = 0

  /** A line that fills a window is skipped if its trimmed text is longer than `longest`. */
  constructor(private longest: i32) {}

  next(): bool {
    if (this.offset == source.length) {
      if (!file.isIndexed) finishIndex(this.line)
      return false
    }
    loadWindow(this.offset, this.line)
    if (!file.isIndexed) indexWindow()
    if (window.isSkipped) holdUnlessLonger(this.longest)
    this.offset = window.end
    this.line += window.lineCount
    if (this.line > MAX_LINES) halt(Halt.TooManyLines)
    return true
  }
}

function addCheckpoint(line: i32, offset: u32): void {
  file.checkpointLines.push(line)
  file.checkpointOffsets.push(offset)
  file.checkpointIsSkipped.push(window.isSkipped)
}

function indexWindow(): void {
  file.contains |= window.contains
  for (let index = 0; index < window.lineCount; index += CHECKPOINT_LINES) {
    const offset = inline.always(windowLineStart(index))
    if (index == 0 || offset - file.checkpointOffsets.last() >= file.checkpointUnits)
      addCheckpoint(window.firstLine + index, offset)
  }
}

function finishIndex(lines: i32): void {
  addCheckpoint(lines, source.length)
  file.lineCount = lines
  file.isIndexed = true
  if (!acceptEncoding()) halt(Halt.NotText)
  if (!encoding.isUtf8) forgetWindow()
}

/** Loads `line`, and as many of the lines before `endLine` as one window holds. */
export function prefetch(line: i32, endLine: i32): void {
  if (u32(line - window.firstLine) >= u32(window.lineCount)) loadFromCheckpoint(line, endLine)
}

/** Loads `line`, and gives its index in the window. */
function seek(line: i32): i32 {
  assert(u32(line) < u32(file.lineCount))
  inline.always(prefetch(line, line))
  return line - window.firstLine
}

function loadFromCheckpoint(line: i32, endLine: i32): void {
  const first = lastAtMost(file.checkpointLines, line)
  const start = file.checkpointOffsets.at(first)
  const firstLine = file.checkpointLines.at(first)
  if (file.checkpointIsSkipped.at(first))
    return skipLine(start, file.checkpointOffsets.at(first + 1), firstLine)
  let last = first + 1
  while (
    file.checkpointLines.at(last) < min(endLine, file.lineCount) &&
    file.checkpointOffsets.at(last + 1) - start <= WINDOW_UNITS
  )
    last++
  loadLines(start, file.checkpointOffsets.at(last) - start, firstLine, false)
  if (firstLine + window.lineCount != file.checkpointLines.at(last)) halt(Halt.FileChanged)
}

/**
 * The text given for a skipped line: `#`, LF, `#`. It equals no line of a patch, since none holds
 * an LF, and as a comment it ends no block.
 */
const SKIPPED_TEXT = memory.data<u8>([u8(HASH), u8(LF), u8(HASH)])

/** A line's text without its ending. The span is valid until another line is fetched. */
export function lineText(line: i32): Span {
  const index = inline.always(seek(line))
  if (window.isSkipped) holdUnlessLonger(file.longestUseful)
  return window.isSkipped ? span(SKIPPED_TEXT, 3) : inline.always(windowLine(index))
}

/** Like `lineText`, but a very long line is loaded and not skipped. */
export function wholeLineText(line: i32): Span {
  const index = inline.always(seek(line))
  if (window.isSkipped) holdLine()
  return inline.always(windowLine(index))
}

/** Compares a long line piece by piece, without holding it. */
export function isLineExactly(line: i32, text: Span): bool {
  const index = inline.always(seek(line))
  if (!window.isSkipped) return equal(text, inline.always(windowLine(index)))
  return fileHolds(lineStart(line), lineTextEnd(line), text)
}

/** Whether the file has exactly `text` between these offsets. */
export function fileHolds(start: u32, end: u32, text: Span): bool {
  let rest = text
  for (let offset = start; offset < end;) {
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

/** The offset at which a line starts. For the line after the last, the file's length. */
export function lineStart(line: i32): u32 {
  return line == file.lineCount ? source.length : windowLineStart(seek(line))
}

export function lineEnding(line: i32): Ending {
  return windowLineEnding(seek(line))
}

/** The offset at which a line's ending starts. */
export function lineTextEnd(line: i32): u32 {
  const ending = lineEnding(line)
  return lineStart(line + 1) - (ending == Ending.CrLf ? 2 : u32(ending != Ending.None))
}
