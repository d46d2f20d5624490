// Prints hunks as git does. To git, only an LF ends a line, and a BOM is part of the first.

import { Bytes, bytesOf, type Content, textOf } from '../../engine/index.ts'
import type { SignedLines } from './hunks.ts'

const LF = 0x0a
const NO_NEWLINE = '\n\\ No newline at end of file\n'

export interface NumberedHunk {
  /** The line at which the hunk's old side starts, or would start. */
  line: number
  runs: SignedLines[]
}

export function countFeeds(content: Content): number {
  const units = typeof content === 'string' ? content : content.toArray()
  const next = (from: number): number =>
    typeof units === 'string' ? units.indexOf('\n', from) : units.indexOf(LF, from)
  let count = 0
  for (let index = next(0); index >= 0; index = next(index + 1)) count++
  return count
}

/** Puts the sign before each of a text's `lines`. A string stays one, since encoding is slow. */
function signed(sign: string, content: Content, lines: number): Content {
  if (typeof content === 'string')
    return sign + (lines === 1 ? content : content.replace(/\n(?!$)/g, `\n${sign}`))
  const bytes = content.toArray()
  const result = new Uint8Array(bytes.length + lines)
  for (let index = 0, at = 0; index < bytes.length; index++) {
    if (index === 0 || bytes[index - 1] === LF) result[at++] = sign.charCodeAt(0)
    result[at++] = bytes[index]!
  }
  return Bytes.of(result)
}

interface PrintedHunk {
  line: number
  oldCount: number
  newCount: number
  body: Content[]
}

function print(hunk: PrintedHunk, { sign, content }: SignedLines): void {
  if (content.length === 0) return
  const lacksNewline = textOf(content.slice(content.length - 1)) !== '\n'
  const lines = countFeeds(content) + (lacksNewline ? 1 : 0)
  if (sign !== '+') hunk.oldCount += lines
  if (sign !== '-') hunk.newCount += lines
  hunk.body.push(signed(sign, content, lines))
  if (lacksNewline) hunk.body.push(NO_NEWLINE)
}

const rangeOf = (line: number, count: number): string =>
  count === 1 ? `${line}` : `${count === 0 ? line - 1 : line},${count}`

/**
 * Hunks that touch become one, since git takes a hunk without context on one side for that end of
 * the file.
 */
export function gitTextOf(hunks: NumberedHunk[]): Content {
  const printed: PrintedHunk[] = []
  for (const { line, runs } of hunks) {
    const last = printed.at(-1)
    if (!last || last.line + last.oldCount !== line)
      printed.push({ line, oldCount: 0, newCount: 0, body: [] })
    for (const run of runs) print(printed.at(-1)!, run)
  }
  let growth = 0
  const parts = printed.flatMap(({ line, oldCount, newCount, body }) => {
    const header = `@@ -${rangeOf(line, oldCount)} +${rangeOf(line + growth, newCount)} @@\n`
    growth += newCount - oldCount
    return body.length > 0 ? [header, ...body] : []
  })
  const areStrings = parts.every((part) => typeof part === 'string')
  return areStrings ? parts.join('') : Bytes.joined(parts.map(bytesOf))
}
