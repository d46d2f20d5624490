// The preview's verdict.

import { normalize } from '../../src/patch/keys.ts'
import { PatchError } from '../../src/patch/refusal/error.ts'
import { changedFilesOf } from '../../src/patch/report/changed-files.ts'
import { type DiffBudget, diffsOf } from '../../src/patch/report/diff.ts'
import { type Planned, planOf, resultOf } from './plan.ts'
import type { PreviewFile, FileFault, Jobs, Verdict } from './protocol.ts'

const MAX_PROBLEMS = 20

/** The page takes in an answer at once, so its size is how long the page stands still. */
const UNQUOTED: DiffBudget = { lines: 50_000, characters: 5_000_000 }

function isUtf8(bytes: Uint8Array): boolean {
  try {
    return typeof new TextDecoder('utf-8', { fatal: true }).decode(bytes) === 'string'
  } catch {
    return false
  }
}

function verdictOn({ plan, milliseconds }: Planned, faults: Map<string, FileFault>): Verdict {
  const { tree } = plan
  const standing = new Set(tree.slots.map(({ item }) => item))
  const revisions = changedFilesOf(plan.revisions)
  const lastRevisions = new Map(revisions.map((revision) => [revision.item, revision]))
  const files = diffsOf(revisions, UNQUOTED).map((diff, index): PreviewFile => {
    const revision = revisions[index]!
    const { item, change } = revision
    const content =
      item && lastRevisions.get(item) === revision && standing.has(item) && resultOf(tree, item)
    if (change.hunks.length > 0 && content && !isUtf8(content))
      faults.set(normalize(change.path), 'not-utf8')
    // With a type of text, a browser would add `.txt` to a name such as `Makefile`.
    return {
      ...diff,
      result: content
        ? new Blob([content as BlobPart], { type: 'application/octet-stream' })
        : undefined,
    }
  })
  return { kind: 'applied', files, milliseconds }
}

export const preview: Jobs['preview'] = async (input) => {
  const faults = new Map<string, FileFault>()
  try {
    const planned = await planOf(input, faults)
    return {
      faults,
      verdict:
        'missing' in planned ? { kind: 'incomplete', ...planned } : verdictOn(planned, faults),
    }
  } catch (error) {
    if (!(error instanceof PatchError)) throw error
    const { problems, message } = error
    return {
      faults,
      verdict: {
        kind: 'refused',
        problems: problems.slice(0, MAX_PROBLEMS),
        problemCount: problems.length,
        message,
      },
    }
  }
}
