// Which ending an added line gets.

import { hasStrayCrs, lineCount, lineEnding } from '../file'
import { Ending, Line, Operation } from '../model'
import { Placement } from '../place/placement'
import { OperationFlag } from '../protocol'

/** The ending of `line`. A last line that has none lends that of the line before; a new file has LF. */
export function endingNear(line: i32): Ending {
  let ending = lineCount > 0 ? lineEnding(line) : Ending.None
  if (ending == Ending.None && line > 0) ending = lineEnding(line - 1)
  return ending == Ending.None ? Ending.Lf : ending
}

/**
 * Git's diffs carry each line's true ending, and may change it. A model's diff of a CRLF file has plain LFs.
 * So a diff is believed when it got the endings of its old lines right, or, having none, shows a CR.
 */
export function statesEndings(placement: Placement, operation: Operation, diffShowsCr: bool): bool {
  if (!operation.is(OperationFlag.Unified)) return false
  const reading = placement.reading!
  let agreeing = 0
  for (let index = 0; index < reading.length; index++) {
    const stated = placement.hunk.oldLines.at(index).ending
    if (stated != lineEnding(reading.line + index)) return false
    if (stated != Ending.None) agreeing++
  }
  const isBesideStrayCr = hasStrayCrs() && endingNear(max(reading.line - 1, 0)) == Ending.Cr
  return agreeing > 0 || diffShowsCr || lineCount == reading.length || isBesideStrayCr
}

export function showsCr(operation: Operation): bool {
  for (let hunk = 0; hunk < operation.hunks.length; hunk++) {
    const lines = operation.hunks.at(hunk).lines
    for (let index = 0; index < lines.length; index++) if (endsInCr(lines.at(index))) return true
  }
  return false
}

function endsInCr(line: Line): bool {
  return line.ending == Ending.CrLf || line.ending == Ending.Cr
}
