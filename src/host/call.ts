// One call of the tool: plan the patch, pass the user's rules, ask one question, commit, run the
// hooks, and report.

import type { Context } from '@deepseek-ai/cordis'
import type { ToolRunContext } from '@deepseek-ai/dsh-tools'
import type { Plan } from '../patch/plan/plan.ts'
import { PatchError } from '../patch/refusal/error.ts'
import { changedFilesOf } from '../patch/report/changed-files.ts'
import { type LoggedPatch, loggedPatchOf, loggedRefusalOf } from '../patch/report/logged.ts'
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

export async function runCall(
  ctx: Context,
  given: ToolCall,
  patch: string,
  record: (record: CallRecord) => void,
): Promise<Output> {
  const { exec, cwd, services, sandbox } = given
  const place =
    cwd === undefined || cwd === exec.agent?.session.header.cwd ? {} : { directory: cwd }
  const rules = new Rules(ctx, exec)
  const undo = new UndoRecorder(given.undoStore, exec)
  try {
    const { summary, diff } = await runToItsEnd(
      ctx,
      services,
      async (quitting): Promise<Output> => {
        const call = { ...given, signal: AbortSignal.any([given.signal, quitting]) }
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
        const output = {
          summary: formatSummary(changes, { leftoverFiles }),
          diff: { ...packed(loggedPatchOf(revisions)), ...place, ...undo.end('applied') },
        }
        record({ meta: output.diff, summary: output.summary })
        await workspace.observe(versions)
        return output
      },
    )
    return { summary: [summary, ...(await rules.runHooks())].join('\n'), diff }
  } catch (error) {
    rules.abandon((error as Error).message)
    if (!(error instanceof PatchError)) throw error
    record({
      meta: {
        ...loggedRefusalOf(error),
        ...place,
        ...undo.end(error.leftovers.length > 0 ? 'partial' : 'unchanged'),
      },
    })
    throw withDenialMarkers(error, sandbox.policy)
  }
}
