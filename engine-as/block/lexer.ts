// Reads code line by line, just well enough to know what is open at each line's end: a string, a
// heredoc, a comment or brackets.

import { allocate } from '../base/arena'
import {
  APOSTROPHE,
  BACKSLASH,
  BACKTICK,
  CLOSE_BRACE,
  CLOSE_SQUARE,
  DOLLAR,
  HASH,
  isAsciiLetter,
  isOneOf,
  isUpperCase,
  LESS_THAN,
  MINUS,
  OPEN_BRACE,
  OPEN_ROUND,
  OPEN_SQUARE,
  QUOTE,
  SEMICOLON,
  SLASH,
} from '../base/ascii'
import { equal, startsWith } from '../base/compare'
import { List } from '../base/list'
import { isSpace, trim, trimEnd, trimStart } from '../base/space'
import {
  addressOf,
  appended,
  byteAt,
  drop,
  dropLast,
  EMPTY,
  firstByte,
  lastByte,
  lengthOf,
  span,
  Span,
  take,
  withByte,
} from '../base/span'
import { commonPrefix } from '../base/vector'
import { firstWord, isAmong, lastWord } from '../base/words'
import { NOWHERE } from '../model'
import { Syntax } from '../protocol'
import { languageHas } from './syntax'

/** What the next line starts in. */
export enum Inside {
  Code,
  Comment,
  /** A preprocessor line that a backslash continues. */
  Directive,
  /** Code that a backslash continues. */
  Continuation,
  /** A string in plain quotes. A stray quote may have opened it. */
  Quotes,
  /** A string with an unmistakable opening, such as three quotes. */
  LongString,
  Template,
  Heredoc,
  Fence,
}

/**
 * One bit for each ASCII character that may open or close something: " # ' ( ) - / < and [ \ ] ` {
 * }
 */
const MARKS_BELOW_64: u64 = 0x1000a38c00000000
const MARKS_FROM_64: u64 = 0x2800000138000000

const MAX_DELIMITER_BYTES = 64

/** After these, a slash starts a regular expression and divides nothing. */
const BEFORE_REGEX = '(,=:[!&|?{;+-*%>~^'
const KEYWORDS_BEFORE_REGEX = 'return typeof case in of void else yield await throw'

function nextMark(text: Span, from: i32): i32 {
  let index = from
  for (; index < lengthOf(text); index++) {
    const byte = inline.always(byteAt(text, index))
    if (byte < 0x80 && ((byte < 64 ? MARKS_BELOW_64 : MARKS_FROM_64) >> byte) & 1) break
  }
  return index
}

/** The bytes at the start of `text` that equal its first. */
function leadingRun(text: Span): Span {
  let length = 0
  while (length < lengthOf(text) && byteAt(text, length) == firstByte(text)) length++
  return take(text, length)
}

function withText(text: Span, more: string): Span {
  let longer = text
  for (let index = 0; index < more.length; index++)
    longer = withByte(longer, more.charCodeAt(index))
  return longer
}

/**
 * Each `skip` and `read` method takes an index into the line, and gives the index at which reading
 * goes on.
 */
@unmanaged
export class Lexer {
  inside: Inside = Inside.Code
  /** The line just read, from its first byte of code on. Empty if it has only comments. */
  code: Span = EMPTY
  /** The last byte of code so far. */
  lastCodeByte: i32 = NOWHERE
  /** The fewest brackets that were open at any point of the line just read. */
  fewestBrackets: i32 = 0

  private line: Span = EMPTY
  /** Where the line's code starts, or goes on after its last comment. */
  private codeStart: i32 = 0
  /** The stack of open brackets. A `$` stands for a template's `${`. */
  private brackets: List<u8> = new List<u8>()
  /** What ends the string or comment that is being read. */
  private delimiter: Span = span(allocate(MAX_DELIMITER_BYTES + 8), 0)
  private hasEscapes: bool = false
  /** The word that ends a heredoc, which starts on the next line. */
  private heredocWord: Span = span(allocate(MAX_DELIMITER_BYTES), 0)
  /**
   * Cleared once a regular expression has no end. Seeking no other on that line keeps the time
   * linear.
   */
  private mayHaveRegex: bool = false

  get openBrackets(): i32 {
    return this.brackets.length
  }

  get isInComment(): bool {
    return this.inside == Inside.Comment || this.inside == Inside.Directive
  }

  /** Whether the next line continues a string or a statement, so that its indent means nothing. */
  get isInLiteral(): bool {
    return this.inside != Inside.Code && !this.isInComment
  }

  get isOpen(): bool {
    return this.inside != Inside.Code || this.brackets.length > 0
  }

  read(line: Span): void {
    this.line = line
    this.code = EMPTY
    this.fewestBrackets = this.brackets.length
    this.mayHaveRegex = languageHas(Syntax.JavaScript)
    if (languageHas(Syntax.Markdown)) return this.readMarkdown()
    if (this.inside == Inside.Code && this.isDirective(line)) this.inside = Inside.Directive
    if (this.inside == Inside.Code && languageHas(Syntax.Ruby) && startsWith(line, '=begin'))
      this.skipBlockComment(0, '=end')
    const startsInComment = this.isInComment
    let index = this.resume()
    this.codeStart = startsInComment ? index : 0
    while ((index = inline.always(nextMark(line, index))) < lengthOf(line))
      index = this.readMark(index, inline.always(byteAt(line, index)))
    this.noteCodeUpTo(lengthOf(line))
    if (this.inside == Inside.Code && lengthOf(this.heredocWord) > 0) this.inside = Inside.Heredoc
  }

  private noteCodeUpTo(end: i32): void {
    const line = this.line
    const start = this.codeStart
    const part = inline.always(trimEnd(drop(take(line, end), start)))
    if (lengthOf(part) == 0) return
    if (lengthOf(this.code) == 0) this.code = trimStart(drop(this.line, start))
    this.lastCodeByte = lastByte(part)
  }

  /** In Markdown, only a code fence can stay open. */
  private readMarkdown(): void {
    this.noteCodeUpTo(lengthOf(this.line))
    const fence = leadingRun(this.code)
    if (!startsWith(fence, '```') && !startsWith(fence, '~~~')) return
    const isInlineCode = lastByte(trimEnd(drop(this.code, lengthOf(fence)))) == BACKTICK
    if (this.inside == Inside.Code && !isInlineCode) {
      this.inside = Inside.Fence
      this.setDelimiter('', fence, '')
    } else if (equal(fence, trimEnd(this.code)) && this.startsWithDelimiter(fence))
      this.inside = Inside.Code
  }

  /** Goes on with what the line before left open. */
  private resume(): i32 {
    if (this.inside == Inside.Continuation) this.inside = Inside.Code
    if (this.inside == Inside.Directive) return this.skipDirective()
    if (this.inside == Inside.Code) return 0
    return this.inside == Inside.Heredoc
      ? this.skipHeredocLine()
      : this.skipUpToDelimiter(0, this.inside)
  }

  /**
   * Whether `line` is a preprocessor line, or an INI comment, which only a line's start can open.
   */
  private isDirective(line: Span): bool {
    if (languageHas(Syntax.Preprocessor)) return firstByte(trimStart(line)) == HASH
    return languageHas(Syntax.Sections) && firstByte(trimStart(line)) == SEMICOLON
  }

  private skipDirective(): i32 {
    this.inside =
      lastByte(this.line) == BACKSLASH && languageHas(Syntax.Continuations)
        ? Inside.Directive
        : Inside.Code
    if (!languageHas(Syntax.SlashComments)) return lengthOf(this.line)
    // A block comment that starts on the directive's line may go on below.
    for (let index = 1; index < lengthOf(this.line); index++) {
      if (!isSpace(byteAt(this.line, index - 1)) || !startsWith(drop(this.line, index), '/*'))
        continue
      const inside = this.inside
      index = this.skipBlockComment(index + 2, '*/')
      if (this.inside == Inside.Code) this.inside = inside
    }
    return lengthOf(this.line)
  }

  private skipHeredocLine(): i32 {
    const text = trim(this.line)
    const rest = drop(text, lengthOf(firstWord(text)))
    const isEnd =
      equal(firstWord(text), this.heredocWord) &&
      (lengthOf(rest) == 0 || isOneOf(firstByte(rest), ';,)'))
    if (!isEnd) return lengthOf(this.line)
    this.inside = Inside.Code
    this.heredocWord = take(this.heredocWord, 0)
    return i32(addressOf(rest) - addressOf(this.line))
  }

  @inline private readMark(index: i32, mark: i32): i32 {
    if (mark == QUOTE || mark == APOSTROPHE) return this.skipQuotes(index)
    if (mark == BACKTICK) return this.skipBackticks(index)
    if (mark == BACKSLASH) return this.skipEscape(index)
    if (mark != HASH && mark != SLASH && mark != MINUS && mark != LESS_THAN)
      return this.readBracket(index, mark)
    const commentEnd = this.skipComment(index)
    if (commentEnd != NOWHERE) {
      this.noteCodeUpTo(index)
      this.codeStart = commentEnd
      return commentEnd
    }
    if (mark == SLASH) return this.skipRegex(index)
    return mark == LESS_THAN ? this.readHeredocOpening(index) : index + 1
  }

  /** Gives the index after the comment at `index`, or NOWHERE if none starts there. */
  private skipComment(index: i32): i32 {
    // In shells and unknown languages, comment marks also stand in paths, globs and `$#`.
    const followsText = index > 0 && !isSpace(byteAt(this.line, index - 1))
    if (followsText && !languageHas(Syntax.Brackets)) return NOWHERE
    const rest = drop(this.line, index)
    if (languageHas(Syntax.HashComments) && firstByte(rest) == HASH) return lengthOf(this.line)
    if (languageHas(Syntax.SlashComments) && startsWith(rest, '//')) return lengthOf(this.line)
    if (languageHas(Syntax.SlashComments) && startsWith(rest, '/*'))
      return this.skipBlockComment(index + 2, '*/')
    if (languageHas(Syntax.Markup) && startsWith(rest, '<!--'))
      return this.skipBlockComment(index + 4, '-->')
    if (languageHas(Syntax.Lua) && startsWith(rest, '--[['))
      return this.skipBlockComment(index + 4, ']]')
    return languageHas(Syntax.DashComments) && startsWith(rest, '--')
      ? lengthOf(this.line)
      : NOWHERE
  }

  private skipBlockComment(from: i32, closing: string): i32 {
    this.setDelimiter(closing, EMPTY, '')
    return this.skipUpToDelimiter(from, Inside.Comment)
  }

  private skipEscape(index: i32): i32 {
    if (index + 1 < lengthOf(this.line)) return index + 2
    if (languageHas(Syntax.Continuations)) this.inside = Inside.Continuation
    return index + 1
  }

  private skipQuotes(index: i32): i32 {
    const rest = drop(this.line, index)
    const isApostrophe = firstByte(rest) == APOSTROPHE
    if (languageHas(Syntax.TripleQuotes) && (startsWith(rest, '"""') || startsWith(rest, "'''"))) {
      this.setDelimiter('', take(rest, 3), '', true)
      return this.skipUpToDelimiter(index + 3, Inside.LongString)
    }
    if (languageHas(Syntax.RawStrings) && !isApostrophe && this.setRawDelimiter(index))
      return this.skipUpToDelimiter(index + 1, Inside.LongString)
    // Rust's `'a` and C++'s `1'000` open nothing.
    const isCharacter =
      startsWith(rest, "'\\") || (lengthOf(rest) > 2 && byteAt(rest, 2) == APOSTROPHE)
    if (isApostrophe && languageHas(Syntax.CharacterLiterals) && !isCharacter) return index + 1
    this.setDelimiter('', take(rest, 1), '', !(isApostrophe && languageHas(Syntax.Shell)))
    const end = this.skipUpToDelimiter(index + 1, Inside.Quotes)
    return this.inside == Inside.Quotes && !this.quotesGoOn ? this.leaveString(index + 1) : end
  }

  private get quotesGoOn(): bool {
    return (
      languageHas(Syntax.LongQuotes) ||
      (languageHas(Syntax.Continuations) && lastByte(this.line) == BACKSLASH)
    )
  }

  private leaveString(next: i32): i32 {
    this.inside = Inside.Code
    return next
  }

  /**
   * Sets the delimiter for Rust's `r#"`, C++'s `R"name(` or C#'s `@"`. Gives false for any other
   * quote.
   */
  private setRawDelimiter(quote: i32): bool {
    let before = take(this.line, quote)
    while (lastByte(before) == HASH) before = dropLast(before, 1)
    const prefix = lastWord(before)
    const name = firstWord(drop(this.line, quote + 1))
    const opensParenthesis = startsWith(drop(this.line, quote + 1 + lengthOf(name)), '(')
    if (isOneOf(lastByte(prefix), 'R') && lengthOf(prefix) <= 3 && opensParenthesis)
      this.setDelimiter(')', name, '"')
    else if (isAmong(prefix, 'r br') || isOneOf(lastByte(before), '@'))
      this.setDelimiter('"', drop(take(this.line, quote), lengthOf(before)), '')
    else return false
    return true
  }

  private skipBackticks(index: i32): i32 {
    if (languageHas(Syntax.JavaScript)) return this.skipTemplate(index + 1)
    if (!languageHas(Syntax.Backticks)) return index + 1
    this.setDelimiter('`', EMPTY, '')
    return this.skipUpToDelimiter(index + 1, Inside.Quotes)
  }

  private skipTemplate(from: i32): i32 {
    this.setDelimiter('`', EMPTY, '', true)
    return this.skipUpToDelimiter(from, Inside.Template)
  }

  private skipRegex(slash: i32): i32 {
    if (!this.mayHaveRegex) return slash + 1
    this.noteCodeUpTo(slash)
    const followsKeyword = isAmong(lastWord(trimEnd(take(this.line, slash))), KEYWORDS_BEFORE_REGEX)
    if (!isOneOf(this.lastCodeByte, BEFORE_REGEX) && !followsKeyword) return slash + 1
    for (let index = slash + 1, isInClass = false; index < lengthOf(this.line); index++) {
      const byte = byteAt(this.line, index)
      if (byte == BACKSLASH) index++
      else if (byte == OPEN_SQUARE || byte == CLOSE_SQUARE) isInClass = byte == OPEN_SQUARE
      else if (byte == SLASH && !isInClass) return index + 1
    }
    this.mayHaveRegex = false
    return slash + 1
  }

  /**
   * Reads `<<END`, `<<-'END'`, `<<~END` or PHP's `<<<END`. Only a shell allows a space before the
   * word, or an unquoted word in lower case.
   */
  private readHeredocOpening(index: i32): i32 {
    const arrows = lengthOf(leadingRun(drop(this.line, index)))
    const isShell = languageHas(Syntax.Shell)
    if (!languageHas(Syntax.Heredocs) || arrows < 2 || arrows > (isShell ? 2 : 3))
      return index + arrows
    let rest = drop(this.line, index + arrows)
    if (isOneOf(firstByte(rest), '-~')) rest = drop(rest, 1)
    if (isShell) rest = trimStart(rest)
    const isQuoted = isOneOf(firstByte(rest), '\'"\\')
    const word = firstWord(isQuoted ? drop(rest, 1) : rest)
    const isName =
      isShell || isQuoted ? isAsciiLetter(firstByte(word)) : isUpperCase(firstByte(word))
    if (isName && lengthOf(word) <= MAX_DELIMITER_BYTES)
      this.heredocWord = appended(take(this.heredocWord, 0), word)
    return index + arrows
  }

  @inline private readBracket(index: i32, bracket: i32): i32 {
    if (languageHas(Syntax.Lua) && startsWith(drop(this.line, index), '[[')) {
      this.setDelimiter(']]', EMPTY, '')
      return this.skipUpToDelimiter(index + 2, Inside.LongString)
    }
    if (!languageHas(Syntax.Brackets)) return index + 1
    if (bracket == OPEN_ROUND || bracket == OPEN_SQUARE || bracket == OPEN_BRACE)
      this.brackets.push(u8(bracket))
    else if (this.closeBracket(bracket) == DOLLAR) return this.skipTemplate(index + 1)
    return index + 1
  }

  /**
   * Gives the opening bracket that `closing` matches, or NOWHERE. Text in JSX may leave a round or
   * square bracket unpaired, so a `}` also closes any of those that are open.
   */
  @inline private closeBracket(closing: i32): i32 {
    const brackets = this.brackets
    while (closing == CLOSE_BRACE && brackets.length > 0 && isOneOf(brackets.last(), '(['))
      brackets.length--
    const opening = brackets.length > 0 ? i32(brackets.last()) : NOWHERE
    const isBrace = opening == OPEN_BRACE || opening == DOLLAR
    const isPair = opening != NOWHERE && isBrace == (closing == CLOSE_BRACE)
    if (isPair) brackets.length--
    this.fewestBrackets = min(this.fewestBrackets, brackets.length)
    return isPair ? opening : NOWHERE
  }

  private setDelimiter(start: string, middle: Span, end: string, hasEscapes: bool = false): void {
    const head = withText(take(this.delimiter, 0), start)
    this.delimiter = withText(
      appended(head, take(middle, min(lengthOf(middle), MAX_DELIMITER_BYTES))),
      end,
    )
    this.hasEscapes = hasEscapes
  }

  private startsWithDelimiter(text: Span): bool {
    return commonPrefix(text, this.delimiter) == lengthOf(this.delimiter)
  }

  /** If the line lacks the delimiter, the next line starts `inside`. */
  private skipUpToDelimiter(from: i32, inside: Inside): i32 {
    const line = this.line
    const first = firstByte(this.delimiter)
    for (let index = from; index < lengthOf(line); index++) {
      const byte = inline.always(byteAt(line, index))
      if (byte == BACKSLASH && this.hasEscapes) index++
      else if (byte == first && this.startsWithDelimiter(drop(line, index)))
        return this.leaveString(index + lengthOf(this.delimiter))
      else if (byte == DOLLAR && inside == Inside.Template && startsWith(drop(line, index), '${')) {
        this.brackets.push(u8(DOLLAR))
        return this.leaveString(index + 2)
      }
    }
    const isUnterminated =
      from == 0 && inside == Inside.Quotes && first != BACKTICK && !this.quotesGoOn
    this.inside = isUnterminated ? Inside.Code : inside
    return lengthOf(line)
  }
}
