// The preview: a patch's usual way, from parsing to planning, on files in memory.

import { normalize } from '../../src/patch/keys.ts'
import { HELD, MAX_PATCH_BYTES, pastLimit } from '../../src/patch/limits.ts'
import { planInMemory } from '../../src/patch/memory.ts'
import { type Patch, readPatch } from '../../src/patch/parse.ts'
import { displacedAmong } from '../../src/patch/plan/series.ts'
import { type DiffBudget, diffOf, withLosses } from '../../src/patch/report/diff.ts'
import { PatchError } from '../../src/patch/refusal/error.ts'
import type { ChangedFile, FileFault, Jobs, NamedPaths, Verdict } from './protocol.ts'

const MAX_PROBLEMS = 20

/** The page takes in an answer at once, so its size is how long the page stands still. */
export const pageBudget = (): DiffBudget => ({ lines: 50_000, characters: 5_000_000 })

async function contentOf(patch: string | Blob): Promise<string | Uint8Array> {
  if (typeof patch === 'string') return patch
  if (patch.size > MAX_PATCH_BYTES) throw pastLimit('patch')
  return new Uint8Array(await patch.arrayBuffer())
}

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

/** A browser reads a picked file only while it is as it was when picked. It is read each time, so none is ever stale. */
async function load(content: string | Blob): Promise<Uint8Array | FileFault> {
  const blob = new Blob([content])
  if (blob.size > HELD.file) return 'too-large'
  return blob.arrayBuffer().then(
    (buffer) => new Uint8Array(buffer),
    () => 'unreadable',
  )
}

function isUtf8(bytes: Uint8Array): boolean {
  try {
    return typeof new TextDecoder('utf-8', { fatal: true }).decode(bytes) === 'string'
  } catch {
    return false
  }
}

function apply(patch: string | Uint8Array, files: Map<string, Uint8Array>, faults: Map<string, FileFault>): Verdict {
  const started = performance.now()
  const plan = planInMemory(readPatch(patch), files, {}, new Uint8Array())
  const milliseconds = performance.now() - started
  const keys = new Map(plan.tree.slots.map(({ item, entry }) => [item, entry.key]))
  const lastRevisions = new Map(plan.revisions.map((revision) => [revision.item, revision]))
  const budget = pageBudget()
  const changed = withLosses(plan.revisions).map((revision): ChangedFile => {
    const { item, change } = revision
    const before = files.get(normalize(change.copyFrom ?? change.path))
    if (change.hunks.length > 0 && before && !isUtf8(before)) faults.set(normalize(change.path), 'not-utf8')
    const content = item && lastRevisions.get(item) === revision && keys.has(item) && plan.files.get(keys.get(item)!)
    // With a type of text, a browser would add `.txt` to a name such as `Makefile`.
    const result = content ? new Blob([content as BlobPart], { type: 'application/octet-stream' }) : undefined
    return { ...diffOf(revision, budget), result }
  })
  return { kind: 'applied', files: changed, milliseconds }
}

export const preview: Jobs['preview'] = async ({ patch, files: supplied }) => {
  const faults = new Map<string, FileFault>()
  try {
    const content = await contentOf(patch)
    const files = new Map<string, Uint8Array>()
    for (const [path, source] of supplied) {
      const loaded = source === undefined ? undefined : await load(source)
      if (typeof loaded === 'string') faults.set(path, loaded)
      else if (loaded) files.set(path, loaded)
    }
    const missing = [...supplied.keys()].filter((path) => !files.has(path))
    if (missing.length === 0) return { faults, verdict: apply(content, files, faults) }
    const { problems } = readPatch(content)
    if (problems.length > 0) throw new PatchError(problems)
    return { faults, verdict: { kind: 'incomplete', missing } }
  } catch (error) {
    if (!(error instanceof PatchError)) throw error
    const { problems, message } = error
    return {
      faults,
      verdict: { kind: 'refused', problems: problems.slice(0, MAX_PROBLEMS), problemCount: problems.length, message },
    }
  }
}
