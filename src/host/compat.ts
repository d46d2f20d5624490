// Everything that differs between DSH releases, told by what is there rather than by a version number.

import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { FileSystem, FsTarget, FsVersion, FsWriteIntent } from '@deepseek-ai/dsh-fs'
import type { SandboxExecutionPolicy } from '@deepseek-ai/dsh-sandbox'
import type { SettingsNamespace } from '@deepseek-ai/dsh-settings'
import type { ShellExecRequest, ShellExecSpec, ShellExecutor, ShellRunResult } from '@deepseek-ai/dsh-shell'
import type Schema from '@deepseek-ai/schemastery'
import { type Content, textOf } from '../engine/index.ts'
import { serviceOf } from './services.ts'

type Guard = { version: FsVersion }

declare module '@deepseek-ai/cordis' {
  interface Events {
    'fs/delete-intent'(target: FsTarget, actor: object | undefined, next: () => Guard | undefined): Promise<Guard | undefined>
  }
}

/** From 0.1.7, a setting is a `Config` field marked volatile. Older schemastery lacks the method. */
export function liveField<T>(field: Schema<T>): Schema<T> {
  return (field.volatile?.() as Schema<T> | undefined) ?? field
}

export type Live<T> = T | { get(): T }

export function currentValue<T extends string>(field: Live<T>): T {
  return typeof field === 'string' ? field : field.get()
}

/** Before 0.1.7, a setting lives in a registered namespace. Gives a reader that yields nothing where it does not. */
export function registerSettings<T>(ctx: Context, namespace: string, schema: Schema<T>, base: T & object): () => T | undefined {
  let read: (() => T) | undefined
  ctx.inject(['settings'], (inner) => {
    if (typeof inner.settings.register !== 'function') return
    const scope = inner.settings.register(namespace as SettingsNamespace, schema, { applies: 'live', base })
    inner.effect(() => {
      read = () => scope.get()
      return () => (read = undefined)
    })
  })
  return () => read?.()
}

/** From 0.1.7, `execute` replaces `run`. */
export async function runShell(shell: ShellExecutor, request: ShellExecRequest): Promise<ShellRunResult> {
  const newer = shell as { execute?(spec: ShellExecSpec): Promise<{ result(): Promise<ShellRunResult> }> }
  const spec = shell.resolve(request)
  return newer.execute ? (await newer.execute(spec)).result() : shell.run(spec)
}

export function isPowerShell(shell: ShellExecutor): boolean {
  return 'pwshPath' in shell
}

/** From 0.2.1, a session can change its directory. */
export async function workingDirectoryOf(
  ctx: Context,
  agent: Agent | undefined,
  signal: AbortSignal,
): Promise<string | undefined> {
  const service = serviceOf(ctx, agent, 'workingDirectory' as never) as
    { ensure(agent: Agent, signal: AbortSignal): Promise<string> } | undefined
  return agent && (service ? service.ensure(agent, signal) : agent.session.header.cwd)
}

/** Newer policies can grant folders besides the workspace. */
export function additionalRootsOf(policy: SandboxExecutionPolicy): readonly string[] {
  return (policy as { additionalWritableRoots?: readonly string[] }).additionalWritableRoots ?? []
}

/** Both act on a symlink's target, so they must be given regular files only. */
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
  ): Promise<{ destination: Guard; sourceDeleted: boolean; sourceFailure?: { code: string; message: string } }>
}

export function fileMethodsOf(service: FileSystem): FileMethods | undefined {
  const fs = service as Partial<FileMethods>
  return fs.deleteFile && fs.moveFile ? (fs as FileMethods) : undefined
}

/** `moveFile` rewrites the text: it drops a BOM, unifies line endings and refuses a NUL. */
export function survivesMoveFile(content: Content | undefined): boolean {
  const text = content && textOf(content)
  if (text === undefined || text.startsWith('\ufeff') || text.includes('\0')) return false
  return !text.includes('\r') || !/\r(?!\n)|(?<!\r)\n/.test(text)
}

/** Late in 0.2, a step's tools are fixed before its prompt is assembled, and the agent knows its model beforehand. */
export function modelBeforeAssembly(agent: Agent): string | undefined {
  return (agent as { model?: { current?(): { model: string } | undefined } }).model?.current?.()?.model
}

/** The built-in `apply_patch` shows this section for any tool of its name, and says there that nothing is rolled back. */
export const BUILT_IN_SECTION = { name: 'tool:apply_patch', order: 1350 }

/** Whether DSH, a preset or another plugin has a tool of this name for the agent, even if a filter hides it. */
export function isInherited(ctx: Context, name: string, agent: Agent): boolean {
  const tools = ctx.tools as unknown as { view?(scope: Agent): { restrictableNames?: Set<string> } }
  return tools.view?.(agent).restrictableNames?.has(name) ?? ctx.tools.get(name) !== undefined
}
