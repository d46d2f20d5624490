// Reads the report of applying one operation's hunks, and builds the new text from slices.

import { Source, Tag } from '../../engine-as/protocol.ts'
import { readFindings } from './findings.ts'
import type { Reader } from './reader.ts'
import type { Edit, Outcome, PlacedHunk, Tier } from './types.ts'

const TIERS: Tier[] = ['exact', 'trailing-space', 'space', 'punctuation', 'accents']

function readPlacedHunk(reader: Reader): PlacedHunk {
  return {
    patchLine: reader.line(),
    line: reader.line(),
    oldLines: reader.number(),
    tier: TIERS[reader.number()]!,
    indentShift: reader.number(),
  }
}

function readEdit(reader: Reader, hunks: Map<number, PlacedHunk>, newEnd: number): Edit {
  return {
    hunk: hunks.get(reader.line())!,
    line: reader.line(),
    removed: reader.number(),
    added: reader.number(),
    start: reader.number(),
    end: reader.number(),
    newStart: reader.number(),
    newEnd,
  }
}

export function readOutcome(reader: Reader, patch: string, file: string): Outcome {
  const findings = readFindings(reader, patch, file)
  const hunks = new Map<number, PlacedHunk>()
  while (reader.enters(Tag.Placement)) {
    const hunk = readPlacedHunk(reader)
    hunks.set(hunk.patchLine, hunk)
  }
  const sources: Record<Source, string> = { [Source.File]: file, [Source.Patch]: patch, [Source.Endings]: '\r\n' }
  const edits: Edit[] = []
  // Joining slices copies nothing until the text is first read, and then only once.
  let text = ''
  for (;;) {
    if (reader.enters(Tag.Piece)) text += reader.slice(sources[reader.number() as Source])
    else if (reader.enters(Tag.Edit)) edits.push(readEdit(reader, hunks, text.length))
    else return { text, hunks: [...hunks.values()], edits, findings }
  }
}
