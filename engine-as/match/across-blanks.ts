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
 * Compares from the pivot up or down, and gives the line of the last text that way. NOWHERE if one
 * differs.
 */
function farthestAgreeing(sequence: Sequence, pivotLine: i32, step: i32): i32 {
  let line = pivotLine - step
  for (let index = sequence.pivot; index >= 0 && index < sequence.length; index += step) {
    const text = sequence.lines.at(index).text
    if (isBlank(text)) continue
    line = step > 0 ? nextText(line + 1) : previousText(line - 1)
    if (line == NOWHERE || line == file.lineCount || !areEqualAt(text, lineText(line), LOOSEST))
      return NOWHERE
  }
  return line
}
