// The lines around one edit, and whether added lines fit among them.

import { isOneOf } from '../base/ascii'
import { equal } from '../base/compare'
import { List } from '../base/list'
import { depthOf, indentOf, isBlank, trim } from '../base/space'
import { copyOf, EMPTY, lastByte, Span } from '../base/span'
import { Edit } from '../edits'
import { file, lineText } from '../file'
import { closesBlock, endOfDeeperLines, nextText, previousText } from '../file/outline'
import { NOWHERE, Place } from '../model'
import { Indents } from './translation'

@unmanaged
class Neighbour {
  constructor(
    public indent: Span,
    /** Null if the hunk does not quote this line. */
    public quoted: Indents | null,
  ) {}
}

@unmanaged
export class Surroundings {
  /** The replaced line, else the nearest line with text on each side. */
  neighbours: List<Neighbour> = new List<Neighbour>()
  /** The least depth for added lines. Shallower ones would cut the next line off from its block. */
  private shallowest: i32 = 0

  /**
   * `quoted` has an entry for each old line of the hunk, and `first` is the edit's first added line
   * with text.
   */
  constructor(
    private edit: Edit,
    private quoted: List<Indents | null>,
    first: Span,
  ) {
    const below = nextText(edit.end)
    if (below < file.lineCount) this.shallowest = depthOf(lineText(below))
    for (let line = edit.line; line < edit.end; line++)
      if (!isBlank(lineText(line))) this.shallowest = min(this.shallowest, depthOf(lineText(line)))

    const replaced = nextText(edit.line)
    const above = previousText(edit.line - 1)
    if (replaced < edit.end) this.add(replaced)
    else {
      if (above != NOWHERE && !this.opensBlockFor(above, first)) this.add(above)
      if (below == file.lineCount) this.neighbours.push(new Neighbour(EMPTY, null))
      else if (!closesBlock(lineText(below))) this.add(below)
    }
  }

  private quoteOf(line: i32): Indents | null {
    const index = this.edit.place.indexOf(line)
    return index != NOWHERE ? this.quoted.at(index) : null
  }

  private add(line: i32): void {
    this.neighbours.push(new Neighbour(copyOf(indentOf(lineText(line))), this.quoteOf(line)))
  }

  /**
   * The indents of the old line next to the edit's start, whether or not that line is among
   * `neighbours`.
   */
  get nearestQuote(): Indents | null {
    const next = nextText(this.edit.line)
    const above = next >= this.edit.end ? this.quoteOf(previousText(this.edit.line - 1)) : null
    return above != null ? above : this.quoteOf(next)
  }

  /**
   * Whether the patch puts `added` inside the block that `line` opens, and so not level with it.
   */
  private opensBlockFor(line: i32, added: Span): bool {
    const quote = this.quoteOf(line)
    return (
      quote != null &&
      depthOf(added) > depthOf(quote.patch) &&
      isOneOf(lastByte(trim(lineText(line))), ':{([')
    )
  }

  /** Whether these non-blank added lines are level with a neighbour, and split no block. */
  fit(lines: List<Span>): bool {
    for (let index = 0; index < lines.length; index++)
      if (depthOf(lines.at(index)) < this.shallowest) return false
    for (let index = 0; index < this.neighbours.length; index++)
      if (equal(this.neighbours.at(index).indent, indentOf(lines.at(0)))) return true
    return false
  }
}

/**
 * If the lines added under an anchor would cut its body off from it, the end of that body. Else
 * NOWHERE.
 */
export function endOfSplitBlock(place: Place): i32 {
  const first = place.hunk.firstText
  const next = nextText(place.line)
  if (first == null || next == file.lineCount || depthOf(lineText(next)) <= depthOf(first.text))
    return NOWHERE
  return endOfDeeperLines(place.line - 1, depthOf(first.text))
}
