import { Button } from '@deepseek-ai/dsh-client-ui-primitives'
import type { ReactElement } from 'react'
import { PathName } from '../diff/PathName.tsx'
import type { Translate } from '../locales.ts'
import type { FileFault } from '../worker/protocol.ts'
import { fitsOnePage } from './patch-text.ts'
import { type Field, formatSize } from './sources.ts'
import { TextBox } from './TextBox.tsx'

const MAX_BOX_ROWS = 10

interface Props {
  field: Field
  fault: FileFault | undefined
  onChange(content: string | Blob): void
  onChoose(): void
  onRemove(): void
  t: Translate
}

/** A picked file never goes into the text box, which would change its line endings. */
export function FileField({
  field: { path, source, content = '' },
  fault,
  onChange,
  onChoose,
  onRemove,
  t,
}: Props): ReactElement {
  function takeOver(inserted: string, { value, selectionStart, selectionEnd }: HTMLTextAreaElement): boolean {
    if (fitsOnePage(inserted)) return false
    onChange(new Blob([value.slice(0, selectionStart), inserted, value.slice(selectionEnd)]))
    return true
  }
  return (
    <div className="dap-panel" data-drop-path={path}>
      <div className="dap-file-header">
        {!source && <span className="dap-badge dap-missing">{t('missing')}</span>}
        {source?.kind === 'example' && <span className="dap-badge">{t('exampleFile')}</span>}
        <PathName path={path} />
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
          takeOver={takeOver}
        />
      )}
      {fault && (
        <p className="dap-hint dap-error dap-panel-note" role="alert">
          {t(`fault.${fault}`)}
        </p>
      )}
    </div>
  )
}

/** A folder, or a picked file that serves no path. */
export function OtherSource({
  name,
  note,
  onRemove,
  t,
}: {
  name: string
  note: string
  onRemove(): void
  t: Translate
}): ReactElement {
  return (
    <div className="dap-panel dap-file-header">
      <PathName path={name} />
      <span className="dap-hint">{note}</span>
      <span className="dap-actions">
        <Button size="sm" aria-label={t('removeFile', { path: name })} onClick={onRemove}>
          {t('remove')}
        </Button>
      </span>
    </div>
  )
}
