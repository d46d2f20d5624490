// Writes the text that the edits add, all in a row. The rest of the file is never rebuilt, so it
// keeps its bytes.

import { halt } from '../base/host'
import { List } from '../base/list'
import { appended, EMPTY, lengthOf, roomFor, Span, startsWithBom, withoutBom } from '../base/span'
import { HashTable } from '../base/hash-table'
import { Edit } from '../edits'
import { file, lineEnding, lineStart, prefetch } from '../file'
import { source } from '../file/source'
import { Ending, Line, MAX_ENDING_BYTES, Operation, Stretch, withEnding } from '../model'
import { Halt, LineKind, OperationFlag } from '../protocol'
import { endingFor, endingNear, showsCr, statesEndings } from './endings'

const MAX_ADDED_BYTES = 1 << 30

/**
 * One edit as offsets. The file from `start` up to `end` is replaced by the added text from `from`
 * up to the next splice's `from`.
 */
@unmanaged
export class Splice {
  end: u32 = 0
  /**
   * Where the edit's own lines start in the added text, after any ending that the line before them
   * lacked.
   */
  linesFrom: i32 = 0

  constructor(
    public start: u32,
    public from: i32,
  ) {}
}

@unmanaged
export class Writer {
  added: Span = EMPTY
  private keptUpTo: u32 = 0
  /** The ending that the last line needs if any text follows it. */
  private owedEnding: Ending = Ending.None
  private diffShowsCr: bool
  /** The places whose added lines take the endings that a unified diff gives them. */
  private keepingStatedEndings: HashTable = new HashTable(0)

  constructor(private operation: Operation) {
    this.diffShowsCr = operation.is(OperationFlag.Unified) && showsCr(operation)
  }

  write(edits: List<Edit>): List<Splice> {
    let bytes: i64 = 0
    for (let index = 0; index < edits.length; index++) bytes += mostBytesOf(edits.at(index))
    if (bytes > MAX_ADDED_BYTES) halt(Halt.TooManyMatches)
    this.added = roomFor(usize(bytes))
    const splices = new List<Splice>()
    splices.reserve(edits.length)
    for (let index = 0; index < edits.length; index++) splices.push(this.writeEdit(edits.at(index)))
    this.keepUpTo(source.length)
    return splices
  }

  private putEnding(ending: Ending): void {
    this.added = withEnding(this.added, ending)
    this.owedEnding = Ending.None
  }

  private keepUpTo(offset: u32): void {
    if (offset <= this.keptUpTo) return
    this.putEnding(this.owedEnding)
    this.keptUpTo = offset
  }

  /** Only a diff that quotes the BOM in a removed line can take it away. */
  private removesBom(edit: Edit): bool {
    const isAtTop = edit.line == 0 && edit.removed > 0 && this.operation.is(OperationFlag.Unified)
    return isAtTop && startsWithBom(edit.place.hunk.oldLines.at(0).text)
  }

  private keepsStatedEndings(edit: Edit): bool {
    if (!this.operation.is(OperationFlag.Unified)) return false
    const key = changetype<u32>(edit.place)
    if (edit.isFirstOfHunk && statesEndings(edit.place, this.diffShowsCr))
      this.keepingStatedEndings.set(key, 1)
    return this.keepingStatedEndings.get(key) != 0
  }

  private writeStretch(stretch: Stretch): Splice {
    this.keepUpTo(stretch.start)
    const splice = new Splice(stretch.start, lengthOf(this.added))
    this.putEnding(this.owedEnding)
    splice.linesFrom = lengthOf(this.added)
    this.added = appended(this.added, stretch.replacement)
    splice.end = this.keptUpTo = stretch.end
    if (stretch.end == source.length) this.owedEnding = endingNear(stretch.line)
    return splice
  }

  private writeEdit(edit: Edit): Splice {
    if (edit.stretch != null) return this.writeStretch(edit.stretch!)
    if (file.lineCount > 0) prefetch(min(max(edit.line - 1, 0), file.lineCount - 1), edit.end + 1)
    const start = this.removesBom(edit) ? this.keptUpTo : lineStart(edit.line)
    const followsOpenLine =
      edit.line == file.lineCount &&
      start > max(this.keptUpTo, source.textStart) &&
      lineEnding(file.lineCount - 1) == Ending.None
    this.keepUpTo(start)
    const splice = new Splice(start, lengthOf(this.added))
    if (followsOpenLine) this.owedEnding = endingNear(file.lineCount - 1)
    if (edit.added > 0) this.putEnding(this.owedEnding)
    splice.linesFrom = lengthOf(this.added)
    const keepsStatedEndings = this.keepsStatedEndings(edit)
    for (let next = edit.first, index = 0; index < edit.added; next++) {
      const line = edit.place.hunk.lines.at(next)
      if (line.kind != LineKind.Added) continue
      this.writeLine(
        line,
        keepsStatedEndings && line.ending != Ending.None ? line.ending : endingFor(edit, index),
      )
      index++
    }
    splice.end = this.keptUpTo = lineStart(edit.end)
    return splice
  }

  private writeLine(line: Line, ending: Ending): void {
    this.putEnding(this.owedEnding)
    const followsBom =
      source.textStart > 0 && this.keptUpTo == source.textStart && lengthOf(this.added) == 0
    this.added = appended(this.added, followsBom ? withoutBom(line.text) : line.text)
    if (line.isUnterminated) this.owedEnding = ending
    else this.putEnding(ending)
  }
}

function mostBytesOf(edit: Edit): i32 {
  if (edit.stretch != null) return MAX_ENDING_BYTES + lengthOf(edit.stretch!.replacement)
  let bytes = MAX_ENDING_BYTES
  for (let index = edit.first, left = edit.added; left > 0; index++) {
    const line = edit.place.hunk.lines.at(index)
    if (line.kind != LineKind.Added) continue
    bytes += lengthOf(line.text) + MAX_ENDING_BYTES
    left--
  }
  return bytes
}
