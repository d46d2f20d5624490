// Lays a file's diff out as rows, in the user's language.

import {
  type DiffBlock,
  type Ending,
  endingOf,
  LEFT_OUT,
  MARKER,
} from '../../src/patch/report/blocks.ts'
import type { Translate } from '../locales.ts'
import { visible } from './visible.ts'

const BOM = '\ufeff'

export interface Row {
  /** Absent for a heading or a note. */
  sign?: string
  text: string
  oldLine?: number
  newLine?: number
  /** The line that this one replaces, or is replaced by. */
  against?: string
  /** The line's ending, only if it differs from that of `against`. */
  ending?: string
}

function headingOf({ header, tier, oldLine, line = oldLine }: DiffBlock, t: Translate): Row[] {
  if (header !== undefined) return [{ text: visible(header) }]
  return tier ? [{ text: `${t('atLine', { line })} · ${t(`tier.${tier}`)}` }] : []
}

/** A BOM is shown only where it comes or goes. */
function withoutKeptBom(lines: string[]): string[] {
  const signs = lines.filter((line) => line[1] === BOM).map((line) => line[0])
  const isKept = signs.includes(' ') || (signs.includes('-') && signs.includes('+'))
  return isKept ? lines.map((line) => (line[1] === BOM ? line[0] + line.slice(2) : line)) : lines
}

function lineRowsOf(block: DiffBlock, t: Translate): Row[] {
  let { oldLine, newLine } = block
  let removed: { row: Row; ending: Ending | undefined }[] = []
  let paired = 0
  const isNumbered = oldLine > 0
  return (oldLine === 1 ? withoutKeptBom(block.lines) : block.lines).map((line, index) => {
    const sign = line[0]!
    if (sign === MARKER) return { text: visible(line) }
    if (sign === LEFT_OUT) {
      const count = Number(line.slice(2))
      if (line[1] === '+') newLine += count
      else oldLine += count
      return { text: count > 0 ? t('leftOut', { count }) : t('unquoted') }
    }
    const ending = endingOf(block, index)
    const row: Row = {
      sign,
      text: visible(line.slice(1)),
      oldLine: sign === '+' || !isNumbered ? undefined : oldLine++,
      newLine: sign === '-' || !isNumbered ? undefined : newLine++,
    }
    if (sign === ' ' || (sign === '-' && block.lines[index - 1]?.[0] === '+')) {
      removed = []
      paired = 0
    }
    if (sign === '-') removed.push({ row, ending })
    else if (sign === '+' && paired < removed.length) {
      const counterpart = removed[paired++]!
      row.against = counterpart.row.text
      counterpart.row.against = row.text
      if (ending && counterpart.ending && ending !== counterpart.ending) {
        row.ending = t(`ending.${ending}`)
        counterpart.row.ending = t(`ending.${counterpart.ending}`)
      }
    }
    return row
  })
}

export function rowsOf(blocks: DiffBlock[], t: Translate): Row[] {
  return blocks.flatMap((block) => [...headingOf(block, t), ...lineRowsOf(block, t)])
}
