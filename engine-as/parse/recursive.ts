// `diff -r` names the files that it leaves out in the user's language. In all of them, it names a
// compared folder.

import { commonSuffix, startsWith } from '../base/compare'
import { List } from '../base/list'
import { trimEnd } from '../base/space'
import { drop, dropLast, firstByte, lastByte, lengthOf, Span, take } from '../base/span'
import { commonPrefix, indexOf } from '../base/vector'
import { isInAsciiWord } from '../base/words'
import { Operation } from '../model'
import { Code, OperationFlag } from '../protocol'
import { hasPrefix, isNoNewlineMarker } from './hunk'
import { PatchLines } from './lines'
import { isBanner } from './unified-header'

const SLASH = 0x2f
const COLON = 0x3a

/**
 * `prose` holds the lines that were passed over. A chat's own lines stand apart from the diff, or
 * introduce it.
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
  for (let start = 0, end = 1; inner > 0 && start < prose.length; start = end++) {
    while (end < prose.length && prose.at(end) == prose.at(end - 1) + 1) end++
    if (
      !hasPrefix(lines.raw(prose.at(start) - 1)) &&
      !isNoNewlineMarker(lines.raw(prose.at(start) - 1)) &&
      !isBanner(lines.raw(prose.at(end - 1) + 1))
    )
      continue
    for (let index = start; index < end; index++) {
      const line = trimEnd(lines.raw(prose.at(index)))
      const namesFolder =
        holdsWord(line, dropLast(oldName, inner)) || holdsWord(line, dropLast(newName, inner))
      if (
        namesFolder &&
        lastByte(line) != COLON &&
        !holdsWord(line, take(lines.raw(first.patchLine - 1), 'diff'.length))
      )
        lines.refuse(Code.OnlyIn, prose.at(index))
    }
  }
}

function holdsWord(line: Span, word: Span): bool {
  for (let start = 0; lengthOf(word) > 0 && start + lengthOf(word) <= lengthOf(line); start++) {
    const isApart =
      !isInAsciiWord(lastByte(take(line, start))) &&
      !isInAsciiWord(firstByte(drop(line, start + lengthOf(word))))
    if (isApart && commonPrefix(drop(line, start), word) == lengthOf(word)) return true
  }
  return false
}
