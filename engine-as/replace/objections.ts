// What may refuse a replacement once it is resolved. The first entry that objects gives the
// problem. These are the rules under "Replacements" in docs/rules.md.

import { List } from '../base/list'
import { depthOf, indentLength, isBlank } from '../base/space'
import { lengthOf } from '../base/span'
import { isAscii } from '../base/vector'
import { isWorded } from '../base/words'
import { lineBeyondAscii } from '../check/ascii'
import { file, lineStart, lineText } from '../file'
import { encoding } from '../file/encoding'
import { TextMatches } from '../match/texts'
import { Problem, Stretch } from '../model'
import { Code, Form, Left } from '../protocol'
import { nearestStretch } from './nearest'
import { Replacement } from './replacement'

type Objection = (replacement: Replacement) => Problem | null

const OBJECTIONS: StaticArray<Objection> = [
  dependsOnEncoding,
  guessesAtNewText,
  isSentAgain,
  hasMatchesBesideLine,
  isMissing,
  leavesLimitBefore,
  isAmbiguous,
  hasMatchesPastDoubtfulEnd,
  losesIndent,
]

export function objectionTo(replacement: Replacement): Problem | null {
  let problem: Problem | null = null
  for (let index = 0; problem == null && index < OBJECTIONS.length; index++)
    problem = OBJECTIONS[index](replacement)
  return problem
}

function dependsOnEncoding(replacement: Replacement): Problem | null {
  if (encoding.isUtf8) return null
  const search = replacement.search
  const added = lineBeyondAscii(replacement.hunk)
  if (added != null) return search.refusal(Code.NonAscii).quoting(added)
  if (!isAscii(replacement.matches.text)) return search.refusal(Code.TextNotFound)
  const doubts = replacement.removed.outside(replacement.matches.doubts)
  return doubts.length > 0 ? search.refusal(Code.TextInCharacter).showing(doubts) : null
}

/**
 * Four spaces may be two that were already doubled, or two pairs that are still to be. Only a word
 * tells.
 */
function guessesAtNewText(replacement: Replacement): Problem | null {
  const left = replacement.result.left.at(Left.InNewText)
  if (left.count == 0 || isWorded(replacement.matches.text)) return null
  return replacement.search.refusal(Code.TextInNewText).listing(left.lines.at(0))
}

function isSentAgain(replacement: Replacement): Problem | null {
  const result = replacement.result
  const inNewText = result.left.at(Left.InNewText)
  if (result.stretches.length == 0 && inNewText.count > 0)
    return replacement.search.refusal(Code.AlreadyApplied, inNewText.lines.at(0))
  // Once `_cache` is renamed, `lru_cache` is its only match, and must not be taken for a use of
  // that suffix.
  const lines = replacement.hunk.lines
  if (!replacement.isAffix || lines.length != 2 || lengthOf(lines.at(1).text) == 0) return null
  const renamed = replacement.texts.search(
    new TextMatches(lines.at(1).text, 1),
    result.start,
    result.end,
  ).alone
  return renamed.length > 0
    ? replacement.search
        .refusal(Code.TextMayBeRenamed, renamed.at(0).line)
        .showing(result.stretches)
    : null
}

function isMissing(replacement: Replacement): Problem | null {
  const result = replacement.result
  if (result.stretches.length > 0) return null
  const problem = replacement.search.refusal(Code.TextNotFound)
  const elsewhere =
    replacement.limit != null
      ? replacement.firstMatchesIn(0, file.lineCount)
      : replacement.usable(replacement.matches)
  problem.left = result.left
  if (elsewhere.length == 0)
    problem.nearestStretch = nearestStretch(replacement.matches.text, result, replacement.texts)
  return problem.showing(elsewhere)
}

function isAmbiguous(replacement: Replacement): Problem | null {
  const stretches = replacement.result.stretches
  if (stretches.length == 1 || replacement.hunk.form == Form.ReplaceAll) return null
  return replacement.search.refusal(Code.TextAmbiguous).showing(stretches)
}

/**
 * It could be meant for the block that the hunk before names, or for the whole file, and the two
 * differ.
 */
function leavesLimitBefore(replacement: Replacement): Problem | null {
  const limit = replacement.limitBefore
  if (limit == null) return null
  const stretches = replacement.result.stretches
  const outside = new List<Stretch>()
  for (let index = 0; index < stretches.length; index++)
    if (stretches.at(index).line < limit.start || stretches.at(index).line >= limit.end)
      outside.push(stretches.at(index))
  return outside.length > 0
    ? replacement.search.refusal(Code.ScopeNotRepeated).quoting(limit.guide).showing(outside)
    : null
}

function hasMatchesBesideLine(replacement: Replacement): Problem | null {
  const limit = replacement.limit
  if (limit == null || !limit.opensNoBlock || replacement.hunk.form != Form.ReplaceAll) return null
  let others = replacement.firstMatchesIn(limit.end, file.lineCount)
  if (others.length == 0) others = replacement.firstMatchesIn(0, limit.start)
  return others.length > 0
    ? replacement.search.refusal(Code.ScopeOpensNoBlock).quoting(limit.guide).showing(others)
    : null
}

function hasMatchesPastDoubtfulEnd(replacement: Replacement): Problem | null {
  const limit = replacement.limit
  if (limit == null || !limit.isInDoubt) return null
  const others = replacement.firstMatchesIn(limit.end, file.lineCount)
  return others.length > 0
    ? replacement.search.refusal(Code.ScopeInDoubt, limit.end).quoting(limit.guide).showing(others)
    : null
}

/**
 * The text is quoted without its line's indent, and a further new line is level with the first, so
 * it would lack that indent.
 */
function losesIndent(replacement: Replacement): Problem | null {
  const lines = replacement.hunk.lines
  let sibling = 2
  while (
    sibling < lines.length &&
    (isBlank(lines.at(sibling).text) ||
      depthOf(lines.at(sibling).text) != depthOf(lines.at(1).text))
  )
    sibling++
  const stretches = replacement.result.stretches
  for (let index = 0; index < stretches.length && sibling < lines.length; index++) {
    const stretch = stretches.at(index)
    const column = stretch.start - lineStart(stretch.line)
    if (column > 0 && column <= u32(indentLength(lineText(stretch.line))))
      return replacement.search.refusal(Code.Indentation, stretch.line).quoting(lines.at(sibling))
  }
  return null
}
