import { RecordField, Tag } from '../../engine-as/protocol.ts'
import type { Memory } from './memory.ts'

/** engine-as/protocol.ts says what the fields mean for each tag. */
export interface ReportRecord {
  /** The engine counts lines from 0, people from 1. */
  line: number
  value: number
  start: number
  end: number
}

export type ReportTable = ArrayLike<number>

const MAX_PLAIN_TABLE = 256

/** A cursor over a report. */
export class Reader {
  readonly memory: Memory
  #fields: Int32Array = new Int32Array()
  #position = 0
  #end = 0

  constructor(memory: Memory) {
    this.memory = memory
  }

  at(address: number): this {
    this.#fields = this.memory.words
    this.#position = (address >>> 2) + 1
    this.#end = (address >>> 2) + this.#fields[address >>> 2]!
    return this
  }

  isAt(tag: Tag): boolean {
    return this.#position < this.#end && this.#fields[this.#position + RecordField.Tag] === tag
  }

  /** The next record, if it has this tag. */
  take(tag: Tag): ReportRecord | undefined {
    const fields = this.#fields
    const at = this.#position
    if (!this.isAt(tag)) return undefined
    this.#position += RecordField.Count
    return {
      line: fields[at + RecordField.Line]! + 1,
      value: fields[at + RecordField.Value]!,
      start: fields[at + RecordField.Start]! >>> 0,
      end: fields[at + RecordField.End]! >>> 0,
    }
  }

  /** Reads all following records with this tag. `read` may take the records that belong to each. */
  takeAll<T>(tag: Tag, read: (record: ReportRecord) => T): T[] {
    const all: T[] = []
    for (let record = this.take(tag); record; record = this.take(tag)) all.push(read(record))
    return all
  }

  text({ start, end }: Pick<ReportRecord, 'start' | 'end'>): string {
    return this.memory.text(start, end - start)
  }

  /**
   * A copy of the next table. A small one is a plain array, since a typed array takes far longer to
   * make than to fill.
   */
  table(): ReportTable {
    const length = this.take(Tag.Table)?.value ?? 0
    const table: number[] = []
    if (length > MAX_PLAIN_TABLE)
      return this.#fields.slice(this.#position, (this.#position += length))
    while (table.length < length) table.push(this.#fields[this.#position++]!)
    return table
  }
}
