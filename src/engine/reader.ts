import { Tag } from '../../engine-as/protocol.ts'

/** A cursor over a report. The fields of each record are in the order that engine-as/report.ts writes them. */
export class Reader {
  readonly #table: Int32Array
  #position = 1

  constructor(table: Int32Array) {
    this.#table = table
  }

  /** Moves into the next record if it has this tag. */
  enters(tag: Tag): boolean {
    if (this.#position >= this.#table.length || this.#table[this.#position] !== tag) return false
    this.#position++
    return true
  }

  number(): number {
    return this.#table[this.#position++]!
  }

  /** The engine counts lines from 0, people from 1. */
  line(): number {
    return this.number() + 1
  }

  /** A view of the engine's memory. */
  table(): Int32Array {
    const length = this.enters(Tag.Table) ? this.number() : 0
    return this.#table.subarray(this.#position, (this.#position += length))
  }

  slice(text: string): string {
    return text.slice(this.number(), this.number())
  }
}
