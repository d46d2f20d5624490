// The contenders that work in this process, on strings and on bytes.

import * as library from '../lib/engine.js'
import { APPLIERS, type Apply, faultIn, type Files, flattened, ours } from './appliers.ts'
import type { Contender } from './race.ts'
import type { Job } from './workloads.ts'

type Buffers = Map<string, Buffer>

function mapped<From, To>(
  files: Map<string, From> | undefined,
  change: (content: From) => To,
): Map<string, To> | undefined {
  return files && new Map([...files].map(([path, content]) => [path, change(content)]))
}

const encoded = (files: Files | undefined): Buffers | undefined =>
  mapped(files, (text) => Buffer.from(text))
const decoded = (files: Buffers | undefined): Files | undefined =>
  mapped(files, (bytes) => new TextDecoder().decode(bytes))

function contender(name: string, job: Job, apply: Apply): Contender {
  return {
    name,
    run: () => flattened(apply(job.before)),
    check: (answer) => faultIn(answer as Files | undefined, job),
  }
}

export function oursOn(job: Job, name: string, patch = job.patch, build = library): Contender {
  return contender(name, job, ours(build, patch))
}

/** The least that any answer costs: one new string for each file. */
function plainCopy({ before, after = before }: Job): Contender {
  const copy = (): Files | undefined =>
    mapped(after, (text) => text.slice(0, text.length >> 1) + text.slice(text.length >> 1))
  return { name: 'plain copy', run: () => flattened(copy()), check: () => undefined }
}

export async function onStrings(job: Job, isLoose: boolean): Promise<Contender[]> {
  return [
    oursOn(job, 'ours'),
    oursOn(job, 'ours, unified', job.diff),
    contender('applyDiff', job, await APPLIERS.applyDiff(job)),
    contender('diff', job, await APPLIERS.diff(job, isLoose)),
    plainCopy(job),
  ]
}

/** The peers take only strings, so they decode and encode. */
export async function onBytes(job: Job, isLoose: boolean): Promise<Contender[]> {
  const before = encoded(job.before)!
  const appliers: Record<string, Apply<Buffer>> = {
    ours: ours<Buffer>(library, Buffer.from(job.patch)),
  }
  for (const name of ['applyDiff', 'diff'] as const) {
    const apply = await APPLIERS[name](job, isLoose)
    appliers[name] = (files) => encoded(apply(decoded(files)!))
  }
  return Object.entries(appliers).map(([name, apply]) => ({
    name,
    run: () => apply(before),
    check: (answer) => faultIn(decoded(answer as Buffers | undefined), job),
  }))
}
