// The contenders that change real files: whole processes, and the tool on DSH's real services.

import { spawnSync, type SpawnSyncReturns } from 'node:child_process'
import {
  closeSync,
  fsyncSync,
  mkdirSync,
  mkdtempSync,
  openSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { Context } from '@deepseek-ai/cordis'
import { ROOT } from '../demo/dsh.ts'
import { mountServices, type Services } from '../demo/services.ts'
import { linkCodex } from './codex.ts'
import { faultIn } from './appliers.ts'
import type { Contender } from './race.ts'
import type { Job } from './workloads.ts'

export const COMMAND = join(ROOT, 'lib/cli.cjs')
const TIMEOUT_MS = 60_000

export class Disk {
  readonly #root = mkdtempSync(join(tmpdir(), 'apply-patch-bench-'))
  readonly folder = join(this.#root, 'work')
  #codex: string | undefined
  readonly #ctx = new Context()
  #services: Services | undefined

  async dispose(): Promise<void> {
    await this.#ctx.fiber.dispose()
    rmSync(this.#root, { recursive: true })
  }

  /** The files are synced, so that no contender waits for another's writes. */
  #reset({ before }: Job): void {
    rmSync(this.folder, { recursive: true, force: true })
    mkdirSync(this.folder)
    for (const [path, text] of before) {
      const descriptor = openSync(join(this.folder, path), 'w')
      writeFileSync(descriptor, text)
      fsyncSync(descriptor)
      closeSync(descriptor)
    }
  }

  contender(name: string, job: Job, apply: () => boolean | Promise<boolean>): Contender {
    const read = (): Map<string, string> =>
      new Map(
        readdirSync(this.folder).map((path) => [
          path,
          readFileSync(join(this.folder, path), 'utf8'),
        ]),
      )
    return {
      name,
      prepare: () => this.#reset(job),
      run: apply,
      check: (isApplied) => faultIn(isApplied ? read() : undefined, job),
    }
  }

  #spawn(text: string | Buffer, program: string, args: string[]): SpawnSyncReturns<Buffer> {
    const env = { PATH: process.env.PATH, HOME: this.#root }
    const result = spawnSync(program, args, {
      cwd: this.folder,
      input: text,
      env,
      timeout: TIMEOUT_MS,
    })
    if (result.error) throw result.error
    return result
  }

  command(
    name: string,
    job: Job,
    text: string,
    program: string | (() => string),
    ...args: string[]
  ): Contender {
    const input = Buffer.from(text)
    return this.contender(
      name,
      job,
      () =>
        this.#spawn(input, typeof program === 'string' ? program : program(), args).status === 0,
    )
  }

  /** The peak resident size of our command, in MB, where Linux tells it. */
  megabytesOf(job: Job): number {
    const report = `import fs from "node:fs"; process.on("exit", () => console.error(fs.readFileSync("/proc/self/status", "utf8")))`
    this.#reset(job)
    const { stderr } = this.#spawn(job.patch, process.execPath, [
      '--import',
      `data:text/javascript,${report}`,
      COMMAND,
    ])
    return (Number(/VmHWM:\s*(\d+)/.exec(String(stderr))?.[1]) * 1024) / 1e6
  }

  /** DSH's own tool. The `read` that it asks for first is not timed. */
  edit(job: Job): Contender {
    const [path] = job.before.keys()
    const args = {
      file_path: path,
      old_string: job.replaces![0],
      new_string: job.replaces![1],
      replace_all: true,
    }
    return this.afterReading(
      this.contender('edit', job, async () => !(await this.#services!.call('edit', args)).isError),
      job,
    )
  }

  afterReading(contender: Contender, job: Job): Contender {
    const prepare = async (): Promise<void> => {
      this.#reset(job)
      await this.#services!.call('read', { file_path: [...job.before.keys()][0], limit: 1 })
    }
    return { ...contender, prepare }
  }

  /**
   * DSH's services with the built plugin, which keeps its records for Undo as it does for a user.
   */
  async services(): Promise<Services> {
    mkdirSync(this.folder, { recursive: true })
    const plugin = await import(pathToFileURL(join(ROOT, 'lib/index.js')).href)
    return (this.#services ??= await mountServices(this.#ctx, plugin, this.folder, {
      home: join(this.#root, 'home'),
    }))
  }

  commands(job: Job, isLoose: boolean): Contender[] {
    const command = (
      name: string,
      text: string,
      program: string | (() => string),
      ...args: string[]
    ): Contender => this.command(name, job, text, program, ...args)
    const loose = isLoose ? ['--ignore-whitespace'] : []
    return [
      command('ours', job.patch, process.execPath, COMMAND),
      {
        ...command('Node floor', '', process.execPath, join(import.meta.dirname, 'floor.cjs')),
        check: (ran) => (ran ? undefined : 'failed'),
      },
      command('Codex', job.patch, () => (this.#codex ??= linkCodex(this.#root))),
      command('git apply', job.diff, 'git', 'apply', '--unidiff-zero', ...loose),
      command(
        'GNU patch',
        job.diff,
        'patch',
        '-p1',
        '--batch',
        '--silent',
        '--fuzz=0',
        '--no-backup-if-mismatch',
        ...loose,
      ),
    ]
  }

  async tool(job: Job): Promise<Contender[]> {
    const { ctx, agent, apply } = await this.services()
    const policy = ctx.sandboxPolicy.resolve({ session: agent.session })
    async function floor(): Promise<boolean> {
      for (const path of (job.after ?? job.before).keys()) {
        const target = await ctx.fs.resolve(path, { cwd: policy.workspaceRoot })
        const info = await ctx.fs.stat(target)
        if (info) await ctx.fs.readText(target)
        if (job.after)
          await ctx.fs.writeText(
            target,
            job.after.get(path)!,
            info ? { kind: 'replaceIfVersion', version: info.version } : { kind: 'createIfAbsent' },
            undefined,
            policy,
          )
      }
      return job.after !== undefined
    }
    return [
      this.contender('ours', job, async () => !(await apply(job.patch)).isError),
      this.contender('ctx.fs floor', job, floor),
    ]
  }
}
