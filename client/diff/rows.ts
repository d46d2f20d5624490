// Lays a file's diff out as rows of one height.

import type { DiffBlock } from '../../src/patch/report/diff.ts'

export interface LineRow {
  sign: string
  text: string
  oldLine?: number
  newLine?: number
  /** The line that it replaces or is replaced by. */
  against?: string
}

export type Row = LineRow | DiffBlock

function lineRowsOf({ oldLine, newLine, lines }: DiffBlock): LineRow[] {
  let removed: LineRow[] = []
  let paired = 0
  return lines.map((line) => {
    const sign = line[0]!
    const row: LineRow = {
      sign,
      text: line.slice(1),
      oldLine: sign === '+' ? undefined : oldLine++,
      newLine: sign === '-' ? undefined : newLine++,
    }
    if (sign === ' ') [removed, paired] = [[], 0]
    else if (sign === '-') removed.push(row)
    else if (paired < removed.length) {
      const counterpart = removed[paired++]!
      row.against = counterpart.text
      counterpart.against = row.text
    }
    return row
  })
}

/** A hunk's block is its own heading row. */
export function rowsOf(blocks: DiffBlock[]): Row[] {
  return blocks.flatMap((block): Row[] => (block.tier ? [block, ...lineRowsOf(block)] : lineRowsOf(block)))
}
