// Finds a sequence's lines with any number of blank lines between them. A match starts at its first
// line with text.

import { isBlank } from '../base/space'
import { file, lineText } from '../file'
import { nextText, previousText } from '../file/outline'
import { NOWHERE } from '../model'
import { areEqualAt, LOOSEST } from './keys'
import { Matches } from './matches'
import { Sequence } from './sequence'

export function findAcrossBlanks(sequence: Sequence): Matches {
  let texts = 0
  for (let index = 0; index < sequence.length; index++)
    if (!isBlank(sequence.lines.at(index).text)) texts++
  const matches = new Matches(max(texts, 1))
  // Models take an empty file for one empty line.
  if (texts == 0 && file.lineCount == 0) matches.recordStartingAt(0)
  const pivots = sequence.occurrences!.lines
  for (let index = 0; index < pivots.length && texts > 0; index++) {
    const start = farthestAgreeing(sequence, pivots.at(index), -1)
    if (start != NOWHERE && farthestAgreeing(sequence, pivots.at(index), 1) != NOWHERE)
      matches.recordStartingAt(start)
  }
  return matches
}

/**
 * Compares the non-blank lines from the pivot on, down for a `direction` of 1 and up for -1. Gives
 * the file's line for the last of them, or NOWHERE if one differs.
 */
function farthestAgreeing(sequence: Sequence, pivotLine: i32, direction: i32): i32 {
  let line = pivotLine - direction
  for (let index = sequence.pivot; index >= 0 && index < sequence.length; index += direction) {
    const text = sequence.lines.at(index).text
    if (isBlank(text)) continue
    line = direction > 0 ? nextText(line + 1) : previousText(line - 1)
    if (line == NOWHERE || line == file.lineCount || !areEqualAt(text, lineText(line), LOOSEST))
      return NOWHERE
  }
  return line
}
