// What an open row shows.

import type { ReactElement } from 'react'
import type { FileDiff } from '../../src/patch/report/blocks.ts'
import { InspectIcon } from '../compat.ts'
import { FileList, type Tense } from '../diff/FileList.tsx'
import { useKeptFocus } from '../diff/useKeptFocus.ts'
import type { Translate } from '../locales.ts'
import type { CallOutcome } from './call.ts'
import { CopyDiff } from './CopyDiff.tsx'

/** The tense in which to show the patch's own text, for a call that logged no diff. */
function tenseOf({ state, refusal }: CallOutcome): Tense | undefined {
  if (state === 'failed') return refusal?.code === 'not-approved' ? 'never' : undefined
  if (state === 'running') return 'future'
  return state === 'done' ? 'told' : 'maybe'
}

interface Props {
  call: CallOutcome
  changed: FileDiff[] | undefined
  outline: FileDiff[]
  omitted: number
  inspect?(): void
  t: Translate
}

export function CallBody({ call, changed, outline, omitted, inspect, t }: Props): ReactElement {
  const noUndo = (call.logged ?? call.refusal)?.noUndo
  const tense = changed ? undefined : tenseOf(call)
  return (
    <div className="dap-call-body" ref={useKeptFocus()}>
      {call.isStoppedLate && <p className="dap-hint">{t('stoppedLate')}</p>}
      {noUndo && <p className="dap-hint">{t(`noUndo.${noUndo}`)}</p>}
      {changed && (
        <FileList files={changed} tense="past" t={t}>
          {(diff) => <CopyDiff diff={diff} t={t} />}
        </FileList>
      )}
      {omitted > 0 && <p className="dap-hint">{t('omittedFiles', { count: omitted })}</p>}
      {tense && <FileList files={outline} tense={tense} t={t} />}
      {!call.logged && call.text !== '' && <pre className="dap-panel dap-message">{call.text}</pre>}
      {inspect && (
        <button type="button" className="dap-inspect" onClick={inspect}>
          <InspectIcon />
          {t('inspect')}
        </button>
      )}
    </div>
  )
}
