import { type CSSProperties, type ReactElement, Suspense, useMemo } from 'react'
import type { FileDiff } from '../../src/patch/report/blocks.ts'
import { LongDiff } from '../editor/index.ts'
import type { Translate } from '../locales.ts'
import { CodeLine } from './CodeLine.tsx'
import { type Row, rowsOf } from './rows.ts'

/** Up to these limits every row is in the page, where the browser's own Find sees it. */
const MAX_PLAIN_ROWS = 200
const MAX_PLAIN_CHARACTERS = 40_000

function PlainRow({
  row: { sign, text, oldLine, newLine, against, ending },
}: {
  row: Row
}): ReactElement {
  if (!sign) return <div className="dap-row dap-hunk">{text}</div>
  return (
    <div className="dap-row" data-sign={sign} data-ending={ending}>
      <span className="dap-number">{oldLine}</span>
      <span className="dap-number">{newLine}</span>
      <span className="dap-sign">{sign}</span>
      <CodeLine text={text} against={against} />
    </div>
  )
}

export function DiffRows({
  diff: { blocks, path },
  t,
}: {
  diff: FileDiff
  t: Translate
}): ReactElement {
  const rows = useMemo(() => rowsOf(blocks, t), [blocks, t])
  const last = rows.findLast(({ oldLine, newLine }) => oldLine ?? newLine)
  const style = {
    '--dap-digits': last ? String(Math.max(last.oldLine ?? 0, last.newLine ?? 0)).length + 1 : 0,
  } as CSSProperties
  const label = t('diffOf', { path })
  if (
    rows.length > MAX_PLAIN_ROWS ||
    rows.reduce((sum, { text }) => sum + text.length, 0) > MAX_PLAIN_CHARACTERS
  )
    return (
      <div style={style}>
        <Suspense>
          <LongDiff rows={rows} label={label} t={t} />
        </Suspense>
      </div>
    )
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- the keyboard must be able to scroll it
    <section className="dap-rows" style={style} tabIndex={0} aria-label={label}>
      {rows.map((row, index) => (
        <PlainRow key={index} row={row} />
      ))}
    </section>
  )
}
