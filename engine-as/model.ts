// What both parsers yield. Line numbers count from 0 everywhere in the engine.

import { equal } from './base/compare'
import { List } from './base/list'
import { EMPTY, Span } from './base/span'
import { LineKind, OperationFlag, OperationKind } from './protocol'

export const NOWHERE = -1

export enum Ending {
  None,
  Lf,
  Cr,
  CrLf,
}

@unmanaged
export class Line {
  text: Span
  patchLine: i32
  /** A `LineKind`. The fields are bytes so that a line takes 16: on a large patch, fresh memory is a third of the time. */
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

  isSameAs(other: Line): bool {
    return (
      this == other ||
      (equal(this.text, other.text) && this.ending == other.ending && this.isUnterminated == other.isUnterminated)
    )
  }

  withText(text: Span): Line {
    const copy = new Line(text, this.kind, this.patchLine, this.ending)
    copy.isUnterminated = this.isUnterminated
    return copy
  }
}

@unmanaged
export class Hunk {
  anchors: List<Line> = new List<Line>()
  lines: List<Line> = new List<Line>()
  /** The context and removed lines among `lines`. */
  oldLines: List<Line> = new List<Line>()
  /** `*** End of File` follows it. */
  isAtEnd: bool = false
  /** A no-newline marker stands in it. */
  suggestsEnd: bool = false
  /** Git wrote it with context before its change and none after, as it does only at a file's end. */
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
    if (line.kind != LineKind.Added) this.oldLines.push(line)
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

  get adds(): bool {
    return (this.kinds & (1 << LineKind.Added)) != 0
  }

  get removes(): bool {
    return (this.kinds & (1 << LineKind.Removed)) != 0
  }

  get showsCr(): bool {
    for (let index = 0; index < this.lines.length; index++)
      if (this.lines.at(index).ending == Ending.CrLf || this.lines.at(index).ending == Ending.Cr) return true
    return false
  }

  get restatesOldLines(): bool {
    let count = 0
    for (let index = 0; index < this.lines.length; index++) {
      const line = this.lines.at(index)
      if (line.kind == LineKind.Removed) continue
      if (count == this.oldLines.length || !line.isSameAs(this.oldLines.at(count++))) return false
    }
    return count == this.oldLines.length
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
  /** An Add in Codex's format has no hunks, but these patch lines, and then the text that they give. */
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
    return only != null && only.oldStart == 0 && only.newCount != NOWHERE && only.oldLines.length == 0
  }

  get changesLines(): bool {
    for (let index = 0; index < this.hunks.length; index++) if (!this.hunks.at(index).restatesOldLines) return true
    return false
  }

  is(flag: OperationFlag): bool {
    return (this.flags & flag) != 0
  }
}
