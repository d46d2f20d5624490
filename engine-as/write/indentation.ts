// How the added lines are indented when a hunk matched only by ignoring leading space.
// These are the rules under "Indentation" in docs/patch-format.md, in their order.

import { indentLength, indentOf, isBlank } from '../base/space'
import { commonSuffix, equal } from '../base/compare'
import { copyOf, firstUnit, lengthOf, SPACE, Span, take, withoutBom } from '../base/span'
import { commonPrefix } from '../base/vector'
import { lineStart, lineText } from '../file'
import { Layout } from '../file/layout'
import { Line, NOWHERE } from '../model'
import { Placement, Shift } from '../place/placement'
import { Fault, LineKind, Tier } from '../protocol'

/** Null for added lines that go in as written. May refuse the hunk. */
export function shiftFor(placement: Placement, layout: Layout): Shift | null {
  if (placement.reading!.tier < Tier.Space || !placement.hunk.adds) return null
  const match = new LooseMatch(placement)
  const firstOff = match.firstOff(false)
  if (firstOff == NOWHERE) return null
  if (match.removesText() && match.firstOff(true) == NOWHERE) return null
  if (match.firstAddedFitsWhatItReplaces() || match.contextLostItsPrefix()) return null
  const shift = match.commonShift(firstOff)
  if (shift != null) return shift
  const foreign = match.firstAddedWithForeignIndent(layout)
  if (foreign != null) placement.refuse(Fault.Indentation, match.line).culprit = foreign
  return null
}

/** Old lines are named by their index in the hunk's old lines. Blank ones have no indent to speak of. */
@unmanaged
class LooseMatch {
  line: i32
  private length: i32

  constructor(private placement: Placement) {
    this.line = placement.reading!.line
    this.length = placement.reading!.length
  }

  private old(index: i32): Line {
    return this.placement.hunk.oldLines.at(index)
  }

  private hasText(index: i32): bool {
    return !isBlank(withoutBom(this.old(index).text))
  }

  private patchIndent(index: i32): Span {
    return indentOf(withoutBom(this.old(index).text))
  }

  private fileIndent(index: i32): Span {
    return indentOf(lineText(this.line + index))
  }

  private isOff(index: i32): bool {
    return this.hasText(index) && !equal(this.patchIndent(index), this.fileIndent(index))
  }

  firstOff(removedOnly: bool): i32 {
    for (let index = 0; index < this.length; index++)
      if ((!removedOnly || this.old(index).kind == LineKind.Removed) && this.isOff(index)) return index
    return NOWHERE
  }

  removesText(): bool {
    for (let index = 0; index < this.length; index++)
      if (this.old(index).kind == LineKind.Removed && this.hasText(index)) return true
    return false
  }

  firstAddedFitsWhatItReplaces(): bool {
    const lines = this.placement.hunk.lines
    let replaced = NOWHERE
    for (let index = 0, old = 0; index < lines.length; index++) {
      const line = lines.at(index)
      if (line.kind == LineKind.Added) {
        if (!isBlank(line.text)) return replaced != NOWHERE && equal(indentOf(line.text), this.fileIndent(replaced))
        continue
      }
      if (line.kind == LineKind.Context) replaced = NOWHERE
      else if (replaced == NOWHERE && this.hasText(old)) replaced = old
      old++
    }
    return true
  }

  /** A model that copies indented lines as context often forgets the space that marks them as such. */
  contextLostItsPrefix(): bool {
    for (let index = 0; index < this.length; index++) {
      if (!this.isOff(index)) continue
      if (this.old(index).kind != LineKind.Context || this.shiftOf(index) != 1 || firstUnit(this.fileIndent(index)) != SPACE)
        return false
    }
    return true
  }

  /** How many units the file has before the patch's indent, or the reverse; 0 if neither indent ends in the other. */
  private shiftOf(index: i32): i32 {
    const patch = this.patchIndent(index)
    const file = this.fileIndent(index)
    return commonSuffix(patch, file) == min(lengthOf(patch), lengthOf(file)) ? lengthOf(file) - lengthOf(patch) : 0
  }

  private shiftText(index: i32, units: i32): Span {
    return units > 0 ? take(this.fileIndent(index), units) : take(this.patchIndent(index), -units)
  }

  commonShift(first: i32): Shift | null {
    const units = this.shiftOf(first)
    if (units == 0) return null
    const text = copyOf(this.shiftText(first, units))
    for (let index = 0; index < this.length; index++) {
      if (this.hasText(index) && (this.shiftOf(index) != units || !equal(this.shiftText(index, units), text))) return null
    }
    const lines = this.placement.hunk.lines
    for (let index = 0; index < lines.length && units < 0; index++) {
      const line = lines.at(index)
      if (line.kind == LineKind.Added && !isBlank(line.text) && commonPrefix(line.text, text) < -units) return null
    }
    return new Shift(units, lineStart(this.line + first))
  }

  firstAddedWithForeignIndent(layout: Layout): Line | null {
    let unit = 0
    for (let index = 0; index < this.length && unit <= 0; index++)
      if (this.hasText(index)) unit = firstUnit(this.fileIndent(index))
    if (unit <= 0) unit = layout.indentUnit
    const lines = this.placement.hunk.lines
    for (let index = 0; index < lines.length && unit > 0; index++) {
      const line = lines.at(index)
      if (line.kind == LineKind.Added && !isBlank(line.text) && indentLength(line.text) > 0 && firstUnit(line.text) != unit)
        return line
    }
    return null
  }
}
