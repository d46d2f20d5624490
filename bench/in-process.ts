// The library and the JavaScript peers.

import { applyDiff } from '@openai/agents-core'
import { applyPatch as applyUnified, parsePatch as parseUnified } from 'diff'
import * as library from '../lib/engine.js'
import type { Contender } from './race.ts'
import type { Job } from './workloads.ts'

type Files = Map<string, string>

export function faultIn(files: Files | undefined, { after }: Job): string | undefined {
  if (!after) return files && 'applied a patch that does not match'
  if (!files) return 'refused'
  return [...after].every(([path, text]) => files.get(path) === text) ? undefined : 'wrong result'
}

/** Exported so that the reads below cannot be optimised away. */
export let sink = 0

/** V8 joins a concatenated string when it is first read, and that copy is part of the cost. */
function flattened(files: Files | undefined): Files | undefined {
  for (const text of files?.values() ?? []) sink ^= text.charCodeAt(text.length >> 1)
  return files
}

function contender(name: string, job: Job, apply: () => Files | undefined): Contender {
  return { name, run: () => flattened(apply()), check: (answer) => faultIn(answer as Files | undefined, job) }
}

export function ours(job: Job, name = 'ours', patch = job.patch, { applyPatch, PatchError } = library): Contender {
  return contender(name, job, () => {
    try {
      return applyPatch(patch, job.before).files
    } catch (error) {
      if (error instanceof PatchError) return undefined
      throw error
    }
  })
}

/** It takes one file's hunks, so the envelope is split for it beforehand, off the clock. */
function agentsCore(job: Job): Contender {
  const sections = job.patch
    .replace(/\*\*\* End Patch\n$/, '')
    .split(/^\*\*\* (?:Add|Update) File: /m)
    .slice(1)
  const operations = sections.map(
    (section) => [section.slice(0, section.indexOf('\n')), section.slice(section.indexOf('\n') + 1)] as const,
  )
  // It leaves the final newline off a new file.
  const apply = (text: string | undefined, hunks: string): string =>
    text === undefined ? `${applyDiff('', hunks, 'create')}\n` : applyDiff(text, hunks)
  return contender('applyDiff', job, () => {
    try {
      return new Map(operations.map(([path, hunks]) => [path, apply(job.before.get(path), hunks)]))
    } catch (error) {
      if (/Invalid Context/.test(String(error))) return undefined
      throw error
    }
  })
}

function jsdiff(job: Job, isLoose: boolean): Contender {
  const compareLine = (_number: number, line: string | undefined, _sign: string, wanted: string): boolean =>
    line?.trim() === wanted.trim()
  return contender('diff', job, () => {
    const files: Files = new Map()
    for (const file of parseUnified(job.diff)) {
      const path = file.newFileName!.slice('b/'.length)
      const text = applyUnified(job.before.get(path) ?? '', file, isLoose ? { compareLine } : {})
      if (text === false) return undefined
      files.set(path, text)
    }
    return files
  })
}

/** The least that any answer costs: one new string for each file. */
function plainCopy({ before, after = before }: Job): Contender {
  const copy = (): Files =>
    new Map([...after].map(([path, text]) => [path, text.slice(0, text.length >> 1) + text.slice(text.length >> 1)]))
  return { name: 'plain copy', run: () => flattened(copy()), check: () => undefined }
}

export function inProcess(job: Job, isLoose: boolean): Contender[] {
  return [ours(job), ours(job, 'ours, unified', job.diff), agentsCore(job), jsdiff(job, isLoose), plainCopy(job)]
}
