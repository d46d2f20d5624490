// The file as the host gives it: bytes, or a string whose parts arrive as UTF-8. An offset counts the file's own units.

import { withoutLastCharacter } from '../base/characters'
import { readFile } from '../base/host'
import { Scratch } from '../base/scratch'
import { BOM_BYTES, firstByte, lengthOf, span, Span, startsWithBom } from '../base/span'
import { utf16Length } from '../base/utf16'

/** How much is read at a time. It stays in the processor's cache between the copy and the scan. */
export const WINDOW_UNITS: u32 = 65536

/** What the loops over a window may write past its text. */
export const SLACK_BYTES = 288

const usualBuffer = memory.data(WINDOW_UNITS * 3 + SLACK_BYTES, 16)
const probe = memory.data(32, 16)
let longBuffer = changetype<Scratch>(0)

export let fileLength: u32 = 0
export let isString = false
/** What was last read has more bytes than units. */
export let isWide = false
/** After a BOM, which is no part of the first line. */
export let textStart: u32 = 0

export function openSource(length: u32, givesString: bool): void {
  fileLength = length
  isString = givesString
  longBuffer = new Scratch()
  const hasBom = length > 0 && startsWithBom(peek(0, min<u32>(length, BOM_BYTES)))
  textStart = !hasBom ? 0 : isString ? 1 : BOM_BYTES
}

/** To git, a file of only a BOM has one line. */
export function takeLoneBomAsLine(): void {
  if (textStart == fileLength) textStart = 0
}

/** A few units, read without disturbing the window. */
export function peek(start: u32, length: u32): Span {
  return span(probe, readFile(start, start + length, probe))
}

export function byteInFile(offset: u32): i32 {
  return firstByte(peek(offset, 1))
}

/** Valid until the next read. */
export function read(start: u32, length: u32): Span {
  const address = length <= WINDOW_UNITS ? usualBuffer : usize(longBuffer.roomFor(length * (isString ? 3 : 1) + SLACK_BYTES))
  const text = span(address, readFile(start, start + length, address))
  isWide = lengthOf(text) != length
  return text
}

/** One window of the text from `start` up to `end`, in whole characters. */
export function readPiece(start: u32, end: u32): Span {
  return end - start <= WINDOW_UNITS ? read(start, end - start) : withoutLastCharacter(read(start, WINDOW_UNITS))
}

/** The length in the file of a part of what was last read. */
export function unitsIn(text: Span): u32 {
  return isWide ? utf16Length(text) : lengthOf(text)
}
