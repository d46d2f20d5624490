// A model may type `It's` for the file's `It’s`, both in the line that it removes and in the one
// that it adds. Written as it stands, the added line would change a character that the patch meant
// to keep, and perhaps end a string with it.

import { isOneOf, SPACE } from '../base/ascii'
import { characterAt, lastCharacter, widthOf, withCharacter } from '../base/characters'
import { commonSuffix } from '../base/compare'
import { List } from '../base/list'
import { indentOf, trim } from '../base/space'
import { appended, drop, lengthOf, roomFor, Span, take, withoutBom } from '../base/span'
import { BYTES_PER_STEP, spendSteps } from '../base/steps'
import { commonPrefix } from '../base/vector'
import { lineText } from '../file'
import { fold } from '../match/keys'
import { Line, NOWHERE, Place } from '../model'
import { LineKind, Tier } from '../protocol'

/** How many positions away from a removed line its counterpart is sought among the added lines. */
const REACH = 32
const MAX_GROWTH = 3

/**
 * A character that the patch types otherwise than the file has it. `offset` counts from the start
 * of the removed line's trimmed text.
 */
@unmanaged
class MistypedCharacter {
  isKept: bool = false

  constructor(
    public offset: i32,
    public typed: i32,
    public actual: i32,
  ) {}
}

/**
 * Gives each added line the file's own quotes, dashes and spaces in the parts that it shares with a
 * removed line.
 */
export function withTypography(place: Place): Place {
  if (place.tier < Tier.Punctuation || !place.hunk.adds) return place
  const hunk = place.hunk.slice(0, place.hunk.lines.length)
  const fitted = place.withHunk(hunk)
  const added = new List<i32>()
  for (let index = 0; index < hunk.lines.length; index++)
    if (hunk.lines.at(index).kind == LineKind.Added) added.push(index)
  for (let index = 0, position = 0; index < place.quoted; index++) {
    if (hunk.oldLines.at(index).kind != LineKind.Removed) continue
    const removed = trim(withoutBom(hunk.oldLines.at(index).text))
    const differences = differencesIn(removed, trim(withoutBom(lineText(place.lineOf(index)))))
    const counterpart =
      differences.length > 0
        ? mostAlike(removed, hunk.lines, added, min(position, added.length - 1))
        : NOWHERE
    if (counterpart != NOWHERE)
      hunk.lines.set(
        counterpart,
        withFileCharacters(hunk.lines.at(counterpart), removed, differences),
      )
    for (let next = 0; next < differences.length && fitted.flattens == null; next++)
      if (!differences.at(next).isKept)
        fitted.flattens = lineRepeating(differences.at(next), removed, hunk.lines, added)
    position++
  }
  return fitted
}

function nextFoldable(text: Span, from: i32): i32 {
  let index = from
  while (index < lengthOf(text) && !isOneOf(fold(characterAt(text, index)), ' -\'"'))
    index += widthOf(characterAt(text, index))
  return index
}

/**
 * The characters in which a removed line differs from the file's. The two are equal once folded, so
 * their quotes, dashes and spaces pair up in order, whatever the form of their accents.
 */
function differencesIn(removed: Span, actual: Span): List<MistypedCharacter> {
  const differences = new List<MistypedCharacter>()
  let offset = nextFoldable(removed, 0)
  let other = nextFoldable(actual, 0)
  while (offset < lengthOf(removed) && other < lengthOf(actual)) {
    const typed = characterAt(removed, offset)
    const character = characterAt(actual, other)
    if (typed != character) differences.push(new MistypedCharacter(offset, typed, character))
    offset = nextFoldable(removed, offset + widthOf(typed))
    other = nextFoldable(actual, other + widthOf(character))
  }
  return differences
}

/**
 * The index of the added line that shares the most text with `removed` at both ends, or NOWHERE.
 */
function mostAlike(removed: Span, lines: List<Line>, added: List<i32>, position: i32): i32 {
  let best = NOWHERE
  let bestScore: i64 = 0
  for (let index = max(position - REACH, 0); index < min(position + REACH, added.length); index++) {
    const text = trim(lines.at(added.at(index)).text)
    const shared = min(
      commonPrefix(removed, text) + commonSuffix(removed, text),
      min(lengthOf(removed), lengthOf(text)),
    )
    const score = i64(shared) * (REACH + 1) - abs(index - position)
    if (score <= bestScore) continue
    best = added.at(index)
    bestScore = score
  }
  return best
}

function withFileCharacters(line: Line, removed: Span, differences: List<MistypedCharacter>): Line {
  const text = trim(line.text)
  const indent = lengthOf(indentOf(line.text))
  const prefix = commonPrefix(removed, text)
  const suffix = min(commonSuffix(removed, text), min(lengthOf(removed), lengthOf(text)) - prefix)
  let written = roomFor(lengthOf(line.text) + MAX_GROWTH * differences.length)
  let copied = 0
  for (let index = 0; index < differences.length; index++) {
    const difference = differences.at(index)
    const isInPrefix = difference.offset + widthOf(difference.typed) <= prefix
    difference.isKept = isInPrefix || difference.offset >= lengthOf(removed) - suffix
    if (!difference.isKept) continue
    const offset =
      indent + difference.offset + (isInPrefix ? 0 : lengthOf(text) - lengthOf(removed))
    written = withCharacter(
      appended(written, drop(take(line.text, offset), copied)),
      difference.actual,
    )
    copied = offset + widthOf(difference.typed)
  }
  return line.withText(appended(written, drop(line.text, copied)))
}

/**
 * An added line that probably repeats the mistyped character: it has that character beside one of
 * the same neighbours.
 */
function lineRepeating(
  difference: MistypedCharacter,
  removed: Span,
  lines: List<Line>,
  added: List<i32>,
): Line | null {
  const before = characterBefore(removed, difference.offset)
  const after = characterFrom(removed, difference.offset + widthOf(difference.typed))
  for (let index = 0; index < added.length; index++) {
    const text = trim(lines.at(added.at(index)).text)
    spendSteps(1 + lengthOf(text) / BYTES_PER_STEP)
    for (let offset = 0; offset < lengthOf(text); offset += widthOf(characterAt(text, offset))) {
      if (characterAt(text, offset) != difference.typed) continue
      if (
        characterBefore(text, offset) == before ||
        characterFrom(text, offset + widthOf(difference.typed)) == after
      )
        return lines.at(added.at(index))
    }
  }
  return null
}

function characterBefore(text: Span, offset: i32): i32 {
  return offset > 0 ? lastCharacter(take(text, offset)) : SPACE
}

function characterFrom(text: Span, offset: i32): i32 {
  return offset < lengthOf(text) ? characterAt(text, offset) : SPACE
}
