// Recognises the `***` markers.

import { STAR } from '../base/ascii'
import { isText, startsWith } from '../base/compare'
import { trim, trimEnd, trimStart } from '../base/space'
import { drop, dropLast, firstByte, lastByte, lengthOf, Span } from '../base/span'
import { Form } from '../protocol'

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

export const THROUGH = '*** Through'

/** The kind of replacement that a line opens, or `Form.Lines` if it opens none. */
export function formOpenedBy(line: Span): Form {
  if (firstByte(line) != STAR) return Form.Lines
  if (isMarker(line, '*** Replace Text')) return Form.ReplaceText
  return isMarker(line, '*** Replace All') ? Form.ReplaceAll : Form.Lines
}
