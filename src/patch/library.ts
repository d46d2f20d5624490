// The public library, `dsh-apply-patch-wasm/engine`.

export type { Candidate, Difference, Hunk, HunkLine, NumberedLine, PlacedHunk, Tier } from '../engine/index.ts'
export { PatchError } from './error.ts'
export { type ApplyOptions, applyPatch, type ApplyResult } from './memory.ts'
export { type Operation, parsePatch } from './parse.ts'
export type { Change } from './plan.ts'
export type { Problem, ProblemCode } from './problem.ts'
export type { Leftover } from './refusal.ts'
