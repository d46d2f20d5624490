// `diff -r` reports a file that it leaves out with a line such as `Only in a: f`, in the user's
// language. In every language that line names one of the compared folders, which is how it is found
// here.

import { COLON, isInAsciiWord, SLASH } from '../base/ascii'
import { commonSuffix, startsWith } from '../base/compare'
import { List } from '../base/list'
import { trimEnd } from '../base/space'
import { drop, dropLast, firstByte, lastByte, lengthOf, Span, take } from '../base/span'
import { commonPrefix, indexOf } from '../base/vector'
import { holdsWord } from '../base/words'
import { Operation } from '../model'
import { Code, OperationFlag } from '../protocol'
import { hasPrefix, isNoNewlineMarker } from './hunk'
import { PatchLines } from './lines'
import { isBanner } from './unified-header'

/**
 * Refuses such lines among `prose`, the patch lines that were passed over. A chat's own lines are
 * let through: they stand apart from the diff, or end in a colon.
 */
export function refuseLeftOutFiles(
  lines: PatchLines,
  operations: List<Operation>,
  prose: List<i32>,
): void {
  const first = operations.at(0)
  if (first.is(OperationFlag.Git) || !startsWith(lines.raw(first.patchLine - 1), 'diff -')) return
  const oldName = trimEnd(first.oldPath)
  const newName = trimEnd(first.path)
  const shared = commonSuffix(oldName, newName)
  const inner = shared - indexOf(drop(oldName, lengthOf(oldName) - shared), SLASH)
  if (inner <= 0) return
  const oldFolder = dropLast(oldName, inner)
  const newFolder = dropLast(newName, inner)
  // Each turn takes one run of neighbouring prose lines.
  for (let start = 0, end = 1; start < prose.length; start = end++) {
    while (end < prose.length && prose.at(end) == prose.at(end - 1) + 1) end++
    const above = lines.raw(prose.at(start) - 1)
    const below = lines.raw(prose.at(end - 1) + 1)
    const touchesDiff = hasPrefix(above) || isNoNewlineMarker(above) || isBanner(below)
    for (let index = start; touchesDiff && index < end; index++) {
      const line = trimEnd(lines.raw(prose.at(index)))
      const namesFolder = containsName(line, oldFolder) || containsName(line, newFolder)
      if (namesFolder && lastByte(line) != COLON && !holdsWord(line, 'diff'))
        lines.refuse(Code.OnlyIn, prose.at(index))
    }
  }
}

function containsName(line: Span, word: Span): bool {
  for (let start = 0; lengthOf(word) > 0 && start + lengthOf(word) <= lengthOf(line); start++) {
    const isApart =
      !isInAsciiWord(lastByte(take(line, start))) &&
      !isInAsciiWord(firstByte(drop(line, start + lengthOf(word))))
    if (isApart && commonPrefix(drop(line, start), word) == lengthOf(word)) return true
  }
  return false
}
