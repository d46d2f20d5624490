// The part of the file that is in memory: some whole lines, and where each starts.

import { CR, LF } from '../base/ascii'
import { isContinuation, withoutLastCharacter } from '../base/characters'
import { isBlank } from '../base/space'
import { addressOf, drop, EMPTY, firstByte, lengthOf, span, Span, take } from '../base/span'
import { Ending } from '../model'
import { checkEncoding, encoding, hideWideSpaces } from './encoding'
import { byteInFile, read, readPiece, SLACK_BYTES, source, unitsIn, WINDOW_UNITS } from './source'
import { Contains, lastSplitContains, splitLines } from './split'

/**
 * Windows within one long line overlap by this many units, so that no character or CRLF is split in
 * both.
 */
const OVERLAP = 4

const starts = memory.data((WINDOW_UNITS + 2) * 4 + SLACK_BYTES, 16)

@unmanaged
class Window {
  text: Span = EMPTY
  start: u32 = 0
  end: u32 = 0
  firstLine: i32 = 0
  lineCount: i32 = 0
  /** `Contains` flags. */
  contains: i32 = 0
  /** The window stands for one line that is too long for it, and holds none of that line's text. */
  isSkipped: bool = false
  /** The last offset that was turned from bytes into units. The next is counted from there. */
  countedBytes: i32 = 0
  countedUnits: i32 = 0
}

/** The window has a fixed address, since the hottest loops read it. */
export const window = changetype<Window>(memory.data(offsetof<Window>(), 8))

export function forgetWindow(): void {
  window.lineCount = 0
}

/** The offset in the window's text at which its line of this index starts. */
export function startAt(index: i32): i32 {
  return load<i32>(starts + (usize(index) << 2))
}

/** Loads the whole lines among `length` units from `start`. False if not even one ends there. */
export function loadLines(start: u32, length: u32, firstLine: i32, mayContinue: bool): bool {
  window.text = read(start, length)
  let count = splitLines(window.text, mayContinue, starts + 4, WINDOW_UNITS)
  const hasOpenLastLine =
    start + length == source.length &&
    u32(count) < WINDOW_UNITS &&
    startAt(count) < lengthOf(window.text)
  if (hasOpenLastLine) store<i32>(starts + (usize(++count) << 2), lengthOf(window.text))
  checkEncoding(window.text, start, (lastSplitContains & Contains.BeyondAscii) == 0)
  if (!encoding.isUtf8) hideWideSpaces(window.text)
  window.countedBytes = window.countedUnits = 0
  window.start = start
  window.end = start + length - unitsIn(drop(window.text, startAt(count)))
  window.firstLine = firstLine
  window.lineCount = count
  window.contains = lastSplitContains
  window.isSkipped = false
  return count > 0
}

function loadFrom(start: u32, firstLine: i32): bool {
  return loadLines(
    start,
    min(WINDOW_UNITS, source.length - start),
    firstLine,
    WINDOW_UNITS < source.length - start,
  )
}

/** Loads the lines from `start` on, or skips the one line there. */
export function loadWindow(start: u32, firstLine: i32): void {
  if (loadFrom(start, firstLine)) return
  let from = start + WINDOW_UNITS - OVERLAP
  while (!loadFrom(from, 0)) from += WINDOW_UNITS - OVERLAP
  skipLine(start, windowLineStart(1), firstLine)
}

export function skipLine(start: u32, end: u32, line: i32): void {
  window.start = start
  window.end = end
  window.firstLine = line
  window.lineCount = 1
  window.isSkipped = true
  const last = byteInFile(end - 1)
  window.contains = last == LF ? Contains.Lf : 0
  if (last == CR) window.contains = Contains.LoneCr
}

function holdsText(start: u32): bool {
  let piece = readPiece(start, source.length)
  while (lengthOf(piece) > 0 && isContinuation(firstByte(piece))) piece = drop(piece, 1)
  return !isBlank(piece)
}

/** Loads the skipped line after all, unless its trimmed text is surely longer than `longest`. */
export function holdUnlessLonger(longest: i32): void {
  const length = window.end - window.start
  const isLonger =
    i64(length) - 2 * WINDOW_UNITS > longest &&
    holdsText(window.start) &&
    holdsText(window.end - WINDOW_UNITS)
  if (!isLonger) holdLine()
}

/** Loads the skipped line. */
export function holdLine(): void {
  loadLines(window.start, window.end - window.start, window.firstLine, false)
}

/**
 * Takes the address after a line's ending, and gives the address of that ending. For an empty line
 * the result may lie one byte before its start.
 */
export function beforeEnding(next: usize): usize {
  const end = next - usize(load<u8>(next - 1) == LF)
  return end - usize(load<u8>(end - 1) == CR)
}

/**
 * The text of the window's line of this index, without its ending. Valid until another window is
 * loaded.
 */
export function windowLine(index: i32): Span {
  const text = addressOf(window.text)
  const address = text + startAt(index)
  return span(
    address,
    max(i32(inline.always(beforeEnding(text + startAt(index + 1))) - address), 0),
  )
}

/** The offset in the file at which the window's line of this index starts. */
export function windowLineStart(index: i32): u32 {
  return window.isSkipped ? window.start : offsetInWindow(startAt(index))
}

/** The index of the line that holds a byte of the window, which is `from` or a later one. */
export function windowLineAt(byte: i32, from: i32): i32 {
  let index = from
  while (startAt(index + 1) <= byte) index++
  return index
}

/** The offset in the file of a byte of the window. */
export function offsetInWindow(bytes: i32): u32 {
  if (!source.isWide) return window.start + bytes
  const between = unitsIn(
    drop(take(window.text, max(bytes, window.countedBytes)), min(bytes, window.countedBytes)),
  )
  window.countedUnits += bytes > window.countedBytes ? between : -between
  window.countedBytes = bytes
  return window.start + window.countedUnits
}

export function windowLineEnding(index: i32): Ending {
  if (window.isSkipped) return endingOf(byteInFile(window.end - 2), byteInFile(window.end - 1))
  const end = addressOf(window.text) + startAt(index + 1)
  return endingOf(
    startAt(index + 1) - startAt(index) > 1 ? load<u8>(end - 2) : 0,
    load<u8>(end - 1),
  )
}

function endingOf(secondLast: i32, last: i32): Ending {
  if (last == LF) return secondLast == CR ? Ending.CrLf : Ending.Lf
  return last == CR ? Ending.Cr : Ending.None
}

/** Loads a piece of a skipped line into the window, in whole characters. */
export function loadPiece(start: u32, length: u32, mayContinue: bool): Span {
  const text = read(start, length)
  window.text = mayContinue ? withoutLastCharacter(text) : text
  window.start = start
  window.lineCount = window.countedBytes = window.countedUnits = 0
  return window.text
}
