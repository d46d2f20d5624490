import { Pill } from '@deepseek-ai/dsh-client-ui-primitives'
import { type DragEvent, type ReactElement, useMemo, useState } from 'react'
import type { Candidate, Problem } from '../../src/patch/library.ts'
import type { Translate } from '../locales.ts'
import { useJob } from '../worker/engine.ts'
import type { NamedPaths } from '../worker/protocol.ts'
import { useDraft } from './draft.ts'
import { type ExampleName, EXAMPLES } from './examples.ts'
import { Files, receive } from './Files.tsx'
import { withPick } from './patch-text.ts'
import { type LineRequest, PatchBox } from './PatchBox.tsx'
import { Result } from './Result.tsx'
import { fieldsOf } from './sources.ts'

const NO_PATHS: NamedPaths = { needed: [], optional: [] }

/** DSH takes any file that is dragged over the page for an attachment. */
function keepDragHere(event: DragEvent): void {
  if (!event.dataTransfer.types.includes('Files')) return
  event.preventDefault()
  event.stopPropagation()
}

export function Preview({ t }: { t: Translate }): ReactElement {
  const draft = useDraft()
  const { patch, sources } = draft
  const [request, setRequest] = useState<LineRequest>()
  const paths = useJob('paths', patch || undefined)
  const named = paths.answer ?? NO_PATHS
  const fields = useMemo(() => fieldsOf(named, sources), [named, sources])
  const input = useMemo(
    () => (patch === '' ? undefined : { patch, files: new Map(fields.map(({ path, content }) => [path, content])) }),
    [patch, fields],
  )
  const job = useJob('preview', input, paths.isStale)

  function drop(event: DragEvent): void {
    keepDragHere(event)
    const files = [...event.dataTransfer.files]
    const target = event.target as HTMLElement
    if (target.closest('[data-drop-patch]') && files.length === 1) void draft.load(files[0]!)
    else receive(draft, named, files, target.closest<HTMLElement>('[data-drop-path]')?.dataset.dropPath)
  }

  function pick(problem: Problem, candidate: Candidate): void {
    draft.replace(withPick(patch as string, problem, candidate))
    setRequest({ line: problem.patchLine! })
  }

  return (
    <div className="dap-preview" onDragEnter={keepDragHere} onDragOver={keepDragHere} onDragLeave={keepDragHere} onDrop={drop}>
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
        <Files draft={draft} named={named} fields={fields} faults={job.answer?.faults} t={t} />
      </div>
      <div className="dap-column">
        <Result job={job} mending={{ showLine: (line) => setRequest({ line }), pick }} t={t} />
      </div>
    </div>
  )
}
