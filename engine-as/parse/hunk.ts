// The parts of a hunk that both formats share: its `@@` line and its prefixed lines.
//
//   header = "@@" [range ["@@"]] [anchor] ["@@"]      range = "-" start ["," count] ["+" start ["," count]]

import { COMMA, CR, isDigit, MINUS, PLUS, SPACE, ZERO } from '../base/ascii'
import { endsWith, isText, startsWith } from '../base/compare'
import { trim, trimEnd, trimStart } from '../base/space'
import { drop, dropLast, firstByte, lengthOf, Span, take } from '../base/span'
import { indexOf } from '../base/vector'
import { Ending, Hunk, Line, NOWHERE } from '../model'
import { LineKind, MAX_LINES } from '../protocol'
import { PatchLines } from './lines'

export function isHunkHeader(line: Span): bool {
  return startsWith(line, '@@')
}

/** Git translates the words, so only the backslash counts. */
export function isNoNewlineMarker(line: Span): bool {
  return startsWith(line, '\\ ')
}

export function hasPrefix(line: Span): bool {
  const prefix = firstByte(line)
  return prefix == SPACE || prefix == PLUS || prefix == MINUS
}

@unmanaged
class Scanner {
  constructor(public rest: Span) {}

  skip(byte: i32): bool {
    if (firstByte(this.rest) != byte) return false
    this.rest = drop(this.rest, 1)
    return true
  }

  number(): i32 {
    let value: i64 = NOWHERE
    while (isDigit(firstByte(this.rest))) {
      value = min(max(value, 0) * 10 + firstByte(this.rest) - ZERO, MAX_LINES)
      this.rest = drop(this.rest, 1)
    }
    return i32(value)
  }

  /** A range without a count is one line long. */
  count(): i32 {
    const count = this.skip(COMMA) ? this.number() : 1
    this.rest = trimStart(this.rest)
    return count
  }
}

/**
 * Reads the numbers of a header into `hunk`. Gives the text after them, or all of `header` if it
 * has none.
 */
function readNumbers(hunk: Hunk, header: Span): Span {
  const scanner = new Scanner(trimStart(header))
  const oldStart = scanner.skip(MINUS) ? scanner.number() : NOWHERE
  if (oldStart == NOWHERE) return header
  const oldCount = scanner.count()
  const newStart = scanner.skip(PLUS) ? scanner.number() : NOWHERE
  const newCount = newStart != NOWHERE ? scanner.count() : NOWHERE
  const isClosed = startsWith(scanner.rest, '@@')
  if (!isClosed && newCount == NOWHERE && lengthOf(scanner.rest) > 0) return header
  hunk.oldStart = oldStart
  hunk.oldCount = oldCount
  hunk.newStart = newStart
  hunk.newCount = newCount
  return isClosed ? drop(scanner.rest, 2) : scanner.rest
}

export function readHunkHeader(hunk: Hunk, line: Span, patchLine: i32): void {
  hunk.hasHeader = true
  let anchor = readNumbers(hunk, trimEnd(drop(line, 2)))
  // `@@ -X,Y +X,Y @@` is a range whose numbers the model did not know.
  if (
    startsWith(anchor, ' -') &&
    endsWith(anchor, ' @@') &&
    indexOf(anchor, PLUS) < lengthOf(anchor)
  )
    return
  if (endsWith(anchor, ' @@')) anchor = trimEnd(dropLast(anchor, 2))
  if (firstByte(anchor) == SPACE) anchor = drop(anchor, 1)
  // `@@ ... @@` is how some models write a bare header.
  if (lengthOf(anchor) == 0 || isText(trim(anchor), '...')) return
  hunk.anchors.push(new Line(anchor, LineKind.Context, patchLine, Ending.None))
}

function kindOf(prefix: i32): LineKind {
  if (prefix == PLUS) return LineKind.Added
  return prefix == MINUS ? LineKind.Removed : LineKind.Context
}

/**
 * Adds the current line, whose text is `line`, to the hunk. An empty line is blank context whose
 * space an editor or a model dropped.
 */
export function readHunkLine(hunk: Hunk, lines: PatchLines, line: Span, ending: Ending): void {
  const kind = kindOf(firstByte(line))
  addLine(hunk, drop(line, min(1, lengthOf(line))), kind, lines.position, ending, lines.holdsCr)
  hunk.lines.last().isUnprefixed = lengthOf(line) == 0
}

export function addLine(
  hunk: Hunk,
  whole: Span,
  kind: LineKind,
  patchLine: i32,
  ending: Ending,
  mayHoldCr: bool,
): void {
  let text = whole
  if (mayHoldCr && kind != LineKind.Added) {
    // A lone CR ends a line of the file, so an old line that quotes one stands for two.
    for (let end = indexOf(text, CR); end < lengthOf(text); end = indexOf(text, CR)) {
      hunk.add(new Line(take(text, end), kind, patchLine, Ending.Cr))
      text = drop(text, end + 1)
    }
  }
  hunk.add(new Line(text, kind, patchLine, ending))
}

export function readNoNewlineMarker(hunk: Hunk): void {
  const line = hunk.lines.last()
  hunk.suggestsEnd = true
  // To git only the LF is missing: a CR before it is the file's own last ending.
  line.isUnterminated = line.ending != Ending.CrLf
  line.ending = u8(line.isUnterminated ? Ending.None : Ending.Cr)
}

/**
 * Drops the empty lines that end a hunk of only `+` lines. As context they would pull an append up
 * to some blank line.
 */
export function dropSpacersAfterAdditions(hunk: Hunk): void {
  const spacers = hunk.oldLines.length
  for (let back = 1; back <= spacers; back++)
    if (!hunk.lines.at(hunk.lines.length - back).isUnprefixed) return
  hunk.lines.length -= spacers
  hunk.oldLines.length = 0
}
