// The files that the patch names, and the ways to supply them.

import { Button } from '@deepseek-ai/dsh-client-ui-primitives'
import { type ChangeEvent, type ReactElement, useRef } from 'react'
import { Paged } from '../diff/Paged.tsx'
import type { Translate } from '../locales.ts'
import type { FileFault } from '../worker/protocol.ts'
import { pathInFolder } from '../worker/path-in-folder.ts'
import type { Draft } from './draft.ts'
import { FileField, OtherSource } from './FileField.tsx'
import { chosenFolder, misplaced } from './folder.ts'
import { place, receive, receiveFolder } from './receive.ts'
import { type Field, pathsNamed, withEntry } from './sources.ts'

/** Empties the input, so that the same file can be picked again. */
function picked({ target }: ChangeEvent<HTMLInputElement>): File[] {
  const files = [...target.files!]
  target.value = ''
  return files
}

interface Props {
  draft: Draft
  fields: Field[]
  faults: Map<string, FileFault> | undefined
  t: Translate
}

export function Files({ draft, fields, faults, t }: Props): ReactElement {
  const filePicker = useRef<HTMLInputElement>(null)
  const folderPicker = useRef<HTMLInputElement>(null)
  const pickingFor = useRef<string>()
  const { folder, loose } = draft.sources
  const inUse = new Set(fields.map(({ content }) => content))
  const unused = [...loose.values()].filter((file) => !inUse.has(file))
  const lacking = fields.find(({ origin }) => !origin)?.path
  const found = folder && lacking && misplaced(folder, pathInFolder(folder.name, lacking))

  function choose(path: string | undefined): void {
    pickingFor.current = path
    filePicker.current!.click()
  }

  function whyUnused(name: string): string {
    if (folder) return t('folderServes')
    return t(pathsNamed(name, draft.named).length > 1 ? 'namesakes' : 'unused')
  }

  const dropLoose = (name: string): void =>
    draft.changeSources((now) => ({ loose: withEntry(now.loose, name, undefined) }))

  return (
    <>
      <div className="dap-line">
        <span className="dap-heading">{t('files')}</span>
        <span className="dap-actions">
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
          onChange={(event) => receive(draft, picked(event), pickingFor.current)}
        />
        <input
          ref={folderPicker}
          type="file"
          hidden
          {...{ webkitdirectory: '' }}
          onChange={(event) => {
            const files = picked(event)
            if (files.length > 0) receiveFolder(draft, chosenFolder(files))
          }}
        />
      </div>
      {folder && (
        <OtherSource
          name={folder.name}
          note={t('folderNote')}
          onRemove={() => draft.changeSources(() => ({ folder: undefined }))}
          t={t}
        />
      )}
      {found && <p className="dap-hint dap-missing">{t('levelOff', { path: lacking, found })}</p>}
      <Paged items={unused} t={t}>
        {({ name }) => (
          <OtherSource
            key={name}
            name={name}
            note={whyUnused(name)}
            onRemove={() => dropLoose(name)}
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
            onRemove={() =>
              field.origin === 'named'
                ? dropLoose((field.content as File).name)
                : place(draft, field.path, undefined)
            }
            t={t}
          />
        )}
      </Paged>
    </>
  )
}
