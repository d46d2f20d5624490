// The parser for Codex's format. docs/rules.md gives the meaning.
//
//   patch     = { prose | envelope }
//   envelope  = ["*** Begin Patch"] { operation } "*** End Patch"
//   operation = "*** Add File:" path { "+" text } { text }
//             | "*** Delete File:" path { header | "-" text }
//             | "*** Update File:" path ["*** Move to:" path] { hunk }
//   hunk      = { header } { (" " | "-" | "+") text } ["*** End of File"]
//             | { header } ("*** Replace Text" | "*** Replace All") "-" text { "+" text }
//
// One "*** Through" may follow a "-" line of a hunk, if an old line or "*** End of File" comes
// after it. "*** Cut:" name may follow "-" lines or a range, and "*** Paste:" name [shift] stands
// wherever a "+" line may.
//
// A faulty hunk is reported and left out, so that one refusal can name the faults of the others
// too.

import { isOneOf, MINUS, SPACE, STAR } from '../base/ascii'
import { commonSuffix, startsWith } from '../base/compare'
import { List } from '../base/list'
import { isBlank } from '../base/space'
import { drop, dropLast, EMPTY, firstByte, lastByte, lengthOf, Span } from '../base/span'
import { Ending, Hunk, Line, NOWHERE, Operation } from '../model'
import { Code, Form, LineKind, OperationKind } from '../protocol'
import { packAddedLines, readAddedLines } from './add'
import { isCut, isPaste, readCut, readPaste } from './cut-and-paste'
import {
  addLine,
  dropSpacersAfterAdditions,
  hasPrefix,
  isHunkHeader,
  isNoNewlineMarker,
  readHunkHeader,
  readHunkLine,
  readNoNewlineMarker,
} from './hunk'
import { PatchLines } from './lines'
import {
  ADD_FILE,
  BEGIN_PATCH,
  DELETE_FILE,
  END_OF_FILE,
  END_PATCH,
  endsOperation,
  ENVIRONMENT,
  formOpenedBy,
  headerValue,
  isHeader,
  isMarker,
  MOVE_TO,
  opensOperation,
  THROUGH,
  UPDATE_FILE,
} from './markers'
import { Prose } from './prose'
import { areNamesAt, isGitHeader, nameIn, opensFileAt } from './unified-header'

@unmanaged
export class CodexParser {
  private operations: List<Operation> = new List<Operation>()

  constructor(
    private lines: PatchLines,
    private prose: Prose,
    /** The patch's last `*** End Patch`. */
    private lastEnd: i32,
  ) {}

  parse(): List<Operation> {
    const lines = this.lines
    for (lines.skipBlanks(); !lines.isDone; lines.skipBlanks()) {
      // Only the first envelope may lack `*** Begin Patch`. A file's header after an end marker may
      // mean that the patch ended too early.
      const opens =
        isMarker(lines.current, BEGIN_PATCH) ||
        (this.operations.length == 0 && opensOperation(lines.current))
      if (isMarker(lines.current, END_PATCH)) lines.position++
      else if (opensFileAt(lines, lines.position))
        lines.refuse(Code.UnexpectedLine, lines.position++)
      else if (!opens) this.prose.skipLine()
      else if (!this.readEnvelope()) {
        lines.refuse(Code.NoEnd, lines.position - 1)
        return new List<Operation>()
      }
    }
    for (let index = 0; index < this.operations.length; index++)
      if (this.operations.at(index).kind == OperationKind.Add)
        packAddedLines(lines, this.operations.at(index))
    return this.operations
  }

  /** Parses a text that is one operation without its header. Only an end marker may follow it. */
  parseBody(kind: OperationKind): List<Operation> {
    const lines = this.lines
    const operation = new Operation(kind, NOWHERE)
    this.operations.push(operation)
    if (kind == OperationKind.Add) this.readAdd(operation)
    if (kind == OperationKind.Update) this.readUpdate(operation)
    for (lines.skipBlanks(); isMarker(lines.current, END_PATCH); lines.skipBlanks())
      lines.position++
    if (!lines.isDone) lines.refuse(Code.UnexpectedLine, lines.position)
    else if (kind == OperationKind.Add) packAddedLines(lines, operation)
    return this.operations
  }

  /** Reads one envelope. Gives false if it has no `*** End Patch`. */
  private readEnvelope(): bool {
    const lines = this.lines
    this.prose.end()
    if (isMarker(lines.current, BEGIN_PATCH)) lines.position++
    if (isHeader(lines.current, ENVIRONMENT)) lines.position++
    for (
      lines.skipBlanks();
      !lines.isDone && !isMarker(lines.current, BEGIN_PATCH);
      lines.skipBlanks()
    ) {
      const line = lines.current
      if (isMarker(line, END_PATCH)) return true
      if (isHeader(line, ADD_FILE)) this.readAdd(this.openOperation(OperationKind.Add, ADD_FILE))
      else if (isHeader(line, UPDATE_FILE))
        this.readUpdate(this.openOperation(OperationKind.Update, UPDATE_FILE))
      else if (isHeader(line, DELETE_FILE))
        this.readDelete(this.openOperation(OperationKind.Delete, DELETE_FILE))
      else this.refuseRestOfOperation()
    }
    return false
  }

  private refuseRestOfOperation(): void {
    const lines = this.lines
    lines.refuse(Code.UnexpectedLine, lines.position++)
    while (!lines.isDone && !endsOperation(lines.current)) lines.position++
  }

  private readPath(header: string): Span {
    const path = headerValue(this.lines.current, header)
    if (lengthOf(path) == 0) this.lines.refuse(Code.NoPath, this.lines.position)
    this.lines.position++
    return path
  }

  private openOperation(kind: OperationKind, header: string): Operation {
    const operation = new Operation(kind, this.lines.position)
    operation.path = this.readPath(header)
    if (lengthOf(operation.path) > 0) this.operations.push(operation)
    return operation
  }

  /**
   * Skips the `---` and `+++` lines with which some models name the file again. Lines that name
   * another file are content.
   */
  private skipDiffHeader(path: Span): void {
    const lines = this.lines
    let index = lines.nextNonBlank(lines.position)
    while (isGitHeader(lines.raw(index)) || startsWith(lines.raw(index), 'index ')) index++
    if (!areNamesAt(lines, index)) return
    if (isNameOf(path, lines.text(index)) || isNameOf(path, lines.text(index + 1)))
      lines.position = index + 2
  }

  private readAdd(operation: Operation): void {
    const lines = this.lines
    this.skipDiffHeader(operation.path)
    if (isHunkHeader(lines.raw(lines.nextNonBlank(lines.position))))
      lines.position = lines.nextNonBlank(lines.position) + 1
    readAddedLines(lines, operation)
  }

  /** A Delete may quote the file's lines, and must then quote all of them. */
  private readDelete(operation: Operation): void {
    const lines = this.lines
    const hunk = new Hunk(operation.patchLine)
    this.skipDiffHeader(operation.path)
    for (
      let next = lines.nextNonBlank(lines.position);
      next < lines.count;
      next = lines.nextNonBlank(lines.position)
    ) {
      const line = lines.text(next)
      if (firstByte(line) == MINUS) {
        for (; lines.position < next && hunk.lines.length > 0; lines.position++)
          addLine(hunk, EMPTY, LineKind.Removed, lines.position, Ending.None, false)
        addLine(hunk, drop(line, 1), LineKind.Removed, next, Ending.None, lines.holdsCr)
      } else if (!isHunkHeader(line) && !isNoNewlineMarker(line) && !isMarker(line, END_OF_FILE))
        break
      lines.position = next + 1
    }
    if (hunk.lines.length > 0) operation.hunks.push(hunk)
  }

  /**
   * Whether the current line ends an Update. As in Codex, a marker after a space is context, unless
   * it is the patch's last `*** End Patch`.
   */
  private isAtMarker(): bool {
    const line = this.lines.current
    if (firstByte(line) == SPACE) return this.lines.position == this.lastEnd
    return !hasPrefix(line) && (endsOperation(line) || isHeader(line, MOVE_TO))
  }

  private readUpdate(operation: Operation): void {
    const lines = this.lines
    const problemsBefore = lines.problems
    while (!lines.isDone) {
      const next = lines.nextNonBlank(lines.position)
      if (isHunkHeader(lines.raw(next)) || firstByte(lines.raw(next)) == STAR) lines.position = next
      if (operation.hunks.length == 0) this.skipDiffHeader(operation.path)
      const mayMove = operation.patchLine != NOWHERE && lengthOf(operation.moveTo) == 0
      if (mayMove && isHeader(lines.current, MOVE_TO)) this.readMove(operation)
      else if (this.isAtMarker()) break
      else this.readHunk(operation)
    }
    const isEmpty = operation.hunks.length == 0 && lengthOf(operation.moveTo) == 0
    const hasHeader = operation.patchLine != NOWHERE
    if (isEmpty && hasHeader && lines.problems == problemsBefore && !lines.isDone)
      lines.refuse(Code.NoHunks, operation.patchLine)
  }

  /**
   * A `*** Move to:` after a hunk is refused: a model means "move these lines" by it, and they
   * would be lost.
   */
  private readMove(operation: Operation): void {
    if (operation.hunks.length > 0) this.lines.refuse(Code.MoveAfterHunk, this.lines.position++)
    else operation.moveTo = this.readPath(MOVE_TO)
  }

  private readHunk(operation: Operation): void {
    const lines = this.lines
    const problemsBefore = lines.problems
    while (!lines.isDone && lengthOf(lines.current) == 0) lines.position++
    const hunk = lines.newHunk()
    // Only the first hunk may go without a header.
    const isStray = operation.hunks.length > 0 && !opensHunk(lines.current) && !this.isAtMarker()
    if (isStray && !lines.isDone) lines.refuse(Code.UnexpectedLine, lines.position)
    this.readHeaders(hunk)
    const opening = lines.position
    hunk.form = formOpenedBy(lines.current)
    if (hunk.form != Form.Lines) lines.position++
    this.readHeaders(hunk)
    this.readHunkBody(hunk)
    while (isMarker(lines.current, THROUGH)) this.readRangeEnd(hunk)
    if (hunk.form == Form.Lines) dropSpacersAfterAdditions(hunk)
    else if (!trimToReplacement(hunk)) lines.refuse(Code.BadReplacement, opening)
    if (lines.problems > problemsBefore) return
    if (hunk.lines.length > 0) operation.hunks.push(hunk)
    else if (hunk.anchors.length > 0 && !lines.isDone) lines.refuse(Code.EmptyHunk, hunk.patchLine)
  }

  private readHeaders(hunk: Hunk): void {
    const lines = this.lines
    while (isHunkHeader(lines.current)) {
      readHunkHeader(hunk, lines.current, lines.position++)
      const next = lines.nextNonBlank(lines.position)
      if (lengthOf(lines.current) == 0 && opensHunk(lines.raw(next))) lines.position = next
    }
  }

  private readRangeEnd(hunk: Hunk): void {
    const lines = this.lines
    const through = lines.position
    const hasStart =
      hunk.lines.length > 0 &&
      hunk.lines.last().kind == LineKind.Removed &&
      !hunk.isRange &&
      !isCut(lines.text(through - 1))
    hunk.add(new Line(EMPTY, LineKind.Through, lines.position++, Ending.None))
    const oldLinesAbove = hunk.oldLines.length
    this.readHunkBody(hunk)
    // An empty line must not choose among a range's ends, so those at the hunk's end are spacers.
    dropUnprefixedAtEnd(hunk)
    const hasEnd = hunk.isAtEnd || quotesAnyFrom(hunk, oldLinesAbove)
    if (!hasStart || !hasEnd) lines.refuse(Code.BadRange, through)
  }

  private readHunkBody(hunk: Hunk): void {
    const lines = this.lines
    hunk.reserve(hunk.lines.length + this.prefixedLinesAhead())
    for (; !lines.isDone && !hunk.isAtEnd && lines.position != this.lastEnd; lines.position++) {
      const line = lines.current
      if (hasPrefix(line) || lengthOf(line) == 0) readHunkLine(hunk, lines, line, Ending.None)
      else if (opensHunk(lines.current) || this.isAtMarker() || isMarker(line, THROUGH)) return
      else if (isBlank(line)) readHunkLine(hunk, lines, EMPTY, Ending.None)
      else if (isNoNewlineMarker(line) && hunk.lines.length > 0) readNoNewlineMarker(hunk)
      else if (isMarker(line, END_OF_FILE)) hunk.isAtEnd = true
      else if (isCut(line)) readCut(hunk, lines)
      else if (isPaste(line)) readPaste(hunk, lines, lines.position)
      else lines.refuse(Code.UnexpectedLine, lines.position)
    }
    // A range may end in `*** End of File`, and its Cut then follows that marker.
    if (!hunk.isAtEnd || !isCut(lines.current)) return
    readCut(hunk, lines)
    lines.position++
  }

  private prefixedLinesAhead(): i32 {
    let end = this.lines.position
    while (hasPrefix(this.lines.raw(end))) end++
    return end - this.lines.position
  }
}

function opensHunk(line: Span): bool {
  return isHunkHeader(line) || formOpenedBy(line) != Form.Lines
}

/** Whether a `---` or `+++` line ends in the same whole parts as `path`, or the other way round. */
function isNameOf(path: Span, line: Span): bool {
  let name = nameIn(line)
  if (startsWith(name, 'a/') || startsWith(name, 'b/')) name = drop(name, 2)
  const shared = min(lengthOf(name), lengthOf(path))
  const rest = dropLast(lengthOf(name) > shared ? name : path, shared)
  return (
    shared > 0 &&
    commonSuffix(name, path) == shared &&
    (lengthOf(rest) == 0 || isOneOf(lastByte(rest), '/\\'))
  )
}

function dropUnprefixedAtEnd(hunk: Hunk): void {
  for (; hunk.lines.length > 0 && hunk.lines.last().isUnprefixed; hunk.lines.length--)
    hunk.oldLines.length--
}

function quotesAnyFrom(hunk: Hunk, from: i32): bool {
  for (let index = from; index < hunk.oldLines.length; index++)
    if (!hunk.oldLines.at(index).isUnprefixed) return true
  return false
}

/**
 * Drops the spacers after a replacement. Gives true if what remains is well formed: one removed
 * line that is not empty, and then only added lines.
 */
function trimToReplacement(hunk: Hunk): bool {
  dropUnprefixedAtEnd(hunk)
  const isLone = hunk.oldLines.length == 1 && !hunk.isRange && !hunk.isAtEnd
  return isLone && hunk.lines.at(0).kind == LineKind.Removed && lengthOf(hunk.lines.at(0).text) > 0
}
