// A patch's usual way, from parsing to planning, on the files that the page supplies.

import { objectionToWay } from '../../src/patch/confinement.ts'
import { normalize } from '../../src/patch/keys.ts'
import { HELD, MAX_PATCH_BYTES, pastLimit } from '../../src/patch/limits.ts'
import { planInMemory } from '../../src/patch/memory.ts'
import { type Patch, pathsOf, readPatch, type Task } from '../../src/patch/parse.ts'
import type { Plan } from '../../src/patch/plan/plan.ts'
import { PatchError } from '../../src/patch/refusal/error.ts'
import type { FileFault, PreviewInput } from './protocol.ts'
import { wayFrom } from './way.ts'

export interface Planned {
  plan: Plan
  /** From each key to the path that the page knows. */
  paths: Map<string, string>
  before: Map<string, Uint8Array>
  after: Map<string, Uint8Array>
  milliseconds: number
}

export async function contentOf(patch: string | Blob): Promise<string | Uint8Array> {
  if (typeof patch === 'string') return patch
  if (patch.size > MAX_PATCH_BYTES) throw pastLimit('patch')
  return new Uint8Array(await patch.arrayBuffer())
}

/** A browser reads a picked file only while it is as it was when picked. It is read each time, so none is ever stale. */
async function load(content: string | Blob): Promise<Uint8Array | FileFault> {
  const blob = new Blob([content])
  if (blob.size > HELD.file) return 'too-large'
  return blob.arrayBuffer().then(
    (buffer) => new Uint8Array(buffer),
    () => 'unreadable',
  )
}

/** As the command refuses them. */
function expectConfined({ tasks, problems }: Patch, folder: string | undefined): void {
  const objections = tasks.flatMap((task) =>
    [task.path, ...pathsOf(task).slice(task.paths.length)].flatMap((path) => {
      const code = objectionToWay(wayFrom(folder, normalize(path)).split('/'))
      return code ? { code, path, patchLine: task.patchLine } : []
    }),
  )
  if (objections.length > 0) throw new PatchError(problems.length > 0 ? problems : objections)
}

/** So that an absolute path and a relative one to the same file are one. */
function fromFolder(task: Task, folder: string | undefined): Task {
  const way = (path: string): string => wayFrom(folder, path) + (folder !== undefined && path.endsWith('/') ? '/' : '')
  const { path, paths, moveTo, copyFrom } = task
  return { ...task, path: way(path), paths: paths.map(way), moveTo: moveTo && way(moveTo), copyFrom: copyFrom && way(copyFrom) }
}

/** Throws a refusal, or gives the paths that the user has yet to supply. A file that a chosen folder lacks is not there. */
export async function planOf(
  input: PreviewInput,
  faults = new Map<string, FileFault>(),
): Promise<Planned | { missing: string[] }> {
  const content = await contentOf(input.patch)
  const before = new Map(input.obstacles.map((path) => [path, new Uint8Array() as Uint8Array]))
  for (const [path, source] of input.files) {
    const loaded = source === undefined ? undefined : await load(source)
    if (typeof loaded === 'string') faults.set(path, loaded)
    else if (loaded) before.set(wayFrom(input.folder, path), loaded)
  }
  const started = performance.now()
  const patch = readPatch(content)
  expectConfined(patch, input.folder)
  const missing = [...input.files.keys()].filter((path) => faults.has(path) || (!before.has(path) && input.folder === undefined))
  if (missing.length > 0 && patch.problems.length > 0) throw new PatchError(patch.problems)
  if (missing.length > 0) return { missing }
  const tasks = patch.tasks.map((task) => fromFolder(task, input.folder))
  const plan = planInMemory({ ...patch, tasks }, before, {}, new Uint8Array())
  const paths = new Map([...input.files.keys()].map((path) => [wayFrom(input.folder, path), path]))
  return { plan, paths, before, after: plan.files, milliseconds: performance.now() - started }
}
