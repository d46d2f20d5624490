// Reads the report of applying one operation's hunks, and builds the new text from slices.

import { PlaceFlag, EDIT_FIELDS, PIECE_FIELDS, PLACE_FIELDS, Source } from '../../engine-as/protocol.ts'
import { readFindings } from './findings.ts'
import type { Reader } from './reader.ts'
import type { Edit, Outcome, PlacedHunk, Tier } from './types.ts'

const TIERS: Tier[] = ['exact', 'trailing-space', 'space', 'punctuation', 'accents']

function readPlaces(reader: Reader): PlacedHunk[] {
  const table = reader.table()
  const hunks: PlacedHunk[] = []
  for (let row = 0; row < table.length; row += PLACE_FIELDS) {
    const hunk: PlacedHunk = {
      patchLine: table[row]! + 1,
      line: table[row + 1]! + 1,
      oldLines: table[row + 2]!,
      tier: TIERS[table[row + 3]!]!,
      indentShift: table[row + 5]!,
    }
    if (table[row + 4]! & PlaceFlag.HasTwin) hunk.hasTwin = true
    if (table[row + 4]! & PlaceFlag.ForgivesBlankLines) hunk.forgivesBlankLines = true
    if (table[row + 6] !== table[row + 7]) hunk.reindented = reader.ownText(table[row + 6]!, table[row + 7]!)
    hunks.push(hunk)
  }
  return hunks
}

/**
 * V8 stores a slice as wide as its source, and a sum as wide as its widest part. So one curly quote in a patch's context
 * would double a large ASCII result. Parsing gives a new string that is only as wide as its own text.
 */
function narrowed(text: string): string {
  return JSON.parse(JSON.stringify(text)) as string
}

function readPieces(reader: Reader, patch: string, file: string): string[] {
  const table = reader.table()
  const narrows = file.length > patch.length && /[\u0100-\uffff]/.test(patch)
  const pieces: string[] = []
  for (let row = 0; row < table.length; row += PIECE_FIELDS) {
    const source: Source = table[row]!
    const start = table[row + 1]!
    const end = table[row + 2]!
    if (source === Source.File || source === Source.Endings)
      pieces.push((source === Source.File ? file : '\r\n').slice(start, end))
    else if (source === Source.Engine) pieces.push(reader.ownText(start, end))
    else {
      const added = source === Source.PatchLines ? patch.slice(start, end).split('\n+').join('\n') : patch.slice(start, end)
      pieces.push(narrows ? narrowed(added) : added)
    }
  }
  return pieces
}

function editsIn(table: Int32Array, hunks: PlacedHunk[]): Edit[] {
  const byPatchLine = new Map(hunks.map((hunk) => [hunk.patchLine, hunk]))
  const edits: Edit[] = []
  for (let row = 0; row < table.length; row += EDIT_FIELDS) {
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
  const hunks = readPlaces(reader)
  const pieces = readPieces(reader, patch, file)
  // Unlike `join`, adding copies nothing until the text is first read, and the command never reads it.
  const text = pieces.reduce((joined, piece) => joined + piece, '')
  const edits = reader.table().slice()
  return { text, pieces, hunks, findings, edits: () => editsIn(edits, hunks) }
}
