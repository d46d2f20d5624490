import { Button, Pill } from '@deepseek-ai/dsh-client-ui-primitives'
import { type DragEvent, type ReactElement, useMemo, useState } from 'react'
import type { Candidate, Problem } from '../../src/patch/library.ts'
import type { Translate } from '../locales.ts'
import { useJob } from '../worker/engine.ts'
import { useDraft } from './draft.ts'
import { type ExampleName, EXAMPLES } from './examples.ts'
import { Files } from './Files.tsx'
import { type LineRequest, PatchBox } from './PatchBox.tsx'
import { withPick } from './pick.ts'
import { receiveDrop } from './receive.ts'
import { Result } from './Result.tsx'
import { fieldsOf, inputOf } from './sources.ts'
import { Status } from './Status.tsx'

/** DSH takes any file that is dragged over the page for an attachment. */
function keepDragHere(event: DragEvent): void {
  if (!event.dataTransfer.types.includes('Files')) return
  event.preventDefault()
  event.stopPropagation()
}

export function Preview({ close, t }: { close(): void; t: Translate }): ReactElement {
  const draft = useDraft()
  const { patch, named, sources } = draft
  const [request, setRequest] = useState<LineRequest>()
  const fields = useMemo(() => fieldsOf(named, sources), [named, sources])
  const { folder } = sources
  const input = useMemo(
    () => (patch === '' ? undefined : inputOf(patch, fields, folder)),
    [patch, fields, folder],
  )
  const job = useJob('preview', input, draft.isStale)

  function drop(event: DragEvent): void {
    keepDragHere(event)
    if (event.dataTransfer.types.includes('Files'))
      void receiveDrop(draft, event.dataTransfer, event.target as Element)
  }

  function pick(problem: Problem, candidate: Candidate): void {
    if (job.isStale) return
    draft.edit(withPick(patch as string, problem, candidate), false)
    setRequest({ line: problem.patchLine! })
  }

  return (
    <div
      className="dap-preview"
      onDragEnter={keepDragHere}
      onDragOver={keepDragHere}
      onDragLeave={keepDragHere}
      onDrop={drop}
    >
      <div className="dap-dialog-header">
        <span className="dap-card-title">{t('preview')}</span>
        <Status job={job} t={t} />
        <Button size="sm" onClick={close}>
          {t('close')}
        </Button>
      </div>
      <div className="dap-columns">
        <div className="dap-column">
          <fieldset className="dap-actions dap-examples" aria-label={t('examples')}>
            <span className="dap-heading">{t('examples')}</span>
            {(Object.keys(EXAMPLES) as ExampleName[]).map((name) => (
              <Pill
                key={name}
                active={patch === EXAMPLES[name]}
                aria-pressed={patch === EXAMPLES[name]}
                onClick={() => draft.showExample(name)}
              >
                {t(`example.${name}`)}
              </Pill>
            ))}
          </fieldset>
          <PatchBox draft={draft} request={request} t={t} />
          <Files draft={draft} fields={fields} faults={job.answer?.faults} t={t} />
        </div>
        <div className="dap-column">
          <Result
            job={job}
            input={input}
            actions={{ showLine: (line) => setRequest({ line }), pick }}
            t={t}
          />
        </div>
      </div>
    </div>
  )
}
