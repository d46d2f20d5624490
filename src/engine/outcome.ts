// Reads the report of applying one operation's hunks, and makes the new content of slices.

import {
  CutField,
  EditField,
  LISTED_LINES,
  PlaceField,
  PlaceFlag,
  Tag,
} from '../../engine-as/protocol.ts'
import { Bytes, type Content } from './content.ts'
import { readSkippedMatches } from './skipped-matches.ts'
import { readProblems } from './problems.ts'
import type { Memory } from './memory.ts'
import type { Reader, ReportTable } from './reader.ts'
import type { CutLines, Edit, Outcome, PlacedHunk, Replaced, Tier } from './types.ts'

const MAX_ADDED_PARTS = 100_000
const TIERS: Tier[] = ['exact', 'trailing-space', 'space', 'punctuation', 'accents']

function readPlaces(reader: Reader): PlacedHunk[] {
  const table = reader.table()
  const hunks: PlacedHunk[] = []
  for (let row = 0; row < table.length; row += PlaceField.Count) {
    const hunk: PlacedHunk = {
      patchLine: table[row + PlaceField.PatchLine]! + 1,
      line: table[row + PlaceField.Line]! + 1,
      oldLines: table[row + PlaceField.OldLines]!,
      tier: TIERS[table[row + PlaceField.Tier]!]!,
      indentShift: table[row + PlaceField.IndentShift]!,
    }
    const flags = table[row + PlaceField.Flags]!
    const reindented = reader.text({
      start: table[row + PlaceField.Reindented]!,
      end: table[row + PlaceField.Reindented + 1]!,
    })
    if (flags & PlaceFlag.HasTwin) hunk.hasTwin = true
    if (flags & PlaceFlag.ForgivesBlankLines) hunk.forgivesBlankLines = true
    if (reindented) hunk.reindented = reindented
    const start = table[row + PlaceField.RangeStart]!
    const length = table[row + PlaceField.RangeLength]!
    if (length > 0) hunk.range = { first: start + 1, last: start + length }
    hunks.push(hunk)
  }
  return hunks
}

/** Text in the engine's memory, as content of the same kind as `like`. */
export function contentAt(memory: Memory, address: number, length: number, like: Content): Content {
  return typeof like === 'string'
    ? memory.text(address, length)
    : Bytes.of(memory.view(address, length).slice())
}

function spliced(file: Content, added: Content, table: ReportTable): Content {
  const parts: Content[] = []
  let kept = 0
  for (let row = 0, used = 0; row < table.length; row += EditField.Count) {
    parts.push(
      file.slice(kept, table[row + EditField.Start]! >>> 0),
      added.slice(used, (used += table[row + EditField.Length]!)),
    )
    kept = table[row + EditField.End]! >>> 0
  }
  parts.push(file.slice(kept))
  if (typeof file !== 'string') return Bytes.joined(parts as Bytes[])
  // Unlike `join`, adding strings copies nothing until the sum is first read, but it makes an
  // object for each part.
  return parts.length > MAX_ADDED_PARTS
    ? parts.join('')
    : (parts as string[]).reduce((sum, part) => sum + part)
}

function editsIn(table: ReportTable, hunks: PlacedHunk[]): Edit[] {
  const byPatchLine = new Map(hunks.map((hunk) => [hunk.patchLine, hunk]))
  const edits: Edit[] = []
  for (let row = 0, growth = 0; row < table.length; row += EditField.Count) {
    const field = (name: EditField): number => table[row + name]! >>> 0
    const start = field(EditField.Start)
    const end = field(EditField.End)
    const newStart = start + growth + field(EditField.AddedEnding)
    growth += field(EditField.Length) - (end - start)
    edits.push({
      hunk: byPatchLine.get(field(EditField.PatchLine) + 1)!,
      line: field(EditField.Line) + 1,
      removed: field(EditField.Removed),
      added: field(EditField.Added),
      start,
      end,
      newStart,
      newEnd: end + growth,
    })
  }
  return edits
}

/**
 * Sets `replaced` on each hunk that is a replacement. Its matches are counted from `table`, which
 * holds the edits.
 */
function readReplacements(reader: Reader, table: ReportTable, hunks: PlacedHunk[]): void {
  const replacements = reader.takeAll(
    Tag.Replaced,
    ({ line, value: isWholeFile, start, end }): [number, Replaced] => [
      line,
      {
        count: 0,
        lines: [],
        ...(!isWholeFile && { searched: { first: start + 1, last: end } }),
        ...readSkippedMatches(reader),
      },
    ],
  )
  if (replacements.length === 0) return
  const tallies = new Map(replacements)
  for (const hunk of hunks)
    if (tallies.has(hunk.patchLine)) hunk.replaced = tallies.get(hunk.patchLine)
  for (let row = 0; row < table.length; row += EditField.Count) {
    const tally = tallies.get(table[row + EditField.PatchLine]! + 1)
    const line = table[row + EditField.Line]! + 1
    if (!tally) continue
    tally.count++
    if (tally.lines.length < LISTED_LINES && tally.lines.at(-1) !== line) tally.lines.push(line)
  }
}

function readCuts(reader: Reader): CutLines[] | undefined {
  let cuts: CutLines[] | undefined
  while (reader.isAt(Tag.Table)) {
    const row = reader.table()
    cuts ??= []
    cuts.push({
      patchLine: row[CutField.PatchLine]! + 1,
      line: row[CutField.Line]! + 1,
      count: row[CutField.Lines]!,
      start: row[CutField.Start]! >>> 0,
      end: row[CutField.End]! >>> 0,
      isUtf8: row[CutField.IsUtf8] === 1,
    })
  }
  return cuts
}

export function readOutcome(reader: Reader, file: Content): Outcome {
  const problems = readProblems(reader, file)
  const hunks = readPlaces(reader)
  const table = reader.table()
  readReplacements(reader, table, hunks)
  const { start, end, value } = reader.take(Tag.Added)!
  return {
    content: spliced(file, contentAt(reader.memory, start, end - start, file), table),
    hasLoneCrs: value === 1,
    hunks,
    cuts: readCuts(reader),
    problems,
    edits: () => editsIn(table, hunks),
  }
}
