// The problems of one patch, less those that only follow from another.

import { PatchError } from '../refusal/error.ts'
import type { Facts } from '../refusal/problem.ts'

export class Problems {
  /** A changing hunk, or a whole operation, was found to fit. */
  someFit = false
  readonly #all: Facts[]
  /**
   * Whether every hunk was checked. A fault of syntax hides hunks, and a problem that is left out
   * hides its own.
   */
  #isAllChecked: boolean

  constructor(ofSyntax: Facts[]) {
    this.#all = [...ofSyntax]
    this.#isAllChecked = ofSyntax.length === 0
  }

  get count(): number {
    return this.#all.length
  }

  add(facts: Facts, isConsequence = false): void {
    if (isConsequence) this.#isAllChecked = false
    else this.#all.push(facts)
  }

  throwAny(): void {
    if (this.count > 0)
      throw new PatchError(this.#all, { othersFit: this.#isAllChecked && this.someFit })
  }
}
