// The files that a patch needs, from its text alone.

import { normalize } from '../../src/patch/keys.ts'
import { type Patch, readPatch } from '../../src/patch/parse.ts'
import { displacedAmong } from '../../src/patch/plan/series.ts'
import { contentOf } from './plan.ts'
import type { Jobs, NamedPaths } from './protocol.ts'

function namedBy({ tasks }: Patch): NamedPaths {
  const named: NamedPaths = { needed: [], optional: [] }
  const seen = new Set<string>()
  const displaced = new Set([...displacedAmong(tasks)].map(({ path }) => path))
  function note(role: keyof NamedPaths, written: string[]): void {
    const paths = written.map(normalize)
    if (!seen.has(paths[0]!)) named[role].push(paths)
    seen.add(paths[0]!)
  }
  for (const { kind, paths, moveTo, copyFrom, needsEmptyFile } of tasks) {
    if (copyFrom !== undefined) note('needed', [copyFrom])
    note(kind === 'add' || needsEmptyFile ? 'optional' : 'needed', paths)
    if (moveTo !== undefined) note(displaced.has(moveTo) ? 'needed' : 'optional', [moveTo])
  }
  return named
}

export const paths: Jobs['paths'] = (patch) =>
  contentOf(patch)
    .then((content) => namedBy(readPatch(content)))
    .catch(() => ({ needed: [], optional: [] }))
