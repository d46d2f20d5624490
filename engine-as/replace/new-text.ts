// A replacement's new text, and whether a match already lies within it.

import { List } from '../base/list'
import { appended, drop, lengthOf, roomFor, Span, take } from '../base/span'
import { commonPrefix, indexOfFirstAndLast } from '../base/vector'
import { fileHolds } from '../file'
import { peek, source, unitsOf } from '../file/source'
import { endsInWord, startsInWord } from '../match/borders'
import { TextFinder } from '../match/text-finder'
import { Ending, Hunk, MAX_ENDING_BYTES, Stretch, withEnding } from '../model'
import { endingNear } from '../write/endings'

/** The replacement's added lines, joined by one ending. */
function joinedBy(hunk: Hunk, ending: Ending): Span {
  let bytes = 0
  for (let index = 1; index < hunk.lines.length; index++)
    bytes += lengthOf(hunk.lines.at(index).text) + MAX_ENDING_BYTES
  let text = roomFor(bytes)
  for (let index = 1; index < hunk.lines.length; index++)
    text = appended(withEnding(text, index > 1 ? ending : Ending.None), hunk.lines.at(index).text)
  return text
}

@unmanaged
export class NewText {
  /** The new text for each `Ending`. A text of one line has just one form. */
  private texts: List<Span> = new List<Span>()
  /** For each of `texts`, the offsets in units at which the old text stands within it. */
  private offsets: List<List<u32>> = new List<List<u32>>()

  constructor(
    private hunk: Hunk,
    private budget: TextFinder,
  ) {
    const lastEnding = hunk.lines.length > 2 ? Ending.CrLf : Ending.None
    for (let ending: i32 = Ending.None; ending <= lastEnding; ending++) {
      this.texts.push(joinedBy(hunk, ending))
      this.offsets.push(this.offsetsOfOldText(this.texts.last()))
    }
  }

  private offsetsOfOldText(text: Span): List<u32> {
    const old = this.hunk.lines.at(0).text
    const offsets = new List<u32>()
    for (
      let index = indexOfFirstAndLast(text, old, 0);
      index + lengthOf(old) <= lengthOf(text);
      index = indexOfFirstAndLast(text, old, index + 1)
    ) {
      this.budget.spend(index + lengthOf(old))
      if (commonPrefix(drop(text, index), old) == lengthOf(old))
        offsets.push(unitsOf(take(text, index)))
    }
    return offsets
  }

  /** New lines take the ending of the line that they split. */
  private endingAt(line: i32): Ending {
    return this.texts.length > 1 ? endingNear(line) : Ending.None
  }

  at(line: i32): Span {
    return this.texts.at(this.endingAt(line))
  }

  /** Whether the file already has the new text around this match. */
  holds(match: Stretch): bool {
    if (this.offsets.last().length == 0) return false
    const text = this.at(match.line)
    const offsets = this.offsets.at(this.endingAt(match.line))
    for (let index = 0; index < offsets.length; index++) {
      this.budget.spend(lengthOf(text) + READ_COST)
      if (offsets.at(index) <= match.start && standsAt(match.start - offsets.at(index), text))
        return true
    }
    return false
  }
}

/** The cost of one read from the file, as the bytes that could be searched in that time. */
const READ_COST = 1024
const CHARACTER_UNITS: u32 = 4

/** Whether the file has `text` at this offset, as whole words. */
function standsAt(start: u32, text: Span): bool {
  const end = start + unitsOf(text)
  if (end > source.length || !fileHolds(start, end, text)) return false
  const margin = min(start, CHARACTER_UNITS)
  return (
    !startsInWord(text, peek(start - margin, margin)) &&
    !endsInWord(text, peek(end, min(source.length - end, CHARACTER_UNITS)))
  )
}
