// A real DSH in a throwaway home, with every way off the machine switched off. The demo and the tests both use it.

import { type ChildProcess, execFile, spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { createInterface } from 'node:readline'
import { promisify } from 'node:util'

export const ROOT = resolve(import.meta.dirname, '..')

const DSH = realpathSync(join(ROOT, 'node_modules/.bin/dsh'))
const MODELS = ['gpt-5', 'openai/GPT-5', 'deepseek-chat']
const run = promisify(execFile)

/** Packs the checkout as `npm pack` does for a user, and gives the tarball's path. */
export async function pack(folder: string): Promise<string> {
  const { stdout } = await run('npm', ['pack', '--silent', '--pack-destination', folder], { cwd: ROOT })
  return join(folder, stdout.trim())
}

export class ThrowawayDsh {
  readonly folder = realpathSync(mkdtempSync(join(tmpdir(), 'dsh-apply-patch-')))
  readonly home = join(this.folder, 'home')
  readonly workspace = join(this.folder, 'workspace')
  readonly #overlay = join(this.folder, 'offline.json')
  #web: ChildProcess | undefined
  #url = ''

  constructor() {
    mkdirSync(this.home)
    mkdirSync(this.workspace)
  }

  /** Built from nothing, so that no key of the user's reaches the child. */
  #options(env: Record<string, string> = {}): { cwd: string; env: NodeJS.ProcessEnv } {
    const offline = { DSH_TELEMETRY_DISABLED: '1', npm_config_update_notifier: 'false', MOCK_KEY: 'none' }
    return { cwd: this.workspace, env: { PATH: process.env.PATH, HOME: this.home, DSH_HOME: this.home, ...offline, ...env } }
  }

  async plugin(profile: string, ...args: string[]): Promise<void> {
    await run(process.execPath, [DSH, 'plugin', '--profile', profile, ...args], this.#options({ npm_config_offline: 'true' }))
  }

  /** `rows` are further rows of DSH's configuration. */
  useModel(url: string, model = 'gpt-5', rows: object[] = []): void {
    const models = MODELS.map((id) => ({ id, contextWindow: 2_000_000, maxTokens: 4096 }))
    const overlay = [
      ...['llm-deepseek', 'web-search-deepseek', 'tool-web', 'session-title-llm'].map((id) => ({ id, disabled: true })),
      { id: 'agent-default-model', config: { provider: 'mock', model } },
      {
        id: 'llm-pi-ai',
        config: { providers: { mock: { api: 'openai-completions', baseURL: url, apiKeyEnv: 'MOCK_KEY', models } } },
      },
      ...rows,
    ]
    writeFileSync(this.#overlay, JSON.stringify(overlay))
  }

  /** Runs one turn, and gives the model's last words. */
  async headless(task: string, env?: Record<string, string>): Promise<string> {
    const { stdout } = await run(
      process.execPath,
      [DSH, '--profile', 'headless', '--patch', this.#overlay, task],
      this.#options(env),
    )
    return stdout.trim()
  }

  /** Starts the web UI with the workspace added, and gives its address. */
  async web(): Promise<string> {
    const args = [DSH, 'web', '--patch', this.#overlay, '--no-open', '--port', '0']
    const child = (this.#web = spawn(process.execPath, args, { ...this.#options(), stdio: ['ignore', 'pipe', 'inherit'] }))
    for await (const line of createInterface(child.stdout)) {
      const url = /http:\/\/127\.0\.0\.1:\d+/.exec(line)?.[0]
      if (!url) continue
      child.stdout.resume()
      this.#url = url
      await callApi(url, 'workspace.create', { path: this.workspace })
      return url
    }
    throw new Error('dsh web stopped before it printed its address')
  }

  /** Starts a session in the web UI's DSH, and sends it a message. */
  async prompt(text: string, agentPreset: string): Promise<void> {
    const { sessionId } = await callApi(this.#url, 'session.create', { cwd: this.workspace, agentPreset })
    await callApi(this.#url, 'session.prompt', { sessionId, mode: 'queue', content: [{ type: 'text', text }] })
  }

  async quit(signal?: NodeJS.Signals): Promise<void> {
    if (this.#web?.kill(signal)) await once(this.#web, 'exit')
  }

  async dispose(): Promise<void> {
    await this.quit()
    rmSync(this.folder, { recursive: true, force: true })
  }
}

async function callApi(url: string, method: string, payload: object): Promise<Record<string, unknown>> {
  const body = JSON.stringify({ type: 'client-request', rpcId: crypto.randomUUID(), method, payload })
  const response = await fetch(`${url}/api/${method}`, { method: 'POST', headers: { 'content-type': 'application/json' }, body })
  if (!response.ok) throw new Error(`${method} failed: ${response.status} ${await response.text()}`)
  const { result } = await response.json()
  if (!result.ok) throw new Error(`${method} failed: ${JSON.stringify(result.error)}`)
  return result.value
}
