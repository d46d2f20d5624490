import { type ReactElement, useCallback, useId, useRef, useState, useSyncExternalStore } from 'react'
import { DEFAULT_MODE, type Mode, MODES } from '../../src/patch/names.ts'
import { ChevronIcon, type SettingsProps } from '../compat.ts'

export function ModeField({ setting, t }: SettingsProps): ReactElement {
  const id = useId()
  const subscribe = useCallback((listener: () => void) => setting.subscribe(listener), [setting])
  const { status, value, writable } = useSyncExternalStore(subscribe, () => setting.getSnapshot())
  const [saving, setSaving] = useState<Mode>()
  const [hasFailed, setHasFailed] = useState(false)
  const lastChoice = useRef(0)

  async function choose(mode: Mode): Promise<void> {
    const choice = ++lastChoice.current
    setSaving(mode)
    // Releases differ in how they report a failure, so the stored value is the judge.
    await setting.set('mode', mode).catch(() => undefined)
    if (choice !== lastChoice.current) return
    setHasFailed(setting.getSnapshot().value?.mode !== mode)
    setSaving(undefined)
  }

  const isReadOnly = status === 'unavailable' || (status === 'ready' && !writable)
  return (
    <div className="dap-section">
      <div className="dap-line">
        <label className="dap-label" htmlFor={id}>
          {t('offerTo')}
        </label>
        <span className="dap-select">
          <select
            id={id}
            aria-describedby={`${id}-hint`}
            value={saving ?? value?.mode ?? DEFAULT_MODE}
            disabled={isReadOnly || status === 'loading'}
            onChange={({ target }) => void choose(target.value as Mode)}
          >
            {MODES.map((mode) => (
              <option key={mode} value={mode}>
                {t(`mode.${mode}`)}
              </option>
            ))}
          </select>
          <ChevronIcon />
        </span>
      </div>
      <p id={`${id}-hint`} className="dap-hint">
        {t(isReadOnly ? 'readOnly' : 'offerHint')}
      </p>
      {hasFailed && (
        <p className="dap-hint dap-error" role="alert">
          {t('saveFailed')}
        </p>
      )}
    </div>
  )
}
