// The WASM engine behind typed functions.

import { Halt } from '../../engine-as/protocol.ts'
import type { Content } from './content.ts'
import { readProblems } from './problems.ts'
import { Halted, Instance } from './instance.ts'
import { type ParsedOperation, readHunks, readOperations } from './operations.ts'
import { contentAt, readOutcome } from './outcome.ts'
import type { EngineFacts, Hunk, HunkOptions, Outcome, ParseOptions } from './types.ts'

export { clip, clipMiddle, clipPair, commonPrefixLength, withCuts } from './clip.ts'
export {
  areEqual,
  Bytes,
  bytesOf,
  type Content,
  isBytes,
  type ByteSource,
  textOf,
} from './content.ts'
export { init } from './module.ts'
export type { Names, ParsedOperation } from './operations.ts'
export { countLeading } from './sorted.ts'
export type * from './types.ts'

/** WASM memory never shrinks, so an instance that grew past this is not kept for the next patch. */
const MAX_KEPT_BYTES = 9_500_000

const tooLarge = (detail: string): EngineFacts => ({ code: 'too-large', detail })

const HALTS: Record<Halt, EngineFacts> = {
  [Halt.OutOfMemory]: tooLarge(
    "this patch needs more memory than the system gives, or than the engine's limit of 4 GiB",
  ),
  [Halt.TooRepetitive]: tooLarge(
    'its anchors and its hunks stand in too many places to search; use rarer ones, or "@@ -LINE"',
  ),
  [Halt.TooManyLines]: tooLarge('the limit for a file is a billion lines'),
  [Halt.TooManyHunks]: tooLarge('the limit for a patch is 200,000 hunks'),
  [Halt.TooManyMatches]: tooLarge(
    'the replacements of one Update may have 2 million matches, and write 1 GiB',
  ),
  [Halt.TooMuchSearching]: tooLarge(
    'the replacements of one Update may search 4 GiB more than 16 times the file; send fewer',
  ),
  [Halt.NotText]: { code: 'not-utf8' },
  [Halt.FileChanged]: { code: 'changed-meanwhile' },
}

/**
 * An instance, and the one patch that it holds at present. The patch is named by a token, so that
 * the instance does not keep its text alive.
 */
interface Lease {
  instance: Instance
  holder?: symbol
}

let shared: Lease | undefined

const sharedLease = (): Lease => (shared ??= { instance: new Instance() })

export class ParsedPatch {
  operations: ParsedOperation[] = []
  /** The faults that show without any file. */
  problems: EngineFacts[] = []
  byteLength = 0
  /**
   * Whether the patch is valid Unicode. Bytes that are not UTF-8 are not parsed. A string with half
   * a surrogate pair is, since it can still be applied to a string.
   */
  isUtf8 = true
  readonly #patch: string | Uint8Array
  readonly #options: ParseOptions
  readonly #token = Symbol()
  #lease: Lease | undefined

  /** A patch of more than `maxBytes` is not parsed. */
  constructor(patch: string | Uint8Array, maxBytes: number, options: ParseOptions) {
    const lease = (this.#lease = sharedLease())
    const { instance } = lease
    this.#patch = patch
    this.#options = options
    const halt = this.#run(() => {
      lease.holder = this.#token
      this.byteLength = patch.length > maxBytes ? patch.length : instance.load(patch)
      if (this.byteLength > maxBytes) return
      this.isUtf8 =
        (typeof patch === 'string' && this.byteLength === patch.length) ||
        instance.isPatchUtf8(this.byteLength)
      if (!this.isUtf8 && typeof patch !== 'string') return
      const reader = instance.parse(this.byteLength, options)
      this.problems = readProblems(reader, '')
      this.operations = readOperations(reader)
    })
    if (halt) this.problems = [halt]
  }

  hunksOf(operation: ParsedOperation): Hunk[] {
    const { instance } = this.#holding()
    if (!operation.body) return readHunks(instance.listHunks(operation.index))
    const { address, length, lines } = operation.body
    const texts = instance.memory.text(address, length).split('\n', lines)
    const added = texts.map((text) => ({ kind: 'added', text }) as const)
    return [{ patchLine: operation.patchLine, anchors: [], isAtEndOfFile: false, lines: added }]
  }

  /** Applies an operation's hunks. The new content is a string if `file` is one, and else bytes. */
  apply(operation: ParsedOperation, file: Content, options: HunkOptions): Outcome {
    const { instance } = this.#holding()
    const { body } = operation
    if (body) {
      return {
        content: contentAt(instance.memory, body.address, body.length, file),
        hunks: [],
        edits: () => [],
        problems: [],
      }
    }
    const outcome = this.#run(() =>
      readOutcome(instance.applyHunks(operation.index, file, options), file),
    )
    return 'code' in outcome
      ? { content: file, hunks: [], edits: () => [], problems: [outcome] }
      : outcome
  }

  /**
   * Drops the reference to the WASM instance, so that a result which is kept does not keep that
   * memory.
   */
  release(): void {
    this.#lease = undefined
  }

  /**
   * The instance, with this patch in it. If another patch has used it meanwhile, this one is parsed
   * again.
   */
  #holding(): Lease {
    const lease = (this.#lease ??= sharedLease())
    if (lease.holder !== this.#token)
      lease.instance.parse(lease.instance.load(this.#patch), this.#options)
    lease.holder = this.#token
    return lease
  }

  #run<T>(call: () => T): T | EngineFacts {
    try {
      return call()
    } catch (error) {
      if (error instanceof Halted) return HALTS[error.reason]
      throw error
    } finally {
      if (shared && shared.instance.memory.bytes.length > MAX_KEPT_BYTES) shared = undefined
    }
  }
}
