import { Button, Pill } from '@deepseek-ai/dsh-client-ui-primitives'
import { type DragEvent, type ReactElement, useId, useMemo, useRef } from 'react'
import { baseName } from '../../src/patch/keys.ts'
import { Paged } from '../diff/Paged.tsx'
import type { Translate } from '../locales.ts'
import { useJob } from '../worker/engine.ts'
import type { Need, Source } from '../worker/protocol.ts'
import { exampleSources, useDraft } from './draft.ts'
import { EXAMPLE_FILES, type ExampleName, EXAMPLES } from './examples.ts'
import { FileField, UnusedFile } from './FileField.tsx'
import { Result } from './Result.tsx'
import { formatSize, withPicked, withSource } from './sources.ts'
import { TextBox } from './TextBox.tsx'

function selectLine(box: HTMLTextAreaElement, line: number): void {
  const lines = box.value.split('\n')
  const start = lines.slice(0, line - 1).reduce((sum, text) => sum + text.length + 1, 0)
  box.focus()
  box.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0))
  box.scrollTop = (box.scrollHeight * (line - 0.5)) / lines.length - box.clientHeight / 2
}

/** DSH takes any file that is dragged over the page for an attachment. */
function keepDragHere(event: DragEvent): void {
  if (!event.dataTransfer.types.includes('Files')) return
  event.preventDefault()
  event.stopPropagation()
}

export function Preview({ t }: { t: Translate }): ReactElement {
  const id = useId()
  const { patch, patchText, sources, setPatch, setSources } = useDraft()
  const patchBox = useRef<HTMLTextAreaElement | null>(null)
  const picker = useRef<HTMLInputElement>(null)
  const pickingFor = useRef<string>()
  const input = useMemo(() => (patch === '' ? undefined : { patch, sources }), [patch, sources])
  const { answer, error } = useJob('preview', input)
  const needs = answer?.needs ?? []

  // The answer lags behind typing, so a source at the very path counts before the one that it names.
  const sourceFor = ({ path, sourceId }: Need): Source | undefined =>
    sources.find(({ name }) => name === path) ?? sources.find((source) => source.id === sourceId)
  const usedIds = new Set(needs.map(({ sourceId }) => sourceId))
  const missing = needs.filter(({ sourceId, fault }) => sourceId === undefined || fault).map(({ path }) => path)
  const pathsNamed = (name: string): string[] => needs.map(({ path }) => path).filter((path) => baseName(path) === name)
  const remove = (removedId: number | undefined): void => setSources(sources.filter((source) => source.id !== removedId))
  const supply = (path: string, content: string | Blob): void =>
    setSources(withSource(sources, path, content, needs.find((need) => need.path === path)?.sourceId))

  function receive(files: File[], path: string | undefined): void {
    if (path !== undefined && files.length === 1) return supply(path, files[0]!)
    const patchFile = files.find(({ name }) => /\.(patch|diff)$/i.test(name) && pathsNamed(name).length === 0)
    if (patchFile) setPatch(patchFile)
    setSources(
      files.filter((file) => file !== patchFile).reduce((all, file) => withPicked(all, file, pathsNamed(file.name)), sources),
    )
  }

  function drop(event: DragEvent): void {
    keepDragHere(event)
    const files = [...event.dataTransfer.files]
    const target = event.target as HTMLElement
    if (target === patchBox.current && files.length === 1) setPatch(files[0]!)
    else if (files.length > 0) receive(files, target.closest<HTMLElement>('[data-drop-path]')?.dataset.dropPath)
  }

  function choose(path: string | undefined): void {
    pickingFor.current = path
    picker.current!.click()
  }

  function showExample(name: ExampleName): void {
    setPatch(EXAMPLES[name])
    setSources([...sources.filter((source) => !Object.hasOwn(EXAMPLE_FILES, source.name)), ...exampleSources()])
  }

  return (
    <div className="dap-section" onDragEnter={keepDragHere} onDragOver={keepDragHere} onDragLeave={keepDragHere} onDrop={drop}>
      <div className="dap-line">
        <span className="dap-label">{t('preview')}</span>
        <fieldset className="dap-actions" aria-label={t('examples')}>
          {(Object.keys(EXAMPLES) as ExampleName[]).map((name) => (
            <Pill
              key={name}
              active={patch === EXAMPLES[name]}
              aria-pressed={patch === EXAMPLES[name]}
              onClick={() => showExample(name)}
            >
              {t(`example.${name}`)}
            </Pill>
          ))}
        </fieldset>
      </div>
      <p className="dap-hint">{t('previewHint')}</p>

      <label className="dap-heading" htmlFor={id}>
        {t('patch')}
      </label>
      <div className="dap-panel">
        <TextBox
          id={id}
          boxRef={patchBox}
          rows={patchText === undefined ? 2 : 10}
          value={patchText ?? ''}
          placeholder={patch instanceof Blob ? t('heldPatch', { size: formatSize(patch.size) }) : t('patchPlaceholder')}
          onChange={setPatch}
        />
      </div>

      <div className="dap-line">
        <span className="dap-heading">{t('files')}</span>
        <Button size="sm" variant="outline" onClick={() => choose(undefined)}>
          {t('chooseFiles')}
        </Button>
        <input
          ref={picker}
          type="file"
          multiple
          hidden
          onChange={({ target }) => {
            receive([...target.files!], pickingFor.current)
            pickingFor.current = undefined
            target.value = ''
          }}
        />
      </div>
      <Paged items={needs} t={t}>
        {(need) => (
          <FileField
            key={need.path}
            need={need}
            source={sourceFor(need)}
            onChange={(content) => supply(need.path, content)}
            onChoose={() => choose(need.path)}
            onRemove={() => remove(sourceFor(need)?.id)}
            t={t}
          />
        )}
      </Paged>
      <Paged
        items={sources.filter(
          (source) => source.content instanceof Blob && !usedIds.has(source.id) && !missing.includes(source.name),
        )}
        t={t}
      >
        {(source) => (
          <UnusedFile
            key={source.id}
            source={source}
            hasNamesakes={pathsNamed(source.name).length > 1}
            onRemove={() => remove(source.id)}
            t={t}
          />
        )}
      </Paged>
      {needs.length === 0 && answer?.verdict.kind === 'applied' && <p className="dap-hint">{t('noFilesNeeded')}</p>}

      <Result
        verdict={answer?.verdict}
        error={error}
        missing={missing}
        onShowLine={patchText === undefined ? undefined : (line) => selectLine(patchBox.current!, line)}
        t={t}
      />
    </div>
  )
}
