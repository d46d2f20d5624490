// The chat's row for an apply_patch call. Once the call has ended, it is drawn only from what the log holds.

import { Button, DisclosureRow, StateDot } from '@deepseek-ai/dsh-client-ui-primitives'
import { type ReactElement, useMemo, useState } from 'react'
import { type CallBlock, EditIcon } from '../compat.ts'
import { CopyButton } from '../diff/CopyButton.tsx'
import { FileList } from '../diff/FileList.tsx'
import { Workspace } from '../diff/PathName.tsx'
import { textOfDiff } from '../diff/rows.ts'
import type { Translate } from '../locales.ts'
import { useJob } from '../worker/engine.ts'
import { builtInFilesOf } from './built-in.ts'
import { argumentsIn, callIn } from './call.ts'
import { Summary } from './Summary.tsx'

const DOTS = { running: 'ongoing', partial: 'warning', failed: 'error' } as const
const NO_FILES: never[] = []

interface Props {
  block: CallBlock
  cwd?: string
  openFile?(path: string): void
  inspect?(): void
  useProjection(key: 'workingDirectory'): string | null | undefined
  t: Translate
}

export function PatchRow({ block, cwd, openFile, inspect, useProjection, t }: Props): ReactElement {
  const [chosenOpen, setIsOpen] = useState<boolean>()
  const call = useMemo(() => callIn(block), [block])
  const { state, logged, refusal, text } = call
  const argsRaw = logged ? undefined : (block.call?.argsRaw ?? block.argsRaw)
  const { patch, asksApproval } = useMemo(() => argumentsIn(argsRaw), [argsRaw])
  const outline = useJob('outline', patch).answer ?? NO_FILES
  const present = useProjection('workingDirectory') ?? undefined
  const directory = state === 'running' ? present : (logged ?? refusal)?.directory
  const workspace = useMemo(() => ({ cwd, directory, openFile }), [cwd, directory, openFile])
  const changed = useMemo(() => logged?.files ?? builtInFilesOf(block.meta, outline, cwd), [logged, block.meta, outline, cwd])
  const isOpen = chosenOpen ?? (state === 'running' && asksApproval)
  const omitted = logged ? (logged.omittedCount ?? logged.fileCount - logged.files.length) : 0
  return (
    <Workspace.Provider value={workspace}>
      <div className="dap-call" data-state={state}>
        {state !== 'done' && <span className="dap-for-readers">{t(state)}</span>}
        <DisclosureRow
          icon={state === 'done' ? <EditIcon size={14} /> : <StateDot state={DOTS[state]} />}
          title={t('title')}
          open={isOpen}
          expandable
          expandOnRowClick
          keepContentWhenOpen
          onToggle={() => setIsOpen(!isOpen)}
          collapsedContent={
            <Summary
              call={call}
              files={logged?.files ?? (state === 'partial' && changed?.length ? changed : outline)}
              omitted={omitted}
              t={t}
            />
          }
        >
          <div className="dap-call-body">
            {call.isStoppedLate && <p className="dap-hint">{t('stoppedLate')}</p>}
            {changed && (
              <FileList files={changed} tense="past" t={t}>
                {(diff) => diff.blocks.length > 0 && <CopyButton read={async () => textOfDiff(diff)} t={t} />}
              </FileList>
            )}
            {omitted > 0 && <p className="dap-hint">{t('omittedFiles', { count: omitted })}</p>}
            {state === 'running' && <FileList files={outline} tense="future" t={t} />}
            {refusal?.code === 'not-approved' && <FileList files={outline} tense="never" t={t} />}
            {!logged && text !== '' && <pre className="dap-panel dap-message">{text}</pre>}
            {inspect && (
              <Button size="sm" className="dap-inspect" onClick={inspect}>
                {t('inspect')}
              </Button>
            )}
          </div>
        </DisclosureRow>
      </div>
    </Workspace.Provider>
  )
}
