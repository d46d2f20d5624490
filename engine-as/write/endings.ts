// Which ending an added line gets.

import { Edit } from '../edits'
import { file, hasBareLf, hasStrayCrs, lineEnding } from '../file'
import { Ending, Operation, Place } from '../model'

/**
 * The ending of `line`. A last line that has none lends that of the line before; a new file has LF.
 */
export function endingNear(line: i32): Ending {
  let ending = file.lineCount > 0 ? lineEnding(line) : Ending.None
  if (ending == Ending.None && line > 0) ending = lineEnding(line - 1)
  return ending == Ending.None ? Ending.Lf : ending
}

/**
 * That of the line which the edit's added line at `index` replaces, else its neighbour's. A stray
 * CR is no ending to hand on.
 */
export function endingFor(edit: Edit, index: i32): Ending {
  if (edit.removed == 0) return endingNear(max(edit.line - 1, 0))
  const replaced = edit.line + min(index, edit.removed - 1)
  return endingNear(hasStrayCrs() && lineEnding(replaced) == Ending.Cr ? edit.end - 1 : replaced)
}

/**
 * Git's diffs carry each line's true ending, and may change it. A model's diff of a CRLF file has
 * plain LFs. So a diff is believed when it got the endings of its old lines right, or, having none,
 * shows a CR. With `autocrlf` git too writes LFs for a CRLF file, but never for one that mixes
 * them.
 */
export function statesEndings(place: Place, diffShowsCr: bool): bool {
  let agreeing = 0
  for (let index = 0; index < place.length; index++) {
    const stated = place.hunk.oldLines.at(index).ending
    if (stated != lineEnding(place.line + index)) return false
    if (stated != Ending.None) agreeing++
  }
  return (
    agreeing > 0 ||
    diffShowsCr ||
    file.lineCount == place.length ||
    (endingNear(max(place.line - 1, 0)) != Ending.Lf && hasBareLf())
  )
}

export function showsCr(operation: Operation): bool {
  for (let index = 0; index < operation.hunks.length; index++)
    if (operation.hunks.at(index).showsCr) return true
  return false
}
