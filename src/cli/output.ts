import { writeSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { escapeControls, replaceControls } from '../patch/refusal/reveal.ts'

export const STDOUT = 1
export const STDERR = 2

/** Gives false if not all of the output could be written. */
export async function print(descriptor: number, output: string | Uint8Array): Promise<boolean> {
  // Windows' console reads what is written to its descriptor in its own code page. Only Node's
  // stream gives it Unicode.
  if (process.platform === 'win32' && (await import('node:tty')).isatty(descriptor))
    return new Promise((resolve) =>
      process[descriptor === STDOUT ? 'stdout' : 'stderr'].write(output, (error) =>
        resolve(!error),
      ),
    )
  for (let rest = Buffer.from(output); rest.length > 0;) {
    try {
      rest = rest.subarray(writeSync(descriptor, rest))
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException
      if (code === 'EAGAIN') await sleep(1)
      else if (code === 'EPIPE' || descriptor === STDERR) return false
      else return print(STDERR, `The output is incomplete: ${message}\n`).then(() => false)
    }
  }
  return true
}

/**
 * `JSON.stringify` leaves some characters that steer a terminal unescaped, so those are escaped
 * here.
 */
export function printJson(value: unknown): Promise<boolean> {
  const escape = (character: string): string =>
    `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`
  return print(STDOUT, `${replaceControls(JSON.stringify(value), escape)}\n`)
}

const BOLD = 1
const RED = 31
const GREEN = 32
const CYAN = 36
const COLOURS: Record<string, number> = { '-': RED, '+': GREEN, '@': CYAN }

/**
 * Prints the diff byte for byte. On a terminal it gets colours, and control characters are spelled
 * out.
 */
export function printDiff(diff: Uint8Array): Promise<boolean> {
  if (!process.stdout.isTTY) return print(STDOUT, diff)
  const hasColours = !process.env.NO_COLOR && process.env.TERM !== 'dumb'
  let isInHeader = true
  const shown = new TextDecoder().decode(diff).replace(/([^\n]*?)\r?\n/g, (_, line: string) => {
    isInHeader = line.startsWith('diff ') || (isInHeader && !line.startsWith('@@'))
    const colour = isInHeader ? BOLD : COLOURS[line.charAt(0)]
    return hasColours && colour
      ? `\x1b[${colour}m${escapeControls(line)}\x1b[m\n`
      : `${escapeControls(line)}\n`
  })
  return print(STDOUT, shown)
}
