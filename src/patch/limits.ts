import { PatchError } from './error.ts'
import type { Facts } from './problem.ts'

const MIB = 1024 * 1024

export const MAX_FILE_BYTES = 256 * MIB
export const MAX_PATCH_BYTES = 64 * MIB
export const MAX_OPERATIONS = 10_000

export const FILE_TOO_LARGE: Facts = { code: 'too-large', detail: `the limit for a file is ${MAX_FILE_BYTES / MIB} MiB` }

export function patchTooLarge(): PatchError {
  return new PatchError([{ code: 'too-large', detail: `the limit for a patch is ${MAX_PATCH_BYTES / MIB} MiB` }])
}

export function tooManyOperations(): PatchError {
  return new PatchError([
    { code: 'too-large', detail: `the limit for a patch is ${MAX_OPERATIONS.toLocaleString('en')} operations` },
  ])
}
