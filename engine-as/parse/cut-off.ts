// A diff has no end marker. Where its text stops before the last hunk has as many lines as its
// header counts, either a model miscounted or the diff was cut off. This file tells the two apart,
// and leans to refusing.

import { CutOffDoubt, Hunk } from '../model'
import { LineKind } from '../protocol'

/**
 * The lines of context that `diff` puts on each side of a change. If a whole change was cut off, at
 * least this many lines are missing.
 */
const USUAL_CONTEXT = 3

function contextBefore(hunk: Hunk): i32 {
  let count = 0
  while (count < hunk.lines.length && hunk.lines.at(count).kind == LineKind.Context) count++
  return count
}

/**
 * `missingOld` and `missingNew` are the header's counts less the lines that the hunk has.
 * `isIndexed` says that the diff has git's `index` line.
 */
export function doubtAboutShortHunk(
  hunk: Hunk,
  missingOld: i32,
  missingNew: i32,
  isIndexed: bool,
): CutOffDoubt {
  const lines = hunk.lines
  const leading = contextBefore(hunk)
  let trailing = 0
  while (trailing < lines.length && lines.at(lines.length - 1 - trailing).kind == LineKind.Context)
    trailing++
  const isClosedByContext =
    leading < lines.length && trailing >= max(leading, 1) && trailing <= max(leading, USUAL_CONTEXT)
  if (!isClosedByContext || min(missingOld, missingNew) >= USUAL_CONTEXT)
    return CutOffDoubt.IfRangeFits
  // Git counts right, and may have been told to write less context.
  if (isIndexed && missingOld > 0) return CutOffDoubt.IfRangeFits
  // At the end of a file a lost change has no context after it, so fewer lines go missing.
  return missingOld > 0 || isIndexed ? CutOffDoubt.IfRangeEndsFile : CutOffDoubt.None
}
