import { isAsciiLetterOrDigit, isInAsciiWord, LOWER_CASE_BIT, SPACE } from './ascii'
import { characterAt, widthOf } from './characters'
import { byteAt, drop, lengthOf, Span, take } from './span'

/** Beyond ASCII, all but the blocks of punctuation and symbols count as letters. */
export function isLetterOrDigit(character: i32): bool {
  if (character < 0x80) return isAsciiLetterOrDigit(character)
  return character >= 0xc0 && (character < 0x2000 || character >= 0x3040)
}

export function isWorded(text: Span): bool {
  for (let index = 0; index < lengthOf(text); index += widthOf(characterAt(text, index)))
    if (isLetterOrDigit(characterAt(text, index))) return true
  return false
}

/** The ASCII word that `text` starts with, which may be empty. */
export function firstWord(text: Span): Span {
  let length = 0
  while (length < lengthOf(text) && isInAsciiWord(byteAt(text, length))) length++
  return take(text, length)
}

/** The ASCII word that `text` ends with, which may be empty. */
export function lastWord(text: Span): Span {
  let start = lengthOf(text)
  while (start > 0 && isInAsciiWord(byteAt(text, start - 1))) start--
  return drop(text, start)
}

/** Whether `word` is one of `choices`, which are lower-case words with spaces between them. */
export function isAmong(word: Span, choices: string, ignoresCase: bool = false): bool {
  for (let start = 0, end = 0; end <= choices.length; end++) {
    if (end < choices.length && choices.charCodeAt(end) != SPACE) continue
    let isSame = lengthOf(word) == end - start
    for (let index = 0; isSame && index < lengthOf(word); index++)
      isSame =
        (byteAt(word, index) | (ignoresCase ? LOWER_CASE_BIT : 0)) ==
        choices.charCodeAt(start + index)
    if (isSame) return true
    start = end + 1
  }
  return false
}

export function isAmongInAnyCase(word: Span, choices: string): bool {
  return isAmong(word, choices, true)
}

export function holdsWord(text: Span, choices: string): bool {
  for (let rest = text; lengthOf(rest) > 0; rest = drop(rest, max(lengthOf(firstWord(rest)), 1)))
    if (isAmong(firstWord(rest), choices)) return true
  return false
}
