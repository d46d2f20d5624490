import { Button, Menu } from '@deepseek-ai/dsh-client-ui-primitives'
import {
  type KeyboardEvent,
  type ReactElement,
  useCallback,
  useEffect,
  useId,
  useRef,
  useState,
  useSyncExternalStore,
} from 'react'
import { DEFAULT_MODE, type Mode, MODES } from '../../src/patch/names.ts'
import { ChevronIcon, type SettingsProps } from '../compat.ts'

export function ModeField({ setting, t }: SettingsProps): ReactElement {
  const id = useId()
  const subscribe = useCallback((listener: () => void) => setting.subscribe(listener), [setting])
  const { status, value, writable } = useSyncExternalStore(subscribe, () => setting.getSnapshot())
  const [isOpen, setIsOpen] = useState(false)
  const [saving, setSaving] = useState<Mode>()
  const [hasFailed, setHasFailed] = useState(false)
  const lastChoice = useRef(0)

  // The menu is drawn at the end of the page, so that nothing clips it. Tab would not reach it from
  // its button, so it takes the focus.
  useEffect(() => {
    if (isOpen)
      requestAnimationFrame(() =>
        document.querySelector<HTMLElement>('[role=menu] button')?.focus(),
      )
  }, [isOpen])

  function close(): void {
    setIsOpen(false)
    document.getElementById(id)!.focus()
  }

  /** On 0.1.0, the same key would close the settings too. */
  function closeOnEscape(event: KeyboardEvent): void {
    if (!isOpen || event.key !== 'Escape') return
    event.stopPropagation()
    close()
  }

  async function choose(mode: Mode): Promise<void> {
    const choice = ++lastChoice.current
    close()
    setSaving(mode)
    setHasFailed(false)
    // Releases differ in how they report a failure, so only the stored value can tell.
    await setting.set('mode', mode).catch(() => undefined)
    if (choice !== lastChoice.current) return
    setHasFailed(setting.getSnapshot().value?.mode !== mode)
    setSaving(undefined)
  }

  const isReadOnly = status === 'unavailable' || (status === 'ready' && !writable)
  const stored = value?.mode ?? DEFAULT_MODE
  return (
    <div className="dap-section dap-mode" role="presentation" onKeyDown={closeOnEscape}>
      <div className="dap-line">
        <span className="dap-label" id={`${id}-label`}>
          {t('offerTo')}
        </span>
        <Menu
          open={isOpen}
          align="end"
          portal
          className="dap-menu"
          items={MODES.map((mode) => ({ id: mode, label: t(`mode.${mode}`) }))}
          selectedId={stored}
          onSelect={(mode) => void choose(mode as Mode)}
          onClose={() => setIsOpen(false)}
          anchor={
            <Button
              id={id}
              size="sm"
              variant="outline"
              aria-labelledby={`${id}-label ${id}`}
              aria-describedby={`${id}-hint`}
              aria-haspopup="menu"
              aria-expanded={isOpen}
              disabled={isReadOnly || status === 'loading'}
              onClick={() => setIsOpen(!isOpen)}
            >
              {t(`mode.${stored}`)}
              <ChevronIcon />
            </Button>
          }
        />
      </div>
      <p id={`${id}-hint`} className="dap-hint">
        {t(isReadOnly ? 'readOnly' : 'offerHint')}
      </p>
      {saving && (
        <output className="dap-hint dap-missing">
          {t('saving', { mode: t(`mode.${saving}`) })}
        </output>
      )}
      {hasFailed && (
        <p className="dap-hint dap-error" role="alert">
          {t('saveFailed')}
        </p>
      )}
    </div>
  )
}
