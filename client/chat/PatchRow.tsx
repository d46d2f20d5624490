// The chat's row for an apply_patch call. Once the call has ended, it is drawn only from what the
// log holds.

import { DisclosureRow, StateDot } from '@deepseek-ai/dsh-client-ui-primitives'
import { type ReactElement, useMemo, useState } from 'react'
import { UNDONE_PROJECTION } from '../../src/patch/names.ts'
import { type CallBlock, EditIcon } from '../compat.ts'
import { CallPathsContext } from '../diff/PathName.tsx'
import type { Translate } from '../locales.ts'
import { useJob } from '../worker/engine.ts'
import { builtInFilesOf } from './built-in.ts'
import { argumentsIn, callIn } from './call.ts'
import { CallBody } from './CallBody.tsx'
import { useStreamedPatch } from './streamed.ts'
import { Summary } from './Summary.tsx'
import { UndoButton } from './UndoButton.tsx'

const DOTS = {
  running: 'ongoing',
  partial: 'warning',
  unknown: 'warning',
  failed: 'error',
} as const
const NO_FILES: never[] = []

interface Props {
  block: CallBlock
  cwd?: string
  openFile?(path: string): void
  inspect?(): void
  useProjection(key: 'workingDirectory'): string | null | undefined
  useProjection(key: typeof UNDONE_PROJECTION): string[] | undefined
  undo(id: string): Promise<string | undefined>
  /** Whether DSH's prompt for an approval shows the patch, so that the row need not open. */
  promptShowsPatch(): boolean
  t: Translate
}

export function PatchRow({
  block,
  cwd,
  openFile,
  inspect,
  useProjection,
  promptShowsPatch,
  undo,
  t,
}: Props): ReactElement {
  const [chosenOpen, setIsOpen] = useState<boolean>()
  const call = useMemo(() => callIn(block), [block])
  const { state, logged, refusal } = call
  const argsRaw = logged ? undefined : (block.call?.argsRaw ?? block.argsRaw)
  const { patch, asksApproval } = useMemo(() => argumentsIn(argsRaw), [argsRaw])
  const outline = useJob('outline', useStreamedPatch(block) ?? patch).answer ?? NO_FILES
  const present = useProjection('workingDirectory') ?? undefined
  const undoneIds = useProjection(UNDONE_PROJECTION) ?? []
  const directory = state === 'running' ? present : (logged ?? refusal)?.directory
  const workspace = useMemo(() => ({ cwd, directory, openFile }), [cwd, directory, openFile])
  const changed = useMemo(
    () => logged?.files ?? builtInFilesOf(block.meta, outline, cwd),
    [logged, block.meta, outline, cwd],
  )
  const isOpen = chosenOpen ?? (state === 'running' && asksApproval && !promptShowsPatch())
  const omitted = logged ? (logged.omittedCount ?? logged.fileCount - logged.files.length) : 0
  const files = logged?.files ?? (state === 'partial' && changed?.length ? changed : outline)
  const isCounted = logged !== undefined || state !== 'running' || block.phase === 'preparing'
  const showsCounts = isCounted && !outline.some(({ hasShortForm }) => hasShortForm)
  return (
    <CallPathsContext.Provider value={workspace}>
      <div className="dap-call" data-state={state}>
        {(state === 'running' || state === 'failed') && (
          <span className="dap-for-readers">{t(state)}</span>
        )}
        <DisclosureRow
          icon={state === 'done' ? <EditIcon size={14} /> : <StateDot state={DOTS[state]} />}
          title={t('title')}
          rowClassName="dap-call-row"
          titleClassName="dap-call-title"
          leadingClassName="dap-call-icon"
          open={isOpen}
          expandable
          expandOnRowClick
          keepContentWhenOpen
          onToggle={() => setIsOpen(!isOpen)}
          collapsedContent={
            <Summary call={call} files={files} omitted={omitted} showsCounts={showsCounts} t={t}>
              <UndoButton
                call={call}
                callId={block.callId}
                undoneIds={undoneIds}
                undo={undo}
                t={t}
              />
            </Summary>
          }
        >
          <CallBody
            call={call}
            changed={changed}
            outline={outline}
            omitted={omitted}
            inspect={inspect}
            t={t}
          />
        </DisclosureRow>
      </div>
    </CallPathsContext.Provider>
  )
}
