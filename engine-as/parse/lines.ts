// The patch as a list of lines, with a cursor that both parsers move.

import { List } from '../base/list'
import { isBlank } from '../base/space'
import { CR, drop, dropLast, EMPTY, indexOf, lastUnit, lengthOf, LF, Span, take, withoutBom } from '../base/span'
import { NOWHERE } from '../model'
import { Fault } from '../protocol'
import { reportProblem } from '../report'

/** More than a refusal can show. Text that is no patch at all would otherwise give one problem a line. */
const MAX_PROBLEMS = 100

@unmanaged
export class PatchLines {
  position: i32 = 0
  problems: i32 = 0
  endsMidLine: bool = false
  private lines: List<Span> = new List<Span>()

  constructor(patch: Span) {
    let rest = withoutBom(patch)
    const terminator = indexOf(rest, LF) < lengthOf(rest) ? LF : CR
    this.endsMidLine = lastUnit(rest) != terminator
    while (lengthOf(rest) > 0) {
      const length = indexOf(rest, terminator)
      this.lines.push(take(rest, length))
      rest = drop(rest, min(length + 1, lengthOf(rest)))
    }
  }

  get count(): i32 {
    return this.lines.length
  }

  get isDone(): bool {
    return this.position >= this.lines.length
  }

  get current(): Span {
    return this.text(this.position)
  }

  /** With any CRs before its LF. Empty past the end. */
  raw(index: i32): Span {
    return index < this.lines.length ? this.lines.at(index) : EMPTY
  }

  /** Two CRs go, as in Codex: a CRLF patch that was converted once more. */
  text(index: i32): Span {
    return withoutCr(withoutCr(this.raw(index)))
  }

  nextNonBlank(from: i32): i32 {
    let index = from
    while (index < this.count && isBlank(this.raw(index))) index++
    return index
  }

  skipBlanks(): void {
    this.position = this.nextNonBlank(this.position)
  }

  refuse(fault: Fault, index: i32): void {
    if (this.problems++ < MAX_PROBLEMS) reportProblem(fault, index, this.text(index), NOWHERE)
  }
}

export function withoutCr(text: Span): Span {
  return lastUnit(text) == CR ? dropLast(text, 1) : text
}
