// A range's frame: the block in which its end is sought.

import { endsWith } from '../base/compare'
import { depthOf, isBlank, trimEnd } from '../base/space'
import { afterCommentsAndDecorators, Block, blockAround, blockAt, isComment } from '../block'
import { file, lineText } from '../file'
import { nextText } from '../file/outline'
import { Hunk, NOWHERE, Place } from '../model'
import { LineKind } from '../protocol'
import { Bounds } from './bounds'
import { Scope } from './scope'

@unmanaged
export class Frame {
  block: Block = changetype<Block>(0)
  /** The block that the patch names. The range never reaches past it. */
  named: Block | null = null
  /** The block that the range's own first lines open. */
  own: Block | null = null

  /** `start` is the place of the lines before `*** Through`, and `end` the lines after it. */
  constructor(start: Place, end: Hunk, bounds: Bounds) {
    const firstRemoved = start.end - removedLinesAtEnd(start.hunk)
    const named = namedBlock(start, firstRemoved, bounds)
    const own = ownBlock(firstRemoved, start.end, end)
    this.named = named
    this.own = own
    if (own != null && (named == null || isMemberOf(named, own))) this.block = own
    else if (named != null) this.block = named
    else this.block = blockAround(shallowestText(firstRemoved, start.end))
  }
}

/**
 * Whether `own` is a member of the named class or list. Models name a class only to find its
 * method, and a misremembered end must not take the next method too.
 */
function isMemberOf(named: Block, own: Block): bool {
  if (own.header <= named.header) return false
  return (
    named.holdsMembers || (own.closer != NOWHERE && endsWith(trimEnd(lineText(own.closer)), ','))
  )
}

function removedLinesAtEnd(hunk: Hunk): i32 {
  const lines = hunk.oldLines
  let count = 0
  while (count < lines.length && lines.at(lines.length - 1 - count).kind == LineKind.Removed)
    count++
  return count
}

/**
 * The innermost block that holds `line`, among those that the hunk's context, locator and anchor
 * open.
 */
function namedBlock(start: Place, line: i32, bounds: Bounds): Block | null {
  let block = innermostHolding(line, start.line, line)
  if (bounds.locator != null) {
    const first = bounds.locatorAbove(line)
    block = inner(block, innermostHolding(line, first, min(first + bounds.locatorLength, line + 1)))
  }
  return inner(block, anchoredBlock(bounds.scope, line))
}

function anchoredBlock(scope: Scope | null, line: i32): Block | null {
  if (scope == null) return null
  const anchor = scope.placeAbove(line)
  const block = anchor != NOWHERE ? innermostHolding(line, anchor, anchor + 1) : null
  return block != null ? block : anchoredBlock(scope.outer, line)
}

function inner(one: Block | null, other: Block | null): Block | null {
  return one == null || (other != null && other.header > one.header) ? other : one
}

/**
 * The innermost block that holds `line`, among those that the lines from `from` up to `to` open.
 */
function innermostHolding(line: i32, from: i32, to: i32): Block | null {
  for (let header = to - 1; header >= from; header--) {
    const block = blockAt(header)
    if (block.exists && (line < block.end || block.isInDoubt)) return block
  }
  return null
}

/**
 * The range's own block: the outermost that a line from `from` up to `to` opens and that goes on
 * past them. If those lines are comments or decorators, the block below them.
 */
function ownBlock(from: i32, to: i32, end: Hunk): Block | null {
  for (let line = nextText(from); line < to;) {
    const header = joinsComments(line, end) ? line : afterCommentsAndDecorators(line)
    if (header == file.lineCount) break
    const block = blockAt(header)
    if (block.exists && (block.endWithCloser > to || block.isInDoubt)) return block
    line = nextText(block.end)
  }
  return null
}

/**
 * Whether the range runs from one comment to another at its depth, such as `# BEGIN` to `# END`. No
 * block between them is then its own.
 */
function joinsComments(line: i32, end: Hunk): bool {
  if (end.oldLines.length == 0) return false
  const last = end.oldLines.at(0).text
  return isComment(last) && isComment(lineText(line)) && depthOf(last) == depthOf(lineText(line))
}

/**
 * The first of the shallowest lines from `from` up to `to`, or the next line with text if they are
 * all blank.
 */
function shallowestText(from: i32, to: i32): i32 {
  let best = min(nextText(from), file.lineCount - 1)
  for (let line = best + 1, depth = depthOf(lineText(best)); line < to; line++) {
    if (isBlank(lineText(line)) || depthOf(lineText(line)) >= depth) continue
    best = line
    depth = depthOf(lineText(line))
  }
  return best
}
