// Moves text in and out of the engine's memory. With instance.ts, this is all that touches
// pointers.

import { STAGED_UNITS } from '../../engine-as/protocol.ts'

export interface MemoryExports {
  memory: WebAssembly.Memory
  staging: WebAssembly.Global
  fromUtf16(source: number, count: number, destination: number): number
}

/** The most bytes that one UTF-16 unit takes. */
export const BYTES_PER_UNIT = 3
const SURROGATE_LEAD = 0xed

/**
 * Whether a string has a unit beyond Latin-1. `encodeInto` is 20 times slower on any part of such a
 * string. For a one-byte string, V8 answers without reading it.
 */
function hasWideUnits(text: string): boolean {
  const isWide = /[\u0100-\uffff]/.test(text)
  // V8 keeps the last text that a regular expression matched, which would keep a large file alive.
  if (isWide) /./.test('.')
  return isWide
}

export class Memory {
  readonly #exports: MemoryExports
  readonly #staging: number
  readonly #encoder = new TextEncoder()
  readonly #decoder = new TextDecoder('utf-8', { ignoreBOM: true })
  #bytes = new Uint8Array()
  #words = new Int32Array()
  /** Node copies a string into a Buffer at the speed of memory. Browsers have nothing like it. */
  #buffer: Buffer | undefined
  /**
   * `encodeInto` is quick only for a string that is all ASCII, so after one part that is not, no
   * other part is tried.
   */
  #expectsAscii = true

  constructor(exports: MemoryExports) {
    this.#exports = exports
    this.#staging = exports.staging.value as number
  }

  /** Growing the memory empties every view of it. */
  get bytes(): Uint8Array {
    if (this.#bytes.length === 0) {
      this.#bytes = new Uint8Array(this.#exports.memory.buffer)
      this.#buffer = globalThis.Buffer?.from(this.#exports.memory.buffer)
    }
    return this.#bytes
  }

  get words(): Int32Array {
    return this.#words.length > 0
      ? this.#words
      : (this.#words = new Int32Array(this.#exports.memory.buffer))
  }

  view(address: number, length: number): Uint8Array {
    return this.bytes.subarray(address >>> 0, (address >>> 0) + length)
  }

  /** Call it before the parts of a new content are written. */
  startString(content: unknown): void {
    this.#expectsAscii = typeof content !== 'string' || !hasWideUnits(content)
  }

  /**
   * Writes a string as UTF-8, and gives the number of bytes. `makeRoom` is first told how many
   * there may be.
   */
  write(text: string, address: number, makeRoom?: (bytes: number) => void): number {
    let written = 0
    for (let start = 0; start < text.length;) {
      let end = Math.min(start + STAGED_UNITS, text.length)
      if (end < text.length && text.codePointAt(end - 1)! > 0xffff) end--
      makeRoom?.(written + (end - start) * BYTES_PER_UNIT + text.length - end)
      written += this.#writePart(text.slice(start, end), (address >>> 0) + written)
      start = end
    }
    return written
  }

  #writePart(text: string, address: number): number {
    const room = this.view(address, text.length)
    if (this.#expectsAscii && this.#encoder.encodeInto(text, room).read === text.length)
      return text.length
    if (this.#buffer) this.#buffer.write(text, this.#staging, text.length * 2, 'utf16le')
    else {
      const units = new Uint16Array(room.buffer, this.#staging, text.length)
      for (let index = 0; index < text.length; index++) units[index] = text.charCodeAt(index)
    }
    const written = this.#exports.fromUtf16(this.#staging, text.length, address)
    this.#expectsAscii &&= written === text.length
    return written
  }

  /** Reads a string. Half a surrogate pair comes back as it went in. */
  text(address: number, length: number): string {
    if (length === 0) return ''
    const bytes = this.view(address, length)
    const lossy = this.#decoder.decode(bytes)
    if (!lossy.includes('\ufffd')) return lossy
    let text = ''
    let start = 0
    for (
      let lead = bytes.indexOf(SURROGATE_LEAD);
      lead >= 0;
      lead = bytes.indexOf(SURROGATE_LEAD, start)
    ) {
      const unit = 0xd000 | ((bytes[lead + 1]! & 0x3f) << 6) | (bytes[lead + 2]! & 0x3f)
      text += this.#decoder.decode(bytes.subarray(start, lead)) + String.fromCharCode(unit)
      start = lead + BYTES_PER_UNIT
    }
    return text + this.#decoder.decode(bytes.subarray(start))
  }
}
