// The patch, from wherever the command is given it.

import { fstatSync, openSync, readFileSync, readSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { ignoring } from '../disk/errno.ts'
import { MAX_PATCH_BYTES } from '../patch/limits.ts'
import { PatchError } from '../patch/refusal/error.ts'
import { type Arguments, UsageError } from './arguments.ts'

const FIRST_CAPACITY = 256 * 1024
const PAUSE_MS = 5
const STDIN = 0

/** Stops just past the limit, so that an endless pipe is refused as quickly as a long one. */
async function readAll(descriptor: number): Promise<Uint8Array> {
  let bytes = Buffer.allocUnsafe(FIRST_CAPACITY)
  let length = 0
  // `process.stdin` would take longer to set up than a small patch takes to apply.
  while (length <= MAX_PATCH_BYTES) {
    if (length === bytes.length)
      bytes = Buffer.concat([bytes], Math.min(length * 2, MAX_PATCH_BYTES + 1))
    const count = ignoring(['EAGAIN'], () =>
      readSync(descriptor, bytes, length, bytes.length - length, null),
    )
    if (count === 0) break
    if (count === undefined) await sleep(PAUSE_MS)
    else length += count
  }
  return bytes.subarray(0, length)
}

/**
 * Node turns an argument's bytes that are not UTF-8 into U+FFFD. Only Linux can tell those from the
 * character itself.
 */
function isArgumentUtf8(argument: string): boolean {
  if (!argument.includes('\ufffd')) return true
  return ignoring(['ENOENT'], () => readFileSync('/proc/self/cmdline').includes(argument)) ?? false
}

export async function patchIn({ text, file }: Arguments): Promise<string | Uint8Array> {
  if (text !== undefined && !isArgumentUtf8(text))
    throw new PatchError([{ code: 'patch-not-utf8' }])
  if (text !== undefined) return text
  const read = async (): Promise<Uint8Array> =>
    readAll(file === undefined ? STDIN : openSync(file, 'r'))
  const isTerminal = file === undefined && fstatSync(STDIN).isCharacterDevice()
  const bytes = isTerminal
    ? undefined
    : await read().catch((error: Error) => Promise.reject(new UsageError(error.message)))
  if (!bytes || (bytes.length === 0 && file === undefined))
    throw new UsageError('No patch was given.')
  return bytes
}
