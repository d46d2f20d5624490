// Reads the problem records of a report.

import { Clipped, Fact, Tag } from '../../engine-as/protocol.ts'
import { clip, clipPair, excerpt, withCuts } from './clip.ts'
import { reasonOf } from './codes.ts'
import { type Content, textOf } from './content.ts'
import { readSkippedMatches } from './skipped-matches.ts'
import type { ReportRecord, Reader } from './reader.ts'
import type { Candidate, Difference, EngineFacts, NumberedLine } from './types.ts'

/** The most characters of one line that a refusal has room for. */
const LINE_WIDTH = 6000
/** Shown on each side of an old line that is only part of a longer one. */
const STRETCH_MARGIN = 40
const LONG_LINE = 300

/**
 * How far into a long line its first difference is sought: in one line, and in all lines of one
 * file's refusal.
 */
const MAX_SEARCHED_UNITS = 8_000_000
const MAX_SEARCHED_IN_ALL = 8 * MAX_SEARCHED_UNITS
/** Enough bytes for more than a line's width. */
const HEAD_UNITS = 4 * LINE_WIDTH

const FACTS: Record<Fact, (value: number) => Partial<EngineFacts>> = {
  [Fact.AppliedAt]: (appliedAt) => ({ appliedAt }),
  [Fact.OtherPatchLine]: (otherPatchLine) => ({ otherPatchLine }),
  [Fact.LineCount]: (next) => ({ detail: `the file has ${next - 1} lines` }),
  [Fact.HasMoreCandidates]: (next) => ({ hasMoreCandidates: next > 1 }),
  [Fact.IsOtherEncoding]: () => ({ isOtherEncoding: true }),
  [Fact.IsConsequence]: () => ({ isConsequence: true }),
}

const clipLine = ({ line, text }: NumberedLine): NumberedLine => ({
  line,
  text: clip(text, LINE_WIDTH),
})

interface Budget {
  units: number
}

interface FileLine extends NumberedLine {
  whole: Content
}

function readFileLine({ line, value, start, end }: ReportRecord, file: Content): FileLine {
  const whole = file.slice(start, end)
  return {
    line,
    whole,
    text: withCuts(
      textOf(whole.slice(0, HEAD_UNITS)),
      (value & Clipped.Start) !== 0,
      (value & Clipped.End) !== 0,
    ),
  }
}

function readDifference(
  { line, value }: ReportRecord,
  expectedLines: NumberedLine[],
  nearest: FileLine[],
  budget: Budget,
): Difference {
  const { line: patchLine, text } = expectedLines[value]!
  const found = nearest.find((one) => one.line === line)
  if (found && found.whole.length > HEAD_UNITS && budget.units > 0) {
    found.text = textOf(found.whole.slice(0, MAX_SEARCHED_UNITS))
    budget.units -= found.text.length
  }
  const part = text.trim()
  const offset =
    found && part.length > 1 && found.text.trim() !== part ? found.text.indexOf(part) : -1
  if (found && offset >= 0) {
    const end = offset + Math.min(part.length, LINE_WIDTH) + STRETCH_MARGIN
    const isStretch = found.text.length > LONG_LINE
    if (isStretch) found.text = excerpt(found.text, offset - STRETCH_MARGIN, end)
    return {
      patchLine,
      line,
      expected: clip(text, LINE_WIDTH),
      actual: found.text,
      isPartOfLine: true,
      ...(isStretch && { isStretch }),
    }
  }
  const [expected, actual] = clipPair(text, found?.text ?? '', LINE_WIDTH)
  return { patchLine, line, expected, ...(found && { actual }) }
}

function readProblem(
  reader: Reader,
  record: ReportRecord,
  file: Content,
  budget: Budget,
): EngineFacts {
  const facts: EngineFacts = {
    ...reasonOf(record.value),
    patchLine: record.line,
  }
  reader.takeAll(Tag.Fact, ({ line, value }) => Object.assign(facts, FACTS[value as Fact](line)))
  const leftMatches = readSkippedMatches(reader)
  if (leftMatches.left.length > 0) Object.assign(facts, leftMatches)
  if (record.end > record.start) facts.quote = clip(reader.text(record), LINE_WIDTH)
  const expected = reader.takeAll(Tag.Expected, (one) => ({
    line: one.line,
    text: reader.text(one),
  }))
  const nearest = reader.takeAll(Tag.Actual, (one) => readFileLine(one, file))
  const difference = reader.take(Tag.Difference)
  const strays = reader.takeAll(Tag.Misplaced, ({ line, value }) => ({
    patchLine: line,
    ...(value >= 0 && { line: value + 1 }),
  }))
  const enclosing = reader.take(Tag.Enclosing)
  if (strays.length > 0) facts.strays = strays
  if (difference) facts.difference = readDifference(difference, expected, nearest, budget)
  if (expected.length > 0) facts.expected = expected.map(clipLine)
  if (nearest.length > 0) facts.nearest = nearest.map(clipLine)
  if (enclosing) facts.enclosing = clipLine(readFileLine(enclosing, file))
  const candidates = reader.takeAll(Tag.Candidate, ({ line }): Candidate => {
    const landmark = reader.take(Tag.Enclosing)
    const surroundings = reader.takeAll(Tag.Actual, (one) => clipLine(readFileLine(one, file)))
    return {
      line,
      ...(landmark && { landmark: clipLine(readFileLine(landmark, file)).text }),
      ...(surroundings.length > 0 && { surroundings }),
    }
  })
  if (candidates.length > 0) facts.candidates = candidates
  return facts
}

export function readProblems(reader: Reader, file: Content): EngineFacts[] {
  const budget = { units: MAX_SEARCHED_IN_ALL }
  return reader.takeAll(Tag.Problem, (record) => readProblem(reader, record, file, budget))
}
