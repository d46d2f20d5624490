// Prints hunks as git does. To git, only an LF ends a line, and a BOM is part of the first.

import { Bytes, bytesOf } from '../../engine/index.ts'
import type { SignedLines } from './hunks.ts'

const LF = 0x0a
const NO_NEWLINE = bytesOf('\n\\ No newline at end of file\n')

export interface NumberedHunk {
  /** The line at which the hunk's old side starts, or would start. */
  line: number
  runs: SignedLines[]
}

export function countFeeds(bytes: Uint8Array): number {
  let count = 0
  for (let index = bytes.indexOf(LF); index >= 0; index = bytes.indexOf(LF, index + 1)) count++
  return count
}

function signed(sign: string, bytes: Uint8Array, lines: number): Bytes {
  const result = new Uint8Array(bytes.length + lines)
  for (let index = 0, at = 0; index < bytes.length; index++) {
    if (index === 0 || bytes[index - 1] === LF) result[at++] = sign.charCodeAt(0)
    result[at++] = bytes[index]!
  }
  return Bytes.of(result)
}

interface Printed {
  line: number
  oldCount: number
  newCount: number
  body: Bytes[]
}

function print(hunk: Printed, { sign, content }: SignedLines): void {
  const bytes = bytesOf(content).toArray()
  if (bytes.length === 0) return
  const isOpen = bytes.at(-1) !== LF
  const lines = countFeeds(bytes) + (isOpen ? 1 : 0)
  if (sign !== '+') hunk.oldCount += lines
  if (sign !== '-') hunk.newCount += lines
  hunk.body.push(signed(sign, bytes, lines), ...(isOpen ? [NO_NEWLINE] : []))
}

const rangeOf = (line: number, count: number): string =>
  count === 1 ? `${line}` : `${count === 0 ? line - 1 : line},${count}`

/**
 * Hunks that touch become one, since git takes a hunk without context on one side for that end of
 * the file.
 */
export function gitTextOf(hunks: NumberedHunk[]): Bytes {
  const printed: Printed[] = []
  for (const { line, runs } of hunks) {
    const last = printed.at(-1)
    if (!last || last.line + last.oldCount !== line)
      printed.push({ line, oldCount: 0, newCount: 0, body: [] })
    for (const run of runs) print(printed.at(-1)!, run)
  }
  let growth = 0
  return Bytes.joined(
    printed.flatMap(({ line, oldCount, newCount, body }) => {
      const header = `@@ -${rangeOf(line, oldCount)} +${rangeOf(line + growth, newCount)} @@\n`
      growth += newCount - oldCount
      return body.length > 0 ? [bytesOf(header), ...body] : []
    }),
  )
}
