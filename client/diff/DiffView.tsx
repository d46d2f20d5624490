// One file's diff, for the preview and the chat row alike. Only the rows in view are drawn.

import { Button } from '@deepseek-ai/dsh-client-ui-primitives'
import { type CSSProperties, type ReactElement, type ReactNode, useMemo, useState } from 'react'
import { type FileDiff, isLoss } from '../../src/patch/report/diff.ts'
import type { Translate } from '../locales.ts'
import { CodeLine } from './CodeLine.tsx'
import { PathName } from './PathName.tsx'
import { type Row, rowsOf } from './rows.ts'
import { visible } from './visible.ts'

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

function DiffRow({ row, t }: { row: Row; t: Translate }): ReactElement {
  if ('lines' in row) {
    if (row.header !== undefined) return <div className="dap-row dap-hunk">{visible(row.header)}</div>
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
      <span className="dap-sign">{row.isContinued ? '↪' : row.sign === '-' ? '−' : row.sign}</span>
      <CodeLine text={row.text} against={row.against} />
      {row.ending && <mark className="dap-ending">{t(`ending.${row.ending}`)}</mark>}
    </div>
  )
}

function Rows({ diff, t }: { diff: FileDiff; t: Translate }): ReactElement {
  const rows = useMemo(() => rowsOf(diff.blocks), [diff])
  const [topRow, setTopRow] = useState(0)
  const first = Math.max(0, Math.min(topRow, rows.length - ROWS_IN_VIEW) - SPARE_ROWS)
  const { oldLine, newLine, lines } = diff.blocks.at(-1)!
  const style = {
    '--dap-digits': oldLine > 0 ? String(Math.max(oldLine, newLine) + lines.length).length : 0,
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

interface Props {
  diff: FileDiff & { otherPaths?: string[] }
  label: string
  /** The file stands, so its name may open it. */
  opens: boolean
  startsOpen: boolean
  actions?: ReactNode
  t: Translate
}

export function DiffView({ diff, label, opens, startsOpen, actions, t }: Props): ReactElement {
  const [isOpen, setIsOpen] = useState(startsOpen)
  const { kind, path, otherPaths = [], moveTo, copyFrom, mode, blocks } = diff
  const source = moveTo === undefined ? copyFrom : path
  return (
    <div className="dap-panel">
      <div className="dap-file-header">
        <span className="dap-badge" data-kind={isLoss(diff) ? 'delete' : diff.isUnchanged ? undefined : kind}>
          {label}
        </span>
        {source !== undefined && (
          <>
            <PathName path={source} />
            <span className="dap-hint">→</span>
          </>
        )}
        <PathName path={moveTo ?? path} opens={opens} />
        {mode && !diff.isUnchanged && <span className="dap-badge">{t(`mode.${mode}`)}</span>}
        <Counts added={diff.added} removed={diff.removed} />
        <span className="dap-actions">
          {!startsOpen && blocks.length > 0 && (
            <Button size="sm" aria-expanded={isOpen} onClick={() => setIsOpen(!isOpen)}>
              {t('lines')}
            </Button>
          )}
          {actions}
        </span>
      </div>
      {otherPaths.length > 0 && (
        <p className="dap-hint dap-panel-note">{t('orPaths', { paths: visible(otherPaths.join(', ')) })}</p>
      )}
      {isOpen && blocks.length > 0 && <Rows diff={diff} t={t} />}
      {diff.isTruncated && <p className="dap-hint dap-panel-note">{t('truncated')}</p>}
    </div>
  )
}
