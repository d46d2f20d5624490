// Whether the file is UTF-8, other text, or no text. No encoding is guessed: ASCII is the same in all that are accepted.

import { withoutLastCharacter } from '../base/characters'
import { holdsControls, isUtf8 } from '../base/utf8'
import { setKnowsUnicode } from '../base/space'
import { addressOf, byteAt, drop, lengthOf, Span } from '../base/span'
import { byteInFile, fileLength, isString, peek, read, WINDOW_UNITS } from './source'

/** DOS ended text files with it. */
const END_MARK = 0x1a

let checkedUpTo: u32 = 0
export let isFileUtf8 = true

export function resetEncoding(): void {
  checkedUpTo = 0
  isFileUtf8 = true
}

/** Takes the windows of the first pass, each of which starts at a line or overlaps the one before. */
export function checkEncoding(window: Span, start: u32, isAscii: bool): void {
  const end = start + lengthOf(window)
  if (isString || end <= checkedUpTo || !isFileUtf8) return
  checkedUpTo = max(checkedUpTo, start)
  const rest = drop(window, checkedUpTo - start)
  const whole = end == fileLength || isAscii ? rest : withoutLastCharacter(rest)
  isFileUtf8 = isAscii || isUtf8(whole)
  checkedUpTo += lengthOf(whole)
}

/** ASCII in UTF-16 without a BOM is valid UTF-8, but every other byte is NUL. */
function startsAsUtf16(): bool {
  if (fileLength < 4) return false
  const start = peek(0, min<u32>(fileLength, 8))
  for (let index = 1; index < lengthOf(start); index++)
    if ((byteAt(start, index) == 0) == (byteAt(start, index - 1) == 0)) return false
  return true
}

/** Call after the first pass. False for UTF-16 and for binary data. */
export function acceptEncoding(): bool {
  setKnowsUnicode(isFileUtf8)
  if (startsAsUtf16()) return false
  if (isFileUtf8) return true
  const mark = fileLength > 1 ? load<u16>(addressOf(peek(0, 2))) : 0
  if (mark == 0xfeff || mark == 0xfffe) return false
  const end = fileLength - u32(byteInFile(fileLength - 1) == END_MARK)
  for (let start: u32 = 0; start < end; start += WINDOW_UNITS)
    if (holdsControls(read(start, min(WINDOW_UNITS, end - start)))) return false
  return true
}
