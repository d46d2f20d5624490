// Has DSH load the AGENTS.md of each folder that a patch has worked in.
//
// DSH does that when it hears of a finished `read`, `write` or `edit`, nested ones too, and has no other way in. A real
// `read` could ask the user, would go through the file again, and fails for one that is gone. So only its result is sent.

import type { Context } from '@deepseek-ai/cordis'
import { scopeTarget } from '@deepseek-ai/dsh-scope'
import type { ToolExecution, ToolExecutionResult } from '@deepseek-ai/dsh-tools'
import { folderOf } from '../patch/keys.ts'

const NO_OUTPUT = Object.freeze({ isError: false, value: null, content: Object.freeze([]) }) as unknown as ToolExecutionResult

export function loadInstructions(ctx: Context, exec: ToolExecution, paths: string[]): void {
  const { agent, signal, rootCallId, token: parent } = exec
  const oneInEachFolder = new Map(paths.map((path) => [folderOf(path), path]))
  for (const [index, path] of [...oneInEachFolder.values()].entries()) {
    const identity = { token: Symbol(), callId: `${exec.callId}:${index}`, rootCallId, parent }
    const read = Object.freeze({ ...identity, name: 'read', arguments: { file_path: path }, agent, signal }) as ToolExecution
    try {
      ctx.emit(scopeTarget(ctx.tools, agent), 'tools/result', read, NO_OUTPUT)
    } catch (error) {
      // The patch stands, whatever a listener makes of this.
      ctx.logger.warn(error)
    }
  }
}
