import { PatchError } from './report/error.ts'
import type { Facts } from './report/problem.ts'

const MIB = 1024 * 1024

export const MAX_FILE_BYTES = 256 * MIB
/** All files of a patch are in memory at once. */
export const MAX_TOTAL_BYTES = 512 * MIB
export const MAX_PATCH_BYTES = 64 * MIB
export const MAX_OPERATIONS = 10_000
export const MAX_PATH_LENGTH = 4096
/** Each further Update of one file goes through all of it again, so without a limit the time would be quadratic. */
export const MAX_REREAD_UNITS = 2048 * MIB

export const FILE_TOO_LARGE: Facts = { code: 'too-large', detail: `the limit for a file is ${MAX_FILE_BYTES / MIB} MiB` }

const LIMITS = {
  patch: `the limit for a patch is ${MAX_PATCH_BYTES / MIB} MiB`,
  total: `the files that a patch changes may have ${MAX_TOTAL_BYTES / MIB} MiB in all; split it into several`,
  operations: 'the limit for a patch is 10,000 operations',
  path: `the limit for a path is ${MAX_PATH_LENGTH} characters`,
  rereading: `repeated Updates of a file may go through ${MAX_REREAD_UNITS / MIB} MiB in all; put its hunks under one Update`,
}

export function pastLimit(limit: keyof typeof LIMITS, patchLine?: number): PatchError {
  return new PatchError([{ code: 'too-large', detail: LIMITS[limit], patchLine }])
}
