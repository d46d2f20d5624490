// A row's Undo, or why it has none.

import { Button } from '@deepseek-ai/dsh-client-ui-primitives'
import { type MouseEvent, type ReactElement, useState } from 'react'
import { parseOutcome } from '../../src/patch/report/undo-outcome.ts'
import type { Translate } from '../locales.ts'
import type { CallOutcome } from './call.ts'

interface Props {
  call: CallOutcome
  callId: string | undefined
  undoneIds: readonly string[]
  /** Runs `/undo-patch`, and gives its answer if it ran. */
  undo(id: string): Promise<string | undefined>
  t: Translate
}

export function UndoButton({
  call: { state, logged, refusal },
  callId,
  undoneIds,
  undo,
  t,
}: Props): ReactElement | null {
  const [isWorking, setIsWorking] = useState(false)
  // The command's own row is at the end of the chat, which may be out of view.
  const [failure, setFailure] = useState<string>()
  const { undoId, noUndo } = logged ?? refusal ?? {}
  // A kill has logged nothing, so only the call's own id is known.
  const id = state === 'unknown' ? callId : undoId
  if (noUndo) return <span title={t(`noUndo.${noUndo}`)}>{t('noUndo')}</span>
  if (id === undefined) return null
  if (undoneIds.includes(id)) return <span className="dap-badge">{t('undone')}</span>

  async function run(event: MouseEvent): Promise<void> {
    event.stopPropagation()
    if (isWorking) return
    setIsWorking(true)
    const code = parseOutcome(await undo(id!).catch(() => undefined))?.code
    setFailure(code === 'undone' ? undefined : t(code ? `undo.${code}` : 'undoUnreached'))
    setIsWorking(false)
  }

  return (
    <>
      <Button
        size="sm"
        className="dap-undo"
        aria-busy={isWorking}
        onClick={(event) => void run(event)}
        onKeyDown={(event) => event.stopPropagation()}
      >
        {t('undo')}
      </Button>
      {failure && (
        <span className="dap-error" role="alert">
          {failure}
        </span>
      )}
    </>
  )
}
