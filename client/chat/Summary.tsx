// What a closed row shows: its files, whether it deletes, and its counts or why it failed.

import type { ReactElement } from 'react'
import { type FileDiff, isLoss } from '../../src/patch/report/diff.ts'
import { Counts } from '../diff/DiffView.tsx'
import { PathName } from '../diff/PathName.tsx'
import { en, type Translate } from '../locales.ts'
import type { Call } from './call.ts'

const NAMED_FILES = 3

function reasonOf({ state, refusal }: Call, t: Translate): string | undefined {
  if (state === 'partial') return t('partial')
  if (state !== 'failed') return undefined
  // A later release may have logged a code that this one lacks.
  return refusal && `problem.${refusal.code}` in en ? t(`problem.${refusal.code}`) : t('failed')
}

export function Summary({
  call,
  files,
  omitted,
  t,
}: {
  call: Call
  files: FileDiff[]
  omitted: number
  t: Translate
}): ReactElement {
  const { state, logged, refusal } = call
  const paths = refusal?.path ? [refusal.path] : [...new Set(files.map(({ path, moveTo }) => moveTo ?? path))]
  const more = Math.max(paths.length - NAMED_FILES, 0) + omitted
  const lost = state === 'running' || state === 'done' ? (logged?.lostCount ?? files.filter(isLoss).length) : 0
  const reason = reasonOf(call, t)
  const total = (count: 'added' | 'removed'): number => logged?.[count] ?? files.reduce((sum, file) => sum + file[count], 0)
  return (
    <span className="dap-call-summary">
      <span className="dap-call-names">
        {paths.slice(0, NAMED_FILES).map((path) => (
          <PathName key={path} path={path} />
        ))}
      </span>
      {more > 0 && <span>{t('andMore', { count: more })}</span>}
      {reason && <span className="dap-call-reason">{reason}</span>}
      {lost > 0 && <span className="dap-badge dap-removed">{t(state === 'running' ? 'willLose' : 'lost', { count: lost })}</span>}
      {(logged ?? state === 'running') && <Counts added={total('added')} removed={total('removed')} />}
    </span>
  )
}
