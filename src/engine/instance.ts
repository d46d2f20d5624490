// One instance of the WASM module. This is the only file that touches pointers.
// oxlint-disable-next-line typescript/triple-slash-reference -- an ambient module cannot be imported
/// <reference path="./binary.d.ts" />

import { instantiateSync } from '@assemblyscript/loader'
import binary from 'virtual:engine-binary'

type Exports = {
  memory: WebAssembly.Memory
  reservePatch(length: number): number
  parsePatch(): number
  listHunks(operation: number): number
  utf8Length(fileLength: number): number
  applyHunks(operation: number, fileLength: number, takesFirstMatch: boolean): number
}

export class OutOfMemory extends Error {}

/**
 * What a decomposition can have after its first unit: marks, Hangul vowels and finals, and halves of surrogate pairs.
 * As a literal, a pattern with a Unicode class would slow every start of the command.
 */
const MODIFIER = String.raw`[\p{M}\u1160-\u11ff\ud800-\udfff\ufeff]`

/** `String.fromCharCode` takes its units as arguments, of which there can be only so many. */
const ARGUMENT_UNITS = 8192

let modifier: RegExp | undefined
let compiled: WebAssembly.Module | undefined

function compile(): WebAssembly.Module {
  const text = atob(binary)
  const bytes = new Uint8Array(text.length)
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index)
  return new WebAssembly.Module(bytes)
}

function baseLetter(unit: number): number {
  const base = String.fromCharCode(unit).normalize('NFD').charAt(0)
  return (modifier ??= new RegExp(MODIFIER, 'u')).test(base) ? -1 : base.charCodeAt(0)
}

/** Each method gives a report, which is valid until the next call. */
export class Instance {
  readonly #exports: Exports
  #units = new Uint16Array()
  /** Node copies a string into a Buffer at the speed of memory. Browsers have nothing like it. */
  #buffer: Buffer | undefined
  #file = ''

  constructor() {
    const host = {
      copyFileText: (start: number, end: number, address: number): void => this.#write(this.#file.slice(start, end), address),
      decompose: (source: number, length: number, address: number): number => {
        const text = this.#read(source, length).normalize('NFD')
        this.#write(text, address)
        return text.length
      },
      baseLetter,
      outOfMemory: (): never => {
        throw new OutOfMemory()
      },
    }
    this.#exports = instantiateSync<Exports>((compiled ??= compile()), { host }).exports
  }

  get memoryBytes(): number {
    return this.#exports.memory.buffer.byteLength
  }

  parse(patch: string): Int32Array {
    this.#write(patch, this.#exports.reservePatch(patch.length))
    return this.#report(this.#exports.parsePatch())
  }

  listHunks(operation: number): Int32Array {
    return this.#report(this.#exports.listHunks(operation))
  }

  applyHunks(operation: number, file: string, takesFirstMatch: boolean): Int32Array {
    return this.#report(this.#withFile(file, () => this.#exports.applyHunks(operation, file.length, takesFirstMatch)))
  }

  utf8Length(text: string): number {
    return this.#withFile(text, () => this.#exports.utf8Length(text.length))
  }

  #withFile(file: string, call: () => number): number {
    this.#file = file
    try {
      return call()
    } finally {
      this.#file = ''
    }
  }

  /** Growing the memory empties every view of it. */
  #view(): Uint16Array {
    if (this.#units.length === 0) {
      this.#units = new Uint16Array(this.#exports.memory.buffer)
      this.#buffer = globalThis.Buffer?.from(this.#exports.memory.buffer)
    }
    return this.#units
  }

  #write(text: string, address: number): void {
    const units = this.#view()
    if (this.#buffer) this.#buffer.write(text, address >>> 0, text.length * 2, 'utf16le')
    else for (let index = 0, start = address >>> 1; index < text.length; index++) units[start + index] = text.charCodeAt(index)
  }

  #read(address: number, length: number): string {
    const units = this.#view().subarray(address >>> 1, (address >>> 1) + length)
    let text = ''
    for (let start = 0; start < length; start += ARGUMENT_UNITS)
      text += String.fromCharCode(...units.subarray(start, start + ARGUMENT_UNITS))
    return text
  }

  #report(address: number): Int32Array {
    const { buffer } = this.#exports.memory
    return new Int32Array(buffer, address >>> 0, new DataView(buffer).getInt32(address >>> 0, true))
  }
}
