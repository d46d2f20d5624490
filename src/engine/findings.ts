// Reads the problem records of a report.

import { Fact, Fault, Tag } from '../../engine-as/protocol.ts'
import { clip, clipPair, stretch } from './clip.ts'
import { type Content, textOf } from './content.ts'
import type { Reader } from './reader.ts'
import type { Candidate, Difference, Finding, NumberedLine } from './types.ts'

const LINE_WIDTH = 2000
/** Shown on each side of an old line that is only part of a longer one. */
const STRETCH_MARGIN = 40

/** Where a long line differs is sought this far into it, and this far in all the lines of one file's refusal. */
const MAX_SEARCHED_UNITS = 8_000_000
const MAX_SEARCHED_IN_ALL = 8 * MAX_SEARCHED_UNITS
/** Enough bytes for more than a line's width. */
const HEAD_UNITS = 4 * LINE_WIDTH

const unsupported = (detail: string): Finding => ({ code: 'unsupported', detail })

const FINDINGS: Record<Fault, Finding> = {
  [Fault.NoBegin]: { code: 'no-begin' },
  [Fault.NoEnd]: { code: 'cut-off', detail: 'there is no "*** End Patch" line' },
  [Fault.NoOperations]: { code: 'empty-patch' },
  [Fault.UnexpectedLine]: { code: 'unexpected-line' },
  [Fault.NoPath]: { code: 'no-path' },
  [Fault.NoHunks]: { code: 'no-hunks' },
  [Fault.EmptyHunk]: { code: 'empty-hunk' },
  [Fault.CutOff]: {
    code: 'cut-off',
    detail: 'the diff ends before all that it announces (if it is whole, correct its last @@ counts)',
  },
  [Fault.Binary]: unsupported('a binary patch'),
  [Fault.Command]: { code: 'command' },
  [Fault.Irreversible]: { code: 'irreversible', detail: 'this hunk does not say where its lines stood' },
  [Fault.Unlisted]: unsupported('a change of properties'),
  [Fault.Symlink]: unsupported('a change to a symlink'),
  [Fault.Submodule]: unsupported('a submodule change'),
  [Fault.Combined]: unsupported('a combined diff of a merge'),
  [Fault.OnlyIn]: unsupported('a file without its content (make the diff with -N)'),
  [Fault.NotFound]: { code: 'not-found' },
  [Fault.NotAtEnd]: { code: 'not-at-end' },
  [Fault.NotAtLine]: { code: 'not-at-line' },
  [Fault.AboveAnchor]: { code: 'above-anchor' },
  [Fault.OutsideBlock]: { code: 'outside-block' },
  [Fault.AlreadyApplied]: { code: 'already-applied' },
  [Fault.Ambiguous]: { code: 'ambiguous' },
  [Fault.AnchorNotFound]: { code: 'anchor-not-found' },
  [Fault.AnchorAmbiguous]: { code: 'anchor-ambiguous' },
  [Fault.Overlap]: { code: 'overlap' },
  [Fault.SplitsBlock]: { code: 'splits-block' },
  [Fault.SkipsBlankLine]: { code: 'skips-blank-line' },
  [Fault.NoPosition]: { code: 'no-position' },
  [Fault.AppendsAfterHunk]: { code: 'unclear-append', detail: 'the hunk before it is not there' },
  [Fault.AppendsWholeFile]: { code: 'unclear-append', detail: "they start with the file's own first line" },
  [Fault.Indentation]: { code: 'indentation' },
  [Fault.NonAscii]: { code: 'non-ascii' },
}

const FACTS: Record<Fact, (value: number) => Partial<Finding>> = {
  [Fact.AppliedAt]: (line) => ({ appliedAt: line + 1 }),
  [Fact.OtherPatchLine]: (line) => ({ otherPatchLine: line + 1 }),
  [Fact.LineCount]: (count) => ({ detail: `the file has ${count} lines` }),
  [Fact.HasMoreCandidates]: (flag) => ({ hasMoreCandidates: flag === 1 }),
  [Fact.IsOtherEncoding]: () => ({ isOtherEncoding: true }),
}

const clipLine = ({ line, text }: NumberedLine): NumberedLine => ({ line, text: clip(text, LINE_WIDTH) })

interface Ration {
  units: number
}

interface FileLine extends NumberedLine {
  whole: Content
}

function readFileLine(reader: Reader, file: Content): FileLine {
  const [line, whole] = [reader.line(), file.slice(reader.offset(), reader.offset())]
  return { line, whole, text: textOf(whole.slice(0, HEAD_UNITS)) }
}

function readDifference(reader: Reader, expectedLines: NumberedLine[], nearest: FileLine[], ration: Ration): Difference {
  const { line: patchLine, text } = expectedLines[reader.number()]!
  const line = reader.line()
  const found = nearest.find((one) => one.line === line)
  if (found && found.whole.length > HEAD_UNITS && ration.units > 0) {
    found.text = textOf(found.whole.slice(0, MAX_SEARCHED_UNITS))
    ration.units -= found.text.length
  }
  const part = text.trim()
  const offset = found && part.length > 1 && found.text.trim() !== part ? found.text.indexOf(part) : -1
  if (found && offset >= 0) {
    const end = offset + Math.min(part.length, LINE_WIDTH) + STRETCH_MARGIN
    found.text = stretch(found.text, offset - STRETCH_MARGIN, end)
    return { patchLine, line, expected: clip(text, LINE_WIDTH), actual: found.text, isPartOfLine: true }
  }
  const [expected, actual] = clipPair(text, found?.text ?? '', LINE_WIDTH)
  return { patchLine, line, expected, ...(found && { actual }) }
}

function readFinding(reader: Reader, file: Content, ration: Ration): Finding {
  const fault: Fault = reader.number()
  const patchLine = reader.line()
  const quote = reader.text()
  const finding: Finding = { ...FINDINGS[fault], patchLine }
  while (reader.enters(Tag.Fact)) Object.assign(finding, FACTS[reader.number() as Fact](reader.number()))
  if (quote) finding.quote = clip(quote, LINE_WIDTH)
  const expected: NumberedLine[] = []
  const nearest: FileLine[] = []
  while (reader.enters(Tag.Expected)) expected.push({ line: reader.line(), text: reader.text() })
  while (reader.enters(Tag.Actual)) nearest.push(readFileLine(reader, file))
  if (reader.enters(Tag.Difference)) finding.difference = readDifference(reader, expected, nearest, ration)
  if (expected.length > 0) finding.expected = expected.map(clipLine)
  if (nearest.length > 0) finding.nearest = nearest.map(clipLine)
  if (reader.enters(Tag.Enclosing)) finding.enclosing = clipLine(readFileLine(reader, file))
  const candidates: Candidate[] = []
  while (reader.enters(Tag.Candidate)) {
    const { line, text: landmark } = readFileLine(reader, file)
    candidates.push(landmark ? { line, landmark: clip(landmark, LINE_WIDTH) } : { line })
  }
  if (candidates.length > 0) finding.candidates = candidates
  return finding
}

export function readFindings(reader: Reader, file: Content): Finding[] {
  const ration = { units: MAX_SEARCHED_IN_ALL }
  const findings: Finding[] = []
  while (reader.enters(Tag.Problem)) findings.push(readFinding(reader, file, ration))
  return findings
}
