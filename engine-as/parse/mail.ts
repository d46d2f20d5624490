// What git, Mercurial and Debian put around a diff: a commit's message before it, and a mail's
// ending after it.

import { isDigit, isHexDigit, MINUS, SPACE } from '../base/ascii'
import { endsWith, isText, startsWith } from '../base/compare'
import { trimEnd, trimStart } from '../base/space'
import { byteAt, drop, firstByte, lengthOf, Span } from '../base/span'
import { indexOf } from '../base/vector'
import { NOWHERE } from '../model'
import { hasPrefix, isHunkHeader, isNoNewlineMarker } from './hunk'
import { PatchLines } from './lines'
import { opensFileAt } from './unified-header'

const MIN_HASH_DIGITS = 7

function startsWithHash(text: Span): bool {
  if (lengthOf(text) < MIN_HASH_DIGITS) return false
  for (let index = 0; index < MIN_HASH_DIGITS; index++)
    if (!isHexDigit(byteAt(text, index))) return false
  return true
}

/** Whether this is the first line of `git format-patch`, `git show` or `hg export`. */
export function opensCommit(line: Span): bool {
  if (startsWith(line, 'From ')) return startsWithHash(drop(line, 'From '.length))
  return startsWith(line, 'commit ')
    ? startsWithHash(drop(line, 'commit '.length))
    : startsWith(line, '# HG changeset patch')
}

/** Whether a commit's message starts here. Any text may then stand up to the first file. */
export function opensMessage(line: Span): bool {
  return (
    opensCommit(line) ||
    startsWith(line, 'From: ') ||
    startsWith(line, 'Subject: ') ||
    startsWith(line, 'Description: ')
  )
}

/** Whether this line is a mail's `-- `, and not a hunk's removal of the line `- `. */
export function isSignatureAt(lines: PatchLines, index: i32): bool {
  if (!isText(trimEnd(lines.raw(index)), '--')) return false
  const next = lines.text(index + 1)
  return (
    lengthOf(next) > 0 &&
    !hasPrefix(next) &&
    !isHunkHeader(next) &&
    !isNoNewlineMarker(next) &&
    !opensFileAt(lines, index + 1)
  )
}

/** Whether this is an attachment's last boundary, such as `--------------2.39.5--`. */
export function isClosingBoundary(line: Span): bool {
  let name = line
  while (firstByte(name) == MINUS) name = drop(name, 1)
  return (
    startsWith(line, '------') && endsWith(name, '--') && indexOf(name, SPACE) == lengthOf(name)
  )
}

/**
 * The `---` line that ends the message of the mail at `start`, or NOWHERE. Only git's totals after
 * it tell it from a hunk's removal of `--`.
 */
export function endOfMailMessage(lines: PatchLines, start: i32): i32 {
  let separator = NOWHERE
  let subjects = startsWith(lines.raw(start), 'Subject: ') ? 1 : 0
  for (let index = start + 1; index < lines.count && !opensCommit(lines.raw(index)); index++) {
    const line = trimEnd(lines.raw(index))
    // A second subject is the next mail's.
    if (startsWith(line, 'Subject: ') && ++subjects > 1) break
    if (isText(line, '---')) separator = index
    else if (isHunkHeader(line) || opensFileAt(lines, index)) separator = NOWHERE
    else if (separator != NOWHERE && statesTotals(line)) return separator
  }
  return NOWHERE
}

/** Whether a line is like ` 2 files changed, 1 insertion(+)`, which git never translates. */
function statesTotals(line: Span): bool {
  const text = trimStart(line)
  const rest = drop(text, indexOf(text, SPACE))
  return (
    isDigit(firstByte(text)) &&
    (startsWith(rest, ' file changed') || startsWith(rest, ' files changed'))
  )
}
