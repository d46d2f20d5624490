// What both parsers yield, and what becomes of a hunk: a place or a problem.
// Line numbers count from 0 everywhere in the engine.

import { equal } from './base/compare'
import { List } from './base/list'
import { isBlank } from './base/space'
import { CR, EMPTY, LF, Span, withByte } from './base/span'
import { isWorded } from './base/words'
import {
  Code,
  Form,
  Left,
  LineKind,
  LISTED_LINES,
  OperationFlag,
  OperationKind,
  Tier,
} from './protocol'

export const NOWHERE = -1

export enum Ending {
  None,
  Lf,
  Cr,
  CrLf,
}

export const MAX_ENDING_BYTES = 2

/** There must be room after `text`. */
export function withEnding(text: Span, ending: Ending): Span {
  const rest = ending == Ending.Cr || ending == Ending.CrLf ? withByte(text, CR) : text
  return ending == Ending.Lf || ending == Ending.CrLf ? withByte(rest, LF) : rest
}

@unmanaged
export class Line {
  text: Span
  patchLine: i32
  /**
   * A `LineKind`. The fields are bytes so that a line takes 16: on a large patch, fresh memory is a
   * third of the time.
   */
  kind: u8
  /** The `Ending` that a unified diff gives it. */
  ending: u8
  /** A no-newline marker follows it. */
  isUnterminated: bool = false
  /** It has no sign in the patch. In a hunk it is then empty, and may be a mere spacer. */
  isUnprefixed: bool = false

  constructor(text: Span, kind: LineKind, patchLine: i32, ending: Ending) {
    this.text = text
    this.patchLine = patchLine
    this.kind = u8(kind)
    this.ending = u8(ending)
  }

  /** The file has it before the patch. */
  get isOld(): bool {
    return this.kind == LineKind.Context || this.kind == LineKind.Removed
  }

  /** The file has it after the patch. */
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
  /** In the patch's order. Null if it has none. */
  cutsAndPastes: List<CutOrPaste> | null = null
  /** An `@@` line opens it. */
  hasHeader: bool = false
  /** `*** End of File` follows it. */
  isAtEnd: bool = false
  /** A no-newline marker stands in it. */
  suggestsEnd: bool = false
  /**
   * Git wrote it with no context before its change, or none after, as it does only at that end of a
   * file.
   */
  claimsStart: bool = false
  claimsEnd: bool = false
  /** The text ends within or right at the end of its last line, an old one. */
  endsMidLine: bool = false
  /** The range header's numbers, as written. */
  oldStart: i32 = NOWHERE
  oldCount: i32 = NOWHERE
  newStart: i32 = NOWHERE
  newCount: i32 = NOWHERE
  /** Set where the text ends before the header's counts are met: see parse/cut-off.ts. */
  cutOffDoubt: CutOffDoubt = CutOffDoubt.None

  /** One bit for each kind of line that it has. */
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

  /** A copy, for reading its lines in another way. */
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
   * A lone `@@ -LINE` or `@@ -LINE,0` is what a refusal advises, so it holds one of our own line
   * numbers.
   */
  get isPick(): bool {
    return this.oldStart != NOWHERE && this.newCount == NOWHERE
  }

  /** Its old lines hold no letter or digit. */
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

  /** Its lines of this kind that are not blank. */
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
  /** Of a rename or a copy. */
  moveFrom: Span = EMPTY
  moveTo: Span = EMPTY
  flags: i32 = 0
  /** Which commit of a series it belongs to. */
  commit: i32 = 0
  /** Git's modes, where it gives them. */
  oldMode: i32 = 0
  newMode: i32 = 0
  /** Where the `+` signs of an Add stop for good. */
  firstBareLine: i32 = NOWHERE
  hunks: List<Hunk> = new List<Hunk>()
  /**
   * An Add in Codex's format has no hunks, but these patch lines, and then the text that they give.
   */
  bodyStart: i32 = NOWHERE
  bodyEnd: i32 = NOWHERE
  content: Span = EMPTY
  contentLines: i32 = NOWHERE

  constructor(
    public kind: OperationKind,
    public patchLine: i32,
  ) {}

  /** Its only hunk has a range that claims that there is no old text. */
  get startsFromNothing(): bool {
    const only = this.hunks.length == 1 ? this.hunks.at(0) : null
    return (
      only != null && only.oldStart == 0 && only.newCount != NOWHERE && only.oldLines.length == 0
    )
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

/** The matches that a replacement leaves for one reason. */
@unmanaged
export class LeftMatches {
  count: i32 = 0
  /** The first few. */
  lines: List<i32> = new List<i32>()

  constructor(public reason: Left) {}
}

/** What a replacement changes and what it leaves, in the lines from `start` up to `end`. */
@unmanaged
export class Replaced {
  stretches: List<Stretch> = new List<Stretch>()
  /** By reason. */
  left: List<LeftMatches> = new List<LeftMatches>()

  constructor(
    public start: i32,
    public end: i32,
  ) {
    for (let reason: i32 = Left.InWord; reason <= Left.InNewText; reason++)
      this.left.push(new LeftMatches(reason))
  }

  leave(reason: Left, line: i32, count: i32 = 1): void {
    const left = this.left.at(reason)
    left.count += count
    if (left.lines.length < LISTED_LINES && (left.lines.length == 0 || left.lines.last() < line))
      left.lines.push(line)
  }
}

@unmanaged
export class Place {
  forgivesBlankLines: bool = false
  /** It has only `+` lines, and an anchor put them here. */
  isUnderAnchor: bool = false
  /** Its old lines fit another place too, which order or nearness ruled out. */
  hasTwin: bool = false
  /** A blank line that it skips just where it adds lines, or NOWHERE. */
  unclearGap: i32 = NOWHERE
  /** An added line whose indent is in doubt. All are then as written. */
  unclearIndent: Line | null = null
  overlap: Problem | null = null
  /** The first added line whose indent was translated, and how many characters that gained it. */
  reindented: Span = EMPTY
  indentShift: i32 = 0
  /** An added line that would flatten a typographic character of the file. */
  flattens: Line | null = null
  pasteProblem: Problem | null = null
  /** A range removes `unquoted` more lines after so many of its old lines. */
  quotedAbove: i32 = i32.MAX_VALUE
  unquoted: i32 = 0
  /** For a replacement, which covers no whole line. */
  replaced: Replaced | null = null

  constructor(
    /**
     * As it is read here, which may differ from the patch in blank lines and in the indent of added
     * lines.
     */
    public hunk: Hunk,
    public line: i32,
    /** How many lines of the file it covers. Any further old lines are spacers. */
    public length: i32,
    public tier: Tier,
  ) {}

  get end(): i32 {
    return this.line + this.length
  }

  /** How many of the hunk's old lines it covers. */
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
  /** The anchor, the locator's line or the hunk's line that it names. */
  quote: Line | null = null
  /** Where the old lines do stand or, for an anchor's problem, the anchor. */
  candidates: List<i32> = new List<i32>()
  hasMoreCandidates: bool = false
  isConsequence: bool = false
  /**
   * Where a replacement's text stands, the matches that it leaves, and the part of a long line that
   * is most like it.
   */
  stretches: List<Stretch> | null = null
  left: List<LeftMatches> | null = null
  nearestStretch: Stretch | null = null
  otherPatchLine: i32 = NOWHERE
  /** `line` is where most of the hunk stands, in the block that this line opens. */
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
}
