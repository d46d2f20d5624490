import { Button, Modal } from '@deepseek-ai/dsh-client-ui-primitives'
import { type FocusEvent, type ReactElement, type ReactNode, useEffect, useState } from 'react'
import { FOCUSABLE, useKeptFocus } from '../diff/useKeptFocus.ts'
import type { Translate } from '../locales.ts'
import { Preview } from './Preview.tsx'

/**
 * Passes the focus round from the dialog's last stop. DSH 0.2.1 wraps Tab at the last element that
 * it knows to be focusable, and would skip an editor or a disclosure.
 */
function wrapFocus({ currentTarget, relatedTarget }: FocusEvent): void {
  const all = [...currentTarget.parentElement!.querySelectorAll<HTMLElement>(FOCUSABLE)]
  const stops = all.filter((one) => one !== currentTarget && one.checkVisibility())
  stops.at(relatedTarget === stops[0] ? -1 : 0)!.focus()
}

/**
 * The dialog of DSH 0.1.0 neither keeps the focus inside nor gives it back, and its Escape closes
 * the settings too.
 */
function Frame({ close, children }: { close(): void; children: ReactNode }): ReactElement {
  const frame = useKeptFocus()
  const [opener] = useState(document.activeElement as HTMLElement)
  useEffect(() => {
    const others = [...document.body.children].filter(
      (one) => !one.contains(frame.current) && !one.hasAttribute('inert'),
    )
    for (const other of others) other.toggleAttribute('inert', true)
    frame.current!.querySelector('button')!.focus()
    return () => {
      for (const other of others) other.removeAttribute('inert')
      opener.focus()
    }
  }, [frame, opener])

  // React would miss the key that closes Find, whose box is gone by then.
  useEffect(() => {
    const element = frame.current!
    function closeOnEscape(event: KeyboardEvent): void {
      if (event.key !== 'Escape') return
      event.stopPropagation()
      if (!event.defaultPrevented && !event.isComposing) close()
    }
    element.addEventListener('keydown', closeOnEscape)
    return () => element.removeEventListener('keydown', closeOnEscape)
  }, [frame, close])

  return (
    <div className="dap-frame" ref={frame}>
      {children}
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it passes the focus on */}
      <span tabIndex={0} onFocus={wrapFocus} />
    </div>
  )
}

/** The card's button, and the dialog that it opens. */
export function PreviewDialog({ t }: { t: Translate }): ReactElement {
  const [isOpen, setIsOpen] = useState(false)
  const close = (): void => setIsOpen(false)
  return (
    <div className="dap-section">
      <div className="dap-line">
        <span className="dap-label">{t('preview')}</span>
        <Button size="sm" variant="outline" onClick={() => setIsOpen(true)}>
          {t('openPreview')}
        </Button>
      </div>
      <p className="dap-hint">{t('previewHint')}</p>
      <Modal open={isOpen} onClose={close} title={t('preview')} className="dap-dialog" headless>
        <Frame close={close}>
          <Preview close={close} t={t} />
        </Frame>
      </Modal>
    </div>
  )
}
