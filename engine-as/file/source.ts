// The file as the host gives it: bytes, or a string whose parts arrive as UTF-8. An offset counts
// the file's own units.

import { withoutLastCharacter } from '../base/characters'
import { readFile } from '../base/host'
import { Scratch } from '../base/scratch'
import { BOM_BYTES, firstByte, lengthOf, span, Span, startsWithBom } from '../base/span'
import { utf16Length } from '../base/utf16'

/**
 * How much is read at a time: little enough to stay in the processor's cache between the copy and
 * the scan.
 */
export const WINDOW_UNITS: u32 = 65536

/** What the loops over a window may write past its text. */
export const SLACK_BYTES = 288

const usualBuffer = memory.data(WINDOW_UNITS * 3 + SLACK_BYTES, 16)
const probe = memory.data(32, 16)

@unmanaged
class Source {
  /** Whether the text that was last read has more bytes than units. */
  isWide: bool = false
  /** The offset of the first line, after any BOM. */
  textStart: u32 = 0
  longBuffer: Scratch = new Scratch()

  constructor(
    public length: u32,
    public isString: bool,
  ) {
    if (length > 0 && startsWithBom(peek(0, min<u32>(length, BOM_BYTES))))
      this.textStart = isString ? 1 : BOM_BYTES
  }
}

export let source = changetype<Source>(0)

export function openSource(length: u32, isString: bool): void {
  source = new Source(length, isString)
}

/** To git, a file of only a BOM has one line. */
export function takeLoneBomAsLine(): void {
  if (source.textStart == source.length) source.textStart = 0
}

/** A few units, read without disturbing the window. */
export function peek(start: u32, length: u32): Span {
  return span(probe, readFile(start, start + length, probe))
}

export function byteInFile(offset: u32): i32 {
  return firstByte(peek(offset, 1))
}

/** Reads into a shared buffer, so the span is valid until the next read. */
export function read(start: u32, length: u32): Span {
  const address =
    length <= WINDOW_UNITS
      ? usualBuffer
      : usize(source.longBuffer.roomFor(length * (source.isString ? 3 : 1) + SLACK_BYTES))
  const text = span(address, readFile(start, start + length, address))
  source.isWide = lengthOf(text) != length
  return text
}

/** One window of the text from `start` up to `end`, in whole characters. */
export function readPiece(start: u32, end: u32): Span {
  return end - start <= WINDOW_UNITS
    ? read(start, end - start)
    : withoutLastCharacter(read(start, WINDOW_UNITS))
}

/** The length of `text` in the file's units. */
export function unitsOf(text: Span): u32 {
  return source.isString ? utf16Length(text) : lengthOf(text)
}

/** Like `unitsOf`, but quicker, and only for a part of the text that was last read. */
export function unitsIn(text: Span): u32 {
  return source.isWide ? utf16Length(text) : lengthOf(text)
}
