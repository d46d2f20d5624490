// The patch, inside DSH's prompt for an approval. The chat's rows may be folded away then.

import { type ComponentType, createElement, type ReactElement, useMemo } from 'react'
import { TOOL_NAME } from '../../src/patch/names.ts'
import type { CallBlock } from '../compat.ts'
import { FileList } from '../diff/FileList.tsx'
import { CallPathsContext } from '../diff/PathName.tsx'
import { useKeptFocus } from '../diff/useKeptFocus.ts'
import type { Translate } from '../locales.ts'
import { useJob } from '../worker/engine.ts'
import { argumentsIn } from './call.ts'

interface Chat {
  nodes: { values(): Iterable<{ kind: string; data: { root: CallBlock } }> }
}

interface Props {
  callId: string
  sessionId: string
  useChat<T>(select: (chat: Chat) => T): T
  useSessions<T>(select: (sessions: { byId: Record<string, { cwd?: string } | undefined> }) => T): T
  useProjection(key: 'workingDirectory'): string | null | undefined
  /**
   * The component that ours displaced. The slot holds only one, so ours draws that one for any
   * other tool's call.
   */
  displaced(): ComponentType<object> | undefined
  t: Translate
}

const withSubCalls = (block: CallBlock): CallBlock[] => [
  block,
  ...(block.subCalls ?? []).flatMap(withSubCalls),
]

function argumentsOfOurCall({ nodes }: Chat, callId: string): string | undefined {
  const blocks = [...nodes.values()].flatMap(({ kind, data }) =>
    kind === 'tool-call' ? withSubCalls(data.root) : [],
  )
  return blocks.find((block) => block.callId === callId && block.name === TOOL_NAME)?.argsRaw
}

function Outline({
  argsRaw,
  sessionId,
  useSessions,
  useProjection,
  t,
}: Props & { argsRaw: string }): ReactElement {
  const { patch } = useMemo(() => argumentsIn(argsRaw), [argsRaw])
  const { answer = [] } = useJob('outline', patch)
  const cwd = useSessions(({ byId }) => byId[sessionId]?.cwd)
  const directory = useProjection('workingDirectory') ?? undefined
  return (
    <CallPathsContext.Provider value={useMemo(() => ({ cwd, directory }), [cwd, directory])}>
      <div className="dap-call-body dap-approval" ref={useKeptFocus()}>
        <FileList files={answer} tense="future" t={t} />
      </div>
    </CallPathsContext.Provider>
  )
}

export function ApprovalDetail(props: Props): ReactElement | null {
  const { callId, useChat, displaced } = props
  const argsRaw = useChat((chat) => argumentsOfOurCall(chat, callId))
  if (argsRaw !== undefined) return <Outline {...props} argsRaw={argsRaw} />
  const other = displaced()
  return other ? createElement(other, props) : null
}
