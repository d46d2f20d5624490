import { writeSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { harmless } from '../patch/report/reveal.ts'

export const [STDOUT, STDERR] = [1, 2]

/** A reader that has gone changes nothing of what was done, so it changes nothing of the exit status. */
export async function print(descriptor: number, output: string | Uint8Array): Promise<void> {
  for (let rest = Buffer.from(output); rest.length > 0;) {
    try {
      rest = rest.subarray(writeSync(descriptor, rest))
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException
      if (code === 'EPIPE' || (code !== 'EAGAIN' && descriptor === STDERR)) return
      if (code !== 'EAGAIN') return print(STDERR, `The output is incomplete: ${message}\n`)
      await sleep(1)
    }
  }
}

/** `stringify` leaves some characters that steer a terminal as they are. */
export function printJson(value: unknown): Promise<void> {
  const escape = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`
  return print(STDOUT, `${JSON.stringify(value).replace(/[\x7f-\x9f\u2028-\u202e\u2066-\u2069]/g, escape)}\n`)
}

const [BOLD, RED, GREEN, CYAN] = [1, 31, 32, 36]
const COLOURS: Record<string, number> = { '-': RED, '+': GREEN, '@': CYAN }

/** Byte for byte, except on a terminal. */
export function printDiff(diff: Uint8Array): Promise<void> {
  if (!process.stdout.isTTY) return print(STDOUT, diff)
  const hasColours = !process.env.NO_COLOR && process.env.TERM !== 'dumb'
  let isInHeader = true
  const shown = new TextDecoder().decode(diff).replace(/([^\n]*?)\r?\n/g, (_, line: string) => {
    isInHeader = line.startsWith('diff ') || (isInHeader && !line.startsWith('@@'))
    const colour = isInHeader ? BOLD : COLOURS[line.charAt(0)]
    return hasColours && colour ? `\x1b[${colour}m${harmless(line)}\x1b[m\n` : `${harmless(line)}\n`
  })
  return print(STDOUT, shown)
}
