// One instance of the WASM module.

import { type Halt, MAX_LINES } from '../../engine-as/protocol.ts'
import type { Content } from './content.ts'
import { syntaxOf } from './languages.ts'
import { BYTES_PER_UNIT, Memory, type MemoryExports } from './memory.ts'
import { compiledEngine } from './module.ts'
import { OPERATION_KINDS } from './operations.ts'
import { Reader } from './reader.ts'
import type { HunkOptions, ParseOptions } from './types.ts'
import { baseLetter, decomposed, extendsCharacter } from './unicode.ts'

interface Exports extends MemoryExports {
  reservePatch(capacity: number): number
  isPatchUtf8(length: number): number
  parsePatch(length: number, isUntrimmed: boolean, reverses: boolean, bodyOf: number): number
  listHunks(operation: number): number
  applyHunks(
    operation: number,
    fileLength: number,
    isString: boolean,
    takesFirstMatch: boolean,
    syntax: number,
  ): number
}

export class Halted extends Error {
  readonly reason: Halt

  constructor(reason: Halt) {
    super()
    this.reason = reason
  }
}

/** A line number past the end of any file. */
const NO_LINE = MAX_LINES + 1

/** A `Reader` that a method gives is valid until the next call. */
export class Instance {
  readonly memory: Memory
  readonly #exports: Exports
  readonly #reader: Reader
  #file: Content = ''
  #pickedLine: HunkOptions['pickedLine']
  #pastes: HunkOptions['pastes']

  constructor() {
    const host = {
      readFile: (start: number, end: number, address: number): number =>
        this.#write(this.#file, start >>> 0, end >>> 0, address >>> 0),
      pasteCapacity: (patchLine: number): number => {
        const text = this.#pastedText(patchLine)
        return typeof text === 'string' ? text.length * BYTES_PER_UNIT : text.length
      },
      readPaste: (patchLine: number, address: number): number => {
        const text = this.#pastedText(patchLine)
        return this.#write(text, 0, text.length, address >>> 0)
      },
      mayPaste: (patchLine: number, isFileUtf8: number): boolean => {
        const { isSameFile, isUtf8 } = this.#pastes!.get(patchLine + 1)!
        return isSameFile || (isUtf8 && isFileUtf8 !== 0)
      },
      decompose: (source: number, length: number, address: number): number =>
        this.memory.write(decomposed(this.memory.text(source, length)), address),
      baseLetter,
      extendsCharacter,
      pickedLine: (line: number): number =>
        this.#pickedLine ? (this.#pickedLine(line + 1) ?? NO_LINE) - 1 : line,
      halt(reason: Halt): never {
        throw new Halted(reason)
      },
    }
    const env = {
      abort(_message: number, _file: number, line: number): never {
        throw new Error(`An assertion of the engine failed, at line ${line} of its file`)
      },
    }
    this.#exports = new WebAssembly.Instance(compiledEngine(), { host, env })
      .exports as unknown as Exports
    this.memory = new Memory(this.#exports)
    this.#reader = new Reader(this.memory)
  }

  /** Copies the patch into the engine's memory, and gives its length in bytes. */
  load(patch: string | Uint8Array): number {
    const address = this.#exports.reservePatch(patch.length)
    this.memory.startString(patch)
    if (typeof patch === 'string')
      return this.memory.write(patch, address, (bytes) => this.#exports.reservePatch(bytes))
    this.memory.bytes.set(patch, address)
    return patch.length
  }

  isPatchUtf8(length: number): boolean {
    return this.#exports.isPatchUtf8(length) !== 0
  }

  parse(length: number, { isUntrimmed = false, reverse = false, bodyOf }: ParseOptions): Reader {
    return this.#reader.at(
      this.#exports.parsePatch(
        length,
        isUntrimmed,
        reverse,
        bodyOf ? OPERATION_KINDS.indexOf(bodyOf) : -1,
      ),
    )
  }

  listHunks(operation: number): Reader {
    return this.#reader.at(this.#exports.listHunks(operation))
  }

  applyHunks(
    operation: number,
    file: Content,
    { path, takesFirstMatch, pickedLine, pastes }: HunkOptions,
  ): Reader {
    this.#pastes = pastes
    this.#pickedLine = pickedLine
    this.#file = file
    this.memory.startString(file)
    try {
      return this.#reader.at(
        this.#exports.applyHunks(
          operation,
          file.length,
          typeof file === 'string',
          takesFirstMatch,
          syntaxOf(path, file),
        ),
      )
    } finally {
      this.#file = ''
      this.#pastes = undefined
    }
  }

  #pastedText(patchLine: number): Content {
    return this.#pastes?.get(patchLine + 1)?.text ?? ''
  }

  #write(content: Content, start: number, end: number, address: number): number {
    if (typeof content === 'string') return this.memory.write(content.slice(start, end), address)
    content.copy(start, end, this.memory.bytes, address)
    return end - start
  }
}
