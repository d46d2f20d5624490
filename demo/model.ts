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

export type Reply = { text: string } | { tool: string; arguments: object }

export interface ScriptedModel {
  url: string
  requests: ChatRequest[]
  close(): void
}

/** The results of the tool calls that were made since the model last ended a turn. */
export function toolResultsIn({ messages }: ChatRequest): string[] {
  const turn = messages.slice(messages.findLastIndex(({ role, tool_calls: calls }) => role === 'assistant' && !calls) + 1)
  return turn.flatMap(({ role, content }) => (role === 'tool' ? String(content) : []))
}

export function toolNamesIn({ tools = [] }: ChatRequest): string[] {
  return tools.map((tool) => tool.function.name)
}

function events(reply: Reply, id: string): string {
  const delta =
    'text' in reply
      ? { content: reply.text }
      : {
          tool_calls: [
            { index: 0, id, type: 'function', function: { name: reply.tool, arguments: JSON.stringify(reply.arguments) } },
          ],
        }
  const choices = [
    { delta: { role: 'assistant', ...delta } },
    { delta: {}, finish_reason: 'text' in reply ? 'stop' : 'tool_calls' },
  ]
  return [...choices.map((choice) => JSON.stringify({ choices: [{ index: 0, ...choice }] })), '[DONE]']
    .map((data) => `data: ${data}\n\n`)
    .join('')
}

export async function startModel(script: (request: ChatRequest) => Reply): Promise<ScriptedModel> {
  const requests: ChatRequest[] = []
  const server = createServer(async (request, response) => {
    const body = (await json(request)) as ChatRequest
    response.writeHead(200, { 'content-type': 'text/event-stream' }).end(events(script(body), `call_${requests.push(body)}`))
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`,
    requests,
    close: () => void server.close().closeAllConnections(),
  }
}
