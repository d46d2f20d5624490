// The Worker's entry. In the browser the engine runs only here.

import { outlineOf } from '../../src/patch/report/outline.ts'
import { archive, gitDiff } from './exports.ts'
import { paths } from './paths.ts'
import { preview } from './preview-job.ts'
import type { Jobs, JobRequest, JobResponse } from './protocol.ts'

const jobs: Jobs = { paths, preview, archive, gitDiff, outline: async (patch) => outlineOf(patch) }

addEventListener('message', async ({ data: { id, job, input } }: MessageEvent<JobRequest>) => {
  const response: JobResponse = await jobs[job](input as never).then(
    (answer) => ({ id, answer }),
    (error: unknown) => ({ id, error: String(error) }),
  )
  postMessage(response)
})
