// Finds where a block truly ends, by reading its code. file/outline.ts goes by indentation alone,
// which is not safe for a short form, since that changes lines that nobody has quoted. Nothing
// above a block's header is read.

import { isOneOf } from '../base/ascii'
import { endsWith, startsWith } from '../base/compare'
import { depthOf, isBlank, trim, trimStart } from '../base/space'
import { lastByte, lengthOf, Span } from '../base/span'
import { HashTable } from '../base/hash-table'
import { firstWord, isAmongInAnyCase } from '../base/words'
import { file, lineText } from '../file'
import { closesBlock, nextText } from '../file/outline'
import { NOWHERE } from '../model'
import { Syntax } from '../protocol'
import { Lexer } from './lexer'
import { closingMarker } from './markers'
import { Block, BlockReader, CLAUSES_IN_WORDS } from './reader'
import { languageHas, setSyntax } from './syntax'

export { Block } from './reader'

@unmanaged
class KnownBlocks {
  byHeader: HashTable = new HashTable(0)
  /** The last result of `blockAround`, by the depth of the line that it was asked for. */
  aroundByDepth: HashTable = new HashTable(0)
}

let known: KnownBlocks | null = null

export function openBlocks(syntax: i32): void {
  setSyntax(syntax)
  known = null
}

/** The cache is made on first use, since most patches ask for no block. */
function knownBlocks(): KnownBlocks {
  if (known == null) known = new KnownBlocks()
  return known!
}

/** The block that `header` opens. If that line opens none, the result's `exists` is false. */
export function blockAt(header: i32): Block {
  const blocks = knownBlocks().byHeader
  if (blocks.get(header) == 0) blocks.set(header, changetype<i32>(readBlock(header)))
  return changetype<Block>(blocks.get(header))
}

function readBlock(header: i32): Block {
  const marker = closingMarker(header)
  if (marker == NOWHERE) return new BlockReader(header).readOwn()
  const block = new Block(header)
  block.lastCode = block.closer = marker
  block.end = marker + 1
  block.holdsMembers = true
  return block
}

/** The lines from `line` to the end of the innermost block or section around it, or of the file. */
export function blockAround(line: i32): Block {
  const depth = depthOf(lineText(line))
  if (depth == 0 && !languageHas(Syntax.Sections) && !languageHas(Syntax.Markdown))
    return restOfFile(line)
  const blocks = knownBlocks().aroundByDepth
  const last = changetype<Block | null>(blocks.get(depth))
  if (last != null && line >= last.header && line < last.next && !last.isInDoubt) return last
  const block = withClosingPart(new BlockReader(line).readAround())
  blocks.set(depth, changetype<i32>(block))
  return block
}

function restOfFile(line: i32): Block {
  const block = new Block(line)
  block.end = file.lineCount
  return block
}

/**
 * Extends a block over the shallower line that ended it, if that line closes the block or is a
 * clause such as `else`.
 */
function withClosingPart(block: Block): Block {
  if (block.isInDoubt || block.next == file.lineCount) return block
  const code = trimStart(lineText(block.next))
  const isClause =
    languageHas(Syntax.Clauses) && isAmongInAnyCase(firstWord(code), CLAUSES_IN_WORDS)
  if (isClause || closesBlock(code)) {
    const rest = blockAt(block.next)
    block.end = rest.end
    block.closer = rest.closer
    block.isInDoubt = rest.isInDoubt
  } else if (!languageHas(Syntax.Brackets) && !languageHas(Syntax.Offside))
    block.closer = block.next
  return block
}

export function isComment(line: Span): bool {
  const lexer = new Lexer()
  lexer.read(line)
  return (
    lengthOf(lexer.code) == 0 &&
    !isBlank(line) &&
    !(languageHas(Syntax.Preprocessor) && startsWith(trimStart(line), '#'))
  )
}

/**
 * Whether a line is `@name`, `@name(…)`, Rust's `#[…]` or C#'s `[…]`, and no statement such as
 * `@media … {`.
 */
function isDecorator(line: i32): bool {
  const code = trimStart(lineText(line))
  const isAttribute =
    startsWith(code, '#[') || (startsWith(code, '[') && languageHas(Syntax.Preprocessor))
  if (!startsWith(code, '@') && !isAttribute) return false
  const block = blockAt(line)
  const last = lastByte(trim(lineText(block.lastCode)))
  return block.exists ? isOneOf(last, ')]') : !isOneOf(last, '};')
}

/**
 * Whether a line is one of several selectors or `case` labels, which share the last one's block.
 */
function sharesNextBlock(line: i32): bool {
  if (blockAt(line).exists) return false
  const code = trim(lineText(line))
  return languageHas(Syntax.Css)
    ? endsWith(code, ',')
    : startsWith(code, 'case ') && endsWith(code, ':')
}

/**
 * The first line from `from` on that is no blank line, comment, decorator or the like, or
 * `lineCount`.
 */
export function afterCommentsAndDecorators(from: i32): i32 {
  let line = nextText(from)
  while (
    line < file.lineCount &&
    (isComment(lineText(line)) || isDecorator(line) || sharesNextBlock(line))
  )
    line = nextText(blockAt(line).end)
  return line
}
