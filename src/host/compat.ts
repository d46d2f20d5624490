// Everything that differs between DSH releases, told by what is there rather than by a version
// number.

import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { FileSystem, FsTarget, FsVersion, FsWriteIntent } from '@deepseek-ai/dsh-fs'
import type { SandboxExecutionPolicy } from '@deepseek-ai/dsh-sandbox'
import type { SettingsNamespace } from '@deepseek-ai/dsh-settings'
import type {
  ShellExecRequest,
  ShellExecSpec,
  ShellExecutor,
  ShellRunResult,
} from '@deepseek-ai/dsh-shell'
import type { ToolExecution } from '@deepseek-ai/dsh-tools'
import type Schema from '@deepseek-ai/schemastery'
import { type Content, textOf } from '../engine/index.ts'

type Guard = { version: FsVersion }

declare module '@deepseek-ai/cordis' {
  interface Events {
    'fs/delete-intent'(
      target: FsTarget,
      actor: object | undefined,
      next: () => Guard | undefined,
    ): Promise<Guard | undefined>
  }
}

/**
 * From 0.1.7, a setting is a `Config` field marked volatile. Older schemastery lacks the method.
 */
export function liveField<T>(field: Schema<T>): Schema<T> {
  return (field.volatile?.() as Schema<T> | undefined) ?? field
}

export type Live<T> = T | { get(): T }

export function currentValue<T extends string>(field: Live<T>): T {
  return typeof field === 'string' ? field : field.get()
}

/**
 * Before 0.1.7, a setting lives in a registered namespace. Gives a function that reads it there,
 * and that gives `undefined` on later releases.
 */
export function registerSettings<T>(
  ctx: Context,
  namespace: string,
  schema: Schema<T>,
  base: T & object,
): () => T | undefined {
  let read: (() => T) | undefined
  ctx.inject(['settings'], (inner) => {
    if (typeof inner.settings.register !== 'function') return
    const scope = inner.settings.register(namespace as SettingsNamespace, schema, {
      applies: 'live',
      base,
    })
    inner.effect(() => {
      read = () => scope.get()
      return () => (read = undefined)
    })
  })
  return () => read?.()
}

type Fold<State> = (state: State, event: { type: string; data: unknown }) => State

/**
 * Registers a value that the page can read, folded from a session's log. By 0.2.1, `stateSchema`
 * and `wire` replace `schema` and `view`.
 */
export function registerProjection<State>(
  ctx: Context,
  key: string,
  first: State,
  apply: Fold<State>,
): void {
  const view = (state: State): State => state
  const schema = { parse: view }
  const definition = {
    key,
    stateVersion: 1,
    init: () => first,
    apply,
    schema,
    view,
    stateSchema: schema,
    wire: { viewSchema: schema, view },
  }
  ctx.inject(['sessionProjections'], (inner) => {
    ;(
      inner.get('sessionProjections') as unknown as { register(definition: object): void }
    ).register(definition)
  })
}

/** From 0.1.7, `execute` replaces `run`. */
export async function runShell(
  shell: ShellExecutor,
  request: ShellExecRequest,
): Promise<ShellRunResult> {
  const newer = shell as {
    execute?(spec: ShellExecSpec): Promise<{ result(): Promise<ShellRunResult> }>
  }
  const spec = shell.resolve(request)
  return newer.execute ? (await newer.execute(spec)).result() : shell.run(spec)
}

export function isPowerShell(shell: ShellExecutor): boolean {
  return 'pwshPath' in shell
}

/**
 * From 0.2.1, a session can change its directory. The service's `ensure` is avoided, since it
 * silently substitutes another for one that is gone.
 */
export function currentDirectoryOf(ctx: Context, session: Agent['session']): string | undefined {
  const service = ctx.get('workingDirectory') as
    { get(session: Agent['session']): string } | undefined
  return service ? service.get(session) : session.header.cwd
}

/** The event was renamed after 0.2.2-rc.3. */
export const DIRECTORY_CHANGES = ['working-directory/change', 'workspace-root/change']

/**
 * Up to 0.2.1 the system's `ELOOP` comes through. Later it is the cause of an `FS_IO_ERROR`, and
 * over SSH only its message is left.
 */
export function isLoopOfLinks(error: unknown): boolean {
  const { code, cause, message } = error as {
    code?: string
    cause?: { code?: string }
    message?: string
  }
  if (code !== 'FS_IO_ERROR') return code === 'ELOOP'
  return (
    cause?.code === 'ELOOP' || /ELOOP|too many (levels of )?symbolic links/i.test(message ?? '')
  )
}

type Guards = (exec: ToolExecution) => string | { reason: string } | undefined

/** Runs the rules of `tools.guard`. Up to 0.2.1 only a private method does. */
export function guardReasonOf({ tools }: Context, exec: ToolExecution): string | undefined {
  const methods = tools as unknown as { checkGuards?: Guards; guardReason: Guards }
  const denial = methods.checkGuards ? methods.checkGuards(exec) : methods.guardReason(exec)
  return typeof denial === 'object' ? denial.reason : denial
}

/**
 * Whether a model reviews each call, as it may from 0.2.1. Before that, `current` takes other
 * arguments and throws.
 */
export function isUnderAutoReview(ctx: Context, { session }: Agent): boolean {
  const presets = ctx.get('permissionPresets') as unknown as
    { registerAuto?: unknown; current(session: unknown): string } | undefined
  return presets?.registerAuto !== undefined && presets.current(session) === 'auto'
}

/** Newer policies can grant folders besides the workspace. */
export function additionalRootsOf(policy: SandboxExecutionPolicy): readonly string[] {
  return (policy as { additionalWritableRoots?: readonly string[] }).additionalWritableRoots ?? []
}

/**
 * The methods that `ctx.fs` gains after 0.2.1. Both act on a symlink's target, so they must be
 * given regular files only.
 */
export interface FileMethods {
  deleteFile(
    target: FsTarget,
    expected: Guard | undefined,
    signal: undefined,
    policy: SandboxExecutionPolicy | undefined,
  ): Promise<unknown>
  moveFile(
    source: FsTarget,
    destination: FsTarget,
    options: { expectedSource: Guard; expectedDestination: FsWriteIntent },
    signal: undefined,
    policy: SandboxExecutionPolicy | undefined,
  ): Promise<{
    destination: Guard
    sourceDeleted: boolean
    sourceFailure?: { code: string; message: string }
  }>
}

export function fileMethodsOf(service: FileSystem): FileMethods | undefined {
  const fs = service as Partial<FileMethods>
  return fs.deleteFile && fs.moveFile ? (fs as FileMethods) : undefined
}

/**
 * Whether `moveFile` would keep these bytes. It rewrites the text: it drops a BOM, unifies line
 * endings and refuses a NUL.
 */
export function survivesMoveFile(content: Content | undefined): boolean {
  const text = content && textOf(content)
  if (text === undefined || text.startsWith('\ufeff') || text.includes('\0')) return false
  return !text.includes('\r') || !/\r(?!\n)|(?<!\r)\n/.test(text)
}

/** After 0.2.1, an agent knows the model of its next step. */
export function selectedModelOf(agent: Agent): string | undefined {
  return (agent as { model?: { current?(): { model: string } | undefined } }).model?.current?.()
    ?.model
}

const EDIT_SECTION_ORDER_IN_0_1_0 = 102

/**
 * The name and the order of our section of the system prompt, right after that of `edit`. It takes
 * the name of the built-in tool's section to shadow it, since that says that nothing is rolled
 * back.
 */
export function sectionOf({ systemPrompt }: Context): { name: string; order: number } {
  const edit = (systemPrompt as { getSectionOrder?(name: string): number }).getSectionOrder?.(
    'TOOL_EDIT',
  )
  return { name: 'tool:apply_patch', order: (edit ?? EDIT_SECTION_ORDER_IN_0_1_0) + 0.5 }
}
