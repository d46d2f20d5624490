// How a patch's indents map to the file's.

import { commonSuffix, equal } from '../base/compare'
import { List } from '../base/list'
import { depthOf, indentOf } from '../base/space'
import {
  copyOf,
  drop,
  dropLast,
  joined,
  lengthOf,
  repeated,
  roomFor,
  SPACE,
  Span,
  TAB,
  withByte,
  withoutBom,
} from '../base/span'
import { commonPrefix } from '../base/vector'
import { lineText } from '../file'

/** An old line's indent, as the patch quotes it and as the file has it. */
@unmanaged
export class Indents {
  constructor(
    public patch: Span,
    public file: Span,
  ) {}

  get agree(): bool {
    return equal(this.patch, this.file)
  }
}

export function indentsAt(line: i32, quoted: Span): Indents {
  return new Indents(indentOf(withoutBom(quoted)), copyOf(indentOf(withoutBom(lineText(line)))))
}

/** Pairs of a wider and a narrower step, in spaces: twice or half, and tabs for spaces or back. */
const A_TAB = 0
const STEPS: StaticArray<i32> = [4, 2, 2, 1, 4, A_TAB, 2, A_TAB, 8, A_TAB, 3, A_TAB]

function stepOf(spaces: i32): Span {
  return repeated(withByte(roomFor(1), spaces == A_TAB ? TAB : SPACE), max(spaces, 1))
}

@unmanaged
export class Translation {
  /** A flush-left line stays so. */
  private sparesMargin: bool = false

  constructor(
    private from: Span,
    private to: Span,
    /** `from` is one step of an indent, and not its start. */
    private isStep: bool,
  ) {}

  /** Shifts lines as this one old line is shifted. */
  static like(indents: Indents): Translation {
    const shared = commonSuffix(indents.patch, indents.file)
    const shift = new Translation(
      dropLast(indents.patch, shared),
      dropLast(indents.file, shared),
      false,
    )
    shift.sparesMargin = lengthOf(indents.patch) > 0
    return shift
  }

  /** The shift that explains all these old lines, some of which are off. */
  static shiftOf(all: List<Indents>): Translation | null {
    let guide: Indents | null = null
    for (let index = 0; index < all.length; index++) {
      const indents = all.at(index)
      if (!indents.agree && (guide == null || lengthOf(indents.patch) < lengthOf(guide.patch)))
        guide = indents
    }
    const shift = Translation.like(guide!)
    if (!shift.isOneColumn) shift.sparesMargin = false
    return min(lengthOf(shift.from), lengthOf(shift.to)) == 0 && shift.explains(all) ? shift : null
  }

  /** The change of step that explains them all. */
  static scaleOf(all: List<Indents>): Translation | null {
    for (let index = 0; index < STEPS.length; index++) {
      const step = new Translation(stepOf(STEPS[index]), stepOf(STEPS[index ^ 1]), true)
      if (step.explains(all)) return step
    }
    return null
  }

  /** A sign took the place of a space, or has a stray one after it. */
  get isOneColumn(): bool {
    return !this.isStep && abs(depthOf(this.to) - depthOf(this.from)) == 1
  }

  private explains(all: List<Indents>): bool {
    for (let index = 0; index < all.length; index++) {
      const indents = all.at(index)
      if (!this.takes(indents.patch) || !equal(this.apply(indents.patch), indents.file))
        return false
    }
    return true
  }

  private isSpared(line: Span): bool {
    return this.sparesMargin && lengthOf(indentOf(line)) == 0
  }

  private stepsIn(line: Span): i32 {
    const size = lengthOf(this.from)
    if (!this.isStep) return i32(commonPrefix(line, this.from) == size)
    let count = 0
    while (commonPrefix(drop(line, count * size), this.from) == size) count++
    return count
  }

  /** False for a line that lacks the indent which a shift would take away. */
  takes(line: Span): bool {
    return this.isStep || this.isSpared(line) || this.stepsIn(line) > 0
  }

  apply(line: Span): Span {
    const count = this.isSpared(line) ? 0 : this.stepsIn(line)
    return count == 0
      ? line
      : joined(repeated(this.to, count), drop(line, count * lengthOf(this.from)))
  }
}
