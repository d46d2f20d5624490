// The page's end of the Worker, which starts on first use.

import { useEffect, useRef, useState } from 'react'
// oxlint-disable-next-line import/default -- Vite makes this module
import EngineWorker from './main.ts?worker&inline'
import type { Jobs, JobRequest, JobResponse } from './protocol.ts'

type InputOf<Job extends keyof Jobs> = Parameters<Jobs[Job]>[0]

export interface JobState<Job extends keyof Jobs> {
  answer?: Awaited<ReturnType<Jobs[Job]>>
  error?: string
  /** `answer` is still that for an earlier input. */
  isStale: boolean
}

const waiting = new Map<number, (response: JobResponse) => void>()
let worker: Worker | undefined
let lastId = 0

function start(): Worker {
  const started = new EngineWorker()
  started.addEventListener('message', ({ data }: MessageEvent<JobResponse>) =>
    waiting.get(data.id)?.(data),
  )
  started.addEventListener('error', ({ message }) =>
    stopWorker(message || 'the Worker did not start'),
  )
  return started
}

export function stopWorker(error = 'the plugin was unloaded'): void {
  worker?.terminate()
  worker = undefined
  for (const [id, settle] of waiting) settle({ id, error })
}

export async function ask(job: keyof Jobs, input: unknown): Promise<JobResponse> {
  const request: JobRequest = { id: ++lastId, job, input }
  worker ??= start()
  worker.postMessage(request)
  const response = await new Promise<JobResponse>((resolve) => waiting.set(request.id, resolve))
  waiting.delete(request.id)
  return response
}

/**
 * Runs a job in the Worker, and gives the answer for the latest input. An input that is outdated
 * before its turn is never run, nor is any while `waits` is true.
 */
export function useJob<Job extends keyof Jobs>(
  job: Job,
  input: InputOf<Job> | undefined,
  waits = false,
): JobState<Job> {
  const [done, setDone] = useState<{ input?: InputOf<Job>; response?: JobResponse }>({})
  const queue = useRef(Promise.resolve())
  useEffect(() => {
    let isLatest = !waits
    queue.current = queue.current.then(async () => {
      if (!isLatest) return
      const response = input === undefined ? undefined : await ask(job, input)
      if (isLatest) setDone({ input, response })
    })
    return () => {
      isLatest = false
    }
  }, [job, input, waits])
  return {
    answer: done.response?.answer as JobState<Job>['answer'],
    error: done.response?.error,
    isStale: waits || done.input !== input,
  }
}
