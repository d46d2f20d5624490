// Checks against the file whether a diff's last hunk was cut off. parse/cut-off.ts raises the
// suspicion, from the text of the diff alone.

import { trimEnd } from '../base/space'
import { lengthOf } from '../base/span'
import { commonPrefix } from '../base/vector'
import { file, lineText } from '../file'
import { LOOSEST } from '../match/keys'
import { strictestTierAt } from '../match/sequence'
import { CutOffDoubt, Hunk } from '../model'

/** `line` is where the hunk would go. */
export function isCutOff(hunk: Hunk, line: i32): bool {
  if (hunk.endsMidLine)
    return endsInPartOfLine(hunk, line) || endsInPartOfLine(hunk, hunk.oldStart - 1)
  // A range that runs past the end of the file was never true, so it says nothing of missing lines.
  if (hunk.cutOffDoubt == CutOffDoubt.IfRangeFits) return line + hunk.oldCount <= file.lineCount
  return hunk.cutOffDoubt == CutOffDoubt.IfRangeEndsFile && line + hunk.oldCount == file.lineCount
}

function endsInPartOfLine(hunk: Hunk, start: i32): bool {
  const whole = hunk.oldLines.length - 1
  if (start + whole >= file.lineCount || strictestTierAt(hunk.oldLines, whole, start) > LOOSEST)
    return false
  const part = hunk.oldLines.last().text
  const text = trimEnd(lineText(start + whole))
  return lengthOf(part) < lengthOf(text) && commonPrefix(part, text) == lengthOf(part)
}
