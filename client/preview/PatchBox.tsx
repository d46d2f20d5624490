import { Button } from '@deepseek-ai/dsh-client-ui-primitives'
import { type ReactElement, Suspense, useEffect, useRef } from 'react'
import { type EditorControls, type EditorMemory, TextEditor } from '../editor/index.ts'
import type { Translate } from '../locales.ts'
import type { Draft } from './draft.ts'

/** A new object asks for the line to be selected again. */
export interface LineRequest {
  line: number
}

const memory: EditorMemory = {}

export function PatchBox({
  draft,
  request,
  t,
}: {
  draft: Draft
  request: LineRequest | undefined
  t: Translate
}): ReactElement {
  const controls = useRef<EditorControls>(null)
  useEffect(() => request && controls.current?.selectLine(request.line), [request])
  return (
    <>
      <div className="dap-line">
        <span className="dap-heading">{t('patch')}</span>
        <Button size="sm" onClick={() => controls.current?.undo()}>
          {t('undo')}
        </Button>
      </div>
      <div className="dap-panel dap-patch" data-drop-patch>
        <Suspense>
          <TextEditor
            value={typeof draft.patch === 'string' ? draft.patch : ''}
            label={t('patch')}
            placeholder={t('patchPlaceholder')}
            onChange={draft.edit}
            controls={controls}
            memory={memory}
            t={t}
          />
        </Suspense>
      </div>
    </>
  )
}
