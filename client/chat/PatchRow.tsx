// The chat's row for an apply_patch call. It is drawn only from what the log holds.

import { Button, DisclosureRow, StateDot } from '@deepseek-ai/dsh-client-ui-primitives'
import { type ReactElement, useMemo, useState } from 'react'
import { isLoggedPatch, type LoggedPatch } from '../../src/patch/report/logged.ts'
import { NOTHING_CHANGED } from '../../src/patch/report/refusal.ts'
import { type CallBlock, EditIcon, patchOf } from '../compat.ts'
import { Counts, DiffView, FileHeader } from '../diff/DiffView.tsx'
import { Paged } from '../diff/Paged.tsx'
import type { Translate } from '../locales.ts'
import { useJob } from '../worker/engine.ts'
import type { OutlinedFile } from '../worker/protocol.ts'

const NAMED_FILES = 3

function namesOf(files: OutlinedFile[], count: number, t: Translate): string {
  const paths = files
    .slice(0, NAMED_FILES)
    .map(({ path, moveTo }) => moveTo ?? path)
    .join(', ')
  return count > NAMED_FILES ? t('andMore', { paths, count: count - NAMED_FILES }) : paths
}

/** The first line that says why, or that files were left changed. */
function reasonIn(text: string): string {
  const lines = text.replace(/^Error: /, '').split('\n')
  return lines.find((line) => line !== '' && line !== NOTHING_CHANGED) ?? ''
}

function LoggedDiffs({ logged, t }: { logged: LoggedPatch; t: Translate }): ReactElement {
  const omitted = logged.fileCount - logged.files.length
  return (
    <>
      <Paged items={logged.files} t={t}>
        {(diff, index) => <DiffView key={index} diff={diff} t={t} />}
      </Paged>
      {omitted > 0 && <p className="dap-hint">{t('omittedFiles', { count: omitted })}</p>}
    </>
  )
}

export function PatchRow({ block, inspect, t }: { block: CallBlock; inspect?: () => void; t: Translate }): ReactElement {
  const [chosenOpen, setIsOpen] = useState<boolean>()
  const logged = isLoggedPatch(block.meta) ? block.meta : undefined
  const argsRaw = logged ? undefined : (block.call?.argsRaw ?? block.argsRaw)
  const outlineInput = useMemo(() => {
    const patch = patchOf(argsRaw)
    return patch === undefined ? undefined : { patch }
  }, [argsRaw])
  const outline = useJob('outline', outlineInput).answer ?? []
  const state = block.kind !== 'tool-result' ? 'running' : block.isError ? 'failed' : 'done'
  // DSH's approval prompt names no paths, so the row shows them all while the user decides.
  const isOpen = chosenOpen ?? (state === 'running' && Boolean(argsRaw?.includes('"sandbox_permissions"')))
  const text = block.content?.map((part) => part.text ?? '').join('') ?? ''
  const names = logged ? namesOf(logged.files, logged.fileCount, t) : namesOf(outline, outline.length, t)
  return (
    <div className="dap-call" data-state={state}>
      {state !== 'done' && <span className="dap-for-readers">{t(state)}</span>}
      <DisclosureRow
        icon={state === 'done' ? <EditIcon size={14} /> : <StateDot state={state === 'running' ? 'ongoing' : 'error'} />}
        title={t('title')}
        open={isOpen}
        expandable
        expandOnRowClick
        keepContentWhenOpen
        onToggle={() => setIsOpen(!isOpen)}
        collapsedContent={
          <>
            <span className="dap-call-summary">{state === 'failed' ? reasonIn(text) : names}</span>
            {logged && <Counts added={logged.added} removed={logged.removed} />}
          </>
        }
      >
        <div className="dap-call-body">
          {logged && <LoggedDiffs logged={logged} t={t} />}
          {!logged && text !== '' && <pre className="dap-panel dap-message">{text}</pre>}
          {state === 'running' && (
            <Paged items={outline} t={t}>
              {(file, index) => (
                <div key={index} className="dap-panel">
                  <FileHeader file={file} label={t(`kind.${file.kind}`)} />
                </div>
              )}
            </Paged>
          )}
          {inspect && (
            <Button size="sm" className="dap-inspect" onClick={inspect}>
              {t('inspect')}
            </Button>
          )}
        </div>
      </DisclosureRow>
    </div>
  )
}
