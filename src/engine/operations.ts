// Reads the operation and hunk records of a report.

import {
  Form,
  LineKind,
  MarkerField,
  OperationField,
  OperationFlag,
  Tag,
} from '../../engine-as/protocol.ts'
import type { Reader, ReportTable } from './reader.ts'
import type { CutOrPaste, Hunk, HunkLine } from './types.ts'

export const OPERATION_KINDS: ParsedOperation['kind'][] = ['add', 'delete', 'update']
const LINE_KINDS: HunkLine['kind'][] = ['context', 'removed', 'added', 'through', 'cut', 'paste']

/** An operation's names, as the patch writes them. Codex's format has only `new` and `to`. */
export interface Names {
  /** The names after `+++` and `---`. */
  new: string
  old: string
  /** Both names, as they stand after `diff --git`. */
  git: string
  /** The two names of a rename, a move or a copy. */
  from: string
  to: string
}

export interface ParsedOperation {
  /** The operation's index in the engine. */
  index: number
  kind: 'add' | 'delete' | 'update'
  patchLine: number
  hunkCount: number
  /** The patch line from which an add's lines have no `+`, or 0. */
  firstBareLine: number
  /** The number of the operation's git commit, in a series of commits. */
  gitCommit: number
  /** The modes that git gives, or 0. */
  oldMode: number
  newMode: number
  /** The only hunk has a header such as `@@ -0,0 +1,5 @@`, which claims that the file was empty. */
  startsFromNothing: boolean
  /** Some hunk's new lines are not its old ones. */
  changesLines: boolean
  hasRange: boolean
  isUnified: boolean
  isCopy: boolean
  /** Git's `index` line shows that the old file, or the new one, is not empty. */
  hadText: boolean
  hasText: boolean
  names: Names
  /** Absent if the operation has no Cut or Paste. */
  cutsAndPastes?: CutOrPaste[]
  /** An add in Codex's format has no hunks, but this text in the engine's memory. */
  body?: { address: number; length: number; lines: number }
}

function operationAt(reader: Reader, table: ReportTable, index: number): ParsedOperation {
  const row = index * OperationField.Count
  const text = (name: OperationField): string =>
    reader.text({ start: table[row + name]!, end: table[row + name + 1]! })
  const flags = table[row + OperationField.Flags]!
  const address = table[row + OperationField.Body]!
  const lines = table[row + OperationField.BodyLines]!
  return {
    index,
    kind: OPERATION_KINDS[table[row + OperationField.Kind]!]!,
    patchLine: table[row + OperationField.PatchLine]! + 1,
    hunkCount: table[row + OperationField.Hunks]!,
    firstBareLine: table[row + OperationField.FirstBareLine]! + 1,
    gitCommit: table[row + OperationField.Commit]!,
    oldMode: table[row + OperationField.OldMode]!,
    newMode: table[row + OperationField.NewMode]!,
    startsFromNothing: (flags & OperationFlag.StartsFromNothing) !== 0,
    changesLines: (flags & OperationFlag.ChangesLines) !== 0,
    hasRange: (flags & OperationFlag.HasRange) !== 0,
    isUnified: (flags & OperationFlag.Unified) !== 0,
    isCopy: (flags & OperationFlag.Copy) !== 0,
    hadText: (flags & OperationFlag.HadText) !== 0,
    hasText: (flags & OperationFlag.HasText) !== 0,
    names: {
      new: text(OperationField.NewName),
      old: text(OperationField.OldName),
      git: text(OperationField.GitNames),
      from: text(OperationField.From),
      to: text(OperationField.To),
    },
    body:
      lines < 0
        ? undefined
        : { address, length: table[row + OperationField.Body + 1]! - address, lines },
  }
}

export function readOperations(reader: Reader): ParsedOperation[] {
  const table = reader.table()
  const operations: ParsedOperation[] = []
  while (operations.length * OperationField.Count < table.length)
    operations.push(operationAt(reader, table, operations.length))
  while (reader.isAt(Tag.Table)) {
    const row = reader.table()
    const operation = operations[row[MarkerField.Operation]!]!
    operation.cutsAndPastes ??= []
    operation.cutsAndPastes.push({
      kind: row[MarkerField.Kind] === LineKind.Cut ? 'cut' : 'paste',
      name: reader.text({ start: row[MarkerField.Name]!, end: row[MarkerField.Name + 1]! }),
      shift: row[MarkerField.Shift]!,
      patchLine: row[MarkerField.PatchLine]! + 1,
    })
  }
  return operations
}

export function readHunks(reader: Reader): Hunk[] {
  return reader.takeAll(Tag.Hunk, ({ line, value }) => ({
    patchLine: line,
    anchors: reader.takeAll(Tag.Anchor, (anchor) => reader.text(anchor)),
    ...(value >= 0 && { statedLine: value }),
    ...reader.takeAll(
      Tag.Form,
      (form) => ({ replaces: form.value === Form.ReplaceAll ? 'all' : 'text' }) as const,
    )[0],
    lines: reader.takeAll(Tag.Line, (one) => ({
      kind: LINE_KINDS[one.value]!,
      text: reader.text(one),
      ...(one.value === LineKind.Paste && { shift: one.line - 1 }),
    })),
    isAtEndOfFile: reader.take(Tag.EndMarker) !== undefined,
  }))
}
