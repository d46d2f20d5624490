// Keeps one call's record: it is stored before the first change, and then marked with how the call
// ended.

import type { ToolRunContext } from '@deepseek-ai/dsh-tools'
import type { Tree } from '../../patch/plan/tree.ts'
import type { LoggedUndo, NoUndo } from '../../patch/report/logged.ts'
import type { Workspace } from '../../patch/workspace.ts'
import { MAX_RECORD_BYTES, recordOf } from './record.ts'
import type { StoredRecord, UndoStore } from './store.ts'

export class UndoRecorder {
  readonly #store: UndoStore | undefined
  readonly #exec: ToolRunContext
  #stored: StoredRecord | undefined
  #whyNone: NoUndo = 'not-stored'

  constructor(store: UndoStore | undefined, exec: ToolRunContext) {
    this.#store = store
    this.#exec = exec
  }

  /** Stores the record. A failure only costs the Undo, and never fails the patch. */
  async begin(
    tree: Tree,
    workspace: Workspace,
    asides: ReadonlyMap<string, string>,
  ): Promise<void> {
    const { agent, callId } = this.#exec
    if (!this.#store || !agent) return
    const record = await recordOf(tree, workspace, asides)
    if (typeof record === 'string') this.#whyNone = record
    else if (record.files.length === 0) return
    const text =
      typeof record === 'string' ? undefined : Buffer.from(JSON.stringify({ ...record, callId }))
    const isTooLarge = text !== undefined && text.length > MAX_RECORD_BYTES
    if (isTooLarge) this.#whyNone = 'too-large'
    this.#stored = this.#store.add(agent.session.id, callId, isTooLarge ? undefined : text)
  }

  /** Marks how the call ended, and gives what its row in the chat needs to know. */
  end(outcome: 'applied' | 'partial' | 'unchanged'): LoggedUndo {
    const stored = this.#stored
    if (!stored) return {}
    if (outcome === 'unchanged') {
      this.#store!.remove(stored)
      return {}
    }
    if (stored.state === 'lacking') return { noUndo: this.#whyNone }
    if (outcome === 'applied') this.#store!.setState(stored, 'applied')
    return { undoId: stored.id }
  }
}
