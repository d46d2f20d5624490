// What a patch says that it will do, from its text alone: for an approval, and for the files that a call produces.

import { clip, type Hunk } from '../../engine/index.ts'
import { normalize } from '../keys.ts'
import { operationOf, type Patch, readPatch, type Task } from '../parse.ts'
import { displacedAmong } from '../plan/series.ts'
import { CONTINUED, type DiffBlock, type DiffBudget, type FileDiff, LINE_WIDTH, spend, UNQUOTED } from './diff.ts'
import { PatchError } from '../refusal/error.ts'

const ROW = new RegExp(`[^]{1,${LINE_WIDTH}}`, 'gu')
const SIGNS = { context: ' ', removed: '-', added: '+', through: UNQUOTED }
const FORMS = { text: '*** Replace Text', all: '*** Replace All' }

export interface OutlinedFile extends FileDiff {
  /** The files decide which of these a diff's names mean. */
  otherPaths: string[]
  /** It removes lines that the patch does not quote. */
  hasRange: boolean
}

function patchOf(text: string): Patch | undefined {
  try {
    return readPatch(text)
  } catch (error) {
    if (error instanceof PatchError) return undefined
    throw error
  }
}

function outlined(task: Task, hunks: Hunk[], budget: DiffBudget): OutlinedFile {
  const { kind, path, moveTo, copyFrom, mode } = operationOf(task)
  const file: OutlinedFile = {
    kind: moveTo === undefined ? kind : 'move',
    path,
    otherPaths: task.paths.slice(1),
    hasRange: task.parsed.hasRange,
    moveTo,
    copyFrom,
    mode,
    added: 0,
    removed: 0,
    blocks: [],
    isTruncated: false,
  }
  for (const { lines, anchors, statedLine, replaces } of hunks) {
    for (const line of lines) if (line.kind === 'added' || line.kind === 'removed') file[line.kind]++
    if (file.isTruncated) continue
    const block: DiffBlock = {
      oldLine: 0,
      newLine: 0,
      lines: [],
      ...(kind === 'update' && {
        header: clip(
          ['@@', statedLine && `-${statedLine}`, ...anchors, replaces && FORMS[replaces]].filter(Boolean).join(' '),
          LINE_WIDTH,
        ),
      }),
    }
    // What is approved is shown whole, so a long line takes several rows.
    const rows = lines
      .slice(0, budget.lines + 1)
      .flatMap((line) =>
        (line.text.slice(0, budget.characters + 1).match(ROW) ?? ['']).map(
          (piece, index) => (index ? CONTINUED : SIGNS[line.kind]) + piece,
        ),
      )
    file.isTruncated = !spend(budget, block, rows)
    if (block.lines.length > 0) file.blocks.push(block)
  }
  return file
}

/** Of any text at all. */
export function outlineOf(text: string, budget: DiffBudget): OutlinedFile[] {
  const patch = patchOf(text)
  return patch?.tasks.map((task) => outlined(task, patch.engine.hunksOf(task.parsed), budget)) ?? []
}

/** The files that are sure to stand and to have been meant for writing, once the patch has applied. */
export function producedBy(text: string): string[] {
  const produced = new Map<string, string>()
  const tasks = patchOf(text)?.tasks ?? []
  const displaced = displacedAmong(tasks)
  for (const task of tasks) {
    const { kind, path, paths, moveTo, mode, parsed } = task
    if ((kind === 'delete' || moveTo !== undefined) && !displaced.has(task)) produced.delete(normalize(path))
    const writes = moveTo !== undefined || kind === 'add' || (kind === 'update' && (parsed.changesLines || mode))
    if (writes && paths.length === 1) produced.set(normalize(moveTo ?? path), moveTo ?? path)
  }
  return [...produced.values()]
}
