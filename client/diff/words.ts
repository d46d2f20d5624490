// Marks the words of a line that its counterpart lacks. Only the lines that are drawn are compared.

import { diffArrays } from 'diff'

export interface Segment {
  text: string
  isChanged: boolean
}

/** A word, a run of space, or one other character. Scripts without spaces go by the character. */
const TOKEN =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|(?:(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}])[\p{L}\p{M}\p{N}_])+|\s+|[^]/gu

/**
 * Lines that share less than this are different lines, and marking nearly all of each would only be
 * noise.
 */
const MIN_SHARED = 0.3

/** Comparing is quadratic, so longer lines are marked from their first difference to their last. */
const MAX_COMPARED = 400

export function markChanges(text: string, other: string | undefined): Segment[] {
  if (other === undefined) return [{ text, isChanged: false }]
  if (Math.max(text.length, other.length) <= MAX_COMPARED) return markWords(text, other)
  const most = Math.min(text.length, other.length)
  let head = 0
  let tail = 0
  while (head < most && text.codePointAt(head) === other.codePointAt(head)) head++
  while (head + tail < most && text.at(-1 - tail) === other.at(-1 - tail)) tail++
  if (text.codePointAt(text.length - tail - 1)! > 0xffff) tail--
  return [
    { text: text.slice(0, head), isChanged: false },
    { text: text.slice(head, text.length - tail), isChanged: true },
    { text: text.slice(text.length - tail), isChanged: false },
  ].filter((segment) => segment.text !== '')
}

function markWords(text: string, other: string): Segment[] {
  const segments: Segment[] = []
  let shared = 0
  for (const { value, added, removed } of diffArrays<string>(
    text.match(TOKEN) ?? [],
    other.match(TOKEN) ?? [],
  )) {
    if (added) continue
    if (!removed) shared += value.join('').replaceAll(/\s/g, '').length
    if (segments.at(-1)?.isChanged === removed) segments.at(-1)!.text += value.join('')
    else segments.push({ text: value.join(''), isChanged: removed })
  }
  return shared >= MIN_SHARED * Math.min(text.trim().length, other.trim().length)
    ? segments
    : [{ text, isChanged: false }]
}
