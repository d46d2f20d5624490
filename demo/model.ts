// A scripted stand-in for a model: an OpenAI-style chat endpoint on loopback.

import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { json } from 'node:stream/consumers'

export interface ChatRequest {
  model: string
  messages: { role: string; content: unknown; tool_calls?: unknown }[]
  tools?: { function: { name: string } }[]
}

/** With `pause`, the arguments' second half is sent only once that has settled. */
export type Reply = { text: string } | { tool: string; arguments: object; pause?: Promise<void> }

export interface ScriptedModel {
  url: string
  requests: ChatRequest[]
  close(): void
}

/** The results of the tool calls that were made since the model last ended a turn. */
export function toolResultsIn({ messages }: ChatRequest): string[] {
  const turn = messages.slice(
    messages.findLastIndex(({ role, tool_calls: calls }) => role === 'assistant' && !calls) + 1,
  )
  return turn.flatMap(({ role, content }) => (role === 'tool' ? String(content) : []))
}

export function toolNamesIn({ tools = [] }: ChatRequest): string[] {
  return tools.map((tool) => tool.function.name)
}

async function* choicesOf(reply: Reply, id: string): AsyncGenerator<object> {
  if ('text' in reply) yield { delta: { role: 'assistant', content: reply.text } }
  else {
    const text = JSON.stringify(reply.arguments)
    const half = reply.pause ? text.length >> 1 : text.length
    const call = {
      index: 0,
      id,
      type: 'function',
      function: { name: reply.tool, arguments: text.slice(0, half) },
    }
    yield { delta: { role: 'assistant', tool_calls: [call] } }
    await reply.pause
    if (reply.pause)
      yield { delta: { tool_calls: [{ index: 0, function: { arguments: text.slice(half) } }] } }
  }
  yield { delta: {}, finish_reason: 'text' in reply ? 'stop' : 'tool_calls' }
}

export async function startModel(script: (request: ChatRequest) => Reply): Promise<ScriptedModel> {
  const requests: ChatRequest[] = []
  const server = createServer(async (request, response) => {
    const body = (await json(request)) as ChatRequest
    const choices = choicesOf(script(body), `call_${requests.push(body)}`)
    response.writeHead(200, { 'content-type': 'text/event-stream' })
    for await (const choice of choices)
      response.write(`data: ${JSON.stringify({ choices: [{ index: 0, ...choice }] })}\n\n`)
    response.end('data: [DONE]\n\n')
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`,
    requests,
    close: () => void server.close().closeAllConnections(),
  }
}
