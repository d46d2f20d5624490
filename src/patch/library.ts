// The public library, `dsh-apply-patch-wasm/engine`.

export type {
  Candidate,
  Difference,
  Hunk,
  HunkLine,
  LeftMatches,
  NumberedLine,
  PlacedHunk,
  Replaced,
  Stray,
  Tier,
} from '../engine/index.ts'
export { init } from '../engine/index.ts'
export { TOOL_DESCRIPTION } from './description.ts'
export { PatchError } from './refusal/error.ts'
export { type ApplyOptions, applyPatch, type ApplyResult } from './memory.ts'
export { type GitMode, type Operation, parsePatch } from './parse.ts'
export type { Change } from './plan/revision.ts'
export type { Problem } from './refusal/problem.ts'
export type { ProblemCode } from './refusal/sentences.ts'
export type { Leftover } from './refusal/format.ts'
