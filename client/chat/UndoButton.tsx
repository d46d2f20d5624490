// A row's Undo, or why it has none.

import { Button } from '@deepseek-ai/dsh-client-ui-primitives'
import { type MouseEvent, type ReactElement, useState } from 'react'
import type { Translate } from '../locales.ts'
import type { CallOutcome } from './call.ts'

interface Props {
  call: CallOutcome
  callId: string | undefined
  undoneIds: readonly string[]
  /** Runs `/undo-patch`, whose own row then says how it went. False if the command did not run. */
  undo(id: string): Promise<boolean>
  t: Translate
}

export function UndoButton({ call: { state, logged, refusal }, callId, undoneIds, undo, t }: Props): ReactElement | null {
  const [progress, setProgress] = useState<'working' | 'unreached'>()
  const { undoId, noUndo } = logged ?? refusal ?? {}
  // A kill has logged nothing, so only the call's own id is known.
  const id = state === 'unknown' ? callId : undoId
  if (noUndo) return <span title={t(`noUndo.${noUndo}`)}>{t('noUndo')}</span>
  if (id === undefined) return null
  if (undoneIds.includes(id)) return <span className="dap-badge">{t('undone')}</span>

  async function run(event: MouseEvent): Promise<void> {
    event.stopPropagation()
    if (progress === 'working') return
    setProgress('working')
    setProgress((await undo(id!).catch(() => false)) ? undefined : 'unreached')
  }

  return (
    <>
      <Button
        size="sm"
        className="dap-undo"
        aria-busy={progress === 'working'}
        onClick={(event) => void run(event)}
        onKeyDown={(event) => event.stopPropagation()}
      >
        {t('undo')}
      </Button>
      {progress === 'unreached' && (
        <span className="dap-error" role="alert">
          {t('undoUnreached')}
        </span>
      )}
    </>
  )
}
