// The part of the file that is in memory: some whole lines, and where each starts.

import { isContinuation } from '../base/characters'
import { isBlank } from '../base/space'
import { addressOf, CR, drop, EMPTY, firstByte, lengthOf, LF, span, Span, take } from '../base/span'
import { Ending } from '../model'
import { checkEncoding } from './encoding'
import { byteInFile, fileLength, isWide, read, readPiece, SLACK_BYTES, unitsIn, WINDOW_UNITS } from './source'
import { Seen, seenBySplit, splitLines } from './split'

/** Windows within one line overlap by the longest character, and so by the half of a CRLF too. */
const OVERLAP = 4

const starts = memory.data((WINDOW_UNITS + 2) * 4 + SLACK_BYTES, 16)

let text: Span = EMPTY
/** Where the text is wide, offsets are counted, from the last one that was. */
let countedBytes = 0
let countedUnits = 0

let windowStart: u32 = 0
export let windowEnd: u32 = 0
export let windowFirstLine = 0
export let windowLineCount = 0
/** `Seen` flags. */
export let windowHolds = 0
/** The window stands for one line that is longer than a window, and holds none of its text. */
export let windowIsSkipped = false

export function forgetWindow(): void {
  windowLineCount = 0
}

function startAt(index: i32): i32 {
  return load<i32>(starts + (usize(index) << 2))
}

/** Loads the whole lines among `length` units from `start`. False if not even one ends there. */
export function loadLines(start: u32, length: u32, firstLine: i32, mayContinue: bool): bool {
  text = read(start, length)
  let count = splitLines(text, mayContinue, starts + 4, WINDOW_UNITS)
  const hasOpenLastLine = start + length == fileLength && u32(count) < WINDOW_UNITS && startAt(count) < lengthOf(text)
  if (hasOpenLastLine) store<i32>(starts + (usize(++count) << 2), lengthOf(text))
  checkEncoding(text, start, (seenBySplit & Seen.BeyondAscii) == 0)
  countedBytes = countedUnits = 0
  windowStart = start
  windowEnd = start + length - unitsIn(drop(text, startAt(count)))
  windowFirstLine = firstLine
  windowLineCount = count
  windowHolds = seenBySplit
  windowIsSkipped = false
  return count > 0
}

function loadFrom(start: u32, firstLine: i32): bool {
  return loadLines(start, min(WINDOW_UNITS, fileLength - start), firstLine, WINDOW_UNITS < fileLength - start)
}

/** Loads the lines from `start` on, or skips the one line there. */
export function loadWindow(start: u32, firstLine: i32): void {
  if (loadFrom(start, firstLine)) return
  let from = start + WINDOW_UNITS - OVERLAP
  while (!loadFrom(from, 0)) from += WINDOW_UNITS - OVERLAP
  skipLine(start, windowLineStart(1), firstLine)
}

export function skipLine(start: u32, end: u32, line: i32): void {
  windowStart = start
  windowEnd = end
  windowFirstLine = line
  windowLineCount = 1
  windowIsSkipped = true
  const last = byteInFile(end - 1)
  windowHolds = last == CR ? Seen.LoneCr : last == LF ? Seen.Lf : 0
}

function holdsText(start: u32): bool {
  let piece = readPiece(start, fileLength)
  while (lengthOf(piece) > 0 && isContinuation(firstByte(piece))) piece = drop(piece, 1)
  return !isBlank(piece)
}

/** Loads the skipped line after all, unless its trimmed text is surely longer than `longest`. */
export function holdUnlessLonger(longest: i32): void {
  const length = windowEnd - windowStart
  const isLonger = i64(length) - 2 * WINDOW_UNITS > longest && holdsText(windowStart) && holdsText(windowEnd - WINDOW_UNITS)
  if (!isLonger) loadLines(windowStart, length, windowFirstLine, false)
}

/** The address after the line's text. For an empty line it may lie one byte before the line's start. */
export function windowLineEnd(index: i32): usize {
  let end = addressOf(text) + startAt(index + 1)
  end -= usize(load<u8>(end - 1) == LF)
  return end - usize(load<u8>(end - 1) == CR)
}

/** Without its ending. Valid until another window is loaded. */
export function windowLine(index: i32): Span {
  const address = addressOf(text) + startAt(index)
  return span(address, max(i32(windowLineEnd(index) - address), 0))
}

/** An offset in the file. */
export function windowLineStart(index: i32): u32 {
  if (windowIsSkipped) return windowStart
  const bytes = startAt(index)
  if (!isWide) return windowStart + bytes
  const between = unitsIn(drop(take(text, max(bytes, countedBytes)), min(bytes, countedBytes)))
  countedUnits += bytes > countedBytes ? between : -between
  countedBytes = bytes
  return windowStart + countedUnits
}

export function windowLineEnding(index: i32): Ending {
  if (windowIsSkipped) return endingOf(byteInFile(windowEnd - 2), byteInFile(windowEnd - 1))
  const end = addressOf(text) + startAt(index + 1)
  return endingOf(startAt(index + 1) - startAt(index) > 1 ? load<u8>(end - 2) : 0, load<u8>(end - 1))
}

function endingOf(secondLast: i32, last: i32): Ending {
  if (last == LF) return secondLast == CR ? Ending.CrLf : Ending.Lf
  return last == CR ? Ending.Cr : Ending.None
}
