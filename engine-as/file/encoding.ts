// Whether the file is UTF-8, other text, or no text. No encoding is guessed: ASCII is the same in
// all that are accepted.

import { characterAt, withoutLastCharacter } from '../base/characters'
import { isSpace } from '../base/space'
import { addressOf, byteAt, drop, lengthOf, Span } from '../base/span'
import { holdsControls, isUtf8 } from '../base/utf8'
import { byteInFile, peek, read, source, WINDOW_UNITS } from './source'

/** Ctrl-Z, with which DOS ended text files. */
const END_MARK = 0x1a

@unmanaged
class Encoding {
  isUtf8: bool = true
  checkedUpTo: u32 = 0
}

export let encoding = changetype<Encoding>(0)

export function openEncoding(): void {
  encoding = new Encoding()
}

/**
 * Checks one window of the first pass for UTF-8. Each window starts at a line, or overlaps the one
 * before.
 */
export function checkEncoding(text: Span, start: u32, isAscii: bool): void {
  const end = start + lengthOf(text)
  if (source.isString || end <= encoding.checkedUpTo || !encoding.isUtf8) return
  encoding.checkedUpTo = max(encoding.checkedUpTo, start)
  const rest = drop(text, encoding.checkedUpTo - start)
  const whole = end == source.length || isAscii ? rest : withoutLastCharacter(rest)
  encoding.isUtf8 = isAscii || isUtf8(whole)
  encoding.checkedUpTo += lengthOf(whole)
}

/** ASCII in UTF-16 without a BOM is valid UTF-8, but every other byte is NUL. */
function startsAsUtf16(): bool {
  if (source.length < 4) return false
  const start = peek(0, min<u32>(source.length, 8))
  for (let index = 1; index < lengthOf(start); index++)
    if ((byteAt(start, index) == 0) == (byteAt(start, index - 1) == 0)) return false
  return true
}

/** Call after the first pass. False for UTF-16 and for binary data. */
export function acceptEncoding(): bool {
  if (startsAsUtf16()) return false
  if (encoding.isUtf8) return true
  const mark = source.length > 1 ? load<u16>(addressOf(peek(0, 2))) : 0
  if (mark == 0xfeff || mark == 0xfffe) return false
  const end = source.length - u32(byteInFile(source.length - 1) == END_MARK)
  for (let start: u32 = 0; start < end; start += WINDOW_UNITS)
    if (holdsControls(read(start, min(WINDOW_UNITS, end - start)))) return false
  return true
}

/**
 * In another encoding, bytes that happen to spell a Unicode space are letters. Making them invalid
 * keeps `trim` from removing them.
 */
export function hideWideSpaces(text: Span): void {
  for (let index = 0; index < lengthOf(text); index++)
    if (byteAt(text, index) >= 0xc2 && isSpace(characterAt(text, index)))
      store<u8>(addressOf(text) + index, 0xff)
}
