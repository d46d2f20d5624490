// The chat's row for `/undo-patch`, in the user's language.

import { StateDot } from '@deepseek-ai/dsh-client-ui-primitives'
import type { ReactElement } from 'react'
import { parseOutcome } from '../../src/patch/report/undo-outcome.ts'
import { visible } from '../diff/visible.ts'
import type { Translate } from '../locales.ts'

const DOTS = { success: 'done', error: 'error' } as const

interface Props {
  node: { outcome: { kind: 'success' | 'error'; text?: string } | null }
  t: Translate
}

export function UndoRow({ node: { outcome }, t }: Props): ReactElement {
  const parsed = parseOutcome(outcome?.text)
  return (
    <output className="dap-undo-row">
      <StateDot state={outcome ? DOTS[outcome.kind] : 'ongoing'} />
      <span>
        {parsed ? t(`undo.${parsed.code}`) : (outcome?.text ?? t('undoing'))}{' '}
        {parsed && <bdi>{visible(parsed.paths.join(', '))}</bdi>}
      </span>
    </output>
  )
}
