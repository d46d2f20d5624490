// Lays a file's diff out as rows of one height.

import { CONTINUED, type DiffBlock, type Ending, type FileDiff } from '../../src/patch/report/diff.ts'

export interface LineRow {
  sign: string
  text: string
  /** It is more of the row above. */
  isContinued?: boolean
  oldLine?: number
  newLine?: number
  /** The line that it replaces or is replaced by. */
  against?: string
  /** Only where that line's differs. */
  ending?: Ending
}

export type Row = LineRow | DiffBlock

function lineRowsOf({ oldLine, newLine, lines, endings }: DiffBlock): LineRow[] {
  let removed: LineRow[] = []
  let paired = 0
  const isNumbered = oldLine > 0
  let sign = ''
  return lines.map((line, index) => {
    if (line[0] === CONTINUED) return { sign, text: line.slice(1), isContinued: true }
    sign = line[0]!
    const row: LineRow = {
      sign,
      text: line.slice(1),
      ending: endings?.[index],
      oldLine: sign === '+' || !isNumbered ? undefined : oldLine++,
      newLine: sign === '-' || !isNumbered ? undefined : newLine++,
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
  return blocks.flatMap((block): Row[] => ((block.tier ?? block.header) ? [block, ...lineRowsOf(block)] : lineRowsOf(block)))
}

/** As it is shown, for the clipboard. */
export function textOfDiff({ path, moveTo, blocks }: FileDiff): string {
  return [
    moveTo ?? path,
    ...blocks.flatMap(({ oldLine, newLine, lines }) => [`@@ -${oldLine} +${newLine} @@`, ...lines]),
    '',
  ].join('\n')
}
