// The HTTP API of a running `dsh web`.

import type { Release } from './release.ts'

export class WebApi {
  /** The address for a browser, with the login token where there is one. */
  readonly url: string
  readonly release: Release
  readonly #workspace: string
  readonly #cookie: string

  constructor(url: string, release: Release, workspace: string, cookie: string) {
    this.url = url
    this.release = release
    this.#workspace = workspace
    this.#cookie = cookie
  }

  static async connect(url: string, release: Release, workspace: string): Promise<WebApi> {
    const cookies = (await fetch(url, { redirect: 'manual' })).headers.getSetCookie()
    const api = new WebApi(
      url,
      release,
      workspace,
      cookies.map((cookie) => cookie.split(';')[0]).join('; '),
    )
    await api.#call('workspace.create', { path: workspace })
    return api
  }

  /** Starts a session, and sends it a message. */
  async prompt(text: string, agentPreset: string): Promise<void> {
    const { sessionId } = await this.#call('session.create', { cwd: this.#workspace, agentPreset })
    const requestId = this.release.isSecondSeries ? crypto.randomUUID() : undefined
    await this.#call('session.prompt', {
      sessionId,
      requestId,
      mode: 'queue',
      content: [{ type: 'text', text }],
    })
  }

  async #call(name: string, request: object): Promise<Record<string, unknown>> {
    const [method, payload] = this.release.isSecondSeries
      ? [name.replace('.', '/'), { args: { request } }]
      : [name, request]
    const response = await fetch(new URL(`/api/${method}`, this.url), {
      method: 'POST',
      headers: { 'content-type': 'application/json', cookie: this.#cookie },
      body: JSON.stringify({ type: 'client-request', rpcId: crypto.randomUUID(), method, payload }),
    })
    if (!response.ok)
      throw new Error(`${method} failed: ${response.status} ${await response.text()}`)
    const { result } = await response.json()
    if (!result.ok) throw new Error(`${method} failed: ${JSON.stringify(result.error)}`)
    return result.value
  }
}
