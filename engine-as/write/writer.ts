// Describes the new text as pieces of the file, of the patch and of "\r\n". Text that is not edited is never
// rebuilt, so it keeps its bytes.

import { List } from '../base/list'
import { BOM, firstUnit, lengthOf, LF, unitAfter, withoutBom } from '../base/span'
import { Table } from '../base/table'
import { Edit } from '../check/edits'
import { fileLength, lineCount, lineEnding, lineStart, prefetch, textStart } from '../file'
import { Ending, Line, NOWHERE, Operation } from '../model'
import { LineKind, OperationFlag, Source } from '../protocol'
import { extendPiece, isInPatch, offsetInEngine, offsetInPatch, reportPiece } from '../report'
import { endingNear, showsCr, statesEndings } from './endings'

/** JavaScript splits a joined piece into lines for a moment, and those must die young. */
const MAX_JOINED_UNITS = 200_000

@unmanaged
export class Writer {
  private copiedUpTo: i32 = 0
  private length: i32 = 0
  /** The ending that the last line needs if any text follows it. */
  private owedEnding: Ending = Ending.None
  /** Where in the patch an added line would start that can join the last piece. */
  private joinsAt: i32 = NOWHERE
  private pieceStart: i32 = 0
  private diffShowsCr: bool
  /** The places whose added lines take the endings that a unified diff gives them. */
  private believed: Table = new Table(0)
  private offsets: List<i32> = new List<i32>()

  constructor(private operation: Operation) {
    this.diffShowsCr = operation.is(OperationFlag.Unified) && showsCr(operation)
  }

  /** Gives four offsets for each edit: its start and end in the old text, and in the new. */
  write(edits: List<Edit>): List<i32> {
    this.offsets.reserve(4 * edits.length)
    for (let index = 0; index < edits.length; index++) this.writeEdit(edits.at(index))
    this.copyUpTo(fileLength)
    return this.offsets
  }

  private put(source: Source, start: i32, end: i32): void {
    if (start == end) return
    if (source == Source.Patch && start == this.joinsAt && end - this.pieceStart < MAX_JOINED_UNITS) extendPiece(end)
    else reportPiece(source, (this.pieceStart = start), end)
    this.joinsAt = NOWHERE
    this.length += end - start
  }

  private putEnding(ending: Ending): void {
    if (ending != Ending.None) this.put(Source.Endings, i32(ending == Ending.Lf), ending == Ending.Cr ? 1 : 2)
    this.owedEnding = Ending.None
  }

  private copyUpTo(offset: i32): void {
    if (offset <= this.copiedUpTo) return
    this.putEnding(this.owedEnding)
    this.put(Source.File, this.copiedUpTo, offset)
    this.copiedUpTo = offset
  }

  /** Only a diff that quotes the BOM in a removed line can take it away. */
  private removesBom(edit: Edit): bool {
    const isAtTop = edit.line == 0 && edit.removed > 0 && this.operation.is(OperationFlag.Unified)
    return isAtTop && firstUnit(edit.place.hunk.oldLines.at(0).text) == BOM
  }

  private believesEndings(edit: Edit): bool {
    const key = changetype<u32>(edit.place)
    if (edit.isFirstOfHunk && statesEndings(edit.place, this.operation, this.diffShowsCr)) this.believed.set(key, 1)
    return this.believed.get(key) != 0
  }

  private writeEdit(edit: Edit): void {
    if (lineCount > 0) prefetch(min(max(edit.line - 1, 0), lineCount - 1), edit.end + 1)
    const start = this.removesBom(edit) ? this.copiedUpTo : lineStart(edit.line)
    const followsOpenLine =
      edit.line == lineCount && start > max(this.copiedUpTo, textStart) && lineEnding(lineCount - 1) == Ending.None
    this.copyUpTo(start)
    if (followsOpenLine) this.owedEnding = endingNear(lineCount - 1)
    if (edit.added > 0) this.putEnding(this.owedEnding)
    const newStart = this.length
    const believesEndings = this.believesEndings(edit)
    for (let next = edit.first, index = 0; index < edit.added; next++) {
      const line = edit.place.hunk.lines.at(next)
      if (line.kind != LineKind.Added) continue
      // The line it replaces, else its neighbour.
      const model = edit.removed > 0 ? edit.line + min(index, edit.removed - 1) : max(edit.line - 1, 0)
      this.writeLine(line, believesEndings && line.ending != Ending.None ? line.ending : endingNear(model))
      index++
    }
    this.copiedUpTo = lineStart(edit.end)
    this.offsets.push(start)
    this.offsets.push(this.copiedUpTo)
    this.offsets.push(newStart)
    this.offsets.push(this.length)
  }

  private writeLine(line: Line, ending: Ending): void {
    this.putEnding(this.owedEnding)
    const followsBom = textStart == 1 && this.length == 1 && this.copiedUpTo == 1
    const text = followsBom ? withoutBom(line.text) : line.text
    const isFromPatch = isInPatch(text)
    const start = isFromPatch ? offsetInPatch(text) : offsetInEngine(text)
    // Lines that bring their LF from the patch join into one piece, so a large Add is not a string for each line.
    const bringsEnding = isFromPatch && ending == Ending.Lf && !line.isUnterminated && unitAfter(text) == LF
    if (line.isUnprefixed) this.joinsAt = NOWHERE
    this.put(isFromPatch ? Source.Patch : Source.Engine, start, start + lengthOf(text) + i32(bringsEnding))
    if (line.isUnterminated) this.owedEnding = ending
    else if (bringsEnding) this.joinsAt = start + lengthOf(text) + 2
    else this.putEnding(ending)
  }
}
