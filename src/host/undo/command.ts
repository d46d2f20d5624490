// The command `/undo-patch`, which a row's button runs too.

import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type {} from '@deepseek-ai/dsh-commands'
import { createUserMessage } from '@deepseek-ai/dsh-llm'
import { pathWithin } from '../../patch/keys.ts'
import { NAMESPACE, UNDO_COMMAND, UNDONE_PROJECTION } from '../../patch/names.ts'
import { PatchError } from '../../patch/refusal/error.ts'
import type { ProblemCode } from '../../patch/refusal/sentences.ts'
import { formatOutcome, parseOutcome, type UndoOutcome } from '../../patch/report/undo-outcome.ts'
import { registerProjection } from '../compat.ts'
import { Sandbox } from '../sandbox.ts'
import { runToItsEnd, serviceOf, servicesOf } from '../services.ts'
import { DshWorkspace } from '../workspace.ts'
import type { UndoRecord } from './record.ts'
import { partsDone, takeBack } from './reversal.ts'
import type { StoredRecord, UndoStore } from './store.ts'

type UndoResult = Pick<UndoOutcome, 'code' | 'paths'>

/** Any other refusal means that the files are no longer as the patch left them. */
const REASONS: Partial<Record<ProblemCode, UndoOutcome['code']>> = {
  'sandbox-denied': 'not-allowed',
  'needs-shell': 'not-allowed',
  busy: 'busy',
  cancelled: 'failed',
  io: 'failed',
  'too-large': 'failed',
}

function resultOfRefusal({ problems, leftovers }: PatchError): UndoResult {
  if (leftovers.length > 0) return { code: 'partial', paths: leftovers.map(({ path }) => path) }
  return {
    code: REASONS[problems[0]!.code] ?? 'in-the-way',
    paths: [...new Set(problems.flatMap(({ path }) => path ?? []))],
  }
}

function tellModel(agent: Agent, paths: string[]): void {
  const text = `The user has undone one of your apply_patch calls. Its changes to these files are gone, so read them before you edit them again:\n${paths.join('\n')}`
  const source = { kind: NAMESPACE, form: 'notice', summary: `/${UNDO_COMMAND}` }
  agent.inject(createUserMessage({ content: [{ type: 'text', text }], source: source as never }))
}

async function undoRecord(
  ctx: Context,
  agent: Agent,
  store: UndoStore,
  stored: StoredRecord,
  record: UndoRecord,
  signal: AbortSignal,
): Promise<UndoResult> {
  const policy = serviceOf(ctx, agent, 'sandboxPolicy')?.resolve({ session: agent.session })
  if (policy?.mode === 'read-only') return { code: 'read-only', paths: [] }
  const { directory } = record
  const { state } = stored
  const services = servicesOf(ctx, agent)
  return runToItsEnd(ctx, services, async (quitting) => {
    const options = { signal: AbortSignal.any([signal, quitting]), quitting }
    const workspace = new DshWorkspace(ctx, {
      services,
      signal: options.signal,
      cwd: directory,
      assumedDirectories: directory === undefined ? [] : [directory],
      sandbox: new Sandbox(services.fs, policy, {}),
      beforeFirstChange: async () => store.setState(stored, 'begun'),
    })
    try {
      await workspace.expectDirectories()
      const files = state === 'begun' ? await partsDone(record.files, workspace) : record.files
      await takeBack(files, workspace, options)
      store.setState(stored, 'undone')
      const keys = files.flatMap(({ from, to }) => [from ?? [], to ?? []].flat())
      const known = new Set(record.files.flatMap(({ from, to }) => [from, to]))
      const paths = [...new Set(keys)]
        .filter((key) => known.has(key))
        .map((key) => pathWithin(directory, key))
      if (paths.length > 0) tellModel(agent, paths)
      return { code: 'undone', paths }
    } catch (error) {
      if (!(error instanceof PatchError)) throw error
      if (error.leftovers.length === 0) store.setState(stored, state)
      return resultOfRefusal(error)
    }
  })
}

async function undo(
  ctx: Context,
  agent: Agent,
  store: UndoStore,
  wanted: string | undefined,
  signal: AbortSignal,
): Promise<UndoOutcome> {
  const stored = await store.find(agent.session.id, wanted)
  if (!stored)
    return { code: wanted === undefined ? 'none-stands' : 'not-kept', paths: [], ids: [] }
  const record = await store.read(stored)
  const callId = stored.state === 'begun' ? record?.callId : undefined
  const ids = [...new Set([stored.id, wanted ?? [], callId ?? []].flat())]
  if (stored.state === 'undone') return { code: 'already-undone', paths: [], ids }
  if (!record) return { code: 'not-kept', paths: [], ids }
  return { ...(await undoRecord(ctx, agent, store, stored, record, signal)), ids }
}

/** Runs the work unless the agent is busy, in which case DSH throws at once. */
function whileIdle(
  agent: Agent,
  work: (signal: AbortSignal) => Promise<UndoOutcome>,
): Promise<UndoOutcome> {
  try {
    return agent.runMaintenance(work)
  } catch {
    return Promise.resolve({ code: 'busy', paths: [], ids: [] })
  }
}

const isUndone = (outcome: UndoOutcome | undefined): boolean =>
  outcome?.code === 'undone' || outcome?.code === 'already-undone'

export function registerUndo(ctx: Context, store: UndoStore): void {
  ctx.inject(['commands'], (inner) => {
    inner.commands.register({
      name: UNDO_COMMAND,
      description: 'Undo the latest patch that still stands',
      async handler({ agent, rawInput }) {
        const wanted = rawInput.trim() || undefined
        const outcome = await whileIdle(agent, (signal) => undo(ctx, agent, store, wanted, signal))
        return { kind: isUndone(outcome) ? 'success' : 'error', text: formatOutcome(outcome) }
      },
    })
  })
  // The rows learn from this which patches are undone, also after a reload.
  registerProjection<string[]>(ctx, UNDONE_PROJECTION, [], (ids, { type, data }) => {
    const outcome =
      type === 'command/done' ? parseOutcome((data as { text?: string }).text) : undefined
    return isUndone(outcome) ? [...ids, ...outcome!.ids] : ids
  })
}
