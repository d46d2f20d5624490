// Reads the diffs that DSH's built-in apply_patch logs. It logs none for a file that it adds or
// moves to.

import { diffArrays } from 'diff'
import { normalize, pathFrom } from '../../src/patch/keys.ts'
import type { FileDiff } from '../../src/patch/report/blocks.ts'

/** The two sides of one hunk, each with its context. */
interface LoggedHunk {
  path: string
  oldText: string | null
  newText: string
}

/**
 * Past this, a hunk is shown as all removed and all added, since comparing would hold up the page.
 */
const MAX_CHANGED_LINES = 1000

const isLoggedHunk = (hunk: Partial<LoggedHunk> | null): boolean =>
  typeof hunk?.path === 'string' &&
  typeof hunk.newText === 'string' &&
  typeof (hunk.oldText ?? '') === 'string'

function linesOf({ oldText, newText }: LoggedHunk): string[] {
  // A file that has gone is logged whole, with its final newline.
  const before =
    oldText === null ? [] : (newText === '' ? oldText.replace(/\n$/, '') : oldText).split('\n')
  const after = newText === '' ? [] : newText.split('\n')
  const runs = diffArrays(before, after, { maxEditLength: MAX_CHANGED_LINES }) ?? [
    { value: before, removed: true, added: false },
    { value: after, removed: false, added: true },
  ]
  return runs.flatMap(({ value, removed, added }) => {
    if (removed) return value.map((line) => `-${line}`)
    return value.map((line) => (added ? '+' : ' ') + line)
  })
}

/**
 * Gives `undefined` for another tool's metadata. A deleted file and an emptied one are logged
 * alike, so the patch's `outline` tells them apart.
 */
export function builtInFilesOf(
  meta: unknown,
  outline: FileDiff[],
  cwd: string | undefined,
): FileDiff[] | undefined {
  const { diffs } = (meta ?? {}) as { diffs?: LoggedHunk[] }
  if (!Array.isArray(diffs) || !diffs.every(isLoggedHunk)) return undefined
  const keyOf = (path: string): string => normalize(pathFrom(cwd, path))
  const departures = new Map(
    outline
      .filter(({ kind }) => kind === 'delete' || kind === 'move')
      .map((one) => [keyOf(one.path), one]),
  )
  const files = new Map<string, FileDiff>()
  for (const hunk of diffs) {
    const { path } = hunk
    const { kind = 'update', moveTo } = (hunk.newText === '' && departures.get(keyOf(path))) || {}
    const file = files.get(path) ?? {
      kind,
      path,
      moveTo,
      added: 0,
      removed: 0,
      blocks: [],
      isTruncated: false,
    }
    files.set(path, file)
    if (kind === 'move') continue
    const lines = linesOf(hunk)
    file.added += lines.filter((line) => line[0] === '+').length
    file.removed += lines.filter((line) => line[0] === '-').length
    file.blocks.push({ oldLine: 0, newLine: 0, lines, ...(kind === 'update' && { header: '@@' }) })
  }
  return [...files.values()]
}
