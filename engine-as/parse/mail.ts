// What git, Mercurial and Debian put around a diff: a commit's message before it, and a mail's
// ending after it.

import { endsWith, isText, startsWith } from '../base/compare'
import { trimEnd, trimStart } from '../base/space'
import { byteAt, drop, firstByte, lengthOf, SPACE, Span } from '../base/span'
import { indexOf } from '../base/vector'
import { NOWHERE } from '../model'
import { hasPrefix, isHunkHeader, isNoNewlineMarker, MINUS } from './hunk'
import { PatchLines } from './lines'
import { opensFileAt } from './unified-header'

const MIN_HASH_DIGITS = 7

function startsWithHash(text: Span): bool {
  if (lengthOf(text) < MIN_HASH_DIGITS) return false
  for (let index = 0; index < MIN_HASH_DIGITS; index++)
    if (u32(byteAt(text, index) - 0x30) > 9 && u32(byteAt(text, index) - 0x61) > 5) return false
  return true
}

/** The first line of `git format-patch`, of `git show` or of `hg export`. */
export function opensCommit(line: Span): bool {
  if (startsWith(line, 'From ')) return startsWithHash(drop(line, 'From '.length))
  return startsWith(line, 'commit ')
    ? startsWithHash(drop(line, 'commit '.length))
    : startsWith(line, '# HG changeset patch')
}

/** From here up to the first file, any text may stand. */
export function opensMessage(line: Span): bool {
  return (
    opensCommit(line) ||
    startsWith(line, 'From: ') ||
    startsWith(line, 'Subject: ') ||
    startsWith(line, 'Description: ')
  )
}

/** A mail's `-- `, as against a hunk's removal of the line `- `. */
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

/** The last boundary of an attachment, such as `--------------2.39.5--`. */
export function isClosingBoundary(line: Span): bool {
  let name = line
  while (firstByte(name) == MINUS) name = drop(name, 1)
  return (
    startsWith(line, '------') && endsWith(name, '--') && indexOf(name, SPACE) == lengthOf(name)
  )
}

/**
 * The `---` that ends the message of the mail at `start`, or NOWHERE. Only git's totals tell it
 * from a removed `--`.
 */
export function endOfMailMessage(lines: PatchLines, start: i32): i32 {
  let separator = NOWHERE
  for (
    let index = start + 1, subjects = 0;
    index < lines.count && !opensCommit(lines.raw(index));
    index++
  ) {
    const line = trimEnd(lines.raw(index))
    if (
      startsWith(line, 'Subject: ') &&
      (++subjects > 1 || startsWith(lines.raw(start), 'Subject: '))
    )
      break
    if (isText(line, '---')) separator = index
    else if (isHunkHeader(line) || opensFileAt(lines, index)) separator = NOWHERE
    else if (separator != NOWHERE && statesTotals(line)) return separator
  }
  return NOWHERE
}

/** As in ` 2 files changed, 1 insertion(+)`, which git never translates. */
function statesTotals(line: Span): bool {
  const text = trimStart(line)
  const rest = drop(text, indexOf(text, SPACE))
  return (
    u32(firstByte(text) - 0x30) < 10 &&
    (startsWith(rest, ' file changed') || startsWith(rest, ' files changed'))
  )
}
