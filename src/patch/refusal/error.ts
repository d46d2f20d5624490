import type { Facts, Problem } from './problem.ts'
import { sentenceOf, type OperationNames } from './sentences.ts'
import { formatRefusal, type Leftover } from './format.ts'

const BRAND = Symbol.for('dsh-apply-patch-wasm.PatchError')

interface PatchErrorOptions {
  leftovers?: Leftover[]
  othersFit?: boolean
  notes?: string[]
  words?: OperationNames
}

/** A refused patch. `message` words what `problems` holds as data. */
export class PatchError extends Error {
  override readonly name = 'PatchError'
  /** The problems, in the order of the patch. */
  readonly problems: Problem[]
  /** Empty, unless writing failed and some file could not be put back. */
  readonly leftovers: Leftover[]
  /** The patch has other hunks or operations, and they were all found to fit. */
  readonly othersFit: boolean
  /** Notes on an earlier patch in the folder that was interrupted. */
  readonly notes: string[]

  constructor(
    facts: Facts[],
    { leftovers = [], othersFit = false, notes = [], words }: PatchErrorOptions = {},
  ) {
    const problems = facts
      .map((one) => ({ ...one, message: sentenceOf(one.code, one, words) }))
      .toSorted((one, other) => (one.patchLine ?? 0) - (other.patchLine ?? 0))
    super(formatRefusal(problems, leftovers, othersFit, notes))
    this.problems = problems
    this.leftovers = leftovers
    this.othersFit = othersFit
    this.notes = notes
    Object.defineProperty(this, BRAND, {})
  }

  /**
   * Each entry point is a bundle with its own copy of this class, so `instanceof` goes by a shared
   * symbol.
   */
  static override [Symbol.hasInstance](value: unknown): boolean {
    return typeof value === 'object' && value !== null && BRAND in value
  }
}
