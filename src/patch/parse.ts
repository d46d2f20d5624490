import { type Hunk, type OperationHeader, ParsedPatch, utf8Length } from '../engine/index.ts'
import { PatchError } from './report/error.ts'
import { MAX_OPERATIONS, MAX_PATCH_BYTES, MAX_PATH_LENGTH, pastLimit } from './limits.ts'

export interface Operation extends OperationHeader {
  /** An add has one hunk, of added lines. */
  hunks: Hunk[]
}

/** Throws only past a limit. Faults of syntax are kept, to be reported along with those that need the files. */
export function readPatch(text: string): ParsedPatch {
  // A UTF-16 unit takes one to three bytes, so most patches need no count.
  if (text.length > MAX_PATCH_BYTES || (text.length * 3 > MAX_PATCH_BYTES && utf8Length(text) > MAX_PATCH_BYTES))
    throw pastLimit('patch')
  const patch = new ParsedPatch(text)
  if (patch.operations.length > MAX_OPERATIONS) throw pastLimit('operations')
  for (const { path, otherPaths, moveTo = '', patchLine } of patch.operations) {
    if ([path, moveTo, ...otherPaths].some(({ length }) => length > MAX_PATH_LENGTH)) throw pastLimit('path', patchLine)
  }
  return patch
}

/** Reads a patch in Codex's format or a unified diff. Throws a `PatchError` if it is malformed. */
export function parsePatch(text: string): Operation[] {
  const patch = readPatch(text)
  if (patch.findings.length > 0) throw new PatchError(patch.findings)
  return patch.operations.map((operation) => {
    const { kind, path, moveTo, patchLine } = operation
    return { kind, path, ...(moveTo !== undefined && { moveTo }), patchLine, hunks: patch.hunksOf(operation) }
  })
}

/** The operations that can be made out, of any text at all. */
export function outlineOf(text: string): OperationHeader[] {
  return text.length > MAX_PATCH_BYTES ? [] : new ParsedPatch(text).operations
}
