import { Button, StateDot } from '@deepseek-ai/dsh-client-ui-primitives'
import { type ReactElement, useState } from 'react'
import { baseName } from '../../src/patch/keys.ts'
import { CheckIcon, CopyIcon, DownloadIcon } from '../compat.ts'
import { DiffView } from '../diff/DiffView.tsx'
import { Paged } from '../diff/Paged.tsx'
import type { Translate } from '../locales.ts'
import type { Verdict } from '../worker/protocol.ts'
import { Refusal } from './Refusal.tsx'

const NOTICE_MS = 1500
const NAMED_MISSING = 5

function download(result: Blob, name: string): void {
  const href = URL.createObjectURL(result)
  Object.assign(document.createElement('a'), { href, download: name }).click()
  setTimeout(() => URL.revokeObjectURL(href), NOTICE_MS)
}

function ResultActions({ result, path, t }: { result: Blob; path: string; t: Translate }): ReactElement {
  const [label, setLabel] = useState<'copy' | 'copied' | 'copyFailed'>('copy')

  async function copy(): Promise<void> {
    try {
      // `Blob.text()` would drop a BOM.
      await navigator.clipboard.writeText(
        new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(await result.arrayBuffer()),
      )
      setLabel('copied')
    } catch {
      setLabel('copyFailed')
    }
    setTimeout(() => setLabel('copy'), NOTICE_MS)
  }

  return (
    <span className="dap-actions">
      <Button size="sm" icon={label === 'copied' ? <CheckIcon size={14} /> : <CopyIcon size={14} />} onClick={() => void copy()}>
        {t(label)}
      </Button>
      <Button size="sm" icon={<DownloadIcon size={14} />} onClick={() => download(result, baseName(path))}>
        {t('download')}
      </Button>
    </span>
  )
}

interface Props {
  verdict: Verdict | undefined
  error: string | undefined
  missing: string[]
  /** Absent while the patch is not in its text box. */
  onShowLine?(line: number): void
  t: Translate
}

function statusOf({ verdict, error, missing, t }: Props): ['done' | 'warning' | 'error', string] | undefined {
  if (error !== undefined) return ['error', t('engineFailed', { error })]
  if (verdict?.kind === 'applied')
    return ['done', `${t('applies')} · ${t('engineTime', { time: verdict.milliseconds.toFixed(1) })}`]
  if (verdict?.kind === 'refused') return ['error', t('refused')]
  return (
    verdict && [
      'warning',
      t('waiting', { paths: missing.slice(0, NAMED_MISSING).join(', ') + (missing.length > NAMED_MISSING ? ', …' : '') }),
    ]
  )
}

export function Result(props: Props): ReactElement {
  const { verdict, onShowLine, t } = props
  const status = statusOf(props)
  return (
    <>
      <div className="dap-line">
        <span className="dap-heading">{t('result')}</span>
        <output className="dap-status">
          {status && <StateDot state={status[0]} />}
          {status?.[1]}
        </output>
      </div>
      {verdict?.kind === 'refused' && <Refusal verdict={verdict} onShowLine={onShowLine} t={t} />}
      {verdict?.kind === 'applied' && (
        <Paged items={verdict.files} t={t}>
          {({ diff, isUnchanged, result }, index) => (
            <DiffView
              key={index}
              diff={diff}
              label={isUnchanged ? t('unchanged') : undefined}
              actions={result && <ResultActions result={result} path={diff.moveTo ?? diff.path} t={t} />}
              t={t}
            />
          )}
        </Paged>
      )}
    </>
  )
}
