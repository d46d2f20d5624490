import { MAX_PATCH_BYTES, pastLimit } from '../patch/limits.ts'
import { decodePatch } from '../patch/decode.ts'

/** Stops at the limit, so that an endless pipe is refused as quickly as a long one. */
export async function readStandardInput(): Promise<string> {
  const chunks: Buffer[] = []
  let bytes = 0
  for await (const chunk of process.stdin as AsyncIterable<Buffer>) {
    if ((bytes += chunk.length) > MAX_PATCH_BYTES) throw pastLimit('patch')
    chunks.push(chunk)
  }
  return decodePatch(Buffer.concat(chunks))
}
