// Shows a patch's files to the user's rules for `write` and `edit`: hooks, approval plugins and
// guards. No such tool runs. Each call takes the way that DSH would give it: `tools/pre-execute`,
// the guards, `tools/post-execute` and `tools/result`.

import type { Context } from '@deepseek-ai/cordis'
import { scopeTarget } from '@deepseek-ai/dsh-scope'
import type { ToolExecution, ToolExecutionResult, ToolRunContext } from '@deepseek-ai/dsh-tools'
import { clip } from '../engine/index.ts'
import { Declined, factsOf } from '../patch/refusal/problem.ts'
import { escapeControls } from '../patch/refusal/reveal.ts'
import { guardReasonOf, isUnderAutoReview } from './compat.ts'
import type { FileCall } from './file-calls.ts'
import type { Reason } from './question.ts'

/** How much of what the hooks say is passed on: for each file, and for all. */
const REMARK_WIDTH = 4000
const MAX_REMARKS_LENGTH = 16_000

/** From 0.2.1 a rule may also cancel, and give its reason in each language. */
export interface Decision {
  kind: 'allow' | 'deny' | 'ask' | 'cancel'
  reason?: string
  displayReason?: Partial<Reason>
}

type ContentPart = ToolExecutionResult['content'][number]

export function reasonsIn({ reason, displayReason }: Decision): Reason[] {
  const en = displayReason?.en ?? reason
  return en === undefined ? [] : [{ en, zh: displayReason?.zh ?? en }]
}

const textIn = (blocks: readonly ContentPart[]): string =>
  blocks
    .flatMap((block) => (block.type === 'text' ? block.text : []))
    .join('\n')
    .trim()

export class Rules {
  /** The keys of the files that some rule asks about, and why. */
  readonly askedAbout = new Set<string>()
  readonly reasons: Reason[] = []
  readonly #ctx: Context
  readonly #exec: ToolRunContext
  /** The calls that the rules have been shown, and that have no result yet. */
  readonly #open = new Map<FileCall, ToolExecution>()

  constructor(ctx: Context, exec: ToolRunContext) {
    this.#ctx = ctx
    this.#exec = exec
  }

  /** Shows each call to the rules, and declines at the first denial. */
  async check(calls: FileCall[]): Promise<void> {
    for (const call of calls) {
      const decision = await this.#decide(call).catch((error: unknown): Decision => ({
        kind: 'deny',
        reason: factsOf(error).detail,
      }))
      if (decision.kind === 'cancel' || this.#exec.signal.aborted)
        throw new Declined({ code: 'cancelled' })
      if (decision.kind === 'allow') continue
      if (decision.kind !== 'ask')
        throw new Declined({
          code: 'rule-denied',
          path: call.path,
          quote: call.name,
          detail: decision.reason,
        })
      this.askedAbout.add(call.key)
      this.reasons.push(...reasonsIn(decision))
    }
  }

  async #decide(call: FileCall): Promise<Decision> {
    const { token: parent, callId, rootCallId, agent, signal, deferContext } = this.#exec
    const identity = {
      token: Symbol(),
      callId: `${callId}:${this.#open.size}`,
      rootCallId,
      parent,
      signal,
      deferContext,
    }
    const execution = {
      ...identity,
      name: call.name,
      arguments: call.arguments,
      agent,
    } as unknown as ToolExecution
    this.#open.set(call, execution)
    // The auto review has judged the patch itself, and would deny a call that is not in the log. It
    // skips one without an agent.
    const shown =
      agent && isUnderAutoReview(this.#ctx, agent) ? { ...execution, agent: undefined } : execution
    const decision: Decision = await this.#ctx.waterfall(
      this.#scope,
      'tools/pre-execute',
      shown,
      async () => ({ kind: 'allow' }) as const,
    )
    const reason =
      decision.kind === 'allow' || decision.kind === 'ask'
        ? guardReasonOf(this.#ctx, execution)
        : undefined
    return reason === undefined ? decision : { kind: 'deny', reason }
  }

  get #scope(): ReturnType<typeof scopeTarget<Context['tools']>> {
    return scopeTarget(this.#ctx.tools, this.#exec.agent)
  }

  /** Runs the hooks for a patch that was applied. Gives notes with what they said. */
  async runHooks(): Promise<string[]> {
    const notes: string[] = []
    let room = MAX_REMARKS_LENGTH
    let unshown = 0
    for (const [call, execution] of this.#open) {
      const content: ContentPart[] = [
        { type: 'text', text: `${call.path} was changed by apply_patch.` },
      ]
      const result = {
        isError: false,
        value: call.outcome?.value ?? null,
        content,
      } as ToolExecutionResult
      // A formatter has nothing to do for a file that is gone, and might make it again.
      const remark =
        call.outcome &&
        (await this.#remarkOn(
          Object.assign(execution, { arguments: call.outcome.arguments }),
          result,
        ))
      if (remark && (room -= Math.min(remark.length, REMARK_WIDTH)) < 0) unshown++
      else if (remark)
        notes.push(
          `Note: ${escapeControls(call.path)}: the patch stands, and ${clip(remark, REMARK_WIDTH)}`,
        )
      this.#finish(call, execution, result)
    }
    return unshown > 0 ? [...notes, `Note: hooks also reported on ${unshown} more files.`] : notes
  }

  async #remarkOn(
    execution: ToolExecution,
    result: ToolExecutionResult,
  ): Promise<string | undefined> {
    try {
      const decision = await this.#ctx.waterfall(
        this.#scope,
        'tools/post-execute',
        execution,
        result,
        async () => ({ kind: 'accept' }) as const,
      )
      for (const context of decision.additionalContexts ?? []) this.#exec.deferContext(context)
      if (decision.kind === 'block') return `a hook objects: ${textIn(decision.feedback)}`
      const said = textIn(decision.content ?? [])
        .replace(textIn(result.content), '')
        .trim()
      return said === '' ? undefined : `a hook says: ${said}`
    } catch (error) {
      return `a hook failed: ${factsOf(error).detail}`
    }
  }

  /**
   * Ends the open calls of a patch that was refused. A rule may be waiting for the result of a call
   * that it has let through.
   */
  abandon(message: string): void {
    const result = {
      isError: true,
      error: { message },
      content: [{ type: 'text', text: message }],
    } as ToolExecutionResult
    for (const [call, execution] of this.#open) this.#finish(call, execution, result)
  }

  /** On this event DSH also loads the AGENTS.md of the file's folder. */
  #finish(call: FileCall, execution: ToolExecution, result: ToolExecutionResult): void {
    this.#open.delete(call)
    try {
      this.#ctx.emit(this.#scope, 'tools/result', execution, result)
    } catch (error) {
      this.#ctx.logger.warn(error)
    }
  }
}
