import { StateDot } from '@deepseek-ai/dsh-client-ui-primitives'
import type { ReactElement } from 'react'
import type { Translate } from '../locales.ts'
import type { JobState } from '../worker/engine.ts'

const NAMED_MISSING = 5

function statusOf(
  { answer, error, isStale }: JobState<'preview'>,
  t: Translate,
): ['ongoing' | 'done' | 'warning' | 'error', string] | undefined {
  if (isStale) return ['ongoing', t('working')]
  if (error !== undefined) return ['error', t('engineFailed', { error })]
  if (!answer) return undefined
  const { verdict, faults } = answer
  if (verdict.kind === 'refused') return ['error', t('refused')]
  if (verdict.kind === 'applied') {
    if (faults.size > 0) return ['warning', t('appliesElsewhere')]
    return [
      'done',
      `${t('applies')} · ${t('engineTime', { time: verdict.milliseconds.toFixed(1) })}`,
    ]
  }
  const { missing } = verdict
  return [
    'warning',
    t('waiting', {
      paths:
        missing.slice(0, NAMED_MISSING).join(', ') + (missing.length > NAMED_MISSING ? ', …' : ''),
    }),
  ]
}

export function Status({ job, t }: { job: JobState<'preview'>; t: Translate }): ReactElement {
  const status = statusOf(job, t)
  return (
    <output className="dap-status">
      {status && <StateDot state={status[0]} />}
      <span title={status?.[1]}>{status?.[1]}</span>
    </output>
  )
}
