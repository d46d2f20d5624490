// Inspects, reads and writes through `ctx.fs`, in the terms of a workspace. Paths may be another
// machine's.

import type { FileSystem, FsTarget, FsVersion, FsWriteIntent } from '@deepseek-ai/dsh-fs'
import { isUtf8 } from 'node:buffer'
import { Bytes, type Content, textOf } from '../engine/index.ts'
import { IN_MEMORY } from '../patch/limits.ts'
import { Declined, type Facts } from '../patch/refusal/problem.ts'
import type { ProblemCode } from '../patch/refusal/sentences.ts'
import { folderOf, isWindowsKey, keyIn, nameOf } from '../patch/keys.ts'
import { windowsPath } from '../patch/windows.ts'
import type { Entry } from '../patch/workspace.ts'
import { isLoopOfLinks } from './compat.ts'
import type { Sandbox } from './sandbox.ts'

const LARGE_BYTES = 20_000_000
const BOM_BYTES = 3

/**
 * DSH gives text twice as fast as bytes, but bytes wait outside the JavaScript heap. So a call
 * holds only this much as text.
 */
const MAX_TEXT_BYTES = 128_000_000

const NOT_UTF8: Facts = {
  code: 'not-utf8',
  detail: 'UTF-16, a legacy code page or binary, and DSH writes only UTF-8',
}

/** The errors with which DSH says that it changed nothing. */
const DECLINES: Record<string, ProblemCode> = {
  FS_STALE_VERSION: 'changed-meanwhile',
  FS_NOT_OBSERVED: 'changed-meanwhile',
  FS_SANDBOX_DENIED: 'sandbox-denied',
}

/** A plugin may hold another copy of DSH's error classes, so only the code can be trusted. */
export function codeOf(error: unknown): string | undefined {
  return (error as { code?: string } | undefined)?.code
}

export function asDeclined(error: unknown, key: string): unknown {
  const code = DECLINES[codeOf(error) ?? '']
  return code ? new Declined({ code, path: key }) : error
}

/**
 * Lets the event loop run after a large file was matched, decoded or encoded, each of which holds
 * it up.
 */
async function yieldAfterLarge({ length }: { length: number }): Promise<void> {
  if (length > LARGE_BYTES) await new Promise((resolve) => setTimeout(resolve))
}

function ignoring<T>(codes: string[], call: Promise<T>): Promise<T | undefined> {
  return call.catch((error: unknown) =>
    codes.includes(codeOf(error)!) ? undefined : Promise.reject(error),
  )
}

/** DSH drops a BOM from text. The file's size gives it away. */
function withLostBom(text: string, size: number): string {
  const bytes = text.length === size ? size : Buffer.byteLength(text)
  if (bytes !== size && bytes + BOM_BYTES !== size)
    throw new Declined({ code: 'changed-meanwhile' })
  return bytes === size ? text : `\ufeff${text}`
}

export class Files {
  readonly #fs: FileSystem
  readonly #cwd: string | undefined
  readonly #sandbox: Sandbox
  readonly #targets = new Map<string, FsTarget>()
  #textBytes = 0

  constructor(fs: FileSystem, cwd: string | undefined, sandbox: Sandbox) {
    this.#fs = fs
    this.#cwd = cwd
    this.#sandbox = sandbox
  }

  /**
   * DSH's target for a key. `resolve` follows a symlink, so for a link's key this is what it leads
   * to.
   */
  async target(key: string): Promise<FsTarget> {
    return this.#targets.get(key) ?? this.#fs.resolve(key)
  }

  /** The target of a file that was inspected before. */
  knownTarget(key: string): FsTarget | undefined {
    return this.#targets.get(key)
  }

  /** The target of the key itself. `undefined` for a symlink, which has none of its own. */
  async ownTarget(key: string): Promise<FsTarget | undefined> {
    const target = this.#targets.get(key) ?? (await this.#resolve(key))
    return target && this.#fs.processPath(target) === key ? target : undefined
  }

  /**
   * The target of the key itself or, for a symlink or a path below a file, of the nearest folder
   * above it.
   */
  async nearestTarget(key: string): Promise<FsTarget> {
    const folder = folderOf(key)
    return (
      this.#targets.get(key) ??
      (folder === undefined
        ? this.#fs.resolve(key)
        : ((await this.#resolve(folder)) ?? this.nearestTarget(folder)))
    )
  }

  async isDirectory(path: string): Promise<boolean> {
    const info = await this.#fs.lstat(path)
    return (
      (info?.type === 'symlink' ? (await this.inspect(path)).target?.kind : info?.type) ===
      'directory'
    )
  }

  async versionOf(key: string): Promise<string | undefined> {
    return (await this.#fs.lstat(key))?.version
  }

  /** Also gives false if the key cannot be inspected. */
  async exists(key: string): Promise<boolean> {
    return (await this.versionOf(key).catch(() => undefined)) !== undefined
  }

  async namesIn(folder: string): Promise<string[]> {
    return (await this.#fs.listDir(await this.target(folder))).map(({ name }) => name)
  }

  async inspect(written: string): Promise<Entry> {
    const path =
      this.#cwd !== undefined && isWindowsKey(this.#cwd) ? windowsPath(written, this.#cwd) : written
    const [info, target] = await Promise.all([
      this.#fs.lstat(path, { cwd: this.#cwd }),
      this.#resolve(path),
    ])
    const found = {
      kind: info?.type ?? 'absent',
      version: info?.version,
      size: info?.size,
    } as const
    if (target && found.kind !== 'symlink') {
      const key = this.#fs.processPath(target)
      this.#targets.set(key, target)
      return { key, ...found }
    }
    const key = await this.#keyByFolder(path)
    this.#targets.delete(key)
    const end = target && this.#fs.processPath(target)
    return {
      key,
      ...found,
      ...(end !== undefined && end !== key && { target: await this.inspect(end) }),
    }
  }

  /** Gives `undefined` for a path below a file, or in a loop of links. */
  async #resolve(path: string): Promise<FsTarget | undefined> {
    try {
      return await this.#fs.resolve(path, { cwd: this.#cwd })
    } catch (error) {
      if (codeOf(error) === 'FS_NOT_FOUND' || isLoopOfLinks(error)) return undefined
      throw error
    }
  }

  /**
   * The key of a path whose last name must not be followed. `resolve` would follow it, so only the
   * folder is resolved.
   */
  async #keyByFolder(path: string): Promise<string> {
    const name = nameOf(path, this.#fs.processPath(await this.#fs.resolve('.', { cwd: this.#cwd })))
    const folder = name === path ? '.' : path.slice(0, -name.length - 1) || '/'
    const resolved = await this.#resolve(folder)
    const above = resolved ? this.#fs.processPath(resolved) : await this.#keyByFolder(folder)
    // From 0.2.1, DSH reads `..` as the system does, and not as text.
    if (name === '..') throw new Declined({ code: 'missing-folder', quote: folder })
    return ['', '.'].includes(name) ? above : keyIn(above, name)
  }

  async read({ key, size = 0 }: Entry, signal?: AbortSignal): Promise<Content> {
    const target = await this.target(key)
    const readsAsText = size > 0 && (this.#textBytes += size) <= MAX_TEXT_BYTES
    // DSH takes any NUL for a sign of a binary file, and over SSH only a stream has no size cap.
    const content =
      (readsAsText
        ? await ignoring(['FS_NOT_TEXT', 'FS_TOO_LARGE'], this.#fs.readText(target, signal))
        : undefined) ??
      (await ignoring(['FS_TOO_LARGE'], this.#fs.readBytes(target, signal, IN_MEMORY.file))) ??
      (await ignoring(['FS_NOT_TEXT'], this.#streamText(target, size, signal)))
    if (content === undefined || (typeof content !== 'string' && !isUtf8(content)))
      throw new Declined(NOT_UTF8)
    await yieldAfterLarge(content)
    return typeof content === 'string' ? withLostBom(content, size) : Bytes.of(content)
  }

  async #streamText(
    target: FsTarget,
    size: number,
    signal: AbortSignal | undefined,
  ): Promise<string> {
    let text = ''
    for await (const chunk of await this.#fs.streamText(target, signal))
      if ((text += chunk).length > size) break
    return text
  }

  replace(key: string, content: Content, version: string): Promise<string> {
    return this.#write(key, content, { kind: 'replaceIfVersion', version: version as FsVersion })
  }

  /**
   * DSH guards a new file by a hard link, which not every disk has. On those, the path is checked
   * just before an unguarded write.
   */
  create(key: string, content: Content): Promise<string> {
    return this.#write(key, content, { kind: 'createIfAbsent' }).catch(async (error: unknown) => {
      const lacksLinks =
        ((error as Error).cause as NodeJS.ErrnoException | undefined)?.syscall === 'link'
      if (!lacksLinks || (await this.versionOf(key)) !== undefined) throw error
      return this.#write(key, content, undefined)
    })
  }

  async #write(key: string, content: Content, guard: FsWriteIntent | undefined): Promise<string> {
    await yieldAfterLarge(content)
    const text = textOf(content)
    // Reading one unit makes V8 join the text's pieces now, and not in one go with DSH's encoding.
    text.charCodeAt(0)
    await yieldAfterLarge(content)
    try {
      return (
        await this.#fs.writeText(
          await this.target(key),
          text,
          guard,
          undefined,
          this.#sandbox.policy,
        )
      ).version
    } catch (error) {
      throw asDeclined(error, key)
    }
  }
}
