// One call of the tool: plan the patch, pass the user's rules, ask one question, commit, run the
// hooks, and report.

import type { Context } from '@deepseek-ai/cordis'
import type { ToolRunContext } from '@deepseek-ai/dsh-tools'
import type { Plan } from '../patch/plan/plan.ts'
import { PatchError } from '../patch/refusal/error.ts'
import { changedFilesOf } from '../patch/report/changed-files.ts'
import {
  type LoggedPatch,
  loggedPatchOf,
  type LoggedPlace,
  loggedRefusalOf,
} from '../patch/report/logged.ts'
import { packed } from '../patch/report/packed.ts'
import { formatSummary } from '../patch/report/summary.ts'
import { type Review, runPatch } from '../patch/run.ts'
import { askUser } from './approval.ts'
import { fileCallsOf } from './file-calls.ts'
import type { CallRecord } from './records.ts'
import { type Decision, reasonsIn, Rules } from './rules.ts'
import { withDenialMarkers } from './sandbox.ts'
import { runToItsEnd } from './services.ts'
import { UndoRecorder } from './undo/recorder.ts'
import type { UndoStore } from './undo/store.ts'
import { DshWorkspace, type WorkspaceOptions } from './workspace.ts'

export interface ToolCall extends Omit<WorkspaceOptions, 'beforeFirstChange'> {
  exec: ToolRunContext
  /**
   * A rule's question about `apply_patch` itself, which was held back to be asked along with the
   * others.
   */
  heldQuestion: Decision | undefined
  undoStore: UndoStore | undefined
}

/** What keeps track of a call, whether it applies or fails. */
interface CallParts {
  rules: Rules
  undo: UndoRecorder
  record(record: CallRecord): void
}

export interface Output {
  summary: string
  diff: LoggedPatch
}

/**
 * Reads the large files that a plan only deletes or overwrites. Planning did not need them, but the
 * question counts their lines.
 */
async function readLostFiles({ revisions }: Plan, workspace: DshWorkspace): Promise<void> {
  for (const lost of revisions.flatMap((revision) => [revision, revision.lost ?? []].flat())) {
    const { unread } = lost
    if (unread && unread.size! <= workspace.capacity.file)
      lost.before = await workspace.read(unread).catch(() => undefined)
  }
}

async function review(
  ctx: Context,
  call: ToolCall,
  workspace: DshWorkspace,
  rules: Rules,
  { plan, unlock }: Review,
): Promise<void> {
  const { exec, signal, cwd, sandbox, heldQuestion } = call
  await rules.check(fileCallsOf(plan.tree))
  const { widening } = sandbox
  if (!widening && !heldQuestion && rules.askedAbout.size === 0) return
  await readLostFiles(plan, workspace)
  unlock()
  const entryOf = plan.tree.snapshot.entry
  const keysOf = (path: string): string[] =>
    [entryOf(path).key, entryOf(path).target?.key ?? []].flat()
  const unlinked = new Set(
    plan.tree.slots.flatMap(({ item, entry }) => (item?.origin?.entry === entry ? [] : entry.key)),
  )
  const question = {
    files: changedFilesOf(plan.revisions),
    isAskedAbout: (path: string) =>
      keysOf(path).some((key) => rules.askedAbout.has(key) || sandbox.needsWidening(key)),
    keyOf: (path: string) =>
      unlinked.has(entryOf(path).key) ? entryOf(path).key : keysOf(path).at(-1)!,
    cwd,
    home: exec.agent?.session.header.cwd ?? cwd,
    reasonsOfRules: [...(heldQuestion ? reasonsIn(heldQuestion) : []), ...rules.reasons],
    reasonOfModel: widening?.reason,
  }
  await askUser(ctx, exec, signal, question, widening)
  sandbox.widen()
}

/** Runs the patch to its commit, and records its outcome. */
async function applyAndRecord(
  ctx: Context,
  call: ToolCall,
  patch: string,
  { rules, undo, record, quitting }: CallParts & { quitting: AbortSignal },
): Promise<Output> {
  let plan: Plan
  const workspace: DshWorkspace = new DshWorkspace(ctx, {
    ...call,
    beforeFirstChange: (asides) => undo.begin(plan.tree, workspace, asides),
  })
  await workspace.expectDirectories()
  const { revisions, versions, leftoverFiles } = await runPatch(patch, workspace, {
    signal: call.signal,
    quitting,
    review(planned) {
      plan = planned.plan
      return review(ctx, call, workspace, rules, planned)
    },
  })
  const changes = revisions.map(({ change }) => change)
  const summary = formatSummary(changes, { leftoverFiles })
  const diff = { ...packed(loggedPatchOf(revisions)), ...directoryOf(call), ...undo.end('applied') }
  record({ meta: diff, summary })
  await workspace.observe(versions)
  return { summary, diff }
}

/** The directory is logged only if the session has left its first one. */
function directoryOf({ cwd, exec }: ToolCall): LoggedPlace {
  return cwd === undefined || cwd === exec.agent?.session.header.cwd ? {} : { directory: cwd }
}

export async function runCall(
  ctx: Context,
  call: ToolCall,
  patch: string,
  record: CallParts['record'],
): Promise<Output> {
  const rules = new Rules(ctx, call.exec)
  const undo = new UndoRecorder(call.undoStore, call.exec)
  try {
    const { summary, diff } = await runToItsEnd(ctx, call.services, (quitting) => {
      const signal = AbortSignal.any([call.signal, quitting])
      return applyAndRecord(ctx, { ...call, signal }, patch, { rules, undo, record, quitting })
    })
    return { summary: [summary, ...(await rules.runHooks())].join('\n'), diff }
  } catch (error) {
    rules.abandon((error as Error).message)
    if (!(error instanceof PatchError)) throw error
    const loggedUndo = undo.end(error.leftovers.length > 0 ? 'partial' : 'unchanged')
    record({ meta: { ...loggedRefusalOf(error), ...directoryOf(call), ...loggedUndo } })
    throw withDenialMarkers(error, call.sandbox.policy)
  }
}
