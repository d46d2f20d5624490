// All that is sought in the file for one hunk. It is made before the file is read, so that one pass
// finds it all.

import { List } from '../base/list'
import { closesBlock } from '../file/outline'
import { source } from '../file/source'
import { Anchor, Finder } from '../match/finder'
import { Sequence } from '../match/sequence'
import { Hunk, Line } from '../model'
import { Form, LineKind } from '../protocol'
import { emptyLinesAtEnd, withEmptyLinesAdded } from './blank-lines'

/**
 * A hunk that ends in more empty lines than this is tried with all of them, and then with at most
 * this many.
 */
const MAX_PARTIAL_SPACERS = 3

/** One way to read a hunk's empty lines. */
@unmanaged
export class Variant {
  /** For a range: its lines after `*** Through`. `endLines` are the old ones among them, if any. */
  end: Hunk | null = null
  endLines: Sequence | null = null

  constructor(
    public hunk: Hunk,
    /** The part that is sought first: the whole hunk, or a range's lines before `*** Through`. */
    public sought: Hunk,
    /** The old lines of `sought`. Null for a hunk of only `+` lines. */
    public oldLines: Sequence | null,
    /**
     * The lines as they stand once the hunk is applied. Null if finding them would prove nothing.
     */
    public newLines: Sequence | null,
  ) {}
}

@unmanaged
export class Query {
  anchors: List<Anchor> = new List<Anchor>()
  /** The variants that have old lines, in the order in which they are tried. */
  variants: List<Variant> = new List<Variant>()
  /** The hunk as written, less the empty lines that end it. */
  withoutSpacers: Variant | null = null
  /** The hunk as only `+` lines, if it can be read so. */
  addition: Variant | null = null
  /**
   * How many lines past a block's last the hunk may start, and still count as in it. 1 if it first
   * adds lines, or starts with a closing line such as `end`. Else 0.
   */
  overhang: i32 = 0

  constructor(
    public hunk: Hunk,
    public isUnified: bool,
    public finder: Finder,
  ) {
    this.overhang =
      hunk.lines.at(0).kind == LineKind.Added || closesBlock(hunk.lines.at(0).text) ? 1 : 0
    for (let index = 0; index < hunk.anchors.length; index++)
      this.anchors.push(finder.addAnchor(hunk.anchors.at(index)))
    if (hunk.form == Form.Lines) this.addVariants(hunk)
    if (this.variants.length > 0) this.withoutSpacers = this.variants.last()
    const other = withEmptyLinesAdded(hunk)
    if (other != null) this.addVariants(other)
  }

  /** The part that is sought first: the whole hunk, or a range's lines before `*** Through`. */
  get sought(): Hunk {
    return this.withoutSpacers != null ? this.withoutSpacers!.sought : this.hunk
  }

  /** Empty lines at the end are context if the file has them, and else spacers. */
  private addVariants(hunk: Hunk): void {
    const all = hunk.oldLines.length
    const spacers = emptyLinesAtEnd(hunk)
    const newLines = this.seekNewLines(hunk, spacers)
    if (hunk.isRange) return this.addRange(hunk, newLines)
    if (all == 0) this.addition = new Variant(hunk, hunk, null, newLines)
    const fewest = all - spacers
    for (let length = all; length >= max(fewest, 1);) {
      this.variants.push(new Variant(hunk, hunk, this.finder.add(hunk.oldLines, length), newLines))
      length = min(length - 1, fewest + MAX_PARTIAL_SPACERS)
    }
  }

  private addRange(hunk: Hunk, newLines: Sequence | null): void {
    const start = hunk.slice(0, hunk.throughIndex)
    const end = hunk.slice(hunk.throughIndex + 1, hunk.lines.length)
    const variant = new Variant(
      hunk,
      start,
      this.finder.add(start.oldLines, start.oldLines.length),
      newLines,
    )
    variant.end = end
    if (end.oldLines.length > 0)
      variant.endLines = this.finder.add(end.oldLines, end.oldLines.length)
    this.variants.push(variant)
  }

  private seekNewLines(hunk: Hunk, spacers: i32): Sequence | null {
    if (source.length == 0 || !hunk.changesLines) return null
    if (!hunk.hasWords(LineKind.Added) && !hunk.hasWords(LineKind.Context)) return null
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
    if (hunk.lines.at(index).isNew) lines.push(hunk.lines.at(index))
  return lines
}
