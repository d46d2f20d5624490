// All that is sought in the file for one hunk. It is made before the file is read, so that one pass finds it all.

import { List } from '../base/list'
import { closesBlock } from '../file/outline'
import { source } from '../file/source'
import { Anchor, Finder } from '../match/finder'
import { Sequence } from '../match/sequence'
import { Hunk, Line } from '../model'
import { Form, LineKind } from '../protocol'
import { emptyLinesAtEnd, withEmptyLinesAdded } from './blank-lines'

/** A hunk that ends in more empty lines than this is tried with all of them, and then with at most this many. */
const MAX_PARTIAL_SPACERS = 3

/** One way to read a hunk's empty lines. */
@unmanaged
export class Wording {
  constructor(
    public hunk: Hunk,
    /** Null for a hunk of only `+` lines. */
    public oldLines: Sequence | null,
    /** The hunk as it reads once applied. Null if finding that would show nothing. */
    public newLines: Sequence | null,
  ) {}
}

@unmanaged
export class Query {
  anchors: List<Anchor> = new List<Anchor>()
  /** Those with old lines, in the order in which they are tried. */
  wordings: List<Wording> = new List<Wording>()
  /** The hunk as written, less the empty lines that end it. */
  solid: Wording | null = null
  /** The hunk as only `+` lines, if it can be read so. */
  addition: Wording | null = null
  /** 1 if the hunk is in a block even on the line that ends it: it adds above that line, or the line is a closing one. */
  overhang: i32 = 0
  rangeEnd: Query | null = null

  constructor(
    public hunk: Hunk,
    public isUnified: bool,
    public finder: Finder,
  ) {
    this.overhang = i32(hunk.lines.at(0).kind == LineKind.Added || closesBlock(hunk.lines.at(0).text))
    for (let index = 0; index < hunk.anchors.length; index++) this.anchors.push(finder.addAnchor(hunk.anchors.at(index)))
    if (hunk.rangeEnd != null) this.rangeEnd = new Query(hunk.rangeEnd!, isUnified, finder)
    if (hunk.form == Form.Lines) this.addWordings(hunk)
    if (this.wordings.length > 0) this.solid = this.wordings.last()
    const other = withEmptyLinesAdded(hunk)
    if (other != null) this.addWordings(other)
  }

  /** Empty lines at the end are context if the file has them, and else spacers. */
  private addWordings(hunk: Hunk): void {
    const all = hunk.oldLines.length
    const spacers = emptyLinesAtEnd(hunk)
    const newLines = this.seekNewLines(hunk, spacers)
    if (all == 0) this.addition = new Wording(hunk, null, newLines)
    for (let length = all; length >= max(all - spacers, 1); length = min(length - 1, all - spacers + MAX_PARTIAL_SPACERS))
      this.wordings.push(new Wording(hunk, this.finder.add(hunk.oldLines, length), newLines))
  }

  private seekNewLines(hunk: Hunk, spacers: i32): Sequence | null {
    if (source.length == 0 || !hunk.changesLines || !(hunk.hasWords(LineKind.Added) || hunk.hasWords(LineKind.Context)))
      return null
    const lines = newLinesOf(hunk, spacers)
    const sequence = this.finder.add(lines, lines.length)
    sequence.isNew = true
    return sequence
  }
}

export function newLinesOf(hunk: Hunk, spacers: i32): List<Line> {
  const lines = new List<Line>()
  lines.reserve(hunk.lines.length)
  for (let index = 0; index < hunk.lines.length - spacers; index++)
    if (hunk.lines.at(index).kind != LineKind.Removed) lines.push(hunk.lines.at(index))
  return lines
}
