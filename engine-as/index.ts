// The engine's exports. A patch is loaded and parsed once; then each operation's hunks are applied
// to a file. Parsing, listing and applying each give the address of a report.

import { allocate, mark, releaseTo } from './base/arena'
import { List } from './base/list'
import { openScratches } from './base/scratch'
import { lengthOf, span, startsWithBom } from './base/span'
import { isUtf8 } from './base/utf8'
import { openBlocks } from './block'
import { markOverlaps } from './check/overlap'
import { editsOf } from './edits'
import { reportProblems } from './explain'
import { openFile } from './file'
import { openOutline } from './file/outline'
import { takeLoneBomAsLine } from './file/source'
import { longestEqual } from './match/keys'
import { TextFinder } from './match/text-finder'
import { Hunk, Operation, Place } from './model'
import { parse } from './parse'
import { placeHunks } from './place'
import { Search } from './place/search'
import { Form, STAGED_UNITS } from './protocol'
import { placeReplacements } from './replace'
import { finishReport, reportHunk, reportOperations, startReport } from './report'
import { reportOutcome } from './write'

export { fromUtf16 } from './base/utf16'

/** Where JavaScript puts the units of a string for `fromUtf16`. */
export const staging = memory.data(STAGED_UNITS * 2 + 16, 16)

let operations = changetype<List<Operation>>(0)
let afterPatch: usize = 0

/**
 * Forgets the last patch, and gives the address to copy the next one to, which is always the same.
 */
export function reservePatch(capacity: i32): usize {
  releaseTo(__heap_base)
  return allocate(capacity)
}

export function isPatchUtf8(length: i32): bool {
  return isUtf8(span(reservePatch(length), length))
}

/**
 * `bodyOf` is NOWHERE for a whole patch. If the text is one operation without its header, it is
 * that operation's kind.
 */
export function parsePatch(length: i32, isUntrimmed: bool, reverses: bool, bodyOf: i32): usize {
  // The last line of an Add may gain a newline.
  const patch = span(reservePatch(length + 1), length)
  startReport()
  operations = parse(patch, isUntrimmed, reverses, bodyOf)
  reportOperations(operations)
  afterPatch = mark()
  return finishReport()
}

export function listHunks(operationIndex: i32): usize {
  releaseTo(afterPatch)
  startReport()
  const hunks = operations.at(operationIndex).hunks
  for (let index = 0; index < hunks.length; index++) reportHunk(hunks.at(index))
  return finishReport()
}

/** Reports the refused hunks, the places of the others, and their edits. */
export function applyHunks(
  operationIndex: i32,
  length: u32,
  isString: bool,
  takesFirstMatch: bool,
  syntax: i32,
): usize {
  releaseTo(afterPatch)
  startReport()
  const operation = operations.at(operationIndex)
  // These calls make the objects that hold all state of one file. Releasing the arena frees them.
  openScratches()
  openOutline()
  openBlocks(syntax)
  openFile(length, isString, length > 0 ? longestEqual(longestLine(operation.hunks)) : 0)
  if (quotesBom(operation)) takeLoneBomAsLine()
  const textFinder = new TextFinder(operation)
  const searches = placeHunks(operation, takesFirstMatch, textFinder)
  if (textFinder.hasReplacements)
    placeReplacements(searches, textFinder, editsOf(placesOf(searches)))
  let places = placesOf(searches)
  let edits = editsOf(places)
  markOverlaps(edits)
  if (reportProblems(searches)) edits = editsOf((places = placesOf(searches)))
  reportOutcome(operation, places, edits)
  return finishReport()
}

function placesOf(searches: List<Search>): List<Place> {
  const places = new List<Place>()
  for (let index = 0; index < searches.length; index++) {
    const search = searches.at(index)
    if (search.place != null && search.problem == null) places.push(search.place!)
  }
  return places
}

function quotesBom(operation: Operation): bool {
  const lines = operation.hunks.length > 0 ? operation.hunks.at(0).oldLines : null
  return lines != null && lines.length > 0 && startsWithBom(lines.at(0).text)
}

function longestLine(hunks: List<Hunk>): i32 {
  let longest = 1
  for (let index = 0; index < hunks.length; index++)
    longest = max(longest, longestLineOf(hunks.at(index)))
  return longest
}

function longestLineOf(hunk: Hunk): i32 {
  let longest = 0
  for (let line = 0; line < hunk.lines.length && hunk.form == Form.Lines; line++)
    longest = max(longest, lengthOf(hunk.lines.at(line).text))
  for (let line = 0; line < hunk.anchors.length; line++)
    longest = max(longest, lengthOf(hunk.anchors.at(line).text))
  return longest
}
