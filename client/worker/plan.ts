// Plans a patch on the files that the page supplies, by the same steps as `--check`.

import { bytesOf } from '../../src/engine/index.ts'
import { keyIn } from '../../src/patch/keys.ts'
import { IN_MEMORY, MAX_PATCH_BYTES, pastLimit } from '../../src/patch/limits.ts'
import { readPatch } from '../../src/patch/parse.ts'
import type { Plan } from '../../src/patch/plan/plan.ts'
import { survey } from '../../src/patch/plan/survey.ts'
import type { Item, Tree } from '../../src/patch/plan/tree.ts'
import { PatchError } from '../../src/patch/refusal/error.ts'
import { runPatch } from '../../src/patch/run.ts'
import type { FileFault, FolderListing, PreviewInput } from './protocol.ts'
import { keyOf, type Listing, listingOf, PageWorkspace, rootOf } from './workspace.ts'

export interface Planned {
  plan: Plan
  milliseconds: number
}

export async function contentOf(patch: string | Blob): Promise<string | Uint8Array> {
  if (typeof patch === 'string') return patch
  if (patch.size > MAX_PATCH_BYTES) throw pastLimit('patch')
  return new Uint8Array(await patch.arrayBuffer())
}

/** What a file holds after the patch. */
export const resultOf = (tree: Tree, item: Item): Uint8Array =>
  bytesOf(tree.content(item)).toNewArray()

/**
 * A browser reads a picked file only while it is as it was when picked. It is read each time, so
 * none is ever stale.
 */
async function load(content: string | Blob): Promise<Uint8Array | FileFault> {
  const blob = new Blob([content])
  if (blob.size > IN_MEMORY.file) return 'too-large'
  return blob.arrayBuffer().then(
    (buffer) => new Uint8Array(buffer),
    () => 'unreadable',
  )
}

let lastListed: { id: number; listing: Listing } | undefined

async function listed(folder: FolderListing | undefined): Promise<Listing> {
  if (!folder) return new Map()
  if (lastListed?.id !== folder.id) {
    const paths = JSON.parse(await folder.paths.text()) as string[]
    lastListed = {
      id: folder.id,
      listing: listingOf(paths.map((path) => keyIn(rootOf(folder.name), path))),
    }
  }
  return lastListed.listing
}

/**
 * Throws a refusal, or gives the paths that the user has yet to supply. A file that a chosen folder
 * lacks is not there.
 */
export async function planOf(
  { patch, files, folder }: PreviewInput,
  faults = new Map<string, FileFault>(),
): Promise<Planned | { missing: string[] }> {
  const text = await contentOf(patch)
  const contents = new Map<string, Uint8Array>()
  for (const [path, source] of files) {
    const loaded = source === undefined ? undefined : await load(source)
    if (typeof loaded === 'string') faults.set(path, loaded)
    else if (loaded) contents.set(keyOf(folder?.name, path), loaded)
  }
  const workspace = new PageWorkspace(folder?.name, contents, await listed(folder))
  const missing = [...files].flatMap(([path, source]) =>
    faults.has(path) || (source === undefined && !folder) ? path : [],
  )
  if (missing.length > 0) {
    // No file is asked for if the patch would be refused anyway.
    const { tasks, problems } = readPatch(text)
    if (problems.length > 0) throw new PatchError(problems)
    if ((await survey(tasks, workspace)).objections.size === 0) return { missing }
  }
  const started = performance.now()
  let plan: Plan
  await runPatch(text, workspace, { dryRun: true, review: (review) => void (plan = review.plan) })
  return { plan: plan!, milliseconds: performance.now() - started }
}
