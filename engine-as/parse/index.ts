// Unwraps the patch and tells its format from its first line.

import { List } from '../base/list'
import { Span } from '../base/span'
import { Operation } from '../model'
import { Fault } from '../protocol'
import { CodexParser } from './codex'
import { PatchLines } from './lines'
import { BEGIN_PATCH, isMarker, Wrappers } from './markers'
import { opensUnifiedDiff, UnifiedParser } from './unified'

export function parse(patch: Span): List<Operation> {
  const lines = new PatchLines(patch)
  const wrappers = new Wrappers()
  wrappers.skip(lines)
  const first = lines.position
  const hasBegin = isMarker(lines.current, BEGIN_PATCH)
  let operations = new List<Operation>()
  if (opensUnifiedDiff(lines, hasBegin ? lines.nextNonBlank(first + 1) : first))
    operations = new UnifiedParser(lines, wrappers).parse()
  else if (hasBegin) operations = new CodexParser(lines, wrappers).parse()
  else if (!lines.isDone) lines.refuse(Fault.NoBegin, first)
  if (operations.length == 0 && lines.problems == 0) lines.refuse(Fault.NoOperations, first)
  return operations
}
