// The markers of a merge conflict. They stand flush left in any language, so they end no block, but open one of their own.

import { isText, startsWith } from '../base/compare'
import { isSpace } from '../base/space'
import { firstByte, Span } from '../base/span'
import { step } from '../base/steps'
import { file, lineText, prefetch } from '../file'
import { NOWHERE } from '../model'

const START = '<<<<<<< '
const END = '>>>>>>> '

export function isConflictMarker(line: Span): bool {
  if (isSpace(firstByte(line))) return false
  return startsWith(line, START) || startsWith(line, '||||||| ') || isText(line, '=======') || startsWith(line, END)
}

/** The marker that ends the conflict of the marker at `first`, or NOWHERE. */
export function endOfConflict(first: i32): i32 {
  for (let line = first; line < file.lineCount; line++) {
    step()
    prefetch(line, file.lineCount)
    if (startsWith(lineText(line), END)) return line
    if (line > first && startsWith(lineText(line), START)) break
  }
  return NOWHERE
}
