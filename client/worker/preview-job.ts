// The preview: a patch's usual way, from parsing to planning, on files in memory.

import { diffOf } from '../../src/patch/report/diff.ts'
import { PatchError } from '../../src/patch/report/error.ts'
import { HELD, MAX_PATCH_BYTES, pastLimit } from '../../src/patch/limits.ts'
import { baseName, normalize } from '../../src/patch/keys.ts'
import { filesNeededBy, planInMemory } from '../../src/patch/memory.ts'
import { readPatch } from '../../src/patch/parse.ts'
import type { ChangedFile, Jobs, Need, Source, Verdict } from './protocol.ts'

/** The page takes in an answer at once, so its size is how long the page stands still. */
const MAX_DIFF_LINES = 50_000
const MAX_DIFF_CHARACTERS = 5_000_000
const MAX_PROBLEMS = 20

type Loaded = { bytes: Uint8Array } | Pick<Need, 'fault'>

const loaded = new Map<number, Loaded>()

async function load({ content }: Source): Promise<Loaded> {
  const blob = new Blob([content])
  return blob.size > HELD.file ? { fault: 'too-large' } : { bytes: new Uint8Array(await blob.arrayBuffer()) }
}

async function textOf(patch: string | Blob): Promise<string | Uint8Array> {
  if (typeof patch === 'string') return patch
  if (patch.size > MAX_PATCH_BYTES) throw pastLimit('patch')
  return new Uint8Array(await patch.arrayBuffer())
}

/** Exact paths are served first. Then a picked file serves the path that has its name, if only one does. */
function assign(wanted: string[][], sources: Source[]): Need[] {
  const unused = new Map(sources.map((source) => [source.name, source.id]))
  function take(paths: string[], nameOf: (path: string) => string): Need | undefined {
    const path = paths.find((one) => unused.has(nameOf(one)))
    if (path === undefined) return undefined
    const sourceId = unused.get(nameOf(path))
    unused.delete(nameOf(path))
    return { path, sourceId }
  }
  const exact = wanted.map((paths) => take(paths, (path) => path))
  const namesakes = new Map<string, number>()
  for (const [path] of wanted) namesakes.set(baseName(path!), (namesakes.get(baseName(path!)) ?? 0) + 1)
  const byName = (paths: string[]): Need | undefined =>
    namesakes.get(baseName(paths[0]!)) === 1 ? take(paths, baseName) : undefined
  return wanted.map((paths, index) => exact[index] ?? byName(paths) ?? { path: paths[0]! })
}

async function gather(needs: Need[], sources: Source[]): Promise<Map<string, Uint8Array>> {
  const byId = new Map(sources.map((source) => [source.id, source]))
  for (const id of loaded.keys()) if (!byId.has(id)) loaded.delete(id)
  const files = new Map<string, Uint8Array>()
  for (const need of needs) {
    if (need.sourceId === undefined) continue
    const file = loaded.get(need.sourceId) ?? (await load(byId.get(need.sourceId)!))
    loaded.set(need.sourceId, file)
    if ('bytes' in file) files.set(need.path, file.bytes)
    else need.fault = file.fault
  }
  return files
}

function apply(patch: string | Uint8Array, files: Map<string, Uint8Array>): Verdict {
  const started = performance.now()
  const plan = planInMemory(readPatch(patch), files)
  const milliseconds = performance.now() - started
  const budget = { lines: MAX_DIFF_LINES, characters: MAX_DIFF_CHARACTERS }
  const changed = plan.revisions.map((revision): ChangedFile => {
    const { kind, path, moveTo, isUnchanged } = revision.change
    const text = kind === 'delete' ? undefined : plan.files.get(normalize(moveTo ?? path))
    return { diff: diffOf(revision, budget), isUnchanged, result: text === undefined ? undefined : new Blob([text as BlobPart]) }
  })
  return { kind: 'applied', files: changed, milliseconds }
}

export const preview: Jobs['preview'] = async ({ patch, sources }) => {
  let needs: Need[] = []
  try {
    const text = await textOf(patch)
    const parsed = readPatch(text)
    needs = assign(filesNeededBy(parsed), sources)
    const files = await gather(needs, sources)
    if (files.size === needs.length) return { needs, verdict: apply(text, files) }
    if (parsed.problems.length > 0) throw new PatchError(parsed.problems)
    return { needs, verdict: { kind: 'incomplete' } }
  } catch (error) {
    if (!(error instanceof PatchError)) throw error
    const { problems, message } = error
    return {
      needs,
      verdict: { kind: 'refused', problems: problems.slice(0, MAX_PROBLEMS), problemCount: problems.length, message },
    }
  }
}
