// The Worker's entry. In the browser the engine runs only here.

import { outlineOf } from '../../src/patch/parse.ts'
import { preview } from './preview-job.ts'
import type { Jobs, Request, Response } from './protocol.ts'

const jobs: Jobs = {
  preview,
  outline: async ({ patch }) =>
    outlineOf(patch).map(({ kind, path, moveTo }) => ({ kind: moveTo === undefined ? kind : 'move', path, moveTo })),
}

addEventListener('message', async ({ data: { id, job, input } }: MessageEvent<Request>) => {
  const response: Response = await jobs[job](input as never).then(
    (answer) => ({ id, answer }),
    (error: unknown) => ({ id, error: String(error) }),
  )
  postMessage(response)
})
