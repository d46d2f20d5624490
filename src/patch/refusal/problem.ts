// A reason to refuse, as data.

import type { Evidence } from '../../engine/index.ts'
import { type ProblemCode, sentenceOf } from './sentences.ts'

/** A problem before it is worded. */
export interface Facts extends Evidence {
  code: ProblemCode
}

export interface Problem extends Facts {
  /** What is wrong and what to do, without the path and the excerpts. */
  message: string
}

/** A failure with a known reason, which becomes a problem of the refusal. */
export class Declined extends Error {
  readonly facts: Facts
  /** The workspace's temporary files that it could not remove. */
  readonly leftoverFiles: string[]

  constructor(facts: Facts, leftoverFiles: string[] = []) {
    super(sentenceOf(facts.code, facts))
    this.facts = facts
    this.leftoverFiles = leftoverFiles
  }
}

export function factsOf(error: unknown): Facts {
  return error instanceof Declined
    ? error.facts
    : { code: 'io', detail: error instanceof Error ? error.message : String(error) }
}
