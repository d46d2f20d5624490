// Reads `*** Cut: NAME` and `*** Paste: NAME [+N | -N]`. src/patch matches the names up.

import { isDigit, MINUS, PLUS, SPACE, ZERO } from '../base/ascii'
import { startsWith } from '../base/compare'
import { List } from '../base/list'
import { depthOf, isBlank, trimEnd, trimStart } from '../base/space'
import { byteAt, drop, firstByte, lengthOf, Span, take } from '../base/span'
import { CutOrPaste, Ending, Hunk, Line } from '../model'
import { Code, Form, LineKind, MAX_SHIFT } from '../protocol'
import { PatchLines } from './lines'
import { headerValue } from './markers'

const CUT = '*** Cut:'
const PASTE = '*** Paste:'

export function isCut(line: Span): bool {
  return startsWith(line, CUT)
}

export function isPaste(line: Span): bool {
  return startsWith(line, PASTE)
}

function addTo(hunk: Hunk, marker: CutOrPaste): void {
  if (hunk.cutsAndPastes == null) hunk.cutsAndPastes = new List<CutOrPaste>()
  hunk.cutsAndPastes!.push(marker)
}

/** A Cut names the removed lines right above it, back to any Cut before it. */
export function readCut(hunk: Hunk, lines: PatchLines): void {
  const cut = new CutOrPaste(LineKind.Cut, headerValue(lines.current, CUT), lines.position)
  const previous = hunk.cutsAndPastes != null ? hunk.cutsAndPastes!.last().patchLine : -1
  for (let index = hunk.lines.length - 1; index >= 0; index--) {
    const line = hunk.lines.at(index)
    if (line.isNew || line.patchLine <= previous) break
    cut.firstPatchLine = line.patchLine
  }
  const isSound =
    cut.firstPatchLine < cut.patchLine && !isBlank(cut.name) && hunk.form == Form.Lines
  if (!isSound) lines.refuse(Code.BadCut, lines.position)
  else if (startsRangeBelowHeader(hunk, cut)) lines.refuse(Code.CutHeaderInDoubt, lines.position)
  else addTo(hunk, cut)
}

/**
 * Whether the Cut's range starts below a shallower removed line. Models write that for a whole
 * block, but also to drop the header and cut only the body.
 */
function startsRangeBelowHeader(hunk: Hunk, cut: CutOrPaste): bool {
  let shallowest = i32.MAX_VALUE
  let last = 0
  let index = hunk.lines.length
  while (index > 0 && hunk.lines.at(index - 1).patchLine >= cut.firstPatchLine) index--
  for (; index < hunk.lines.length; index++) {
    const line = hunk.lines.at(index)
    if (line.kind == LineKind.Through) return last > shallowest
    // The star of a block comment stands one column in.
    if (isBlank(line.text) || startsWith(trimStart(line.text), '*')) continue
    last = depthOf(line.text)
    shallowest = min(shallowest, last)
  }
  return false
}

/** Until the hunk is placed, the Paste's own line stands in for the lines that it adds. */
export function readPaste(hunk: Hunk, lines: PatchLines, index: i32): void {
  const paste = new CutOrPaste(LineKind.Paste, headerValue(lines.text(index), PASTE), index)
  takeShiftFromName(paste)
  hunk.add(new Line(lines.text(index), LineKind.Added, index, Ending.None))
  const isSound = !isBlank(paste.name) && abs(paste.shift) <= MAX_SHIFT && hunk.form == Form.Lines
  if (isSound) addTo(hunk, paste)
  else lines.refuse(Code.BadPaste, index)
}

function takeShiftFromName(paste: CutOrPaste): void {
  let start = lengthOf(paste.name)
  while (start > 0 && byteAt(paste.name, start - 1) != SPACE) start--
  const word = drop(paste.name, start)
  if (start == 0 || lengthOf(word) < 2 || (firstByte(word) != PLUS && firstByte(word) != MINUS))
    return
  let amount = 0
  for (let index = 1; index < lengthOf(word); index++) {
    if (!isDigit(byteAt(word, index))) return
    amount = min(amount * 10 + byteAt(word, index) - ZERO, MAX_SHIFT + 1)
  }
  paste.shift = firstByte(word) == PLUS ? amount : -amount
  paste.name = trimEnd(take(paste.name, start))
}
