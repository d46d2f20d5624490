import { utf8Length } from '../engine/index.ts'
import { PatchError } from './report/error.ts'
import { Declined } from './report/problem.ts'

/** Keeps a BOM, and declines bytes that would not survive being written back. */
export function decodeUtf8(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(bytes)
  } catch {
    throw new Declined({ code: 'not-utf8' })
  }
}

export function decodePatch(bytes: Uint8Array): string {
  try {
    return decodeUtf8(bytes)
  } catch {
    throw new PatchError([{ code: 'patch-not-utf8' }])
  }
}

const BOM_BYTES = 3

/** For text from a reader that drops a BOM, as DSH's do. The file's size in bytes gives it away. */
export function withLostBom(text: string, size: number): string {
  const bytes = text.length === size ? size : utf8Length(text)
  if (bytes !== size && bytes + BOM_BYTES !== size) throw new Declined({ code: 'changed-meanwhile' })
  return bytes === size ? text : `\ufeff${text}`
}
