// The lines that open one file of a unified diff. The names stay as written; src/engine/diff-paths.ts reads them.

import { trim, trimEnd } from '../base/space'
import { endsWith, equal, isText, startsWith } from '../base/compare'
import { drop, lengthOf, Span, TAB, take } from '../base/span'
import { indexOf } from '../base/vector'
import { NOWHERE, Operation } from '../model'
import { Fault, OperationFlag, OperationKind } from '../protocol'
import { hasPrefix, isHunkHeader, isNoNewlineMarker } from './hunk'
import { PatchLines } from './lines'

const GIT = 'diff --git '
const DOT = 0x2e

export function isGitHeader(line: Span): bool {
  return startsWith(line, GIT)
}

export function areNamesAt(lines: PatchLines, index: i32): bool {
  return startsWith(lines.raw(index), '--- ') && startsWith(lines.raw(index + 1), '+++ ')
}

/** Names that a removed and an added line would hardly spell by chance. */
export function areLikelyNamesAt(lines: PatchLines, index: i32): bool {
  if (!areNamesAt(lines, index)) return false
  const line = lines.text(index)
  return startsWith(line, '--- a/') || isNullDevice(line) || equal(nameIn(line), nameIn(lines.text(index + 1)))
}

export function opensFileAt(lines: PatchLines, index: i32): bool {
  const line = lines.raw(index)
  if (isGitHeader(line) || unsupportedBy(line) == Fault.Combined) return !isHunkHeader(line)
  return areLikelyNamesAt(lines, index) || (areNamesAt(lines, index) && isHunkHeader(lines.raw(index + 2)))
}

/** A mail's `-- `, as against a hunk's removal of the line `- `. */
export function isSignatureAt(lines: PatchLines, index: i32): bool {
  if (!isText(trimEnd(lines.raw(index)), '--')) return false
  const next = lines.text(index + 1)
  return (
    lengthOf(next) > 0 && !hasPrefix(next) && !isHunkHeader(next) && !isNoNewlineMarker(next) && !opensFileAt(lines, index + 1)
  )
}

/** What `diff -r`, Subversion and Mercurial print before the names. */
export function isBanner(line: Span): bool {
  return startsWith(line, 'diff ') || startsWith(line, 'Index: ') || startsWith(line, '=======')
}

/** The fault for a line that announces what a text patch cannot do, or NOWHERE. */
export function unsupportedBy(line: Span): i32 {
  if (startsWith(line, 'GIT binary patch') || startsWith(line, 'Binary file')) return Fault.Binary
  if (startsWith(line, 'Files ') && endsWith(line, ' differ')) return Fault.Binary
  if (startsWith(line, 'diff --cc ') || startsWith(line, 'diff --combined ') || startsWith(line, '@@@ ')) return Fault.Combined
  if (startsWith(line, 'Symbolic links ')) return Fault.Symlink
  if (startsWith(line, 'Submodule ')) return Fault.Submodule
  if (startsWith(line, 'Only in ')) return Fault.OnlyIn
  if (startsWith(line, 'copy from ') || startsWith(line, 'copy to ')) return Fault.Copy
  if (startsWith(line, 'old mode ') || startsWith(line, 'new mode ')) return Fault.ModeChange
  const isNewFile = startsWith(line, 'new file mode ')
  if (!isNewFile && !startsWith(line, 'deleted file mode ') && !startsWith(line, 'index ')) return NOWHERE
  if (endsWith(line, ' 120000')) return Fault.Symlink
  if (endsWith(line, ' 160000')) return Fault.Submodule
  return isNewFile && !endsWith(line, ' 100644') ? Fault.ModeChange : NOWHERE
}

/** Git's name for the empty file, by SHA-1 and by SHA-256. */
function namesEmptyFile(indexLine: Span): bool {
  const newHash = drop(indexLine, min(indexOf(indexLine, DOT) + 2, lengthOf(indexLine)))
  return startsWith(newHash, 'e69de') || startsWith(newHash, '473a0') || startsWith(newHash, '00000')
}

/** Reads `diff --git` and git's lines after it, and stops at one that is unsupported. True if they announce hunks. */
export function readGitHeader(lines: PatchLines, operation: Operation): bool {
  let announcesHunks = false
  operation.flags |= OperationFlag.Git
  operation.gitPaths = trim(drop(lines.current, GIT.length))
  for (lines.position++; !lines.isDone; lines.position++) {
    const line = trimEnd(lines.current)
    if (unsupportedBy(line) != NOWHERE) break
    if (startsWith(line, 'index ')) {
      operation.flags |= OperationFlag.Indexed
      if (operation.kind == OperationKind.Add && !namesEmptyFile(line)) announcesHunks = true
    } else if (startsWith(line, 'new file mode ')) operation.kind = OperationKind.Add
    else if (startsWith(line, 'deleted file mode ')) operation.kind = OperationKind.Delete
    else if (startsWith(line, 'rename from ')) operation.moveFrom = drop(lines.current, 'rename from '.length)
    else if (startsWith(line, 'rename to ')) operation.moveTo = drop(lines.current, 'rename to '.length)
    else if (startsWith(line, 'similarity index ')) announcesHunks = !endsWith(line, ' 100%')
    else if (!startsWith(line, 'dissimilarity index ')) break
  }
  return announcesHunks
}

/** A tab ends the name; a timestamp may follow it. */
export function nameIn(line: Span): Span {
  return trim(drop(take(line, indexOf(line, TAB)), 4))
}

export function isNullDevice(line: Span): bool {
  return isText(nameIn(line), '/dev/null')
}

/** `diff -N` dates a missing file at the start of 1970, in local time. */
export function isDatedAtEpoch(line: Span): bool {
  const stamp = drop(line, min(indexOf(line, TAB) + 1, lengthOf(line)))
  return startsWith(stamp, '1970-01-01 ') || startsWith(stamp, '1969-12-31 ')
}
