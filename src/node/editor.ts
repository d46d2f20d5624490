// OpenAI's `apply_patch` tool, whose calls each name one file and give its hunks without any
// header.

import { expectKnownOptions } from '../patch/options.ts'
import { PatchError } from '../patch/refusal/error.ts'
import type { OperationNames } from '../patch/refusal/sentences.ts'
import { type DirectoryOptions, EDITOR_OPTIONS, patchDirectory } from './directory.ts'

export type EditorOptions = Omit<DirectoryOptions, 'reverse'>

export interface EditorOperation {
  type: 'create_file' | 'update_file' | 'delete_file'
  path: string
  diff?: string
  /** A move's destination, as the Agents SDK spells it, and as the Responses API does. */
  moveTo?: string | null
  move_to?: string | null
}

export interface EditorResult {
  status: 'completed' | 'failed'
  /** For the model: the summary, or the refusal. */
  output: string
}

/** An `Editor` of the OpenAI Agents SDK, with `apply` for an operation of any type. */
export interface Editor {
  apply(operation: EditorOperation): Promise<EditorResult>
  createFile(operation: Omit<EditorOperation, 'type'>): Promise<EditorResult>
  updateFile(operation: Omit<EditorOperation, 'type'>): Promise<EditorResult>
  deleteFile(operation: Omit<EditorOperation, 'type'>): Promise<EditorResult>
}

const KINDS = new Map([
  ['create_file', 'add'],
  ['update_file', 'update'],
  ['delete_file', 'delete'],
] as const)

const OPERATION_NAMES: OperationNames = {
  add: 'create_file',
  update: 'update_file',
  delete: 'delete_file',
  deleteFirst: 'use delete_file first',
}

function bodyIn(diff: string, kind: 'add' | 'update' | 'delete'): string {
  if (kind === 'delete') return ''
  // Models write a new file's final newline as one more, empty line.
  return kind === 'add' ? diff.replace(/(^|\n)\+\r?(\n(\*\*\* End Patch\s*)?)?$/, '$1') : diff
}

export function createEditor(root: string | URL, options: EditorOptions = {}): Editor {
  expectKnownOptions(options, EDITOR_OPTIONS)
  async function run({
    type,
    path,
    diff = '',
    moveTo,
    move_to: wireMoveTo,
  }: EditorOperation): Promise<EditorResult> {
    const kind = KINDS.get(type)
    if (
      !kind ||
      typeof path !== 'string' ||
      path === '' ||
      (kind !== 'delete' && typeof diff !== 'string')
    )
      return {
        status: 'failed',
        output:
          'An operation needs a path, a diff, and the type create_file, update_file or delete_file.',
      }
    const body = bodyIn(diff, kind)
    const bodyOf = {
      kind,
      path,
      moveTo: (kind === 'update' && (moveTo || wireMoveTo)) || undefined,
    }
    try {
      const { summary } = await patchDirectory(body, root, options, { bodyOf })
      return { status: 'completed', output: summary }
    } catch (error) {
      if (!(error instanceof PatchError)) throw error
      return {
        status: 'failed',
        output: new PatchError(error.problems, { ...error, words: OPERATION_NAMES }).message,
      }
    }
  }
  // A model's calls may build on each other, and an SDK may start them all at once.
  let last: Promise<unknown> = Promise.resolve()
  function apply(operation: EditorOperation): Promise<EditorResult> {
    const result = last.then(() => run(operation))
    last = result.catch(() => undefined)
    return result
  }
  return {
    apply,
    createFile: (operation) => apply({ ...operation, type: 'create_file' }),
    updateFile: (operation) => apply({ ...operation, type: 'update_file' }),
    deleteFile: (operation) => apply({ ...operation, type: 'delete_file' }),
  }
}
