// Cut and Paste, once a hunk is placed. A Cut is reported as offsets in its file, and JavaScript
// gives that text back for each Paste, where it becomes ordinary added lines. These are the rules
// under "Cut and Paste" in docs/rules.md.

import { allocate, releaseTo } from '../base/arena'
import { mayPaste, pasteCapacity, readPaste } from '../base/host'
import { lengthOf, span, Span } from '../base/span'
import { isAscii } from '../base/vector'
import { quotesIndentation } from '../check/indentation'
import { lineStart } from '../file'
import { encoding } from '../file/encoding'
import { strictestTierAt } from '../match/sequence'
import { CutOrPaste, Ending, Line, NOWHERE, Place, Problem } from '../model'
import { newLinesOf } from '../place/query'
import { Code, CutField, LineKind, Tier } from '../protocol'
import { setField, startTable } from '../report'
import { linesIn, shiftLines } from './lines'

/** The text that a Paste adds. It is empty in the first round, which only finds the Cuts. */
function textFor(paste: CutOrPaste): Span {
  const address = allocate(pasteCapacity(paste.patchLine))
  const length = readPaste(paste.patchLine, address)
  releaseTo(address + length)
  return span(address, length)
}

/**
 * Gives the place with the pasted lines in its hunk. If they cannot go there, `pasteProblem` is
 * set.
 */
export function withPastedLines(found: Place): Place {
  const hunk = found.hunk
  const markers = hunk.cutsAndPastes!
  const place = found.withHunk(hunk.withoutLines())
  // Nothing re-indents pasted lines, so a patch that is wrong about the indentation would put them
  // at the wrong depth.
  if (!quotesIndentation(found))
    place.pasteProblem = new Problem(Code.CutMisindented, hunk, found.line)
  for (let index = 0, next = 0; index < hunk.lines.length; index++) {
    const line = hunk.lines.at(index)
    while (next < markers.length && markers.at(next).kind == LineKind.Cut) next++
    // A blank line that placing has put in takes its neighbour's patch line.
    const isPaste =
      next < markers.length &&
      markers.at(next).patchLine == line.patchLine &&
      lengthOf(line.text) > 0
    if (isPaste) addPasted(place, found, markers.at(next++), line)
    else place.hunk.add(line)
  }
  if (place.pasteProblem == null && isPastedAlready(place))
    place.pasteProblem = new Problem(Code.AlreadyApplied, hunk, found.line)
  return place
}

function addPasted(place: Place, found: Place, paste: CutOrPaste, standIn: Line): void {
  const text = textFor(paste)
  const lines = linesIn(text)
  if (!isAscii(text) && !mayPaste(paste.patchLine, encoding.isUtf8))
    place.pasteProblem = new Problem(Code.PasteEncoding, found.hunk, NOWHERE).quoting(standIn)
  if (paste.shift != 0 && !shiftLines(lines, paste.shift, found))
    place.pasteProblem = new Problem(Code.PastePastMargin, found.hunk, NOWHERE).quoting(standIn)
  for (let index = 0; index < lines.length; index++)
    place.hunk.add(new Line(lines.at(index), LineKind.Added, paste.patchLine, Ending.None))
  if (lines.length > 0) place.hunk.lines.last().isUnterminated = standIn.isUnterminated
}

/**
 * Whether a copy was pasted here before: the hunk only adds, and its new lines already stand around
 * its context.
 */
function isPastedAlready(place: Place): bool {
  const hunk = place.hunk
  if (hunk.removes || !hunk.hasWords(LineKind.Added)) return false
  const lines = newLinesOf(hunk, hunk.oldLines.length - place.length)
  const earliest = place.end - lines.length
  if (strictestTierAt(lines, lines.length, place.line) == Tier.Exact) return true
  return earliest >= 0 && strictestTierAt(lines, lines.length, earliest) == Tier.Exact
}

/** Reports the lines and offsets of each Cut, in a table of its own. */
export function reportCuts(place: Place): void {
  const markers = place.hunk.cutsAndPastes!
  const lines = place.hunk.lines
  for (let next = 0, index = 0, fileLine = place.line; next < markers.length; next++) {
    const cut = markers.at(next)
    if (cut.kind != LineKind.Cut) continue
    let first = NOWHERE
    let end = NOWHERE
    for (; index < lines.length && lines.at(index).patchLine < cut.patchLine; index++) {
      const line = lines.at(index)
      const isCut = !line.isNew && line.patchLine >= cut.firstPatchLine
      if (isCut && first == NOWHERE) first = fileLine
      if (line.kind == LineKind.Through) fileLine += place.unquoted
      else if (line.isOld) fileLine++
      if (isCut) end = fileLine
    }
    if (first == NOWHERE) first = end = fileLine
    const row = startTable(CutField.Count)
    setField(row + CutField.PatchLine, cut.patchLine)
    setField(row + CutField.Line, first)
    setField(row + CutField.Lines, end - first)
    setField(row + CutField.Start, lineStart(first))
    setField(row + CutField.End, lineStart(end))
    setField(row + CutField.IsUtf8, i32(encoding.isUtf8))
  }
}
