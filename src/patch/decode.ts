import { PatchError } from './error.ts'
import { Declined } from './problem.ts'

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
