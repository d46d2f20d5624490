// What both parsers yield. Line numbers count from 0 everywhere in the engine.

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
  /** A no-newline marker follows it. */
  isUnterminated: bool = false
  /** It was wholly empty in the patch, so it may be a mere spacer. */
  isUnprefixed: bool = false

  constructor(
    public text: Span,
    public kind: LineKind,
    public patchLine: i32,
    /** How a unified diff says that it ends. */
    public ending: Ending,
  ) {}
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
  /** The range header's numbers, as written. */
  oldStart: i32 = NOWHERE
  oldCount: i32 = NOWHERE
  newCount: i32 = NOWHERE
  /** Set where the text ends before the header's counts are met: see parse/cut-off.ts. */
  cutOffDoubt: CutOffDoubt = CutOffDoubt.None

  constructor(public patchLine: i32) {}

  add(line: Line): void {
    this.lines.push(line)
    if (line.kind != LineKind.Added) this.oldLines.push(line)
  }

  has(kind: LineKind): bool {
    for (let index = 0; index < this.lines.length; index++) if (this.lines.at(index).kind == kind) return true
    return false
  }

  get changesLines(): bool {
    return this.has(LineKind.Removed) || this.has(LineKind.Added)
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
  moveFrom: Span = EMPTY
  moveTo: Span = EMPTY
  flags: i32 = 0
  hunks: List<Hunk> = new List<Hunk>()

  constructor(
    public kind: OperationKind,
    public patchLine: i32,
  ) {}

  is(flag: OperationFlag): bool {
    return (this.flags & flag) != 0
  }
}
