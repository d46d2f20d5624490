import { type ReactElement, useState } from 'react'
import { ChevronIcon, type SettingsProps } from '../compat.ts'
import { PreviewDialog } from '../preview/PreviewDialog.tsx'
import { ModeField } from './ModeField.tsx'

export function SettingsPage({ setting, t }: SettingsProps): ReactElement {
  return (
    <>
      <ModeField setting={setting} t={t} />
      <PreviewDialog t={t} />
    </>
  )
}

export function SettingsCard({ setting, t }: SettingsProps): ReactElement {
  const [isOpen, setIsOpen] = useState(false)
  return (
    <li className="dap-card" data-open={isOpen}>
      <button
        type="button"
        className="dap-card-header"
        aria-expanded={isOpen}
        onClick={() => setIsOpen(!isOpen)}
      >
        <span className="dap-card-title">{t('title')}</span>
        <span className="dap-card-description">{t('description')}</span>
        <ChevronIcon className="dap-card-chevron" />
      </button>
      {isOpen && (
        <div className="dap-card-body">
          <SettingsPage setting={setting} t={t} />
        </div>
      )}
    </li>
  )
}
