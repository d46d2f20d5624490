import { type ReactElement, useState } from 'react'
import { ChevronIcon, type SettingsProps } from '../compat.ts'
import { Preview } from '../preview/Preview.tsx'
import { ModeField } from './ModeField.tsx'

export function SettingsPage({ setting, t }: SettingsProps): ReactElement {
  return (
    <>
      <ModeField setting={setting} t={t} />
      <Preview t={t} />
    </>
  )
}

export function SettingsCard({ setting, t }: SettingsProps): ReactElement {
  // Once opened, the body stays mounted, so that closing the card does not discard a patch being typed.
  const [state, setState] = useState<'unopened' | 'open' | 'closed'>('unopened')
  const isOpen = state === 'open'
  return (
    <li className="dap-card" data-open={isOpen}>
      <button
        type="button"
        className="dap-card-header"
        aria-expanded={isOpen}
        onClick={() => setState(isOpen ? 'closed' : 'open')}
      >
        <span className="dap-card-title">{t('title')}</span>
        <span className="dap-card-description">{t('description')}</span>
        <ChevronIcon className="dap-card-chevron" />
      </button>
      {state !== 'unopened' && (
        <div className="dap-card-body" hidden={!isOpen}>
          <SettingsPage setting={setting} t={t} />
        </div>
      )}
    </li>
  )
}
