import { PatchError } from './refusal/error.ts'
import type { Facts } from './refusal/problem.ts'

export const MIB = 1024 * 1024

/** How many bytes may be read of one file, and of all the files of a patch. */
export interface Capacity {
  file: number
  total: number
}

/** The capacity where files are streamed, or are in the caller's memory already. */
export const STREAMED: Capacity = { file: 2048 * MIB, total: Infinity }
/** The capacity where all files are read into memory at once, and each must fit in a string. */
export const IN_MEMORY: Capacity = { file: 256 * MIB, total: 512 * MIB }

export const MAX_PATCH_BYTES = 64 * MIB
/** The most bytes in the changed lines of a git diff and their context. */
export const MAX_DIFF_BYTES = 64 * MIB
export const MAX_OPERATIONS = 10_000
export const MAX_PATH_LENGTH = 4096
/**
 * Each further Update of one file goes through all of it again, so without a limit the time would
 * be quadratic.
 */
export const MAX_REREAD_UNITS = 2048 * MIB
/** A small patch can paste a large text many times. */
export const MAX_PASTED_UNITS = 256 * MIB
export const MAX_PASTED_LINES = 10_000_000

const inMib = (bytes: number): string => `${bytes / MIB} MiB`

export function fileTooLarge({ file }: Capacity): Facts {
  return {
    code: 'too-large',
    detail: `the limit for a file is ${file === STREAMED.file ? '2 GiB' : inMib(file)}`,
  }
}

const LIMITS = {
  patch: `the limit for a patch is ${inMib(MAX_PATCH_BYTES)}`,
  total: `the files that a patch changes may have ${inMib(IN_MEMORY.total)} in all; split it into several`,
  memory:
    'Node reserves 10 GiB of address space for the engine, of which it uses little, and was refused it; raise "ulimit -v"',
  operations: 'the limit for a patch is 10,000 operations',
  path: `the limit for a path is ${MAX_PATH_LENGTH} characters`,
  pasted: `the Pastes of a patch may add ${inMib(MAX_PASTED_UNITS)} and 10 million lines in all`,
  rereading: `repeated Updates of a file may go through ${inMib(MAX_REREAD_UNITS)} in all; put its hunks under one Update`,
}

export function pastLimit(limit: keyof typeof LIMITS, patchLine?: number): PatchError {
  return new PatchError([{ code: 'too-large', detail: LIMITS[limit], patchLine }])
}
