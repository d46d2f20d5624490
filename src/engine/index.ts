// The WASM engine behind typed functions.

import { readFindings } from './findings.ts'
import { Instance, PastLimit } from './instance.ts'
import { type ParsedOperation, readHunks, readOperations } from './operations.ts'
import { readOutcome } from './outcome.ts'
import { Reader } from './reader.ts'
import type { Finding, Hunk, HunkOptions, Outcome } from './types.ts'

export { clip, clipPair, commonPrefixLength } from './clip.ts'
export type { ParsedOperation } from './operations.ts'
export type * from './types.ts'

/** WASM memory never shrinks, so an instance that grew past this is not kept for the next patch. */
const MAX_KEPT_BYTES = 9_500_000

/** An instance holds one patch at a time, named here by a token so that its text can be collected. */
interface Slot {
  instance: Instance
  holder?: symbol
}

let shared: Slot | undefined

/** For well-formed text. On a large CJK text this is much faster than `Buffer.byteLength`. */
export function utf8Length(text: string): number {
  return (shared ??= { instance: new Instance() }).instance.utf8Length(text)
}

export class ParsedPatch {
  readonly operations: ParsedOperation[] = []
  /** The faults that show without any file. */
  readonly findings: Finding[] = []
  readonly #text: string
  readonly #token = Symbol()
  readonly #slot: Slot = (shared ??= { instance: new Instance() })

  constructor(text: string) {
    this.#text = text
    const reader = this.#run(() => this.#load())
    this.findings = reader instanceof Reader ? readFindings(reader, text, '') : [reader]
    if (reader instanceof Reader) this.operations = readOperations(reader, text, this.findings)
  }

  hunksOf(operation: ParsedOperation): Hunk[] {
    this.#reload()
    return readHunks(new Reader(this.#slot.instance.listHunks(operation.index)), this.#text)
  }

  apply(operation: ParsedOperation, file: string, options: HunkOptions): Outcome {
    this.#reload()
    const reader = this.#run(() => this.#slot.instance.applyHunks(operation.index, file, options))
    return reader instanceof Reader
      ? readOutcome(reader, this.#text, file)
      : { text: file, pieces: [file], hunks: [], edits: () => [], findings: [reader] }
  }

  #load(): Int32Array {
    this.#slot.holder = this.#token
    return this.#slot.instance.parse(this.#text)
  }

  /** Another patch may have used the instance while this one's files were being read. */
  #reload(): void {
    if (this.#slot.holder !== this.#token) this.#load()
  }

  #run(call: () => Int32Array): Reader | Finding {
    try {
      return new Reader(call())
    } catch (error) {
      if (error instanceof PastLimit) return { code: 'too-large', detail: error.message }
      throw error
    } finally {
      if (shared === this.#slot && shared.instance.memoryBytes > MAX_KEPT_BYTES) shared = undefined
    }
  }
}
