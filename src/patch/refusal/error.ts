import type { Facts, Problem } from './problem.ts'
import { sentenceOf, type Words } from './sentences.ts'
import { formatRefusal, type Leftover } from './format.ts'

const BRAND = Symbol.for('dsh-apply-patch-wasm.PatchError')

interface Circumstances {
  leftovers?: Leftover[]
  othersFit?: boolean
  notes?: string[]
  words?: Words
}

/** A refused patch. `message` words what `problems` holds as data. */
export class PatchError extends Error {
  override readonly name = 'PatchError'
  /** In the order of the patch. */
  readonly problems: Problem[]
  /** Empty, unless writing failed and some file could not be put back. */
  readonly leftovers: Leftover[]
  /** The patch has other hunks or operations, and they were all found to fit. */
  readonly othersFit: boolean
  /** On an earlier patch in the folder that was interrupted. */
  readonly notes: string[]

  constructor(
    facts: Facts[],
    { leftovers = [], othersFit = false, notes = [], words }: Circumstances = {},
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

  /** Each entry point is a bundle of its own, with a copy of this class. */
  static override [Symbol.hasInstance](value: unknown): boolean {
    return typeof value === 'object' && value !== null && BRAND in value
  }
}
