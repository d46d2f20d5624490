// Where a hunk of only `+` lines goes. Codex appends it, whatever its header says.

import { isBlank } from '../base/space'
import { lineCount, lineText } from '../file'
import { depthOf, Layout } from '../file/layout'
import { Hunk, NOWHERE } from '../model'
import { Fault, Tier } from '../protocol'
import { Placement, Reading } from './placement'

export function append(placement: Placement): void {
  placement.reading = new Reading(lineCount, 0, Tier.Exact, null)
  placement.isAppended = true
}

/** `@@ -5,0 +6,2 @@` says: after line 5. With any other count it is unclear whether before or after is meant. */
export function statesGap(hunk: Hunk): bool {
  return hunk.oldCount == 0 || hunk.oldStart == 0
}

export function insertAt(placement: Placement, line: i32): void {
  if (line < 0 || line > lineCount) placement.refuse(Fault.NoPosition, lineCount)
  else placement.reading = new Reading(line, 0, Tier.Exact, null)
}

/** Lines right under their anchor must not cut it off from the deeper lines that follow it. */
export function keepBlockWhole(placement: Placement, layout: Layout): void {
  const anchor = placement.reading!.line - 1
  const depth = depthOfFirstText(placement.hunk)
  const next = layout.nextNonBlank(anchor + 1)
  if (depth == NOWHERE || next == lineCount || depthOf(lineText(next)) <= depth) return
  const blockEnd = layout.endOfDeeperLines(anchor, depth)
  if (blockEnd == lineCount) return append(placement)
  const refusal = placement.refuse(Fault.SplitsBlock, blockEnd)
  refusal.culprit = placement.hunk.anchors.last()
}

function depthOfFirstText(hunk: Hunk): i32 {
  for (let index = 0; index < hunk.lines.length; index++)
    if (!isBlank(hunk.lines.at(index).text)) return depthOf(hunk.lines.at(index).text)
  return NOWHERE
}
