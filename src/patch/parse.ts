import { type Hunk, isBytes, type OperationHeader, ParsedPatch } from '../engine/index.ts'
import { PatchError } from './report/error.ts'
import { MAX_OPERATIONS, MAX_PATCH_BYTES, MAX_PATH_LENGTH, pastLimit } from './limits.ts'

export interface Operation extends OperationHeader {
  /** An add has one hunk, of added lines. */
  hunks: Hunk[]
}

/** Throws only past a limit, and for bytes that are not UTF-8. Faults of syntax are kept, to be reported along with those that need the files. */
export function readPatch(text: string | Uint8Array): ParsedPatch {
  if (typeof text !== 'string' && !isBytes(text)) throw new TypeError('The patch must be a string or a Uint8Array')
  const patch = new ParsedPatch(text, MAX_PATCH_BYTES)
  if (patch.byteLength > MAX_PATCH_BYTES) throw pastLimit('patch')
  if (!patch.isUtf8 && typeof text !== 'string') throw new PatchError([{ code: 'patch-not-utf8' }])
  if (patch.operations.length > MAX_OPERATIONS) throw pastLimit('operations')
  for (const { path, otherPaths, moveTo = '', patchLine } of patch.operations) {
    if ([path, moveTo, ...otherPaths].some(({ length }) => length > MAX_PATH_LENGTH)) throw pastLimit('path', patchLine)
  }
  return patch
}

/** Reads a patch in Codex's format or a unified diff. Throws a `PatchError` if it is malformed. */
export function parsePatch(text: string | Uint8Array): Operation[] {
  const patch = readPatch(text)
  if (patch.findings.length > 0) throw new PatchError(patch.findings)
  return patch.operations.map((operation) => {
    const { kind, path, moveTo, patchLine } = operation
    return { kind, path, ...(moveTo !== undefined && { moveTo }), patchLine, hunks: patch.hunksOf(operation) }
  })
}

/** The operations that can be made out, of any text at all. */
export function outlineOf(text: string): OperationHeader[] {
  return new ParsedPatch(text, MAX_PATCH_BYTES).operations
}
