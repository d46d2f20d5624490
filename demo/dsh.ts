// A real DSH of any release in a throwaway home, with every way off the machine switched off. The
// demo and the tests both use it.

import { type ChildProcess, execFile, spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { createInterface } from 'node:readline'
import { promisify } from 'node:util'
import { bundledRelease, type Release } from './release.ts'
import { WebApi } from './web-api.ts'

export const ROOT = resolve(import.meta.dirname, '..')

const MODELS = ['gpt-5', 'openai/GPT-5', 'deepseek-chat']
const ONLINE_ROWS = ['llm-deepseek', 'web-search-deepseek', 'tool-web', 'session-title-llm']
/** The last is not packed in the wheel. */
const MORE_ONLINE_ROWS = [
  'llm-deepseek-account',
  'web-deepseek-api',
  'web-fetch-http',
  'session-telemetry-otel',
  'office-to-pdf',
]
/** What programs need to start at all, the last four on Windows. */
const INHERITED = ['PATH', 'PATHEXT', 'SystemRoot', 'ComSpec', 'TEMP']

const run = promisify(execFile)

/** Packs the checkout as `npm pack` does for a user, and gives the tarball's path. */
export async function pack(folder: string): Promise<string> {
  // On Windows `npm` is a batch file, so its script is run, which npm names to the scripts that it
  // starts.
  const args = [process.env.npm_execpath!, 'pack', '--silent', '--pack-destination', folder]
  return join(folder, (await run(process.execPath, args, { cwd: ROOT })).stdout.trim())
}

export class ThrowawayDsh {
  readonly release: Release
  readonly folder = realpathSync(mkdtempSync(join(tmpdir(), 'dsh-apply-patch-')))
  readonly home = join(this.folder, 'home')
  readonly workspace: string
  readonly #overlay = join(this.folder, 'offline.json')
  #web: ChildProcess | undefined

  constructor(release = bundledRelease(), workspace?: string) {
    this.release = release
    this.workspace = workspace ?? join(this.folder, 'workspace')
    for (const folder of [this.home, this.workspace]) mkdirSync(folder, { recursive: true })
  }

  /** The environment is built from nothing, so that no key of the user's reaches the child. */
  #invocation(
    args: string[],
    more: NodeJS.ProcessEnv = {},
  ): [string, string[], { cwd: string; env: NodeJS.ProcessEnv }] {
    const [program, ...leading] = this.release.command
    const env = {
      ...Object.fromEntries(INHERITED.map((name) => [name, process.env[name]])),
      ...Object.fromEntries(['HOME', 'USERPROFILE', 'DSH_HOME'].map((name) => [name, this.home])),
      DSH_TELEMETRY_DISABLED: '1',
      npm_config_update_notifier: 'false',
      MOCK_KEY: 'none',
      ...more,
    }
    return [program, [...leading, ...args], { cwd: this.workspace, env }]
  }

  async plugin(profile: string, ...args: string[]): Promise<void> {
    await run(
      ...this.#invocation(['plugin', '--profile', profile, ...args], {
        npm_config_offline: 'true',
      }),
    )
  }

  /** `rows` are further rows of DSH's configuration. */
  useModel(url: string, model = 'gpt-5', rows: object[] = []): void {
    const models = MODELS.map((id) => ({ id, contextWindow: 2_000_000, maxTokens: 4096 }))
    const overlay = [
      ...[...ONLINE_ROWS, ...(this.release.isSecondSeries ? MORE_ONLINE_ROWS : [])].map((id) => ({
        id,
        disabled: true,
      })),
      { id: 'agent-default-model', config: { provider: 'mock', model } },
      {
        id: 'llm-pi-ai',
        config: {
          providers: {
            mock: { api: 'openai-completions', baseURL: url, apiKeyEnv: 'MOCK_KEY', models },
          },
        },
      },
      ...rows,
    ]
    writeFileSync(this.#overlay, JSON.stringify(overlay))
  }

  /** Runs one turn, and gives the model's last words. */
  async headless(task: string, env?: NodeJS.ProcessEnv): Promise<string> {
    const { stdout } = await run(
      ...this.#invocation(['--profile', 'headless', '--patch', this.#overlay, task], env),
    )
    return stdout.trim()
  }

  /** Starts the web UI with the workspace added. */
  async web(env?: NodeJS.ProcessEnv): Promise<WebApi> {
    const [program, args, options] = this.#invocation(
      ['web', '--patch', this.#overlay, '--no-open', '--port', '0'],
      {
        NODE_OPTIONS: `--require ${JSON.stringify(join(import.meta.dirname, 'mend-wheel.cjs'))}`,
        ...env,
      },
    )
    const child = (this.#web = spawn(program, args, {
      ...options,
      stdio: ['ignore', 'pipe', 'inherit'],
    }))
    for await (const line of createInterface(child.stdout)) {
      const url = /http:\/\/127\.0\.0\.1:\d+\S*/.exec(line)?.[0]
      if (!url) continue
      child.stdout.resume()
      return WebApi.connect(url, this.release, this.workspace)
    }
    throw new Error('dsh web stopped before it printed its address')
  }

  async quit(signal?: NodeJS.Signals): Promise<void> {
    if (this.#web?.kill(signal)) await once(this.#web, 'exit')
  }

  async dispose(): Promise<void> {
    await this.quit()
    rmSync(this.folder, { recursive: true, force: true })
  }
}
