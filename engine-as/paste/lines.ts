// The lines of a cut text, and their shift. The text may be in any encoding, so only spaces and
// tabs count as indent.

import { CR, LF, SPACE, TAB } from '../base/ascii'
import { List } from '../base/list'
import {
  appended,
  byteAt,
  drop,
  firstByte,
  lengthOf,
  roomFor,
  Span,
  take,
  withByte,
} from '../base/span'
import { indexOf } from '../base/vector'
import { file, lineText } from '../file'
import { NOWHERE, Place } from '../model'
import { withoutCr } from '../parse/lines'

/** How far from a hunk the file is searched for an indented line. */
const NEIGHBOURHOOD = 200

/**
 * The lines of a cut text, without their endings. Amid LFs a lone CR is content, which a move must
 * keep.
 */
export function linesIn(text: Span): List<Span> {
  const terminator = indexOf(text, LF) < lengthOf(text) ? LF : CR
  const lines = new List<Span>()
  for (let rest = text; lengthOf(rest) > 0;) {
    const length = indexOf(rest, terminator)
    lines.push(withoutCr(take(rest, length)))
    rest = drop(rest, min(length + 1, lengthOf(rest)))
  }
  return lines
}

function indentWidth(line: Span): i32 {
  let width = 0
  while (width < lengthOf(line) && (byteAt(line, width) == SPACE || byteAt(line, width) == TAB))
    width++
  return width
}

function hasText(line: Span): bool {
  return indentWidth(line) < lengthOf(line)
}

/**
 * The character that a line is indented with, or NOWHERE if it is blank or flush left. One space,
 * as before a comment's star, is no indent.
 */
function indentCharacterOf(line: Span): i32 {
  return hasText(line) && (firstByte(line) == TAB || indentWidth(line) > 1)
    ? firstByte(line)
    : NOWHERE
}

/**
 * The character to indent with: that of the pasted lines, else of the hunk's, else of the nearest
 * indented line in the file.
 */
function indentCharacterFor(lines: List<Span>, place: Place): i32 {
  let found = NOWHERE
  for (let index = 0; found == NOWHERE && index < lines.length; index++)
    found = indentCharacterOf(lines.at(index))
  for (
    let index = 0;
    found == NOWHERE && index < min(place.hunk.lines.length, NEIGHBOURHOOD);
    index++
  )
    found = indentCharacterOf(place.hunk.lines.at(index).text)
  for (let distance = 0; found == NOWHERE && distance < NEIGHBOURHOOD; distance++) {
    const above = place.line - 1 - distance
    const below = place.end + distance
    if (below < file.lineCount) found = indentCharacterOf(lineText(below))
    if (found == NOWHERE && above >= 0) found = indentCharacterOf(lineText(above))
  }
  return found == NOWHERE ? SPACE : found
}

function indented(line: Span, character: i32, count: i32): Span {
  let indent = roomFor(count + lengthOf(line))
  while (lengthOf(indent) < count) indent = withByte(indent, character)
  return appended(indent, line)
}

/**
 * Shifts the lines in place, except blank ones and those shallower than the first, such as a
 * flush-left string's. Gives false if the first would pass the left margin.
 */
export function shiftLines(lines: List<Span>, shift: i32, place: Place): bool {
  const character = indentCharacterFor(lines, place)
  let firstWidth = NOWHERE
  for (let index = 0; index < lines.length; index++) {
    const line = lines.at(index)
    if (!hasText(line)) continue
    if (firstWidth == NOWHERE) firstWidth = indentWidth(line)
    if (firstWidth + shift < 0) return false
    if (indentWidth(line) >= firstWidth)
      lines.set(index, shift > 0 ? indented(line, character, shift) : drop(line, -shift))
  }
  return true
}
