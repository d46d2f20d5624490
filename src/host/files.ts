// Inspects, reads and writes through `ctx.fs`, in the terms of a workspace. Paths may be another machine's.

import type { FileSystem, FsTarget, FsVersion } from '@deepseek-ai/dsh-fs'
import type { SandboxExecutionPolicy } from '@deepseek-ai/dsh-sandbox'
import { isUtf8 } from 'node:buffer'
import { Bytes, textOf } from '../engine/index.ts'
import { HELD } from '../patch/limits.ts'
import { Declined, type Facts, type ProblemCode } from '../patch/report/problem.ts'
import { folderOf, keyIn } from '../patch/keys.ts'
import type { Entry } from '../patch/plan/snapshot.ts'

const LARGE_BYTES = 20_000_000
const BOM = Uint8Array.of(0xef, 0xbb, 0xbf)

const NOT_UTF8: Facts = { code: 'not-utf8', detail: 'UTF-16, a legacy code page or binary, and DSH writes only UTF-8' }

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

/** Matching, decoding and encoding a large file each hold up the event loop, so they take turns with it. */
async function breatheAfter({ length }: { length: number }): Promise<void> {
  if (length > LARGE_BYTES) await new Promise((resolve) => setTimeout(resolve))
}

export class Files {
  readonly #fs: FileSystem
  readonly #cwd: string | undefined
  readonly #policy: SandboxExecutionPolicy | undefined
  readonly #targets = new Map<string, FsTarget>()

  constructor(fs: FileSystem, cwd: string | undefined, policy: SandboxExecutionPolicy | undefined) {
    this.#fs = fs
    this.#cwd = cwd
    this.#policy = policy
  }

  /** `resolve` follows a symlink, so for a link's key this is the link's target. */
  async target(key: string): Promise<FsTarget> {
    return this.#targets.get(key) ?? this.#fs.resolve(key)
  }

  /** Of a file that was inspected. */
  knownTarget(key: string): FsTarget | undefined {
    return this.#targets.get(key)
  }

  /** Nothing for a symlink, which has no target of its own. */
  async ownTarget(key: string): Promise<FsTarget | undefined> {
    const target = this.#targets.get(key) ?? (await this.#resolve(key))
    return target && this.#fs.processPath(target) === key ? target : undefined
  }

  /** The target of the key itself or, for a symlink or a path below a file, of the nearest folder above it. */
  async nearestTarget(key: string): Promise<FsTarget> {
    const folder = folderOf(key)
    return (
      this.#targets.get(key) ??
      (folder === undefined ? this.#fs.resolve(key) : ((await this.#resolve(folder)) ?? this.nearestTarget(folder)))
    )
  }

  async versionOf(key: string): Promise<string | undefined> {
    return (await this.#fs.lstat(key))?.version
  }

  async inspect(path: string): Promise<Entry> {
    const [info, target] = await Promise.all([this.#fs.lstat(path, { cwd: this.#cwd }), this.#resolve(path)])
    const found = { kind: info?.type ?? 'absent', version: info?.version, size: info?.size } as const
    if (target && found.kind !== 'symlink') {
      const key = this.#fs.processPath(target)
      this.#targets.set(key, target)
      return { key, ...found }
    }
    const key = await this.#keyByFolder(path)
    this.#targets.delete(key)
    const end = target && this.#fs.processPath(target)
    return { key, ...found, ...(end !== undefined && end !== key && { target: await this.inspect(end) }) }
  }

  /** Nothing for a path below a file, or a loop of links. */
  async #resolve(path: string): Promise<FsTarget | undefined> {
    try {
      return await this.#fs.resolve(path, { cwd: this.#cwd })
    } catch (error) {
      if (codeOf(error) === 'FS_NOT_FOUND' || codeOf(error) === 'ELOOP') return undefined
      throw error
    }
  }

  /** Resolves the folder and not the name, which `resolve` cannot do. */
  async #keyByFolder(path: string): Promise<string> {
    const isWindows = !this.#fs.processPath(await this.#fs.resolve('.', { cwd: this.#cwd })).startsWith('/')
    const cut = Math.max(path.lastIndexOf('/'), isWindows ? path.lastIndexOf('\\') : -1)
    const [folder, name] = [cut < 0 ? '.' : path.slice(0, cut) || '/', path.slice(cut + 1)]
    if (['', '.', '..'].includes(name.trim())) throw new Declined({ code: 'not-a-file', detail: 'a directory' })
    const resolved = await this.#resolve(folder)
    return keyIn(resolved ? this.#fs.processPath(resolved) : await this.#keyByFolder(folder), name)
  }

  async read({ key, size }: Entry, signal?: AbortSignal): Promise<Bytes> {
    const target = await this.target(key)
    const bytes = await this.#fs.readBytes(target, signal, HELD.file).catch((error: unknown) => {
      if (codeOf(error) !== 'FS_TOO_LARGE' || size === undefined) throw error
      return this.#stream(target, size, signal)
    })
    if (!isUtf8(bytes)) throw new Declined(NOT_UTF8)
    await breatheAfter(bytes)
    return Bytes.of(bytes)
  }

  /** Over SSH, only a stream of text has no size cap. It drops a BOM, which the file's size gives away. */
  async #stream(target: FsTarget, size: number, signal: AbortSignal | undefined): Promise<Uint8Array> {
    const chunks: Uint8Array[] = []
    let length = 0
    try {
      for await (const text of await this.#fs.streamText(target, signal)) {
        chunks.push(Buffer.from(text))
        if ((length += chunks.at(-1)!.length) > size) break
      }
    } catch (error) {
      throw codeOf(error) === 'FS_NOT_TEXT' ? new Declined(NOT_UTF8) : error
    }
    if (length !== size && length + BOM.length !== size) throw new Declined({ code: 'changed-meanwhile' })
    return Buffer.concat(length === size ? chunks : [BOM, ...chunks])
  }

  async write(key: string, content: Bytes, version: string | undefined): Promise<string> {
    const guard =
      version === undefined
        ? ({ kind: 'createIfAbsent' } as const)
        : ({ kind: 'replaceIfVersion', version: version as FsVersion } as const)
    await breatheAfter(content)
    const text = textOf(content)
    await breatheAfter(content)
    try {
      return (await this.#fs.writeText(await this.target(key), text, guard, undefined, this.#policy)).version
    } catch (error) {
      throw asDeclined(error, key)
    }
  }
}
