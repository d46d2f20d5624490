// Which ending an added line gets.

import { Edit } from '../edits'
import { file, hasBareLf, hasStrayCrs, lineEnding } from '../file'
import { Ending, Operation, Place } from '../model'

/**
 * The ending of `line`. For a last line without one, that of the line before. In an empty file, LF.
 */
export function endingNear(line: i32): Ending {
  let ending = file.lineCount > 0 ? lineEnding(line) : Ending.None
  if (ending == Ending.None && line > 0) ending = lineEnding(line - 1)
  return ending == Ending.None ? Ending.Lf : ending
}

/**
 * The ending for the edit's added line at `index`: that of the line it replaces, else of its
 * neighbour. A stray CR amid LFs is not copied.
 */
export function endingFor(edit: Edit, index: i32): Ending {
  if (edit.removed == 0) return endingNear(max(edit.line - 1, 0))
  const replaced = edit.line + min(index, edit.removed - 1)
  return endingNear(hasStrayCrs() && lineEnding(replaced) == Ending.Cr ? edit.end - 1 : replaced)
}

/**
 * Whether added lines take the endings that they have in the diff. Git's diffs carry each line's
 * true ending and may change it, but a model's diff of a CRLF file has plain LFs. So a hunk is
 * believed if it has the endings of its old lines right or, having no old lines, if the diff shows
 * a CR. With `autocrlf` git too writes LFs for a CRLF file, but never for one that mixes endings.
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
