// What a closed row shows: its files, whether it deletes, and its counts or why it failed. The line
// wraps, so that none of those is cut off.

import { type ReactElement, type ReactNode, useContext } from 'react'
import type { FileDiff } from '../../src/patch/report/blocks.ts'
import { isLoss } from '../../src/patch/report/changed-files.ts'
import { Counts, RemovedBytes } from '../diff/DiffView.tsx'
import { standingAfter } from '../diff/FileList.tsx'
import { PathName, shownPath, CallPathsContext } from '../diff/PathName.tsx'
import { en, type Translate } from '../locales.ts'
import type { CallOutcome } from './call.ts'
import { shortNames } from './short-names.ts'

const NAMED_FILES = 3

function reasonOf({ state, refusal }: CallOutcome, t: Translate): string | undefined {
  if (state === 'partial' || state === 'unknown') return t(state)
  if (state !== 'failed') return undefined
  // A later release may have logged a code that this one does not know.
  return refusal && `problem.${refusal.code}` in en ? t(`problem.${refusal.code}`) : t('failed')
}

interface Props {
  call: CallOutcome
  files: FileDiff[]
  omitted: number
  /**
   * The counts of the patch's own lines are shown only while it is being written, or if they are
   * all that it changed.
   */
  showsCounts: boolean
  children?: ReactNode
  t: Translate
}

export function Summary({ call, files, omitted, showsCounts, children, t }: Props): ReactElement {
  const directories = useContext(CallPathsContext)
  const { state, logged, refusal } = call
  const paths = refusal?.path
    ? [refusal.path]
    : [...new Set(files.map(({ path, moveTo }) => moveTo ?? path))]
  const names = shortNames(
    paths.map((path) => shownPath(directories, path)),
    NAMED_FILES,
  )
  const more = paths.length - names.length + omitted
  const standing = standingAfter(state === 'done' ? files : [])
  const reason = reasonOf(call, t)
  const lost = reason ? 0 : (logged?.lostCount ?? files.filter(isLoss).length)
  const total = (count: 'added' | 'removed'): number =>
    logged?.[count] ?? files.reduce((sum, file) => sum + file[count], 0)
  const bytes = files.reduce((sum, { removedBytes = 0 }) => sum + removedBytes, 0)
  return (
    <span className="dap-call-summary">
      {names.map((name, index) => (
        <PathName
          key={paths[index]}
          path={paths[index]!}
          shortName={name}
          opens={standing.has(paths[index]!)}
        />
      ))}
      {more > 0 && <span>{t('andMore', { count: more })}</span>}
      {reason && <span className="dap-call-reason">{reason}</span>}
      {lost > 0 && (
        <span className="dap-badge dap-removed">
          {t(state === 'running' ? 'willLose' : 'lost', { count: lost })}
        </span>
      )}
      {!reason &&
        showsCounts &&
        files.length > 0 &&
        (bytes === 0 || total('added') + total('removed') > 0) && (
          <Counts added={total('added')} removed={total('removed')} />
        )}
      {!reason && bytes > 0 && <RemovedBytes count={bytes} t={t} />}
      {children}
    </span>
  )
}
