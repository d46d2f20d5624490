// What a match of a replacement's text would split: a word, a number, a character or an escape.

import { BACKSLASH, DOT, isDigit, isOneOf, MINUS, UNDERSCORE } from '../base/ascii'
import { characterAt, lastCharacter, widthOf } from '../base/characters'
import { extendsCharacter } from '../base/host'
import { drop, dropLast, firstByte, lastByte, lengthOf, Span } from '../base/span'
import { isLetterOrDigit } from '../base/words'
import { languageHas } from '../block/syntax'
import { NOWHERE } from '../model'
import { SkipReason, Syntax } from '../protocol'

const TIMES = 0xd7
const DIVIDED_BY = 0xf7
const FIRST_MARK = 0x300
const JOINER = 0x200d

/**
 * A digit, an accent, or a letter of Latin, Greek or Cyrillic. In scripts such as Chinese, nothing
 * shows where a word ends.
 */
function isAlphabetic(character: i32): bool {
  if (character >= 0x530) return u32(character - 0x1e00) < 0x200
  return isLetterOrDigit(character) && character != TIMES && character != DIVIDED_BY
}

function isInWord(character: i32): bool {
  return (
    character == UNDERSCORE ||
    isAlphabetic(character) ||
    (character == MINUS && languageHas(Syntax.Css))
  )
}

/** Whether `letter`, after `before`, is that of `\n`, `\r` or `\t`. */
function isEscapeLetter(before: Span, letter: i32): bool {
  return lastByte(before) == BACKSLASH && isOneOf(letter, 'nrt') && !languageHas(Syntax.Commands)
}

/** The character before a match, unless that only ends an escape. */
function characterBefore(before: Span): i32 {
  return lengthOf(before) == 0 || isEscapeLetter(dropLast(before, 1), lastByte(before))
    ? 0
    : lastCharacter(before)
}

function characterAfter(after: Span): i32 {
  return lengthOf(after) > 0 ? characterAt(after, 0) : 0
}

/**
 * Whether the word at the `edge` of a match goes on into its `neighbour`. A lone letter beyond
 * ASCII is exempt, so that `ü` can be turned into `ue`.
 */
function runsInto(text: Span, edge: i32, neighbour: i32): bool {
  const isLoneLetter = edge >= 0x80 && widthOf(edge) == lengthOf(text)
  return isAlphabetic(edge) && !isLoneLetter && isInWord(neighbour)
}

export function startsInWord(text: Span, before: Span): bool {
  return runsInto(text, characterAt(text, 0), characterBefore(before))
}

export function endsInWord(text: Span, after: Span): bool {
  return runsInto(text, lastCharacter(text), characterAfter(after))
}

/**
 * Whether an `_` at the edge of the text touches a word, as that of `_cache` does in `lru_cache`.
 */
export function isJoinedByUnderscore(text: Span, before: Span, after: Span): bool {
  if (firstByte(text) == UNDERSCORE && isInWord(characterBefore(before))) return true
  return lastByte(text) == UNDERSCORE && isInWord(characterAfter(after))
}

/**
 * Whether a point after this byte is a decimal point: as in `2.5` and `.5`, but not in `pair.0` or
 * `1..5`.
 */
function mayPrecedePoint(byte: i32): bool {
  return isDigit(byte) || isOneOf(byte, ' (,:=')
}

function splitsNumber(text: Span, before: Span, after: Span): bool {
  if (
    isDigit(firstByte(text)) &&
    lastByte(before) == DOT &&
    mayPrecedePoint(lastByte(dropLast(before, 1)))
  )
    return true
  return isDigit(lastByte(text)) && firstByte(after) == DOT && isDigit(firstByte(drop(after, 1)))
}

function isExtension(character: i32): bool {
  return character >= FIRST_MARK && extendsCharacter(character)
}

/**
 * Whether the match is only part of a character. A text that itself starts with a mark or a
 * selector is exempt.
 */
function splitsCharacter(text: Span, before: Span, after: Span): bool {
  const isBound = isExtension(characterAfter(after)) || characterBefore(before) == JOINER
  return isBound && !isExtension(characterAt(text, 0))
}

/**
 * What a match would split, as a `SkipReason`, or NOWHERE. `before` and `after` must hold two
 * characters each, where the line has them.
 */
export function whatIsSplit(text: Span, before: Span, after: Span): i32 {
  if (startsInWord(text, before) || endsInWord(text, after)) return SkipReason.InWord
  if (splitsNumber(text, before, after)) return SkipReason.InNumber
  if (splitsCharacter(text, before, after)) return SkipReason.InCharacter
  return lengthOf(text) == 1 && isEscapeLetter(before, firstByte(text))
    ? SkipReason.InEscape
    : NOWHERE
}
