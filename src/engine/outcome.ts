// Reads the report of applying one operation's hunks, and builds the new text from slices.

import { RowSize, Source } from '../../engine-as/protocol.ts'
import { readFindings } from './findings.ts'
import type { Reader } from './reader.ts'
import type { Edit, Outcome, PlacedHunk, Tier } from './types.ts'

const TIERS: Tier[] = ['exact', 'trailing-space', 'space', 'punctuation', 'accents']

function hunksIn(table: Int32Array): PlacedHunk[] {
  const hunks: PlacedHunk[] = []
  for (let row = 0; row < table.length; row += RowSize.Placement) {
    hunks.push({
      patchLine: table[row]! + 1,
      line: table[row + 1]! + 1,
      oldLines: table[row + 2]!,
      tier: TIERS[table[row + 3]!]!,
      indentShift: table[row + 4]!,
    })
  }
  return hunks
}

function piecesIn(table: Int32Array, patch: string, file: string): string[] {
  const pieces: string[] = []
  for (let row = 0; row < table.length; row += RowSize.Piece) {
    const source: Source = table[row]!
    const piece = (source === Source.File ? file : source === Source.Endings ? '\r\n' : patch).slice(
      table[row + 1],
      table[row + 2],
    )
    pieces.push(source === Source.PatchLines ? piece.split('\n+').join('\n') : piece)
  }
  return pieces
}

function editsIn(table: Int32Array, hunks: PlacedHunk[]): Edit[] {
  const byPatchLine = new Map(hunks.map((hunk) => [hunk.patchLine, hunk]))
  const edits: Edit[] = []
  for (let row = 0; row < table.length; row += RowSize.Edit) {
    const field = (index: number): number => table[row + index]!
    const hunk = byPatchLine.get(field(0) + 1)!
    edits.push({
      hunk,
      line: field(1) + 1,
      removed: field(2),
      added: field(3),
      start: field(4),
      end: field(5),
      newStart: field(6),
      newEnd: field(7),
    })
  }
  return edits
}

export function readOutcome(reader: Reader, patch: string, file: string): Outcome {
  const findings = readFindings(reader, patch, file)
  const hunks = hunksIn(reader.table())
  const pieces = piecesIn(reader.table(), patch, file)
  // Unlike `join`, adding copies nothing until the text is first read, and the command never reads it.
  const text = pieces.reduce((joined, piece) => joined + piece, '')
  const edits = reader.table().slice()
  return { text, pieces, hunks, findings, edits: () => editsIn(edits, hunks) }
}
