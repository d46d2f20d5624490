// The files that the patch names, and the ways to supply them.

import { Button } from '@deepseek-ai/dsh-client-ui-primitives'
import { type ChangeEvent, type ReactElement, useRef } from 'react'
import { Paged } from '../diff/Paged.tsx'
import type { Translate } from '../locales.ts'
import type { FileFault, NamedPaths } from '../worker/protocol.ts'
import type { Draft } from './draft.ts'
import { FileField, OtherSource } from './FileField.tsx'
import { type Field, folderOf, namesakesOf, nextId, type Source, withoutField, withSource } from './sources.ts'

function place({ changeSources }: Draft, path: string, content: string | Blob): void {
  changeSources((sources) => withSource(sources, { kind: 'placed', id: nextId(), path, content }))
}

/** One file for a path is that path's. Else each waits under its name, but for a patch. */
export function receive(draft: Draft, named: NamedPaths, files: File[], path: string | undefined): void {
  if (path !== undefined && files.length === 1) return place(draft, path, files[0]!)
  const patch = files.find(({ name }) => /\.(patch|diff)$/i.test(name) && namesakesOf(name, named).length === 0)
  if (patch) void draft.load(patch)
  for (const file of files.filter((one) => one !== patch))
    draft.changeSources((sources) => withSource(sources, { kind: 'loose', id: nextId(), name: file.name, content: file }))
}

/** Empties the input, so that the same file can be picked again. */
function picked({ target }: ChangeEvent<HTMLInputElement>): File[] {
  const files = [...target.files!]
  target.value = ''
  return files
}

interface Props {
  draft: Draft
  named: NamedPaths
  fields: Field[]
  faults: Map<string, FileFault> | undefined
  t: Translate
}

export function Files({ draft, named, fields, faults, t }: Props): ReactElement {
  const buttons = useRef<HTMLSpanElement>(null)
  const filePicker = useRef<HTMLInputElement>(null)
  const folderPicker = useRef<HTMLInputElement>(null)
  const pickingFor = useRef<string>()
  const inUse = new Set(fields.flatMap(({ rivals }) => rivals))
  const others = draft.sources.flatMap((source) =>
    source.kind === 'folder' || (source.kind === 'loose' && !inUse.has(source)) ? source : [],
  )
  const neededPaths = new Set(named.needed.flat())

  function choose(path: string | undefined): void {
    pickingFor.current = path
    filePicker.current!.click()
  }

  /** The focus must not vanish with the row that has it. */
  function remove(change: (sources: Source[]) => Source[], losesRow: boolean): void {
    if (losesRow) buttons.current!.querySelector('button')!.focus()
    draft.changeSources(change)
  }

  function noteOn(source: (typeof others)[number]): string {
    if (source.kind === 'folder') return t('folderNote')
    return t(namesakesOf(source.name, named).length > 1 ? 'namesakes' : 'unused')
  }

  return (
    <>
      <div className="dap-line">
        <span className="dap-heading">{t('files')}</span>
        <span className="dap-actions" ref={buttons}>
          <Button size="sm" variant="outline" onClick={() => choose(undefined)}>
            {t('chooseFiles')}
          </Button>
          <Button size="sm" variant="outline" onClick={() => folderPicker.current!.click()}>
            {t('chooseFolder')}
          </Button>
        </span>
        <input
          ref={filePicker}
          type="file"
          multiple
          hidden
          onChange={(event) => receive(draft, named, picked(event), pickingFor.current)}
        />
        <input
          ref={folderPicker}
          type="file"
          hidden
          {...{ webkitdirectory: '' }}
          onChange={(event) => {
            const files = picked(event)
            if (files.length > 0) draft.changeSources((sources) => withSource(sources, folderOf(files)))
          }}
        />
      </div>
      <Paged items={others} t={t}>
        {(source) => (
          <OtherSource
            key={source.id}
            name={source.name}
            note={noteOn(source)}
            onRemove={() => remove((sources) => sources.filter(({ id }) => id !== source.id), true)}
            t={t}
          />
        )}
      </Paged>
      <Paged items={fields} t={t}>
        {(field) => (
          <FileField
            key={field.path}
            field={field}
            fault={faults?.get(field.path)}
            onChange={(content) => place(draft, field.path, content)}
            onChoose={() => choose(field.path)}
            onRemove={() => remove((sources) => withoutField(sources, field), !neededPaths.has(field.path))}
            t={t}
          />
        )}
      </Paged>
    </>
  )
}
