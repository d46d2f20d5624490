// What a patch says that it will do, from its text alone: for an approval, and for the files that a
// call produces.

import type { Hunk, HunkLine } from '../../engine/index.ts'
import { normalize } from '../keys.ts'
import { operationOf, type Patch, readPatch, type Task } from '../parse.ts'
import { displacedAmong } from '../plan/series.ts'
import { type DiffBlock, type FileDiff, LEFT_OUT } from './blocks.ts'
import { PatchError } from '../refusal/error.ts'

const SIGNS = { context: ' ', removed: '-', added: '+', through: LEFT_OUT }
const FORMS = { text: '*** Replace Text', all: '*** Replace All' }

export interface OutlinedFile extends FileDiff {
  /** The other paths that a diff's names may mean. Only the files can tell which is right. */
  otherPaths: string[]
  /**
   * With a short form, the counts are of the lines that the patch quotes, and not of those that it
   * changes.
   */
  hasShortForm: boolean
}

function patchOf(text: string): Patch | undefined {
  try {
    return readPatch(text)
  } catch (error) {
    if (error instanceof PatchError) return undefined
    throw error
  }
}

function rowOf({ kind, text, shift }: HunkLine): string {
  if (kind === 'cut') return `*** Cut: ${text}`
  if (kind !== 'paste') return SIGNS[kind] + text
  return `*** Paste: ${text}${shift ? ` ${shift > 0 ? '+' : ''}${shift}` : ''}`
}

function blockOf({ lines, anchors, statedLine, replaces }: Hunk, hasHeader: boolean): DiffBlock {
  const header = ['@@', statedLine && `-${statedLine}`, ...anchors, replaces && FORMS[replaces]]
    .filter(Boolean)
    .join(' ')
  return { oldLine: 0, newLine: 0, lines: lines.map(rowOf), ...(hasHeader && { header }) }
}

function outlined(task: Task, hunks: Hunk[]): OutlinedFile {
  const { kind, path, moveTo, copyFrom, mode } = operationOf(task)
  const count = (wanted: string): number =>
    hunks.reduce((sum, { lines }) => sum + lines.filter((line) => line.kind === wanted).length, 0)
  return {
    kind: moveTo === undefined ? kind : 'move',
    path,
    otherPaths: task.paths.slice(1),
    moveTo,
    copyFrom,
    mode,
    added: count('added'),
    removed: count('removed'),
    blocks: hunks
      .map((hunk) => blockOf(hunk, kind === 'update'))
      .filter(({ lines }) => lines.length > 0),
    isTruncated: false,
    hasShortForm:
      task.parsed.hasRange ||
      task.parsed.cutsAndPastes !== undefined ||
      hunks.some(({ replaces }) => replaces),
  }
}

/**
 * Gives no files for a text that is no patch. A Delete and the Add that follows it are one rewrite.
 */
export function outlineOf(text: string): OutlinedFile[] {
  const patch = patchOf(text)
  const files = patch?.tasks.map((task) => outlined(task, patch.engine.hunksOf(task.parsed))) ?? []
  const deletions = new Map<string, OutlinedFile>()
  const rewritten = new Set<OutlinedFile | undefined>()
  for (const file of files) {
    const deletion = file.kind === 'add' ? deletions.get(normalize(file.path)) : undefined
    if (deletion) file.overwrites = true
    rewritten.add(deletion)
    if (file.kind === 'delete') deletions.set(normalize(file.path), file)
    else deletions.delete(normalize(file.moveTo ?? file.path))
  }
  return files.filter((file) => !rewritten.has(file))
}

/** The files that the patch writes, and that are sure to exist once it has applied. */
export function producedBy(text: string): string[] {
  const produced = new Map<string, string>()
  const tasks = patchOf(text)?.tasks ?? []
  const displaced = displacedAmong(tasks)
  for (const task of tasks) {
    const { kind, path, paths, moveTo, mode, parsed } = task
    if ((kind === 'delete' || moveTo !== undefined) && !displaced.has(task))
      produced.delete(normalize(path))
    const writes =
      moveTo !== undefined || kind === 'add' || (kind === 'update' && (parsed.changesLines || mode))
    if (writes && paths.length === 1) produced.set(normalize(moveTo ?? path), moveTo ?? path)
  }
  return [...produced.values()]
}
