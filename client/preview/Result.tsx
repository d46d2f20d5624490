import { Button, StateDot } from '@deepseek-ai/dsh-client-ui-primitives'
import type { ReactElement } from 'react'
import { nameOf } from '../../src/patch/keys.ts'
import { DownloadIcon } from '../compat.ts'
import { CopyButton } from '../diff/CopyButton.tsx'
import { FileList } from '../diff/FileList.tsx'
import type { Translate } from '../locales.ts'
import type { JobState } from '../worker/engine.ts'
import { type Mending, Refusal } from './Refusal.tsx'

const REVOKE_MS = 1500
const NAMED_MISSING = 5

function download(result: Blob, name: string): void {
  const href = URL.createObjectURL(result)
  Object.assign(document.createElement('a'), { href, download: name }).click()
  setTimeout(() => URL.revokeObjectURL(href), REVOKE_MS)
}

function ResultActions({ result, path, t }: { result: Blob; path: string; t: Translate }): ReactElement {
  // `Blob.text()` would drop a BOM, and change bytes that are not UTF-8.
  const read = async (): Promise<string> =>
    new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(await result.arrayBuffer())
  return (
    <>
      <CopyButton read={read} t={t} />
      <Button size="sm" icon={<DownloadIcon size={14} />} onClick={() => download(result, nameOf(path))}>
        {t('download')}
      </Button>
    </>
  )
}

function statusOf(
  { answer, error, isStale }: JobState<'preview'>,
  t: Translate,
): ['ongoing' | 'done' | 'warning' | 'error', string] | undefined {
  if (isStale) return ['ongoing', t('working')]
  if (error !== undefined) return ['error', t('engineFailed', { error })]
  if (!answer) return undefined
  const { verdict, faults } = answer
  if (verdict.kind === 'refused') return ['error', t('refused')]
  if (verdict.kind === 'applied') {
    if (faults.size > 0) return ['warning', t('appliesElsewhere')]
    return ['done', `${t('applies')} · ${t('engineTime', { time: verdict.milliseconds.toFixed(1) })}`]
  }
  const { missing } = verdict
  return [
    'warning',
    t('waiting', { paths: missing.slice(0, NAMED_MISSING).join(', ') + (missing.length > NAMED_MISSING ? ', …' : '') }),
  ]
}

export function Result({ job, mending, t }: { job: JobState<'preview'>; mending: Mending; t: Translate }): ReactElement {
  const status = statusOf(job, t)
  const verdict = job.answer?.verdict
  return (
    <>
      <div className="dap-line">
        <span className="dap-heading">{t('result')}</span>
        <output className="dap-status">
          {status && <StateDot state={status[0]} />}
          {status?.[1]}
        </output>
      </div>
      {/* The last result keeps its place while a new one is worked out, so that typing does not make the page jump. */}
      <fieldset className="dap-verdict" disabled={job.isStale}>
        {verdict?.kind === 'refused' && <Refusal verdict={verdict} mending={mending} t={t} />}
        {verdict?.kind === 'applied' && (
          <FileList files={verdict.files} tense="past" t={t}>
            {({ result, path, moveTo }) => result && <ResultActions result={result} path={moveTo ?? path} t={t} />}
          </FileList>
        )}
      </fieldset>
    </>
  )
}
