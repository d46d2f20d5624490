import { Declined } from './problem.ts'

export function utf8Length(text: string): number {
  return new TextEncoder().encode(text).length
}

/** Keeps a BOM, and declines bytes that would not survive being written back. */
export function decodeUtf8(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(bytes)
  } catch {
    throw new Declined({ code: 'not-utf8' })
  }
}
