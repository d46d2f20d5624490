import { type BigIntStats, closeSync, fchmodSync, fchownSync, fstatSync, openSync, writeFileSync } from 'node:fs'
import { unless } from './errno.ts'

const PERMISSION_BITS = 0o7777
const CHUNK_BYTES = 256 * 1024
const GATHERED_UNITS = 16 * 1024

let chunk: Uint8Array | undefined

/** One small buffer serves again and again, since on a large file fresh memory costs more than the encoding. */
function writeText(descriptor: number, text: string): void {
  chunk ??= new Uint8Array(CHUNK_BYTES)
  for (let rest = text; rest !== '';) {
    const { read, written } = new TextEncoder().encodeInto(rest, chunk)
    writeFileSync(descriptor, chunk.subarray(0, written))
    rest = rest.slice(read)
  }
}

/** Small pieces are gathered, and large ones are never copied into another string. */
function writePieces(descriptor: number, pieces: string[]): void {
  let gathered = ''
  for (const piece of pieces) {
    if (gathered.length + piece.length > GATHERED_UNITS) {
      writeText(descriptor, gathered)
      gathered = ''
    }
    gathered += piece
  }
  writeText(descriptor, gathered)
}

/** Creates `file`, with the mode and the owner of `original` if there is one. */
export function writeLike(file: string, pieces: string[], original: BigIntStats | undefined): void {
  const descriptor = openSync(file, 'wx', original ? 0o600 : 0o666)
  try {
    writePieces(descriptor, pieces)
    if (!original) return
    const { uid, gid } = fstatSync(descriptor, { bigint: true })
    // Only root may give a file away. Anyone else becomes its owner, as with any editor that saves by renaming.
    if (uid !== original.uid || gid !== original.gid)
      unless(['EPERM', 'EINVAL'], () => fchownSync(descriptor, Number(original.uid), Number(original.gid)))
    fchmodSync(descriptor, Number(original.mode) & PERMISSION_BITS)
  } finally {
    closeSync(descriptor)
  }
}
