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
import { TextMatches } from '../match/text-finder'
import { Problem, Stretch } from '../model'
import { Code, Form, SkipReason } from '../protocol'
import { nearestStretch } from './nearest'
import { Replacement } from './replacement'

type Objection = (replacement: Replacement) => Problem | null

const OBJECTIONS: StaticArray<Objection> = [
  checkEncoding,
  checkUnwordedInNewText,
  checkSentAgain,
  checkAnchorWithoutBlock,
  checkMissing,
  checkPreviousLimit,
  checkAmbiguous,
  checkDoubtfulEnd,
  checkLostIndent,
]

export function objectionTo(replacement: Replacement): Problem | null {
  let problem: Problem | null = null
  for (let index = 0; problem == null && index < OBJECTIONS.length; index++)
    problem = OBJECTIONS[index](replacement)
  return problem
}

function checkEncoding(replacement: Replacement): Problem | null {
  if (encoding.isUtf8) return null
  const search = replacement.search
  const added = lineBeyondAscii(replacement.hunk)
  if (added != null) return search.refusal(Code.NonAscii).quoting(added)
  if (!isAscii(replacement.matches.text)) return search.refusal(Code.TextNotFound)
  const doubts = replacement.removed.outside(replacement.matches.doubts)
  return doubts.length > 0 ? search.refusal(Code.TextInCharacter).showing(doubts) : null
}

/**
 * Refuses an old text without letters or digits if some match lies in the new text. Four spaces may
 * be two that were already doubled, or two pairs that are still to be.
 */
function checkUnwordedInNewText(replacement: Replacement): Problem | null {
  const skipped = replacement.result.skipped.at(SkipReason.InNewText)
  if (skipped.count == 0 || isWorded(replacement.matches.text)) return null
  return replacement.search.refusal(Code.TextInNewText).listing(skipped.lines.at(0))
}

function checkSentAgain(replacement: Replacement): Problem | null {
  const result = replacement.result
  const inNewText = result.skipped.at(SkipReason.InNewText)
  if (result.stretches.length == 0 && inNewText.count > 0)
    return replacement.search.refusal(Code.AlreadyApplied, inNewText.lines.at(0))
  // Once `_cache` is renamed, `lru_cache` is its only match, and must not be taken for a use of
  // that suffix.
  const lines = replacement.hunk.lines
  if (!replacement.isAffix || lines.length != 2 || lengthOf(lines.at(1).text) == 0) return null
  const renamed = replacement.textFinder.search(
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

function checkMissing(replacement: Replacement): Problem | null {
  const result = replacement.result
  if (result.stretches.length > 0) return null
  const problem = replacement.search.refusal(Code.TextNotFound)
  const elsewhere =
    replacement.limit != null
      ? replacement.firstMatchesIn(0, file.lineCount)
      : replacement.usable(replacement.matches)
  problem.skipped = result.skipped
  if (elsewhere.length == 0)
    problem.nearestStretch = nearestStretch(
      replacement.matches.text,
      result,
      replacement.textFinder,
    )
  return problem.showing(elsewhere)
}

function checkAmbiguous(replacement: Replacement): Problem | null {
  const stretches = replacement.result.stretches
  if (stretches.length == 1 || replacement.hunk.form == Form.ReplaceAll) return null
  return replacement.search.refusal(Code.TextAmbiguous).showing(stretches)
}

/**
 * Refuses a replacement without an `@@` that has matches outside the previous hunk's block. It
 * could be meant for that block or for the whole file.
 */
function checkPreviousLimit(replacement: Replacement): Problem | null {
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

/** Refuses a Replace All whose anchor or locator opens no block, if another line has a match. */
function checkAnchorWithoutBlock(replacement: Replacement): Problem | null {
  const limit = replacement.limit
  if (limit == null || !limit.opensNoBlock || replacement.hunk.form != Form.ReplaceAll) return null
  let others = replacement.firstMatchesIn(limit.end, file.lineCount)
  if (others.length == 0) others = replacement.firstMatchesIn(0, limit.start)
  return others.length > 0
    ? replacement.search.refusal(Code.ScopeOpensNoBlock).quoting(limit.guide).showing(others)
    : null
}

function checkDoubtfulEnd(replacement: Replacement): Problem | null {
  const limit = replacement.limit
  if (limit == null || !limit.isInDoubt) return null
  const others = replacement.firstMatchesIn(limit.end, file.lineCount)
  return others.length > 0
    ? replacement.search.refusal(Code.ScopeInDoubt, limit.end).quoting(limit.guide).showing(others)
    : null
}

/**
 * Refuses a replacement whose further lines would lose their indent. That happens if the old text
 * is quoted without its line's indent, and a further new line is level with the first.
 */
function checkLostIndent(replacement: Replacement): Problem | null {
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
