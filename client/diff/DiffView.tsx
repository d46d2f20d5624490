// One file's diff, for the preview and the chat row alike. Only the rows in view are drawn.

import { type CSSProperties, type ReactElement, type ReactNode, useMemo, useState } from 'react'
import type { FileDiff } from '../../src/patch/report/diff.ts'
import type { Translate } from '../locales.ts'
import type { OutlinedFile } from '../worker/protocol.ts'
import { CodeLine } from './CodeLine.tsx'
import { type Row, rowsOf } from './rows.ts'

const ROW_HEIGHT = 20
const ROWS_IN_VIEW = 18
/** Drawn beyond each edge, so that scrolling shows no gap. */
const SPARE_ROWS = 12

export function Counts({ added, removed }: { added: number; removed: number }): ReactElement {
  return (
    <span className="dap-counts">
      {added > 0 && <span className="dap-added">+{added}</span>} {removed > 0 && <span className="dap-removed">−{removed}</span>}
    </span>
  )
}

export function FileHeader({ file, label, children }: { file: OutlinedFile; label: string; children?: ReactNode }): ReactElement {
  const name = file.moveTo === undefined ? file.path : `${file.path} → ${file.moveTo}`
  return (
    <div className="dap-file-header">
      <span className="dap-badge" data-kind={file.kind}>
        {label}
      </span>
      <span className="dap-path" title={name}>
        {name}
      </span>
      {children}
    </div>
  )
}

function DiffRow({ row, t }: { row: Row; t: Translate }): ReactElement {
  if ('lines' in row) {
    return (
      <div className="dap-row dap-hunk" data-tier={row.tier}>
        {t('atLine', { line: row.oldLine })} · <span>{t(`tier.${row.tier!}`)}</span>
      </div>
    )
  }
  return (
    <div className="dap-row" data-sign={row.sign}>
      <span className="dap-number">{row.oldLine}</span>
      <span className="dap-number">{row.newLine}</span>
      <span className="dap-sign">{row.sign === '-' ? '−' : row.sign}</span>
      <CodeLine text={row.text} against={row.against} />
    </div>
  )
}

function Rows({ diff, t }: { diff: FileDiff; t: Translate }): ReactElement {
  const rows = useMemo(() => rowsOf(diff.blocks), [diff])
  const [topRow, setTopRow] = useState(0)
  const first = Math.max(0, Math.min(topRow, rows.length - ROWS_IN_VIEW) - SPARE_ROWS)
  const { oldLine, newLine, lines } = diff.blocks.at(-1)!
  const style = {
    '--dap-digits': String(Math.max(oldLine, newLine) + lines.length).length,

    // Half a row at the edge shows that there is more.
    maxHeight: (ROWS_IN_VIEW - 0.5) * ROW_HEIGHT,
  } as CSSProperties
  return (
    <section
      className="dap-rows"
      style={style}
      // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- the keyboard must be able to scroll it
      tabIndex={0}
      aria-label={t('diffOf', { path: diff.path })}
      onScroll={({ currentTarget }) => setTopRow(Math.floor(currentTarget.scrollTop / ROW_HEIGHT))}
    >
      <div style={{ height: rows.length * ROW_HEIGHT, paddingTop: first * ROW_HEIGHT }}>
        {rows.slice(first, first + ROWS_IN_VIEW + 2 * SPARE_ROWS).map((row, index) => (
          <DiffRow key={first + index} row={row} t={t} />
        ))}
      </div>
    </section>
  )
}

export function DiffView({
  diff,
  label,
  actions,
  t,
}: {
  diff: FileDiff
  label?: string
  actions?: ReactNode
  t: Translate
}): ReactElement {
  return (
    <div className="dap-panel">
      <FileHeader file={diff} label={label ?? t(`kind.${diff.kind}`)}>
        <Counts added={diff.added} removed={diff.removed} />
        {actions}
      </FileHeader>
      {diff.blocks.length > 0 && <Rows diff={diff} t={t} />}
      {diff.isTruncated && <p className="dap-hint dap-panel-note">{t('truncated')}</p>}
    </div>
  )
}
