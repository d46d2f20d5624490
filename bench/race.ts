// Times contenders in turns, so that a slow moment of the machine hits them all. No time counts
// before its answer is checked.

import { setTimeout as sleep } from 'node:timers/promises'

export interface Contender {
  name: string
  /** Not timed. */
  prepare?(): unknown
  run(): unknown
  /** Gives what is wrong with the answer, if anything. Not timed. */
  check(answer: unknown): string | undefined
}

/** The median of the checked runs, or why there is none. */
export type Timing = { milliseconds: number; runs: number; stall: number } | { failure: string }

const MIN_RUNS = 5
const MAX_RUNS = 21
/** A contender has this long for runs beyond the fewest. */
const BUDGET_MS = 1500
/** A run this slow is neither warmed up nor repeated. */
const SLOW_MS = 5000
/** Quicker calls are timed in batches that take about this long. */
const MIN_SAMPLE_MS = 2
const WARM_UP_MS = 100
const SWEEP_MS = 20

export function median(values: number[]): number {
  return values.toSorted((one, other) => one - other)[values.length >> 1]!
}

class Lane {
  readonly times: number[] = []
  readonly stalls: number[] = []
  readonly contender: Contender
  failure: string | undefined
  #batch = 1

  constructor(contender: Contender) {
    this.contender = contender
  }

  get wantsMore(): boolean {
    const spent = this.times.reduce((sum, time) => sum + time * this.#batch, 0)
    if (this.failure !== undefined || this.times[0]! > SLOW_MS) return false
    return this.times.length < MIN_RUNS || (this.times.length < MAX_RUNS && spent < BUDGET_MS)
  }

  async warmUp(): Promise<void> {
    const until = performance.now() + WARM_UP_MS
    do await this.sample(false)
    while (this.failure === undefined && performance.now() < until)
    const quickest = this.times.reduce((one, other) => Math.min(one, other), Infinity)
    if (!this.contender.prepare && quickest < MIN_SAMPLE_MS)
      this.#batch = Math.ceil(MIN_SAMPLE_MS / quickest)
    if (quickest <= SLOW_MS) this.times.length = this.stalls.length = 0
  }

  async sample(collects: boolean): Promise<void> {
    const { prepare, run, check } = this.contender
    await prepare?.()
    if (collects) {
      // Nobody pays for another's garbage, nor shares the processor with the threads that sweep it
      // up.
      globalThis.gc!()
      await sleep(SWEEP_MS)
    }
    let tick = performance.now()
    let stall = 0
    const noteStall = (): void => {
      stall = Math.max(stall, performance.now() - tick)
      tick = performance.now()
    }
    const timer = setInterval(noteStall, 1)
    try {
      const start = performance.now()
      for (let repeat = 1; repeat < this.#batch; repeat++) run()
      const answer = await run()
      const time = (performance.now() - start) / this.#batch
      noteStall()
      this.failure = check(answer)
      this.times.push(time)
      this.stalls.push(stall)
    } catch (error) {
      this.failure = (error as NodeJS.ErrnoException).code ?? (error as Error).name
    } finally {
      clearInterval(timer)
    }
  }
}

/**
 * `collects` is for large inputs. After a forced collection V8 drops optimised code, which no small
 * call meets in real use.
 */
export async function race(
  contenders: Contender[],
  collects: boolean,
): Promise<Record<string, Timing>> {
  const lanes = contenders.map((contender) => new Lane(contender))
  for (const lane of lanes) await lane.warmUp()
  while (lanes.some((lane) => lane.wantsMore))
    for (const lane of lanes) if (lane.wantsMore) await lane.sample(collects)
  const timingOf = ({ failure, times, stalls }: Lane): Timing =>
    failure === undefined
      ? { milliseconds: median(times), runs: times.length, stall: median(stalls) }
      : { failure }
  return Object.fromEntries(lanes.map((lane) => [lane.contender.name, timingOf(lane)]))
}
