// Reads the operation and hunk records of a report.

import { OperationFlag, Tag } from '../../engine-as/protocol.ts'
import type { Reader } from './reader.ts'
import type { Hunk, HunkLine } from './types.ts'

export const OPERATION_KINDS: ParsedOperation['kind'][] = ['add', 'delete', 'update']
const LINE_KINDS: HunkLine['kind'][] = ['context', 'removed', 'added']

/** As they are written. Codex's format has only `new` and `to`. */
export interface Names {
  /** After `+++` and `---`. */
  new: string
  old: string
  /** Both, as they stand after `diff --git`. */
  git: string
  /** Of a rename, a move or a copy. */
  from: string
  to: string
}

export interface ParsedOperation {
  /** Its place among the engine's operations. */
  index: number
  kind: 'add' | 'delete' | 'update'
  patchLine: number
  hunkCount: number
  /** The patch line from which an add's lines have no `+`, or 0. */
  firstBareLine: number
  /** Which commit of a series it belongs to. */
  commit: number
  /** Git's, or 0. */
  oldMode: number
  newMode: number
  /** Its only hunk has a range that claims that there is no old text. */
  startsFromNothing: boolean
  /** Some hunk's new lines are not its old ones. */
  changesLines: boolean
  isUnified: boolean
  isCopy: boolean
  /** Git's `index` line shows that the old file, or the new one, is not empty. */
  hadText: boolean
  hasText: boolean
  names: Names
  /** An add in Codex's format has no hunks, but this text in the engine's memory. */
  body?: { address: number; length: number; lines: number }
}

function readOperation(reader: Reader, index: number): ParsedOperation {
  const kind = OPERATION_KINDS[reader.number()]!
  const flags = reader.number()
  const operation: ParsedOperation = {
    index,
    kind,
    patchLine: reader.line(),
    hunkCount: reader.number(),
    firstBareLine: reader.line(),
    commit: reader.number(),
    oldMode: reader.number(),
    newMode: reader.number(),
    startsFromNothing: reader.number() === 1,
    changesLines: reader.number() === 1,
    isUnified: (flags & OperationFlag.Unified) !== 0,
    isCopy: (flags & OperationFlag.Copy) !== 0,
    hadText: (flags & OperationFlag.HadText) !== 0,
    hasText: (flags & OperationFlag.HasText) !== 0,
    names: { new: reader.text(), old: reader.text(), git: reader.text(), from: reader.text(), to: reader.text() },
  }
  const body = { address: reader.number(), length: reader.number(), lines: reader.number() }
  if (body.lines >= 0) operation.body = body
  return operation
}

export function readOperations(reader: Reader): ParsedOperation[] {
  const operations: ParsedOperation[] = []
  while (reader.enters(Tag.Operation)) operations.push(readOperation(reader, operations.length))
  return operations
}

export function readHunks(reader: Reader): Hunk[] {
  const hunks: Hunk[] = []
  while (reader.enters(Tag.Hunk)) {
    const [patchLine, statedLine] = [reader.line(), reader.number()]
    const hunk: Hunk = {
      patchLine,
      anchors: [],
      ...(statedLine >= 0 && { statedLine }),
      isAtEndOfFile: reader.number() === 1,
      lines: [],
    }
    while (reader.enters(Tag.Anchor)) hunk.anchors.push(reader.text())
    while (reader.enters(Tag.Line)) hunk.lines.push({ kind: LINE_KINDS[reader.number()]!, text: reader.text() })
    hunks.push(hunk)
  }
  return hunks
}
