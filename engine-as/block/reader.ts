// Reads a block from its header down to its true end. These are the rules under "Blocks" in
// docs/rules.md.
//
// Indentation says where a block ends, but a line inside a string, a comment or brackets ends none.
// The lexer can be wrong, as when the header itself lies in a string. So where brackets and
// indentation disagree, the end is in doubt.

import { EQUALS, HASH, isInAsciiWord, isOneOf, OPEN_ROUND, SPACE } from '../base/ascii'
import { startsWith } from '../base/compare'
import { List } from '../base/list'
import { depthOf, isBlank, trimEnd, trimStart } from '../base/space'
import { byteAt, drop, dropLast, firstByte, lengthOf, Span, take } from '../base/span'
import { BYTES_PER_STEP, spendSteps } from '../base/steps'
import { indexOf } from '../base/vector'
import { firstWord, holdsWord, isAmong, isAmongInAnyCase, lastWord } from '../base/words'
import { file, prefetch, wholeLineText } from '../file'
import { closesBlock } from '../file/outline'
import { NOWHERE } from '../model'
import { Syntax } from '../protocol'
import { Inside, Lexer } from './lexer'
import { conditionMarkerOf, conflictMarkerOf, Marker } from './markers'
import { languageHas } from './syntax'

/** At least so many lines are fetched at once. */
const LINES_AHEAD = 64

const MAX_HEADING = 6

const CONTAINERS = 'class interface trait impl extension module mod namespace'

/** The words that go on with the block above. */
const PYTHON_CLAUSES = 'elif else except finally'
const CLAUSES_IN_BRACES = 'else elseif catch finally'
export const CLAUSES_IN_WORDS =
  'else elif elsif elseif except catch rescue ensure finally when where then do'

@unmanaged
export class Block {
  /** The line after the block's last. If `isInDoubt`, the block goes at least this far. */
  end: i32
  lastCode: i32
  /**
   * The line that closes the block, or NOWHERE. A line that only its position makes a closer, such
   * as `End Sub`, lies past `end`.
   */
  closer: i32 = NOWHERE
  /** The first line of code after the block. */
  next: i32 = file.lineCount
  isInDoubt: bool = false
  isSection: bool = false
  /** The block is a class or the like, whose members each stand on their own. */
  holdsMembers: bool = false
  /**
   * The header is `else`, a lone `{` or the like, so the statement above is complete without this
   * block.
   */
  isClause: bool = false
  /** The last line of code before each further `else` or the like. */
  clauseEnds: List<i32> = new List<i32>()

  constructor(public header: i32) {
    this.lastCode = header
    this.end = header + 1
  }

  /** False if the header opens no block. */
  get exists(): bool {
    return this.end > this.header + 1 || this.isInDoubt || this.isSection
  }

  get endWithCloser(): i32 {
    return max(this.end, this.closer + 1)
  }
}

/** A line's depth. Headings and sections are shallower than any text, so that they open blocks. */
function levelOf(text: Span): i32 {
  if (languageHas(Syntax.Sections) && startsWith(trimStart(text), '[')) return -1
  if (!languageHas(Syntax.Markdown)) return depthOf(text)
  let hashes = 0
  while (hashes < lengthOf(text) && byteAt(text, hashes) == HASH) hashes++
  const isHeading = hashes > 0 && hashes <= MAX_HEADING && firstByte(drop(text, hashes)) == SPACE
  return isHeading ? hashes - MAX_HEADING - 1 : depthOf(text)
}

/**
 * Whether a header declares a class or the like. The word right before a bracket or an `=` is only
 * a name, as in `def module(self):`.
 */
function declaresContainer(code: Span): bool {
  const head = trimEnd(take(code, min(indexOf(code, OPEN_ROUND), indexOf(code, EQUALS))))
  return holdsWord(dropLast(head, lengthOf(lastWord(head))), CONTAINERS)
}

@unmanaged
export class BlockReader {
  private lexer: Lexer = new Lexer()
  private block: Block
  /** The header's level. */
  private level: i32 = 0
  /** False if reading starts within the block, so that nothing is known of its header. */
  private hasHeader: bool = true
  private mayCatch: bool = false
  private isElement: bool = false
  /** The header ends in `{`, so a label at its depth does not end the block. */
  private isBraced: bool = false
  /** The header is a YAML key, whose list may stand at the key's own depth. */
  private isKey: bool = false
  /**
   * A bracket or string that the header opened is still open. A clause such as `else` counts as a
   * header.
   */
  private isInHeader: bool = false
  /** The last byte of the header or clause, until a line of its body follows. Else NOWHERE. */
  private headerEnd: i32 = NOWHERE
  /** How many brackets were left open by lines no deeper than the header. */
  private shallowBrackets: i32 = 0
  /** Comments from here on belong to what follows, unless the block goes on. */
  private isAfterBlock: bool = false
  /** The block's end before the lexer first overruled the indentation, or NOWHERE. */
  private endByIndentation: i32 = NOWHERE

  constructor(first: i32) {
    this.block = new Block(first)
  }

  /** Reads the block that the first line opens. */
  readOwn(): Block {
    const text = wholeLineText(this.block.header)
    this.level = levelOf(text)
    this.block.isSection = this.level < 0
    this.mayCatch = holdsWord(text, 'try catch do')
    this.lexer.read(text)
    if (lengthOf(this.lexer.code) == 0) return this.readRestOfComment()
    const code = this.lexer.code
    this.block.holdsMembers = declaresContainer(code)
    this.block.isClause =
      isOneOf(firstByte(code), '{}') || isAmongInAnyCase(firstWord(code), CLAUSES_IN_WORDS)
    this.isElement = startsWith(this.lexer.code, '<')
    this.isBraced = isOneOf(this.lexer.lastCodeByte, '{')
    this.isKey = isOneOf(this.lexer.lastCodeByte, ':') && !startsWith(this.lexer.code, '-')
    this.isInHeader = true
    this.noteCode(this.block.header, this.level)
    return this.readOn()
  }

  /** Reads the rest of the block that the first line lies in, less any closer or clause. */
  readAround(): Block {
    const text = wholeLineText(this.block.header)
    this.level = depthOf(text) - 1
    this.hasHeader = false
    this.lexer.read(text)
    return this.readOn()
  }

  @inline private fetch(line: i32): Span {
    prefetch(line, line + max(line - this.block.header, LINES_AHEAD))
    const text = wholeLineText(line)
    spendSteps(1 + lengthOf(text) / BYTES_PER_STEP)
    return text
  }

  private readRestOfComment(): Block {
    const block = this.block
    for (; this.lexer.isInComment && block.end < file.lineCount; block.end++)
      this.lexer.read(this.fetch(block.end))
    if (block.exists) block.closer = block.end - 1
    return block
  }

  private readOn(): Block {
    const block = this.block
    const lexer = this.lexer
    let line = block.header + 1
    for (let level = this.level; line < file.lineCount && !block.isInDoubt; line++) {
      const text = this.fetch(line)
      if (!lexer.isInLiteral && this.passesMarker(line, text)) continue
      const inside = lexer.inside
      const wasInLiteral = lexer.isInLiteral
      const wasInBrackets = lexer.openBrackets > 0
      const lastByteAbove = lexer.lastCodeByte
      // Code after a comment of several lines is as deep as that comment's start.
      if (!lexer.isInComment) level = levelOf(text)
      lexer.read(text)
      if (lengthOf(lexer.code) == 0) this.noteComment(line, text, level)
      else if (wasInLiteral) this.noteLineInLiteral(line, level, inside)
      else if (wasInBrackets) this.noteLineInBrackets(line, level)
      else if (level > this.level) this.noteDeeperLine(line, level)
      else if (level == this.level && this.goesOn(lexer.code, lastByteAbove)) this.noteClause(line)
      else return this.endBefore(line, level)
    }
    if (lexer.isOpen && lexer.inside != Inside.Continuation) block.isInDoubt = true
    return this.finish()
  }

  private passesMarker(line: i32, text: Span): bool {
    const conflict = conflictMarkerOf(text)
    if (conflict == Marker.Closing) this.block.end = line + 1
    return (
      conflict != Marker.None ||
      (languageHas(Syntax.Make) && conditionMarkerOf(text) != Marker.None)
    )
  }

  private noteComment(line: i32, text: Span, level: i32): void {
    if (isBlank(text)) return
    if (level <= max(this.level, 0) || this.isClosed) this.isAfterBlock = true
    if (!this.isAfterBlock) this.block.end = line + 1
  }

  private noteCode(line: i32, level: i32): void {
    const block = this.block
    const lexer = this.lexer
    const endsHeader = this.isInHeader && !lexer.isOpen
    block.lastCode = line
    block.end = line + 1
    block.closer = NOWHERE
    this.isAfterBlock = false
    this.headerEnd = endsHeader ? lexer.lastCodeByte : NOWHERE
    if (endsHeader) this.isInHeader = false
    if (level <= this.level) this.shallowBrackets = lexer.openBrackets
  }

  /**
   * Notes a line that started in a string or in brackets. Such a line is the block's closer if it
   * closes what the header opened.
   */
  private noteEnclosedCode(line: i32, level: i32): void {
    const wasInHeader = this.isInHeader
    this.noteCode(line, level)
    if (wasInHeader && !this.isInHeader) this.block.closer = line
  }

  private noteLineInLiteral(line: i32, level: i32, inside: Inside): void {
    if (level <= this.level) this.overruleIndentation()
    // After a stray quote, the block's own closer would look like part of a string, and no bracket
    // would show the mistake.
    const mayBeCloser =
      inside == Inside.Quotes && level == this.level && closesBlock(this.lexer.code)
    if (mayBeCloser && !languageHas(Syntax.Brackets)) this.block.isInDoubt = true
    this.noteEnclosedCode(line, i32.MAX_VALUE)
  }

  private noteLineInBrackets(line: i32, level: i32): void {
    const fewest = this.lexer.fewestBrackets
    const isCloser = level <= this.level && isOneOf(firstByte(this.lexer.code), ')]}')
    if (isCloser) {
      const closesDeeperBracket = fewest > 0 && fewest >= this.shallowBrackets
      const isOuterCloser = fewest == 0 && level < this.level && this.isInHeader
      if (closesDeeperBracket || isOuterCloser) this.block.isInDoubt = true
    }
    if (level < this.level || (level == this.level && !isCloser)) this.overruleIndentation()
    this.noteEnclosedCode(line, level)
  }

  private noteDeeperLine(line: i32, level: i32): void {
    const code = this.lexer.code
    const startsStatement =
      isInAsciiWord(firstByte(code)) && !isAmong(firstWord(code), CLAUSES_IN_BRACES)
    if (this.isClosed && (startsStatement || startsWith(code, '}'))) this.block.isInDoubt = true
    else this.noteCode(line, level)
  }

  private noteClause(line: i32): void {
    this.block.clauseEnds.push(this.block.lastCode)
    this.isInHeader = true
    this.noteCode(line, this.level)
    if ((!languageHas(Syntax.Brackets) || this.isElement) && closesBlock(this.lexer.code))
      this.block.closer = line
  }

  private overruleIndentation(): void {
    if (this.endByIndentation == NOWHERE) this.endByIndentation = this.block.end
  }

  /** Whether the brackets show that the header's statement is over. */
  private get isClosed(): bool {
    return languageHas(Syntax.Brackets) && !this.block.isSection && isOneOf(this.headerEnd, '};')
  }

  /** Whether a line at the header's depth belongs to the block. */
  private goesOn(code: Span, lastByteAbove: i32): bool {
    if (!this.hasHeader || this.block.isSection) return false
    if (languageHas(Syntax.FlushLists)) return this.isKey && startsWith(code, '- ')
    if (languageHas(Syntax.Clauses) && this.isClause(code)) return true
    if (languageHas(Syntax.Offside)) return false
    if (startsWith(code, '{')) return !this.isElement && !isOneOf(this.headerEnd, '};,')
    const block = this.block
    if (this.isElement && block.exists && (startsWith(code, '>') || startsWith(code, '/>')))
      return true
    if (languageHas(Syntax.Brackets) && !this.isElement)
      return startsWith(code, '.') && isOneOf(lastByteAbove, ')')
    const opensNothing = block.lastCode == block.header && !isOneOf(lastByteAbove, '([{')
    if (block.closer != NOWHERE || opensNothing) return false
    return closesBlock(code) || (this.isBraced && isOneOf(this.lexer.lastCodeByte, ':'))
  }

  private isClause(code: Span): bool {
    const word = firstWord(code)
    const next = firstByte(trimStart(drop(code, lengthOf(word))))
    if (isOneOf(next, '=.,') || isOneOf(this.headerEnd, ',')) return false
    if (!languageHas(Syntax.Brackets))
      return (
        isAmongInAnyCase(word, CLAUSES_IN_WORDS) &&
        (this.block.closer == NOWHERE || isOneOf(this.headerEnd, '}'))
      )
    if (languageHas(Syntax.Offside)) return isAmong(word, PYTHON_CLAUSES)
    // A method or a key may have such a name too.
    if (isOneOf(next, '(<:')) return isAmong(word, this.mayCatch ? 'elseif catch' : 'elseif')
    return isAmong(word, CLAUSES_IN_BRACES) || (isAmong(word, 'where') && !this.isClosed)
  }

  private endBefore(line: i32, level: i32): Block {
    const block = this.block
    const code = this.lexer.code
    block.next = line
    const isUnclosed = block.exists && block.closer == NOWHERE
    if (this.isClosed && startsWith(code, '}') && level == this.level)
      block.isInDoubt = depthOf(this.fetch(block.lastCode)) > level
    // An element's text may stand at any depth.
    else if (isUnclosed && this.isElement && languageHas(Syntax.Markup))
      block.isInDoubt = !startsWith(code, '<') || (level < this.level && !closesBlock(code))
    const closesWithWords =
      !languageHas(Syntax.Brackets) && !languageHas(Syntax.Offside) && !block.isSection
    if (isUnclosed && closesWithWords && this.hasHeader && level == this.level) block.closer = line
    return this.finish()
  }

  private finish(): Block {
    const block = this.block
    if (!block.isInDoubt) return block
    if (this.endByIndentation != NOWHERE) block.end = this.endByIndentation
    block.closer = NOWHERE
    return block
  }
}
