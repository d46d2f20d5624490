// Recognises the `***` markers, and the wrappers that models put around a patch.

import { trim, trimEnd, trimStart } from '../base/space'
import { equal, isText, startsWith } from '../base/compare'
import { drop, dropLast, EMPTY, firstByte, lastByte, lengthOf, Span } from '../base/span'
import { PatchLines } from './lines'

export const STAR = 0x2a
const DASH = 0x2d
const BACKSLASH = 0x5c
const QUOTE = 0x27
const DOUBLE_QUOTE = 0x22

export const BEGIN_PATCH = '*** Begin Patch'
export const END_PATCH = '*** End Patch'
export const END_OF_FILE = '*** End of File'
export const ADD_FILE = '*** Add File:'
export const DELETE_FILE = '*** Delete File:'
export const UPDATE_FILE = '*** Update File:'
export const MOVE_TO = '*** Move to:'
export const ENVIRONMENT = '*** Environment ID:'

/** Models mirror the opening stars: `*** Begin Patch ***`. */
function withoutClosingStars(line: Span): Span {
  let rest = line
  while (lastByte(rest) == STAR) rest = dropLast(rest, 1)
  return lengthOf(line) - lengthOf(rest) >= 3 ? trimEnd(rest) : line
}

export function isMarker(line: Span, marker: string): bool {
  return isText(withoutClosingStars(trim(line)), marker)
}

export function isHeader(line: Span, header: string): bool {
  return startsWith(trimStart(line), header)
}

export function headerValue(line: Span, header: string): Span {
  return withoutClosingStars(trim(drop(trimStart(line), header.length)))
}

export function opensOperation(line: Span): bool {
  return isHeader(line, ADD_FILE) || isHeader(line, DELETE_FILE) || isHeader(line, UPDATE_FILE)
}

export function endsOperation(line: Span): bool {
  return opensOperation(line) || isMarker(line, END_PATCH) || isMarker(line, BEGIN_PATCH)
}

export function isFence(line: Span): bool {
  return startsWith(line, '```') || startsWith(line, '~~~')
}

/** `EOF` for `apply_patch <<'EOF'`; empty for a line that opens no heredoc. */
function heredocDelimiter(line: Span): Span {
  let rest = startsWith(line, 'apply_patch') ? trimStart(drop(line, 'apply_patch'.length)) : line
  if (!startsWith(rest, '<<')) return EMPTY
  rest = drop(rest, 2)
  rest = trimStart(firstByte(rest) == DASH ? drop(rest, 1) : rest)
  const quote = firstByte(rest)
  if (quote == BACKSLASH) return drop(rest, 1)
  const isQuoted = (quote == QUOTE || quote == DOUBLE_QUOTE) && lengthOf(rest) > 2 && lastByte(rest) == quote
  return isQuoted ? dropLast(drop(rest, 1), 1) : rest
}

/** Follows the fences and heredocs that open and close around and between envelopes. */
@unmanaged
export class Wrappers {
  private delimiter: Span = EMPTY
  private isFenced: bool = false

  get areOpen(): bool {
    return this.isFenced || lengthOf(this.delimiter) > 0
  }

  closesHeredoc(line: Span): bool {
    return lengthOf(this.delimiter) > 0 && equal(trimEnd(line), this.delimiter)
  }

  /** Moves past wrapper lines and blank lines. */
  skip(lines: PatchLines): void {
    for (lines.skipBlanks(); !lines.isDone; lines.skipBlanks()) {
      const line = trim(lines.current)
      if (isFence(line)) this.isFenced = !this.isFenced
      else if (this.closesHeredoc(line)) this.delimiter = EMPTY
      else if (lengthOf(heredocDelimiter(line)) > 0) this.delimiter = heredocDelimiter(line)
      else return
      lines.position++
    }
  }
}
