// Takes a record back: its files become a git diff, which runs in reverse as any other patch does.

import { textOf } from '../../engine/index.ts'
import { pathWithin } from '../../patch/keys.ts'
import type { Plan } from '../../patch/plan/plan.ts'
import { PatchError } from '../../patch/refusal/error.ts'
import { gitHeader } from '../../patch/report/git-header.ts'
import { type RunOptions, runPatch } from '../../patch/run.ts'
import type { Workspace } from '../../patch/workspace.ts'
import type { RecordedFile } from './record.ts'

const PLAIN = '100644'
const EXECUTABLE = '100755'

function diffOf(files: RecordedFile[], root: string | undefined): string {
  const parts = files.map(({ from, to, hunks, mode }) => {
    const oldMode = mode !== undefined && mode & 0o100 ? EXECUTABLE : PLAIN
    const newMode = mode === undefined || oldMode === EXECUTABLE ? PLAIN : EXECUTABLE
    const oldSide = from === undefined ? undefined : { name: pathWithin(root, from), mode: oldMode }
    const newSide = to === undefined ? undefined : { name: pathWithin(root, to), mode: newMode }
    return gitHeader(oldSide, newSide, hunks === '' ? 'none' : 'hunks', ['', '']) + hunks
  })
  return parts.join('')
}

/** Refuses a hunk that fits only loosely, since someone has then changed its lines. */
function expectExact({ revisions }: Plan): void {
  const loose = revisions.filter(({ change }) =>
    change.hunks.some((hunk) => hunk.tier !== 'exact' || hunk.forgivesBlankLines),
  )
  if (loose.length > 0)
    throw new PatchError(loose.map(({ change: { path } }) => ({ code: 'content-differs', path })))
}

/** All that a new file held, from its one hunk. */
function addedBy({ hunks }: RecordedFile): string {
  return hunks
    .replace(/^@@.*\n/, '')
    .replace(/\n\\ No newline at end of file\n$/, '')
    .replace(/(^|\n)\+/g, '$1')
}

/** Refuses if a file that the patch added has changed since, because the undo deletes it whole. */
function expectAsAdded({ tree }: Plan, files: RecordedFile[]): void {
  const added = new Map(
    files.flatMap((file) => (file.from === undefined ? [[file.to, addedBy(file)]] : [])),
  )
  const edited = tree.slots.filter(
    (origin) =>
      added.has(origin.entry.key) &&
      textOf(tree.content({ origin })) !== added.get(origin.entry.key),
  )
  if (edited.length > 0)
    throw new PatchError(edited.map(({ path }) => ({ code: 'content-differs', path })))
}

async function fits(file: RecordedFile, workspace: Workspace, reverse: boolean): Promise<boolean> {
  const options = {
    reverse,
    strip: 0,
    dryRun: true,
    review: ({ plan }: { plan: Plan }) => expectExact(plan),
  }
  return runPatch(diffOf([file], workspace.root), workspace, options).then(
    () => true,
    () => false,
  )
}

/**
 * What an interrupted commit has done to a file, if anything. A commit writes texts first, then
 * moves, then creates. A wrong guess here loses nothing, since the undo is then refused.
 */
async function partDone(
  file: RecordedFile,
  arrivals: Set<string | undefined>,
  workspace: Workspace,
): Promise<RecordedFile[]> {
  const { from, to, aside, version } = file
  if (from === undefined) return (await workspace.exists(to!)) ? [file] : []
  if (aside !== undefined && (await workspace.exists(aside)))
    return [to ? { ...file, to: aside } : { from, to: aside, hunks: '' }]
  const now = (await workspace.inspect(from)).version
  if (now === version) return []
  const isAnotherFile =
    to !== from && arrivals.has(from) && (to === undefined || (await workspace.exists(to)))
  if (now === undefined || isAnotherFile) return [file]
  const inPlace = { ...file, to: from }
  if (to === undefined || diffOf([inPlace], undefined) === '') return []
  return (await fits(inPlace, workspace, true)) || !(await fits(inPlace, workspace, false))
    ? [inPlace]
    : []
}

/** The part that is done of a patch that may be half done. */
export async function partsDone(
  files: RecordedFile[],
  workspace: Workspace,
): Promise<RecordedFile[]> {
  const arrivals = new Set(files.map(({ to }) => to))
  const parts: RecordedFile[][] = []
  for (const file of files) parts.push(await partDone(file, arrivals, workspace))
  // A file that has not left yet is not the new one that was to take its place.
  const staying = new Set(
    files.flatMap(({ from }, index) =>
      parts[index]!.every(({ to }) => to === from) ? (from ?? []) : [],
    ),
  )
  return parts.flat().filter(({ from, to }) => from !== undefined || !staying.has(to!))
}

export async function takeBack(
  files: RecordedFile[],
  workspace: Workspace,
  options: RunOptions,
): Promise<void> {
  if (files.length === 0) return
  const modes = new Map(files.map(({ from, mode }) => [from, mode]))
  await runPatch(diffOf(files, workspace.root), workspace, {
    ...options,
    reverse: true,
    strip: 0,
    review({ plan }) {
      expectExact(plan)
      expectAsAdded(plan, files)
      for (const { entry, item } of plan.tree.slots) if (item) item.exactMode = modes.get(entry.key)
    },
  })
}
