// One instance of the WASM module. This is the only file that touches pointers.
// oxlint-disable-next-line typescript/triple-slash-reference -- an ambient module cannot be imported
/// <reference path="./binary.d.ts" />

import { instantiateSync } from '@assemblyscript/loader'
import binary from 'virtual:engine-binary'
import { textOfUnits } from './reader.ts'
import type { HunkOptions } from './types.ts'

type Exports = {
  memory: WebAssembly.Memory
  reservePatch(length: number): number
  parsePatch(): number
  listHunks(operation: number): number
  utf8Length(fileLength: number): number
  applyHunks(operation: number, fileLength: number, takesFirstMatch: boolean): number
}

export class PastLimit extends Error {}

function pastLimit(detail: string): () => never {
  return () => {
    throw new PastLimit(detail)
  }
}

/**
 * What a decomposition can have after its first unit: marks, Hangul vowels and finals, and halves of surrogate pairs.
 * As a literal, a pattern with a Unicode class would slow every start of the command.
 */
const MODIFIER = String.raw`[\p{M}\u1160-\u11ff\ud800-\udfff\ufeff]`

/** Past the end of any file. */
const NO_LINE = 1_000_000_000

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
  #pickedLine: HunkOptions['pickedLine']

  constructor() {
    const host = {
      copyFileText: (start: number, end: number, address: number): void => this.#write(this.#file.slice(start, end), address),
      decompose: (source: number, length: number, address: number): number => {
        const text = textOfUnits(this.#view().subarray(source >>> 1, (source >>> 1) + length)).normalize('NFD')
        this.#write(text, address)
        return text.length
      },
      baseLetter,
      pickedLine: (line: number): number => (this.#pickedLine ? (this.#pickedLine(line + 1) ?? NO_LINE) - 1 : line),
      outOfMemory: pastLimit("this patch has more lines than fit in the engine's 4 GiB"),
      tooRepetitive: pastLimit('its anchors and its hunks stand in too many places to search; use rarer ones, or "@@ -LINE"'),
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

  applyHunks(operation: number, file: string, { takesFirstMatch, pickedLine }: HunkOptions): Int32Array {
    this.#pickedLine = pickedLine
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

  #report(address: number): Int32Array {
    const { buffer } = this.#exports.memory
    return new Int32Array(buffer, address >>> 0, new DataView(buffer).getInt32(address >>> 0, true))
  }
}
