import { Button } from '@deepseek-ai/dsh-client-ui-primitives'
import { type ReactElement, useState } from 'react'
import { nameOf } from '../../src/patch/keys.ts'
import { DownloadIcon } from '../compat.ts'
import { CopyButton } from '../diff/CopyButton.tsx'
import { FileList } from '../diff/FileList.tsx'
import type { Translate } from '../locales.ts'
import { ask, type JobState } from '../worker/engine.ts'
import type { Export, PreviewInput } from '../worker/protocol.ts'
import { type PatchActions, Refusal } from './Refusal.tsx'

const REVOKE_MS = 1500

function download(result: Blob, name: string): void {
  const href = URL.createObjectURL(result)
  Object.assign(document.createElement('a'), { href, download: name }).click()
  setTimeout(() => URL.revokeObjectURL(href), REVOKE_MS)
}

function ResultActions({
  result,
  path,
  t,
}: {
  result: Blob
  path: string
  t: Translate
}): ReactElement {
  // `Blob.text()` would drop a BOM, and change bytes that are not UTF-8.
  const read = async (): Promise<string> =>
    new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(await result.arrayBuffer())
  return (
    <>
      <CopyButton read={read} t={t} />
      <Button
        size="sm"
        icon={<DownloadIcon size={14} />}
        onClick={() => download(result, nameOf(path))}
      >
        {t('download')}
      </Button>
    </>
  )
}

function Exports({ input, t }: { input: PreviewInput; t: Translate }): ReactElement {
  const [notice, setNotice] = useState<{ text: string; input: PreviewInput }>()
  async function save(job: 'archive' | 'gitDiff', name: string): Promise<void> {
    const { answer, error } = await ask(job, input)
    if (error !== undefined) return setNotice({ text: t('engineFailed', { error }), input })
    const { file, leftOut } = answer as Export
    setNotice(
      leftOut.length > 0
        ? { text: t('leftOutOfDiff', { paths: leftOut.join(', ') }), input }
        : undefined,
    )
    download(file, name)
  }
  return (
    <span className="dap-actions">
      {notice?.input === input && (
        <span className="dap-hint dap-error" role="alert">
          {notice.text}
        </span>
      )}
      <Button size="sm" variant="outline" onClick={() => void save('archive', 'patched.zip')}>
        {t('downloadAll')}
      </Button>
      <Button size="sm" variant="outline" onClick={() => void save('gitDiff', 'change.diff')}>
        {t('downloadDiff')}
      </Button>
    </span>
  )
}

interface Props {
  job: JobState<'preview'>
  input: PreviewInput | undefined
  actions: PatchActions
  t: Translate
}

export function Result({ job, input, actions, t }: Props): ReactElement {
  const verdict = job.answer?.verdict
  return (
    <>
      <div className="dap-line">
        <span className="dap-heading">{t('result')}</span>
        {verdict?.kind === 'applied' && input && <Exports input={input} t={t} />}
      </div>
      {/* The last result keeps its place while a new one is worked out, so that typing does not make the page jump. */}
      <div className="dap-verdict" aria-busy={job.isStale}>
        {verdict?.kind === 'refused' && <Refusal verdict={verdict} actions={actions} t={t} />}
        {verdict?.kind === 'applied' && (
          <FileList files={verdict.files} tense="past" t={t}>
            {({ result, path, moveTo }) =>
              result &&
              !job.isStale && <ResultActions result={result} path={moveTo ?? path} t={t} />
            }
          </FileList>
        )}
      </div>
    </>
  )
}
