// One file's diff, for the preview and the chat row alike.

import { type ReactElement, type ReactNode, useState } from 'react'
import type { FileDiff } from '../../src/patch/report/blocks.ts'
import { isLoss } from '../../src/patch/report/changed-files.ts'
import { ChevronIcon } from '../compat.ts'
import type { Translate } from '../locales.ts'
import { DiffRows } from './DiffRows.tsx'
import { PathName } from './PathName.tsx'
import { visible } from './visible.ts'

export function Counts({ added, removed }: { added: number; removed: number }): ReactElement {
  return (
    <span className="dap-counts">
      <span className="dap-added">+{added}</span> <span className="dap-removed">-{removed}</span>
    </span>
  )
}

/** The size of a lost file that is binary, or too large to have been read. */
export function RemovedBytes({ count, t }: { count: number; t: Translate }): ReactElement {
  return (
    <span className="dap-counts dap-removed">
      {t('removedBytes', { count: count.toLocaleString('en') })}
    </span>
  )
}

interface Props {
  diff: FileDiff & { otherPaths?: string[] }
  label: string
  /** The file exists after the patch, so a click on its name may open it. */
  opens: boolean
  startsOpen: boolean
  /** False for a patch's own text, whose counts are not what it does to the file. */
  showsCounts: boolean
  actions?: ReactNode
  t: Translate
}

export function DiffView({
  diff,
  label,
  opens,
  startsOpen,
  showsCounts,
  actions,
  t,
}: Props): ReactElement {
  const [isOpen, setIsOpen] = useState(startsOpen)
  const {
    kind,
    path,
    otherPaths = [],
    moveTo,
    copyFrom,
    mode,
    blocks,
    removedBytes,
    replacements,
    hiddenReplacements,
  } = diff
  const kindOfChange = diff.isUnchanged ? undefined : kind
  const source = moveTo === undefined ? copyFrom : path
  return (
    <div className="dap-panel">
      <div className="dap-file-header">
        {blocks.length > 0 && (
          <button
            type="button"
            className="dap-fold"
            aria-label={t('linesOf', { path: moveTo ?? path })}
            aria-expanded={isOpen}
            onClick={() => setIsOpen(!isOpen)}
          >
            <ChevronIcon />
          </button>
        )}
        <span className="dap-badge" data-kind={isLoss(diff) ? 'delete' : kindOfChange}>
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
        {showsCounts && diff.added + diff.removed > 0 && (
          <Counts added={diff.added} removed={diff.removed} />
        )}
        {removedBytes !== undefined && <RemovedBytes count={removedBytes} t={t} />}
        {replacements !== undefined && (
          <span className="dap-hint">{t('replacements', { count: replacements })}</span>
        )}
        <span className="dap-actions">{actions}</span>
      </div>
      {otherPaths.length > 0 && (
        <p className="dap-hint dap-panel-note">
          {t('orPaths', { paths: visible(otherPaths.join(', ')) })}
        </p>
      )}
      {diff.pasted && (
        <p className="dap-hint dap-panel-note">
          {t('pasted', {
            sources: diff.pasted
              .map(({ from, first, last }) =>
                t('linesOfFile', { path: visible(from), first, last }),
              )
              .join(' · '),
          })}
        </p>
      )}
      {isOpen && blocks.length > 0 && <DiffRows diff={diff} t={t} />}
      {diff.isTruncated && (isOpen || blocks.length === 0) && (
        <p className="dap-hint dap-panel-note">
          {hiddenReplacements
            ? t('hiddenReplacements', { count: hiddenReplacements })
            : t('truncated')}
        </p>
      )}
    </div>
  )
}
