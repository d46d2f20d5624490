// The text around a patch: fences, heredocs, a chat answer, a mail. It is passed over, unless it
// could change the meaning.

import {
  BACKSLASH,
  BACKTICK,
  isAsciiLetter,
  isOneOf,
  isUpperCase,
  MINUS,
  PLUS,
  SPACE,
} from '../base/ascii'
import { endsWith, equal, isText, startsWith } from '../base/compare'
import { trim, trimEnd, trimStart } from '../base/space'
import { byteAt, drop, dropLast, EMPTY, firstByte, lengthOf, Span, take } from '../base/span'
import { indexOf } from '../base/vector'
import { NOWHERE } from '../model'
import { Code } from '../protocol'
import { isHunkHeader } from './hunk'
import { PatchLines } from './lines'
import { isHeader } from './markers'
import { isGitDetail, unsupportedBy } from './unified-header'

/**
 * A command is sought in at most this many bytes from each position, which keeps a long line
 * linear.
 */
const MAX_COMMAND_BYTES = 80

export function isFence(line: Span): bool {
  let info = line
  while (firstByte(info) == BACKTICK) info = drop(info, 1)
  return (
    (startsWith(line, '```') && indexOf(info, BACKTICK) == lengthOf(info)) ||
    startsWith(line, '~~~')
  )
}

function without(text: Span, prefix: string): Span {
  return startsWith(text, prefix) ? trimStart(drop(text, prefix.length)) : text
}

/**
 * `EOF` for `apply_patch <<'EOF'` or `cat <<EOF`; empty for a line that opens no heredoc of theirs.
 */
function heredocDelimiter(line: Span): Span {
  const command = without(without(without(line, '$ '), 'apply_patch'), 'cat')
  if (!startsWith(command, '<<')) return EMPTY
  let word = without(without(command, '<<'), '-')
  if (endsWith(word, '| apply_patch')) word = trimEnd(dropLast(word, '| apply_patch'.length))
  const quote = firstByte(word)
  const isQuoted = isOneOf(quote, '\'"') && indexOf(drop(word, 1), quote) == lengthOf(word) - 2
  if (isQuoted && lengthOf(word) > 2) return dropLast(drop(word, 1), 1)
  for (let index = 0; index < lengthOf(word); index++)
    if (isOneOf(byteAt(word, index), ' |>;&<')) return EMPTY
  return quote == BACKSLASH ? drop(word, 1) : word
}

/**
 * Whether the `<<` that starts `text` opens a heredoc: a delimiter follows, and then only more of a
 * command. A shift in a sentence, such as `1<<3 to 8`, opens none.
 */
function isHeredocAt(text: Span): bool {
  const word = without(without(text, '<<'), '-')
  const isQuoted = isOneOf(firstByte(word), '\'"\\<')
  const isName =
    isUpperCase(firstByte(word)) ||
    (firstByte(drop(text, 2)) != SPACE && isAsciiLetter(firstByte(word)))
  const rest = trimStart(drop(word, indexOf(word, SPACE)))
  return (isQuoted || isName) && (lengthOf(rest) == 0 || isOneOf(firstByte(rest), '|>;&-2'))
}

function opensHeredoc(line: Span): bool {
  for (let index = 0; index < lengthOf(line); index++) {
    const text = take(drop(line, index), min(lengthOf(line) - index, MAX_COMMAND_BYTES))
    if (startsWith(text, '<<') && isHeredocAt(text)) return true
  }
  return false
}

function changesFolder(line: Span): bool {
  for (let index = 0; index < lengthOf(line); index++) {
    if (index > 0 && !isOneOf(byteAt(line, index - 1), '$;&(`>"\':')) continue
    const command = trimStart(
      take(drop(line, index), min(lengthOf(line) - index, MAX_COMMAND_BYTES)),
    )
    if (
      startsWith(command, 'cd ') ||
      startsWith(command, 'pushd ') ||
      startsWith(command, 'Set-Location ')
    )
      return true
  }
  return false
}

/**
 * Whether a line that starts with `-` is a list's item, a rule, or a mail's signature or boundary.
 */
function isDashedProse(line: Span): bool {
  if (startsWith(line, '- ')) return lengthOf(line) > 2 && byteAt(line, 2) != SPACE
  return isText(trimEnd(line), '--') || isText(trimEnd(line), '---') || startsWith(line, '----')
}

@unmanaged
export class Prose {
  /**
   * The last thing read was a hunk of a unified diff, which has no end marker. So even a list's
   * `- item` may be one of its lines.
   */
  followsHunk: bool = false
  /** Above this line, text is a description of the diff, whatever its lines start with. */
  endOfDescription: i32 = 0
  private delimiter: Span = EMPTY
  private isFenced: bool = false
  /** The line of a `cd`, or NOWHERE. It refuses only a patch that comes after it. */
  private folderChange: i32 = NOWHERE

  constructor(private lines: PatchLines) {}

  get isOpen(): bool {
    return this.isFenced || lengthOf(this.delimiter) > 0
  }

  isWrapper(line: Span): bool {
    return isFence(line) || this.closesHeredoc(line)
  }

  private closesHeredoc(line: Span): bool {
    return lengthOf(this.delimiter) > 0 && equal(trimEnd(line), this.delimiter)
  }

  /** Moves past the current line. Gives false if that line is refused. */
  skipLine(): bool {
    const lines = this.lines
    const line = trim(lines.current)
    const code = this.codeOf(lines.current)
    if (this.isWrapper(line)) this.followsHunk = false
    if (isFence(line)) this.isFenced = !this.isFenced
    else if (this.closesHeredoc(line)) this.delimiter = EMPTY
    else if (lengthOf(heredocDelimiter(line)) > 0) this.delimiter = heredocDelimiter(line)
    else if (code != NOWHERE) {
      lines.refuse(code, lines.position++)
      return false
    } else if (changesFolder(line)) this.folderChange = lines.position
    lines.position++
    return true
  }

  /** Call where a patch, or one more file of a diff, begins. */
  end(): void {
    if (this.folderChange != NOWHERE) this.lines.refuse(Code.Command, this.folderChange)
    this.folderChange = NOWHERE
  }

  private codeOf(line: Span): i32 {
    if (unsupportedBy(trimEnd(line)) != NOWHERE) return unsupportedBy(trimEnd(line))
    const sign = firstByte(line)
    if (isText(line, '---') && lengthOf(this.lines.text(this.lines.position - 1)) == 0)
      return NOWHERE
    const mayBeOfHunk =
      sign == PLUS ||
      isHunkHeader(trimStart(line)) ||
      (sign == MINUS && (this.followsHunk || !isDashedProse(line)))
    const mayBeOfPatch = mayBeOfHunk || isHeader(line, '*** ') || isGitDetail(line)
    if (mayBeOfPatch && this.lines.position >= this.endOfDescription) return Code.UnexpectedLine
    return opensHeredoc(line) ? Code.Command : NOWHERE
  }
}
