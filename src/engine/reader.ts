import { Tag } from '../../engine-as/protocol.ts'

/** `String.fromCharCode` takes its units as arguments, of which there can be only so many. */
const ARGUMENT_UNITS = 8192

export function textOfUnits(units: Uint16Array): string {
  let text = ''
  for (let start = 0; start < units.length; start += ARGUMENT_UNITS)
    text += String.fromCharCode(...units.subarray(start, start + ARGUMENT_UNITS))
  return text
}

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

  /** Text that the engine made. */
  ownText(start: number, end: number): string {
    return textOfUnits(new Uint16Array(this.#table.buffer, start * 2, end - start))
  }

  slice(text: string): string {
    return text.slice(this.number(), this.number())
  }
}
