// The engine's exports. A patch is loaded and parsed once; then each operation's hunks are applied to a text.
// Parsing, listing and applying each give the address of a report.

import { allocate, mark, releaseTo } from './base/arena'
import { List } from './base/list'
import { EMPTY, lengthOf, span, Span } from './base/span'
import { check } from './check'
import { reportRefusals } from './explain'
import { openFile } from './file'
import { resetOutline } from './file/outline'
import { MAX_EXPANSION, resetKeys } from './match/keys'
import { resetSketches } from './match/sketch'
import { Operation } from './model'
import { parse } from './parse'
import { placeHunks } from './place'
import { finishReport, reportHunk, reportOperation, startReport } from './report'
import { reportOutcome } from './write'

export { utf8Length } from './file/window'

let patch: Span = EMPTY
let operations = changetype<List<Operation>>(0)
let afterPatch: usize = 0

/** Forgets the last patch, and gives the address to copy the next one to. */
export function reservePatch(length: i32): usize {
  releaseTo(__heap_base)
  patch = span(allocate((usize(length) + 1) << 1), length)
  // The writer looks at the unit after an added line.
  store<u16>(usize(patch) + (usize(length) << 1), 0)
  return usize(patch)
}

export function parsePatch(): usize {
  startReport(patch)
  operations = parse(patch)
  for (let index = 0; index < operations.length; index++) reportOperation(operations.at(index))
  afterPatch = mark()
  return finishReport()
}

export function listHunks(operationIndex: i32): usize {
  releaseTo(afterPatch)
  startReport(patch)
  const hunks = operations.at(operationIndex).hunks
  for (let index = 0; index < hunks.length; index++) reportHunk(hunks.at(index))
  return finishReport()
}

/** Reports the refused hunks, the places of the others, and the text with those others applied. */
export function applyHunks(operationIndex: i32, fileLength: i32, takesFirstMatch: bool): usize {
  releaseTo(afterPatch)
  resetKeys()
  resetSketches()
  startReport(patch)
  const operation = operations.at(operationIndex)
  openFile(fileLength, fileLength > 0 ? longestLine(operation) * MAX_EXPANSION : 0)
  resetOutline()
  const checked = check(placeHunks(operation, takesFirstMatch), takesFirstMatch)
  reportRefusals(checked.refusals)
  reportOutcome(operation, checked.places, checked.edits)
  return finishReport()
}

function longestLine(operation: Operation): i32 {
  let longest = 1
  for (let index = 0; index < operation.hunks.length; index++) {
    const hunk = operation.hunks.at(index)
    for (let line = 0; line < hunk.lines.length; line++) longest = max(longest, lengthOf(hunk.lines.at(line).text))
    for (let line = 0; line < hunk.anchors.length; line++) longest = max(longest, lengthOf(hunk.anchors.at(line).text))
  }
  return longest
}
