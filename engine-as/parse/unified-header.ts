// The lines that open one file of a unified diff. The names stay as written; src/patch/paths.ts
// reads them.

import { DOT, SLASH, SPACE, TAB, ZERO } from '../base/ascii'
import { endsWith, equal, isText, startsWith } from '../base/compare'
import { trim, trimEnd, trimStart } from '../base/space'
import { byteAt, drop, lengthOf, Span, take } from '../base/span'
import { indexOf } from '../base/vector'
import { isAmong } from '../base/words'
import { NOWHERE, Operation } from '../model'
import { Code, OperationFlag, OperationKind } from '../protocol'
import { isHunkHeader } from './hunk'
import { PatchLines } from './lines'

const GIT = 'diff --git '
const MODE_DIGITS = 6

export function isGitHeader(line: Span): bool {
  return startsWith(line, GIT)
}

export function areNamesAt(lines: PatchLines, index: i32): bool {
  return startsWith(lines.raw(index), '--- ') && startsWith(lines.raw(index + 1), '+++ ')
}

/**
 * Whether a `---` and a `+++` line here are names that a removed and an added line would hardly
 * spell by chance.
 */
function areLikelyNamesAt(lines: PatchLines, index: i32): bool {
  if (!areNamesAt(lines, index)) return false
  const line = lines.text(index)
  return (
    startsWith(line, '--- a/') ||
    isNullDevice(line) ||
    equal(nameIn(line), nameIn(lines.text(index + 1)))
  )
}

export function opensFileAt(lines: PatchLines, index: i32): bool {
  const line = lines.raw(index)
  if (isGitHeader(line) || unsupportedBy(line) == Code.Combined) return !isHunkHeader(line)
  return (
    areLikelyNamesAt(lines, index) ||
    (areNamesAt(lines, index) && isHunkHeader(lines.raw(index + 2)))
  )
}

function firstFolderOf(name: Span): Span {
  return take(name, indexOf(name, SLASH) < lengthOf(name) ? indexOf(name, SLASH) : 0)
}

/**
 * Whether a `---` and a `+++` line here have git's prefixes, or those of this operation's names.
 */
export function arePrefixedNamesAt(lines: PatchLines, index: i32, operation: Operation): bool {
  if (!areNamesAt(lines, index)) return false
  if (isNullDevice(lines.text(index)) || isNullDevice(lines.text(index + 1))) return true
  const before = firstFolderOf(nameIn(lines.text(index)))
  const after = firstFolderOf(nameIn(lines.text(index + 1)))
  if (isText(before, 'a') && isText(after, 'b')) return true
  return (
    lengthOf(before) > 0 &&
    equal(before, firstFolderOf(operation.oldPath)) &&
    equal(after, firstFolderOf(operation.path))
  )
}

/** Whether a line is one that `diff -r`, Subversion or Mercurial prints before a file's names. */
export function isBanner(line: Span): bool {
  return startsWith(line, 'diff ') || startsWith(line, 'Index: ') || startsWith(line, '=======')
}

/** The code for a line that announces what a text patch cannot do, or NOWHERE. */
export function unsupportedBy(line: Span): i32 {
  if (startsWith(line, 'GIT binary patch') || startsWith(line, 'Binary file')) return Code.Binary
  if (startsWith(line, 'Files ') && endsWith(line, ' differ')) return Code.Binary
  if (
    startsWith(line, 'diff --cc ') ||
    startsWith(line, 'diff --combined ') ||
    startsWith(line, '@@@ ')
  )
    return Code.Combined
  if (startsWith(line, 'Symbolic links ')) return Code.Symlink
  if (startsWith(line, 'Submodule ')) return Code.Submodule
  if (startsWith(line, 'Cannot display: ')) return Code.Binary
  if (startsWith(line, 'Only in ') || startsWith(line, '=== renamed ')) return Code.OnlyIn
  if (
    startsWith(line, 'File ') &&
    (endsWith(line, 'a regular file') || endsWith(line, 'a directory'))
  )
    return Code.OnlyIn
  if (startsWith(line, 'Property changes on: ')) return Code.Unlisted
  if (!startsWith(line, 'index ') && modeIn(line) == 0) return NOWHERE
  if (endsWith(line, ' 120000')) return Code.Symlink
  return endsWith(line, ' 160000') ? Code.Submodule : NOWHERE
}

/** The mode in a line such as `new file mode 100644`, or 0. */
function modeIn(line: Span): i32 {
  const rest = drop(line, min(indexOf(line, SPACE), lengthOf(line)))
  const isMode = startsWith(rest, ' mode ') || startsWith(rest, ' file mode ')
  if (!isMode || !isAmong(take(line, indexOf(line, SPACE)), 'old new deleted')) return 0
  let mode = 0
  for (let index = max(lengthOf(line) - MODE_DIGITS, 0); index < lengthOf(line); index++) {
    if (u32(byteAt(line, index) - ZERO) > 7) return 0
    mode = mode * 8 + byteAt(line, index) - ZERO
  }
  return mode
}

/**
 * Whether this is a line of git's header that changes something. Outside a header it cannot be
 * passed over.
 */
export function isGitDetail(line: Span): bool {
  return modeIn(trimEnd(line)) != 0 || namesSource(line) || namesDestination(line)
}

function namesSource(line: Span): bool {
  return startsWith(line, 'rename from ') || startsWith(line, 'copy from ')
}

function namesDestination(line: Span): bool {
  return startsWith(line, 'rename to ') || startsWith(line, 'copy to ')
}

function afterWord(text: Span): Span {
  return drop(text, min(indexOf(text, SPACE) + 1, lengthOf(text)))
}

/** False for git's hash of the empty file, by SHA-1 or SHA-256, and for its hash of no file. */
function namesText(hash: Span): bool {
  return !startsWith(hash, 'e69de') && !startsWith(hash, '473a0') && !startsWith(hash, '00000')
}

function readIndexLine(line: Span, operation: Operation): void {
  operation.flags |= OperationFlag.Indexed
  if (namesText(afterWord(line))) operation.flags |= OperationFlag.HadText
  if (namesText(drop(line, min(indexOf(line, DOT) + 2, lengthOf(line)))))
    operation.flags |= OperationFlag.HasText
}

/**
 * Reads `diff --git` and git's lines after it, up to any that is unsupported. Gives true if they
 * show that hunks must follow.
 */
export function readGitHeader(lines: PatchLines, operation: Operation): bool {
  let isDissimilar = false
  operation.flags |= OperationFlag.Git
  operation.gitPaths = trimStart(drop(lines.current, GIT.length))
  for (lines.position++; !lines.isDone; lines.position++) {
    const line = trimEnd(lines.current)
    if (unsupportedBy(line) != NOWHERE) break
    const mode = modeIn(line)
    if (mode != 0 && startsWith(line, 'new file ')) operation.kind = OperationKind.Add
    if (mode != 0 && startsWith(line, 'deleted ')) operation.kind = OperationKind.Delete
    if (startsWith(line, 'copy ')) operation.flags |= OperationFlag.Copy
    if (startsWith(line, 'index ')) readIndexLine(line, operation)
    else if (mode != 0 && startsWith(line, 'new ')) operation.newMode = mode
    else if (mode != 0) operation.oldMode = mode
    else if (namesSource(line)) operation.moveFrom = afterWord(afterWord(lines.current))
    else if (namesDestination(line)) operation.moveTo = afterWord(afterWord(lines.current))
    else if (startsWith(line, 'similarity index ')) isDissimilar = !endsWith(line, ' 100%')
    else if (!startsWith(line, 'dissimilarity index ')) break
  }
  if (operation.kind == OperationKind.Update)
    return isDissimilar || operation.is(OperationFlag.Indexed)
  return operation.kind == OperationKind.Add && operation.is(OperationFlag.HasText)
}

/** The name in a `---` or `+++` line. A tab ends it, and a timestamp may follow. */
export function nameIn(line: Span): Span {
  return trim(drop(take(line, indexOf(line, TAB)), 4))
}

/**
 * Like `nameIn`, but keeps a tab that ends the name. Such a name is exact, and may end in a space.
 */
export function nameAsEndedIn(line: Span): Span {
  const tab = indexOf(line, TAB)
  return tab < lengthOf(line) ? trimStart(drop(take(line, tab + 1), 4)) : nameIn(line)
}

/** Whether a name line stands for no file. Subversion keeps the name, and adds `(nonexistent)`. */
export function isNullDevice(line: Span): bool {
  return (
    isText(nameIn(line), '/dev/null') ||
    startsWith(nameIn(line), '/dev/null ') ||
    endsWith(trimEnd(line), '(nonexistent)')
  )
}

/** `diff -N` dates a missing file at the start of 1970, in local time. */
export function isDatedAtEpoch(line: Span): bool {
  for (let index = 1; index < lengthOf(line); index++) {
    const stamp = drop(line, index)
    const isEpochDay = startsWith(stamp, '1970-01-01 ') || startsWith(stamp, '1969-12-31 ')
    const seconds = drop(stamp, min('1970-01-01 00:00'.length, lengthOf(stamp)))
    const isEpoch = (isEpochDay && startsWith(seconds, ':00')) || startsWith(stamp, '00:00:00 1970')
    if (isEpoch && byteAt(line, index - 1) <= SPACE) return true
  }
  return false
}
