import { writeSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'

export const [STDOUT, STDERR] = [1, 2]

/** A reader that has gone changes nothing of what was done, so it changes nothing of the exit status. */
export async function print(descriptor: number, output: string | Uint8Array): Promise<void> {
  for (let rest = Buffer.from(output); rest.length > 0;) {
    try {
      rest = rest.subarray(writeSync(descriptor, rest))
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EAGAIN') return
      await sleep(1)
    }
  }
}
