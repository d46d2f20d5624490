// The page's end of the Worker, which starts on first use.

import { useEffect, useRef, useState } from 'react'
// oxlint-disable-next-line import/default -- Vite makes this module
import EngineWorker from './main.ts?worker&inline'
import type { Jobs, Request, Response } from './protocol.ts'

type InputOf<Job extends keyof Jobs> = Parameters<Jobs[Job]>[0]

export interface JobState<Job extends keyof Jobs> {
  answer?: Awaited<ReturnType<Jobs[Job]>>
  error?: string
  /** It is still the answer for an earlier input. */
  isStale: boolean
}

const waiting = new Map<number, (response: Response) => void>()
let worker: Worker | undefined
let lastId = 0

function start(): Worker {
  const started = new EngineWorker()
  started.addEventListener('message', ({ data }: MessageEvent<Response>) =>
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

export async function ask(job: keyof Jobs, input: unknown): Promise<Response> {
  const request: Request = { id: ++lastId, job, input }
  worker ??= start()
  worker.postMessage(request)
  const response = await new Promise<Response>((resolve) => waiting.set(request.id, resolve))
  waiting.delete(request.id)
  return response
}

/**
 * The answer for the latest input. Inputs that are outdated before their turn are never run, nor is
 * any while it `waits`.
 */
export function useJob<Job extends keyof Jobs>(
  job: Job,
  input: InputOf<Job> | undefined,
  waits = false,
): JobState<Job> {
  const [done, setDone] = useState<{ input?: InputOf<Job>; response?: Response }>({})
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
