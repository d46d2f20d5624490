// Lays a file's diff out as rows, in the user's language.

import { type DiffBlock, LEFT_OUT } from '../../src/patch/report/diff.ts'
import type { Translate } from '../locales.ts'
import { visible } from './visible.ts'

export interface Row {
  /** Absent for a heading or a note. */
  sign?: string
  text: string
  oldLine?: number
  newLine?: number
  /** The line that it replaces or is replaced by. */
  against?: string
  /** Only where that line's differs. */
  ending?: string
}

function headingOf({ header, tier, oldLine, line = oldLine }: DiffBlock, t: Translate): Row[] {
  if (header !== undefined) return [{ text: visible(header) }]
  return tier ? [{ text: `${t('atLine', { line })} · ${t(`tier.${tier}`)}` }] : []
}

function lineRowsOf({ oldLine, newLine, lines, endings }: DiffBlock, t: Translate): Row[] {
  let removed: Row[] = []
  let paired = 0
  const isNumbered = oldLine > 0
  return lines.map((line, index) => {
    const sign = line[0]!
    if (sign === LEFT_OUT) {
      const count = Number(line.slice(2))
      if (line[1] === '+') newLine += count
      else oldLine += count
      return { text: count > 0 ? t('leftOut', { count }) : t('unquoted') }
    }
    const ending = endings?.[index]
    const row: Row = {
      sign,
      text: visible(line.slice(1)),
      ending: ending && t(`ending.${ending}`),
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

export function rowsOf(blocks: DiffBlock[], t: Translate): Row[] {
  return blocks.flatMap((block) => [...headingOf(block, t), ...lineRowsOf(block, t)])
}
