import { Tag } from '../../engine-as/protocol.ts'
import type { Memory } from './memory.ts'

/** A cursor over a report. The fields of each record are in the order that engine-as/report.ts writes them. */
export class Reader {
  readonly memory: Memory
  readonly #table: Int32Array
  readonly #end: number
  #position = 1

  constructor(address: number, memory: Memory) {
    const { buffer } = memory.bytes
    this.memory = memory
    this.#table = new Int32Array(buffer, address >>> 0)
    this.#end = this.#table[0]!
  }

  /** Moves into the next record if it has this tag. */
  enters(tag: Tag): boolean {
    if (this.#position >= this.#end || this.#table[this.#position] !== tag) return false
    this.#position++
    return true
  }

  number(): number {
    return this.#table[this.#position++]!
  }

  /** In a file, which may have 2 GiB. */
  offset(): number {
    return this.number() >>> 0
  }

  /** The engine counts lines from 0, people from 1. */
  line(): number {
    return this.number() + 1
  }

  text(): string {
    return this.memory.text(this.number(), this.number())
  }

  /** A copy. */
  table(): Int32Array {
    const length = this.enters(Tag.Table) ? this.number() : 0
    return this.#table.slice(this.#position, (this.#position += length))
  }
}
