import { Button } from '@deepseek-ai/dsh-client-ui-primitives'
import { type ReactElement, useId, useRef, useState } from 'react'
import type { Translate } from '../locales.ts'
import { Preview } from './Preview.tsx'

/** The card's button, and the dialog that it opens. The browser's own dialog keeps the focus inside and gives it back. */
export function PreviewDialog({ t }: { t: Translate }): ReactElement {
  const id = useId()
  const dialog = useRef<HTMLDialogElement>(null)
  const [isOpen, setIsOpen] = useState(false)

  function open(): void {
    dialog.current!.showModal()
    setIsOpen(true)
  }

  return (
    <div className="dap-section">
      <div className="dap-line">
        <span className="dap-label">{t('preview')}</span>
        <Button size="sm" variant="outline" onClick={open}>
          {t('openPreview')}
        </Button>
      </div>
      <p className="dap-hint">{t('previewHint')}</p>
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- Escape would close DSH's settings too */}
      <dialog
        ref={dialog}
        className="dap-dialog"
        aria-labelledby={id}
        onClose={() => setIsOpen(false)}
        onKeyDown={(event) => event.stopPropagation()}
      >
        <div className="dap-line dap-dialog-header">
          <span id={id} className="dap-card-title">
            {t('preview')}
          </span>
          <Button size="sm" onClick={() => dialog.current!.close()}>
            {t('close')}
          </Button>
        </div>
        {isOpen && <Preview t={t} />}
      </dialog>
    </div>
  )
}
