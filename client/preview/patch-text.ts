// Edits of the patch's text, which may be too long for a text box and have endings that a text box would change.

import type { Candidate, Problem } from '../../src/patch/library.ts'

/** A browser lays out all of a text box at once, which for more than this takes a visible moment. */
const PAGE_CHARACTERS = 40_000
const PAGE_LINES = 1000

export interface Page {
  start: number
  end: number
}

export function offsetOfLine(text: string, line: number): number {
  let offset = 0
  for (let number = 1; number < line && offset < text.length; number++) offset = text.indexOf('\n', offset) + 1 || text.length
  return offset
}

export function lineAt(text: string, offset: number): number {
  let line = 1
  for (let index = text.indexOf('\n'); index >= 0 && index < offset; index = text.indexOf('\n', index + 1)) line++
  return line
}

/** Whole lines, unless one is longer than a page. */
function pageFrom(text: string, start: number): Page {
  const room = text.slice(start, start + PAGE_CHARACTERS)
  const length = offsetOfLine(room, PAGE_LINES + 1)
  const isCut = length === room.length && start + length < text.length
  return { start, end: start + ((isCut && room.lastIndexOf('\n') + 1) || length) }
}

export function pageAround(text: string, offset: number): Page {
  let page = pageFrom(text, 0)
  while (page.end <= offset && page.end < text.length) page = pageFrom(text, page.end)
  return page
}

export const fitsOnePage = (text: string): boolean => pageFrom(text, 0).end === text.length

export const asShown = (text: string): string => text.replaceAll(/\r\n?/g, '\n')

/** Makes in `text` the one change that turned its shown form into `edited`, and keeps every other line's ending. */
export function withEdit(text: string, edited: string): string {
  const shown = asShown(text)
  const most = Math.min(shown.length, edited.length)
  let [head, tail] = [0, 0]
  while (head < most && shown[head] === edited[head]) head++
  while (head + tail < most && shown.at(-1 - tail) === edited.at(-1 - tail)) tail++
  const offsetOf = (count: number): number => {
    let offset = 0
    for (let index = 0; index < count; index++) offset += text.startsWith('\r\n', offset) ? 2 : 1
    return offset
  }
  return text.slice(0, offsetOf(head)) + edited.slice(head, edited.length - tail) + text.slice(offsetOf(shown.length - tail))
}

/** Gives the problem's hunk a header that takes this place. */
export function withPick(text: string, { code, patchLine, expected }: Problem, { line, landmark }: Candidate): string {
  const start = offsetOfLine(text, patchLine!)
  const [old, margin = '', ending = '\n'] = /^(?:([ \t]*)@@[^\r\n]*(\r?\n))*/.exec(text.slice(start))!
  const header = code === 'anchor-ambiguous' ? landmark : expected ? `-${line}` : `-${line - 1},0`
  return `${text.slice(0, start)}${margin}@@ ${header}${ending}${text.slice(start + old.length)}`
}
