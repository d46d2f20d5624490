// Reads the operation and hunk records of a report.

import { Form, OperationField, OperationFlag, Tag } from '../../engine-as/protocol.ts'
import type { Reader } from './reader.ts'
import type { Hunk, HunkLine } from './types.ts'

export const OPERATION_KINDS: ParsedOperation['kind'][] = ['add', 'delete', 'update']
const LINE_KINDS: HunkLine['kind'][] = ['context', 'removed', 'added', 'through']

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
  hasRange: boolean
  isUnified: boolean
  isCopy: boolean
  /** Git's `index` line shows that the old file, or the new one, is not empty. */
  hadText: boolean
  hasText: boolean
  names: Names
  /** An add in Codex's format has no hunks, but this text in the engine's memory. */
  body?: { address: number; length: number; lines: number }
}

export function readOperations(reader: Reader): ParsedOperation[] {
  const table = reader.table()
  return Array.from({ length: table.length / OperationField.Count }, (_, index) => {
    const field = (name: number): number => table[index * OperationField.Count + name]!
    const text = (name: OperationField): string => reader.text({ start: field(name), end: field(name + 1) })
    const is = (flag: OperationFlag): boolean => (field(OperationField.Flags) & flag) !== 0
    const operation: ParsedOperation = {
      index,
      kind: OPERATION_KINDS[field(OperationField.Kind)]!,
      patchLine: field(OperationField.PatchLine) + 1,
      hunkCount: field(OperationField.Hunks),
      firstBareLine: field(OperationField.FirstBareLine) + 1,
      commit: field(OperationField.Commit),
      oldMode: field(OperationField.OldMode),
      newMode: field(OperationField.NewMode),
      startsFromNothing: is(OperationFlag.StartsFromNothing),
      changesLines: is(OperationFlag.ChangesLines),
      hasRange: is(OperationFlag.HasRange),
      isUnified: is(OperationFlag.Unified),
      isCopy: is(OperationFlag.Copy),
      hadText: is(OperationFlag.HadText),
      hasText: is(OperationFlag.HasText),
      names: {
        new: text(OperationField.NewName),
        old: text(OperationField.OldName),
        git: text(OperationField.GitNames),
        from: text(OperationField.From),
        to: text(OperationField.To),
      },
    }
    const [address, lines] = [field(OperationField.Body), field(OperationField.BodyLines)]
    if (lines >= 0) operation.body = { address, length: field(OperationField.Body + 1) - address, lines }
    return operation
  })
}

export function readHunks(reader: Reader): Hunk[] {
  return reader.takeAll(Tag.Hunk, ({ line, value }) => ({
    patchLine: line,
    anchors: reader.takeAll(Tag.Anchor, (anchor) => reader.text(anchor)),
    ...(value >= 0 && { statedLine: value }),
    ...reader.takeAll(Tag.Form, (form) => ({ replaces: form.value === Form.ReplaceAll ? 'all' : 'text' }) as const)[0],
    lines: reader.takeAll(Tag.Line, (one) => ({ kind: LINE_KINDS[one.value]!, text: reader.text(one) })),
    isAtEndOfFile: reader.take(Tag.EndMarker) !== undefined,
  }))
}
