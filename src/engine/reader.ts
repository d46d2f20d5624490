import { RecordField, Tag } from '../../engine-as/protocol.ts'
import type { Memory } from './memory.ts'

/** engine-as/protocol.ts says what the fields mean for each tag. */
export interface Entry {
  /** The engine counts lines from 0, people from 1. */
  line: number
  value: number
  start: number
  end: number
}

/** A cursor over a report. */
export class Reader {
  readonly memory: Memory
  readonly #fields: Int32Array
  #position = 1

  constructor(address: number, memory: Memory) {
    this.memory = memory
    this.#fields = new Int32Array(memory.bytes.buffer, address >>> 0)
  }

  /** The next record, if it has this tag. */
  take(tag: Tag): Entry | undefined {
    const [fields, at] = [this.#fields, this.#position]
    if (at >= fields[0]! || fields[at + RecordField.Tag] !== tag) return undefined
    this.#position += RecordField.Count
    return {
      line: fields[at + RecordField.Line]! + 1,
      value: fields[at + RecordField.Value]!,
      start: fields[at + RecordField.Start]! >>> 0,
      end: fields[at + RecordField.End]! >>> 0,
    }
  }

  /** `read` may take the records that belong to each. */
  takeAll<T>(tag: Tag, read: (entry: Entry) => T): T[] {
    const all: T[] = []
    for (let entry = this.take(tag); entry; entry = this.take(tag)) all.push(read(entry))
    return all
  }

  text({ start, end }: Pick<Entry, 'start' | 'end'>): string {
    return this.memory.text(start, end - start)
  }

  /** A copy. */
  table(): Int32Array {
    const length = this.take(Tag.Table)?.value ?? 0
    return this.#fields.slice(this.#position, (this.#position += length))
  }
}
