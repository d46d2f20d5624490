// What may refuse a hunk that has a reading. The first entry that objects gives the problem.
// To add a rule, write its function and list it here. docs/rules.md gives the reasons.

import { lineBeyondAscii } from '../check/ascii'
import { isCutOff } from '../check/cut-off'
import { endOfSplitBlock } from '../check/surroundings'
import { file, lineText } from '../file'
import { nextText, textEnd } from '../file/outline'
import { areEqualAt, LOOSEST } from '../match/keys'
import { NOWHERE, Problem } from '../model'
import { Code, LineKind } from '../protocol'
import { nearMissIn, NO_NEAR_MISS, startsOutside } from './near-miss'
import { Reading } from './readings'
import { Search } from './search'
import {
  appliedAtNumber,
  appliedAtPick,
  appliedInPlace,
  appliedInsteadOfRange,
  appliedMoreStrictly,
  appliedWhereNamed,
  isSurelyApplied,
} from './sent-again'

type Objection = (search: Search, reading: Reading) => Problem | null

const OBJECTIONS: StaticArray<Objection> = [
  checkAmbiguous,
  checkPickOfTwo,
  checkUnclearEnd,
  checkDoubtfulAppend,
  checkSentAgain,
  checkNearMiss,
  checkPastLocator,
  checkRival,
  checkCutOff,
  checkBeyondAscii,
  checkSkippedBlankLine,
  checkBadPaste,
  checkUnclearIndent,
  checkFlattening,
  checkSplitBlock,
]

/**
 * The list for `firstMatch`, and for a locator, which may stand several times so long as the hunk
 * after it has one place.
 */
const FEWER_OBJECTIONS: StaticArray<Objection> = [
  checkUnclearEnd,
  checkCutOff,
  checkBeyondAscii,
  checkSkippedBlankLine,
  checkBadPaste,
  checkSplitBlock,
]

export function objectionTo(search: Search, takesFirstMatch: bool): Problem | null {
  const objections =
    takesFirstMatch || !search.query.hunk.changesLines ? FEWER_OBJECTIONS : OBJECTIONS
  let problem: Problem | null = null
  for (let index = 0; problem == null && index < objections.length; index++)
    problem = objections[index](search, search.reading!)
  return problem
}

function checkAmbiguous(search: Search, reading: Reading): Problem | null {
  return search.isSettled
    ? null
    : reading.candidates.listedIn(
        search.refusal(Code.Ambiguous),
        reading.line,
        search.lastCandidate,
      )
}

/** Refuses a pick whose line lies within two overlapping matches. */
function checkPickOfTwo(search: Search, reading: Reading): Problem | null {
  const picked = search.bounds.statedLine
  if (!search.query.hunk.isPick || reading.line == picked || reading.place.length == 0) return null
  const other = reading.candidates.lastUpTo(reading.line - 1)
  return other != NOWHERE && reading.placeAt(other).end > picked
    ? search.refusal(Code.Ambiguous).listing(other).listing(reading.line)
    : null
}

/**
 * Refuses `+` lines under a bare `@@` where models often mean no append: after a hunk in the middle
 * of the file, or as the whole new file.
 */
function checkDoubtfulAppend(search: Search, reading: Reading): Problem | null {
  const hunk = reading.variant.hunk
  const hasPosition =
    hunk.isAtEnd || search.bounds.statedGap != NOWHERE || reading.place.isUnderAnchor
  if (hunk.oldLines.length > 0 || hasPosition) return null
  if (search.previous != null && search.bounds.cursor < textEnd())
    return search.refusal(Code.AppendsAfterHunk)
  const first = hunk.firstText
  const repeatsTop =
    first != null && textEnd() > 0 && areEqualAt(first.text, lineText(nextText(0)), LOOSEST)
  return repeatsTop ? search.refusal(Code.AppendsWholeFile) : null
}

function checkSentAgain(search: Search, reading: Reading): Problem | null {
  const numbered = appliedAtNumber(search, reading)
  const inPlace = numbered == NOWHERE ? appliedInPlace(search, reading) : NOWHERE
  if (inPlace != NOWHERE || numbered == reading.line)
    return search.refusal(Code.AlreadyApplied, max(inPlace, numbered))
  let named = numbered
  if (named == NOWHERE)
    named = reading.isPinned
      ? appliedAtPick(search, reading)
      : appliedWhereNamed(search, reading.variant, reading.line)
  if (named != NOWHERE) return search.refusal(Code.AlreadyApplied, named).listing(reading.line)
  const line = appliedMoreStrictly(search, reading)
  if (line == NOWHERE) return null
  return search
    .refusal(isSurelyApplied(search, line) ? Code.AlreadyApplied : Code.MayBeApplied, line)
    .listing(reading.line)
}

/**
 * Refuses a match outside the named block if the hunk nearly matches inside it. The model has
 * probably misremembered a line of that block.
 */
function checkNearMiss(search: Search, reading: Reading): Problem | null {
  const headers = search.bounds.namedBlocksMissedBy(reading)
  for (let index = 0; headers != null && index < headers.length; index++) {
    const start = nearMissIn(headers.at(index), reading)
    if (start == NO_NEAR_MISS) continue
    const problem = search.refusal(Code.OutsideBlock, start).listing(reading.line)
    problem.nearMissBlock = headers.at(index)
    return problem
  }
  return null
}

/**
 * Refuses a hunk that has only a locator to guide it, and matches below the end of the locator's
 * block.
 */
function checkPastLocator(search: Search, reading: Reading): Problem | null {
  const bounds = search.bounds
  const header =
    reading.isPinned || bounds.scope != null ? NOWHERE : bounds.locatedBlockBefore(reading.line)
  if (header == NOWHERE || bounds.mayLeaveLocatedBlock) return null
  if (search.query.hunk.hasWords(LineKind.Context) && startsOutside(header, reading)) return null
  return reading.candidates.listedIn(
    search.refusal(Code.OutsideBlock),
    reading.line,
    reading.candidates.lastUpTo(file.lineCount),
  )
}

function checkRival(search: Search, reading: Reading): Problem | null {
  const rival = search.rival
  if (rival == NOWHERE || search.query.hunk.isPick) return null
  return search
    .refusal(Code.Ambiguous)
    .listing(min(rival, reading.line))
    .listing(max(rival, reading.line))
}

function checkCutOff(search: Search, reading: Reading): Problem | null {
  return isCutOff(reading.place.hunk, reading.place.line) ? search.refusal(Code.CutOff) : null
}

function checkBeyondAscii(search: Search, reading: Reading): Problem | null {
  const line = lineBeyondAscii(reading.variant.hunk)
  return line != null ? search.refusal(Code.NonAscii).quoting(line) : null
}

function checkSkippedBlankLine(search: Search, reading: Reading): Problem | null {
  return reading.place.unclearGap != NOWHERE
    ? search.refusal(Code.SkipsBlankLine, reading.place.unclearGap)
    : null
}

function checkBadPaste(search: Search, _reading: Reading): Problem | null {
  return search.place!.pasteProblem
}

function checkUnclearIndent(search: Search, reading: Reading): Problem | null {
  const unclear = search.place!.unclearIndent
  return unclear != null
    ? search.refusal(Code.Indentation, reading.place.line).quoting(unclear)
    : null
}

function checkSplitBlock(search: Search, reading: Reading): Problem | null {
  const end = reading.place.isUnderAnchor ? endOfSplitBlock(search.place!) : NOWHERE
  return end != NOWHERE
    ? search.refusal(Code.SplitsBlock, end).quoting(search.query.hunk.anchors.last())
    : null
}

function checkFlattening(search: Search, _reading: Reading): Problem | null {
  const line = search.place!.flattens
  return line != null ? search.refusal(Code.Typography, search.place!.line).quoting(line) : null
}

/**
 * Refuses a range without one clear end. If it was applied before, it may have replaced its own
 * end, and the refusal says so.
 */
function checkUnclearEnd(search: Search, reading: Reading): Problem | null {
  const problem = reading.rangeProblem
  const isApplied =
    problem != null && problem.code != Code.EndAmbiguous && appliedInsteadOfRange(search, reading)
  return isApplied ? search.refusal(Code.AlreadyApplied, reading.line) : problem
}
