// The text around a patch: fences, heredocs, a chat answer, a mail. It is passed over, unless it
// could change the meaning.

import { endsWith, equal, isText, startsWith } from '../base/compare'
import { trim, trimEnd, trimStart } from '../base/space'
import { byteAt, drop, dropLast, EMPTY, firstByte, lengthOf, SPACE, Span, take } from '../base/span'
import { indexOf } from '../base/vector'
import { isOneOf } from '../base/words'
import { NOWHERE } from '../model'
import { Code } from '../protocol'
import { isHunkHeader, MINUS, PLUS } from './hunk'
import { PatchLines } from './lines'
import { isHeader } from './markers'
import { isGitDetail, unsupportedBy } from './unified-header'

const BACKTICK = 0x60
/** How far past any byte a command is sought, which keeps a long line linear. */
const MAX_COMMAND_BYTES = 80
const BACKSLASH = 0x5c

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
  if (
    isOneOf(quote, '\'"') &&
    lengthOf(word) > 2 &&
    indexOf(drop(word, 1), quote) == lengthOf(word) - 2
  )
    return dropLast(drop(word, 1), 1)
  for (let index = 0; index < lengthOf(word); index++)
    if (isOneOf(byteAt(word, index), ' |>;&<')) return EMPTY
  return quote == BACKSLASH ? drop(word, 1) : word
}

/**
 * A delimiter, and then nothing but more of a command. A shift in a sentence, such as `1<<3 to 8`,
 * is none.
 */
function isHeredocAt(text: Span): bool {
  const word = without(without(text, '<<'), '-')
  const isQuoted = isOneOf(firstByte(word), '\'"\\<')
  const isName =
    u32(firstByte(word) - 0x41) < 26 ||
    (firstByte(drop(text, 2)) != SPACE && u32((firstByte(word) | 0x20) - 0x61) < 26)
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

/** A list's item, a rule, or a mail's signature or boundary. */
function isDashedProse(line: Span): bool {
  if (startsWith(line, '- ')) return lengthOf(line) > 2 && byteAt(line, 2) != SPACE
  return isText(trimEnd(line), '--') || isText(trimEnd(line), '---') || startsWith(line, '----')
}

@unmanaged
export class Prose {
  /**
   * A hunk of a unified diff came last, and no marker has closed it. So even a list's item may be
   * one of its lines.
   */
  followsHunk: bool = false
  /** Above this line, text is a description of the diff, whatever its lines start with. */
  endOfDescription: i32 = 0
  private delimiter: Span = EMPTY
  private isFenced: bool = false
  /** A `cd` matters only to what comes after it. */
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

  /** Moves past the current line. False if that is refused. */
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
