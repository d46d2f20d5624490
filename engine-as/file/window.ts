// The part of the file that is in memory: some whole lines, and where each starts.

import { allocate } from '../base/arena'
import { copyFileText } from '../base/host'
import { isBlank } from '../base/space'
import { CR, lengthOf, LF, span, Span, unitAt } from '../base/span'
import { extraUtf8Bytes } from '../base/vector'
import { Ending } from '../model'
import { Seen, seenBySplit, splitLines } from './split'

/** 32 KB of text stays in the first-level cache between the copy and the scan. */
export const WINDOW_UNITS = 16384

/** What splitLines may write past the text, and past the last start. */
const SLACK_BYTES = 288

const usualBuffer = memory.data(WINDOW_UNITS * 2 + SLACK_BYTES, 16)
const starts = memory.data((WINDOW_UNITS + 2) * 4 + SLACK_BYTES, 16)
const probe = memory.data(16, 16)

let buffer: usize = usualBuffer
let capacity = WINDOW_UNITS
let fileLength = 0

let windowStart = 0
export let windowEnd = 0
export let windowFirstLine = 0
export let windowLineCount = 0
/** `Seen` flags. */
export let windowHolds = 0
/** The window stands for one line that is too long to match anything, and holds none of its text. */
export let windowIsSkipped = false

export function resetWindow(length: i32): void {
  buffer = usualBuffer
  capacity = WINDOW_UNITS
  fileLength = length
  windowLineCount = 0
}

export function unitInFile(offset: i32): i32 {
  copyFileText(offset, offset + 1, probe)
  return load<u16>(probe)
}

function fill(start: i32, length: i32): Span {
  if (length > capacity) {
    capacity = max(length, capacity * 2)
    buffer = allocate((usize(capacity) << 1) + SLACK_BYTES)
  }
  copyFileText(start, start + length, buffer)
  return span(buffer, length)
}

export function utf8Length(length: i32): i32 {
  resetWindow(length)
  let bytes = length
  for (let start = 0; start < length; start += WINDOW_UNITS)
    bytes += extraUtf8Bytes(fill(start, min(WINDOW_UNITS, length - start)))
  return bytes
}

function startAt(index: i32): i32 {
  return load<i32>(starts + (usize(index) << 2))
}

/** Loads the whole lines among `length` units from `start`. False if not even one ends there. */
export function loadLines(start: i32, length: i32, firstLine: i32, mayContinue: bool): bool {
  let count = splitLines(fill(start, length), mayContinue, starts + 4, WINDOW_UNITS)
  const hasOpenLastLine = start + length == fileLength && count < WINDOW_UNITS && startAt(count) < length
  if (hasOpenLastLine) store<i32>(starts + (usize(++count) << 2), length)
  windowStart = start
  windowEnd = start + startAt(count)
  windowFirstLine = firstLine
  windowLineCount = count
  windowHolds = seenBySplit
  windowIsSkipped = false
  return count > 0
}

/** Loads at least the line at `start`, unless its trimmed text is surely longer than `longest`. */
export function loadWindow(start: i32, firstLine: i32, longest: i32): void {
  const rest = fileLength - start
  if (loadLines(start, min(WINDOW_UNITS, rest), firstLine, WINDOW_UNITS < rest)) return
  const end = endOfLine(start + WINDOW_UNITS - 1)
  const isTooLong =
    end - start - 2 * WINDOW_UNITS > longest &&
    !isBlank(fill(start, WINDOW_UNITS)) &&
    !isBlank(fill(end - WINDOW_UNITS, WINDOW_UNITS))
  if (isTooLong) skipLine(start, end, firstLine)
  else loadLines(start, end - start, firstLine, false)
}

function endOfLine(from: i32): i32 {
  let start = from
  // The windows overlap by the one unit that may be half of a CRLF.
  while (!loadLines(start, min(WINDOW_UNITS, fileLength - start), 0, start + WINDOW_UNITS < fileLength)) start += WINDOW_UNITS - 1
  return start + startAt(1)
}

export function skipLine(start: i32, end: i32, line: i32): void {
  windowStart = start
  windowEnd = end
  windowFirstLine = line
  windowLineCount = 1
  windowIsSkipped = true
  const last = unitInFile(end - 1)
  windowHolds = last == CR ? Seen.LoneCr : last == LF ? Seen.Lf : 0
}

/** The address after the line's text. For an empty line it may lie one unit before the line's start. */
export function windowLineEnd(index: i32): usize {
  let end = buffer + (usize(startAt(index + 1)) << 1)
  end -= usize(load<u16>(end - 2) == LF) << 1
  return end - (usize(load<u16>(end - 2) == CR) << 1)
}

/** Without its ending. Valid until another window is loaded. */
export function windowLine(index: i32): Span {
  const address = buffer + (usize(startAt(index)) << 1)
  return span(address, max(i32(windowLineEnd(index) - address) >> 1, 0))
}

/** An offset in the file. */
export function windowLineStart(index: i32): i32 {
  return windowStart + startAt(index)
}

export function windowLineEnding(index: i32): Ending {
  if (windowIsSkipped) return endingOf(unitInFile(windowEnd - 2), unitInFile(windowEnd - 1))
  const line = span(buffer + (usize(startAt(index)) << 1), startAt(index + 1) - startAt(index))
  return endingOf(lengthOf(line) > 1 ? unitAt(line, lengthOf(line) - 2) : 0, unitAt(line, lengthOf(line) - 1))
}

function endingOf(secondLast: i32, last: i32): Ending {
  if (last == LF) return secondLast == CR ? Ending.CrLf : Ending.Lf
  return last == CR ? Ending.Cr : Ending.None
}
