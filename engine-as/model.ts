// What both parsers yield, and what becomes of a hunk: a place or a problem.
// Line numbers count from 0 everywhere in the engine.

import { CR, LF } from './base/ascii'
import { equal } from './base/compare'
import { List } from './base/list'
import { isBlank } from './base/space'
import { EMPTY, Span, withByte } from './base/span'
import { isWorded } from './base/words'
import {
  Code,
  Form,
  SkipReason,
  LineKind,
  LISTED_LINES,
  OperationFlag,
  OperationKind,
  Tier,
} from './protocol'

export const NOWHERE = -1

/** How many candidates a refusal lists. */
export const MAX_LISTED = 10

export enum Ending {
  None,
  Lf,
  Cr,
  CrLf,
}

export const MAX_ENDING_BYTES = 2

/** Appends a line ending in place. The caller must have left room after `text`. */
export function withEnding(text: Span, ending: Ending): Span {
  const rest = ending == Ending.Cr || ending == Ending.CrLf ? withByte(text, CR) : text
  return ending == Ending.Lf || ending == Ending.CrLf ? withByte(rest, LF) : rest
}

@unmanaged
export class Line {
  text: Span
  patchLine: i32
  /**
   * A `LineKind`. The small fields are bytes so that a line takes 16 in all: on a large patch,
   * touching fresh memory is a third of the time.
   */
  kind: u8
  /** The `Ending` that the line has in a unified diff. */
  ending: u8
  /** A `\ No newline at end of file` marker follows the line. */
  isUnterminated: bool = false
  /**
   * The line has no prefix in the patch. In a hunk such a line is empty, and may be only a spacer.
   */
  isUnprefixed: bool = false

  constructor(text: Span, kind: LineKind, patchLine: i32, ending: Ending) {
    this.text = text
    this.patchLine = patchLine
    this.kind = u8(kind)
    this.ending = u8(ending)
  }

  /** Whether the file has this line before the patch. */
  get isOld(): bool {
    return this.kind == LineKind.Context || this.kind == LineKind.Removed
  }

  /** Whether the file has this line after the patch. */
  get isNew(): bool {
    return this.kind == LineKind.Context || this.kind == LineKind.Added
  }

  isSameAs(other: Line): bool {
    return (
      this == other ||
      (equal(this.text, other.text) &&
        this.ending == other.ending &&
        this.isUnterminated == other.isUnterminated)
    )
  }

  withText(text: Span): Line {
    const copy = new Line(text, this.kind, this.patchLine, this.ending)
    copy.isUnterminated = this.isUnterminated
    return copy
  }
}

@unmanaged
export class CutOrPaste {
  /** A Cut names the removed lines from this one on. */
  firstPatchLine: i32 = i32.MAX_VALUE
  /** How many characters of indent a Paste adds, or takes away if negative. */
  shift: i32 = 0

  constructor(
    public kind: LineKind,
    public name: Span,
    public patchLine: i32,
  ) {}
}

@unmanaged
export class Hunk {
  anchors: List<Line> = new List<Line>()
  lines: List<Line> = new List<Line>()
  /** The context and removed lines among `lines`. */
  oldLines: List<Line> = new List<Line>()
  /** A replacement has one removed line, its old text, and then the lines of its new text. */
  form: Form = Form.Lines
  /** The hunk's Cuts and Pastes in the patch's order, or null if there are none. */
  cutsAndPastes: List<CutOrPaste> | null = null
  /** An `@@` line opens the hunk. */
  hasHeader: bool = false
  /** `*** End of File` follows the hunk. */
  isAtEnd: bool = false
  /** The hunk has a no-newline marker, which suggests the end of the file. */
  suggestsEnd: bool = false
  /**
   * Git wrote the hunk with no context before its change, which it does only at the top of a file.
   */
  claimsStart: bool = false
  /**
   * Git wrote the hunk with no context after its change, which it does only at the end of a file.
   */
  claimsEnd: bool = false
  /**
   * The patch stops without a newline in the hunk's last line, an old one, which may thus be cut
   * short.
   */
  endsMidLine: bool = false
  /** The range header's numbers, as written. */
  oldStart: i32 = NOWHERE
  oldCount: i32 = NOWHERE
  newStart: i32 = NOWHERE
  newCount: i32 = NOWHERE
  /** Set if the patch ends before the header's counts are met. See parse/cut-off.ts. */
  cutOffDoubt: CutOffDoubt = CutOffDoubt.None

  /** One bit for each `LineKind` among the lines. */
  private kinds: i32 = 0

  constructor(public patchLine: i32) {}

  reserve(lines: i32): void {
    this.lines.reserve(lines)
    this.oldLines.reserve(lines)
  }

  @inline add(line: Line): void {
    this.lines.push(line)
    if (line.isOld) this.oldLines.push(line)
    this.kinds |= 1 << i32(line.kind)
  }

  /** A copy with the same header and flags, but no lines yet. */
  withoutLines(): Hunk {
    const copy = new Hunk(this.patchLine)
    memory.copy(changetype<usize>(copy), changetype<usize>(this), offsetof<Hunk>())
    copy.lines = new List<Line>()
    copy.oldLines = new List<Line>()
    copy.kinds = 0
    return copy
  }

  /** The lines from `from` up to `to` as a hunk of their own. */
  slice(from: i32, to: i32): Hunk {
    const part = this.withoutLines()
    for (let index = from; index < to; index++) part.add(this.lines.at(index))
    if (to < this.lines.length) part.isAtEnd = part.suggestsEnd = false
    return part
  }

  get isRange(): bool {
    return (this.kinds & (1 << LineKind.Through)) != 0
  }

  /** The index of a range's `*** Through` among its lines. */
  get throughIndex(): i32 {
    let index = 0
    while (this.lines.at(index).kind != LineKind.Through) index++
    return index
  }

  get adds(): bool {
    return (this.kinds & (1 << LineKind.Added)) != 0
  }

  get removes(): bool {
    return (this.kinds & (1 << LineKind.Removed)) != 0
  }

  /**
   * Whether the header is a lone `@@ -LINE` or `@@ -LINE,0`. Refusals advise that form, so its
   * number is one that we printed and can trust.
   */
  get isPick(): bool {
    return this.oldStart != NOWHERE && !this.hasBothNumbers
  }

  /** Whether the header is a whole one, such as `@@ -3,2 +3,4 @@`. */
  get hasBothNumbers(): bool {
    return this.newCount != NOWHERE
  }

  /** Whether the old lines hold no letter or digit. */
  get isCloser(): bool {
    return !this.hasWords(LineKind.Context) && !this.hasWords(LineKind.Removed)
  }

  hasWords(kind: LineKind): bool {
    return this.countWorded(kind, 1) > 0
  }

  countWorded(kind: LineKind, most: i32): i32 {
    let count = 0
    for (let index = 0; index < this.lines.length && count < most; index++)
      if (this.lines.at(index).kind == kind && isWorded(this.lines.at(index).text)) count++
    return count
  }

  hasText(kind: LineKind): bool {
    return this.countTexts(kind, 1) > 0
  }

  /** Counts the non-blank lines of this kind, up to `most`. */
  countTexts(kind: LineKind, most: i32 = i32.MAX_VALUE): i32 {
    let count = 0
    for (let index = 0; index < this.lines.length && count < most; index++)
      if (this.lines.at(index).kind == kind && !isBlank(this.lines.at(index).text)) count++
    return count
  }

  get firstText(): Line | null {
    for (let index = 0; index < this.lines.length; index++)
      if (!isBlank(this.lines.at(index).text)) return this.lines.at(index)
    return null
  }

  get showsCr(): bool {
    for (let index = 0; index < this.lines.length; index++)
      if (this.lines.at(index).ending == Ending.CrLf || this.lines.at(index).ending == Ending.Cr)
        return true
    return false
  }

  /** Whether the new lines equal the old ones, so that the hunk changes nothing. */
  get restatesOldLines(): bool {
    let count = 0
    for (let index = 0; index < this.lines.length; index++) {
      const line = this.lines.at(index)
      if (!line.isNew) continue
      if (count == this.oldLines.length || !line.isSameAs(this.oldLines.at(count++))) return false
    }
    return count == this.oldLines.length && !this.isRange
  }

  get changesLines(): bool {
    return this.adds || this.removes
  }
}

export enum CutOffDoubt {
  None,
  IfRangeFits,
  IfRangeEndsFile,
}

@unmanaged
export class Operation {
  /** In a unified diff, the name after `+++`. */
  path: Span = EMPTY
  /** The name after `---`. */
  oldPath: Span = EMPTY
  /** Both names, after `diff --git`. */
  gitPaths: Span = EMPTY
  /** The two names of a rename or a copy. */
  moveFrom: Span = EMPTY
  moveTo: Span = EMPTY
  flags: i32 = 0
  /** The number of the operation's commit, in a series of commits. */
  commit: i32 = 0
  /** Git's modes, where it gives them. */
  oldMode: i32 = 0
  newMode: i32 = 0
  /** The patch line from which an Add has no more `+` signs, or NOWHERE. */
  firstBareLine: i32 = NOWHERE
  hunks: List<Hunk> = new List<Hunk>()
  /**
   * An Add in Codex's format has no hunks. Its body is these patch lines, which become `content`.
   */
  bodyStart: i32 = NOWHERE
  bodyEnd: i32 = NOWHERE
  content: Span = EMPTY
  contentLines: i32 = NOWHERE

  constructor(
    public kind: OperationKind,
    public patchLine: i32,
  ) {}

  /**
   * Whether the only hunk has a header such as `@@ -0,0 +1,5 @@`, which claims that the file was
   * empty.
   */
  get startsFromNothing(): bool {
    const only = this.hunks.length == 1 ? this.hunks.at(0) : null
    return only != null && only.oldStart == 0 && only.hasBothNumbers && only.oldLines.length == 0
  }

  get changesLines(): bool {
    for (let index = 0; index < this.hunks.length; index++)
      if (!this.hunks.at(index).restatesOldLines) return true
    return false
  }

  get hasRange(): bool {
    for (let index = 0; index < this.hunks.length; index++)
      if (this.hunks.at(index).isRange) return true
    return false
  }

  is(flag: OperationFlag): bool {
    return (this.flags & flag) != 0
  }
}

/** A part of one line, by its offsets in the file. */
@unmanaged
export class Stretch {
  replacement: Span = EMPTY

  constructor(
    public line: i32,
    public start: u32,
    public end: u32,
  ) {}
}

/** The matches that a replacement skips for one reason. */
@unmanaged
export class SkippedMatches {
  count: i32 = 0
  /** The lines of the first few. */
  lines: List<i32> = new List<i32>()

  constructor(public reason: SkipReason) {}
}

/** What a replacement changes and what it skips, in the lines from `start` up to `end`. */
@unmanaged
export class Replaced {
  stretches: List<Stretch> = new List<Stretch>()
  /** Indexed by `SkipReason`. */
  skipped: List<SkippedMatches> = new List<SkippedMatches>()

  constructor(
    public start: i32,
    public end: i32,
  ) {
    for (let reason: i32 = SkipReason.InWord; reason <= SkipReason.InNewText; reason++)
      this.skipped.push(new SkippedMatches(reason))
  }

  skip(reason: SkipReason, line: i32, count: i32 = 1): void {
    const skipped = this.skipped.at(reason)
    skipped.count += count
    if (
      skipped.lines.length < LISTED_LINES &&
      (skipped.lines.length == 0 || skipped.lines.last() < line)
    )
      skipped.lines.push(line)
  }
}

/** Where a hunk goes in the file, and what was noticed while its lines were fitted there. */
@unmanaged
export class Place {
  forgivesBlankLines: bool = false
  /** The hunk has only `+` lines, and its anchor put them here. */
  isUnderAnchor: bool = false
  /** The old lines fit another place too, which order or nearness ruled out. */
  hasTwin: bool = false
  /** A blank line of the file that the hunk skips just where it adds lines, or NOWHERE. */
  unclearGap: i32 = NOWHERE
  /** An added line whose indent is in doubt. If there is one, no line has been re-indented. */
  unclearIndent: Line | null = null
  overlap: Problem | null = null
  /** The first added line that was re-indented. `indentShift` is how many characters it gained. */
  reindented: Span = EMPTY
  indentShift: i32 = 0
  /** An added line that would turn a typographic quote, dash or space of the file into ASCII. */
  flattens: Line | null = null
  pasteProblem: Problem | null = null
  /** For a range: how many old lines come before `*** Through`. */
  quotedAbove: i32 = i32.MAX_VALUE
  /** For a range: how many lines of the file `*** Through` stands for. */
  unquoted: i32 = 0
  /** For a replacement: its matches. It covers no whole line, so `length` is 0. */
  replaced: Replaced | null = null

  constructor(
    /**
     * The hunk as fitted to this place. It may differ from the patch in blank lines and in the
     * indent of added lines.
     */
    public hunk: Hunk,
    public line: i32,
    /** How many lines of the file the hunk covers. Any further old lines are spacers. */
    public length: i32,
    public tier: Tier,
  ) {}

  get end(): i32 {
    return this.line + this.length
  }

  /** How many of the covered lines the hunk quotes. */
  get quoted(): i32 {
    return this.length - this.unquoted
  }

  /** The file's line for the old line of this index. */
  lineOf(index: i32): i32 {
    return this.line + index + (index < this.quotedAbove ? 0 : this.unquoted)
  }

  /** The index of the old line that quotes this line of the file, or NOWHERE. */
  indexOf(line: i32): i32 {
    if (line < this.line || line >= this.end) return NOWHERE
    const offset = line - this.line
    if (offset < this.quotedAbove) return offset
    return offset - this.unquoted >= this.quotedAbove ? offset - this.unquoted : NOWHERE
  }

  /** A copy, for a hunk with the same old lines. */
  withHunk(hunk: Hunk): Place {
    const copy = new Place(hunk, 0, 0, Tier.Exact)
    memory.copy(changetype<usize>(copy), changetype<usize>(this), offsetof<Place>())
    copy.hunk = hunk
    return copy
  }
}

@unmanaged
export class Problem {
  /** The line of the patch that the refusal quotes: an anchor, or a line of a locator or a hunk. */
  quote: Line | null = null
  /** Where the old lines do stand or, for an anchor's problem, the anchor. */
  candidates: List<i32> = new List<i32>()
  hasMoreCandidates: bool = false
  /** The problem may only follow from another, which the refusal also lists. */
  isConsequence: bool = false
  /**
   * For a replacement: where its text stands, the matches that it skips, and the part of a long
   * line that is most like the text.
   */
  stretches: List<Stretch> | null = null
  skipped: List<SkippedMatches> | null = null
  nearestStretch: Stretch | null = null
  otherPatchLine: i32 = NOWHERE
  /** For a near miss: the header of the block in which most of the hunk stands, at `line`. */
  nearMissBlock: i32 = NOWHERE

  constructor(
    public code: Code,
    public hunk: Hunk,
    /** The line of the file to show, or NOWHERE. */
    public line: i32,
  ) {}

  quoting(quote: Line | null): Problem {
    this.quote = quote
    return this
  }

  showing(stretches: List<Stretch>): Problem {
    this.stretches = stretches
    return this
  }

  listing(candidate: i32): Problem {
    this.candidates.push(candidate)
    return this
  }

  listingAll(candidates: List<i32>): Problem {
    for (let index = 0; index < min(candidates.length, MAX_LISTED); index++)
      this.listing(candidates.at(index))
    this.hasMoreCandidates = candidates.length > MAX_LISTED
    return this
  }
}
