// The patch as a list of lines, with a cursor that both parsers move.

import { CR, LF } from '../base/ascii'
import { halt } from '../base/host'
import { List } from '../base/list'
import { indentLength, indentOf, isBlank } from '../base/space'
import {
  addressOf,
  drop,
  dropLast,
  EMPTY,
  lastByte,
  lengthOf,
  span,
  Span,
  withoutBom,
} from '../base/span'
import { commonPrefix, indexOf } from '../base/vector'
import { Hunk } from '../model'
import { Code, Halt, MAX_HUNKS, Tag } from '../protocol'
import { reportText } from '../report'

/**
 * More than a refusal can show. Text that is no patch at all would otherwise give one problem a
 * line.
 */
const MAX_PROBLEMS = 100

const USUAL_LINE_BYTES = 32

@unmanaged
export class PatchLines {
  position: i32 = 0
  problems: i32 = 0
  endsMidLine: bool = false
  holdsCr: bool = false
  private hunkCount: i32 = 0
  /** The indent that every line of the patch has, as in a patch copied from a Markdown list. */
  private margin: i32 = 0
  /** Where each line starts, and where one more would. */
  private starts: List<usize> = new List<usize>()

  /**
   * `isUntrimmed` says that the patch comes from a file or a pipe, which keep a final newline. Its
   * lack then suggests a cut.
   */
  constructor(
    patch: Span,
    public isUntrimmed: bool,
  ) {
    let rest = withoutBom(patch)
    const terminator = indexOf(rest, LF) < lengthOf(rest) ? LF : CR
    this.endsMidLine = lastByte(rest) != terminator
    this.holdsCr = indexOf(rest, CR) < lengthOf(rest)
    this.starts.reserve(lengthOf(rest) / USUAL_LINE_BYTES + 2)
    this.starts.push(addressOf(rest))
    while (lengthOf(rest) > 0) {
      const length = indexOf(rest, terminator) + 1
      this.starts.push(addressOf(rest) + length)
      rest = drop(rest, min(length, lengthOf(rest)))
    }
  }

  /** Takes off the indent that all these lines have, if they have one. */
  findMargin(from: i32, to: i32): void {
    const margin = indentOf(this.raw(this.nextNonBlank(from)))
    for (let index = from; index < to && lengthOf(margin) > 0; index++)
      if (commonPrefix(this.raw(index), margin) < lengthOf(margin) && !isBlank(this.raw(index)))
        return
    if (to > from) this.margin += lengthOf(margin)
  }

  get count(): i32 {
    return this.starts.length - 1
  }

  get isDone(): bool {
    return this.position >= this.count
  }

  get current(): Span {
    return this.text(this.position)
  }

  addressOfLine(index: i32): usize {
    return this.starts.at(index)
  }

  /** A line with any CRs before its LF. Empty for an index past the end. */
  raw(index: i32): Span {
    if (u32(index) >= u32(this.count)) return EMPTY
    const start = this.starts.at(index)
    const line = span(start, i32(this.starts.at(index + 1) - start) - 1)
    return this.margin == 0 ? line : drop(line, min(this.margin, indentLength(line)))
  }

  /**
   * A line without its ending. As in Codex, up to two CRs are dropped, for a CRLF patch that was
   * converted twice.
   */
  text(index: i32): Span {
    return this.holdsCr ? withoutCr(withoutCr(this.raw(index))) : this.raw(index)
  }

  nextNonBlank(from: i32): i32 {
    let index = from
    while (index < this.count && isBlank(this.raw(index))) index++
    return index
  }

  skipBlanks(): void {
    this.position = this.nextNonBlank(this.position)
  }

  /** Starts a hunk at the current line. */
  newHunk(): Hunk {
    if (++this.hunkCount > MAX_HUNKS) halt(Halt.TooManyHunks)
    return new Hunk(this.position)
  }

  refuse(code: Code, index: i32): void {
    if (this.problems++ < MAX_PROBLEMS) reportText(Tag.Problem, index, code, this.text(index))
  }
}

export function withoutCr(text: Span): Span {
  return lastByte(text) == CR ? dropLast(text, 1) : text
}
