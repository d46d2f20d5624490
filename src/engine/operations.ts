// Reads the operation and hunk records of a report.

import { OperationFlag, Tag } from '../../engine-as/protocol.ts'
import { clip } from './clip.ts'
import { pathsNamedBy, unquote } from './diff-paths.ts'
import type { Reader } from './reader.ts'
import type { Finding, Hunk, HunkLine, OperationHeader } from './types.ts'

const OPERATION_KINDS: OperationHeader['kind'][] = ['add', 'delete', 'update']
const LINE_KINDS: HunkLine['kind'][] = ['context', 'removed', 'added']
const QUOTE_WIDTH = 500

export interface ParsedOperation extends OperationHeader {
  /** Its place among the engine's operations. */
  index: number
  hunkCount: number
  /** `diff -u` gives two names. The first of `path` and these that exists is meant. */
  otherPaths: string[]
  /** A diff's delete lists the lines that the file must have. */
  listsContent: boolean
  /** A diff's update of nothing creates the file if need be. */
  mayCreate: boolean
  /** The patch line from which an add's lines have no `+`. */
  firstBareLine?: number
  /** An add in Codex's format has no hunks, but this text in the engine's memory. */
  body?: { address: number; length: number; lines: number }
}

function readOperation(reader: Reader, index: number): ParsedOperation | Finding {
  const kind = OPERATION_KINDS[reader.number()]!
  const flags = reader.number()
  const patchLine = reader.line()
  const hunkCount = reader.number()
  const firstBareLine = reader.line()
  const names = { new: reader.text(), old: reader.text(), git: reader.text() }
  const [moveFrom, moveTo] = [reader.text(), reader.text()]
  const body = { address: reader.number(), length: reader.number(), lines: reader.number() }
  const isUnified = (flags & OperationFlag.Unified) !== 0
  const [path, ...otherPaths] = !isUnified ? [names.new] : moveFrom && moveTo ? [unquote(moveFrom)] : pathsNamedBy(names)
  if (!path) return { code: 'names-differ', patchLine, quote: clip(names.git || `${names.old} ${names.new}`, QUOTE_WIDTH) }
  const mayCreate = (flags & OperationFlag.FromNothing) !== 0
  const operation: ParsedOperation = {
    kind,
    path,
    patchLine,
    index,
    hunkCount,
    otherPaths,
    listsContent: isUnified && kind === 'delete',
    mayCreate,
  }
  if (body.lines >= 0) operation.body = body
  if (firstBareLine > 0) operation.firstBareLine = firstBareLine
  if (moveTo) operation.moveTo = isUnified ? unquote(moveTo) : moveTo
  return operation
}

export function readOperations(reader: Reader, findings: Finding[]): ParsedOperation[] {
  const operations: ParsedOperation[] = []
  for (let index = 0; reader.enters(Tag.Operation); index++) {
    const read = readOperation(reader, index)
    if ('code' in read) findings.push(read)
    else operations.push(read)
  }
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
