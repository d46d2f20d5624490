// A replacement's new text, and whether a match already lies within it.

import { List } from '../base/list'
import { appended, drop, lengthOf, roomFor, Span, take } from '../base/span'
import { commonPrefix, indexOfEnds } from '../base/vector'
import { fileHolds } from '../file'
import { peek, source, unitsOf } from '../file/source'
import { endsInWord, startsInWord } from '../match/borders'
import { Texts } from '../match/texts'
import { Ending, Hunk, MAX_ENDING_BYTES, Stretch, withEnding } from '../model'
import { endingNear } from '../write/endings'

/** Its lines, joined by one ending. */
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
  /** By `Ending`: the text, and how many units into it the old text stands. */
  private texts: List<Span> = new List<Span>()
  private leads: List<List<u32>> = new List<List<u32>>()

  constructor(
    private hunk: Hunk,
    private budget: Texts,
  ) {
    for (
      let ending: i32 = Ending.None;
      ending <= (hunk.lines.length > 2 ? Ending.CrLf : Ending.None);
      ending++
    ) {
      this.texts.push(joinedBy(hunk, ending))
      this.leads.push(this.leadsIn(this.texts.last()))
    }
  }

  private leadsIn(text: Span): List<u32> {
    const old = this.hunk.lines.at(0).text
    const leads = new List<u32>()
    for (
      let index = indexOfEnds(text, old, 0);
      index + lengthOf(old) <= lengthOf(text);
      index = indexOfEnds(text, old, index + 1)
    ) {
      this.budget.spend(index + lengthOf(old))
      if (commonPrefix(drop(text, index), old) == lengthOf(old))
        leads.push(unitsOf(take(text, index)))
    }
    return leads
  }

  /** New lines take the ending of the line that they part. */
  private endingAt(line: i32): Ending {
    return this.texts.length > 1 ? endingNear(line) : Ending.None
  }

  at(line: i32): Span {
    return this.texts.at(this.endingAt(line))
  }

  holds(match: Stretch): bool {
    if (this.leads.last().length == 0) return false
    const text = this.at(match.line)
    const leads = this.leads.at(this.endingAt(match.line))
    for (let index = 0; index < leads.length; index++) {
      this.budget.spend(lengthOf(text) + READ_COST)
      if (leads.at(index) <= match.start && standsAt(match.start - leads.at(index), text))
        return true
    }
    return false
  }
}

/** In bytes that could be searched in that time. */
const READ_COST = 1024
const CHARACTER_UNITS: u32 = 4

/** As whole words. */
function standsAt(start: u32, text: Span): bool {
  const end = start + unitsOf(text)
  if (end > source.length || !fileHolds(start, end, text)) return false
  const lead = min(start, CHARACTER_UNITS)
  return (
    !startsInWord(text, peek(start - lead, lead)) &&
    !endsInWord(text, peek(end, min(source.length - end, CHARACTER_UNITS)))
  )
}
