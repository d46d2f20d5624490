// The contenders that change real files: whole processes, and the tool on DSH's real services.

import { spawnSync } from 'node:child_process'
import { closeSync, fsyncSync, mkdirSync, mkdtempSync, openSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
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

const TIMEOUT_MS = 60_000

export class Disk {
  readonly #root = mkdtempSync(join(tmpdir(), 'apply-patch-bench-'))
  readonly #folder = join(this.#root, 'work')
  #codex: string | undefined
  readonly #ctx = new Context()
  #services: Services | undefined

  async dispose(): Promise<void> {
    await this.#ctx.fiber.dispose()
    rmSync(this.#root, { recursive: true })
  }

  /** The files are synced, so that no contender waits for another's writes. */
  #reset({ before }: Job): void {
    rmSync(this.#folder, { recursive: true, force: true })
    mkdirSync(this.#folder)
    for (const [path, text] of before) {
      const descriptor = openSync(join(this.#folder, path), 'w')
      writeFileSync(descriptor, text)
      fsyncSync(descriptor)
      closeSync(descriptor)
    }
  }

  #contender(name: string, job: Job, apply: () => boolean | Promise<boolean>): Contender {
    const read = (): Map<string, string> =>
      new Map(readdirSync(this.#folder).map((path) => [path, readFileSync(join(this.#folder, path), 'utf8')]))
    return {
      name,
      prepare: () => this.#reset(job),
      run: apply,
      check: (isApplied) => faultIn(isApplied ? read() : undefined, job),
    }
  }

  commands(job: Job, isLoose: boolean): Contender[] {
    const command = (name: string, text: string, program: string | (() => string), ...args: string[]): Contender => {
      const input = Buffer.from(text)
      return this.#contender(name, job, () => {
        const { status, error } = spawnSync(typeof program === 'string' ? program : program(), args, {
          cwd: this.#folder,
          input,
          env: { PATH: process.env.PATH, HOME: this.#root },
          timeout: TIMEOUT_MS,
        })
        if (error) throw error
        return status === 0
      })
    }
    const loose = isLoose ? ['--ignore-whitespace'] : []
    return [
      command('ours', job.patch, process.execPath, join(ROOT, 'lib/cli.js')),
      {
        ...command('Node floor', '', process.execPath, join(import.meta.dirname, 'floor.cjs')),
        check: (ran) => (ran ? undefined : 'failed'),
      },
      command('Codex', job.patch, () => (this.#codex ??= linkCodex(this.#root))),
      command('git apply', job.diff, 'git', 'apply', ...loose),
      command('GNU patch', job.diff, 'patch', '-p1', '--batch', '--silent', '--fuzz=0', '--no-backup-if-mismatch', ...loose),
    ]
  }

  async tool(job: Job): Promise<Contender[]> {
    this.#reset(job)
    const { ctx, agent, apply } = (this.#services ??= await mountServices(
      this.#ctx,
      await import(pathToFileURL(join(ROOT, 'lib/index.js')).href),
      this.#folder,
    ))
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
      this.#contender('ours', job, async () => !(await apply(job.patch)).isError),
      this.#contender('ctx.fs floor', job, floor),
    ]
  }
}
