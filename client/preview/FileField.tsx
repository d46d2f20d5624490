import { Button } from '@deepseek-ai/dsh-client-ui-primitives'
import { type ReactElement, Suspense } from 'react'
import { PathName } from '../diff/PathName.tsx'
import { TextEditor } from '../editor/index.ts'
import type { Translate } from '../locales.ts'
import type { FileFault } from '../worker/protocol.ts'
import { type Field, formatSize } from './sources.ts'

interface Props {
  field: Field
  fault: FileFault | undefined
  onChange(content: string): void
  onChoose(): void
  onRemove(): void
  t: Translate
}

/** A picked file never goes into the editor, since it need not be text. */
export function FileField({
  field: { path, origin, content = '' },
  fault,
  onChange,
  onChoose,
  onRemove,
  t,
}: Props): ReactElement {
  const isOwn = origin === 'typed' || origin === 'chosen' || origin === 'named'
  return (
    <div className="dap-panel" data-drop-path={path}>
      <div className="dap-file-header">
        <PathName path={path} />
        <span className={origin ? 'dap-badge' : 'dap-badge dap-missing'}>
          {t(`origin.${origin ?? 'none'}`, { name: content instanceof File ? content.name : '' })}
        </span>
        {content instanceof Blob && <span className="dap-hint">{formatSize(content.size)}</span>}
        <span className="dap-actions">
          <Button size="sm" aria-label={t('chooseFor', { path })} onClick={onChoose}>
            {t('choose')}
          </Button>
          {(isOwn || !origin) && (
            <Button
              size="sm"
              aria-label={origin && t('removeFile', { path })}
              onClick={origin ? onRemove : () => onChange('')}
            >
              {t(origin ? 'remove' : 'useEmpty')}
            </Button>
          )}
        </span>
      </div>
      {typeof content === 'string' && (
        <Suspense>
          <TextEditor
            value={content}
            label={path}
            placeholder={t('filePlaceholder')}
            onChange={(text) => onChange(text)}
            t={t}
          />
        </Suspense>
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
