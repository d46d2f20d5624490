// The public library for the disk, `dsh-apply-patch-wasm/node`.

export type { Change, Leftover, PlacedHunk, Problem, ProblemCode } from '../patch/library.ts'
export { PatchError, TOOL_DESCRIPTION } from '../patch/library.ts'
export { applyPatchToDirectory, type DirectoryOptions, type DirectoryResult } from './directory.ts'
export {
  createEditor,
  type Editor,
  type EditorOperation,
  type EditorOptions,
  type EditorResult,
} from './editor.ts'
