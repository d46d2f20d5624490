import { Button } from '@deepseek-ai/dsh-client-ui-primitives'
import type { ReactElement } from 'react'
import type { Translate } from '../locales.ts'
import type { Need, Source } from '../worker/protocol.ts'
import { formatSize } from './sources.ts'
import { TextBox } from './TextBox.tsx'

const MAX_BOX_ROWS = 10

interface Props {
  need: Need
  source: Source | undefined
  onChange(content: string | Blob): void
  onChoose(): void
  onRemove(): void
  t: Translate
}

/** A picked file never goes into the text box, which would change its line endings. */
export function FileField({ need: { path, fault }, source, onChange, onChoose, onRemove, t }: Props): ReactElement {
  const content = source?.content ?? ''
  return (
    <div className="dap-panel" data-drop-path={path}>
      <div className="dap-file-header">
        {!source && <span className="dap-badge dap-missing">{t('missing')}</span>}
        <span className="dap-path" title={path}>
          {path}
        </span>
        {content instanceof Blob && <span className="dap-hint">{formatSize(content.size)}</span>}
        <span className="dap-actions">
          <Button size="sm" aria-label={t('chooseFor', { path })} onClick={onChoose}>
            {t('choose')}
          </Button>
          {/* One button in both roles, so that pressing it does not lose the focus. */}
          <Button size="sm" aria-label={source && t('removeFile', { path })} onClick={source ? onRemove : () => onChange('')}>
            {t(source ? 'remove' : 'useEmpty')}
          </Button>
        </span>
      </div>
      {typeof content === 'string' && (
        <TextBox
          aria-label={path}
          value={content}
          rows={Math.max(2, content.split('\n', MAX_BOX_ROWS).length)}
          placeholder={t('filePlaceholder')}
          onChange={onChange}
        />
      )}
      {fault && (
        <p className="dap-hint dap-error dap-panel-note" role="alert">
          {t(`problem.${fault}`)}
        </p>
      )}
    </div>
  )
}

interface UnusedProps {
  source: Source
  /** Several needed paths have its name, so only the user can say which it is. */
  hasNamesakes: boolean
  onRemove(): void
  t: Translate
}

export function UnusedFile({ source, hasNamesakes, onRemove, t }: UnusedProps): ReactElement {
  return (
    <div className="dap-panel dap-file-header">
      <span className="dap-path">{source.name}</span>
      <span className="dap-hint">{t(hasNamesakes ? 'namesakes' : 'unused')}</span>
      <span className="dap-actions">
        <Button size="sm" aria-label={t('removeFile', { path: source.name })} onClick={onRemove}>
          {t('remove')}
        </Button>
      </span>
    </div>
  )
}
