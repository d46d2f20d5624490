// The library and the JavaScript peers, each as a function from files to files. Each is loaded only
// when it is asked for.

import type * as Library from '../lib/engine.js'
import type { Job } from './workloads.ts'

export type Files = Map<string, string>

/** Gives nothing for a refusal. */
export type Apply<T = string> = (files: Map<string, T>) => Map<string, T> | undefined

export function faultIn(files: Files | undefined, { after }: Job): string | undefined {
  if (!after) return files && 'applied a patch that does not match'
  if (!files) return 'refused'
  return files.size === after.size && [...after].every(([path, text]) => files.get(path) === text)
    ? undefined
    : 'wrong result'
}

/** Exported so that the reads below cannot be optimised away. */
export let sink = 0

/** V8 joins a concatenated string when it is first read, and that copy is part of the cost. */
export function flattened(files: Files | undefined): Files | undefined {
  for (const text of files?.values() ?? []) sink ^= text.charCodeAt(text.length >> 1)
  return files
}

export function ours<T extends string | Uint8Array>(
  { applyPatch, PatchError }: typeof Library,
  patch: string | T,
): Apply<T> {
  return (files) => {
    try {
      return applyPatch(patch, files).files
    } catch (error) {
      if (error instanceof PatchError) return undefined
      throw error
    }
  }
}

/** `applyDiff` takes one file's hunks, so the envelope is split for it beforehand. */
async function agentsCore({ patch }: Job): Promise<Apply> {
  const { applyDiff } = await import('@openai/agents-core')
  const sections = patch
    .replace(/\*\*\* End Patch\n$/, '')
    .split(/^\*\*\* (?:Add|Update) File: /m)
    .slice(1)
  const operations = sections.map(
    (section) =>
      [section.slice(0, section.indexOf('\n')), section.slice(section.indexOf('\n') + 1)] as const,
  )
  // `applyDiff` leaves the final newline off a new file.
  const apply = (text: string | undefined, hunks: string): string =>
    text === undefined ? `${applyDiff('', hunks, 'create')}\n` : applyDiff(text, hunks)
  return (files) => {
    try {
      return new Map(operations.map(([path, hunks]) => [path, apply(files.get(path), hunks)]))
    } catch (error) {
      if (/Invalid Context/.test(String(error))) return undefined
      throw error
    }
  }
}

async function jsdiff({ diff }: Job, isLoose: boolean): Promise<Apply> {
  const { applyPatch, parsePatch } = await import('diff')
  const compareLine = (
    _number: number,
    line: string | undefined,
    _sign: string,
    wanted: string,
  ): boolean => line?.trim() === wanted.trim()
  return (before) => {
    const files: Files = new Map()
    for (const file of parsePatch(diff)) {
      const path = file.newFileName!.slice('b/'.length)
      const text = applyPatch(before.get(path) ?? '', file, isLoose ? { compareLine } : {})
      if (text === false) return undefined
      files.set(path, text)
    }
    return files
  }
}

export const APPLIERS = {
  ours: async ({ patch }: Job): Promise<Apply> => ours(await import('../lib/engine.js'), patch),
  applyDiff: agentsCore,
  diff: jsdiff,
}
