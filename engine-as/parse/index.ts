// Tells the patch's format from the first line that opens one.

import { startsWith } from '../base/compare'
import { List } from '../base/list'
import { trimStart } from '../base/space'
import { Span } from '../base/span'
import { NOWHERE, Operation } from '../model'
import { Code } from '../protocol'
import { CodexParser } from './codex'
import { PatchLines } from './lines'
import { opensCommit } from './mail'
import { BEGIN_PATCH, END_PATCH, isMarker, opensOperation } from './markers'
import { isFence, Prose } from './prose'
import { reverseHunks } from './reverse'
import { UnifiedParser } from './unified'
import { areNamesAt, isBanner, opensFileAt, unsupportedBy } from './unified-header'

export function parse(
  patch: Span,
  isUntrimmed: bool,
  reverses: bool,
  bodyOf: i32,
): List<Operation> {
  const lines = new PatchLines(patch, isUntrimmed)
  if (bodyOf != NOWHERE) return new CodexParser(lines, new Prose(lines), NOWHERE).parseBody(bodyOf)
  lines.findMargin(0, lines.count)
  const operations = operationsIn(lines)
  if (operations.length == 0 && lines.problems == 0)
    lines.refuse(Code.EmptyPatch, lines.nextNonBlank(0))
  for (let index = 0; reverses && index < operations.length; index++)
    reverseHunks(lines, operations.at(index))
  return operations
}

function opensDiffAt(lines: PatchLines, index: i32): bool {
  return opensFileAt(lines, index) || areNamesAt(lines, index) || isBanner(lines.raw(index))
}

function operationsIn(lines: PatchLines): List<Operation> {
  let first = firstOpening(lines)
  if (first == lines.count && findFencedMargin(lines)) first = firstOpening(lines)
  const hasBegin = isMarker(lines.text(first), BEGIN_PATCH)
  if (!hasBegin && !opensOperation(lines.text(first))) {
    if (first < lines.count) return new UnifiedParser(lines, new Prose(lines)).parse()
    refuseAsNoPatch(lines)
    return new List<Operation>()
  }
  let lastEnd = lines.count - 1
  while (lastEnd >= 0 && !isMarker(lines.raw(lastEnd), END_PATCH)) lastEnd--
  if (!hasBegin && lastEnd < first) {
    lines.refuse(Code.NoBegin, first)
    return new List<Operation>()
  }
  lines.findMargin(first, lastEnd + 1)
  if (hasBegin && opensDiffAt(lines, lines.nextNonBlank(first + 1)))
    return new UnifiedParser(lines, new Prose(lines)).parse()
  return new CodexParser(lines, new Prose(lines), lastEnd).parse()
}

function firstOpening(lines: PatchLines): i32 {
  let index = 0
  while (index < lines.count && !opensAnythingAt(lines, index)) index++
  return index
}

/**
 * Takes off the margin of a diff that is indented along with its fence, as in a Markdown list.
 * False if there is no such diff.
 */
function findFencedMargin(lines: PatchLines): bool {
  for (let open = 0; open < lines.count; open++) {
    const first = trimStart(lines.text(open + 1))
    if (!isFence(trimStart(lines.text(open))) || !(startsWith(first, '--- ') || isBanner(first)))
      continue
    let close = open + 1
    while (close < lines.count && !isFence(trimStart(lines.text(close)))) close++
    lines.findMargin(open, close)
    return true
  }
  return false
}

function opensAnythingAt(lines: PatchLines, index: i32): bool {
  const line = lines.text(index)
  if (isMarker(line, BEGIN_PATCH) || opensOperation(line)) return true
  return opensFileAt(lines, index) || areNamesAt(lines, index) || opensCommit(line)
}

/**
 * Refuses a text that holds no patch. It quotes a line that announces an unsupported change, or
 * else the first line that is no fence.
 */
function refuseAsNoPatch(lines: PatchLines): void {
  for (let index = 0; index < lines.count; index++)
    if (unsupportedBy(lines.text(index)) != NOWHERE)
      return lines.refuse(unsupportedBy(lines.text(index)), index)
  let index = lines.nextNonBlank(0)
  while (isFence(lines.text(index))) index = lines.nextNonBlank(index + 1)
  if (index < lines.count)
    lines.refuse(isBanner(lines.text(index)) ? Code.CutOff : Code.NoBegin, index)
}
