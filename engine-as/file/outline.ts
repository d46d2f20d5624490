// The file's blocks, as its indentation shows them. That is enough to choose among quoted matches;
// ../block reads more.
//
// A line's block is the deeper lines after it, and the lines at its own depth that start with a
// bracket. Comments and preprocessor lines have no depth, and a label ends no block in braces.

import { HASH, isOneOf, SLASH } from '../base/ascii'
import { isText, startsWith } from '../base/compare'
import { List } from '../base/list'
import { depthOf, depthOfIndent, trim, trimStart } from '../base/space'
import { dropLast, firstByte, lastByte, lengthOf, Span } from '../base/span'
import { pair, HashTable } from '../base/hash-table'
import { NOWHERE } from '../model'
import { file, lineText, prefetch } from './index'

/** A line's level is its depth, or one of these, which are greater than any depth. */
const BLANK = i32.MAX_VALUE - 1
const COMMENT = BLANK - 1
const ANY_CODE = COMMENT - 1

/**
 * The least level is remembered for each group of this many lines, and for each group of such
 * groups. So a later search skips what an earlier one has read.
 */
const GROUP = 64

/**
 * The ends of long blocks are always remembered, and those of short ones while there are fewer than
 * this.
 */
const REMEMBERED_BLOCKS = 1024

@unmanaged
class Outline {
  shallowestOfGroup: HashTable = new HashTable(0)
  blockEnds: HashTable = new HashTable(0)
  parts: List<i32> = new List<i32>()
}

let outline = changetype<Outline>(0)

export function openOutline(): void {
  outline = new Outline()
}

function codeAt(line: i32): Span {
  return trim(lineText(line))
}

function opensBrace(code: Span): bool {
  return isOneOf(lastByte(code), '{')
}

/** A line's depth, or BLANK or COMMENT. CSS's `#menu {` is no comment. */
function levelOf(line: i32): i32 {
  const text = lineText(line)
  const code = trimStart(text)
  if (lengthOf(code) == 0) return BLANK
  const isComment =
    firstByte(code) == SLASH
      ? startsWith(code, '//') || startsWith(code, '/*')
      : firstByte(code) == HASH && !opensBrace(trim(code))
  return isComment ? COMMENT : depthOfIndent(dropLast(text, lengthOf(code)))
}

function shallowestIn(start: i32, size: i32): i32 {
  if (size == 1) return levelOf(start)
  const known = outline.shallowestOfGroup.get(pair(size, start))
  if (known != 0) return known - 1
  const end = min(start + size, file.lineCount)
  let level = BLANK
  for (let part = start; part < end; part += size / GROUP) {
    prefetch(part, min(part + GROUP, end))
    level = min(level, shallowestIn(part, size / GROUP))
  }
  outline.shallowestOfGroup.set(pair(size, start), level + 1)
  return level
}

/**
 * The nearest line from `from` on whose level is at most `level`. `direction` is 1 for down and -1
 * for up. If there is none, `lineCount` or NOWHERE.
 */
function seek(from: i32, direction: i32, level: i32): i32 {
  let line = from
  let size = 1
  while (line >= 0 && line < file.lineCount) {
    const start = line & -size
    if (shallowestIn(start, size) > level) {
      const edge = direction > 0 ? start + size : start
      line = direction > 0 ? edge : edge - 1
      if (edge % (i64(size) * GROUP) == 0) size *= GROUP
    } else if (size > 1) size /= GROUP
    else break
  }
  return min(line, file.lineCount)
}

/** The first line from `from` on that is not blank, or `lineCount`. */
export function nextText(from: i32): i32 {
  return seek(from, 1, COMMENT)
}

/** The last line up to `upTo` that is not blank, or NOWHERE. */
export function previousText(upTo: i32): i32 {
  return seek(upTo, -1, COMMENT)
}

/** The line after the last one that is not blank. */
export function textEnd(): i32 {
  return previousText(file.lineCount - 1) + 1
}

/** The first line of code after `line` that is no deeper than `depth`, or `lineCount`. */
export function endOfDeeperLines(line: i32, depth: i32): i32 {
  return seek(line + 1, 1, depth)
}

/**
 * Whether a line closes a block: a bracket, a tag, or a word such as Ruby's `end` or the shell's
 * `fi`.
 */
export function closesBlock(line: Span): bool {
  const code = trim(line)
  if (isOneOf(firstByte(code), '})]>') || startsWith(code, '</') || startsWith(code, '/>'))
    return true
  if (startsWith(code, '\\end{') || startsWith(code, 'End ')) return true
  return (
    isText(code, 'fi') ||
    isText(code, 'done') ||
    isText(code, 'esac') ||
    isText(code, 'end') ||
    startsWith(code, 'end ')
  )
}

function isLabel(line: i32): bool {
  return isOneOf(lastByte(codeAt(line)), ':')
}

function opensBlock(header: i32): bool {
  const depth = levelOf(header)
  const text = nextText(header + 1)
  if (depth > ANY_CODE || text == file.lineCount) return false
  if (depthOf(lineText(text)) > depth) return true
  const code = seek(text, 1, ANY_CODE)
  if (code == file.lineCount) return false
  if (levelOf(code) > depth) return true
  if (opensBrace(codeAt(header))) return isLabel(code)
  const isLoneBrace =
    levelOf(code) == depth && lengthOf(codeAt(code)) == 1 && opensBrace(codeAt(code))
  return isLoneBrace && !isOneOf(lastByte(codeAt(header)), '},;')
}

function endOfBody(header: i32, depth: i32): i32 {
  const isBraced = opensBrace(codeAt(header))
  let end = endOfDeeperLines(header, depth)
  while (isBraced && end < file.lineCount && isLabel(end)) end = endOfDeeperLines(end, depth)
  return end
}

/** The first non-blank line after the block that `header` opens. NOWHERE if it opens none. */
export function blockEnd(header: i32): i32 {
  if (!opensBlock(header)) return NOWHERE
  const depth = levelOf(header)
  // A line such as `} else {` opens a further part, whose block ends where this one does.
  const parts = outline.parts
  parts.length = 0
  let end = 0
  for (let part = header; end == 0 && (end = outline.blockEnds.get(part)) == 0;) {
    parts.push(part)
    part = endOfBody(part, depth)
    if (
      part == file.lineCount ||
      levelOf(part) != depth ||
      !isOneOf(firstByte(codeAt(part)), '{})]>')
    )
      end = part
    else if (!opensBlock(part)) end = nextText(part + 1)
  }
  for (let index = 0; index < parts.length; index++)
    if (end - parts.at(index) > GROUP || outline.blockEnds.size < REMEMBERED_BLOCKS)
      outline.blockEnds.set(parts.at(index), end)
  return end
}

/** The line that opens the innermost block around `line`, or NOWHERE. */
export function enclosingLine(line: i32): i32 {
  const text = nextText(line)
  const inner = text == file.lineCount ? NOWHERE : seek(text - 1, -1, depthOf(lineText(text)) - 1)
  return inner == NOWHERE ? NOWHERE : lineContinuedBy(lineContinuedBy(inner, '{'), ')')
}

/**
 * If `line` starts with `bracket`, the header that it continues. A lone `{` or `):` tells a reader
 * nothing.
 */
function lineContinuedBy(line: i32, bracket: string): i32 {
  if (!startsWith(codeAt(line), bracket)) return line
  const depth = levelOf(line)
  const before = seek(line - 1, -1, depth)
  return before != NOWHERE && levelOf(before) == depth && opensBlock(before) ? before : line
}
