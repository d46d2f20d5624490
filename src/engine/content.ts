// A file's content: a string, or bytes that stay where they are until someone asks for them.

import { countLeading } from './sorted.ts'

/** Bytes that are not in memory. */
export interface ByteSource {
  readonly length: number
  copy(start: number, end: number, target: Uint8Array, at: number): void
}

interface Piece {
  source: Uint8Array | ByteSource
  start: number
  /** The piece's offset in the `Bytes` that it is part of. */
  at: number
  length: number
}

const COMPARED_BYTES = 64 * 1024

/** Pieces of arrays and of files, in a row. Slicing and joining copy no bytes. */
export class Bytes implements ByteSource {
  readonly length: number
  readonly #pieces: Piece[]

  private constructor(pieces: Piece[]) {
    const last = pieces.at(-1)
    this.#pieces = pieces
    this.length = last ? last.at + last.length : 0
  }

  static of(source: Uint8Array | ByteSource): Bytes {
    return new Bytes(source.length > 0 ? [{ source, start: 0, at: 0, length: source.length }] : [])
  }

  static joined(parts: Bytes[]): Bytes {
    const pieces: Piece[] = []
    let at = 0
    for (const part of parts) {
      for (const { source, start, length } of part.#pieces) {
        pieces.push({ source, start, at, length })
        at += length
      }
    }
    return new Bytes(pieces)
  }

  #indexAt(offset: number): number {
    return countLeading(this.#pieces, ({ at }) => at <= offset) - 1
  }

  #piecesBetween(from: number, to: number): Piece[] {
    const pieces: Piece[] = []
    const end = Math.min(to, this.length)
    for (let index = this.#indexAt(from), offset = from; offset < end; index++) {
      const { source, start, at, length } = this.#pieces[index]!
      pieces.push({
        source,
        start: start + offset - at,
        at: offset - from,
        length: Math.min(to, at + length) - offset,
      })
      offset = at + length
    }
    return pieces
  }

  slice(start: number, end = this.length): Bytes {
    return new Bytes(this.#piecesBetween(start, end))
  }

  copy(from: number, to: number, target: Uint8Array, at: number): void {
    for (const { source, start, at: offset, length } of this.#piecesBetween(from, to)) {
      if (ArrayBuffer.isView(source))
        target.set(source.subarray(start, start + length), at + offset)
      else source.copy(start, start + length, target, at + offset)
    }
  }

  /** The bytes as one array. If they are one array's already, this is a view of it and no copy. */
  toArray(): Uint8Array {
    const [only, more] = this.#pieces
    if (only && !more && ArrayBuffer.isView(only.source))
      return only.source.subarray(only.start, only.start + only.length)
    return this.toNewArray()
  }

  toNewArray(): Uint8Array<ArrayBuffer> {
    const array = new Uint8Array(this.length)
    this.copy(0, this.length, array, 0)
    return array
  }

  /** Pieces that both take from the same place of one source are not read. */
  equals(other: Bytes): boolean {
    if (this.length !== other.length) return false
    for (let offset = 0, size = 256; offset < this.length;) {
      const mine = this.#pieces[this.#indexAt(offset)]!
      const theirs = other.#pieces[other.#indexAt(offset)]!
      let end = Math.min(mine.at + mine.length, theirs.at + theirs.length)
      if (mine.source !== theirs.source || mine.start - mine.at !== theirs.start - theirs.at) {
        end = Math.min(end, offset + (size = Math.min(size * 2, COMPARED_BYTES)))
        const left = this.slice(offset, end).toArray()
        const right = other.slice(offset, end).toArray()
        for (let index = 0; index < left.length; index++)
          if (left[index] !== right[index]) return false
      }
      offset = end
    }
    return true
  }
}

/** A file's content. Its offsets count its own units: bytes, or a string's UTF-16 units. */
export type Content = string | Bytes

const encoder = new TextEncoder()
const decoder = new TextDecoder('utf-8', { ignoreBOM: true })

export function bytesOf(content: Content): Bytes {
  return typeof content === 'string' ? Bytes.of(encoder.encode(content)) : content
}

/** A byte that is not UTF-8 becomes U+FFFD. */
export function textOf(content: Content): string {
  return typeof content === 'string' ? content : decoder.decode(content.toArray())
}

export function areEqual(one: Content | undefined, other: Content | undefined): boolean {
  if (one === undefined || other === undefined) return false
  return typeof one === 'string' && typeof other === 'string'
    ? one === other
    : bytesOf(one).equals(bytesOf(other))
}

/** Unlike `instanceof`, this also knows an array from another realm, such as a test runner's. */
export function isBytes(value: unknown): value is Uint8Array {
  return Object.prototype.toString.call(value) === '[object Uint8Array]'
}
