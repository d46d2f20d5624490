// Where a block truly ends. A short form changes lines that nobody has quoted, so the indentation
// alone, which file/outline.ts reads, is not enough for it. Nothing above a block's header is read.

import { endsWith, startsWith } from '../base/compare'
import { depthOf, isBlank, trim, trimStart } from '../base/space'
import { lastByte, lengthOf, Span } from '../base/span'
import { HashTable } from '../base/table'
import { firstWord, isAmongInAnyCase, isOneOf } from '../base/words'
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
  /** For each depth, the block that was last read around a line so deep. */
  aroundByDepth: HashTable = new HashTable(0)
}

let known: KnownBlocks | null = null

export function openBlocks(syntax: i32): void {
  setSyntax(syntax)
  known = null
}

/** Most patches ask for no block. */
function knownBlocks(): KnownBlocks {
  if (known == null) known = new KnownBlocks()
  return known!
}

/** The block that `header` opens, which may not exist. */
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

/** From `line` to the end of the innermost block or section that holds it, or else of the file. */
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
 * The shallower line that ended the reading may be the block's closer, or a clause such as `else`
 * that goes on with it.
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
 * `@name`, `@name(…)`, Rust's `#[…]` or C#'s `[…]`, as against a statement such as `@media … {`.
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

/** The first of several selectors or `case` labels, which share the block of the last. */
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
