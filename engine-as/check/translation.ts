// How a patch's indents map to the file's.

import { SPACE, TAB } from '../base/ascii'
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
  Span,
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

/** Stands for a tab in STEPS. */
const A_TAB = 0
/** Pairs of indent steps, in spaces. A translation turns either step of a pair into the other. */
const STEPS: StaticArray<i32> = [4, 2, 2, 1, 4, A_TAB, 2, A_TAB, 8, A_TAB, 3, A_TAB]

function indentStepOf(spaces: i32): Span {
  return repeated(withByte(roomFor(1), spaces == A_TAB ? TAB : SPACE), max(spaces, 1))
}

@unmanaged
export class Translation {
  /** Whether lines without an indent are left as they are. */
  private keepsFlushLeft: bool = false

  constructor(
    private from: Span,
    private to: Span,
    /** True: every `from` in an indent is replaced. False: only the first is, which is a shift. */
    private isStep: bool,
  ) {}

  /** The shift that turns this old line's indent in the patch into its indent in the file. */
  static like(indents: Indents): Translation {
    const shared = commonSuffix(indents.patch, indents.file)
    const shift = new Translation(
      dropLast(indents.patch, shared),
      dropLast(indents.file, shared),
      false,
    )
    shift.keepsFlushLeft = lengthOf(indents.patch) > 0
    return shift
  }

  /** The one shift that explains all these old lines, or null. At least one of them must be off. */
  static shiftOf(all: List<Indents>): Translation | null {
    let guide: Indents | null = null
    for (let index = 0; index < all.length; index++) {
      const indents = all.at(index)
      if (!indents.agree && (guide == null || lengthOf(indents.patch) < lengthOf(guide.patch)))
        guide = indents
    }
    const shift = Translation.like(guide!)
    if (!shift.isOneColumn) shift.keepsFlushLeft = false
    return min(lengthOf(shift.from), lengthOf(shift.to)) == 0 && shift.explains(all) ? shift : null
  }

  /** The change of indent step that explains all these old lines, or null. */
  static scaleOf(all: List<Indents>): Translation | null {
    for (let index = 0; index < STEPS.length; index++) {
      const step = new Translation(indentStepOf(STEPS[index]), indentStepOf(STEPS[index ^ 1]), true)
      if (step.explains(all)) return step
    }
    return null
  }

  /**
   * Whether this is a shift by one column, as when a model's `+` takes the place of a space or has
   * a stray one after it.
   */
  get isOneColumn(): bool {
    return !this.isStep && abs(depthOf(this.to) - depthOf(this.from)) == 1
  }

  private explains(all: List<Indents>): bool {
    for (let index = 0; index < all.length; index++) {
      const indents = all.at(index)
      if (!this.appliesTo(indents.patch) || !equal(this.apply(indents.patch), indents.file))
        return false
    }
    return true
  }

  private isLeftAlone(line: Span): bool {
    return this.keepsFlushLeft && lengthOf(indentOf(line)) == 0
  }

  private stepsIn(line: Span): i32 {
    const size = lengthOf(this.from)
    if (!this.isStep) return i32(commonPrefix(line, this.from) == size)
    let count = 0
    while (commonPrefix(drop(line, count * size), this.from) == size) count++
    return count
  }

  /** False for a line that lacks the indent which a shift would take away. */
  appliesTo(line: Span): bool {
    return this.isStep || this.isLeftAlone(line) || this.stepsIn(line) > 0
  }

  apply(line: Span): Span {
    const count = this.isLeftAlone(line) ? 0 : this.stepsIn(line)
    return count == 0
      ? line
      : joined(repeated(this.to, count), drop(line, count * lengthOf(this.from)))
  }
}
